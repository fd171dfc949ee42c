package org.casewright.owl.reason;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.casewright.owl.terms.Owl;
import org.casewright.runtime.Progress;
import org.semanticweb.HermiT.Reasoner;
import org.semanticweb.HermiT.model.Atom;
import org.semanticweb.HermiT.model.AtomicConcept;
import org.semanticweb.HermiT.model.DatatypeRestriction;
import org.semanticweb.HermiT.model.Individual;
import org.semanticweb.HermiT.model.Term;
import org.semanticweb.HermiT.tableau.Node;
import org.semanticweb.HermiT.tableau.ReasoningTaskDescription;
import org.semanticweb.HermiT.tableau.Tableau;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLClassExpression;

/** One compiled ontology, tested against one set of facts after another. For one thread. */
final class ReasonerSession {
  private static final ReasoningTaskDescription TASK = new ReasoningTaskDescription(false, "facts");

  /** Which of the ontology's facts about individuals a test holds. */
  enum LoadedFacts {
    ALL,
    NEARBY,
    /** All, or none where they cannot bear on the test. */
    NEEDED
  }

  private final List<OWLAxiom> axioms;
  private final Map<OWLClassExpression, AtomicConcept> helpers = new HashMap<>();
  private final Hermit.Monitor monitor = new Hermit.Monitor();
  private final Map<Term, Node> nodes = new HashMap<>();
  private final Map<Individual, List<Atom>> types = new LinkedHashMap<>();
  private Optional<Reasoner> compiled = Optional.empty();
  private Optional<Neighbourhoods> neighbourhoods = Optional.empty();
  private long names;

  ReasonerSession(List<OWLAxiom> axioms) {
    this.axioms = new ArrayList<>(axioms);
  }

  void reportTo(Progress progress) {
    monitor.progress = progress;
  }

  /** A class inside the expression. A new one costs a compilation, so ask for all at once. */
  AtomicConcept helperFor(OWLClassExpression expression) {
    return helpers.computeIfAbsent(
        expression,
        key -> {
          OWLClass helper = Owl.internal("helper", helpers.size());
          axioms.add(Owl.DATA.getOWLSubClassOfAxiom(helper, expression));
          compiled = Optional.empty();
          return Facts.concept(helper);
        });
  }

  Reasoner reasoner() {
    if (compiled.isEmpty()) {
      compiled = Optional.of(Hermit.start(axioms, monitor));
      neighbourhoods = Optional.empty();
    }
    return compiled.get();
  }

  /** No two of them share an unnamed individual, so that they can be tested together. */
  Facts factsOf(OWLClassExpression expression) {
    return new Facts(expression, this::helperFor, () -> "casewright" + names++);
  }

  /** Remembers classes that the individual is known to have, for tests of what is near it. */
  void noteTypes(Individual individual, List<OWLClass> classes) {
    types.put(
        individual,
        classes.stream().map(type -> Atom.create(Facts.concept(type), individual)).toList());
  }

  List<Atom> knownTypes() {
    return types.values().stream().flatMap(List::stream).toList();
  }

  int individuals() {
    return reasoner().getDLOntology().getAllIndividuals().size();
  }

  boolean needsIndividuals(Facts facts) {
    return !facts.named.isEmpty() || reasoner().getDLOntology().hasNominals();
  }

  boolean isSatisfiable(
      List<Facts> all, LoadedFacts loaded, Collection<Atom> asserted, Set<Atom> denied) {
    Tableau tableau = reasoner().getTableau();
    Set<Atom> positive = new LinkedHashSet<>();
    Map<Term, DatatypeRestriction> intervals = new LinkedHashMap<>();
    for (Facts facts : all) {
      positive.addAll(facts.atoms);
      intervals.putAll(facts.intervals);
      if (loaded == LoadedFacts.NEARBY) {
        positive.addAll(neighbourhoods().around(facts.named, types));
      }
    }
    positive.addAll(asserted);
    nodes.clear();
    // HermiT loads no fact that puts a value in an interval, so those are added as it starts.
    monitor.afterLoading =
        () ->
            intervals.forEach(
                (term, interval) ->
                    tableau
                        .getExtensionManager()
                        .addDataRangeAssertion(
                            interval,
                            nodes.get(term).getCanonicalNode(),
                            tableau.getDependencySetFactory().emptySet(),
                            true));
    try {
      boolean individuals =
          loaded == LoadedFacts.ALL
              || loaded == LoadedFacts.NEEDED && all.stream().anyMatch(this::needsIndividuals);
      return tableau.isSatisfiable(
          individuals, false, positive, denied, null, null, nodes, null, TASK);
    } catch (RuntimeException e) {
      // Stopped midway, its state is not to be trusted.
      compiled = Optional.empty();
      throw e;
    } finally {
      monitor.afterLoading = () -> {};
    }
  }

  /** That of the last test, if it succeeded. */
  TableauModel model() {
    return new TableauModel(reasoner().getTableau());
  }

  Node nodeOf(Individual individual) {
    return nodes.get(individual);
  }

  private Neighbourhoods neighbourhoods() {
    if (neighbourhoods.isEmpty()) {
      neighbourhoods = Optional.of(new Neighbourhoods(reasoner().getDLOntology()));
    }
    return neighbourhoods.get();
  }
}
