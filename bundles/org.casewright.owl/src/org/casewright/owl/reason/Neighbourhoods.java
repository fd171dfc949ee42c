package org.casewright.owl.reason;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.semanticweb.HermiT.model.Atom;
import org.semanticweb.HermiT.model.AtomicConcept;
import org.semanticweb.HermiT.model.DLOntology;
import org.semanticweb.HermiT.model.Individual;

/**
 * The ontology's facts about the individuals near some given ones. What follows from them follows
 * from all the facts, so how far they reach bears on speed alone.
 */
final class Neighbourhoods {
  /** The links are followed this far in any case, and further while few individuals are met. */
  private static final int LEAST_STEPS = 2;

  private static final int FEW = 12;

  /** HermiT states by such a class that an individual is the one that an axiom names. */
  private static final String NOMINAL = "internal:nom#";

  private final Map<Individual, List<Atom>> about = new HashMap<>();
  private final List<Atom> nominals = new ArrayList<>();

  Neighbourhoods(DLOntology ontology) {
    for (Atom fact : ontology.getPositiveFacts()) {
      if (fact.getDLPredicate() instanceof AtomicConcept concept
          && concept.getIRI().startsWith(NOMINAL)) {
        nominals.add(fact);
      } else if (fact.getArgument(0) instanceof Individual subject) {
        about.computeIfAbsent(subject, key -> new ArrayList<>()).add(fact);
      }
    }
  }

  /**
   * @param entailed by individual, further facts that are known to follow
   */
  Set<Atom> around(Collection<Individual> named, Map<Individual, List<Atom>> entailed) {
    Set<Atom> facts = new LinkedHashSet<>(nominals);
    Set<Individual> met = new LinkedHashSet<>(named);
    List<Individual> edge = List.copyOf(named);
    for (int step = 0; !edge.isEmpty() && (step <= LEAST_STEPS || met.size() < FEW); step++) {
      List<Individual> next = new ArrayList<>();
      for (Individual subject : edge) {
        facts.addAll(entailed.getOrDefault(subject, List.of()));
        for (Atom fact : about.getOrDefault(subject, List.of())) {
          facts.add(fact);
          if (fact.getArgument(fact.getArity() - 1) instanceof Individual object
              && met.add(object)) {
            next.add(object);
          }
        }
      }
      edge = next;
    }
    return facts;
  }
}
