package org.casewright.engine.consult;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.casewright.checking.diagnose.Preconditions;
import org.casewright.core.axioms.StructuralEntailment;
import org.casewright.domain.Domain;
import org.casewright.domain.open.Opener;
import org.casewright.domain.open.TableReading;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.Place;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.Case;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.diagnosis.cases.Solutions;
import org.casewright.runtime.solve.CaseReasoner;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.tables.Tables;
import org.casewright.tables.options.OptionStyle;

/**
 * Checks confirmed problems and solutions before they join the cases of one domain. Open the
 * domain, confirm and save while holding the file's {@link org.casewright.core.EditLock}, so that
 * no other edit comes between. For one thread.
 */
public final class Retention {
  private static final int DIGITS = 6;

  private final Domain domain;
  private final List<String> assumedClasses;
  private final Set<String> ids;
  private final Map<Description, String> idsByValues = new HashMap<>();

  public Retention(Domain domain) {
    this.domain = domain;
    assumedClasses = CaseReasoner.commonClasses(domain.stated());
    CaseBase cases = domain.stated();
    ids = new HashSet<>(cases.ids());
    ids.addAll(domain.knowledge().decided().setAside());
    for (int row = 0; row < cases.size(); row++) {
      idsByValues.putIfAbsent(cases.problem(row).with(cases.solution(row)), cases.id(row));
    }
  }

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

  /** The case, stored or just confirmed, that has this problem and this solution. */
  public Optional<String> duplicateOf(Description values) {
    CaseBase alone = alone(values);
    return Optional.ofNullable(idsByValues.get(alone.problem(0).with(alone.solution(0))));
  }

  /** The wanted name, with a number after it if it is taken. */
  public String freeName(String wanted) {
    String name = wanted;
    for (int copy = 2; isTaken(name); copy++) {
      name = wanted + "_" + copy;
    }
    return name;
  }

  /**
   * The case as it will be kept. Later calls count it among the cases.
   *
   * @param name blank for the next free one
   * @throws InputException that says why it cannot be kept
   */
  public Case confirm(String name, Description values, Progress progress) {
    String id = name.isBlank() ? nextName() : name.strip();
    CaseBase alone = alone(values);
    Description problem = alone.problem(0);
    Description solution = alone.solution(0);
    require(
        !isTaken(id),
        "duplicate-name",
        "There is already a case \"" + id + "\".",
        "Choose another name.");
    require(
        !problem.values().isEmpty(),
        "no-findings",
        "The case \"" + id + "\" states nothing of its problem.",
        "Give at least one value.");
    require(
        !solution.values().isEmpty(),
        "no-solution",
        "The case \"" + id + "\" has no solution.",
        "Give the one that proved right. Only a set of diagnoses can be empty.");
    require(
        domain.entailment().complete(problem, progress).isPresent(),
        "impossible-case",
        "The ontology rules out the problem of \"" + id + "\".",
        "Correct the problem or the ontology.");
    List<String> clash =
        new StructuralEntailment(domain.vocabulary()).explainImpossible(solution, progress);
    require(
        clash.isEmpty(),
        "impossible-case",
        "The ontology rules out the solution of \""
            + id
            + "\", because: "
            + String.join("; ", clash)
            + ".",
        "Correct the solution or the ontology.");
    Optional<String> twin = duplicateOf(values);
    require(
        twin.isEmpty(),
        "duplicate-case",
        "Case " + twin.orElse("") + " already has this problem and this solution.",
        "");
    if (Solutions.canHoldDiagnoses(domain.vocabulary())) {
      // A diagnosis outside every partition would keep the whole domain from diagnosing.
      Preconditions.requirePartitioned(
          domain, new Solutions(domain.vocabulary()).diagnosesOf(solution));
    }
    ids.add(id);
    idsByValues.put(problem.with(solution), id);
    return new Case(id, false, withAssumedClasses(values));
  }

  /** Adds confirmed cases, all or none, to the table that the domain was opened from. */
  public void addToTable(List<Case> confirmed) {
    require(
        !Opener.isOntology(domain.source().file()),
        "cannot-append",
        "A case cannot be added to an ontology.",
        "Import it in a .cw file, and retain the case there.");
    Tables.append(
        TableReading.of(domain.source(), OptionStyle.FLAG), domain.vocabulary(), confirmed);
  }

  private CaseBase alone(Description values) {
    return CaseBase.of(
        domain.stated().vocabulary(), List.of(new Case("", false, withAssumedClasses(values))));
  }

  /** A new case must not take over the earlier name by which a test knows another. */
  private boolean isTaken(String name) {
    return ids.contains(name) || domain.knowledge().adapts(name);
  }

  private String nextName() {
    int number = ids.size() + 1;
    while (isTaken("case" + number)) {
      number++;
    }
    return "case" + number;
  }

  /** A query need not say what every case is, but a case must. */
  private Description withAssumedClasses(Description values) {
    Symbols stated = values.symbols(Attribute.CLASSES).orElse(Symbols.NONE);
    List<String> missing =
        assumedClasses.stream()
            .filter(name -> !domain.vocabulary().taxonomy().entails(stated, name))
            .toList();
    return missing.isEmpty() ? values : values.with(Attribute.CLASSES, stated.with(missing));
  }

  private void require(boolean condition, String code, String cause, String remedy) {
    if (!condition) {
      throw new InputException(code, Place.of(domain.source().file()), cause, remedy);
    }
  }
}
