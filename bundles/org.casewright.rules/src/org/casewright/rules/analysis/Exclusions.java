package org.casewright.rules.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.casewright.core.cases.CaseBase;
import org.casewright.core.cases.SymbolColumn;
import org.casewright.core.vocabulary.Attribute;
import org.casewright.core.vocabulary.Kind;
import org.casewright.core.vocabulary.Side;
import org.casewright.core.vocabulary.Symbols;
import org.casewright.core.vocabulary.Taxonomy;

/**
 * Which decisions cannot stand in one solution. Ontologies call surgery and chemotherapy disjoint
 * too, so a disjointness counts only if no stored solution combines two of its concepts.
 */
final class Exclusions {
  private final Taxonomy taxonomy;
  private final Taxonomy exclusive;

  Exclusions(CaseBase cases) {
    taxonomy = cases.vocabulary().taxonomy();
    List<Set<String>> groups = new ArrayList<>(taxonomy.disjointGroups());
    for (Attribute attribute : cases.vocabulary().attributes(Side.SOLUTION)) {
      if (!groups.isEmpty()
          && attribute.kind() == Kind.SET
          && cases.column(attribute.name()) instanceof SymbolColumn column) {
        for (Symbols solution : column.dictionary()) {
          Set<String> entailed = taxonomy.closure(solution);
          groups.removeIf(group -> entailed.stream().filter(group::contains).count() > 1);
        }
      }
    }
    exclusive =
        new Taxonomy(
            taxonomy.concepts().stream()
                .collect(Collectors.toMap(concept -> concept, taxonomy::parents)),
            groups);
  }

  boolean exclude(String first, String second) {
    return exclusive.areDisjoint(first, second);
  }

  /** One of the first and one of the second that exclude each other, or nothing. */
  List<String> between(List<String> first, List<String> second) {
    for (String one : exclusive.disjointGroups().isEmpty() ? List.<String>of() : first) {
      for (String other : second) {
        if (exclude(one, other)) {
          return List.of(one, other);
        }
      }
    }
    return List.of();
  }

  /** The concepts that are declared to exclude this one, or one above it. */
  List<String> rivalsOf(String concept) {
    Set<String> above = taxonomy.ancestors(concept);
    return exclusive.disjointGroups().stream()
        .filter(group -> above.stream().anyMatch(group::contains))
        .flatMap(Set::stream)
        .filter(other -> !above.contains(other))
        .distinct()
        .sorted()
        .toList();
  }
}
