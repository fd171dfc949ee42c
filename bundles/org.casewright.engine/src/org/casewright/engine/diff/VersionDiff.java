package org.casewright.engine.diff;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.casewright.checking.diff.AnswerComparison;
import org.casewright.checking.diff.AnswerPair;
import org.casewright.checking.diff.DomainDifference;
import org.casewright.checking.diff.DomainDifferences;
import org.casewright.checking.diff.HeldOutPairs;
import org.casewright.checking.diff.ValueTranslation;
import org.casewright.checking.diff.VersionAnswer;
import org.casewright.domain.Domain;
import org.casewright.domain.open.Queries;
import org.casewright.engine.solve.Answering;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Place;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.Case;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Side;

/**
 * Two versions of a domain, compared in what they say and in what they answer.
 *
 * @param heldOut whether the answers are of the newer version's own cases, and not of given queries
 * @param diagnosed whether they were found by diagnosing, in which no rule has a part
 */
public record VersionDiff(
    Domain older,
    Domain newer,
    List<DomainDifference> differences,
    AnswerComparison answers,
    boolean heldOut,
    boolean diagnosed) {

  /** The same queries, as each version reads them. */
  public record SharedQueries(Queries forOlder, Queries forNewer) {}

  /**
   * @param queries without them, the held-out cases are answered
   * @param spelling gives an attribute's options as a file declares them
   * @throws InputException if the versions have no solution in common
   */
  public static VersionDiff of(
      Domain older,
      Domain newer,
      Optional<SharedQueries> queries,
      Function<Attribute, String> spelling,
      Progress progress) {
    requireComparable(older, newer, queries);
    List<DomainDifference> differences =
        DomainDifferences.between(older, newer, spelling, progress);
    boolean diagnosed = older.isForDiagnosis() && newer.isForDiagnosis();
    AnswerComparison answers;
    if (diagnosed) {
      DiagnosisPairs pairs = new DiagnosisPairs(older, newer, progress);
      answers =
          AnswerComparison.of(
              queries
                  .map(given -> pairs.of(given.forOlder(), given.forNewer()))
                  .orElseGet(pairs::heldOut),
              CaseBase.of(pairs.vocabulary(), List.of()),
              differences);
    } else {
      answers =
          AnswerComparison.of(
              queries
                  .map(given -> solved(older, newer, given, progress))
                  .orElseGet(() -> HeldOutPairs.of(older, newer, progress)),
              newer.cases(),
              differences);
    }
    return new VersionDiff(older, newer, differences, answers, queries.isEmpty(), diagnosed);
  }

  private static List<AnswerPair> solved(
      Domain older, Domain newer, SharedQueries queries, Progress progress) {
    List<VersionAnswer> before = answers(older, queries.forOlder(), newer, progress);
    List<VersionAnswer> after = answers(newer, queries.forNewer(), newer, progress);
    List<Case> asked = queries.forNewer().cases();
    return IntStream.range(0, asked.size())
        .mapToObj(
            at ->
                new AnswerPair(
                    asked.get(at).id(),
                    asked.get(at).values().only(Side.PROBLEM, newer.vocabulary()),
                    asked.get(at).values().only(Side.SOLUTION, newer.vocabulary()),
                    before.get(at),
                    after.get(at)))
        .toList();
  }

  private static List<VersionAnswer> answers(
      Domain version, Queries queries, Domain newer, Progress progress) {
    ValueTranslation translation = new ValueTranslation(version.vocabulary(), newer.vocabulary());
    Answering answering =
        new Answering(version, true, OptionalDouble.empty(), queries.stated(), progress);
    progress.begin("Solving", queries.stated().size());
    return answering.answerAll(queries.stated(), 0, progress).stream()
        .map(
            result ->
                VersionAnswer.of(
                    result.answer().proposal(), result.answer().solution(), translation))
        .toList();
  }

  private static void requireComparable(
      Domain older, Domain newer, Optional<SharedQueries> queries) {
    Place place = Place.of(newer.source().file());
    if (newer.vocabulary().attributes(Side.SOLUTION).stream()
        .noneMatch(
            one ->
                older
                    .vocabulary()
                    .find(one.name())
                    .filter(other -> other.side() == Side.SOLUTION)
                    .isPresent())) {
      throw new InputException(
          "other-solution",
          place,
          "No attribute of its solution is in the solution of " + older.source().file() + ".",
          "Compare two versions of one domain, and name the solution alike in both.");
    }
    if (queries
        .filter(given -> given.forOlder().cases().size() != given.forNewer().cases().size())
        .isPresent()) {
      throw new InputException(
          "other-queries",
          place,
          "The two versions read different rows from the file of queries.",
          "Give the file a header, with names that both versions know.");
    }
  }
}
