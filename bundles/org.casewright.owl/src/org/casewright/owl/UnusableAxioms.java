package org.casewright.owl;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.casewright.owl.read.OntologyOptions;
import org.casewright.owl.terms.Lexicon;
import org.casewright.owl.terms.ObjectRoles;
import org.casewright.owl.terms.RoleUses;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Place;
import org.casewright.runtime.Spelling;
import org.casewright.runtime.vocabulary.Attribute;
import org.semanticweb.owlapi.model.AxiomType;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLDataPropertyAssertionAxiom;
import org.semanticweb.owlapi.model.OWLDataRestriction;
import org.semanticweb.owlapi.model.OWLObject;
import org.semanticweb.owlapi.model.OWLObjectHasSelf;
import org.semanticweb.owlapi.model.OWLObjectHasValue;
import org.semanticweb.owlapi.model.OWLObjectOneOf;
import org.semanticweb.owlapi.model.OWLProperty;
import org.semanticweb.owlapi.model.OWLPropertyAssertionAxiom;
import org.semanticweb.owlapi.model.SWRLRule;

/**
 * The axioms that the reasoner cannot use. They are refused, unless the user lets them be left out
 * or they cannot bear on the cases.
 */
public final class UnusableAxioms {
  private static final String REMEDY = "Restate them in OWL 2 DL.";

  final List<Diagnostic> warnings = new ArrayList<>();

  private final Lexicon lexicon;
  private final Place place;

  /** By their reason, the rules and facts that wait until the cases are known. */
  private final SortedMap<String, List<OWLAxiom>> pending = new TreeMap<>();

  /**
   * @param unparsed the triples that are part of no axiom
   */
  UnusableAxioms(
      SortedMap<String, List<OWLAxiom>> byReason,
      List<String> unparsed,
      OntologyOptions options,
      Lexicon lexicon,
      Place place) {
    this.lexicon = lexicon;
    this.place = place;
    byReason.forEach(
        (reason, axioms) -> {
          if (!options.skipsAxioms()
              && axioms.stream()
                  .allMatch(
                      one ->
                          one.isOfType(AxiomType.SWRL_RULE, AxiomType.DATA_PROPERTY_ASSERTION))) {
            pending.put(reason, axioms);
          } else {
            report(reason, axioms.stream().map(lexicon::show).toList(), options.skipsAxioms());
          }
        });
    report("is misspelt or incomplete", unparsed, options.skipsAxioms());
  }

  /**
   * @param symbols those that the cases use
   */
  public static void refuseThoseThatBear(
      Naming naming, List<Attribute> attributes, Set<String> symbols) {
    Theory theory = naming.theory;
    UnusableAxioms unusable = theory.ontology.source.unusable();
    if (unusable.pending.isEmpty()) {
      return;
    }
    // The properties that named things may have, and the individuals that a case may lead to.
    Set<OWLObject> used = new HashSet<>(theory.ontology.hidden);
    ObjectRoles roles = theory.ontology.roles(attributes);
    attributes.forEach(attribute -> used.addAll(roles.pathOf(attribute)));
    symbols.forEach(symbol -> naming.entity(symbol).ifPresent(used::add));
    for (OWLAxiom axiom : theory.axioms) {
      if (axiom instanceof OWLPropertyAssertionAxiom<?, ?> fact) {
        fact.getProperty().signature().forEach(used::add);
        used.add(fact.getObject());
      } else if (axiom.isOfType(AxiomType.SAME_INDIVIDUAL, AxiomType.REFLEXIVE_OBJECT_PROPERTY)
          || axiom.nestedClassExpressions().anyMatch(UnusableAxioms::givesNamedValues)) {
        axiom.unsortedSignature().forEach(used::add);
      }
    }
    unusable.pending.forEach(
        (reason, axioms) ->
            unusable.report(
                reason,
                axioms.stream()
                    .filter(one -> bears(one, used, theory.roleUses))
                    .map(unusable.lexicon::show)
                    .toList(),
                false));
  }

  private static boolean givesNamedValues(OWLClassExpression expression) {
    return expression instanceof OWLObjectHasValue
        || expression instanceof OWLObjectOneOf
        || expression instanceof OWLObjectHasSelf
        || expression instanceof OWLDataRestriction;
  }

  /** A rule binds only named things, so it never fires if none has a property that it asks for. */
  private static boolean bears(OWLAxiom axiom, Set<OWLObject> used, RoleUses uses) {
    if (axiom instanceof OWLDataPropertyAssertionAxiom fact) {
      return fact.getSubject().isAnonymous() || used.contains(fact.getSubject());
    }
    return ((SWRLRule) axiom)
        .body()
        .allMatch(
            atom ->
                !(atom.getPredicate() instanceof OWLProperty role)
                    || uses.sourcesOf(role).anyMatch(used::contains));
  }

  private void report(String reason, List<String> axioms, boolean mayBeLeftOut) {
    if (axioms.isEmpty()) {
      return;
    }
    String which = ", since each " + reason + ": " + Spelling.list(axioms) + ".";
    if (!mayBeLeftOut) {
      throw new InputException(
          "unusable-axiom",
          place,
          "These axioms cannot be used" + which,
          REMEDY
              + " To go on without them, use "
              + OntologyOptions.Key.AXIOMS.advice("usable")
              + ".");
    }
    warnings.add(Diagnostic.warning("unusable-axiom", place, "Left out" + which, REMEDY));
  }
}
