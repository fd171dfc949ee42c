package org.casewright.discovery.accept;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.casewright.checking.gain.ChangedAnswer;
import org.casewright.checking.gain.HeldOutAnswers;
import org.casewright.discovery.accept.Acceptance.AcceptedRow;
import org.casewright.discovery.evidence.NearPairMatches;
import org.casewright.discovery.itemsets.ItemsetScore;
import org.casewright.discovery.itemsets.ItemsetTable;
import org.casewright.domain.Domain;
import org.casewright.domain.Knowledge;
import org.casewright.reports.Plot;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.Place;
import org.casewright.runtime.Progress;
import org.casewright.runtime.rules.Condition;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.similarity.Retrieval;

/**
 * The rows of a run, each with the rule that accepting it writes and what that rule would do to the
 * domain's held-out answers. Immutable, and safe for any thread. Rows keep their numbers in the
 * table, and {@link #order} ranks them.
 */
public final class GainReview {
  /** Of a larger run, the first so many rows are rated. */
  public static final int MOST_RATED = 3000;

  private final RowDrafts drafts;
  private final Domain domain;
  private final HeldOutAnswers answers;
  private final RowRater rater;

  /** Present if the review is cross-fitted. */
  private final Optional<Provenance> provenance;

  private final CrossFit crossFit;
  private final RowRatings ratings;

  private GainReview(
      RowDrafts drafts,
      Domain domain,
      Optional<Provenance> provenance,
      CrossFit crossFit,
      HeldOutAnswers answers,
      RowRatings ratings) {
    this.domain = domain;
    this.answers = answers;
    this.rater =
        new RowRater(
            answers,
            drafts.drafter(),
            crossFit,
            provenance.filter(Provenance::likeChance).isPresent());
    this.provenance = provenance;
    this.crossFit = crossFit;
    this.drafts = drafts;
    this.ratings = ratings;
  }

  /**
   * @param domain the run's cases, with the rules accepted so far
   * @throws InputException if the domain lacks an attribute of the run
   */
  public static GainReview open(ItemsetTable table, Domain domain, Progress progress) {
    return open(table, domain, new RuleDrafter(domain), Optional.empty(), progress);
  }

  /**
   * For people to read: a fitted rule is scored on no case that it was fitted to. That runs the
   * finder a few more times.
   */
  public static GainReview crossFitted(
      ItemsetTable table, Domain domain, Provenance mined, Progress progress) {
    return open(table, domain, new RuleDrafter(domain), Optional.of(mined), progress);
  }

  /** For one who has mined all cases, and has their near pairs at hand. */
  public static GainReview crossFitted(
      ItemsetTable table,
      Domain domain,
      Provenance mined,
      NearPairMatches near,
      Progress progress) {
    return open(table, domain, new RuleDrafter(domain, near), Optional.of(mined), progress);
  }

  /** For one who has the domain's near pairs at hand. */
  public static GainReview open(
      ItemsetTable table, Domain domain, NearPairMatches near, Progress progress) {
    return open(table, domain, new RuleDrafter(domain, near), Optional.empty(), progress);
  }

  private static GainReview open(
      ItemsetTable table,
      Domain given,
      RuleDrafter drafter,
      Optional<Provenance> provenance,
      Progress progress) {
    table.catalogue().requireAttributes(given.vocabulary(), Place.of(given.source().file()));
    Domain domain = withRetrievalKept(given);
    HeldOutAnswers answers = HeldOutAnswers.of(domain, progress);
    if (table.size() > 0) {
      // Or the first rule to be accepted would wait for them.
      drafter.near(progress);
    }
    RowDrafts drafts = RowDrafts.ofFirst(MOST_RATED, table, drafter, progress);
    CrossFit crossFit =
        provenance
            .filter(mined -> !answers.avoidsNearPairs() || !mined.isOfAllCases())
            .map(mined -> drafter.crossFit(table, drafts.byRow(), mined, progress))
            .orElse(CrossFit.NONE);
    return new GainReview(drafts, domain, provenance, crossFit, answers, RowRatings.NONE)
        .rated(progress);
  }

  /** With the retrieval that is declared when its first rule is written. */
  static Domain withRetrievalKept(Domain domain) {
    Knowledge knowledge = domain.knowledge();
    return knowledge.needsRetrievalForRules()
        ? domain.with(knowledge.withRetrieval(Retrieval.NEAREST))
        : domain;
  }

