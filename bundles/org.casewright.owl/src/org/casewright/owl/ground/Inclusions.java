package org.casewright.owl.ground;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.casewright.owl.terms.Lexicon;
import org.casewright.owl.terms.Literals;
import org.casewright.owl.terms.Owl;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Symbols;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLDataRange;
import org.semanticweb.owlapi.model.OWLDatatype;
import org.semanticweb.owlapi.model.OWLDatatypeDefinitionAxiom;
import org.semanticweb.owlapi.model.OWLDifferentIndividualsAxiom;
import org.semanticweb.owlapi.model.OWLDisjointClassesAxiom;
import org.semanticweb.owlapi.model.OWLDisjointUnionAxiom;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLIndividual;
import org.semanticweb.owlapi.model.OWLNaryBooleanClassExpression;
import org.semanticweb.owlapi.model.OWLObject;
import org.semanticweb.owlapi.model.OWLObjectComplementOf;
import org.semanticweb.owlapi.model.OWLObjectHasSelf;
import org.semanticweb.owlapi.model.OWLObjectHasValue;
import org.semanticweb.owlapi.model.OWLObjectIntersectionOf;
import org.semanticweb.owlapi.model.OWLObjectOneOf;
import org.semanticweb.owlapi.model.OWLObjectPropertyAssertionAxiom;
import org.semanticweb.owlapi.model.OWLObjectPropertyExpression;
import org.semanticweb.owlapi.model.OWLObjectPropertyRangeAxiom;
import org.semanticweb.owlapi.model.OWLPropertyExpression;
import org.semanticweb.owlapi.model.OWLPropertyRange;
import org.semanticweb.owlapi.model.OWLQuantifiedRestriction;
import org.semanticweb.owlapi.model.OWLRestriction;
import org.semanticweb.owlapi.model.OWLSubClassOfAxiom;
import org.semanticweb.owlapi.model.OWLSubClassOfAxiomSetShortCut;
import org.semanticweb.owlapi.model.OWLSubClassOfAxiomShortCut;

/**
 * An ontology as inclusions between classes, indexed by what can make each apply. A fact about an
 * individual is an inclusion of the class that has only this member.
 */
final class Inclusions {
  private static final int MOST_COMBINED_CONSTRAINTS = 6;

  final RoleHierarchy roles;
  final Set<OWLSubClassOfAxiom> all = new LinkedHashSet<>();
  final Map<OWLDatatype, OWLDataRange> datatypes = new HashMap<>();

  /** Of named classes and of individuals. */
  final List<List<OWLClassExpression>> disjointGroups = new ArrayList<>();

  /** Those that can fail for a thing of which nothing is known. */
  final List<OWLSubClassOfAxiom> unconditional = new ArrayList<>();

  /** By role, what axioms observe of its values. */
  final Map<OWLPropertyExpression, Set<OWLPropertyRange>> fillers = new TreeMap<>();

  /** By data property, the texts that it is said to have. */
  final Map<OWLPropertyExpression, Set<String>> texts = new HashMap<>();

  private final Map<OWLObject, List<OWLSubClassOfAxiom>> byTrigger = new HashMap<>();
  private final Map<OWLPropertyExpression, Set<OWLPropertyRange>> demands = new HashMap<>();
  private final Map<OWLPropertyExpression, List<OWLPropertyExpression>> begun = new HashMap<>();
  private final Map<OWLPropertyExpression, Boolean> lookedPast = new HashMap<>();
  private final Map<OWLPropertyExpression, Boolean> intricate = new HashMap<>();
  private final Map<OWLIndividual, List<OWLClassExpression>> unnamed = new HashMap<>();

  Inclusions(Collection<OWLAxiom> axioms, Lexicon lexicon) {
    this.roles = new RoleHierarchy(lexicon);
    List<OWLAxiom> rest = new TreeSet<>(axioms).stream().filter(one -> !roles.note(one)).toList();
    rest.forEach(axiom -> all.addAll(inclusionsOf(axiom)));
    for (OWLSubClassOfAxiom one : all) {
      if (one.getSubClass() instanceof OWLObjectOneOf only && isUnnamed(only)) {
        unnamed
            .computeIfAbsent(only.getOperandsAsList().get(0), key -> new ArrayList<>())
            .add(one.getSuperClass());
      }
    }
    for (OWLSubClassOfAxiom one : all) {
      if (!(one.getSubClass() instanceof OWLObjectOneOf only && isUnnamed(only))) {
        index(
            Owl.DATA.getOWLSubClassOfAxiom(
                one.getSubClass(), named(one.getSuperClass(), Set.of())));
      }
    }
    // A fact holds backwards too. Its subject is named only where something can tell.
    for (OWLAxiom axiom : rest) {
      if (axiom instanceof OWLObjectPropertyAssertionAxiom fact
          && fact.getSubject().isNamed()
          && fact.getObject().isNamed()) {
        OWLObjectPropertyExpression back = fact.getProperty().getInverseProperty();
        OWLClassExpression subject =
            isNoticed(back) || isLookedPast(fact.getProperty())
                ? Owl.DATA.getOWLObjectOneOf(fact.getSubject())
                : Owl.THING;
        index(
            Owl.DATA.getOWLSubClassOfAxiom(
                Owl.DATA.getOWLObjectOneOf(fact.getObject()),
                Owl.DATA.getOWLObjectSomeValuesFrom(back, subject)));
      }
    }
  }

