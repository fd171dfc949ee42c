package org.casewright.engine.consult;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.casewright.diagnosis.cases.Solutions;
import org.casewright.domain.Domain;
import org.casewright.domain.solve.Solving;
import org.casewright.engine.diagnose.Retention;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.Place;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.Case;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Symbols;

/** Checks a consulted problem and its confirmed solution before they join the cases. */
public final class NewCase {
  private static final int DIGITS = 6;

  private NewCase() {}

  /** An adapted number has more digits than mean anything. */
  public static Description rounded(Description solution) {
    Description rounded = solution;
    for (String attribute : solution.values().keySet()) {
      double number = solution.number(attribute);
      if (Double.isFinite(number) && number != Math.rint(number)) {
        rounded = rounded.with(attribute, Range.point(Numbers.round(number, DIGITS)));
      }
    }
    return rounded;
  }

  private static String freeName(Domain domain) {
    Set<String> taken = new HashSet<>(domain.stated().ids());
    int number = domain.stated().size() + 1;
    while (taken.contains("case" + number)) {
      number++;
    }
    return "case" + number;
  }

  /**
   * The case as it will be kept.
   *
   * @param name blank for the next free one
   * @throws InputException that says why it cannot be
   */
  public static Case confirm(Domain domain, String name, Description values, Progress progress) {
    CaseBase cases = domain.stated();
    Case proposed =
        new Case(
            name.isBlank() ? freeName(domain) : name.strip(),
            false,
            withAssumedClasses(values, domain));
    CaseBase alone = CaseBase.of(cases.vocabulary(), List.of(proposed));
    Description problem = alone.problem(0);
    Description solution = alone.solution(0);
    require(
        !cases.ids().contains(proposed.id()),
        "duplicate-name",
        "There is already a case \"" + proposed.id() + "\".",
        "Choose another name.");
    require(
        !problem.values().isEmpty(),
        "no-findings",
        "The case has no problem.",
        "Fill in the form first.");
    require(
        !solution.values().isEmpty(),
        "no-solution",
        "The case has no solution.",
        "Enter the one that proved right.");
    require(
        domain.entailment().complete(problem, progress).isPresent(),
        "impossible-case",
        "The ontology rules out this problem.",
        "Correct the problem or the ontology.");
    for (int row = 0; row < cases.size(); row++) {
      progress.checkCancelled();
      if (cases.solution(row).equals(solution) && cases.problem(row).equals(problem)) {
        throw new InputException(
            "duplicate-case",
            Place.NOWHERE,
            "Case " + cases.id(row) + " already has this problem and this solution.",
            "");
      }
    }
    if (domain.knowledge().partitions().isEmpty()
        || !Solutions.canHoldDiagnoses(domain.vocabulary())) {
      return proposed;
    }
    // A diagnosis outside every partition would keep the whole domain from diagnosing.
    Retention retention = new Retention(domain);
    return retention.confirm(proposed, retention.statedDiagnoses(proposed), true);
  }

  /** A query need not say what every case is, but a case must. */
  private static Description withAssumedClasses(Description values, Domain domain) {
    Symbols stated = values.symbols(Attribute.CLASSES).orElse(Symbols.NONE);
    List<String> missing =
        new Solving(domain, false)
            .assumedClasses().stream()
                .filter(name -> !domain.vocabulary().taxonomy().entails(stated, name))
                .toList();
    return missing.isEmpty() ? values : values.with(Attribute.CLASSES, stated.with(missing));
  }

  private static void require(boolean condition, String code, String cause, String remedy) {
    if (!condition) {
      throw new InputException(code, Place.NOWHERE, cause, remedy);
    }
  }
}
