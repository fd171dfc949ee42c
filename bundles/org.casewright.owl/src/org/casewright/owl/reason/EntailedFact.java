package org.casewright.owl.reason;

import java.util.List;
import java.util.function.Function;
import org.casewright.owl.terms.Literals;
import org.casewright.owl.terms.Owl;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Value;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLProperty;

/** One thing that a problem has at the end of a path of properties. */
public sealed interface EntailedFact {
  List<OWLProperty> path();

  /** All that have it. */
  OWLClassExpression expression(Function<OWLEntity, OWLClassExpression> classOf);

  /** Something that is in a class, or is an individual. */
  record Member(List<OWLProperty> path, OWLEntity entity) implements EntailedFact {
    @Override
    public OWLClassExpression expression(Function<OWLEntity, OWLClassExpression> classOf) {
      return Owl.along(path, classOf.apply(entity));
    }
  }

  /** A literal, or one in an interval. */
  record Datum(List<OWLProperty> path, Value value, Kind kind) implements EntailedFact {
    @Override
    public OWLClassExpression expression(Function<OWLEntity, OWLClassExpression> classOf) {
      int last = path.size() - 1;
      return Owl.along(
          path.subList(0, last), Literals.having(path.get(last).asOWLDataProperty(), value, kind));
    }
  }
}
