package org.casewright.owl.ground;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;
import org.casewright.owl.terms.Lexicon;
import org.casewright.runtime.inference.IndividualReach;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLNamedIndividual;
import org.semanticweb.owlapi.model.OWLNaryBooleanClassExpression;
import org.semanticweb.owlapi.model.OWLObjectComplementOf;
import org.semanticweb.owlapi.model.OWLObjectIntersectionOf;
import org.semanticweb.owlapi.model.OWLObjectOneOf;
import org.semanticweb.owlapi.model.OWLProperty;
import org.semanticweb.owlapi.model.OWLPropertyExpression;
import org.semanticweb.owlapi.model.OWLQuantifiedRestriction;
import org.semanticweb.owlapi.model.OWLSubClassOfAxiom;

/** Finds, from the form of the axioms, where two ways to one individual can bear on each other. */
public final class ReachAnalysis {
  private final Inclusions inclusions;
  private final RoleHierarchy roles;
  private final Map<String, List<OWLProperty>> paths;
  private final Function<OWLEntity, Collection<String>> names;
  private final Map<String, SortedSet<String>> links = new TreeMap<>();
  private final SortedSet<String> implied = new TreeSet<>();
  private final SortedSet<String> unsettling = new TreeSet<>();
  private final Set<OWLClassExpression> enumerated = new HashSet<>();
  private final Lexicon lexicon;

  /** By counted role, the individuals that have a value for it. */
  private final Map<OWLPropertyExpression, Set<String>> owners = new HashMap<>();

  /** Whether each thing has least classes, which follow from its own values with no choice. */
  private final boolean isDefinite;

  /**
   * @param paths by attribute
   * @param names of an individual or a class, with all names below it
   */
  public ReachAnalysis(
      Grounding grounding,
      Map<String, List<OWLProperty>> paths,
      Function<OWLEntity, Collection<String>> names) {
    this.inclusions = grounding.inclusions;
    this.roles = grounding.roles;
    this.lexicon = grounding.lexicon;
    this.paths = paths;
    this.names = names;
    this.isDefinite =
        inclusions.all.stream()
            .allMatch(one -> isMonotone(one.getSubClass()) && isDefinite(one.getSuperClass()));
  }

  /**
   * @throws Uncompilable if no query would show that it comes to an individual in two ways
   */
  public IndividualReach of(List<OWLEntity> individuals) {
    individuals.forEach(one -> link(one, one));
    for (OWLSubClassOfAxiom one : inclusions.all) {
      if (one.getSubClass() instanceof OWLClass listing
          && one.getSuperClass().conjunctSet().anyMatch(OWLObjectOneOf.class::isInstance)) {
        enumerated.add(listing);
        implied.addAll(names.apply(listing));
        one.individualsInSignature().forEach(member -> link(listing, member));
      }
    }
    for (OWLSubClassOfAxiom one : inclusions.all) {
      if (one.getSubClass() instanceof OWLObjectOneOf subjects) {
        subjects
            .individualsInSignature()
            .forEach(subject -> noteFact(subject, one.getSuperClass()));
      }
    }
    for (OWLSubClassOfAxiom one : inclusions.all) {
      if (!(one.getSubClass() instanceof OWLObjectOneOf)) {
        noteImplied(one, one.getSubClass(), false, Optional.empty());
        for (OWLClassExpression part : one.getSuperClass().asConjunctSet()) {
          if (!(part instanceof OWLObjectOneOf && enumerated.contains(one.getSubClass()))) {
            noteImplied(one, part, true, Optional.empty());
          }
        }
      }
    }
    List<String> unsettled = new ArrayList<>();
    paths.forEach(
        (attribute, path) -> {
          if (!path.isEmpty() && isUnsettled(path.get(path.size() - 1))) {
            unsettled.add(attribute);
          }
        });
    return individuals.isEmpty()
        ? IndividualReach.NONE
        : new IndividualReach(
            listed(links), List.copyOf(implied), unsettled, List.copyOf(unsettling));
  }

  private void noteFact(OWLNamedIndividual subject, OWLClassExpression fact) {
    List<OWLPropertyExpression> steps =
        fact.objectPropertiesInSignature().map(OWLPropertyExpression.class::cast).toList();
    for (OWLPropertyExpression step : steps) {
      roles
          .counted(step)
          .ifPresent(
              counted ->
                  owners
                      .computeIfAbsent(counted, key -> new HashSet<>())
                      .addAll(names.apply(subject)));
    }
    boolean isSeen =
        steps.isEmpty()
            || steps.stream().anyMatch(step -> inclusions.isLookedPast(step) || isFollowed(step));
    boolean isSeenBack =
        steps.isEmpty()
            || steps.stream()
                .anyMatch(
                    step ->
                        isUnsettled(step)
                            || isFollowed(RoleHierarchy.inverse(step))
                            || roles.counted(step).isPresent() && isHidden(step, 1));
    for (OWLNamedIndividual other : fact.individualsInSignature().toList()) {
      // Where few may have one value, the problem itself may be the individual that has it.
      if (steps.stream()
          .anyMatch(step -> mayBeProblem(step) || mayBeProblem(RoleHierarchy.inverse(step)))) {
        implied.addAll(names.apply(subject));
        implied.addAll(names.apply(other));
      }
      if (isSeen || isSeenBack) {
        link(subject, other);
      }
      if (isSeenBack) {
        link(other, subject);
      }
    }
  }

