package org.casewright.owl.reason;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.casewright.owl.terms.DataUses;
import org.casewright.owl.terms.Owl;
import org.casewright.owl.terms.RoleUses;
import org.casewright.runtime.Progress;
import org.casewright.runtime.vocabulary.Kind;
import org.semanticweb.HermiT.Reasoner;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLNamedIndividual;
import org.semanticweb.owlapi.model.OWLProperty;
import org.semanticweb.owlapi.vocab.OWL2Datatype;

/** Finds all that a concept entails, for any OWL 2 DL ontology. Safe for any thread. */
public final class Prover {
  private static final int MOST_REMEMBERED = 200_000;

  /**
   * @param paths to follow besides those of the axioms; holds each one's beginnings too
   */
  public record ClassQuestion(OWLClassExpression concept, Set<List<OWLProperty>> paths) {}

  private final ReasonerSession session;
  private final CandidateEntailments.Terms terms;
  private final Map<OWLEntity, OWLClass> markers = new HashMap<>();
  private final Map<ClassQuestion, Optional<Set<EntailedFact>>> answers = new HashMap<>();
  private final Map<List<Object>, Collection<OWLProperty>> onward = new HashMap<>();

  /**
   * @param visible the classes and individuals that count as properties
   */
  public Prover(
      List<OWLAxiom> axioms, Collection<OWLEntity> visible, RoleUses roles, DataUses data) {
    List<OWLAxiom> all = new ArrayList<>(axioms);
    Map<String, OWLEntity> entities = new HashMap<>();
    for (OWLEntity entity : visible) {
      // A class that has only this member in some model lets an individual be found as a label.
      if (entity instanceof OWLNamedIndividual individual) {
        markers.put(individual, Owl.internal("marker", markers.size()));
        all.add(Owl.DATA.getOWLClassAssertionAxiom(classOf(individual), individual));
      }
      entities.put(classOf(entity).getIRI().toString(), entity);
    }
    // Every time has a zone here. One without would lie on neither side of a bound for 28 hours.
    axioms.stream()
        .flatMap(OWLAxiom::dataPropertiesInSignature)
        .distinct()
        .filter(role -> data.of(role).kind().equals(Optional.of(Kind.DATE)))
        .forEach(
            role ->
                all.add(
                    Owl.DATA.getOWLDataPropertyRangeAxiom(
                        role, OWL2Datatype.XSD_DATE_TIME_STAMP.getDatatype(Owl.DATA))));
    this.session = new ReasonerSession(all);
    this.terms = new CandidateEntailments.Terms(entities, roles, data, new HashMap<>());
  }

  /** Lends out HermiT's ordinary interface. */
  public synchronized <T> T withReasoner(Function<Reasoner, T> work, Progress progress) {
    session.reportTo(progress);
    return work.apply(session.reasoner());
  }

  /** For each question its findings, or nothing if its concept is unsatisfiable. */
  public synchronized Map<ClassQuestion, Optional<Set<EntailedFact>>> answer(
      Collection<ClassQuestion> questions, Progress progress) {
    session.reportTo(progress);
    if (answers.size() > MOST_REMEMBERED) {
      answers.clear();
    }
    Map<ClassQuestion, Inquiry> open = new LinkedHashMap<>();
    questions.stream()
        .filter(question -> !answers.containsKey(question))
        .forEach(
            question ->
                open.put(
                    question,
                    new Inquiry(
                        session.factsOf(question.concept()), path -> onward(question, path))));
    if (!open.isEmpty()) {
      progress.begin("Reasoning about the cases", 2L * open.size());
      settle(open.values(), progress);
      open.forEach(
          (question, inquiry) ->
              answers.put(
                  question,
                  inquiry.isSatisfiable ? Optional.of(inquiry.certain) : Optional.empty()));
    }
    return questions.stream()
        .distinct()
        .collect(Collectors.toMap(question -> question, answers::get));
  }

  /** The classes of each individual, and the individuals that it is, all from one model. */
  public Map<OWLEntity, Set<OWLEntity>> types(Progress progress) {
    return types(markers.keySet(), progress);
  }

  /** The same of these individuals, and for classes those above them. */
  public synchronized Map<OWLEntity, Set<OWLEntity>> types(
      Collection<OWLEntity> entities, Progress progress) {
    session.reportTo(progress);
    Map<OWLEntity, Inquiry> open = new TreeMap<>();
    entities.forEach(
        one -> open.put(one, new Inquiry(session.factsOf(Owl.asClass(one)), path -> List.of())));
    settle(open.values(), progress.silent());
    Map<OWLEntity, Set<OWLEntity>> types = new HashMap<>();
    open.forEach(
        (entity, inquiry) -> {
          Set<OWLEntity> found =
              inquiry.certain.stream().map(Prover::entityOf).collect(Collectors.toSet());
          types.put(entity, found);
          if (entity.isOWLNamedIndividual()) {
            session.noteTypes(inquiry.facts.root, found.stream().map(this::classOf).toList());
          }
        });
    return types;
  }

  private void settle(Collection<Inquiry> inquiries, Progress progress) {
    new Inquiries(session, terms, this::classOf, progress).settle(List.copyOf(inquiries));
  }

  private Collection<OWLProperty> onward(ClassQuestion question, List<OWLProperty> path) {
    return onward.computeIfAbsent(
        List.of(question.paths(), path),
        key -> {
          Set<OWLProperty> next = new TreeSet<>(terms.roles().after(path));
          question.paths().stream()
              .filter(
                  longer ->
                      longer.size() == path.size() + 1
                          && longer.subList(0, path.size()).equals(path))
              .forEach(longer -> next.add(longer.get(path.size())));
          return next;
        });
  }

  private OWLClass classOf(OWLEntity entity) {
    return entity.isOWLClass() ? entity.asOWLClass() : markers.get(entity);
  }

  private static OWLEntity entityOf(EntailedFact finding) {
    return ((EntailedFact.Member) finding).entity();
  }
}
