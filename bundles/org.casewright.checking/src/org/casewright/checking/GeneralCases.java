package org.casewright.checking;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.casewright.domain.Domain;
import org.casewright.rules.analysis.Counterexample;
import org.casewright.rules.analysis.Finding;
import org.casewright.rules.logic.FootprintEntailment;
import org.casewright.rules.logic.FootprintIndex;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.Place;
import org.casewright.runtime.Progress;
import org.casewright.runtime.Severity;
import org.casewright.runtime.Spelling;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.regions.Footprint;
import org.casewright.runtime.regions.Regions;
import org.casewright.runtime.rules.Condition;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.rules.Subject;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Taxonomy;

/** Checks that the general cases give each problem one solution: no two, and not none. */
final class GeneralCases {
  private final Domain domain;
  private final Regions logic;
  private final FootprintEntailment ontology;
  private final int[] rows;

  /** A finding that is yet to be placed, at a case or else at the domain's file. */
  record Flaw(Finding finding, Optional<String> id) {
    Finding placedIn(Domain domain) {
      Place place = id.map(name -> domain.knowledge().placeOf("case", name)).orElse(Place.NOWHERE);
      return finding.at(place.equals(Place.NOWHERE) ? Place.of(domain.source().file()) : place);
    }
  }

  private GeneralCases(Domain domain) {
    this.domain = domain;
    this.logic = new Regions(domain.vocabulary());
    this.ontology = new FootprintEntailment(logic, domain.entailment());
    this.rows =
        IntStream.range(0, domain.cases().size())
            .filter(domain.cases()::isGeneral)
            .filter(row -> !footprint(domain.cases(), row).isEmpty())
            .toArray();
  }

  static List<Flaw> check(Domain domain, Progress progress) {
    if (!domain.cases().hasGeneralCases()) {
      return List.of();
    }
    GeneralCases cases = new GeneralCases(domain);
    progress.begin("Comparing general cases", cases.rows.length);
    List<Flaw> flaws = cases.overlaps(progress);
    new UncoveredProblems(domain, cases.rows, cases.ontology, progress.silent())
        .describe()
        .ifPresent(
            message ->
                flaws.add(
                    new Flaw(
                        Finding.of(
                            new Diagnostic(
                                Severity.NOTE,
                                "uncovered-problem",
                                Place.NOWHERE,
                                message,
                                "Such a problem is solved by adapting the nearest case.")),
                        Optional.empty())));
    return flaws;
  }

  private List<Flaw> overlaps(Progress progress) {
    CaseBase cases = domain.cases();
    List<Footprint> footprints =
        Arrays.stream(rows).mapToObj(row -> footprint(cases, row)).toList();
    List<Description> solutions = Arrays.stream(rows).mapToObj(cases::solution).toList();
    FootprintIndex index = new FootprintIndex(footprints, logic);
    List<Flaw> flaws = new ArrayList<>();
    for (int later = 0; later < rows.length; later++) {
      Map<Integer, Counterexample> rivals = new LinkedHashMap<>();
      for (int earlier :
          index.overlapping(footprints.get(later)).get(0, later).stream().toArray()) {
        progress.checkCancelled();
        if (differ(solutions.get(later), solutions.get(earlier))) {
          Counterexample.within(
                  footprints.get(later).meet(footprints.get(earlier)), ontology, progress.silent())
              .ifPresent(shown -> rivals.put(rows[earlier], shown));
        }
      }
      if (!rivals.isEmpty()) {
        flaws.add(overlap(rows[later], rivals));
      }
      progress.advance(1);
    }
    return flaws;
  }

  private Flaw overlap(int row, Map<Integer, Counterexample> rivals) {
    CaseBase cases = domain.cases();
    List<String> names = rivals.keySet().stream().map(cases::id).toList();
    Counterexample counterexample = rivals.values().iterator().next();
    String problem =
        counterexample.target().values().isEmpty()
            ? "every problem"
            : counterexample.target().describe(domain.vocabulary());
    String message =
        "The general cases "
            + cases.id(row)
            + " and "
            + names.get(0)
            + " both cover "
            + problem
            + ", but have different solutions."
            + (names.size() > 1
                ? " The same holds with " + Spelling.list(names.subList(1, names.size())) + "."
                : "");
    return new Flaw(
        new Finding(
            Diagnostic.warning("overlapping-cases", Place.NOWHERE, message, "Narrow one of them."),
            "",
            names,
            Optional.of(counterexample),
            List.of()),
        Optional.of(cases.id(row)));
  }

  private boolean differ(Description first, Description second) {
    Taxonomy taxonomy = domain.vocabulary().taxonomy();
    return first.values().entrySet().stream()
        .anyMatch(
            entry ->
                second
                    .get(entry.getKey())
                    .filter(
                        other ->
                            !taxonomy.entails(other, entry.getValue())
                                || !taxonomy.entails(entry.getValue(), other))
                    .isPresent());
  }

  /** The problems that the case covers, as the targets of a rule. */
  private Footprint footprint(CaseBase cases, int row) {
    List<Condition> conditions = new ArrayList<>();
    cases
        .problem(row)
        .values()
        .forEach(
            (name, value) -> conditions.addAll(Condition.entailing(Subject.TARGET, name, value)));
    return Footprint.of(Rule.of("", conditions, List.of(), ""), logic);
  }
}
