package org.casewright.rules.itemsets;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.casewright.rules.logic.Simplifier;
import org.casewright.runtime.effects.ConceptLists;
import org.casewright.runtime.regions.Regions;
import org.casewright.runtime.rules.Change;
import org.casewright.runtime.rules.Condition;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.rules.Subject;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.runtime.vocabulary.Value;

/** Turns itemsets into rules, without the conditions that others imply. Safe for any thread. */
public final class ItemsetReader {
  private final Regions logic;
  private final Simplifier simplifier;
  private final Taxonomy taxonomy;

  public ItemsetReader(Regions logic) {
    this.logic = logic;
    this.simplifier = new Simplifier(logic);
    this.taxonomy = logic.vocabulary().taxonomy();
  }

  /** Takes any itemset, even one whose rule is incomplete or can never fire. */
  public ItemsetReading read(List<Item> items) {
    List<Condition> conditions = new ArrayList<>();
    List<Condition> outcome = new ArrayList<>();
    Map<String, List<Item>> solution = new TreeMap<>();
    for (Item item : items) {
      String name = item.property().attribute().name();
      boolean isSolution = item.property().side() == Side.SOLUTION;
      conditions.add(
          new Condition(isSolution ? Subject.SOLUTION : Subject.SOURCE, name, item.inSource()));
      (isSolution ? outcome : conditions).add(new Condition(Subject.TARGET, name, item.inTarget()));
      if (isSolution) {
        solution.computeIfAbsent(name, key -> new ArrayList<>()).add(item);
      }
    }
    List<Change> changes = new ArrayList<>();
    List<Attribute> open = new ArrayList<>();
    solution.forEach(
        (name, about) -> {
          Attribute attribute = logic.vocabulary().attribute(name);
          if (about.stream().anyMatch(item -> item.mark() != Item.Sign.KEPT)
              && !addChanges(attribute, about, changes)) {
            open.add(attribute);
          }
        });
    return new ItemsetReading(
        Rule.of("", simplifier.simplify(conditions, changes), changes, ""), open, outcome);
  }

  /** Tells whether the changes that it adds fix the attribute's new value. */
  private boolean addChanges(Attribute attribute, List<Item> items, List<Change> changes) {
    String name = attribute.name();
    if (attribute.kind() == Kind.ORDERED || attribute.kind() == Kind.YES_NO) {
      List<Value> left =
          logic.samples(logic.of(attribute, items.stream().map(Item::inTarget).toList(), false));
      return left.size() == 1 && changes.add(new Change.Add(name, attribute.show(left.get(0))));
    }
    if (attribute.kind().isRanged()) {
      return false;
    }
    List<String> gained = ConceptLists.mostSpecific(concepts(items, Item.Sign.GAINED), taxonomy);
    boolean isSet = attribute.kind() == Kind.SET;
    if (isSet || gained.isEmpty()) {
      ConceptLists.mostGeneral(concepts(items, Item.Sign.LOST), taxonomy)
          .forEach(concept -> changes.add(new Change.Remove(name, concept)));
    }
    gained.forEach(concept -> changes.add(new Change.Add(name, concept)));
    return isSet
        || gained.size() == 1
            && ConceptLists.entailAll(gained, concepts(items, Item.Sign.KEPT), taxonomy);
  }

  private static List<String> concepts(List<Item> items, Item.Sign mark) {
    return items.stream().filter(item -> item.mark() == mark).map(Item::concept).toList();
  }
}
