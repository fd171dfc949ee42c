package org.casewright.runtime.embedded;

import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.Case;
import org.casewright.runtime.demands.StatedQuery;
import org.casewright.runtime.diagnosis.Question;
import org.casewright.runtime.diagnosis.prepared.PreparedKnowledge;
import org.casewright.runtime.diagnosis.reasoning.Diagnoser;
import org.casewright.runtime.diagnosis.revision.KnowledgeRevision;
import org.casewright.runtime.inference.CompiledEntailment;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Vocabulary;

/** Diagnoses and asks from an export's knowledge and its cases as they are. Safe for any thread. */
public final class EmbeddedDiagnoser {
  /** The resource that holds the prepared knowledge. */
  public static final String NAME = "diagnosis.bin";

  private final Vocabulary vocabulary;
  private final CompiledEntailment ontology;
  private final Supplier<Diagnoser> diagnoser;

  /**
   * Reads nothing before the first query.
   *
   * @param neighbour of the resources
   * @param cases gives the same list until a case changes
   */
  public EmbeddedDiagnoser(
      Class<?> neighbour, ExportedKnowledge knowledge, Supplier<List<Case>> cases) {
    ontology = knowledge.ontology();
    vocabulary = knowledge.vocabulary();
    Supplier<KnowledgeRevision> revision =
        new Derived<>(
            () -> NAME,
            name ->
                new KnowledgeRevision(
                    PreparedKnowledge.of(Tsv.bytes(neighbour, name)),
                    CaseResource.read(neighbour, CaseResource.NAME, vocabulary)));
    diagnoser =
        new Derived<>(
            cases, current -> revision.get().diagnoser(UnpackedCases.packed(current, vocabulary)));
  }

  public <S> Diagnosed<S> diagnose(Description findings, Function<Description, S> typed) {
    Diagnoser current = diagnoser.get();
    return new Diagnosed<>(
        current.answer(
            StatedQuery.of(findings.only(Side.PROBLEM, vocabulary)), ontology, Progress.NONE),
        current,
        typed);
  }

  public List<Question> ask(Description findings, int most) {
    return diagnoser.get().ask(StatedQuery.of(findings), most, ontology, Progress.NONE);
  }
}
