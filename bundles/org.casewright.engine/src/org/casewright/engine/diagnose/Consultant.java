package org.casewright.engine.diagnose;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.casewright.checking.diagnose.DomainPreparation;
import org.casewright.checking.diagnose.Preconditions;
import org.casewright.diagnosis.DiagnosisOptions;
import org.casewright.diagnosis.knowledge.DiagnosticProfiles;
import org.casewright.diagnosis.knowledge.PartitionLearner;
import org.casewright.diagnosis.preparation.KnowledgeCache;
import org.casewright.domain.Domain;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.Progress;
import org.casewright.runtime.demands.StatedQuery;
import org.casewright.runtime.diagnosis.DiagnosisAnswer;
import org.casewright.runtime.diagnosis.DiagnosisText;
import org.casewright.runtime.diagnosis.Question;
import org.casewright.runtime.diagnosis.Settings;
import org.casewright.runtime.diagnosis.prepared.PreparedKnowledge;
import org.casewright.runtime.diagnosis.reasoning.Diagnoser;
import org.casewright.runtime.similarity.Retrieval;
import org.casewright.runtime.solve.Solver;
import org.casewright.runtime.vocabulary.Partition;

/**
 * Diagnoses queries from one domain. Preparing it takes a while, answering does not. Safe for any
 * thread.
 */
public final class Consultant {
  private final Domain domain;
  private final PreparedKnowledge knowledge;
  private final Diagnoser diagnoser;
  private final List<Diagnostic> diagnostics;
  private Optional<Solver> ranking = Optional.empty();

  private Consultant(Domain domain, PreparedKnowledge knowledge) {
    this.domain = domain;
    this.knowledge = knowledge;
    diagnoser = Diagnoser.of(knowledge, domain.cases());
    diagnostics = Preconditions.notes(domain, diagnoser.cases());
  }

  /** Learns whatever the domain and the options leave open, unless the user's cache has it. */
  public static Consultant prepare(Domain domain, DiagnosisOptions options, Progress progress) {
    return prepare(domain, options, KnowledgeCache.ofUser(), progress);
  }

  public static Consultant prepare(
      Domain domain, DiagnosisOptions options, KnowledgeCache cache, Progress progress) {
    return new Consultant(domain, DomainPreparation.of(domain, options, cache, progress));
  }

  /** Partitions learned from the cases alone, for a domain that declares none. */
  public static List<Partition> learnPartitions(Domain domain, Progress progress) {
    if (!domain.knowledge().partitions().isEmpty()) {
      throw new InputException(
          "partitions-declared",
          domain.knowledge().placeOf("partition", domain.knowledge().partitions().get(0).name()),
          "The domain already has partitions, and learned ones would double them.",
          "Remove them first, or learn from the table of cases.");
    }
    progress.begin("Learning partitions", 0);
    Comparator<Partition.FindingSelector> asDeclared =
        Comparator.comparingInt(finding -> domain.vocabulary().indexOf(finding.attribute()));
    return PartitionLearner.learn(
            new DiagnosticProfiles(Preconditions.cases(domain, 1), progress), progress)
        .stream()
        .map(
            one ->
                new Partition(
                    one.name(),
                    one.diagnoses().stream().sorted().toList(),
                    one.findings().stream().sorted(asDeclared).toList()))
        .sorted(Comparator.comparing(Partition::name))
        .toList();
  }

  /** With the domain's cases, all that {@link Diagnoser#of} needs to answer as this does. */
  public PreparedKnowledge knowledge() {
    return knowledge;
  }

  public Domain domain() {
    return domain;
  }

  public Settings settings() {
    return diagnoser.settings();
  }

  /** The partitions in use, declared or learned; none if the strategy needs none. */
  public List<Partition> partitions() {
    return diagnoser.partitions();
  }

  /** What was chosen, and on what grounds. */
  public String summary() {
    Settings settings = settings();
    String kind =
        domain.knowledge().partitions().isEmpty() ? "learned partition" : "declared partition";
    String over = partitions().isEmpty() ? "" : " over " + Numbers.count(partitions().size(), kind);
    String reuse =
        settings.reuseThreshold() > 1
            ? ""
            : ", whole cases reused from " + DiagnosisText.share(settings.reuseThreshold());
    String trials =
        settings.trials().entrySet().stream()
            .map(trial -> trial.getKey().word() + " " + DiagnosisText.share(trial.getValue()))
            .collect(Collectors.joining(", "));
    return "Strategy "
        + settings.strategy().word()
        + over
        + ", ranked by "
        + settings.ranking().word()
        + ", threshold "
        + DiagnosisText.share(settings.threshold())
        + reuse
        + ". F1 in trials on the cases: "
        + trials
        + ".";
  }

  /** What the user should know about the preparation. */
  public List<Diagnostic> diagnostics() {
    return diagnostics;
  }

  /**
   * A query that the ontology rules out is unsolved, with the reason among its unexplained
   * findings.
   */
  public DiagnosisAnswer answer(StatedQuery query, Progress progress) {
    return diagnoser.answer(query, domain.entailment(), progress);
  }

  /**
   * The unknown findings that are most worth asking for, the best first; none if none is of use.
   */
  public List<Question> ask(StatedQuery query, int most, Progress progress) {
    return diagnoser.ask(query, most, domain.entailment(), progress);
  }

  /**
   * @param asked how many questions to name; 0 for none
   * @param listed how many of the nearest whole cases to list
   */
  public DiagnosisResult result(StatedQuery query, int asked, int listed, Progress progress) {
    return new DiagnosisResult(
        answer(query, progress),
        asked == 0 ? Optional.empty() : Optional.of(ask(query, asked, progress)),
        listed == 0
            ? List.of()
            : domain
                .entailment()
                .complete(query.problem(), progress)
                .map(completed -> ranking().ranked(completed, query.demands(), listed))
                .orElse(List.of()));
  }

  /** The results in the queries' order, worked out on every core. */
  public List<DiagnosisResult> results(
      List<StatedQuery> queries, int asked, int listed, Progress progress) {
    progress.begin("Diagnosing", queries.size());
    return queries.parallelStream()
        .map(
            query -> {
              progress.checkCancelled();
              progress.advance(1);
              return result(query, asked, listed, progress.silent());
            })
        .toList();
  }

  /** Few calls list cases, so its index is made on demand. */
  private synchronized Solver ranking() {
    if (ranking.isEmpty()) {
      // Back in the order of the file, by which cases that tie are listed.
      int[] stored = knowledge.model().rows();
      int[] rows =
          IntStream.range(0, stored.length)
              .boxed()
              .sorted(Comparator.comparingInt(row -> stored[row]))
              .mapToInt(row -> row)
              .toArray();
      ranking =
          Optional.of(
              new Solver(diagnoser.cases().cases().select(rows), List.of(), Retrieval.NEAREST));
    }
    return ranking.get();
  }
}