  private boolean mayBeProblem(OWLPropertyExpression back) {
    return roles.counted(back).isPresent()
        && paths.values().stream()
            .flatMap(List::stream)
            .anyMatch(
                role ->
                    role.isOWLObjectProperty()
                        && roles.counted(RoleHierarchy.inverse(role)).equals(roles.counted(back)));
  }

  /** Notes the individuals that a class demands as values of the role. */
  private void noteImplied(
      OWLSubClassOfAxiom axiom,
      OWLClassExpression type,
      boolean isDemanded,
      Optional<OWLPropertyExpression> role) {
    OWLClassExpression normal = AtLeast.normal(type);
    if (normal instanceof OWLObjectComplementOf not) {
      noteImplied(axiom, not.getOperand(), !isDemanded, role);
    } else if (normal instanceof OWLNaryBooleanClassExpression joined) {
      joined.operands().forEach(part -> noteImplied(axiom, part, isDemanded, role));
    } else if (normal instanceof OWLQuantifiedRestriction<?> some
        && some.getFiller() instanceof OWLClassExpression filler) {
      noteImplied(axiom, filler, isDemanded, Optional.of(some.getProperty()));
    } else if (isDemanded
        && (normal instanceof OWLObjectOneOf || role.isPresent() && enumerated.contains(normal))) {
      normal.signature().forEach(one -> noteValue(axiom.getSubClass(), role, one));
    }
  }

  private void noteValue(
      OWLClassExpression subject, Optional<OWLPropertyExpression> role, OWLEntity value) {
    boolean mayLearn = role.filter(step -> mayLearn(step, value)).isPresent();
    if (role.filter(step -> !isUnsettled(step) && !isHidden(step, 0)).isEmpty()
        || mayLearn && !subject.isOWLClass()) {
      throw new Uncompilable(
          "An axiom about a class gives "
              + lexicon.show(value)
              + " as a value, and others can then say more of it.",
          "Make it a class, or answer queries with casewright serve.");
    }
    implied.addAll(names.apply(value));
    // An individual that comes into the class may have to merge its own value with this one.
    role.flatMap(roles::counted)
        .ifPresent(counted -> implied.addAll(owners.getOrDefault(counted, Set.of())));
    if (mayLearn) {
      unsettling.addAll(names.apply(subject.asOWLClass()));
    }
  }

  /** Whether the value may be one that axioms describe further, or is not known to be in range. */
  private boolean mayLearn(OWLPropertyExpression role, OWLEntity value) {
    return inclusions.isLookedPast(role) && roles.counted(role).isPresent()
        || inclusions.rolesBegunBy(RoleHierarchy.inverse(role)).stream()
            .flatMap(back -> inclusions.triggeredBy(back).stream())
            .flatMap(range -> range.getSuperClass().conjunctSet())
            .anyMatch(
                range ->
                    !range.isOWLClass()
                        || !names.apply(range.asOWLClass()).containsAll(names.apply(value)));
  }

  /** Whether the role's values can learn what no attribute shows. */
  private boolean isUnsettled(OWLPropertyExpression role) {
    if (role.isDataPropertyExpression()) {
      return false;
    }
    OWLPropertyExpression back = RoleHierarchy.inverse(role);
    return !isDefinite && inclusions.isLookedPast(role)
        || !inclusions.seenAlong(back).isEmpty()
        || isFollowed(back)
        || roles.counted(back).isPresent();
  }

  /** Whether an axiom can say of the role's one value what no attribute of that depth shows. */
  private boolean isHidden(OWLPropertyExpression role, int depth) {
    return inclusions.isLookedPast(role)
        && paths.values().stream()
            .noneMatch(path -> path.size() == depth + 1 && path.get(depth).equals(role));
  }

  /** Whether an attribute shows the values that another's values have for the role. */
  private boolean isFollowed(OWLPropertyExpression step) {
    return paths.values().stream()
        .flatMap(path -> path.stream().skip(1))
        .anyMatch(role -> !roles.remainders(step, role).isEmpty());
  }

  private static boolean isMonotone(OWLClassExpression type) {
    OWLClassExpression normal = AtLeast.normal(type);
    return !(normal instanceof OWLObjectComplementOf)
        && !(normal instanceof OWLQuantifiedRestriction<?> some && AtLeast.of(some).count() > 1)
        && parts(normal).allMatch(ReachAnalysis::isMonotone);
  }

  private static boolean isDefinite(OWLClassExpression type) {
    OWLClassExpression normal = AtLeast.normal(type);
    if (normal instanceof OWLObjectComplementOf not) {
      return isMonotone(not.getOperand());
    }
    return (normal instanceof OWLObjectIntersectionOf
            || !(normal instanceof OWLNaryBooleanClassExpression))
        && parts(normal).allMatch(ReachAnalysis::isDefinite);
  }

  private static Stream<OWLClassExpression> parts(OWLClassExpression normal) {
    if (normal instanceof OWLQuantifiedRestriction<?> some
        && some.getFiller() instanceof OWLClassExpression filler) {
      return Stream.of(filler);
    }
    return normal instanceof OWLNaryBooleanClassExpression all ? all.operands() : Stream.empty();
  }

  private void link(OWLEntity from, OWLEntity to) {
    for (String name : names.apply(from)) {
      SortedSet<String> others = links.computeIfAbsent(name, key -> new TreeSet<>());
      others.addAll(names.apply(to));
      others.remove(name);
    }
  }

  private static Map<String, List<String>> listed(Map<String, SortedSet<String>> sets) {
    Map<String, List<String>> lists = new TreeMap<>();
    sets.forEach((key, set) -> lists.put(key, List.copyOf(set)));
    return lists;
  }
}
