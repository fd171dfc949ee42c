package org.casewright.diagnosis.reasoning;

import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;
import org.casewright.core.axioms.Partition;
import org.casewright.diagnosis.DiagnosisAnswer;
import org.casewright.diagnosis.DiagnosisOptions;
import org.casewright.diagnosis.Settings;
import org.casewright.diagnosis.Strategy;
import org.casewright.diagnosis.cases.DiagnosedCases;
import org.casewright.runtime.Progress;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Vocabulary;

/** Answers queries from a case base, with all learning done beforehand. Safe for any thread. */
public final class Diagnoser {
  private final Procedure procedure;
  private final Settings settings;
  private final DoubleUnaryOperator confidence;

  /**
   * An answer without its explanation, whatever the threshold.
   *
   * @param similarity negative if there is no candidate at all
   */
  public record Prediction(List<String> diagnoses, double similarity, boolean solved) {}

  Diagnoser(Procedure procedure, Settings settings, DoubleUnaryOperator confidence) {
    this.procedure = procedure;
    this.settings = settings;
    this.confidence = confidence;
  }

  /**
   * @param partitions they are learned if there are none
   */
  public static Diagnoser learn(
      DiagnosedCases cases,
      List<Partition> partitions,
      DiagnosisOptions options,
      Progress progress) {
    return learnAll(cases, partitions, List.of(options), progress).get(0);
  }

  /** One for each of the options, which may differ in all but how subcases are made. */
  public static List<Diagnoser> learnAll(
      DiagnosedCases cases,
      List<Partition> partitions,
      List<DiagnosisOptions> options,
      Progress progress) {
    List<Strategy> strategies =
        options.stream()
            .flatMap(
                one ->
                    one.strategy() == Strategy.AUTO
                        ? Strategy.CONCRETE.stream()
                        : Stream.of(one.strategy()))
            .toList();
    Tuner tuner =
        new Tuner(
            new PreparedKnowledge(cases, partitions, options.get(0), strategies, progress),
            progress);
    return options.stream().map(tuner::tune).toList();
  }

  public Settings settings() {
    return settings;
  }

  /** The partitions in use, declared or learned; none if the strategy needs none. */
  public List<Partition> partitions() {
    return settings.strategy().usesPartitions() ? procedure.knowledge().partitions : List.of();
  }

  /** The attributes with the weights, similarities and abnormalities that whole cases get. */
  public Vocabulary vocabulary() {
    return procedure.knowledge().cases.cases().vocabulary();
  }

  public DiagnosisAnswer answer(Description problem) {
    Consultation consultation = procedure.consult(new QueryEstimates(problem, -1));
    List<ScoredCandidate> proposals = propose(consultation);
    DiagnosisExplainer explainer =
        new DiagnosisExplainer(consultation, procedure.ensemble(), confidence);
    int most = procedure.limits().solutions();
    // A worse candidate must not become the answer merely because more subcases make it more
    // similar.
    return !proposals.isEmpty() && passes(proposals.get(0))
        ? explainer.solved(proposals.stream().filter(this::passes).limit(most).toList())
        : explainer.unsolved(proposals.stream().limit(most).toList());
  }

  public Prediction verdict(Description problem) {
    return propose(procedure.consult(new QueryEstimates(problem, -1))).stream()
        .findFirst()
        .map(
            best ->
                new Prediction(
                    procedure.knowledge().cases.names(best.candidate.diagnoses()),
                    best.similarity(),
                    passes(best)))
        .orElse(new Prediction(List.of(), -1, false));
  }

  /** The paper's process model: whole cases if any is similar enough, else candidate cases. */
  private List<ScoredCandidate> propose(Consultation consultation) {
    List<ScoredCandidate> reusable =
        settings.reuseThreshold() > 1
            ? List.of()
            : procedure.retrieve(consultation).stream()
                .filter(proposal -> proposal.similarity() >= settings.reuseThreshold())
                .toList();
    List<ScoredCandidate> proposals = reusable.isEmpty() ? procedure.build(consultation) : reusable;
    // A query with too few findings for any partition can still be compared with whole cases.
    return proposals.isEmpty() ? procedure.retrieve(consultation) : proposals;
  }

  private boolean passes(ScoredCandidate proposal) {
    return proposal.similarity() >= settings.threshold();
  }
}
