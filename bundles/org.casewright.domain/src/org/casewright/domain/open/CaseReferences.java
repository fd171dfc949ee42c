package org.casewright.domain.open;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.casewright.domain.CaseSource;
import org.casewright.domain.Domain;
import org.casewright.runtime.Progress;
import org.casewright.runtime.vocabulary.Vocabulary;
import org.casewright.tables.EarlierNames;

/**
 * The cases that a file may mean by the names that it uses, although rows have been added since.
 *
 * @param candidates by name, what the cases that have or had it are called now, the likeliest first
 */
public record CaseReferences(Map<String, List<String>> candidates) {
  public static final CaseReferences NONE = new CaseReferences(Map.of());

  /**
   * @param opened from the declarations
   */
  public static CaseReferences find(
      Set<String> names, Declarations declarations, Domain opened, Progress progress) {
    if (names.isEmpty()) {
      return NONE;
    }
    Set<String> ids = new HashSet<>(opened.cases().ids());
    Map<String, List<String>> candidates = new HashMap<>();
    Vocabulary declared = new Vocabulary(declarations.attributes(), opened.vocabulary().taxonomy());
    for (CaseSource source : declarations.sources()) {
      String prefix = source.file().getFileName() + ":";
      Map<String, String> asked = new HashMap<>();
      for (String name : names) {
        boolean isSure = ids.contains(name) && source.identifiers().isPresent();
        // A name without a file belongs to the first table that has it.
        if (!isSure && !candidates.containsKey(name)) {
          asked.put(name, name.startsWith(prefix) ? name.substring(prefix.length()) : name);
        }
      }
      if (asked.isEmpty() || Opener.isOntology(source.file())) {
        continue;
      }
      Map<String, List<String>> found =
          EarlierNames.find(
              Set.copyOf(asked.values()),
              TableReading.of(source, declarations.style()),
              declared,
              progress);
      asked.forEach(
          (name, own) -> {
            for (String id : found.getOrDefault(own, List.of())) {
              candidates
                  .computeIfAbsent(
                      name,
                      first -> new ArrayList<>(ids.contains(name) ? List.of(name) : List.of()))
                  .add(ids.contains(prefix + id) ? prefix + id : id);
            }
          });
    }
    candidates.replaceAll((name, cases) -> cases.stream().distinct().toList());
    return new CaseReferences(Map.copyOf(candidates));
  }

  /** What the likeliest case of this name is called now. */
  public String present(String name) {
    return candidates.getOrDefault(name, List.of(name)).get(0);
  }

  /** The other cases that the name may mean. */
  public List<String> rivals(String name) {
    return candidates.getOrDefault(name, List.of()).stream().skip(1).toList();
  }
}
