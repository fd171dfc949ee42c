package org.casewright.owl;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.casewright.owl.terms.ObjectRoles;
import org.casewright.owl.terms.Owl;
import org.casewright.owl.terms.RoleUses;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Progress;
import org.casewright.runtime.Spelling;
import org.casewright.runtime.cases.Case;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.inference.NamedParts;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.runtime.vocabulary.Vocabulary;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLClassAssertionAxiom;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLIndividual;
import org.semanticweb.owlapi.model.OWLNamedIndividual;
import org.semanticweb.owlapi.model.OWLObject;
import org.semanticweb.owlapi.model.OWLObjectPropertyAssertionAxiom;
import org.semanticweb.owlapi.model.OWLObjectPropertyExpression;
import org.semanticweb.owlapi.model.OWLObjectPropertyRangeAxiom;

/**
 * The cases that live in an ontology, and the ontology without them. A case is then reasoned about
 * alone and without its solution, like a row of a table.
 */
public final class OntologyCases {
  private static final Comparator<String> NATURAL =
      Comparator.comparing((String id) -> id.replaceFirst("\\d+$", ""))
          .thenComparing(String::length)
          .thenComparing(Comparator.naturalOrder());

  /** By row, the whole problem of each case of which its description says only a part. */
  final Map<Integer, OWLClassExpression> anchors = new HashMap<>();

  /** The properties along which nothing is to be inferred. */
  final List<String> setAside = new ArrayList<>();

  final NamedParts parts = new NamedParts();

  private final Ontology ontology;
  private final CaseSides sides;
  private final Set<OWLAxiom> remaining;
  private final Set<OWLEntity> hidden;
  private final List<Diagnostic> diagnostics = new ArrayList<>();
  private final CaseBase cases;
  private final Ontology rest;

  /**
   * @param solution the properties that hold it; none leaves that to the declared attributes
   */
  public OntologyCases(
      Ontology ontology,
      List<String> solution,
      List<String> ignore,
      List<String> info,
      List<Attribute> declared,
      Progress progress) {
    ExportMarks marks = new ExportMarks(ontology);
    ObjectRoles roles = ontology.roles(marks.attributesAfter(declared));
    NumberedIndividuals numbered = new NumberedIndividuals(ontology);
    this.ontology = ontology;
    this.sides = new CaseSides(ontology, roles, solution, ignore, info);
    List<OWLAxiom> axioms =
        marks.hasCases() ? numbered.axioms : SolutionLinks.restate(numbered.axioms, sides);
    this.remaining = new LinkedHashSet<>(axioms);
    this.hidden = new HashSet<>(ontology.hidden);
    setAside.addAll(sides.setAside());
    setAside.addAll(numbered.properties);
    note(
        "numbered-individuals",
        "The individuals are read as the numbers that name them, for",
        numbered.properties);
    List<CaseEntity> found = find(axioms, marks, progress);
    found.forEach(one -> hidden.add(one.entity()));
    RoleUses uses = new RoleUses(axioms);
    List<StatedValues> stated = new ArrayList<>();
    for (CaseEntity one : found) {
      progress.checkCancelled();
      stated.add(read(one, uses, roles));
    }
    CaseColumns columns = new CaseColumns(stated, roles, sides::sideOf);
    MixedValues.refuse(ontology, found, stated, columns);
    List<Case> rows = new ArrayList<>();
    for (CaseEntity one : found) {
      StatedValues values = stated.get(rows.size());
      Description description = columns.describe(values).with(marks.infoOf(one.entity()));
      noteParts(one, columns, uses, roles);
      takeOut(one, values.exact, rows.size());
      rows.add(
          new Case(
              marks.idOf(one.entity()).orElse(ontology.lexicon().name(one.entity())),
              one.entity().isOWLClass() && !marks.isConcrete(one.entity()),
              description));
    }
    note(
        "identifier-column",
        "These differ in every case, so they are shown but not compared",
        columns.identifiers);
    note(
        "values-of-another-kind",
        "This extra information is not shown for the cases that give it values of another kind",
        columns.unreadable);
    this.cases = CaseBase.of(new Vocabulary(columns.attributes(), Taxonomy.EMPTY), rows);
    addRangesOfLostLinks(axioms);
    this.rest = new Ontology(List.copyOf(remaining), hidden, ontology.source);
  }