  /** Those that a class, an individual or a role stands in. */
  List<OWLSubClassOfAxiom> triggeredBy(OWLObject trigger) {
    return byTrigger.getOrDefault(trigger, List.of());
  }

  /** The roles of axioms that a thing may have by way of the step. */
  List<OWLPropertyExpression> rolesBegunBy(OWLPropertyExpression step) {
    return begun.computeIfAbsent(
        step,
        key ->
            fillers.keySet().stream()
                .filter(role -> !roles.remainders(step, role).isEmpty())
                .toList());
  }

  /**
   * Whether so many axioms constrain the step's values that their combinations are too many to ask
   * the reasoner about.
   */
  boolean isIntricate(OWLPropertyExpression step) {
    return intricate.computeIfAbsent(
        step,
        key ->
            Stream.concat(
                        rolesBegunBy(step).stream()
                            .flatMap(role -> fillers.get(role).stream())
                            .filter(filler -> !(filler instanceof OWLEntity)),
                        seenAlong(RoleHierarchy.inverse(step)).stream())
                    .count()
                > MOST_COMBINED_CONSTRAINTS);
  }

  /** Whether an axiom asks more of the role's values than which individuals they are. */
  boolean isLookedPast(OWLPropertyExpression role) {
    return lookedPast.computeIfAbsent(
        role,
        key ->
            seenAlong(role).stream()
                .map(type -> type instanceof OWLObjectComplementOf not ? not.getOperand() : type)
                .anyMatch(type -> !(type instanceof OWLObjectOneOf) && !type.isOWLThing()));
  }

  /** The classes in which axioms may find a value of the step, or may need it to be. */
  Set<OWLClassExpression> seenAlong(OWLPropertyExpression step) {
    Set<OWLClassExpression> seen = new TreeSet<>();
    for (OWLPropertyExpression role : rolesBegunBy(step)) {
      for (List<OWLPropertyExpression> rest : roles.remainders(step, role)) {
        fillers.get(role).forEach(one -> seen.add((OWLClassExpression) AtLeast.along(rest, one)));
      }
    }
    // Where its values are counted, the one that an axiom demands may have to be this one.
    Optional<OWLPropertyExpression> counted = roles.counted(step);
    demands.forEach(
        (role, types) -> {
          if (counted.filter(roles.above(role)::contains).isPresent()) {
            types.forEach(type -> seen.add((OWLClassExpression) AtLeast.complement(type)));
          }
        });
    seen.remove(Owl.THING);
    return seen;
  }

  /**
   * Whether the inclusion may fail for a thing.
   *
   * @param possible whether the thing may be in a class, be an individual, or have a role
   */
  static boolean mayFail(OWLSubClassOfAxiom inclusion, Predicate<OWLObject> possible) {
    return mayBe(inclusion.getSubClass(), true, possible)
        && mayBe(inclusion.getSuperClass(), false, possible);
  }

  static boolean mayBe(OWLClassExpression type, boolean truth, Predicate<OWLObject> possible) {
    OWLClassExpression normal = AtLeast.normal(type);
    if (normal.isOWLThing() || normal.isOWLNothing()) {
      return normal.isOWLThing() == truth;
    }
    if (normal instanceof OWLObjectComplementOf not) {
      return mayBe(not.getOperand(), !truth, possible);
    }
    if (normal instanceof OWLNaryBooleanClassExpression joined) {
      return normal instanceof OWLObjectIntersectionOf == truth
          ? joined.operands().allMatch(part -> mayBe(part, truth, possible))
          : joined.operands().anyMatch(part -> mayBe(part, truth, possible));
    }
    return !truth
        || possible.test(normal instanceof OWLRestriction some ? some.getProperty() : normal);
  }

  private boolean isNoticed(OWLPropertyExpression step) {
    return roles.above(step).stream().anyMatch(OWLPropertyExpression::isNamed)
        || roles.counted(step).isPresent()
        || fillers.entrySet().stream()
            .anyMatch(
                role ->
                    !roles.remainders(step, role.getKey()).isEmpty()
                        && !Set.of(Owl.THING).containsAll(role.getValue()));
  }

