package org.casewright.runtime.effects;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.TreeSet;
import java.util.function.BiPredicate;
import org.casewright.runtime.vocabulary.Taxonomy;

/** Lists of concepts under a taxonomy. */
public final class ConceptLists {
  private ConceptLists() {}

  public static boolean entailsAny(String concept, Collection<String> generals, Taxonomy taxonomy) {
    for (String general : generals) {
      if (taxonomy.entails(concept, general)) {
        return true;
      }
    }
    return false;
  }

  /** Whether each of the wanted concepts is entailed by one of those stated. */
  public static boolean entailAll(
      List<String> stated, Collection<String> wanted, Taxonomy taxonomy) {
    for (String general : wanted) {
      if (!isEntailed(general, stated, taxonomy)) {
        return false;
      }
    }
    return true;
  }

  public static boolean isEntailed(String general, List<String> stated, Taxonomy taxonomy) {
    for (String concept : stated) {
      if (taxonomy.entails(concept, general)) {
        return true;
      }
    }
    return false;
  }

  /** Those that no other entails, sorted. Of equivalent concepts the first stays. */
  public static List<String> mostSpecific(Collection<String> concepts, Taxonomy taxonomy) {
    return undominated(concepts, taxonomy::entails);
  }

  /** Those that entail no other, sorted. Of equivalent concepts the first stays. */
  public static List<String> mostGeneral(Collection<String> concepts, Taxonomy taxonomy) {
    return undominated(concepts, (first, second) -> taxonomy.entails(second, first));
  }

  private static List<String> undominated(
      Collection<String> concepts, BiPredicate<String, String> dominates) {
    if (concepts.size() < 2) {
      return List.copyOf(concepts);
    }
    List<String> left = new ArrayList<>();
    for (String concept : new TreeSet<>(concepts)) {
      if (left.stream().noneMatch(other -> dominates.test(other, concept))) {
        left.removeIf(other -> dominates.test(concept, other));
        left.add(concept);
      }
    }
    return List.copyOf(left);
  }
}