  /** Ranked anew for the domain as it now stands. It is quick while only the rules have changed. */
  public GainReview on(Domain changed, Progress progress) {
    Domain kept = withRetrievalKept(changed);
    return answers.hasCasesOf(kept)
        ? with(kept, answers.withRules(kept.knowledge().rules(), progress)).rated(progress)
        : open(table(), changed, new RuleDrafter(changed), provenance, progress);
  }

  /**
   * The same review, of a table whose rows stand in its order. A rated row whose rule says more
   * than its itemset gets the rule's score.
   *
   * @param isKept tells by its score whether a row stays
   * @param dropped the rows that go in any case
   */
  public GainReview renumbered(
      Function<Rule, ItemsetScore> scoring, Predicate<ItemsetScore> isKept, BitSet dropped) {
    List<ItemsetScore> scores = drafts.scores(scoring);
    int[] order =
        Arrays.stream(order())
            .filter(row -> !dropped.get(row) && isKept.test(scores.get(row)))
            .toArray();
    return new GainReview(
        drafts.select(scores, order), domain, provenance, crossFit, answers, ratings.select(order));
  }

  public ItemsetTable table() {
    return drafts.table();
  }

  /** With the rules and the retrieval that the gains are measured against. */
  public Domain domain() {
    return domain;
  }

  /** The error so far, and what it is measured on. */
  public HeldOutAnswers answers() {
    return answers;
  }

  /** Every row, the best first: by standing, then by sure gain, then as in the table. */
  public int[] order() {
    return ratings.order(table().rows());
  }

  /** Does no work. */
  public Rating rating(int row) {
    return ratings.of(row);
  }

  /** Never unrated, nor an estimate. */
  public Rating exactRating(int row, Progress progress) {
    Standing standing = rating(row).standing();
    return standing == Standing.UNRATED || standing == Standing.ESTIMATED
        ? rate(draft(row, progress), progress)
        : rating(row);
  }

  /** Whether no row surely gains. */
  public boolean isExhausted() {
    return !ratings.hasGain();
  }

  /** The error so far in a sentence, and another if nothing more is to be gained. */
  public String summary() {
    return "Gain is measured on "
        + answers.describe()
        + ", whose "
        + answers.measure()
        + " is "
        + Numbers.exact(Numbers.round(answers.error(), 3))
        + "."
        + (isExhausted() ? " No row surely lowers it." : "");
  }

  /** The error without any rule, and then with each more of the domain's rules in their order. */
  public double[] errorCurve(Progress progress) {
    return ErrorCurves.of(answers, progress);
  }

  /** Takes over what it can from an earlier review's curve, since guided retrieval is slow. */
  public double[] errorCurve(GainReview earlier, double[] itsCurve, Progress progress) {
    return earlier.answers.hasCasesOf(domain)
        ? ErrorCurves.continued(earlier.answers.rules(), itsCurve, answers, progress)
        : errorCurve(progress);
  }

  /** The row's conditions and changes, which are all that its words need. Quick for a rated row. */
  public Optional<Rule> draft(int row, Progress progress) {
    return drafts.of(row, progress);
  }

  /** Whether the row's itemset changes a value without fixing the new one, which its rule does. */
  public boolean leavesOpen(int row) {
    return drafts.leavesOpen(row);
  }

  /** See {@link RowDrafts#saysMoreThanItemset}. */
  public boolean saysMoreThanItemset(int row) {
    return drafts.saysMoreThanItemset(row);
  }

  /** The rows whose rule a plainer row has too. */
  public BitSet repeatedRows() {
    return drafts.repeatedRows();
  }

  /** The very rule that accepting the row writes or, if it is present, the domain's own. */
  public Optional<Rule> rule(int row, Progress progress) {
    return draft(row, progress).map(draft -> rater.finished(draft, progress));
  }

  /** The row's rule, then the others that it can mean where its itemset leaves a value open. */
  public List<Rule> alternatives(int row, Progress progress) {
    return drafts.readings(row, progress).stream()
        .map(draft -> rater.finished(draft, progress))
        .toList();
  }

  /** The rule of the mirror, for a row that is read from an itemset with one. */
  public Optional<Rule> mirror(int row, Progress progress) {
    return drafts.mirror(row, progress).map(draft -> rater.finished(draft, progress));
  }