  public CaseBase cases() {
    return cases;
  }

  public Ontology rest() {
    return rest;
  }

  public List<Diagnostic> diagnostics() {
    return diagnostics;
  }

  private List<CaseEntity> find(List<OWLAxiom> axioms, ExportMarks marks, Progress progress) {
    InheritedSolutions inherited =
        new InheritedSolutions(axioms, sides::statesSolution, ontology.place(), progress);
    List<CaseEntity> found =
        marks.hasCases() ? List.of() : individualCases(inherited.ofIndividuals());
    if (found.isEmpty()) {
      List<CaseEntity> classes =
          new ClassCases(marks.hasCases() ? axioms : inherited.ofClasses())
              .find(
                  entity -> marks.idOf(entity).isPresent(),
                  conjunct -> !marks.hasCases() && sides.statesSolution(conjunct),
                  sides::isAside);
      Set<OWLObject> above =
          classes.stream()
              .flatMap(CaseEntity::conjuncts)
              .filter(OWLClassExpression::isOWLClass)
              .collect(Collectors.toSet());
      found = classes.stream().filter(one -> !above.contains(one.entity())).toList();
      if (found.size() == 1 && !marks.hasCases()) {
        refuseIfItHasMembers(found.get(0).entity(), axioms);
      }
      note(
          "class-above-cases",
          "These have a solution, but are taken for concepts since other cases lie below them",
          classes.stream()
              .map(CaseEntity::entity)
              .filter(above::contains)
              .map(ontology.lexicon()::name)
              .toList());
    }
    if (found.isEmpty() && !marks.isExport()) {
      throw new InputException(
          "no-cases",
          ontology.place(),
          "No individual and no class has a value for "
              + String.join(" or ", sides.solution())
              + ".",
          "Name another property as the solution.");
    }
    return found.stream()
        .sorted(Comparator.comparing(one -> ontology.lexicon().name(one.entity()), NATURAL))
        .toList();
  }

  /** The only solution of a file, on a class with members, is as likely a line of the schema. */
  private void refuseIfItHasMembers(OWLEntity onlyCase, List<OWLAxiom> axioms) {
    if (axioms.stream()
        .anyMatch(
            axiom ->
                axiom instanceof OWLClassAssertionAxiom member
                    && member.getClassExpression().equals(onlyCase.asOWLClass()))) {
      throw new InputException(
          "no-cases",
          ontology.place(),
          "Only the class "
              + ontology.lexicon().name(onlyCase)
              + " has a value for "
              + String.join(" or ", sides.solution())
              + ", so it is not clear whether it or its individuals are the cases.",
          "Give the individuals their solutions, or name another property as the solution.");
    }
  }

  private List<CaseEntity> individualCases(List<OWLAxiom> axioms) {
    IndividualCases individuals = new IndividualCases(axioms, sides::statesSolution);
    individuals
        .ofUnnamedCase()
        .ifPresent(
            axiom -> {
              throw new InputException(
                  "unnamed-case",
                  ontology.place(),
                  "A case is a blank node, and so has no name. It has: "
                      + ontology.lexicon().show(axiom)
                      + ".",
                  "Give each case an IRI; in JSON-LD, an \"@id\".");
            });
    return individuals.cases();
  }

