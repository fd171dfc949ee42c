package org.casewright.owl;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.casewright.core.axioms.ClassExpression;
import org.casewright.owl.terms.Lexicon;
import org.casewright.owl.terms.ObjectRoles;
import org.casewright.owl.terms.Owl;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.Spelling;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLEntity;

/** Ties the symbols of a case base to a theory's classes and individuals. */
public final class Naming {
  final Theory theory;

  /** Further spellings of entities, which the taxonomy makes their equivalents. */
  final SortedMap<String, OWLEntity> aliases = new TreeMap<>();

  private final Lexicon lexicon;
  private final Map<OWLEntity, String> renamed = new HashMap<>();
  private final Taxonomy taxonomy;

  /**
   * @param symbols those that the cases use, in order
   * @param isFixed whether a name must stay as it is; any other gives way to the cases' spelling
   */
  public Naming(Theory theory, Set<String> symbols, Predicate<String> isFixed) {
    this.theory = theory;
    this.lexicon = theory.ontology.lexicon();
    for (String symbol : symbols) {
      entity(symbol)
          .filter(entity -> !lexicon.name(entity).equals(symbol))
          .ifPresent(
              entity -> {
                String name = lexicon.name(entity);
                if (isFixed.test(name) || symbols.contains(name) || renamed.containsKey(entity)) {
                  aliases.put(symbol, entity);
                } else {
                  renamed.put(entity, symbol);
                }
              });
    }
    this.taxonomy = buildTaxonomy();
  }

  public Taxonomy taxonomy() {
    return taxonomy;
  }

  /** A warning of the classes that can have no member, other than by atomic axioms alone. */
  public List<Diagnostic> diagnostics() {
    List<String> empty = theory.hierarchy.unsatisfiable().stream().map(this::name).toList();
    return empty.isEmpty()
        ? List.of()
        : List.of(
            Diagnostic.warning(
                "unsatisfiable-concept",
                theory.place(),
                "The axioms allow nothing to be any of these: " + Spelling.list(empty) + ".",
                "A case that uses one is refused, with the axioms at fault."));
  }

  /** The intervals that the axioms describe classes by, under the attributes that they bear on. */
  public List<ClassExpression.Restriction> bounds(List<Attribute> attributes) {
    ObjectRoles roles = theory.ontology.roles(attributes);
    List<ClassExpression.Restriction> bounds = new ArrayList<>();
    for (Attribute attribute : attributes) {
      roles.pathOf(attribute).stream()
          .filter(role -> attribute.kind().isRanged() && role.isOWLDataProperty())
          .flatMap(role -> theory.data.of(role).bounds().stream())
          .forEach(range -> bounds.add(new ClassExpression.Restriction(attribute.name(), range)));
    }
    return bounds;
  }

  String name(OWLEntity entity) {
    return renamed.containsKey(entity) ? renamed.get(entity) : lexicon.name(entity);
  }

  Optional<OWLEntity> entity(String symbol) {
    return lexicon
        .conceptNamed(symbol)
        .filter(theory.visible::contains)
        .or(() -> Optional.<OWLEntity>of(Owl.concept(symbol)).filter(theory.visible::contains))
        .or(
            () ->
                Optional.of(
                        lexicon.conceptsSpelt(symbol).stream()
                            .filter(theory.visible::contains)
                            .toList())
                    .filter(meant -> meant.size() == 1)
                    .map(meant -> meant.get(0)));
  }

  /** Of a symbol that the theory does not know, nothing is known. */
  OWLClassExpression expression(String symbol) {
    return entity(symbol).map(Owl::asClass).orElse(stranger());
  }

  /** The class of a symbol that the theory does not know. */
  OWLClassExpression stranger() {
    return theory.hasPlainValues ? Owl.OTHER_VALUE : Owl.THING;
  }

  private Taxonomy buildTaxonomy() {
    Map<String, List<String>> parents = new HashMap<>();
    theory
        .hierarchy
        .parents()
        .forEach(
            (entity, above) ->
                parents
                    .computeIfAbsent(name(entity), key -> new ArrayList<>())
                    .addAll(names(above)));
    aliases.forEach(
        (alias, entity) -> {
          parents.put(alias, List.of(name(entity)));
          parents.get(name(entity)).add(alias);
        });
    return new Taxonomy(parents, theory.hierarchy.disjoint().stream().map(this::names).toList());
  }

  private Set<String> names(Set<OWLEntity> entities) {
    return entities.stream().map(this::name).collect(Collectors.toCollection(TreeSet::new));
  }
}
