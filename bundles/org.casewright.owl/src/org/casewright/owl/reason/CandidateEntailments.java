package org.casewright.owl.reason;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.casewright.owl.terms.DataUse;
import org.casewright.owl.terms.DataUses;
import org.casewright.owl.terms.Literals;
import org.casewright.owl.terms.Owl;
import org.casewright.owl.terms.RoleUses;
import org.casewright.runtime.inference.EntailedValues;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Value;
import org.semanticweb.HermiT.model.AtomicConcept;
import org.semanticweb.HermiT.model.Constant;
import org.semanticweb.HermiT.model.ConstantEnumeration;
import org.semanticweb.HermiT.model.DatatypeRestriction;
import org.semanticweb.HermiT.tableau.Node;
import org.semanticweb.owlapi.model.IRI;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLLiteral;
import org.semanticweb.owlapi.model.OWLProperty;
import org.semanticweb.owlapi.vocab.OWLFacet;

/**
 * What one node of a model has along each path. Whatever is entailed holds in every model, so
 * nothing else need be asked about.
 */
final class CandidateEntailments {
  final Set<EntailedFact> certain = new LinkedHashSet<>();
  final Set<EntailedFact> doubtful = new LinkedHashSet<>();

  private final Terms terms;
  private final Function<List<OWLProperty>, Collection<OWLProperty>> onward;

  /**
   * What is the same for all models of one ontology.
   *
   * @param entities the classes and individuals that are properties, by the IRI of their class
   * @param values those of HermiT's data ranges met so far
   */
  record Terms(
      Map<String, OWLEntity> entities,
      RoleUses roles,
      DataUses data,
      Map<Object, Optional<Value>> values) {}

  /**
   * @param onward the properties to follow from the end of a path
   */
  CandidateEntailments(
      TableauModel model,
      Node root,
      Terms terms,
      Function<List<OWLProperty>, Collection<OWLProperty>> onward) {
    this.terms = terms;
    this.onward = onward;
    boolean sure = !root.isMerged() || root.getCanonicalNodeDependencySet().isEmpty();
    readObjects(model, Map.of(root.getCanonicalNode(), sure), List.of());
    doubtful.removeAll(certain);
  }

  private void readObjects(TableauModel model, Map<Node, Boolean> nodes, List<OWLProperty> path) {
    nodes.forEach(
        (node, reached) ->
            model.forEachLabel(
                node,
                (label, sure) -> {
                  if (label instanceof AtomicConcept concept
                      && terms.entities().containsKey(concept.getIRI())) {
                    (reached && sure ? certain : doubtful)
                        .add(new EntailedFact.Member(path, terms.entities().get(concept.getIRI())));
                  }
                }));
    for (OWLProperty role : onward.apply(path)) {
      Map<Node, Boolean> next = model.follow(nodes, role, terms.roles());
      if (role.isOWLDataProperty()) {
        next.forEach((node, reached) -> readDatum(model, node, reached, Owl.extended(path, role)));
      } else if (!next.isEmpty()) {
        readObjects(model, next, Owl.extended(path, role));
      }
    }
  }

  private void readDatum(TableauModel model, Node node, boolean reached, List<OWLProperty> path) {
    DataUse use = terms.data().of(path.get(path.size() - 1));
    Kind kind = use.kind().orElse(Kind.SYMBOL);
    List<Value> sure = new ArrayList<>();
    List<Value> chosen = new ArrayList<>();
    model.forEachLabel(
        node,
        (label, certainly) ->
            terms
                .values()
                .computeIfAbsent(label, CandidateEntailments::valueOf)
                .filter(value -> value instanceof Range == kind.isRanged())
                .ifPresent((reached && certainly ? sure : chosen)::add));
    if (kind.isRanged()) {
      Range known = intersection(sure);
      Range here = known.intersect(intersection(chosen));
      certain.addAll(
          known.equals(Range.ALL) ? List.of() : List.of(new EntailedFact.Datum(path, known, kind)));
      sides(use, here)
          .filter(side -> !side.encloses(known) && side.overlaps(here))
          .forEach(side -> doubtful.add(new EntailedFact.Datum(path, side, kind)));
    } else {
      sure.forEach(value -> certain.add(new EntailedFact.Datum(path, value, kind)));
      Collection<? extends Value> possible =
          !sure.isEmpty() ? List.of() : chosen.isEmpty() ? use.texts() : chosen;
      possible.forEach(value -> doubtful.add(new EntailedFact.Datum(path, value, kind)));
    }
  }

  /** An entailed interval can only end at a number that the axioms or the model name. */
  private static Stream<Range> sides(DataUse use, Range here) {
    return Stream.concat(
            use.constants().stream(), Stream.of(here.low(), here.high()).filter(Double::isFinite))
        .flatMap(at -> EntailedValues.sides(at).stream());
  }

  private static Range intersection(List<Value> ranges) {
    return ranges.stream().map(Range.class::cast).reduce(Range.ALL, Range::intersect);
  }

  private static Optional<Value> valueOf(Object label) {
    if (label instanceof ConstantEnumeration values && values.getNumberOfConstants() == 1) {
      return Optional.of(Literals.value(literal(values.getConstant(0))));
    }
    if (label instanceof DatatypeRestriction range && range.getNumberOfFacetRestrictions() > 0) {
      return Literals.value(
          Owl.DATA.getOWLDatatypeRestriction(
              Owl.DATA.getOWLDatatype(range.getDatatypeURI()),
              IntStream.range(0, range.getNumberOfFacetRestrictions())
                  .mapToObj(
                      at ->
                          Owl.DATA.getOWLFacetRestriction(
                              OWLFacet.getFacet(IRI.create(range.getFacetURI(at))),
                              literal(range.getFacetValue(at))))
                  .toList()));
    }
    return Optional.empty();
  }

  private static OWLLiteral literal(Constant constant) {
    return Owl.DATA.getOWLLiteral(
        constant.getLexicalForm(), Owl.DATA.getOWLDatatype(constant.getDatatypeURI()));
  }
}
