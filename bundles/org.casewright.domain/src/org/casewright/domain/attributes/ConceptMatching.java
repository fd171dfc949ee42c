package org.casewright.domain.attributes;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.casewright.core.axioms.ConceptNames;
import org.casewright.domain.Domain;
import org.casewright.runtime.Progress;
import org.casewright.runtime.Spelling;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.text.CellWords;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.LocalSimilarity;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Taxonomy;

/** Finds the values that match no concept, and the concepts that they may mean. */
public final class ConceptMatching {
  private static final LocalSimilarity.ByGrams GRAMS = new LocalSimilarity.ByGrams(3);
  private static final double LEAST_LIKENESS = 0.25;
  private static final double INITIALS = 0.6;

  /** The share by which a concept rises if it has a parent in common with a value that matches. */
  private static final double KINSHIP = 0.2;

  /**
   * A concept that a value may mean.
   *
   * @param likeness of the value and the concept's nearest name, label or synonym, from 0 to 1
   */
  public record ConceptSuggestion(String concept, List<String> parents, double likeness) {}

  private ConceptMatching() {}

  /** The values that are no concept, with their numbers of cases. None if there are no concepts. */
  public static Map<String, Integer> unmatched(Attribute attribute, CaseBase stated) {
    Set<String> concepts = stated.vocabulary().taxonomy().concepts();
    if (!canMatch(attribute, stated)) {
      return Map.of();
    }
    Map<String, Integer> counts = AttributeValues.commonestFirst(attribute, stated);
    counts.keySet().removeIf(concepts::contains);
    return counts;
  }

  /** Whether some of its values are concepts and others are not, which is seldom meant. */
  public static boolean isPartlyMatched(Attribute attribute, CaseBase stated) {
    int unmatched = unmatched(attribute, stated).size();
    return unmatched > 0 && unmatched < AttributeValues.counts(attribute, stated).size();
  }

  /** Whether there are concepts, and the attribute's values could be some. */
  public static boolean canMatch(Attribute attribute, CaseBase cases) {
    return !cases.vocabulary().taxonomy().concepts().isEmpty()
        && (attribute.kind() == Kind.SYMBOL || attribute.kind() == Kind.SET)
        && attribute.side() != Side.INFO
        && !attribute.isText();
  }

  /**
   * The likeliest first. The concepts beside the attribute's other values are always among them.
   */
  public static List<ConceptSuggestion> suggestions(
      String words, Attribute attribute, Domain domain, Progress progress) {
    Taxonomy taxonomy = domain.vocabulary().taxonomy();
    String key = CellWords.conceptKey(words);
    Set<String> grams = GRAMS.of(" " + key + " ");
    Map<String, Double> likeness = new HashMap<>();
    for (String concept : taxonomy.concepts()) {
      progress.checkCancelled();
      double spelt = likeness(key, grams, CellWords.conceptKey(concept));
      likeness.put(
          concept,
          key.length() > 1 && initials(concept).equals(key) ? Math.max(spelt, INITIALS) : spelt);
    }
    if (domain.entailment() instanceof ConceptNames names) {
      UnaryOperator<String> speller = names.speller();
      for (String spelling : names.spellingKeys()) {
        progress.checkCancelled();
        double spelt = likeness(key, grams, spelling);
        if (spelt >= LEAST_LIKENESS) {
          likeness.computeIfPresent(
              speller.apply(spelling), (concept, own) -> Math.max(own, spelt));
        }
      }
    }
    Set<String> kin = new HashSet<>();
    AttributeValues.counts(attribute, domain.stated()).keySet().stream()
        .flatMap(value -> parents(value, taxonomy).stream())
        .distinct()
        .forEach(
            parent -> {
              kin.add(parent);
              kin.addAll(taxonomy.children(parent));
            });
    return likeness.entrySet().stream()
        .filter(entry -> entry.getValue() >= LEAST_LIKENESS || kin.contains(entry.getKey()))
        .map(
            entry ->
                new ConceptSuggestion(
                    entry.getKey(), parents(entry.getKey(), taxonomy), entry.getValue()))
        .sorted(
            Comparator.comparingDouble(
                    (ConceptSuggestion one) ->
                        -one.likeness * (kin.contains(one.concept) ? 1 + KINSHIP : 1))
                .thenComparing(ConceptSuggestion::concept))
        .toList();
  }

  private static List<String> parents(String concept, Taxonomy taxonomy) {
    List<String> same = taxonomy.equivalents(concept);
    return same.stream()
        .flatMap(one -> taxonomy.parents(one).stream())
        .filter(parent -> !same.contains(parent))
        .distinct()
        .toList();
  }

  /** Edits find a slip of the finger, and shared runs find a part or another order of the words. */
  private static double likeness(String key, Set<String> grams, String other) {
    Set<String> others = GRAMS.of(" " + other + " ");
    long shared = others.stream().filter(grams::contains).count();
    if (shared == 0) {
      return 0;
    }
    double byEdits =
        1 - (double) Spelling.edits(key, other) / Math.max(key.length(), other.length());
    double byParts = other.contains(key) || key.contains(other) ? (1 + byEdits) / 2 : 0;
    return Math.max(
        2.0 * shared / (grams.size() + others.size()),
        Math.max(byParts, byEdits > 0.5 ? byEdits : 0));
  }

  private static String initials(String name) {
    return CellWords.words(name).stream()
        .filter(word -> !word.isEmpty())
        .map(word -> word.substring(0, 1).toLowerCase(Locale.ROOT))
        .collect(Collectors.joining());
  }
}
