package org.casewright.runtime.solve;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Place;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.Case;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.SymbolColumn;
import org.casewright.runtime.demands.StatedQuery;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Entailment;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.runtime.vocabulary.Vocabulary;

/** Answers problems as people state them: completes each, and solves it. Safe for any thread. */
public class CaseReasoner {
  private final Solver solver;
  private final Entailment entailment;
  private final List<String> assumedClasses;
  private final Place origin;

  /**
   * @param origin of the cases, for messages
   */
  public CaseReasoner(
      Solver solver, Entailment entailment, List<String> assumedClasses, Place origin) {
    this.solver = solver;
    this.entailment = entailment;
    this.assumedClasses = List.copyOf(assumedClasses);
    this.origin = origin;
  }

  /** The most specific classes that every case's problem belongs to. */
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

  public Solver solver() {
    return solver;
  }

  /** What every case's problem is, such as {@code Patient}, and so a query need not say. */
  public List<String> assumedClasses() {
    return assumedClasses;
  }

  public Answer solve(Description problem, Progress progress) {
    return solve(StatedQuery.of(problem), progress);
  }

  public Answer solve(StatedQuery query, Progress progress) {
    requireCases();
    return solver.solveUnder(complete(query.problem(), progress), query.demands());
  }

  /** Refuses a base in which no case has a solution. */
  public void requireCases() {
    requireSource(solver.cases().size() > 0);
  }

  /** Answers from the cases that another retrieval has scored. */
  public Answer solve(Description problem, List<Match> scored, Progress progress) {
    Answer answer = solver.solve(complete(problem, progress), scored);
    requireSource(!answer.sources().isEmpty());
    return answer;
  }

  /** Adapts a completed case to a problem, whether or not it is the one to retrieve. */
  public Answer adapt(Case source, Description problem, Progress progress) {
    Vocabulary vocabulary = solver.cases().vocabulary();
    return solver.adapt(
        source.id(),
        source.general(),
        source.values().only(Side.PROBLEM, vocabulary),
        source.values().only(Side.SOLUTION, vocabulary),
        complete(problem, progress));
  }

  /** The query with the assumed classes, and with all that the ontology then entails. */
  public Description complete(Description problem, Progress progress) {
    return completed(problem, progress)
        .orElseThrow(() -> new InputException(List.of(objection(problem, progress))));
  }

  /** As {@link #complete}, but empty if the ontology rules the problem out. */
  public Optional<Description> completed(Description problem, Progress progress) {
    return entailment.complete(solver.bounds().ranges().turned(withAssumed(problem)), progress);
  }

  /** Why the ontology rules the problem out. */
  public Diagnostic objection(Description problem, Progress progress) {
    return Diagnostic.error(
        "impossible-query",
        Place.NOWHERE,
        "The ontology rules out the query "
            + problem.describe(solver.cases().vocabulary())
            + ", by these axioms: "
            + String.join("; ", entailment.explainImpossible(withAssumed(problem), progress))
            + ".",
        "Correct the query or the ontology.");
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

  private Description withAssumed(Description problem) {
    return assumedClasses.isEmpty()
        ? problem
        : problem.with(
            Attribute.CLASSES,
            problem.symbols(Attribute.CLASSES).orElse(Symbols.NONE).with(assumedClasses));
  }

  private void requireSource(boolean found) {
    if (!found) {
      throw new InputException(
          "no-solved-case",
          origin,
          "No case has a solution, so there is nothing to retrieve.",
          "Add solved cases, or name another solution column.");
    }
  }
}
