package org.casewright.runtime.embedded;

import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.casewright.runtime.Place;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.Case;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.demands.DemandReader;
import org.casewright.runtime.demands.StatedQuery;
import org.casewright.runtime.diagnosis.Question;
import org.casewright.runtime.diagnosis.prepared.PreparedKnowledge;
import org.casewright.runtime.diagnosis.reasoning.Diagnoser;
import org.casewright.runtime.diagnosis.revision.KnowledgeRevision;
import org.casewright.runtime.firing.RuleSet;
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
  private final Supplier<OfCases> current;

  private record OfCases(Diagnoser diagnoser, DemandReader demandReader) {}

  /**
   * Reads nothing before the first query.
   *
   * @param neighbour of the resources
   * @param cases gives the same list until a case changes
   */
  public EmbeddedDiagnoser(
      Class<?> neighbour, ExportedKnowledge knowledge, RuleSet rules, Supplier<List<Case>> cases) {
    ontology = knowledge.ontology();
    vocabulary = knowledge.vocabulary();
    Supplier<KnowledgeRevision> revision =
        new Derived<>(
            () -> NAME,
            name ->
                new KnowledgeRevision(
                    PreparedKnowledge.of(Tsv.bytes(neighbour, name)),
                    CaseResource.read(neighbour, CaseResource.NAME, vocabulary)));
    current =
        new Derived<>(
            cases,
            given -> {
              CaseBase packed = UnpackedCases.packed(given, vocabulary);
              return new OfCases(
                  revision.get().diagnoser(packed), knowledge.demandReader(packed, rules.rules()));
            });
  }

  public <S> Diagnosed<S> diagnose(
      Description findings, String[] demands, Function<Description, S> typed) {
    OfCases now = current.get();
    return new Diagnosed<>(
        now.diagnoser().answer(stated(findings, demands, now), ontology, Progress.NONE),
        now.diagnoser(),
        typed);
  }

  public List<Question> ask(Description findings, int most, String[] demands) {
    OfCases now = current.get();
    return now.diagnoser().ask(stated(findings, demands, now), most, ontology, Progress.NONE);
  }

  private StatedQuery stated(Description findings, String[] demands, OfCases now) {
    return new StatedQuery(
        findings.only(Side.PROBLEM, vocabulary),
        now.demandReader().read(List.of(demands), Place.NOWHERE));
  }
}
