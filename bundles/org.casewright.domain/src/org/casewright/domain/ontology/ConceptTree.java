package org.casewright.domain.ontology;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.SymbolColumn;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Taxonomy;

/**
 * The inferred hierarchy as a tree, with the cases under each concept. Of equivalent concepts, the
 * first in the alphabet stands for all. Safe for any thread.
 */
public final class ConceptTree {
  private final Taxonomy taxonomy;
  private final Map<String, BitSet> cases = new HashMap<>();
  private final List<String> roots;

  public ConceptTree(CaseBase base, Progress progress) {
    taxonomy = base.vocabulary().taxonomy();
    roots =
        taxonomy.concepts().stream()
            .filter(concept -> parents(concept).isEmpty())
            .map(this::leader)
            .distinct()
            .toList();
    for (Attribute attribute : base.vocabulary().attributes()) {
      if (!roots.isEmpty()
          && attribute.side() != Side.INFO
          && attribute.kind() != Kind.YES_NO
          && base.column(attribute.name()) instanceof SymbolColumn column) {
        progress.checkCancelled();
        List<Set<String>> entailed = column.dictionary().stream().map(taxonomy::closure).toList();
        for (int row = 0; row < column.size(); row++) {
          for (String concept :
              column.isKnown(row) ? entailed.get(column.codes()[row]) : Set.<String>of()) {
            cases.computeIfAbsent(concept, key -> new BitSet()).set(row);
          }
        }
      }
    }
  }

  /** In alphabetical order. */
  public List<String> concepts() {
    return List.copyOf(taxonomy.concepts());
  }

  public List<String> roots() {
    return roots;
  }

  public List<String> parents(String concept) {
    return beyond(concept, taxonomy::parents);
  }

  public List<String> children(String concept) {
    return beyond(concept, taxonomy::children);
  }

  /** The concept and those that mean the same, in alphabetical order. */
  public List<String> equivalents(String concept) {
    return taxonomy.equivalents(concept);
  }

  /** Those that are declared to share no instance with it. */
  public List<String> disjoints(String concept) {
    return taxonomy.disjointGroups().stream()
        .filter(group -> group.contains(concept))
        .flatMap(Set::stream)
        .filter(other -> !other.equals(concept))
        .distinct()
        .sorted()
        .toList();
  }

  /** The cases whose problem or solution entails the concept. */
  public int[] rows(String concept) {
    return cases.getOrDefault(concept, new BitSet()).stream().toArray();
  }

  public int count(String concept) {
    return cases.getOrDefault(concept, new BitSet()).cardinality();
  }

  private String leader(String concept) {
    return equivalents(concept).get(0);
  }

  private List<String> beyond(String concept, Function<String, List<String>> step) {
    List<String> same = equivalents(concept);
    return same.stream()
        .flatMap(one -> step.apply(one).stream())
        .filter(other -> !same.contains(other))
        .map(this::leader)
        .distinct()
        .sorted()
        .toList();
  }
}
