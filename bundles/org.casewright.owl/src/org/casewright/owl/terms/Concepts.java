package org.casewright.owl.terms;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Notation;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Value;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLProperty;

/** Writes descriptions as class expressions, in the manner of the mining paper's equation (4). */
public final class Concepts {
  private final ObjectRoles roles;
  private final Function<String, OWLClassExpression> symbols;

  /**
   * @param symbols the class that each symbol stands for
   */
  public Concepts(ObjectRoles roles, Function<String, OWLClassExpression> symbols) {
    this.roles = roles;
    this.symbols = symbols;
  }

  /** Attributes under one role, as tumor.size and tumor.localization, describe the same filler. */
  public OWLClassExpression of(Description description) {
    Filler root = new Filler();
    description
        .values()
        .forEach(
            (name, value) ->
                roles.vocabulary().find(name).ifPresent(attribute -> add(root, attribute, value)));
    return root.expression();
  }

  public OWLClassExpression of(Attribute attribute, Value value) {
    Filler root = new Filler();
    add(root, attribute, value);
    return root.expression();
  }

  /** What one symbol or interval says of the filler that so many steps of its path lead to. */
  public OWLClassExpression beyond(int steps, Attribute attribute, Value value) {
    List<OWLProperty> path = roles.pathOf(attribute);
    return Owl.along(path.subList(steps, objectSteps(path)), leaves(attribute, path, value).get(0));
  }

  /** Each member of a set gets fillers of its own, from the first set on its path. */
  public int sharedSteps(Attribute attribute) {
    List<OWLProperty> path = roles.pathOf(attribute);
    int shared = 0;
    while (shared < objectSteps(path)
        && !(attribute.kind() == Kind.SET && roles.isSet(path.subList(0, shared + 1)))) {
      shared++;
    }
    return shared;
  }

  /** How the literals for an attribute's intervals are written. */
  public Kind literalKind(Attribute attribute) {
    List<OWLProperty> path = roles.pathOf(attribute);
    return attribute.notation() == Notation.TIMESTAMP
        ? roles.literalKind(attribute, path.get(path.size() - 1))
        : attribute.kind();
  }

  private static int objectSteps(List<OWLProperty> path) {
    return !path.isEmpty() && path.get(path.size() - 1).isOWLDataProperty()
        ? path.size() - 1
        : path.size();
  }

  private void add(Filler root, Attribute attribute, Value value) {
    List<OWLProperty> path = roles.pathOf(attribute);
    List<OWLClassExpression> leaves = leaves(attribute, path, value);
    int shared = leaves.isEmpty() ? 0 : sharedSteps(attribute);
    Filler filler = root;
    for (OWLProperty step : path.subList(0, shared)) {
      filler = filler.inner.computeIfAbsent(step, role -> new Filler());
    }
    for (OWLClassExpression leaf : leaves) {
      filler.parts.add(Owl.along(path.subList(shared, objectSteps(path)), leaf));
    }
  }

  private List<OWLClassExpression> leaves(
      Attribute attribute, List<OWLProperty> path, Value value) {
    if (value instanceof Symbols members) {
      return members.names().stream().map(name -> leaf(attribute, path, name)).toList();
    }
    Range range = (Range) value;
    OWLProperty last = path.get(path.size() - 1);
    if (attribute.kind() == Kind.ORDERED && !Owl.isOwn(last)) {
      return List.of(
          Owl.or(
              IntStream.range(0, attribute.levels().size())
                  .filter(range::contains)
                  .mapToObj(rank -> leaf(attribute, path, attribute.levels().get(rank)))
                  .toList()));
    }
    return List.of(Literals.having(last.asOWLDataProperty(), range, literalKind(attribute)));
  }

  private OWLClassExpression leaf(Attribute attribute, List<OWLProperty> path, String name) {
    if (path.isEmpty() || path.get(path.size() - 1).isOWLObjectProperty()) {
      return symbols.apply(name);
    }
    OWLProperty last = path.get(path.size() - 1);
    Kind kind = roles.literalKind(attribute, last);
    if (kind.isRanged()) {
      Map<String, Range> sides = roles.sidesOf(last);
      return sides.containsKey(name)
          ? Literals.having(last.asOWLDataProperty(), sides.get(name), kind)
          : Owl.THING;
    }
    boolean isNoTruthValue =
        kind == Kind.YES_NO
            && !Symbols.YES.names().contains(name)
            && !Symbols.NO.names().contains(name);
    return isNoTruthValue
        ? Owl.THING
        : Literals.having(last.asOWLDataProperty(), Symbols.of(name), kind);
  }

  private static final class Filler {
    final List<OWLClassExpression> parts = new ArrayList<>();
    final Map<OWLProperty, Filler> inner = new HashMap<>();

    OWLClassExpression expression() {
      List<OWLClassExpression> all = new ArrayList<>(parts);
      inner.forEach((role, filler) -> all.add(Owl.along(List.of(role), filler.expression())));
      return Owl.and(all);
    }
  }
}
