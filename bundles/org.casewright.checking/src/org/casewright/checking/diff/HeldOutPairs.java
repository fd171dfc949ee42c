package org.casewright.checking.diff;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import org.casewright.core.sampling.Sample;
import org.casewright.domain.Domain;
import org.casewright.domain.solve.Solving;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.solve.Answer;
import org.casewright.runtime.solve.Solver;
import org.casewright.runtime.vocabulary.Description;

/**
 * Answers the newer version's solved cases by both versions. Each leaves out the cases with the
 * same problem, and the older one also the case as it stood before a correction.
 */
public final class HeldOutPairs {
  private static final int MOST = 4000;
  private static final int MOST_GUIDED = 1000;

  private HeldOutPairs() {}

  /** Of many cases, a fixed sample. */
  public static List<AnswerPair> of(Domain older, Domain newer, Progress progress) {
    Solving before = new Solving(older, true);
    Solving after = new Solving(newer, true);
    before.requireCases();
    after.requireCases();
    CaseBase cases = after.solver().cases();
    CaseBase stated = newer.stated().solved();
    CaseMatching matching = new CaseMatching(before.solver().cases(), cases);
    int[] problems = matching.newerProblems();
    ValueTranslation back = new ValueTranslation(newer.vocabulary(), older.vocabulary());
    int[] rows =
        Sample.of(
            cases.size(),
            before.solver().isGuided() || after.solver().isGuided() ? MOST_GUIDED : MOST);
    progress.begin("Answering held-out cases", rows.length);
    return Arrays.stream(rows)
        .parallel()
        .mapToObj(
            row -> {
              progress.checkCancelled();
              progress.advance(1);
              IntPredicate same = problem -> problem == problems[row];
              Description problem = stated.problem(row);
              return new AnswerPair(
                  cases.id(row),
                  problem,
                  cases.solution(row),
                  answer(
                      before,
                      back.of(problem),
                      other -> !matching.olderHas(other, same),
                      newer,
                      progress),
                  answer(
                      after, problem, other -> !matching.newerHas(other, same), newer, progress));
            })
        .toList();
  }

  private static VersionAnswer answer(
      Solving version,
      Description problem,
      IntPredicate isUsable,
      Domain newer,
      Progress progress) {
    Solver solver = version.solver();
    Answer answer =
        version
            .completed(problem, progress.silent())
            .map(
                query ->
                    solver.solve(
                        query,
                        isUsable,
                        count -> solver.neighbours().nearest(query, count, isUsable)))
            .orElseGet(() -> Answer.none(problem));
    return VersionAnswer.of(
        answer,
        answer.solution(),
        new ValueTranslation(version.domain().vocabulary(), newer.vocabulary()));
  }
}
