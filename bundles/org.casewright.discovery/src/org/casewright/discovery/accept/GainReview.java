package org.casewright.discovery.accept;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.casewright.checking.gain.ChangedAnswer;
import org.casewright.checking.gain.Gain;
import org.casewright.checking.gain.HeldOutAnswers;
import org.casewright.discovery.accept.Acceptance.AcceptedRow;
import org.casewright.discovery.evidence.NearPairMatches;
import org.casewright.discovery.itemsets.Catalogue;
import org.casewright.discovery.itemsets.ItemsetScore;
import org.casewright.discovery.itemsets.ItemsetTable;
import org.casewright.discovery.itemsets.RowSorter;
import org.casewright.domain.Domain;
import org.casewright.domain.Knowledge;
import org.casewright.mining.Items;
import org.casewright.reports.Plot;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.Place;
import org.casewright.runtime.Progress;
import org.casewright.runtime.rules.Change;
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

  /** Under guided retrieval, so many of the best estimates are checked with the solver. */
  private static final int LEAST_CHECKED = 3;

  /** More are checked, up to so many, while they promise a gain and none has kept the promise. */
  private static final int MOST_CHECKED = 20;

  private final ItemsetTable table;
  private final Domain domain;
  private final RuleDrafter drafter;
  private final HeldOutAnswers answers;
  private final RowRater rater;

  /** Present if the review is cross-fitted. */
  private final Optional<Provenance> provenance;

  private final CrossFit crossFit;

  /** By rated row. */
  private final Map<Integer, Optional<Rule>> drafts;

  private final Map<Integer, Rating> ratings;

  private GainReview(
      ItemsetTable table,
      Domain domain,
      RuleDrafter drafter,
      Optional<Provenance> provenance,
      CrossFit crossFit,
      HeldOutAnswers answers,
      Map<Integer, Optional<Rule>> drafts,
      Map<Integer, Rating> ratings) {
    this.table = table;
    this.domain = domain;
    this.drafter = drafter;
    this.answers = answers;
    this.rater =
        new RowRater(
            answers, drafter, crossFit, provenance.filter(Provenance::likeChance).isPresent());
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
    int rated = Math.min(table.size(), MOST_RATED);
    progress.begin("Measuring gains", rated);
    Map<Integer, Optional<Rule>> drafts = new ConcurrentHashMap<>();
    IntStream.range(0, rated)
        .parallel()
        .forEach(
            row -> {
              progress.checkCancelled();
              drafts.put(row, drafter.draft(table, row, progress).stream().findFirst());
              progress.advance(1);
            });
    CrossFit crossFit =
        provenance
            .filter(mined -> !answers.avoidsNearPairs() || !mined.isOfAllCases())
            .map(mined -> drafter.crossFit(table, drafts, mined, progress))
            .orElse(CrossFit.NONE);
    return new GainReview(table, domain, drafter, provenance, crossFit, answers, drafts, Map.of())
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
        : open(table, changed, new RuleDrafter(changed), provenance, progress);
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
    List<ItemsetScore> scores = new ArrayList<>(table.scores());
    Map<Rule, ItemsetScore> byRule = new ConcurrentHashMap<>();
    drafts.entrySet().parallelStream()
        .filter(entry -> entry.getValue().isPresent() && leavesOpen(entry.getKey()))
        .forEach(
            entry ->
                scores.set(
                    entry.getKey(),
                    byRule.computeIfAbsent(entry.getValue().orElseThrow(), scoring)));
    int[] order =
        Arrays.stream(order())
            .filter(row -> !dropped.get(row) && isKept.test(scores.get(row)))
            .toArray();
    Map<Integer, Optional<Rule>> movedDrafts = new HashMap<>();
    Map<Integer, Rating> movedRatings = new HashMap<>();
    for (int place = 0; place < order.length; place++) {
      if (ratings.containsKey(order[place])) {
        movedDrafts.put(place, draft(order[place], Progress.NONE));
        movedRatings.put(place, rating(order[place]));
      }
    }
    return new GainReview(
        table.withScores(scores).select(order),
        domain,
        drafter,
        provenance,
        crossFit,
        answers,
        movedDrafts,
        movedRatings);
  }

  public ItemsetTable table() {
    return table;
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
    int[] byGain =
        RowSorter.sort(
            table.rows(),
            row -> rating(row).standing() == Standing.NEUTRAL ? 0 : rating(row).sure(),
            true);
    return RowSorter.sort(byGain, row -> rating(row).standing().ordinal(), false);
  }

  /** Does no work. */
  public Rating rating(int row) {
    Rating rating = ratings.get(row);
    return rating == null ? Rating.without(Standing.UNRATED) : rating;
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
    return ratings.values().stream().noneMatch(rating -> rating.standing() == Standing.GAINS);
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
    return errorCurve(new double[0], progress);
  }

  /** Takes over what it can from an earlier review's curve, since guided retrieval is slow. */
  public double[] errorCurve(GainReview earlier, double[] itsCurve, Progress progress) {
    int differs = Arrays.mismatch(earlier.answers.rules().toArray(), answers.rules().toArray());
    int shared = differs < 0 ? itsCurve.length : differs + 1;
    return errorCurve(
        Arrays.copyOf(itsCurve, earlier.answers.hasCasesOf(domain) ? shared : 0), progress);
  }

  private double[] errorCurve(double[] start, Progress progress) {
    List<Rule> rules = answers.rules();
    double[] errors = Arrays.copyOf(start, rules.size() + 1);
    HeldOutAnswers partial = answers;
    for (int count = rules.size(); count >= start.length; count--) {
      progress.checkCancelled();
      partial = partial.withRules(rules.subList(0, count), progress);
      errors[count] = partial.error();
    }
    return errors;
  }

  /** The row's conditions and changes, which are all that its words need. Quick for a rated row. */
  public Optional<Rule> draft(int row, Progress progress) {
    Optional<Rule> known = drafts.get(row);
    return known != null ? known : drafter.draft(table, row, progress).stream().findFirst();
  }

  /** Whether the row's itemset changes a value without fixing the new one, which its rule does. */
  public boolean leavesOpen(int row) {
    return table.foundRule(row).isEmpty()
        && drafter.leavesOpen(table.catalogue().forRules(table.items(row)));
  }

  /**
   * Whether the row's rule says more than the words of its itemset: a new value, or a condition
   * that all mined cases meet.
   */
  public boolean saysMoreThanItemset(int row) {
    Catalogue catalogue = table.catalogue();
    int[] told =
        Arrays.stream(table.items(row))
            .filter(item -> !catalogue.universal().contains(Items.property(item)))
            .toArray();
    return leavesOpen(row)
        || table.foundRule(row).isEmpty()
            && drafter.restsOnUntold(
                catalogue.forRules(table.items(row)), catalogue.forRules(told));
  }

  /**
   * The rows whose rule a plainer row has too. An itemset that states its rule is the plainest,
   * since it is found again whatever rules are accepted. Then comes a found rule.
   */
  public BitSet repeatedRows() {
    BitSet repeated = new BitSet();
    Map<Set<Change>, List<Rule>> byChanges = new HashMap<>();
    int[] rated = drafts.keySet().stream().mapToInt(Integer::intValue).sorted().toArray();
    for (int row :
        RowSorter.sort(
            rated, one -> table.foundRule(one).isPresent() ? 1 : leavesOpen(one) ? 2 : 0, false)) {
      draft(row, Progress.NONE)
          .ifPresent(
              rule -> {
                List<Rule> alike =
                    byChanges.computeIfAbsent(Set.copyOf(rule.changes()), key -> new ArrayList<>());
                repeated.set(row, alike.stream().anyMatch(one -> drafter.sayTheSame(one, rule)));
                alike.add(rule);
              });
    }
    return repeated;
  }

  /** The very rule that accepting the row writes or, if it is present, the domain's own. */
  public Optional<Rule> rule(int row, Progress progress) {
    return draft(row, progress).map(draft -> rater.finished(draft, progress));
  }

  /** The row's rule, then the others that it can mean where its itemset leaves a value open. */
  public List<Rule> alternatives(int row, Progress progress) {
    return drafter.draft(table, row, progress).stream()
        .map(draft -> rater.finished(draft, progress))
        .toList();
  }

  /** The rule of the mirror, for a row that is read from an itemset with one. */
  public Optional<Rule> mirror(int row, Progress progress) {
    return table.foundRule(row).isPresent() || !table.hasMirror(row)
        ? Optional.empty()
        : drafter
            .read(table.catalogue().forRules(Items.mirror(table.items(row))), progress)
            .stream()
            .findFirst()
            .filter(mirror -> !draft(row, progress).equals(Optional.of(mirror)))
            .map(draft -> rater.finished(draft, progress));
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
    return drafter.plots(progress).of(rule, answers.rules());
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
        Arrays.stream(table.rows())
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
    return new GainReview(
        table, other, drafter, provenance, crossFit, itsAnswers, drafts, Map.of());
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
    Map<Rule, Rating> byDraft = new ConcurrentHashMap<>();
    drafts.values().stream().flatMap(Optional::stream).distinct().toList().parallelStream()
        .forEach(
            draft -> {
              progress.checkCancelled();
              byDraft.put(draft, rater.quickly(draft));
            });
    if (answers.isGuided()) {
      checkBest(byDraft, isWanted, progress);
    }
    Map<Integer, Rating> byRow = new HashMap<>();
    drafts.forEach(
        (row, draft) ->
            byRow.put(row, draft.map(byDraft::get).orElse(Rating.without(Standing.NO_RULE))));
    return new GainReview(table, domain, drafter, provenance, crossFit, answers, drafts, byRow);
  }

  private void checkBest(Map<Rule, Rating> byDraft, IntPredicate isWanted, Progress progress) {
    List<Rule> promising =
        drafts.keySet().stream()
            .sorted()
            .filter(isWanted::test)
            .flatMap(row -> draft(row, progress).stream())
            .distinct()
            .map(draft -> Map.entry(draft, Objects.requireNonNull(byDraft.get(draft))))
            .filter(entry -> entry.getValue().standing() == Standing.ESTIMATED)
            .sorted(
                Comparator.<Map.Entry<Rule, Rating>>comparingDouble(
                        entry -> -Math.signum(entry.getValue().gain().orElseThrow().saved()))
                    .thenComparingDouble(entry -> -entry.getValue().sure()))
            .map(Map.Entry::getKey)
            .toList();
    boolean oneGains = false;
    boolean oneIsHarmless = false;
    for (int checked = 0; checked < promising.size(); checked++) {
      Rating estimate = Objects.requireNonNull(byDraft.get(promising.get(checked)));
      Gain promised = estimate.gain().orElseThrow();
      // No gain is sure that rests on one answer.
      boolean isHopeful = !oneGains && promised.saved() > promised.largest();
      // However long it takes, a row that may harm is never left at the top.
      if (oneIsHarmless && checked >= (isHopeful ? MOST_CHECKED : LEAST_CHECKED)) {
        return;
      }
      Rating exact = rater.exactly(promising.get(checked), progress);
      byDraft.put(promising.get(checked), exact);
      oneGains |= exact.standing() == Standing.GAINS;
      oneIsHarmless |= exact.standing() != Standing.HARMS;
    }
  }
}
