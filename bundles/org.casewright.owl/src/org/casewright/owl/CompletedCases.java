package org.casewright.owl;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.casewright.owl.reason.EntailedFact;
import org.casewright.owl.reason.Prover;
import org.casewright.owl.terms.Owl;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.Column;
import org.casewright.runtime.inference.NamedParts;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Vocabulary;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLEntity;

/** A case base with each problem completed by all that it entails. */
public final class CompletedCases {
  private final Naming naming;
  private final CaseBase stated;
  private final CaseCompletion first;
  private final BitSet impossible = new BitSet();
  private final CaseBase cases;
  private final CaseCompletion entailment;

  /**
   * @param stated under the naming's taxonomy
   * @param ignored the names of properties that are no part of a problem
   * @param fromOntologies by their first row, the cases that were read from the theory's ontology
   */
  public CompletedCases(
      Naming naming,
      CaseBase stated,
      Collection<String> ignored,
      Map<Integer, OntologyCases> fromOntologies,
      Progress progress) {
    Map<String, OWLClassExpression> anchors = new HashMap<>();
    List<String> aside = new ArrayList<>(ignored);
    NamedParts parts = new NamedParts();
    fromOntologies.forEach(
        (start, read) -> {
          read.anchors.forEach((row, anchor) -> anchors.put(stated.id(start + row), anchor));
          aside.addAll(read.setAside);
          parts.addAll(read.parts);
        });
    this.naming = naming;
    this.stated = stated;
    this.first = new CaseCompletion(naming, stated.vocabulary(), aside, anchors, parts);
    this.cases = first.isStructural() ? stated : complete(progress);
    this.entailment =
        first.findings.wanted.isEmpty()
            ? first
            : new CaseCompletion(naming, cases.vocabulary(), aside, anchors, parts);
  }

  /** Its vocabulary has an attribute for each further path along which something is entailed. */
  public CaseBase cases() {
    return cases;
  }

  public CaseCompletion entailment() {
    return entailment;
  }

  /** The rows that the reasoner rules out. */
  public BitSet impossible() {
    return impossible;
  }

  /** The axioms, as people read them, that rule out the row. */
  public List<String> whyImpossible(int row, Progress progress) {
    return first.whyEmpty(
        emptyDecision(row)
            .map(Owl::asClass)
            .orElseGet(() -> first.conceptOf(stated.id(row), stated.problem(row))),
        progress);
  }

  public List<Diagnostic> diagnostics() {
    return first.findings.unplaced.isEmpty()
        ? List.of()
        : List.of(
            Diagnostic.note(
                "inference-without-attribute",
                naming.theory.place(),
                "These columns are of another kind than the ontology's properties of their names, so they are not linked: "
                    + String.join(", ", new TreeSet<>(first.findings.unplaced))
                    + "."));
  }

  private CaseBase complete(Progress progress) {
    Map<List<Object>, Integer> indexOf = new HashMap<>();
    List<Description> distinct = new ArrayList<>();
    List<List<Prover.ClassQuestion>> asked = new ArrayList<>();
    int[] indexOfRow = new int[stated.size()];
    for (int row = 0; row < indexOfRow.length; row++) {
      progress.checkCancelled();
      Description problem = stated.problem(row);
      Optional<OWLClassExpression> anchor = Optional.ofNullable(first.anchors.get(stated.id(row)));
      indexOfRow[row] =
          indexOf.computeIfAbsent(
              List.of(problem, anchor),
              key -> {
                distinct.add(problem);
                asked.add(
                    anchor
                        .map(whole -> List.of(first.questions.about(whole)))
                        .orElseGet(() -> first.questions.about(problem)));
                return distinct.size() - 1;
              });
    }
    Map<Prover.ClassQuestion, Optional<Set<EntailedFact>>> answers =
        naming
            .theory
            .prover()
            .answer(asked.stream().flatMap(List::stream).distinct().toList(), progress);
    List<Optional<Description>> completed = new ArrayList<>();
    int manyValued;
    // Once more if a path turns out to need a set.
    do {
      manyValued = first.findings.manyValued.size();
      first.findings.wanted.clear();
      completed.clear();
      for (int index = 0; index < distinct.size(); index++) {
        progress.checkCancelled();
        completed.add(first.conclude(distinct.get(index), asked.get(index), answers));
      }
    } while (first.findings.manyValued.size() > manyValued);
    for (int row = 0; row < indexOfRow.length; row++) {
      impossible.set(
          row, completed.get(indexOfRow[row]).isEmpty() || emptyDecision(row).isPresent());
    }
    return pack(
        Arrays.stream(indexOfRow)
            .mapToObj(index -> completed.get(index).orElse(distinct.get(index)))
            .toList());
  }

  private CaseBase pack(List<Description> problems) {
    List<Attribute> attributes = new ArrayList<>(stated.vocabulary().attributes());
    attributes.addAll(first.findings.wanted.values());
    List<Column> columns =
        attributes.stream()
            .map(
                attribute ->
                    attribute.side() == Side.PROBLEM
                        ? Column.of(
                            attribute.kind(),
                            problems.stream()
                                .map(problem -> problem.get(attribute.name()))
                                .toList())
                        : stated.column(attribute.name()))
            .toList();
    BitSet general = new BitSet();
    IntStream.range(0, stated.size()).filter(stated::isGeneral).forEach(general::set);
    return new CaseBase(
        new Vocabulary(attributes, naming.taxonomy()), stated.ids(), columns, general);
  }

  private Optional<OWLEntity> emptyDecision(int row) {
    Set<OWLEntity> empty = naming.theory.hierarchy.unsatisfiable();
    return empty.isEmpty()
        ? Optional.empty()
        : stated.solution(row).values().values().stream()
            .flatMap(
                value ->
                    value instanceof Symbols symbols
                        ? symbols.names().stream()
                        : Stream.<String>empty())
            .flatMap(name -> naming.entity(name).stream())
            .filter(empty::contains)
            .findFirst();
  }
}
