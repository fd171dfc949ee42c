package org.casewright.domain.solve;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.casewright.domain.Domain;
import org.casewright.domain.Knowledge;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Place;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.SymbolColumn;
import org.casewright.runtime.solve.Answer;
import org.casewright.runtime.solve.Difference;
import org.casewright.runtime.solve.Explanation;
import org.casewright.runtime.solve.SolutionExplainer;
import org.casewright.runtime.solve.Solver;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Taxonomy;

/** A domain prepared for solving: once, however many queries follow. Safe for any thread. */
public final class Solving {
  private final Domain domain;
  private final Solver solver;
  private final List<String> assumedClasses;

  /**
   * @param adapt without it, the most similar cases are retrieved and no rule fires
   */
  public Solving(Domain domain, boolean adapt) {
    this.domain = domain;
    Knowledge knowledge = domain.knowledge();
    this.solver =
        new Solver(domain.cases(), adapt ? knowledge.rules() : List.of(), knowledge.retrieval());
    this.assumedClasses = commonClasses(domain.stated());
  }

  public Domain domain() {
    return domain;
  }

  public Solver solver() {
    return solver;
  }

  /** What every case's problem is, such as {@code Patient}, and so a query need not say. */
  public List<String> assumedClasses() {
    return assumedClasses;
  }

  public Answer solve(Description problem, Progress progress) {
    requireSolvedCase();
    return solver.solve(complete(problem, progress));
  }

  /**
   * The answers in the queries' order, worked out on every core. One that the ontology rules out
   * has none, and {@link #objection} tells why. Reports one step a query.
   */
  public List<Optional<Answer>> solve(List<Description> problems, Progress progress) {
    requireSolvedCase();
    return problems.parallelStream()
        .map(
            problem -> {
              progress.checkCancelled();
              progress.advance(1);
              return domain
                  .entailment()
                  .complete(withAssumed(problem), progress.silent())
                  .map(solver::solve);
            })
        .toList();
  }

  /** Why the ontology rules the problem out. */
  public Diagnostic objection(Description problem, Progress progress) {
    return Diagnostic.error(
        "impossible-query",
        Place.NOWHERE,
        "The ontology rules out the query "
            + problem.describe(domain.vocabulary())
            + ", by these axioms: "
            + String.join(
                "; ", domain.entailment().explainImpossible(withAssumed(problem), progress))
            + ".",
        "Correct the query or the ontology.");
  }

  /** Adapts one of the domain's cases to a problem, whether or not it is the one to retrieve. */
  public Answer adapt(int row, Description problem, Progress progress) {
    CaseBase cases = domain.cases();
    return solver.adapt(
        cases.id(row),
        cases.isGeneral(row),
        cases.problem(row),
        cases.solution(row),
        complete(problem, progress));
  }

  /**
   * @param whyNot also tells, for each rule that did not fire, the condition that failed
   */
  public Explanation explain(Answer answer, boolean whyNot) {
    return new SolutionExplainer(solver, whyNot).explain(answer);
  }

  /** The attributes on which the best source differs from the query, and no rule made up for it. */
  public List<String> unhandled(Answer answer) {
    return answer.sources().stream()
        .limit(1)
        .flatMap(best -> Difference.between(best, answer.query(), solver.similarity()).stream())
        .filter(difference -> !difference.handled())
        .map(difference -> difference.attribute().name())
        .toList();
  }

  private Description complete(Description problem, Progress progress) {
    return domain
        .entailment()
        .complete(withAssumed(problem), progress)
        .orElseThrow(() -> new InputException(List.of(objection(problem, progress))));
  }

  private Description withAssumed(Description problem) {
    return assumedClasses.isEmpty()
        ? problem
        : problem.with(
            Attribute.CLASSES,
            problem.symbols(Attribute.CLASSES).orElse(Symbols.NONE).with(assumedClasses));
  }

  private void requireSolvedCase() {
    if (solver.cases().size() == 0) {
      throw new InputException(
          "no-solved-case",
          Place.of(domain.source().file()),
          "No case has a solution, so there is nothing to retrieve.",
          "Add solved cases, or name another solution column.");
    }
  }

  public static List<String> commonClasses(CaseBase cases) {
    if (cases.size() == 0
        || cases.vocabulary().find(Attribute.CLASSES).filter(Attribute::isBare).isEmpty()) {
      return List.of();
    }
    SymbolColumn column = (SymbolColumn) cases.column(Attribute.CLASSES);
    Taxonomy taxonomy = cases.vocabulary().taxonomy();
    List<Set<String>> entailed =
        Arrays.stream(column.codes())
            .distinct()
            .mapToObj(
                code ->
                    code == SymbolColumn.UNKNOWN
                        ? Set.<String>of()
                        : taxonomy.closure(column.dictionary().get(code)))
            .toList();
    List<String> common =
        entailed.get(0).stream()
            .filter(name -> entailed.stream().allMatch(classes -> classes.contains(name)))
            .toList();
    return common.stream()
        .filter(
            name ->
                common.stream()
                    .noneMatch(
                        other -> taxonomy.entails(other, name) && !taxonomy.entails(name, other)))
        .sorted()
        .toList();
  }
}
