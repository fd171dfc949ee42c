package org.casewright.owl.reason;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.casewright.owl.terms.Owl;
import org.casewright.runtime.Progress;
import org.semanticweb.owlapi.model.AxiomType;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLIndividualAxiom;
import org.semanticweb.owlapi.modularity.locality.LocalityClass;
import org.semanticweb.owlapi.modularity.locality.SyntacticLocalityModuleExtractor;

/** Finds a set of axioms that rules something out, none of which can be spared. */
public final class Justifier {
  private final Progress progress;

  private Justifier(Progress progress) {
    this.progress = progress;
  }

  /** Empty if the concept is satisfiable, or is unsatisfiable by itself. */
  public static List<OWLAxiom> whyEmpty(
      List<OWLAxiom> axioms, OWLClassExpression concept, Progress progress) {
    List<OWLAxiom> premise =
        List.of(
            Owl.DATA.getOWLClassAssertionAxiom(
                concept, Owl.DATA.getOWLNamedIndividual(Owl.own("question", "instance"))));
    // Axioms about individuals and datatypes are kept out of modules, though they may matter.
    Map<Boolean, List<OWLAxiom>> aside =
        axioms.stream()
            .collect(
                Collectors.partitioningBy(
                    axiom ->
                        axiom instanceof OWLIndividualAxiom
                            || axiom.isOfType(AxiomType.DATATYPE_DEFINITION, AxiomType.HAS_KEY)));
    // The extractor fails on an entity that none of its axioms has.
    Set<OWLEntity> known =
        aside.get(false).stream().flatMap(OWLAxiom::signature).collect(Collectors.toSet());
    Stream<OWLEntity> signature =
        Stream.concat(premise.stream(), aside.get(true).stream())
            .flatMap(OWLAxiom::signature)
            .filter(known::contains);
    List<OWLAxiom> module =
        Stream.concat(
                new SyntacticLocalityModuleExtractor(
                        LocalityClass.BOTTOM, aside.get(false).stream())
                    .extract(signature)
                    .sorted(),
                aside.get(true).stream().sorted())
            .toList();
    Justifier justifier = new Justifier(progress);
    return justifier.clash(join(premise, module))
        ? justifier.needed(premise, true, module)
        : List.of();
  }

  /** Junker's QuickXplain: the candidates that, added to the background, are needed for a clash. */
  private List<OWLAxiom> needed(
      List<OWLAxiom> background, boolean hasGrown, List<OWLAxiom> candidates) {
    if (hasGrown && clash(background)) {
      return List.of();
    }
    if (candidates.size() <= 1) {
      return candidates;
    }
    List<OWLAxiom> first = candidates.subList(0, candidates.size() / 2);
    List<OWLAxiom> ofSecond =
        needed(join(background, first), true, candidates.subList(first.size(), candidates.size()));
    return join(needed(join(background, ofSecond), !ofSecond.isEmpty(), first), ofSecond);
  }

  private boolean clash(List<OWLAxiom> axioms) {
    try {
      return !Hermit.start(axioms, progress).isConsistent();
    } catch (org.semanticweb.HermiT.datatypes.UnsupportedDatatypeException e) {
      // The definition of a datatype that these axioms use is not among them.
      return false;
    }
  }

  private static List<OWLAxiom> join(List<OWLAxiom> first, List<OWLAxiom> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }
}
