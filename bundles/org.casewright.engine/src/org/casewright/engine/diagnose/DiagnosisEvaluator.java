package org.casewright.engine.diagnose;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.casewright.checking.diagnose.Preconditions;
import org.casewright.core.pairs.EqualCases;
import org.casewright.diagnosis.DiagnosisOptions;
import org.casewright.diagnosis.cases.CaseDiagnoses;
import org.casewright.diagnosis.evaluation.Evaluator;
import org.casewright.domain.Domain;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.Place;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.Case;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.diagnosis.Strategy;
import org.casewright.runtime.diagnosis.cases.DiagnosedCases;
import org.casewright.runtime.diagnosis.cases.Solutions;
import org.casewright.runtime.vocabulary.Description;

/** Measures how well a domain's cases diagnose cases that they do not include. */
public final class DiagnosisEvaluator {
  private DiagnosisEvaluator() {}

  /**
   * Whether the domain is plainly one of diagnoses: it has partitions, or one set as its solution
   * and no rules.
   */
  public static boolean suits(Domain domain) {
    return Solutions.canHoldDiagnoses(domain.vocabulary()) && domain.isForDiagnosis();
  }

  /** The options with each strategy in turn, the automatic choice last. */
  public static List<DiagnosisOptions> allStrategies(DiagnosisOptions options) {
    return Stream.concat(Strategy.CONCRETE.stream(), Stream.of(Strategy.AUTO))
        .map(options::with)
        .toList();
  }

  /**
   * @param variants one row of the table each; they may differ in all but how subcases are made
   * @param everyFold whether all folds of a large base are tested, and not just enough of them
   */
  public static DiagnosisReport crossValidate(
      Domain domain,
      List<DiagnosisOptions> variants,
      int folds,
      boolean everyFold,
      Progress progress) {
    DiagnosedCases cases = Preconditions.cases(domain, 2);
    if (EqualCases.inProblem(cases.cases()).size() < 2) {
      throw new InputException(
          "too-few-cases",
          Place.of(domain.source().file()),
          "All cases have the same findings, so none can be held out.",
          "Add cases with other findings.");
    }
    Evaluator evaluator =
        new Evaluator(cases, Preconditions.partitions(domain, cases, variants), variants, progress);
    return new DiagnosisReport(
        domain.name(),
        evaluator.crossValidate(folds, everyFold),
        Preconditions.notes(domain, cases));
  }

  /** Learns from all of the domain's cases, and tests on others. */
  public static DiagnosisReport test(
      Domain domain,
      List<DiagnosisOptions> variants,
      List<Case> heldOut,
      Place place,
      Progress progress) {
    DiagnosedCases cases = Preconditions.cases(domain, 1);
    List<Case> completed = heldOut.stream().map(one -> completed(domain, one, progress)).toList();
    DiagnosedCases tested =
        CaseDiagnoses.of(
            CaseBase.of(domain.vocabulary(), completed),
            domain.knowledge().implications(),
            cases.names());
    if (tested.size() == 0) {
      throw new InputException(
          "no-test-solutions",
          place,
          "No test case states its diagnoses.",
          "Give the file the same solution columns as the cases have.");
    }
    List<Diagnostic> notes = new ArrayList<>(Preconditions.notes(domain, cases));
    if (tested.size() < heldOut.size()) {
      notes.add(
          Diagnostic.note(
              "undiagnosed-tests",
              place,
              Numbers.count(heldOut.size() - tested.size(), "test case has", "test cases have")
                  + " no solution and cannot be scored."));
    }
    Evaluator evaluator =
        new Evaluator(cases, Preconditions.partitions(domain, cases, variants), variants, progress);
    return new DiagnosisReport(domain.name(), evaluator.test(tested), notes);
  }

  private static Case completed(Domain domain, Case one, Progress progress) {
    if (domain.entailment().isStructural()) {
      return one;
    }
    Description problem = CaseBase.of(domain.vocabulary(), List.of(one)).problem(0);
    return new Case(
        one.id(),
        one.general(),
        one.values().with(domain.entailment().complete(problem, progress).orElse(problem)));
  }
}
