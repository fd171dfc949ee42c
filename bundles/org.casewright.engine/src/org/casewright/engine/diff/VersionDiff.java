package org.casewright.engine.diff;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.casewright.checking.diff.AnswerComparison;
import org.casewright.checking.diff.AnswerPair;
import org.casewright.checking.diff.AttributeRenaming;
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
import org.casewright.runtime.demands.StatedQuery;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Value;

/**
 * Two versions of a domain, compared in what they say and in what they answer.
 *
 * @param older with the names that its attributes have in the newer version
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
  public record SharedQueries(Queries forOlder, Queries forNewer) {
    /** A renamed attribute counts in both versions, whichever of its names the file has. */
    private SharedQueries under(AttributeRenaming renaming) {
      return renaming.names().isEmpty()
          ? this
          : new SharedQueries(
              joined(forOlder, forNewer, renaming), joined(forNewer, forOlder, renaming));
    }

    private static Queries joined(Queries own, Queries other, AttributeRenaming renaming) {
      List<Case> cases = new ArrayList<>();
      List<StatedQuery> stated = new ArrayList<>();
      for (int at = 0; at < own.cases().size(); at++) {
        Map<String, Value> lent =
            new HashMap<>(renaming.of(other.stated().get(at).problem()).values());
        lent.keySet().retainAll(renaming.names().values());
        Case query = own.cases().get(at);
        cases.add(
            new Case(query.id(), false, renaming.of(query.values()).with(new Description(lent))));
        stated.add(
            StatedQuery.of(renaming.of(own.stated().get(at).problem()).with(new Description(lent)))
                .demanding(own.stated().get(at).demands()));
      }
      return new Queries(cases, stated, own.diagnostics());
    }
  }

  /**
   * @param stored the older version
   * @param asked without them, the held-out cases are answered
   * @param spelling gives an attribute's options as a file declares them
   * @throws InputException if the versions have no solution in common
   */
  public static VersionDiff of(
      Domain stored,
      Domain newer,
      Optional<SharedQueries> asked,
      Function<Attribute, String> spelling,
      Progress progress) {
    requireComparable(stored, newer, asked);
    AttributeRenaming renaming = AttributeRenaming.between(stored, newer);
    Domain older = renaming.of(stored);
    Optional<SharedQueries> queries = asked.map(given -> given.under(renaming));
    List<DomainDifference> differences =
        Stream.concat(
                renaming.differences().stream(),
                DomainDifferences.between(older, newer, spelling, progress).stream())
            .sorted(Comparator.comparing(DomainDifference::part))
            .toList();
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
