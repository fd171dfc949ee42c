package org.casewright.discovery.mine;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import org.casewright.checking.gain.ChangedAnswer;
import org.casewright.checking.gain.Gain;
import org.casewright.core.sampling.Sample;
import org.casewright.discovery.accept.Acceptance;
import org.casewright.discovery.accept.GainReview;
import org.casewright.discovery.accept.Rating;
import org.casewright.discovery.accept.Standing;
import org.casewright.discovery.settings.MiningSettings;
import org.casewright.domain.Domain;
import org.casewright.runtime.Progress;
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
          double saved = rating.gain().map(Gain::saved).orElse(0.0);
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

  private static GainReview review(Domain domain) {
    return new MiningPipeline(domain, MiningSettings.DEFAULT).review(QUIET);
  }
}
