package org.casewright.owl.terms;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.casewright.runtime.text.CellWords;
import org.semanticweb.owlapi.model.OWLEntity;

/** Entities by their exact name, and by any of their spellings. */
final class EntityNames {
  private final Map<String, OWLEntity> byName = new HashMap<>();
  private final List<Map<String, Set<OWLEntity>>> byRankAndKey = new ArrayList<>();

  /**
   * @param spellings in groups, the most telling first
   */
  void add(OWLEntity entity, String name, List<List<String>> spellings) {
    byName.put(name, entity);
    for (int rank = 0; rank < spellings.size(); rank++) {
      if (rank == byRankAndKey.size()) {
        byRankAndKey.add(new HashMap<>());
      }
      for (String spelling : spellings.get(rank)) {
        byRankAndKey
            .get(rank)
            .computeIfAbsent(CellWords.conceptKey(spelling), key -> new LinkedHashSet<>())
            .add(entity);
      }
    }
  }

  Set<String> keys() {
    return byRankAndKey.stream()
        .flatMap(byKey -> byKey.keySet().stream())
        .collect(Collectors.toSet());
  }

  Optional<OWLEntity> exactly(String name) {
    return Optional.ofNullable(byName.get(name));
  }

  /** The entities in the first group of spellings that has any. */
  List<OWLEntity> loosely(String text) {
    String key = CellWords.conceptKey(text);
    return byRankAndKey.stream()
        .filter(byKey -> byKey.containsKey(key))
        .findFirst()
        .map(byKey -> List.copyOf(byKey.get(key)))
        .orElse(List.of());
  }
}
