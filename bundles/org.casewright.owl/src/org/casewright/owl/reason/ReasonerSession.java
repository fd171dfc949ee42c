package org.casewright.owl.reason;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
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

  private final List<OWLAxiom> axioms;
  private final Map<OWLClassExpression, AtomicConcept> helpers = new HashMap<>();
  private final Hermit.Monitor monitor = new Hermit.Monitor();
  private final Map<Term, Node> nodes = new HashMap<>();
  private Optional<Reasoner> compiled = Optional.empty();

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
    }
    return compiled.get();
  }

  /**
   * @param withIndividuals whether the ontology's facts about individuals are needed in any case
   */
  boolean isSatisfiable(
      Facts facts, boolean withIndividuals, Collection<Atom> asserted, Set<Atom> denied) {
    Tableau tableau = reasoner().getTableau();
    Set<Atom> positive = new LinkedHashSet<>(facts.atoms);
    positive.addAll(asserted);
    nodes.clear();
    // HermiT loads no fact that puts a value in an interval, so those are added as it starts.
    monitor.afterLoading =
        () ->
            facts.intervals.forEach(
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
          withIndividuals
              || facts.namesIndividuals()
              || tableau.getPermanentDLOntology().hasNominals();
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
}
