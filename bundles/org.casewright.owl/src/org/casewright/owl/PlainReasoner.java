package org.casewright.owl;

import java.util.List;
import org.casewright.core.properties.Property;
import org.casewright.owl.reason.Hermit;
import org.casewright.owl.terms.Owl;
import org.casewright.runtime.Progress;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Symbols;
import org.semanticweb.HermiT.Reasoner;
import org.semanticweb.owlapi.model.OWLProperty;

/**
 * Equation (6) of the mining paper to the letter: one subsumption question to HermiT for each case
 * and property. It is what tests and benchmarks hold the fast ways to.
 */
public final class PlainReasoner {
  private final CaseCompletion completion;
  private final Reasoner reasoner;

  public PlainReasoner(CaseCompletion completion, Progress progress) {
    this.completion = completion;
    this.reasoner = Hermit.start(completion.naming.theory.axioms, progress);
  }

  /** Whether the ontology knows the property's terms, so that the question makes sense. */
  public boolean canAsk(Property property) {
    List<OWLProperty> path = completion.roles.pathOf(property.attribute());
    return path.stream().anyMatch(OWLProperty::isOWLDataProperty)
        || !(property.value() instanceof Symbols symbols)
        || symbols.names().stream()
            .map(completion.naming::entity)
            .allMatch(
                entity -> entity.filter(one -> one.isOWLClass() || !path.isEmpty()).isPresent());
  }

  public boolean isSatisfiable(String id, Description problem) {
    return reasoner.isSatisfiable(completion.conceptOf(id, problem));
  }

  public boolean entails(String id, Description problem, Property property) {
    return reasoner.isEntailed(
        Owl.DATA.getOWLSubClassOfAxiom(
            completion.conceptOf(id, problem),
            completion.having(property.attribute(), property.value())));
  }
}
