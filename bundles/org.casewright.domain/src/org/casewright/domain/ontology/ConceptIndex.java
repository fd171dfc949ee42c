package org.casewright.domain.ontology;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.casewright.core.axioms.ConceptEntry;
import org.casewright.core.axioms.ConceptNames;
import org.casewright.domain.Domain;
import org.casewright.runtime.Progress;
import org.casewright.runtime.vocabulary.Entailment;

/** A domain's concepts with what its ontology says of them, to be searched. Safe for any thread. */
public final class ConceptIndex {
  private static final IndexedConcept UNKNOWN =
      new IndexedConcept(ConceptEntry.NONE, List.of(), "");

  private final ConceptTree tree;
  private final Map<String, IndexedConcept> concepts = new LinkedHashMap<>();

  /**
   * @param spellings its names, synonyms and identifier in lower case, each between line breaks
   */
  private record IndexedConcept(ConceptEntry entry, List<String> parents, String spellings) {}

  /**
   * The concepts that a search has found, and all those above and below them.
   *
   * @param children of each concept that is shown, those that are shown
   * @param aboveMatches those that must be opened to see every match
   * @param best the match that is spelt most like the search; it and its first parents lead their
   *     siblings
   * @param hidden how many obsolete concepts would have matched too
   */
  public record ConceptSelection(
      List<String> roots,
      Map<String, List<String>> children,
      Set<String> matches,
      Set<String> aboveMatches,
      Optional<String> best,
      int hidden) {
    public List<String> below(String concept) {
      return children.getOrDefault(concept, List.of());
    }
  }

  public ConceptIndex(Domain domain, Progress progress) {
    tree = new ConceptTree(domain.cases(), progress);
    for (String concept : tree.concepts().stream().sorted(String.CASE_INSENSITIVE_ORDER).toList()) {
      progress.checkCancelled();
      List<String> same = tree.equivalents(concept);
      if (same.get(0).equals(concept)) {
        ConceptEntry entry = merged(same, domain.entailment());
        String local = entry.identifier().replaceFirst(".*[/#]", "");
        String spellings =
            Stream.of(same, entry.synonyms(), List.of(local, local.replace('_', ':')))
                .flatMap(List::stream)
                .collect(Collectors.joining("\n", "\n", "\n"));
        concepts.put(
            concept,
            new IndexedConcept(entry, tree.parents(concept), spellings.toLowerCase(Locale.ROOT)));
      }
    }
  }

  public ConceptTree tree() {
    return tree;
  }

  public ConceptEntry entry(String concept) {
    return indexed(concept).entry();
  }

  /** In alphabetical order. */
  public List<String> parents(String concept) {
    return indexed(concept).parents();
  }

  /**
   * Finds the concepts that have all the words among their names. An obsolete one that cases use is
   * always found.
   */
  public ConceptSelection search(String text, boolean withObsolete, Progress progress) {
    String phrase = text.strip().toLowerCase(Locale.ROOT);
    List<String> words = List.of(phrase.split("\\s+"));
    Set<String> matches = new LinkedHashSet<>();
    Predicate<String> isShown =
        concept -> withObsolete || !entry(concept).obsolete() || tree.count(concept) > 0;
    int hidden = 0;
    for (Map.Entry<String, IndexedConcept> one : concepts.entrySet()) {
      progress.checkCancelled();
      if (words.stream().allMatch(one.getValue().spellings()::contains)) {
        if (isShown.test(one.getKey())) {
          matches.add(one.getKey());
        } else {
          hidden++;
        }
      }
    }
    Set<String> above = reached(matches, this::parents);
    Set<String> shown = new HashSet<>(matches);
    shown.addAll(above);
    if (!phrase.isEmpty()) {
      shown.addAll(
          reached(matches, concept -> tree.children(concept).stream().filter(isShown).toList()));
    }
    List<String> roots = new ArrayList<>();
    Map<String, List<String>> children = new HashMap<>();
    for (String concept : concepts.keySet()) {
      if (shown.contains(concept) && parents(concept).isEmpty()) {
        roots.add(concept);
      } else if (shown.contains(concept)) {
        parents(concept).stream()
            .filter(shown::contains)
            .forEach(
                parent ->
                    children.computeIfAbsent(parent, first -> new ArrayList<>()).add(concept));
      }
    }
    Optional<String> best =
        phrase.isEmpty()
            ? Optional.empty()
            : matches.stream()
                .min(
                    Comparator.comparing((String one) -> !one.equalsIgnoreCase(phrase))
                        .thenComparing(
                            one -> !indexed(one).spellings().contains("\n" + phrase + "\n"))
                        .thenComparing(one -> !one.toLowerCase(Locale.ROOT).contains(phrase))
                        .thenComparingInt(String::length));
    for (Optional<String> step = best;
        step.isPresent();
        step = parents(step.get()).stream().findFirst()) {
      List<String> siblings =
          parents(step.get()).stream().findFirst().map(children::get).orElse(roots);
      Collections.rotate(siblings.subList(0, siblings.indexOf(step.get()) + 1), 1);
    }
    return new ConceptSelection(roots, children, matches, above, best, hidden);
  }

  /** In one step or more. */
  private static Set<String> reached(Set<String> start, Function<String, List<String>> step) {
    Set<String> reached = new HashSet<>();
    Deque<String> open = new ArrayDeque<>(start);
    while (!open.isEmpty()) {
      step.apply(open.remove()).stream().filter(reached::add).forEach(open::add);
    }
    return reached;
  }

  private IndexedConcept indexed(String concept) {
    return concepts.getOrDefault(concept, UNKNOWN);
  }

  private static ConceptEntry merged(List<String> same, Entailment entailment) {
    if (!(entailment instanceof ConceptNames names)) {
      return ConceptEntry.NONE;
    }
    List<ConceptEntry> entries = same.stream().map(names::entry).toList();
    return new ConceptEntry(
        entries.stream()
            .map(ConceptEntry::identifier)
            .filter(iri -> !iri.isEmpty())
            .findFirst()
            .orElse(""),
        entries.stream().flatMap(one -> one.definitions().stream()).distinct().toList(),
        entries.stream()
            .flatMap(one -> one.synonyms().stream())
            .filter(name -> !same.contains(name))
            .distinct()
            .toList(),
        entries.stream().allMatch(ConceptEntry::obsolete));
  }
}
