package org.casewright.owl;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;
import org.casewright.core.axioms.ConceptEntry;
import org.casewright.core.axioms.ConceptNames;
import org.casewright.core.axioms.StructuralEntailment;
import org.casewright.owl.reason.EntailedFact;
import org.casewright.owl.reason.Prover;
import org.casewright.owl.terms.Concepts;
import org.casewright.owl.terms.ObjectRoles;
import org.casewright.owl.terms.Owl;
import org.casewright.runtime.Progress;
import org.casewright.runtime.inference.NamedParts;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Entailment;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Value;
import org.casewright.runtime.vocabulary.Vocabulary;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLProperty;

/** A theory's {@link Entailment} for one vocabulary. */
public final class CaseCompletion implements Entailment, ConceptNames {
  private static final int MOST_REMEMBERED = 100_000;

  final Naming naming;
  final ObjectRoles roles;
  final Questions questions;
  final Findings findings;

  /** By name, the cases of which their description says only a part, each with the whole. */
  final Map<String, OWLClassExpression> anchors;

  private final Theory theory;
  final NamedParts parts;
  private final StructuralEntailment structure;
  private final boolean structural;
  final Concepts concepts;
  private final Map<Description, Optional<Description>> completed = new ConcurrentHashMap<>();

  CaseCompletion(
      Naming naming,
      Vocabulary vocabulary,
      Collection<String> ignored,
      Map<String, OWLClassExpression> anchors,
      NamedParts parts) {
    this.naming = naming;
    this.theory = naming.theory;
    this.anchors = anchors;
    this.parts = parts;
    this.roles = theory.ontology.roles(vocabulary.attributes());
    this.questions = new Questions(naming, roles);
    this.findings = new Findings(naming, roles, ignored);
    this.concepts = new Concepts(roles, naming::expression);
    this.structure = new StructuralEntailment(vocabulary);
    this.structural =
        theory.atomic
            && anchors.isEmpty()
            && parts.isEmpty()
            && vocabulary.attributes(Side.PROBLEM).stream().noneMatch(this::mergesMembers);
  }

  @Override
  public boolean isStructural() {
    return structural;
  }

  @Override
  public Optional<Description> complete(Description problem, Progress progress) {
    if (structural) {
      return structure.complete(problem, progress);
    }
    if (completed.size() > MOST_REMEMBERED) {
      completed.clear();
    }
    // Not computeIfAbsent, which would hold a lock for as long as the reasoner runs.
    Optional<Optional<Description>> known = Optional.ofNullable(completed.get(problem));
    Optional<Description> result =
        known.orElseGet(
            () -> {
              Description described = parts.describe(problem);
              List<Prover.ClassQuestion> asked = questions.about(described);
              return conclude(described, asked, theory.prover().answer(asked, progress.silent()))
                  .map(whole -> withinVocabulary(whole, problem));
            });
    completed.put(problem, result);
    return result;
  }

  @Override
  public List<String> explain(
      Description problem, String attribute, Value entailed, Progress progress) {
    return structural
        ? structure.explain(problem, attribute, entailed, progress)
        : explain(concepts.of(parts.describe(problem)), attribute, entailed, progress);
  }

  /**
   * As {@link #explain}, for a stored case, of which its file may say more than its description.
   */
  public List<String> explainCase(
      String id, Description problem, String attribute, Value entailed, Progress progress) {
    return anchors.containsKey(id)
        ? explain(anchors.get(id), attribute, entailed, progress)
        : explain(problem, attribute, entailed, progress);
  }

  @Override
  public List<String> explainImpossible(Description problem, Progress progress) {
    return structural
        ? structure.explainImpossible(problem, progress)
        : whyEmpty(concepts.of(parts.describe(problem)), progress);
  }

  @Override
  public UnaryOperator<String> speller() {
    Set<String> known = naming.taxonomy().concepts();
    return text -> known.contains(text) ? text : naming.entity(text).map(naming::name).orElse(text);
  }

  @Override
  public Set<String> spellingKeys() {
    return theory.ontology.lexicon().conceptKeys();
  }

  @Override
  public ConceptEntry entry(String concept) {
    return naming.entity(concept).map(theory.ontology.lexicon()::entry).orElse(ConceptEntry.NONE);
  }

  /** Empty if any of the problem's questions is about an unsatisfiable concept. */
  Optional<Description> conclude(
      Description problem,
      List<Prover.ClassQuestion> asked,
      Map<Prover.ClassQuestion, Optional<Set<EntailedFact>>> answers) {
    return asked.stream().map(answers::get).anyMatch(Optional::isEmpty)
        ? Optional.empty()
        : Optional.of(
            findings.addTo(
                problem,
                asked.stream().flatMap(question -> answers.get(question).orElseThrow().stream())));
  }

  /** A stored case's problem as a class. */
  OWLClassExpression conceptOf(String id, Description problem) {
    return anchors.containsKey(id) ? anchors.get(id) : concepts.of(problem);
  }

  /** All that have the value. */
  OWLClassExpression having(Attribute attribute, Value value) {
    return concepts.of(attribute, value);
  }

  List<String> whyEmpty(OWLClassExpression concept, Progress progress) {
    List<String> axioms = theory.whyEmpty(concept, progress);
    boolean byItself =
        axioms.isEmpty()
            && theory
                .prover()
                .answer(List.of(questions.about(concept)), progress.silent())
                .containsValue(Optional.empty());
    return byItself ? List.of("nothing is " + theory.ontology.lexicon().show(concept)) : axioms;
  }

  private List<String> explain(
      OWLClassExpression concept, String attribute, Value entailed, Progress progress) {
    return theory.whyEmpty(
        Owl.and(
            List.of(
                concept,
                having(roles.vocabulary().attribute(attribute), entailed).getObjectComplementOf())),
        progress);
  }

  private Description withinVocabulary(Description whole, Description problem) {
    Map<String, Value> values = new LinkedHashMap<>(whole.values());
    values
        .keySet()
        .removeIf(name -> roles.vocabulary().indexOf(name) < 0 && problem.get(name).isEmpty());
    return new Description(values);
  }

  /** A set on a functional property has one member, which is all of its names at once. */
  private boolean mergesMembers(Attribute attribute) {
    List<OWLProperty> path = roles.pathOf(attribute);
    return attribute.kind() == Kind.SET
        && !path.isEmpty()
        && theory.roleUses.isFunctional(path.get(path.size() - 1));
  }
}
