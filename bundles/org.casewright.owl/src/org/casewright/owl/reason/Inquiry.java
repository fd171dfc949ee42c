package org.casewright.owl.reason;

import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.semanticweb.owlapi.model.OWLProperty;

/** What is known so far of one concept's findings. */
final class Inquiry {
  final Facts facts;

  /** The properties to follow from the end of a path. */
  final Function<List<OWLProperty>, Collection<OWLProperty>> onward;

  final Set<EntailedFact> certain = new LinkedHashSet<>();
  final Set<EntailedFact> doubtful = new LinkedHashSet<>();
  boolean isSatisfiable = true;

  Inquiry(Facts facts, Function<List<OWLProperty>, Collection<OWLProperty>> onward) {
    this.facts = facts;
    this.onward = onward;
  }

  void confirm(EntailedFact finding) {
    certain.add(finding);
    doubtful.remove(finding);
  }
}
