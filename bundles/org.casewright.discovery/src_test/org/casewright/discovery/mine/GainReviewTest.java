package org.casewright.discovery.mine;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.casewright.checking.gain.ChangedAnswer;
import org.casewright.checking.gain.Gain;
import org.casewright.checking.gain.HeldOutAnswers;
import org.casewright.core.sampling.Sample;
import org.casewright.discovery.accept.Acceptance;
import org.casewright.discovery.accept.GainReview;
import org.casewright.discovery.accept.Provenance;
import org.casewright.discovery.accept.Rating;
import org.casewright.discovery.accept.Standing;
import org.casewright.discovery.itemsets.RuleKey;
import org.casewright.discovery.review.ItemsetReport;
import org.casewright.discovery.settings.MiningSettings;
import org.casewright.domain.Domain;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.Column;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.similarity.Retrieval;
import org.casewright.runtime.vocabulary.Attribute;
import org.junit.jupiter.api.Test;

class GainReviewTest {
  private static final Progress QUIET = Progress.NONE;

  @Test
  void acceptingARowDoesWhatItsRatingSaid() {
    int gaining = 0;
    for (Attribute solution : List.of(Gardens.BED, Gardens.CARE)) {
      for (int seed = 1; seed <= 3; seed++) {
        GainReview review = review(Gardens.of(30, seed, solution));
        review = review.accept(new int[] {1, 2}, QUIET).after();
        for (int row : Sample.of(review.table().size(), 40)) {
          Rating rating = review.rating(row);
          Acceptance one = review.accept(new int[] {row}, QUIET);
          double saved = rating.immediate().map(Gain::saved).orElse(0.0);
          assertEquals(review.answers().error() - saved, one.rows().get(0).error(), 1e-9);
          assertEquals(rating.describe(), one.rows().get(0).rating().describe());
          assertEquals(review.rule(row, QUIET), one.rows().get(0).rule());
          gaining += saved > 0 ? 1 : 0;
        }
      }
    }
    assertTrue(gaining > 0);
  }

  @Test
  void anUndoRanksAsBeforeAndTheCurveFollowsTheRules() {
    Domain domain = Gardens.of(30, 2, Gardens.BED);
    GainReview review = review(domain);
    Acceptance best = review.accept(new int[] {0, 20, 40}, QUIET);

    assertTrue(best.rules().size() > 1);
    assertArrayEquals(
        DoubleStream.concat(
                DoubleStream.of(review.answers().error()),
                best.rows().stream().mapToDouble(Acceptance.AcceptedRow::error))
            .toArray(),
        best.after().errorCurve(QUIET));
    assertEquals(Standing.PRESENT, best.after().rating(best.rows().get(0).row()).standing());
    assertArrayEquals(review.order(), best.after().on(domain, QUIET).order());
    assertArrayEquals(
        GainReview.open(review.table(), best.after().domain(), QUIET).order(),
        best.after().order());
  }

  @Test
  void aRuleWithFewerConditionsIsRatedAndItsAnswersAreListed() {
    GainReview review = review(Gardens.of(60, 2, Gardens.BED));
    Rule rule = review.rule(0, QUIET).orElseThrow();
    Rule wider = review.withConditions(rule, List.of(), QUIET);

    Gain gain = review.rate(wider, QUIET).gain().orElseThrow();
    List<ChangedAnswer> changed = review.changedAnswers(wider, QUIET);

    assertEquals(Standing.HARMS, review.rate(wider, QUIET).standing());
    assertEquals(
        gain.broken(),
        changed.stream().filter(one -> one.saved() < 0).mapToInt(ChangedAnswer::copies).sum());
  }

  @Test
  void underGuidedRetrievalTheTopRowIsExactAndAnyRowCanBe() {
    Domain plain = Gardens.of(60, 2, Gardens.BED);
    Retrieval guided = new Retrieval(1, 0, Retrieval.Average.MEAN, true, false);
    GainReview review = review(plain.with(plain.knowledge().withRetrieval(guided)));
    int estimated =
        Arrays.stream(review.order())
            .filter(row -> review.rating(row).standing() == Standing.ESTIMATED)
            .findFirst()
            .orElseThrow();

    assertEquals(review.rating(0), review.accept(new int[] {0}, QUIET).rows().get(0).rating());
    assertEquals(
        review.exactRating(estimated, QUIET),
        review.accept(new int[] {estimated}, QUIET).rows().get(0).rating());
  }

  @Test
  void aRuleFillsOneRowAndHasNoConditionThatItsRowHides() {
    for (Attribute solution : List.of(Gardens.BED, Gardens.CARE)) {
      GainReview review = review(Gardens.of(80, 1, solution));
      Set<String> keys = new HashSet<>();
      for (int row : review.table().rows()) {
        Optional<Rule> rule = review.draft(row, QUIET);
        String words = review.table().sentence(row) + ItemsetReport.ruleBeyondItemset(review, row);
        assertTrue(rule.isEmpty() || keys.add(RuleKey.of(rule.get())), words);
        assertTrue(!rule.toString().contains("water") || words.contains("water"), words);
      }
    }
  }

  @Test
  void theGainOfAFoundRuleIsNearerToThatOnFreshCasesThanItsImmediateGain() {
    double immediate = 0;
    double shown = 0;
    double fresh = 0;
    for (int seed = 0; seed < 4; seed++) {
      GainReview review = review(noisy(150, seed));
      HeldOutAnswers others = HeldOutAnswers.of(noisy(1500, 100 + seed), QUIET);
      for (int row : review.table().foundRules().keySet()) {
        Rating rating = review.rating(row);
        immediate += rating.immediate().orElseThrow().saved();
        shown += rating.gain().orElseThrow().saved();
        fresh += others.gainOnNearest(review.rule(row, QUIET).orElseThrow()).saved();
      }
    }
    assertTrue(
        Math.abs(shown - fresh) < (immediate - fresh) / 2, immediate + " " + shown + " " + fresh);
  }

  @Test
  void pureNoiseGetsNoRuleEvenIfShufflingDoesNotShowIt() {
    for (int seed = 0; seed < 4; seed++) {
      Domain noise = noisy(200, seed, 1);
      Provenance unwarned = Provenance.of(MiningSettings.DEFAULT, List.of());
      GainReview review = GainReview.crossFitted(review(noise).table(), noise, unwarned, QUIET);
      assertEquals(List.of(), review.acceptBest(25, row -> true, QUIET).rules());
    }
  }

  /** Half of the beds are those of other plants. */
  private static Domain noisy(int size, int seed) {
    return noisy(size, seed, 0.5);
  }

  private static Domain noisy(int size, int seed, double share) {
    Domain clean = Gardens.of(size, seed, Gardens.BED);
    Random random = new Random(seed);
    int[] donors =
        IntStream.range(0, size)
            .map(row -> random.nextDouble() < share ? random.nextInt(size) : row)
            .toArray();
    List<Column> columns = new ArrayList<>(clean.cases().columns());
    columns.set(columns.size() - 1, clean.cases().column("bed").select(donors));
    return Gardens.domain(clean.cases().withColumns(columns));
  }

  private static GainReview review(Domain domain) {
    return new MiningPipeline(domain, MiningSettings.DEFAULT).review(QUIET);
  }
}
