package org.casewright.diagnosis.preparation;

import java.util.List;
import java.util.stream.Stream;
import org.casewright.diagnosis.DiagnosisOptions;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.diagnosis.Strategy;
import org.casewright.runtime.diagnosis.cases.DiagnosedCases;
import org.casewright.runtime.diagnosis.prepared.LearnedModel;
import org.casewright.runtime.diagnosis.prepared.PreparedKnowledge;
import org.casewright.runtime.diagnosis.reasoning.Diagnoser;
import org.casewright.runtime.diagnosis.reasoning.DiagnosticModel;
import org.casewright.runtime.vocabulary.Partition;

/** Learns from a case base all that a diagnoser needs. */
public final class Preparation {
  private final LearnedModel learned;
  private final DiagnosticModel model;
  private final Tuner tuner;

  /**
   * @param partitions they are learned if there are none
   * @param variants all the options that it will be tuned for; they may differ in all but how
   *     subcases are made
   */
  public Preparation(
      DiagnosedCases cases,
      List<Partition> partitions,
      List<DiagnosisOptions> variants,
      Progress progress) {
    List<Strategy> strategies =
        variants.stream()
            .flatMap(
                one ->
                    one.strategy() == Strategy.AUTO
                        ? Strategy.CONCRETE.stream()
                        : Stream.of(one.strategy()))
            .toList();
    learned = ModelLearner.learn(cases, partitions, variants.get(0), strategies, progress);
    model = new DiagnosticModel(learned, cases.cases());
    tuner = new Tuner(model, progress);
  }

  public Diagnoser diagnoser(DiagnosisOptions options) {
    return new Diagnoser(model, tuner.tune(options));
  }

  /**
   * @param base from which the diagnosed cases were taken
   */
  public PreparedKnowledge knowledge(DiagnosisOptions options, CaseBase base) {
    return new PreparedKnowledge(base.size(), learned.forNewQueries(), tuner.tune(options));
  }
}
