package org.casewright.engine.diagnose;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.casewright.core.axioms.Partition;
import org.casewright.diagnosis.DiagnosisAnswer;
import org.casewright.diagnosis.DiagnosisOptions;
import org.casewright.diagnosis.Settings;
import org.casewright.diagnosis.cases.DiagnosedCases;
import org.casewright.diagnosis.estimators.FeatureVectors;
import org.casewright.diagnosis.knowledge.DiagnosticProfiles;
import org.casewright.diagnosis.knowledge.PartitionLearner;
import org.casewright.diagnosis.reasoning.Diagnoser;
import org.casewright.domain.Domain;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Progress;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Vocabulary;

/**
 * Diagnoses queries from one domain. Preparing it takes a while, answering does not. Safe for any
 * thread.
 */
public final class Consultant {
  private final Domain domain;
  private final Diagnoser diagnoser;
  private final List<Diagnostic> diagnostics;

  private Consultant(Domain domain, Diagnoser diagnoser, List<Diagnostic> diagnostics) {
    this.domain = domain;
    this.diagnoser = diagnoser;
    this.diagnostics = diagnostics;
  }

  /** Learns whatever the domain and the options leave open. */
  public static Consultant prepare(Domain domain, DiagnosisOptions options, Progress progress) {
    DiagnosedCases cases = Preconditions.cases(domain, 1);
    List<Partition> partitions = Preconditions.partitions(domain, cases, List.of(options));
    return new Consultant(
        domain,
        Diagnoser.learn(cases, partitions, options, progress),
        Preconditions.notes(domain, cases));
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
    return PartitionLearner.learn(
        new DiagnosticProfiles(
            Preconditions.cases(domain, 1).sample(FeatureVectors.MOST_CASES), progress),
        progress);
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

  /** The attributes with the weights, similarities and abnormalities in use for whole cases. */
  public Vocabulary vocabulary() {
    return diagnoser.vocabulary();
  }

  /** What the user should know about the preparation. */
  public List<Diagnostic> diagnostics() {
    return diagnostics;
  }

  /**
   * A query that the ontology rules out is unsolved, with the reason among its unexplained
   * findings.
   */
  public DiagnosisAnswer answer(Description problem, Progress progress) {
    return domain
        .entailment()
        .complete(problem, progress)
        .map(completed -> diagnoser.answer(completed).without(inferred(problem, completed)))
        .orElseGet(
            () -> {
              String reason =
                  "The ontology rules these findings out: "
                      + String.join("; ", domain.entailment().explainImpossible(problem, progress));
              return new DiagnosisAnswer(
                  DiagnosisAnswer.AnswerKind.UNSOLVED,
                  0,
                  0,
                  List.of(),
                  List.of(),
                  List.of(reason),
                  List.of(),
                  List.of());
            });
  }

  /** The answers in the queries' order, worked out on every core. */
  public List<DiagnosisAnswer> answerAll(List<Description> problems, Progress progress) {
    progress.begin("Diagnosing", problems.size());
    return problems.parallelStream()
        .map(
            problem -> {
              progress.checkCancelled();
              progress.advance(1);
              return answer(problem, progress.silent());
            })
        .toList();
  }

  /** What only follows from the query is no finding that would need explaining. */
  private Set<String> inferred(Description problem, Description completed) {
    Set<String> inferred = new HashSet<>();
    completed
        .values()
        .forEach(
            (name, value) -> {
              if (value instanceof Symbols symbols) {
                List<String> stated = problem.symbols(name).orElse(Symbols.NONE).names();
                symbols.names().stream()
                    .filter(concept -> !stated.contains(concept))
                    .forEach(
                        concept ->
                            inferred.add(
                                domain.vocabulary().attribute(name).describe(Symbols.of(concept))));
              }
            });
    return inferred;
  }
}
