package org.casewright.diagnosis.reasoning;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.casewright.diagnosis.Strategy;
import org.casewright.diagnosis.candidates.Chances;
import org.casewright.diagnosis.cases.DiagnosedCases;
import org.casewright.diagnosis.cases.Part;
import org.casewright.diagnosis.evidence.Blend;
import org.casewright.diagnosis.evidence.Calibration;
import org.casewright.diagnosis.evidence.Outcomes;

/** The witnesses that one strategy hears, each with the say that it has earned in the trials. */
final class Panel {
  /**
   * Learned partitions have seen the trials, which flatters their witnesses by about this share.
   */
  private static final double HANDICAP = 0.03;

  /** How firmly shares stay near their prior, in squared errors; see {@link Blend#shares}. */
  private static final double PULL = 10;

  /** One area's witnesses; their shares add up to 1. */
  record Bench(Part area, List<Expertise.Seat> seats, double[] shares) {}

  final List<Bench> benches;
  final double cutOff;
  private final int diagnoses;
  private final Calibration calibration;

  Panel(Expertise expertise, Strategy strategy, Trials trials) {
    DiagnosedCases cases = expertise.cases;
    diagnoses = cases.names().size();
    List<Part> areas = expertise.areas(strategy);
    List<List<Expertise.Seat>> seats =
        areas.stream().map(area -> expertise.seats(strategy, area)).toList();
    trials.map(
        "Trying the cases as queries",
        inquiry -> {
          IntStream.range(0, areas.size())
              .filter(area -> inquiry.in(areas.get(area)).isExamined())
              .forEach(area -> seats.get(area).forEach(inquiry::estimates));
          return inquiry;
        });
    benches = weigh(areas, seats, trials, expertise);
    Outcomes outcomes = new Outcomes();
    for (Inquiry inquiry : trials.inquiries()) {
      double[] scores = scores(inquiry);
      BitSet truth = cases.diagnosisSet(inquiry.ownRow);
      for (int diagnosis = 0; diagnosis < diagnoses; diagnosis++) {
        if (isTestable(diagnosis, cases)) {
          outcomes.observe(scores[diagnosis], truth.get(diagnosis));
        }
      }
    }
    calibration = outcomes.calibration();
    cutOff = outcomes.cutOff(calibration);
  }

  /** The benches of the areas in which the query has findings enough. */
  List<Bench> hearing(Inquiry inquiry) {
    return benches.stream().filter(bench -> inquiry.in(bench.area()).isExamined()).toList();
  }

  Chances chances(Inquiry inquiry) {
    return new Chances(
        Arrays.stream(scores(inquiry))
            .map(score -> Double.isNaN(score) ? 0 : calibration.apply(score))
            .toArray(),
        cutOff);
  }

  /** The mean over the examined areas that hold the diagnosis; NaN if there is none. */
  private double[] scores(Inquiry inquiry) {
    double[] sums = new double[diagnoses];
    int[] areas = new int[diagnoses];
    for (Bench bench : hearing(inquiry)) {
      int[] own = bench.area().diagnoses();
      for (int seat = 0; seat < bench.seats().size(); seat++) {
        if (bench.shares()[seat] > 0) {
          Part part = bench.seats().get(seat).part();
          double[] estimates = inquiry.estimates(bench.seats().get(seat));
          for (int diagnosis : own) {
            sums[diagnosis] += bench.shares()[seat] * estimates[part.localOf(diagnosis)];
          }
        }
      }
      for (int diagnosis : own) {
        areas[diagnosis]++;
      }
    }
    Arrays.setAll(sums, diagnosis -> sums[diagnosis] / areas[diagnosis]);
    return sums;
  }

  /** Shares are fitted for all areas together, then for each as far as its own trials go. */
  private static List<Bench> weigh(
      List<Part> areas, List<List<Expertise.Seat>> seats, Trials trials, Expertise expertise) {
    DiagnosedCases cases = expertise.cases;
    List<Blend> blends =
        IntStream.range(0, areas.size())
            .parallel()
            .mapToObj(area -> errorsOf(areas.get(area), seats.get(area), trials, cases))
            .toList();
    Blend overall = new Blend(seats.get(0).size());
    blends.forEach(overall::add);
    double[] handicaps =
        seats.get(0).stream()
            .mapToDouble(seat -> seat.part() == expertise.whole ? 0 : HANDICAP)
            .toArray();
    double[] even = new double[handicaps.length];
    Arrays.fill(even, 1.0 / even.length);
    double[] usual = overall.shares(even, PULL, handicaps);
    return IntStream.range(0, areas.size())
        .mapToObj(
            area ->
                new Bench(
                    areas.get(area),
                    seats.get(area),
                    blends.get(area).shares(usual, PULL, handicaps)))
        .toList();
  }

  private static Blend errorsOf(
      Part area, List<Expertise.Seat> seats, Trials trials, DiagnosedCases cases) {
    Blend blend = new Blend(seats.size());
    double[] estimates = new double[seats.size()];
    int[] testable =
        Arrays.stream(area.diagnoses()).filter(diagnosis -> isTestable(diagnosis, cases)).toArray();
    for (Inquiry inquiry : trials.inquiries()) {
      if (seats.size() > 1 && inquiry.in(area).isExamined()) {
        BitSet truth = cases.diagnosisSet(inquiry.ownRow);
        for (int diagnosis : testable) {
          Arrays.setAll(estimates, seat -> inquiry.estimate(seats.get(seat), diagnosis));
          blend.observe(estimates, truth.get(diagnosis));
        }
      }
    }
    return blend;
  }

  /**
   * Without its only case a diagnosis is unknown, so trials would show every witness to be wrong.
   */
  private static boolean isTestable(int diagnosis, DiagnosedCases cases) {
    return cases.count(diagnosis) > 1;
  }
}
