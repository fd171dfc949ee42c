package org.casewright.rules.itemsets;

import java.util.ArrayList;
import java.util.List;
import org.casewright.core.properties.Property;
import org.casewright.runtime.rules.Constraint;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Symbols;

/** A property, marked with what becomes of it from the source to the target. */
public record Item(Property property, Sign mark) {

  /** The mining paper's −, = and +. */
  public enum Sign {
    LOST,
    KEPT,
    GAINED
  }

  public static List<Item> of(List<Property> lost, List<Property> kept, List<Property> gained) {
    List<Item> items = new ArrayList<>();
    lost.forEach(property -> items.add(new Item(property, Sign.LOST)));
    kept.forEach(property -> items.add(new Item(property, Sign.KEPT)));
    gained.forEach(property -> items.add(new Item(property, Sign.GAINED)));
    return items;
  }

  /** What the item asks of the source's value. */
  public Constraint inSource() {
    return mark == Sign.GAINED ? absence() : presence();
  }

  /** What the item asks of the target's value. */
  public Constraint inTarget() {
    return mark == Sign.LOST ? absence() : presence();
  }

  private Constraint presence() {
    return property.value() instanceof Range range
        ? new Constraint.Within(range)
        : Constraint.has(concept());
  }

  private Constraint absence() {
    if (property.attribute().kind() == Kind.YES_NO) {
      return Constraint.has(
          (property.value().equals(Symbols.YES) ? Symbols.NO : Symbols.YES).toString());
    }
    return presence().opposites().get(0);
  }

  String concept() {
    return ((Symbols) property.value()).names().get(0);
  }
}
