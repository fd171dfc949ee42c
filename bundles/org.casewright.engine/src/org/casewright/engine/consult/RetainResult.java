package org.casewright.engine.consult;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.casewright.checking.audit.Audit;
import org.casewright.checking.audit.Suspicion;
import org.casewright.domain.Domain;
import org.casewright.engine.diagnose.ConfirmedDiagnoses;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Place;
import org.casewright.runtime.Progress;
import org.casewright.runtime.Spelling;
import org.casewright.runtime.cases.Case;
import org.casewright.runtime.diagnosis.DiagnosisText;
import org.casewright.runtime.diagnosis.cases.Solutions;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Value;
import org.casewright.runtime.vocabulary.Vocabulary;

/**
 * Queries that are checked and ready to join the cases. Nothing is written yet.
 *
 * @param confirmed the new cases
 * @param repeated by the name of a skipped query, the case that is just like it
 * @param unsolved the names of the queries that are skipped since they state no solution
 * @param suspicions the grave findings that an audit will have about the new cases
 */
public record RetainResult(
    Domain domain,
    Retention retention,
    List<Case> confirmed,
    List<Map.Entry<String, String>> repeated,
    List<String> unsolved,
    List<Suspicion> suspicions) {

  /**
   * @throws InputException if any of them cannot be kept
   */
  public static RetainResult of(
      Domain domain, List<Case> queries, RetainOptions options, Progress progress) {
    Optional<ConfirmedDiagnoses> diagnosing =
        Optional.of(domain).filter(RetainResult::namesDiagnoses).map(ConfirmedDiagnoses::new);
    Map<String, Optional<Value>> given = givenSolution(domain, options.values());
    Retention retention = new Retention(domain);
    List<Case> confirmed = new ArrayList<>();
    List<Map.Entry<String, String>> repeated = new ArrayList<>();
    List<String> unsolved = new ArrayList<>();
    for (Case query : queries) {
      Case amended = new Case(query.id(), false, amended(query.values(), given));
      Optional<Description> solved =
          diagnosing.isPresent()
              ? withDiagnoses(amended, diagnosing.get(), options)
              : Optional.of(amended.values())
                  .filter(all -> !all.only(Side.SOLUTION, domain.vocabulary()).values().isEmpty());
      Optional<String> twin = solved.flatMap(retention::duplicateOf);
      if (solved.isEmpty()) {
        unsolved.add(query.id());
      } else if (twin.isPresent()) {
        repeated.add(Map.entry(query.id(), twin.get()));
      } else {
        confirmed.add(retention.confirm(retention.freeName(query.id()), solved.get(), progress));
      }
    }
    return new RetainResult(
        domain,
        retention,
        confirmed,
        repeated,
        unsolved,
        Audit.graveAbout(confirmed, domain, progress));
  }

  /** Whether the domain's solutions are given as diagnoses, and not as values of attributes. */
  public static boolean namesDiagnoses(Domain domain) {
    return Solutions.canHoldDiagnoses(domain.vocabulary());
  }

  /** The solution of one of the new cases, in words. */
  public String solutionOf(Case one) {
    Vocabulary vocabulary = domain.vocabulary();
    return namesDiagnoses(domain)
        ? DiagnosisText.diagnoses(new Solutions(vocabulary).diagnosesOf(one.values()))
        : one.values().only(Side.SOLUTION, vocabulary).describe(vocabulary);
  }

  private static Map<String, Optional<Value>> givenSolution(
      Domain domain, Map<String, String> texts) {
    List<String> names =
        domain.vocabulary().attributes(Side.SOLUTION).stream().map(Attribute::name).toList();
    for (String name : texts.keySet()) {
      if (!names.contains(name)) {
        throw new InputException(
            "not-a-solution",
            Place.NOWHERE,
            "\"" + name + "\" is no part of the solution.",
            Spelling.suggest(name, names));
      }
    }
    return GivenValues.read(domain, texts);
  }

  private static Description amended(Description stated, Map<String, Optional<Value>> given) {
    Description values = stated;
    for (Map.Entry<String, Optional<Value>> entry : given.entrySet()) {
      values =
          entry.getValue().isPresent()
              ? values.with(entry.getKey(), entry.getValue().get())
              : values.without(entry.getKey());
    }
    return values;
  }

  private static Optional<Description> withDiagnoses(
      Case query, ConfirmedDiagnoses known, RetainOptions options) {
    List<String> stated =
        options.diagnoses().isEmpty() ? known.statedBy(query) : options.diagnoses();
    return stated.isEmpty() && !options.healthy()
        ? Optional.empty()
        : Optional.of(known.valuesOf(query, stated, options.newDiagnoses()));
  }
}
