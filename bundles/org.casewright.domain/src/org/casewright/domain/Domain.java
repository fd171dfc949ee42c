package org.casewright.domain;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.casewright.core.axioms.StructuralEntailment;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.InputException;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Entailment;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Vocabulary;
import org.casewright.tables.projects.MycbrProject;

/**
 * An opened case base with all that is known about it.
 *
 * @param origins the tables and ontologies that the cases were taken from, with their options;
 *     those of a table always say which its identifiers are
 * @param stated the cases as their files give them
 * @param cases the same rows, with problems completed by the entailment; operations use these
 * @param inputs every file that was read, the source's first
 * @param diagnostics the warnings and notes from opening it
 */
public record Domain(
    String name,
    CaseSource source,
    List<CaseSource> origins,
    CaseBase stated,
    CaseBase cases,
    Entailment entailment,
    Knowledge knowledge,
    List<Path> inputs,
    List<Diagnostic> diagnostics) {

  /** One that no file holds, of cases whose problems are complete already. */
  public static Domain of(CaseBase cases, Knowledge knowledge) {
    return new Domain(
        "",
        CaseSource.of(Path.of("")),
        List.of(),
        cases,
        cases,
        new StructuralEntailment(cases.vocabulary()),
        knowledge,
        List.of(),
        List.of());
  }

  /** The source as a file records it, so that no later row changes how its cases are named. */
  public CaseSource sourceToRecord() {
    return origins.stream()
        .filter(origin -> origin.file().equals(source.file()))
        .findFirst()
        .map(origin -> source.withIdentifiers(origin.identifiers()))
        .orElse(source);
  }

  public Vocabulary vocabulary() {
    return cases.vocabulary();
  }

  /**
   * The cases, for whatever answers queries from them.
   *
   * @throws InputException if their file has similarities that are only approximated here, and the
   *     user has not accepted that
   */
  public CaseBase casesToRank() {
    for (Diagnostic one : diagnostics) {
      if (one.code().equals(MycbrProject.OTHER_RANKING)) {
        throw new InputException(
            one.code(),
            one.place(),
            "The project's similarities cannot be kept, so no answer is given.",
            one.remedy());
      }
    }
    return cases;
  }

  /** Whether it has partitions, or else several solutions for a case and no rules. */
  public boolean isForDiagnosis() {
    List<Attribute> solution = vocabulary().attributes(Side.SOLUTION);
    boolean several =
        solution.size() == 1
            ? solution.get(0).kind() == Kind.SET
            : solution.stream().allMatch(attribute -> attribute.kind() == Kind.YES_NO);
    return !knowledge.partitions().isEmpty() || several && knowledge.rules().isEmpty();
  }

  /** The same under another file's name, by which reports call it. */
  public Domain from(CaseSource other) {
    return new Domain(
        name, other, origins, stated, cases, entailment, knowledge, inputs, diagnostics);
  }

  public Domain with(Knowledge other) {
    return new Domain(name, source, origins, stated, cases, entailment, other, inputs, diagnostics);
  }

  /** The same cases under other cuts, weights or similarities. */
  public Domain with(Vocabulary other) {
    return new Domain(
        name,
        source,
        origins,
        stated.withVocabulary(other),
        cases.withVocabulary(other),
        entailment,
        knowledge,
        inputs,
        diagnostics);
  }

  /** With these notes after its own. */
  public Domain noting(List<Diagnostic> notes) {
    List<Diagnostic> all = Stream.concat(diagnostics.stream(), notes.stream()).toList();
    return new Domain(name, source, origins, stated, cases, entailment, knowledge, inputs, all);
  }

  /** Other cases, as they are stated and as they are completed. */
  public Domain withCases(CaseBase otherStated, CaseBase completed) {
    return new Domain(
        name, source, origins, otherStated, completed, entailment, knowledge, inputs, diagnostics);
  }

  /** Only these cases. */
  public Domain select(int[] rows) {
    CaseBase selected = cases.select(rows);
    return new Domain(
        name,
        source,
        origins,
        stated == cases ? selected : stated.select(rows),
        selected,
        entailment,
        knowledge,
        inputs,
        diagnostics);
  }
}
