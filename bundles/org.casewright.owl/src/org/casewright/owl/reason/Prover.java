package org.casewright.owl.reason;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.casewright.owl.terms.DataUses;
import org.casewright.owl.terms.Owl;
import org.casewright.owl.terms.RoleUses;
import org.casewright.runtime.Progress;
import org.casewright.runtime.vocabulary.Range;
import org.semanticweb.HermiT.Reasoner;
import org.semanticweb.HermiT.model.Atom;
import org.semanticweb.HermiT.model.Individual;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLNamedIndividual;
import org.semanticweb.owlapi.model.OWLProperty;

/**
 * Finds all that a concept entails, for any OWL 2 DL ontology. It builds one model of the concept:
 * what was derived there without a choice is entailed, what is absent is not, and only the rest is
 * put to the test. Safe for any thread.
 */
public final class Prover {
  private static final int MOST_REMEMBERED = 200_000;

  /**
   * @param paths to follow besides those of the axioms; holds each one's beginnings too
   */
  public record Question(OWLClassExpression concept, Set<List<OWLProperty>> paths) {}

  private record Doubt(Individual subject, EntailedFact finding) {}

  private final ReasonerSession session;
  private final CandidateEntailments.Terms terms;
  private final Map<OWLEntity, OWLClass> markers = new HashMap<>();
  private final Map<Question, Optional<Set<EntailedFact>>> answers = new HashMap<>();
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
    this.session = new ReasonerSession(all);
    this.terms = new CandidateEntailments.Terms(entities, roles, data, new HashMap<>());
  }

  /** Lends out HermiT's ordinary interface. */
  public synchronized <T> T withReasoner(Function<Reasoner, T> work, Progress progress) {
    session.reportTo(progress);
    return work.apply(session.reasoner());
  }

  /** For each question its findings, or nothing if its concept is unsatisfiable. */
  public synchronized Map<Question, Optional<Set<EntailedFact>>> answer(
      Collection<Question> questions, Progress progress) {
    session.reportTo(progress);
    if (answers.size() > MOST_REMEMBERED) {
      answers.clear();
    }
    Map<Question, Facts> open = new LinkedHashMap<>();
    questions.stream()
        .filter(question -> !answers.containsKey(question))
        .forEach(question -> open.put(question, new Facts(question.concept(), session::helperFor)));
    if (!open.isEmpty()) {
      progress.begin("Reasoning about the cases", 2L * open.size());
      settle(open, progress);
    }
    return questions.stream()
        .distinct()
        .collect(Collectors.toMap(question -> question, answers::get));
  }

  /** The classes of each individual, and the individuals that it is, all from one model. */
  public synchronized Map<OWLEntity, Set<OWLEntity>> types(Progress progress) {
    session.reportTo(progress);
    Map<Individual, Set<OWLEntity>> bySubject = new HashMap<>();
    Map<OWLEntity, Set<OWLEntity>> types = new HashMap<>();
    Facts none = new Facts(Owl.THING, session::helperFor);
    if (markers.isEmpty() || !session.isSatisfiable(none, true, List.of(), Set.of())) {
      return types;
    }
    TableauModel model = session.model();
    List<Doubt> doubts = new ArrayList<>();
    for (OWLEntity entity : markers.keySet()) {
      Individual subject = Facts.individual(entity.asOWLNamedIndividual());
      CandidateEntailments candidates =
          new CandidateEntailments(model, session.nodeOf(subject), terms, path -> List.of());
      types.put(
          entity,
          candidates.certain.stream()
              .map(Prover::entityOf)
              .collect(Collectors.toCollection(HashSet::new)));
      bySubject.put(subject, types.get(entity));
      candidates.doubtful.forEach(finding -> doubts.add(new Doubt(subject, finding)));
    }
    confirm(
        none, true, doubts, doubt -> bySubject.get(doubt.subject()).add(entityOf(doubt.finding())));
    return types;
  }

  /** All models are built before any doubt is tested, so that one compilation serves all tests. */
  private void settle(Map<Question, Facts> open, Progress progress) {
    Map<Question, CandidateEntailments> satisfiable = new LinkedHashMap<>();
    open.forEach(
        (question, facts) -> {
          if (session.isSatisfiable(facts, false, List.of(), Set.of())) {
            satisfiable.put(
                question,
                new CandidateEntailments(
                    session.model(),
                    session.nodeOf(facts.root),
                    terms,
                    path -> onward(question, path)));
          } else {
            answers.put(question, Optional.empty());
          }
          progress.advance(1);
        });
    satisfiable.values().stream()
        .flatMap(candidates -> candidates.doubtful.stream())
        .distinct()
        .filter(finding -> !finding.path().isEmpty())
        .forEach(finding -> session.helperFor(denial(finding)));
    satisfiable.forEach(
        (question, candidates) -> {
          Facts facts = open.get(question);
          // A number cannot fail its lower and its upper bounds at once.
          candidates.doubtful.stream()
              .map(finding -> new Doubt(facts.root, finding))
              .collect(Collectors.partitioningBy(Prover::isUpperBound))
              .values()
              .forEach(
                  doubts ->
                      confirm(
                          facts, false, doubts, doubt -> candidates.certain.add(doubt.finding())));
          answers.put(question, Optional.of(candidates.certain));
          progress.advance(1);
        });
  }

  /** One model without any of the findings refutes them all; failing that, each half is tried. */
  private void confirm(
      Facts facts, boolean withIndividuals, List<Doubt> doubts, Consumer<Doubt> entailed) {
    List<Atom> asserted = new ArrayList<>();
    Set<Atom> denied = new LinkedHashSet<>();
    for (Doubt doubt : doubts) {
      if (doubt.finding().path().isEmpty()) {
        denied.add(Atom.create(Facts.concept(classOf(entityOf(doubt.finding()))), doubt.subject()));
      } else {
        asserted.add(Atom.create(session.helperFor(denial(doubt.finding())), doubt.subject()));
      }
    }
    if (doubts.isEmpty() || session.isSatisfiable(facts, withIndividuals, asserted, denied)) {
      return;
    }
    if (doubts.size() == 1) {
      entailed.accept(doubts.get(0));
    } else {
      confirm(facts, withIndividuals, doubts.subList(0, doubts.size() / 2), entailed);
      confirm(facts, withIndividuals, doubts.subList(doubts.size() / 2, doubts.size()), entailed);
    }
  }

  private Collection<OWLProperty> onward(Question question, List<OWLProperty> path) {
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

  private OWLClassExpression denial(EntailedFact finding) {
    return finding.expression(this::classOf).getObjectComplementOf();
  }

  private OWLClass classOf(OWLEntity entity) {
    return entity.isOWLClass() ? entity.asOWLClass() : markers.get(entity);
  }

  private static OWLEntity entityOf(EntailedFact finding) {
    return ((EntailedFact.Member) finding).entity();
  }

  private static boolean isUpperBound(Doubt doubt) {
    return doubt.finding() instanceof EntailedFact.Datum datum
        && datum.value() instanceof Range range
        && Double.isFinite(range.high());
  }
}
