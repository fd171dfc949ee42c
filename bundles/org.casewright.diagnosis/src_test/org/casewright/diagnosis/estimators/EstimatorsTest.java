package org.casewright.diagnosis.estimators;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.casewright.diagnosis.ExampleClinics;
import org.casewright.runtime.Progress;
import org.casewright.runtime.diagnosis.cases.DiagnosedCases;
import org.casewright.runtime.diagnosis.cases.Part;
import org.casewright.runtime.diagnosis.cases.Subquery;
import org.casewright.runtime.diagnosis.estimators.Calibration;
import org.casewright.runtime.diagnosis.estimators.EncodedQuery;
import org.casewright.runtime.diagnosis.estimators.Estimator;
import org.casewright.runtime.diagnosis.estimators.NeighbourVote;
import org.casewright.runtime.vocabulary.Description;
import org.junit.jupiter.api.Test;

class EstimatorsTest {
  @Test
  void votesAddUpToTheChances() {
    DiagnosedCases cases = ExampleClinics.cases(ExampleClinics.organs(120, 1));
    Part part = Part.whole(cases);
    FeatureVectors features = new FeatureVectors(part);
    for (Estimator estimator :
        List.of(new NeighbourVote(7), ForestLearner.learn(features, Progress.NONE))) {
      for (int row = 0; row < 20; row++) {
        Description problem = cases.cases().problem(row);
        EncodedQuery query =
            new EncodedQuery(
                new Subquery(part, row % 2 == 0 ? problem : problem.without("sign0"), row, true),
                features.space());
        double[] votes = new double[cases.size()];
        estimator.addVotes(query, 1, votes);
        assertEquals(0, votes[row]);
        assertEquals(1, Arrays.stream(votes).sum(), 1e-9);
        assertArrayEquals(
            Arrays.stream(part.diagnoses())
                .mapToDouble(
                    diagnosis ->
                        Arrays.stream(part.holders(diagnosis))
                            .mapToDouble(holder -> votes[holder])
                            .sum())
                .toArray(),
            estimator.chances(query),
            1e-9);
      }
    }
  }

  @Test
  void noEstimatorRemembersTheCaseThatItIsAskedAbout() {
    Random random = new Random(1);
    DiagnosedCases cases =
        ExampleClinics.cases(
            IntStream.range(0, 200)
                .mapToObj(
                    row ->
                        "name=n"
                            + row
                            + " x="
                            + random.nextInt(999)
                            + (random.nextBoolean() ? " > A" : " >"))
                .toList());
    Part part = Part.whole(cases);
    FeatureVectors features = new FeatureVectors(part);
    for (Estimator estimator :
        List.of(
            new NeighbourVote(1),
            ForestLearner.learn(features, Progress.NONE),
            LogisticLearner.learn(features, Progress.NONE))) {
      long right =
          IntStream.range(0, 200)
              .filter(
                  row ->
                      estimator
                                  .chances(
                                      new EncodedQuery(
                                          new Subquery(
                                              part, cases.cases().problem(row), row, false),
                                          features.space()))[0]
                              > 0.5
                          == cases.has(row, 0))
              .count();
      assertTrue(right < 125, estimator.method() + " " + right);
    }
  }

  @Test
  void calibrationRecoversTheTrueCurve() {
    Calibration truth = new Calibration(2, -1);
    double[] scores = {0.05, 0.2, 0.5, 0.7, 0.95};
    Calibration fitted =
        CalibrationFit.of(
            scores,
            Arrays.stream(scores).map(truth::apply).toArray(),
            new double[] {1e5, 1e5, 1e5, 1e5, 1e5});
    assertEquals(2, fitted.slope(), 0.01);
    assertEquals(-1, fitted.shift(), 0.01);
  }

  @Test
  void blendWeighsEstimatesByTheirPrecision() {
    Random random = new Random(1);
    StackingWeights blend = new StackingWeights(3);
    for (int trial = 0; trial < 20_000; trial++) {
      blend.observe(
          new double[] {0.1 * random.nextGaussian(), 0.2 * random.nextGaussian(), 1}, false);
    }
    assertArrayEquals(
        new double[] {0.8, 0.2, 0},
        blend.shares(new double[] {0.2, 0.2, 0.6}, 1, new double[3]),
        0.02);
  }

  @Test
  void cutOffIsHalfTheBestF1ForExactChances() {
    Outcomes outcomes = new Outcomes();
    for (int percent = 0; percent < 100; percent++) {
      for (int time = 0; time < 100; time++) {
        outcomes.observe(percent / 100.0, time < percent);
      }
    }
    assertEquals((3 - Math.sqrt(5)) / 2, outcomes.cutOff(outcomes.calibration()), 0.02);
  }
}
