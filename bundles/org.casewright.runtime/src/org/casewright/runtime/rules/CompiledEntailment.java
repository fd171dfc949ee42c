package org.casewright.runtime.rules;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.casewright.runtime.Progress;
import org.casewright.runtime.effects.ConceptLists;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Entailment;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.runtime.vocabulary.Value;
import org.casewright.runtime.vocabulary.Vocabulary;

/** What an ontology entails, as implications that need no reasoner. It rules no problem out. */
public record CompiledEntailment(Vocabulary vocabulary, List<Implication> implications)
    implements Entailment {

  @Override
  public boolean isStructural() {
    return implications.isEmpty();
  }

  @Override
  public Optional<Description> complete(Description problem, Progress progress) {
    return Optional.of(completed(problem));
  }

  /** Adds what the implications give, until they give no more. */
  public Description completed(Description stated) {
    Matcher matcher = new Matcher(vocabulary);
    Map<String, List<String>> inferred = new HashMap<>();
    Description problem = stated;
    for (boolean grown = true; grown; ) {
      grown = false;
      for (Implication one : implications) {
        Description known = problem;
        if (one.conditions().stream().allMatch(condition -> matcher.holds(condition, known))) {
          Optional<Value> refined =
              one.value() instanceof Range range
                  ? narrowed(one.attribute(), range, known)
                  : Optional.of(widened(one, stated, inferred));
          if (refined.isPresent() && !refined.equals(known.get(one.attribute()))) {
            problem = known.with(one.attribute(), refined.get());
            grown = true;
          }
        }
      }
    }
    return problem;
  }

  private Optional<Value> narrowed(String attribute, Range entailed, Description problem) {
    Range known = problem.range(attribute).orElse(Range.ALL);
    Range narrow = known.intersect(entailed);
    return narrow.isEmpty() || narrow.equals(known)
        ? Optional.empty()
        : Optional.of(vocabulary.attribute(attribute).kind().isWhole() ? narrow.whole() : narrow);
  }

  /** As a reasoner has it: what is stated, and the most specific of what that does not entail. */
  private Symbols widened(Implication one, Description stated, Map<String, List<String>> inferred) {
    Taxonomy taxonomy = vocabulary.taxonomy();
    List<String> concepts = inferred.computeIfAbsent(one.attribute(), name -> new ArrayList<>());
    concepts.addAll(((Symbols) one.value()).names());
    Symbols known = stated.symbols(one.attribute()).orElse(Symbols.NONE);
    return known.with(
        ConceptLists.mostSpecific(concepts, taxonomy).stream()
            .filter(concept -> !taxonomy.entails(known, concept))
            .toList());
  }
}
