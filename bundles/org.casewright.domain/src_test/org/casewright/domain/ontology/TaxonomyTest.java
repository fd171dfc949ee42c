package org.casewright.domain.ontology;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.junit.jupiter.api.Test;

class TaxonomyTest {
  private static final int CONCEPTS = 12;

  private final Random random = new Random(3);

  @Test
  void agreesWithTheSetsOfAncestorsOnAnyGraph() {
    List<String> names = IntStream.range(0, CONCEPTS).mapToObj(at -> "c" + at).sorted().toList();
    for (int trial = 0; trial < 400; trial++) {
      Map<String, Set<String>> parents = new HashMap<>();
      names.stream().skip(1).forEach(name -> parents.put(name, some(random.nextInt(3))));
      List<Set<String>> groups = IntStream.range(0, trial % 3).mapToObj(at -> some(3)).toList();
      Taxonomy taxonomy = new Taxonomy(parents, groups);
      for (String first : names) {
        Set<String> above = taxonomy.ancestors(first);
        assertEquals(
            names.stream()
                .filter(other -> above.contains(other) && taxonomy.ancestors(other).contains(first))
                .toList(),
            taxonomy.equivalents(first));
        for (String second : names) {
          assertEquals(above.contains(second), taxonomy.entails(first, second));
          assertEquals(
              above.stream()
                  .anyMatch(
                      one ->
                          taxonomy.ancestors(second).stream()
                              .anyMatch(
                                  other ->
                                      !one.equals(other)
                                          && groups.stream()
                                              .anyMatch(
                                                  group ->
                                                      group.containsAll(List.of(one, other))))),
              taxonomy.areDisjoint(first, second));
        }
      }
    }
  }

  @Test
  void holdsAHierarchyWhoseAncestorsWouldNotFitInMemory() {
    int depth = 100_000;
    Map<String, List<String>> parents = new HashMap<>();
    IntStream.range(1, depth).forEach(at -> parents.put("c" + at, List.of("c" + (at - 1))));
    Taxonomy taxonomy = new Taxonomy(parents, List.of(Set.of("c5", "other")));
    for (String concept : parents.keySet()) {
      assertTrue(taxonomy.entails(concept, "c0"));
      assertFalse(taxonomy.entails("c0", concept) || taxonomy.areDisjoint(concept, concept));
    }
  }

  private Set<String> some(int count) {
    return random.ints(count, 0, CONCEPTS).mapToObj(at -> "c" + at).collect(Collectors.toSet());
  }
}
