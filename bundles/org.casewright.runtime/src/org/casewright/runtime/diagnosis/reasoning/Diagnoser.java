package org.casewright.runtime.diagnosis.reasoning;

import java.util.Arrays;
import java.util.List;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.demands.StatedQuery;
import org.casewright.runtime.diagnosis.DiagnosisAnswer;
import org.casewright.runtime.diagnosis.Question;
import org.casewright.runtime.diagnosis.Settings;
import org.casewright.runtime.diagnosis.cases.DiagnosedCases;
import org.casewright.runtime.diagnosis.cases.Part;
import org.casewright.runtime.diagnosis.prepared.LearnedPart;
import org.casewright.runtime.diagnosis.prepared.PreparedKnowledge;
import org.casewright.runtime.diagnosis.prepared.TunedStrategy;
import org.casewright.runtime.diagnosis.questions.QuestionChooser;
import org.casewright.runtime.rules.RuleWords;
import org.casewright.runtime.similarity.Compared;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Entailment;
import org.casewright.runtime.vocabulary.Partition;

/** Diagnoses queries from prepared knowledge, and says what to ask next. Safe for any thread. */
public final class Diagnoser {
  private final Procedure procedure;
  private final TunedStrategy tuning;
  private final QuestionChooser chooser;

  /**
   * An answer without its explanation, whatever the threshold.
   *
   * @param similarity negative if there is no candidate at all
   */
  public record Prediction(List<String> diagnoses, double similarity, boolean solved) {}

  public Diagnoser(DiagnosticModel model, TunedStrategy tuning) {
    this.tuning = tuning;
    Settings settings = tuning.settings();
    Ensemble ensemble =
        new Ensemble(
            model, settings.strategy(), tuning.complete().weights(), partialFit().weights());
    procedure =
        new Procedure(model, settings.strategy(), settings.ranking(), ensemble, tuning.limits());
    chooser = new QuestionChooser(model.cases, model.learned.profiles());
  }

  /**
   * @param cases those that the knowledge was prepared from, in the same order
   */
  public static Diagnoser of(PreparedKnowledge prepared, CaseBase cases) {
    if (cases.size() != prepared.cases()) {
      throw new IllegalArgumentException("The knowledge was prepared from other cases");
    }
    return new Diagnoser(
        new DiagnosticModel(prepared.model(), cases.select(prepared.model().rows())),
        prepared.tuning());
  }

  public Settings settings() {
    return tuning.settings();
  }

  /** The partitions in use, declared or learned; none if the strategy needs none. */
  public List<Partition> partitions() {
    return settings().strategy().usesPartitions()
        ? procedure.model().learned.parts().stream().map(LearnedPart::partition).toList()
        : List.of();
  }

  /** The cases in use, with the weights, similarities and abnormalities that whole cases get. */
  public DiagnosedCases cases() {
    return procedure.model().cases;
  }

  public DiagnosisAnswer answer(Description problem) {
    return answer(problem, StatedQuery.of(problem));
  }

  /**
   * Diagnoses the problem with all that it entails. If the ontology rules it out, it is unsolved,
   * with the reason among its unexplained findings.
   */
  public DiagnosisAnswer answer(StatedQuery query, Entailment entailment, Progress progress) {
    Description problem = query.problem();
    return entailment
        .complete(problem, progress)
        .map(completed -> answer(completed, query))
        .orElseGet(
            () ->
                DiagnosisAnswer.impossible(
                    "The ontology rules these findings out: "
                        + String.join("; ", entailment.explainImpossible(problem, progress))));
  }

  /**
   * The unknown findings that are most worth asking for, the best first. There are none if asking
   * more is of no use, or if the ontology rules the problem out.
   */
  public List<Question> ask(StatedQuery query, int most, Entailment entailment, Progress progress) {
    Description problem = query.problem();
    return entailment
        .complete(problem, progress)
        .map(
            completed ->
                chooser.best(
                    OpenDiagnoses.of(
                        procedure.consult(
                            new QueryEstimates(completed, -1, mayBePartial(completed)),
                            demandsOf(query)),
                        procedure.ensemble()),
                    problem,
                    most))
        .orElse(List.of());
  }