  private Collection<OWLSubClassOfAxiom> inclusionsOf(OWLAxiom axiom) {
    if (axiom instanceof OWLSubClassOfAxiom sub) {
      return List.of(sub);
    } else if (axiom instanceof OWLDatatypeDefinitionAxiom definition) {
      datatypes.put(definition.getDatatype(), definition.getDataRange());
    } else if (axiom instanceof OWLObjectPropertyRangeAxiom range) {
      return inclusionsOf(
          Owl.DATA.getOWLObjectPropertyDomainAxiom(
              range.getProperty().getInverseProperty(), range.getRange()));
    } else if (axiom instanceof OWLDisjointUnionAxiom union) {
      return Stream.of(union.getOWLEquivalentClassesAxiom(), union.getOWLDisjointClassesAxiom())
          .flatMap(part -> inclusionsOf(part).stream())
          .toList();
    } else if (axiom instanceof OWLDisjointClassesAxiom group
        && group.classExpressions().allMatch(one -> one.isNamed() && !one.isOWLThing())) {
      disjointGroups.add(group.getOperandsAsList());
    } else if (axiom instanceof OWLDifferentIndividualsAxiom group) {
      disjointGroups.add(
          group.individuals().<OWLClassExpression>map(Owl.DATA::getOWLObjectOneOf).toList());
    } else if (axiom instanceof OWLObjectPropertyAssertionAxiom fact
        && fact.getSubject().equals(fact.getObject())) {
      return inclusionsOf(
          Owl.DATA.getOWLClassAssertionAxiom(
              Owl.DATA.getOWLObjectHasSelf(fact.getProperty()), fact.getSubject()));
    } else if (axiom instanceof OWLSubClassOfAxiomSetShortCut several) {
      return new TreeSet<>(several.asOWLSubClassOfAxioms());
    } else if (axiom instanceof OWLSubClassOfAxiomShortCut one) {
      return List.of(one.asOWLSubClassOfAxiom());
    }
    return List.of();
  }

  private static boolean isUnnamed(OWLObjectOneOf only) {
    return only.individuals().allMatch(OWLIndividual::isAnonymous);
  }

  /** With all that is said of an unnamed individual in its place. */
  private OWLClassExpression named(OWLClassExpression fact, Set<OWLIndividual> passed) {
    if (!(fact instanceof OWLObjectHasValue link) || link.getFiller().isNamed()) {
      return fact;
    }
    Set<OWLIndividual> further = new HashSet<>(passed);
    List<OWLClassExpression> said =
        further.add(link.getFiller())
            ? unnamed.getOrDefault(link.getFiller(), List.of())
            : List.of();
    return Owl.DATA.getOWLObjectSomeValuesFrom(
        link.getProperty(), Owl.and(said.stream().map(one -> named(one, further)).toList()));
  }

  private void index(OWLSubClassOfAxiom inclusion) {
    Set<OWLObject> triggers = new LinkedHashSet<>();
    noteTerms(inclusion.getSubClass(), false, triggers);
    noteTerms(inclusion.getSuperClass(), true, triggers);
    triggers.forEach(
        one -> byTrigger.computeIfAbsent(one, key -> new ArrayList<>()).add(inclusion));
    if (mayFail(inclusion, nothing -> false)) {
      unconditional.add(inclusion);
    }
  }

  private void noteTerms(OWLClassExpression type, boolean demanded, Set<OWLObject> triggers) {
    OWLClassExpression normal = AtLeast.normal(type);
    if (normal instanceof OWLObjectComplementOf not) {
      noteTerms(not.getOperand(), !demanded, triggers);
    } else if (normal instanceof OWLNaryBooleanClassExpression joined) {
      joined.operands().forEach(part -> noteTerms(part, demanded, triggers));
    } else if (normal instanceof OWLQuantifiedRestriction<?> restriction) {
      AtLeast some = AtLeast.of(restriction);
      (demanded ? demands : fillers)
          .computeIfAbsent(some.role(), key -> new TreeSet<>())
          .add(some.filler());
      if (!demanded) {
        roles.noteCount(some);
        triggers.add(some.role());
      }
      if (some.filler() instanceof OWLClassExpression filler) {
        noteTerms(filler, demanded, new HashSet<>());
      } else if (Literals.value((OWLDataRange) some.filler()).orElse(Range.ALL)
          instanceof Symbols text) {
        texts.computeIfAbsent(some.role(), key -> new HashSet<>()).addAll(text.names());
      }
    } else if (normal instanceof OWLObjectHasSelf self) {
      fillers.computeIfAbsent(self.getProperty(), key -> new TreeSet<>());
      triggers.add(self.getProperty());
    } else if (!demanded) {
      triggers.add(normal);
    }
  }
}