  private StatedValues read(CaseEntity one, RoleUses uses, ObjectRoles roles) {
    StatedValues values =
        new StatedValues(ontology, uses, roles, entity -> !hidden.contains(entity));
    values.read(
        one.conjuncts().filter(conjunct -> !sides.isAside(conjunct)).distinct().toList(),
        List.of());
    // A solution may be another case, and nothing is inferred from it, so its reading loses
    // nothing.
    StatedValues aside = new StatedValues(ontology, uses, roles, entity -> true);
    aside.read(one.conjuncts().filter(sides::isAside).distinct().toList(), List.of());
    values.values.putAll(aside.values);
    values.literalKinds.putAll(aside.literalKinds);
    values.several.addAll(aside.several);
    return values;
  }

  private void noteParts(CaseEntity one, CaseColumns columns, RoleUses uses, ObjectRoles roles) {
    one.inner()
        .forEach(
            (individual, inner) -> {
              if (individual.isNamed()
                  && sides.sideOf(inner.path()).equals(Optional.of(Side.PROBLEM))) {
                StatedValues values =
                    new StatedValues(ontology, uses, roles, entity -> !hidden.contains(entity));
                values.read(new TreeSet<>(inner.described().asConjunctSet()), inner.path());
                parts.add(
                    roles.nameOf(inner.path()),
                    ontology.lexicon().name(individual.asOWLNamedIndividual()),
                    columns.describe(values));
              }
            });
  }

  private void takeOut(CaseEntity one, boolean isExact, int row) {
    one.inner().keySet().stream()
        .filter(OWLIndividual::isNamed)
        .forEach(inner -> hidden.add(inner.asOWLNamedIndividual()));
    if (!one.isSelfContained()) {
      anchors.put(row, Owl.asClass(one.entity()));
      one.statements()
          .forEach(
              (axiom, conjuncts) -> {
                if (conjuncts.stream().anyMatch(sides::isAside)) {
                  remaining.remove(axiom);
                  state(one.entity(), conjuncts.stream());
                }
              });
      return;
    }
    one.statements().keySet().forEach(remaining::remove);
    one.inner().values().stream()
        .flatMap(inner -> inner.axioms().stream())
        .forEach(remaining::remove);
    if (!isExact) {
      OWLClass anchor =
          Owl.internal("case", Owl.own("case", one.entity().getIRI().toString()).getShortForm());
      anchors.put(row, anchor);
      state(anchor, one.conjuncts());
    }
  }

  private void state(OWLEntity entity, Stream<OWLClassExpression> conjuncts) {
    OWLClassExpression problem =
        Owl.and(conjuncts.filter(conjunct -> !sides.isAside(conjunct)).toList());
    remaining.add(
        entity.isOWLClass()
            ? Owl.DATA.getOWLSubClassOfAxiom(entity.asOWLClass(), problem)
            : Owl.DATA.getOWLClassAssertionAxiom(problem, entity.asOWLNamedIndividual()));
  }

  /** An individual may owe its class to being some case's value. */
  private void addRangesOfLostLinks(List<OWLAxiom> axioms) {
    Map<OWLObjectPropertyExpression, List<OWLObjectPropertyRangeAxiom>> ranges =
        axioms.stream()
            .filter(OWLObjectPropertyRangeAxiom.class::isInstance)
            .map(OWLObjectPropertyRangeAxiom.class::cast)
            .collect(Collectors.groupingBy(OWLObjectPropertyRangeAxiom::getProperty));
    for (OWLAxiom axiom : axioms) {
      if (axiom instanceof OWLObjectPropertyAssertionAxiom link
          && !remaining.contains(link)
          && link.getObject() instanceof OWLNamedIndividual value
          && !hidden.contains(value)) {
        ranges
            .getOrDefault(link.getProperty(), List.of())
            .forEach(
                range ->
                    remaining.add(Owl.DATA.getOWLClassAssertionAxiom(range.getRange(), value)));
      }
    }
  }

  private void note(String code, String message, Collection<String> names) {
    if (!names.isEmpty()) {
      diagnostics.add(
          Diagnostic.note(code, ontology.place(), message + ": " + Spelling.list(names) + "."));
    }
  }
}
