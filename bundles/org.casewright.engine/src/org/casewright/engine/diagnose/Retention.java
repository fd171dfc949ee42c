package org.casewright.engine.diagnose;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.casewright.diagnosis.cases.DiagnosedCases;
import org.casewright.diagnosis.cases.Solutions;
import org.casewright.domain.CaseSource;
import org.casewright.domain.Domain;
import org.casewright.domain.open.Opener;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Place;
import org.casewright.runtime.Spelling;
import org.casewright.runtime.cases.Case;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Value;
import org.casewright.tables.TableSource;
import org.casewright.tables.Tables;
import org.casewright.tables.options.ReadingOptions;

/** Turns confirmed queries into new cases of one domain. For one thread. */
public final class Retention {
  private final Domain domain;
  private final Solutions solutions;
  private final Set<String> known = new TreeSet<>();
  private final Set<String> ids;
  private final Map<Description, String> idsByValues = new HashMap<>();

  public Retention(Domain domain) {
    this.domain = domain;
    solutions = new Solutions(domain.vocabulary());
    known.addAll(DiagnosedCases.of(domain.stated()).names());
    known.addAll(domain.vocabulary().taxonomy().concepts());
    domain
        .vocabulary()
        .attributes(Side.SOLUTION)
        .forEach(
            attribute ->
                known.addAll(
                    attribute.kind() == Kind.YES_NO
                        ? List.of(attribute.name())
                        : attribute.levels()));
    ids = new HashSet<>(domain.stated().ids());
    for (int row = 0; row < domain.stated().size(); row++) {
      idsByValues.putIfAbsent(
          domain.stated().problem(row).with(domain.stated().solution(row)),
          domain.stated().id(row));
    }
  }

  /** The diagnoses that a query's own file gives it. */
  public List<String> statedDiagnoses(Case query) {
    return solutions.diagnosesOf(query.values());
  }

  /** The case that already has just these findings and diagnoses, if there is one. */
  public Optional<String> duplicateOf(Case query, List<String> diagnoses) {
    return Optional.ofNullable(
        idsByValues.get(side(query, Side.PROBLEM).with(solutions.solutionOf(diagnoses))));
  }

  /**
   * The query's findings and extra information with the diagnoses, under a name that is still free.
   *
   * @param diagnoses none for a healthy case
   * @param newAllowed whether a diagnosis may be one that the domain has never had, and so perhaps
   *     a typo
   */
  public Case confirm(Case query, List<String> diagnoses, boolean newAllowed) {
    Place place = Place.of(domain.source().file());
    if (side(query, Side.PROBLEM).values().isEmpty()) {
      throw new InputException(
          "no-findings",
          place,
          "The query " + query.id() + " has no finding, so nothing is retained.",
          "");
    }
    for (String diagnosis : diagnoses) {
      if (!newAllowed && !known.contains(diagnosis)) {
        throw new InputException(
            "unknown-diagnosis",
            place,
            "No case has the diagnosis \"" + diagnosis + "\", so nothing is retained.",
            Spelling.suggest(diagnosis, known) + " A new one needs --new-diagnoses.");
      }
    }
    Preconditions.requirePartitioned(domain, diagnoses);
    Description values = side(query, Side.PROBLEM).with(solutions.solutionOf(diagnoses));
    String id = query.id();
    for (int copy = 2; !ids.add(id); copy++) {
      id = query.id() + "_" + copy;
    }
    idsByValues.putIfAbsent(values, id);
    return new Case(id, false, values.with(side(query, Side.INFO)));
  }

  /** Adds a confirmed case to the table that the domain was opened from. */
  public static void addToTable(Domain domain, Case confirmed) {
    CaseSource source = domain.source();
    if (Opener.isOntology(source.file())) {
      throw new InputException(
          "cannot-append",
          Place.of(source.file()),
          "A case cannot be added to an ontology.",
          "Import it in a .cw file, and retain the case there.");
    }
    Map<String, String> reading = new HashMap<>(source.reading());
    reading.remove(Opener.IMPORTS);
    Tables.append(
        new TableSource(
            source.file(),
            source.solution(),
            source.ignore(),
            source.info(),
            ReadingOptions.parse(reading)),
        domain.vocabulary(),
        confirmed);
  }

  private Description side(Case one, Side side) {
    Map<String, Value> values = new LinkedHashMap<>();
    domain
        .vocabulary()
        .attributes(side)
        .forEach(
            attribute ->
                one.values()
                    .get(attribute.name())
                    .ifPresent(value -> values.put(attribute.name(), value)));
    return new Description(values);
  }
}
