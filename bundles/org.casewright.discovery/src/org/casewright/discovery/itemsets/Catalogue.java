package org.casewright.discovery.itemsets;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.casewright.core.properties.Property;
import org.casewright.mining.Items;
import org.casewright.rules.itemsets.Item;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Place;
import org.casewright.runtime.Spelling;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.runtime.vocabulary.Vocabulary;

/**
 * What the {@link Items} of a run stand for.
 *
 * @param universal the numbers of the properties that every case has, which thus tell nothing
 */
public record Catalogue(List<Property> properties, Taxonomy taxonomy, Set<Integer> universal) {
  static final String KEY_SEPARATOR = " | ";

  public Catalogue(List<Property> properties, Taxonomy taxonomy) {
    this(properties, taxonomy, Set.of());
  }

  /** The attributes that have a property. */
  public Vocabulary vocabulary() {
    return new Vocabulary(
        properties.stream().map(Property::attribute).distinct().toList(), taxonomy);
  }

  /** Throws an {@link InputException} if the cases no longer have an attribute as it was mined. */
  public void requireAttributes(Vocabulary present, Place cases) {
    for (Attribute then : vocabulary().attributes()) {
      if (present
          .find(then.name())
          .filter(now -> now.kind() == then.kind() && now.side() == then.side())
          .isEmpty()) {
        throw new InputException(
            "stale-run",
            cases,
            "The attribute \"" + then.name() + "\" has changed since this run.",
            "Mine again.");
      }
    }
  }

  /** One more than the greatest item. */
  public int items() {
    return Items.MARKS * properties.size();
  }

  public Property property(int item) {
    return properties.get(Items.property(item));
  }

  /** As in {@code odor = foul (-)}. */
  public String label(int item) {
    return property(item).label() + " (" + Items.mark(item).sign() + ")";
  }

  /** The item as rules know it. */
  public Item forRules(int item) {
    return new Item(property(item), Item.Sign.valueOf(Items.mark(item).name()));
  }

  public List<Item> forRules(int[] items) {
    return Arrays.stream(items).mapToObj(this::forRules).toList();
  }

  /** The itemset's losses and gains on one side. */
  public int[] changes(int[] items, Side side) {
    int[] changes = new int[items.length];
    int count = 0;
    for (int item : items) {
      if (Items.isChange(item) && property(item).side() == side) {
        changes[count++] = item;
      }
    }
    return Arrays.copyOf(changes, count);
  }

  /** Without the kept properties that another kept one implies. Every change stays. */
  public int[] simplified(int[] items) {
    int[] needed = new int[items.length];
    int count = 0;
    for (int at = 0; at < items.length; at++) {
      if (Items.isChange(items[at]) || !isImplied(at, items)) {
        needed[count++] = items[at];
      }
    }
    return Arrays.copyOf(needed, count);
  }

  /** The {@link #simplified} items without what every case has, and with each synonym once. */
  public int[] worthTelling(int[] items) {
    int[] simple = simplified(items);
    return Arrays.stream(simple)
        .filter(item -> !universal.contains(Items.property(item)))
        .filter(
            item ->
                Arrays.stream(simple).noneMatch(other -> other < item && isSynonym(other, item)))
        .toArray();
  }

  private boolean isSynonym(int one, int other) {
    return Items.mark(one) == Items.mark(other)
        && property(one).implies(property(other), taxonomy)
        && property(other).implies(property(one), taxonomy);
  }

  /** Names an itemset by its content alone, the same in every run that finds it. */
  public String key(int[] items) {
    return Arrays.stream(simplified(items))
        .mapToObj(this::keyPart)
        .sorted()
        .collect(Collectors.joining(KEY_SEPARATOR));
  }

  String keyPart(int item) {
    return (property(item).side() == Side.SOLUTION ? "then " : "if ")
        + label(item).replace("|", "||");
  }

  /** The same items as this catalogue numbers them, which must have all their properties. */
  public int[] translate(int[] items, Catalogue from) {
    List<String> parts = IntStream.range(0, items()).mapToObj(this::keyPart).toList();
    return Arrays.stream(items)
        .map(
            item -> {
              int own = parts.indexOf(from.keyPart(item));
              if (own < 0) {
                throw new InputException(
                    "stale-run",
                    Place.NOWHERE,
                    "No case has \"" + from.property(item).label() + "\" any more.",
                    "Mine again.");
              }
              return own;
            })
        .sorted()
        .toArray();
  }

  /** The properties that the names stand for: each an attribute's name or a property's label. */
  public BitSet named(List<String> names, Vocabulary vocabulary) {
    BitSet found = new BitSet();
    for (String name : names) {
      boolean known = vocabulary.indexOf(name) >= 0;
      for (int index = 0; index < properties.size(); index++) {
        Property property = properties.get(index);
        if (property.attribute().name().equals(name)
            || property.label().replace(" ", "").equals(name.replace(" ", ""))) {
          found.set(index);
          known = true;
        }
      }
      if (!known) {
        List<String> choices =
            Stream.concat(
                    vocabulary.attributes().stream().map(Attribute::name),
                    properties.stream().map(Property::label))
                .toList();
        throw new InputException(
            "unknown-property",
            Place.NOWHERE,
            "A filter names \""
                + name
                + "\", which is neither an attribute nor a property of these cases.",
            Spelling.suggest(name, choices));
      }
    }
    return found;
  }

  /** Looks only at the items next to it, since those of one attribute stand together. */
  private boolean isImplied(int at, int[] items) {
    Property general = property(items[at]);
    int first = at;
    while (first > 0 && isAlike(items[first - 1], general)) {
      first--;
    }
    for (int other = first; other < items.length && isAlike(items[other], general); other++) {
      Property specific = property(items[other]);
      // Of two equivalent properties, the first stays.
      if (other != at
          && !Items.isChange(items[other])
          && specific.implies(general, taxonomy)
          && (other < at || !general.implies(specific, taxonomy))) {
        return true;
      }
    }
    return false;
  }

  private boolean isAlike(int item, Property other) {
    return property(item).attribute().name().equals(other.attribute().name());
  }
}