  public Prediction verdict(Description problem) {
    Consultation consultation = consult(problem, DiagnosisDemands.NONE);
    return propose(consultation).stream()
        .findFirst()
        .map(
            best ->
                new Prediction(
                    cases().names(best.candidate.diagnoses()),
                    best.similarity(),
                    solves(best, consultation)))
        .orElse(new Prediction(List.of(), -1, false));
  }

  private DiagnosisAnswer answer(Description completed, StatedQuery query) {
    Consultation consultation = consult(completed, demandsOf(query));
    List<ScoredCandidate> proposals = propose(consultation);
    if (proposals.isEmpty() && !query.demands().isEmpty()) {
      List<String> texts = query.demands().stream().map(one -> '"' + one.text() + '"').toList();
      return DiagnosisAnswer.impossible(
          "No candidate meets " + RuleWords.series(texts, "and") + ".");
    }
    DiagnosisExplainer explainer =
        new DiagnosisExplainer(
            consultation,
            query.problem(),
            procedure.ensemble(),
            expected -> confidence(expected, consultation));
    int most = procedure.limits().solutions();
    // A worse candidate must not become the answer merely because more subcases make it more
    // similar.
    return !proposals.isEmpty() && solves(proposals.get(0), consultation)
        ? explainer.solved(proposals.stream().filter(this::isSimilar).limit(most).toList())
        : explainer.unsolved(proposals.stream().limit(most).toList());
  }

  /**
   * A query is not partial if a case with as few findings is like it, such as its own once
   * retained.
   */
  private Consultation consult(Description problem, DiagnosisDemands demands) {
    boolean mayBePartial = mayBePartial(problem);
    Part whole = procedure.model().whole;
    if (mayBePartial && settings().reuseThreshold() <= 1 && whole.lack(problem) > 0) {
      double[] similarities = whole.scan(Compared.KNOWN_TO_EITHER).similarities(problem);
      mayBePartial =
          Arrays.stream(similarities)
              .noneMatch(similarity -> similarity >= settings().reuseThreshold());
    }
    return procedure.consult(new QueryEstimates(problem, -1, mayBePartial), demands);
  }

  private DiagnosisDemands demandsOf(StatedQuery query) {
    return DiagnosisDemands.of(query.demands(), procedure.model());
  }

  private boolean mayBePartial(Description problem) {
    return tuning.partial().isPresent() && procedure.model().mayBePartial(problem);
  }

  /**
   * The paper's process model: whole cases if any is similar enough, else candidate cases. Too many
   * cases agree with a partial query for one of them to be reused.
   */
  private List<ScoredCandidate> propose(Consultation consultation) {
    List<ScoredCandidate> reusable =
        settings().reuseThreshold() > 1 || consultation.isPartial()
            ? List.of()
            : procedure.retrieve(consultation).stream()
                .filter(ScoredCandidate::isWholeCase)
                .filter(proposal -> proposal.similarity() >= settings().reuseThreshold())
                .toList();
    List<ScoredCandidate> proposals = reusable.isEmpty() ? procedure.build(consultation) : reusable;
    // A query with too few findings for any partition can still be compared with whole cases.
    return proposals.isEmpty() ? procedure.retrieve(consultation) : proposals;
  }

  private boolean solves(ScoredCandidate best, Consultation consultation) {
    boolean isReused =
        !consultation.isPartial()
            && best.isWholeCase()
            && best.similarity() >= settings().reuseThreshold();
    return isSimilar(best)
        && (isReused
            || confidence(best.expectedAccuracy(), consultation) >= settings().leastConfidence());
  }

  private boolean isSimilar(ScoredCandidate proposal) {
    return proposal.similarity() >= settings().threshold();
  }

  /** Where no partition was examined, there are no chances to be confident of. */
  private double confidence(double expectedAccuracy, Consultation consultation) {
    return consultation.stacks.isEmpty()
        ? 0
        : Ensemble.between(
            tuning.complete().confidenceOf(expectedAccuracy),
            partialFit().confidenceOf(expectedAccuracy),
            consultation.partiality);
  }

  private TunedStrategy.TrialFit partialFit() {
    return tuning.partial().orElse(tuning.complete());
  }
}
