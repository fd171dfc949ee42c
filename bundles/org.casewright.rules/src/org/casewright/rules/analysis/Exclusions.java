package org.casewright.rules.analysis;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.SymbolColumn;
import org.casewright.runtime.regions.Footprint;
import org.casewright.runtime.regions.Region;
import org.casewright.runtime.rules.Constraint;
import org.casewright.runtime.rules.Matcher;
import org.casewright.runtime.rules.Subject;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Taxonomy;

/**
 * Which decisions cannot stand in one solution. Ontologies call surgery and chemotherapy disjoint
 * too, so a disjointness counts only if no stored solution combines two of its concepts.
 */
final class Exclusions {
  private final Taxonomy taxonomy;
  private final Taxonomy exclusive;
  private final Matcher matcher;
  private final Map<Region, Optional<Symbols>> examples = new HashMap<>();

  Exclusions(CaseBase cases) {
    taxonomy = cases.vocabulary().taxonomy();
    matcher = new Matcher(cases.vocabulary());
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
    for (String one : isEmpty() ? List.<String>of() : first) {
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

  private boolean isEmpty() {
    return exclusive.disjointGroups().isEmpty();
  }

  private boolean allows(Symbols decisions) {
    return between(decisions.names(), decisions.names()).isEmpty();
  }

  /** Whether both footprints admit one solution in which no decisions exclude each other. */
  boolean allowTogether(Footprint first, Footprint second) {
    return isEmpty()
        || solutionWithin(first.about(Subject.SOLUTION).meet(second.about(Subject.SOLUTION)))
            .isPresent();
  }

  /** A solution within the footprint in which none do. */
  Optional<Description> solutionWithin(Footprint footprint) {
    Description solution = footprint.example(Subject.SOLUTION);
    for (int position = 0; position < footprint.size() && !isEmpty(); position++) {
      Region region = footprint.regionAt(position);
      if (footprint.subjectAt(position) == Subject.SOLUTION
          && region.attribute().kind() == Kind.SET
          && !region.isUnknown()) {
        Optional<Symbols> sound =
            examples.computeIfAbsent(region, key -> grown(Symbols.NONE, key, held -> true));
        if (sound.isEmpty()) {
          return Optional.empty();
        }
        solution = solution.with(region.attribute().name(), sound.get());
      }
    }
    return Optional.of(solution);
  }

  /** The decisions, with as many more as make an allowed set of the region that passes the test. */
  Optional<Symbols> grown(Symbols held, Region region, Predicate<Symbols> test) {
    if (!allows(held) || !test.test(held)) {
      return Optional.empty();
    }
    for (Constraint constraint : region.constraints()) {
      if (!matcher.holds(region.attribute(), constraint, held)) {
        return (constraint instanceof Constraint.AnyOf any ? any.concepts() : List.<String>of())
            .stream()
                .flatMap(more -> grown(held.with(List.of(more)), region, test).stream())
                .findFirst();
      }
    }
    return Optional.of(held);
  }
}