  /** The rule with only these of its conditions, finished anew. */
  public Rule withConditions(Rule rule, List<Condition> kept, Progress progress) {
    return rater.finished(Rule.of("", kept, rule.changes(), ""), progress);
  }

  /** What a rule from this review would do, exactly. */
  public Rating rate(Rule rule, Progress progress) {
    return rater.exactly(rule, progress);
  }

  /** The answers that a rule from this review fixes and breaks, or has if it is present. */
  public List<ChangedAnswer> changedAnswers(Rule rule, Progress progress) {
    Rule finished = rater.finished(rule, progress);
    HeldOutAnswers without = answers.without(finished, progress);
    return without.adding(finished, progress).changesFrom(without);
  }

  /** A rule from this review with the cases behind it, beside the domain's rules. */
  public Plot plot(Rule rule, Progress progress) {
    return drafts.drafter().plots(progress).of(rule, answers.rules());
  }

  /** The review after a rule from this one is written. Its rows are not rated. */
  public GainReview including(Rule rule, Progress progress) {
    if (rater.present(rule).isPresent()) {
      return this;
    }
    return with(answers.adding(rule, progress));
  }

  /** Accepts the rows in this order, whatever they gain. A row that is present adds nothing. */
  public Acceptance accept(int[] rows, Progress progress) {
    List<AcceptedRow> accepted = new ArrayList<>();
    GainReview review = this;
    progress.begin("Drafting rules", rows.length);
    for (int row : rows) {
      progress.checkCancelled();
      review = review.adding(row, accepted, progress);
      progress.advance(1);
    }
    return new Acceptance(accepted, review.rated(progress));
  }

  /**
   * Accepts up to so many rows, each the best in its turn, while one surely gains.
   *
   * @param mayAccept a row that fails this is skipped, and so is every row with the same rule
   */
  public Acceptance acceptBest(int most, IntPredicate mayAccept, Progress progress) {
    Set<Optional<Rule>> barred =
        Arrays.stream(table().rows())
            .filter(mayAccept.negate())
            .mapToObj(row -> draft(row, progress))
            .collect(Collectors.toSet());
    IntPredicate isAllowed = row -> !barred.contains(draft(row, progress));
    List<AcceptedRow> accepted = new ArrayList<>();
    GainReview review = rated(isAllowed, progress);
    progress.begin("Accepting the best rows", most);
    while (accepted.size() < most) {
      GainReview current = review;
      OptionalInt best =
          Arrays.stream(review.order())
              .filter(row -> current.rating(row).standing() == Standing.GAINS)
              .filter(isAllowed)
              .findFirst();
      if (best.isEmpty()) {
        break;
      }
      review = review.adding(best.getAsInt(), accepted, progress).rated(isAllowed, progress);
      progress.advance(1);
    }
    return new Acceptance(accepted, review);
  }

  /** Notes the row's turn, and gives the review after it, not yet rated. */
  private GainReview adding(int row, List<AcceptedRow> accepted, Progress progress) {
    Optional<Rule> draft = draft(row, progress);
    Optional<Rule> rule = rule(row, progress);
    if (draft.isEmpty() || rater.present(draft.get()).isPresent()) {
      accepted.add(new AcceptedRow(row, rate(draft, progress), rule, answers.error()));
      return this;
    }
    HeldOutAnswers after = answers.adding(rule.orElseThrow(), progress);
    Rating rating = rater.rating(draft.get(), after.gainOver(answers));
    accepted.add(new AcceptedRow(row, rating, rule, after.error()));
    return with(after);
  }

  private GainReview with(HeldOutAnswers after) {
    return with(domain.with(domain.knowledge().withRules(after.rules())), after);
  }

  private GainReview with(Domain other, HeldOutAnswers itsAnswers) {
    return new GainReview(drafts, other, provenance, crossFit, itsAnswers, RowRatings.NONE);
  }

  private Rating rate(Optional<Rule> draft, Progress progress) {
    return draft.map(rule -> rate(rule, progress)).orElse(Rating.without(Standing.NO_RULE));
  }

  private GainReview rated(Progress progress) {
    return rated(row -> true, progress);
  }

  /**
   * @param isWanted the rows that are worth checking with the guided solver
   */
  private GainReview rated(IntPredicate isWanted, Progress progress) {
    return new GainReview(
        drafts,
        domain,
        provenance,
        crossFit,
        answers,
        RowRatings.of(drafts, rater, isWanted, progress));
  }
}
