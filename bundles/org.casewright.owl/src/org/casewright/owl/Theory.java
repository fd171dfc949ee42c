package org.casewright.owl;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.casewright.core.axioms.Axiom;
import org.casewright.owl.reason.Hermit;
import org.casewright.owl.reason.Justifier;
import org.casewright.owl.reason.Prover;
import org.casewright.owl.terms.DataUses;
import org.casewright.owl.terms.Owl;
import org.casewright.owl.terms.RoleUses;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.Place;
import org.casewright.runtime.Progress;
import org.casewright.runtime.vocabulary.Attribute;
import org.semanticweb.HermiT.Reasoner;
import org.semanticweb.HermiT.datatypes.MalformedLiteralException;
import org.semanticweb.HermiT.datatypes.UnsupportedDatatypeException;
import org.semanticweb.HermiT.datatypes.UnsupportedFacetException;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLDisjointClassesAxiom;
import org.semanticweb.owlapi.model.OWLEntity;

/** An ontology and a domain file's axioms, checked and classified. Safe for any thread. */
public final class Theory {
  /** HermiT's time grows with the square of the depth, and its stack with the depth. */
  private static final int MOST_LEVELS = 1_000;

  /** With fewer classes to spare it, a second reasoner costs more than it saves. */
  private static final int LEAST_SPARED = 500;

  final Ontology ontology;
  final List<OWLAxiom> axioms;
  final Set<OWLEntity> visible = new HashSet<>();
  final RoleUses roleUses;
  final DataUses data;
  final ConceptHierarchy hierarchy;

  /** Whether no reasoner is needed. */
  final boolean atomic;

  /** Whether a symbol that it does not know differs from those that its axioms name. */
  final boolean hasPlainValues;

  private final Place place;
  private Optional<Prover> prover = Optional.empty();

  /**
   * @param attributes those that the own axioms restrict
   * @param place where the own axioms stand
   */
  public Theory(
      Ontology ontology,
      List<Axiom> own,
      List<Attribute> attributes,
      Place place,
      Progress progress) {
    Set<OWLAxiom> translated = OwnAxioms.translate(ontology, own, attributes);
    this.ontology = ontology;
    this.axioms = Stream.concat(ontology.axioms.stream(), translated.stream()).toList();
    this.place = own.isEmpty() ? ontology.place() : place;
    ontology.concepts().forEach(visible::add);
    translated.stream()
        .flatMap(OWLAxiom::classesInSignature)
        .filter(named -> Owl.isOwn(named) && !named.equals(Owl.OTHER_VALUE))
        .forEach(visible::add);
    this.roleUses = new RoleUses(axioms);
    this.data = translated.isEmpty() ? ontology.data : new DataUses(axioms);
    this.atomic = axioms.stream().allMatch(ConceptHierarchy::isAtomic);
    this.hasPlainValues =
        axioms.stream()
            .anyMatch(
                axiom ->
                    axiom instanceof OWLDisjointClassesAxiom group
                        && group.contains(Owl.OTHER_VALUE));
    this.hierarchy = atomic ? ConceptHierarchy.told(axioms, visible) : classify(progress);
  }

  synchronized Prover prover() {
    if (prover.isEmpty()) {
      prover = Optional.of(new Prover(axioms, new TreeSet<>(visible), roleUses, data));
    }
    return prover.get();
  }

  /** The axioms, as people read them, by which nothing is in the concept. */
  List<String> whyEmpty(OWLClassExpression concept, Progress progress) {
    return Justifier.whyEmpty(axioms, concept, progress).stream()
        .map(ontology.lexicon()::show)
        .toList();
  }

  Place place() {
    return place;
  }

  private ConceptHierarchy classify(Progress progress) {
    progress.begin("Classifying the ontology", 0);
    ToldBranches branches = new ToldBranches(axioms, roleUses.reachesAnywhere());
    if (branches.depthOfRest() > MOST_LEVELS) {
      throw new InputException(
          "nested-too-deeply",
          place,
          "The classes that need a reasoner lie more than "
              + Numbers.grouped(MOST_LEVELS)
              + " levels deep.",
          "Flatten the hierarchy, or say no more of its deep classes than their one parent.");
    }
    if (!isConsistent(prover(), place, progress)) {
      throw new InputException(
          "inconsistent-ontology",
          place,
          "The ontology contradicts itself, because: "
              + String.join("; ", whyEmpty(Owl.THING, progress))
              + ".",
          "Correct one of these axioms.");
    }
    Map<OWLEntity, Set<OWLEntity>> types = prover().types(progress);
    return branches.parents.size() < LEAST_SPARED
        ? prover()
            .withReasoner(
                reasoner -> ConceptHierarchy.classified(axioms, visible, reasoner, Map.of(), types),
                progress)
        : ConceptHierarchy.classified(
            axioms, visible, Hermit.start(branches.rest, progress), branches.parents, types);
  }

  /** Refuses axioms that HermiT cannot compile. */
  static boolean isConsistent(Prover prover, Place place, Progress progress) {
    try {
      return prover.withReasoner(Reasoner::isConsistent, progress);
    } catch (IllegalArgumentException
        | MalformedLiteralException
        | UnsupportedDatatypeException
        | UnsupportedFacetException e) {
      throw new InputException(
          "not-owl-dl",
          place,
          "The ontology is outside OWL 2 DL: "
              + String.valueOf(e.getMessage()).replaceAll("\\s+", " ").strip(),
          "Correct or remove the axiom concerned.");
    }
  }
}
