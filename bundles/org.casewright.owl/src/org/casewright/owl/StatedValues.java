package org.casewright.owl;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.casewright.owl.terms.Literals;
import org.casewright.owl.terms.ObjectRoles;
import org.casewright.owl.terms.Owl;
import org.casewright.owl.terms.RoleUses;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Value;
import org.semanticweb.owlapi.model.OWLCardinalityRestriction;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLDataRange;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLHasValueRestriction;
import org.semanticweb.owlapi.model.OWLNamedIndividual;
import org.semanticweb.owlapi.model.OWLObjectOneOf;
import org.semanticweb.owlapi.model.OWLObjectUnionOf;
import org.semanticweb.owlapi.model.OWLProperty;
import org.semanticweb.owlapi.model.OWLQuantifiedRestriction;

/** The values that one case's class expression states, by the path that leads to them. */
final class StatedValues {
  /** Each filler's symbols, and each literal or interval. */
  final Map<List<OWLProperty>, List<Value>> values = new LinkedHashMap<>();

  final Map<List<OWLProperty>, Kind> literalKinds = new HashMap<>();

  /** The paths with more than one filler. */
  final Set<List<OWLProperty>> several = new HashSet<>();

  /** The paths of whose filler more than one thing is said. */
  final Set<List<OWLProperty>> compound = new HashSet<>();

  /** Whether the values say all that the expression does. */
  boolean exact = true;

  private final Ontology ontology;
  private final RoleUses uses;
  private final ObjectRoles declared;
  private final Predicate<OWLEntity> isProperty;

  StatedValues(
      Ontology ontology, RoleUses uses, ObjectRoles declared, Predicate<OWLEntity> isProperty) {
    this.ontology = ontology;
    this.uses = uses;
    this.declared = declared;
    this.isProperty = isProperty;
  }

  void read(Collection<OWLClassExpression> conjuncts, List<OWLProperty> path) {
    List<String> names = new ArrayList<>();
    Map<OWLProperty, List<Set<OWLClassExpression>>> fillers = new TreeMap<>();
    for (OWLClassExpression conjunct : conjuncts) {
      OWLClassExpression part =
          conjunct instanceof OWLHasValueRestriction<?> value ? value.asSomeValuesFrom() : conjunct;
      Optional<OWLEntity> entity = entityOf(part);
      if (entity.isPresent() && isProperty.test(entity.get())) {
        names.add(ontology.lexicon().name(entity.get()));
      } else if (part instanceof OWLQuantifiedRestriction<?> some
          && RoleUses.demandsValue(some)
          && some.getProperty() instanceof OWLProperty role) {
        readRestriction(
            some,
            Owl.extended(path, role),
            fillers.computeIfAbsent(role, key -> new ArrayList<>()));
      } else if (!(part instanceof OWLObjectUnionOf union && readLevels(union, path))) {
        exact &= part.isOWLThing() && path.isEmpty();
      }
    }
    if (!names.isEmpty()) {
      add(path, new Symbols(names));
    }
    if (conjuncts.size() > 1 && !path.isEmpty()) {
      compound.add(path);
    }
    fillers.forEach(
        (role, each) -> readFillers(Owl.extended(path, role), each, uses.isFunctional(role)));
  }

  private void readFillers(
      List<OWLProperty> path, List<Set<OWLClassExpression>> fillers, boolean functional) {
    if (functional && !fillers.isEmpty()) {
      read(
          fillers.stream().flatMap(Set::stream).collect(Collectors.toCollection(TreeSet::new)),
          path);
      return;
    }
    fillers.forEach(filler -> read(filler, path));
    if (fillers.size() > 1) {
      several.add(path);
    }
  }

  private void readRestriction(
      OWLQuantifiedRestriction<?> some,
      List<OWLProperty> path,
      List<Set<OWLClassExpression>> fillers) {
    exact &= !(some instanceof OWLCardinalityRestriction<?>);
    if (some.getFiller() instanceof OWLClassExpression filler) {
      fillers.add(new TreeSet<>(filler.asConjunctSet()));
      return;
    }
    OWLDataRange range = (OWLDataRange) some.getFiller();
    OWLProperty role = path.get(path.size() - 1);
    Optional<Value> value = Literals.value(range);
    // An interval of decimals says less than one of integers, unless only integers are allowed.
    exact &=
        value.isPresent() && (!Literals.isInteger(range) || ontology.data.of(role).isInteger());
    if (value.isPresent()) {
      boolean isFurther = values.containsKey(path) && !uses.isFunctional(role);
      exact &= !(isFurther && value.get() instanceof Range);
      several.addAll(isFurther ? List.of(path) : List.of());
      range
          .datatypesInSignature()
          .findFirst()
          .ifPresent(type -> literalKinds.put(path, Literals.kindOf(type)));
      add(path, value.get());
    }
  }

  /** Reads a choice between the levels of an ordered attribute. */
  private boolean readLevels(OWLObjectUnionOf union, List<OWLProperty> path) {
    StatedValues choices = new StatedValues(ontology, uses, declared, isProperty);
    union.operands().forEach(choice -> choices.read(List.of(choice), path));
    boolean isOrdered =
        choices.values.size() == 1
            && choices.values.keySet().stream()
                .allMatch(
                    end ->
                        declared
                            .vocabulary()
                            .find(declared.nameOf(end))
                            .filter(attribute -> attribute.kind() == Kind.ORDERED)
                            .isPresent());
    if (isOrdered) {
      values.putAll(choices.values);
    }
    return isOrdered;
  }

  private void add(List<OWLProperty> path, Value value) {
    values.computeIfAbsent(path, key -> new ArrayList<>()).add(value);
  }

  private static Optional<OWLEntity> entityOf(OWLClassExpression part) {
    if (part instanceof OWLObjectOneOf only
        && only.getOperandsAsList().size() == 1
        && only.getOperandsAsList().get(0) instanceof OWLNamedIndividual named) {
      return Optional.of(named);
    }
    return part instanceof OWLClass named && !named.isBuiltIn()
        ? Optional.of(named)
        : Optional.empty();
  }
}
