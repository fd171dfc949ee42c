package org.casewright.diagnosis.reasoning;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.casewright.core.Progress;
import org.casewright.core.cases.CaseBase;
import org.casewright.diagnosis.cases.Sample;

/** Cases of the base that are asked as queries, each without its own case, to choose settings. */
final class Trials {
  private static final int MOST = 4000;
  private static final int FEWEST = 300;

  /** How many values may be compared in all; beyond that, fewer cases are tried. */
  private static final double COMPARISONS = 5e9;

  /** How many similarities may be kept from one use of the trials to the next. */
  private static final double KEPT_SIMILARITIES = 2e7;

  private final List<Inquiry> inquiries;
  private final boolean forgetful;
  private final Progress progress;

  Trials(Expertise expertise, Progress progress) {
    this(inquiries(expertise), expertise, progress);
  }

  private Trials(List<Inquiry> inquiries, Expertise expertise, Progress progress) {
    this(
        inquiries,
        (double) inquiries.size() * expertise.cases.size() * (1 + expertise.parts.size())
            > KEPT_SIMILARITIES,
        progress);
  }

  private Trials(List<Inquiry> inquiries, boolean forgetful, Progress progress) {
    this.inquiries = inquiries;
    this.forgetful = forgetful;
    this.progress = progress;
  }

  private static List<Inquiry> inquiries(Expertise expertise) {
    CaseBase cases = expertise.whole.subcases();
    double affordable = COMPARISONS / Math.max(1.0, (double) cases.size() * cases.columns().size());
    int[] rows =
        Sample.of(expertise.whole.rows(), (int) Math.max(FEWEST, Math.min(MOST, affordable)));
    return Arrays.stream(rows)
        .parallel()
        .mapToObj(row -> new Inquiry(cases.problem(row), row))
        .toList();
  }

  /** At most so many of the trials. */
  Trials fewer(int most) {
    int[] chosen = Sample.of(IntStream.range(0, inquiries.size()).toArray(), most);
    return new Trials(Arrays.stream(chosen).mapToObj(inquiries::get).toList(), forgetful, progress);
  }

  List<Inquiry> inquiries() {
    return inquiries;
  }

  /** The work's result for each trial, in order, worked out on every core. */
  <T> List<T> map(String stage, Function<Inquiry, T> work) {
    progress.begin(stage, inquiries.size());
    return inquiries.parallelStream()
        .map(
            inquiry -> {
              progress.checkCancelled();
              T result = work.apply(inquiry);
              if (forgetful) {
                inquiry.forget();
              }
              progress.advance(1);
              return result;
            })
        .toList();
  }
}
