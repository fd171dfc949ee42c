package org.casewright.rules;

import static org.casewright.rules.itemsets.Item.Sign.GAINED;
import static org.casewright.rules.itemsets.Item.Sign.KEPT;
import static org.casewright.rules.itemsets.Item.Sign.LOST;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.casewright.core.properties.Property;
import org.casewright.rules.itemsets.Item;
import org.casewright.rules.itemsets.ItemsetReader;
import org.casewright.rules.itemsets.ItemsetReading;
import org.casewright.rules.itemsets.PatternMatcher;
import org.casewright.rules.itemsets.RuleNames;
import org.casewright.rules.logic.Simplifier;
import org.casewright.runtime.effects.Edit;
import org.casewright.runtime.firing.RuleSet;
import org.casewright.runtime.regions.Regions;
import org.casewright.runtime.rules.Change;
import org.casewright.runtime.rules.Condition;
import org.casewright.runtime.rules.Constraint;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.rules.RuleWords;
import org.casewright.runtime.rules.Subject;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.runtime.vocabulary.Vocabulary;
import org.junit.jupiter.api.Test;

class ItemsetTest {
  private static final Attribute CLASSES = Attribute.of(Attribute.CLASSES, Kind.SET, Side.PROBLEM);

  private final Regions logic = new Regions(World.VOCABULARY);
  private final RuleWords words = new RuleWords(World.VOCABULARY);

  @Test
  void readsItemsetThreeAsThePaperDoes() {
    Vocabulary vocabulary = new Vocabulary(List.of(CLASSES, World.DECISIONS), Taxonomy.EMPTY);
    Rule rule =
        new ItemsetReader(new Regions(vocabulary))
            .read(
                List.of(
                    item(CLASSES, "a", LOST),
                    item(CLASSES, "c", KEPT),
                    item(CLASSES, "d", GAINED),
                    item(World.DECISIONS, "A", LOST),
                    item(World.DECISIONS, "B", KEPT),
                    item(World.DECISIONS, "C", GAINED)))
            .rule();
    assertEquals(
        "When the source has a, both have c, the source has no d, the target has d, the target has no a,"
            + " the solution has A, the solution has B and the solution has no C, replace A with C.",
        new RuleWords(vocabulary).rule(rule));
    Description adapted =
        new RuleSet(vocabulary, List.of(rule))
            .adapt(
                Description.EMPTY.with(Attribute.CLASSES, Symbols.of("a", "b", "c")),
                Description.EMPTY.with(Attribute.DECISIONS, Symbols.of("A", "B")),
                Description.EMPTY.with(Attribute.CLASSES, Symbols.of("b", "c", "d")))
            .solution();
    assertEquals("B, C", adapted.describe(vocabulary));
  }

  @Test
  void dropsWhatOtherConditionsImply() {
    ItemsetReading reading =
        new ItemsetReader(logic)
            .read(
                List.of(
                    item(World.COLOR, "red", LOST),
                    item(World.COLOR, "orange", GAINED),
                    item(World.COLOR, "warm", KEPT),
                    size(Range.below(2), LOST),
                    size(Range.atLeast(2), GAINED),
                    size(Range.below(4), KEPT),
                    item(World.DECISIONS, "Partial", LOST),
                    item(World.DECISIONS, "Radical", GAINED),
                    item(World.DECISIONS, "Surgery", KEPT)));
    Rule rule =
        reading
            .rule()
            .withName(RuleNames.name(reading.rule(), Set.of("radical_by_color_size")))
            .because(new RuleWords(World.VOCABULARY).rule(reading.rule()));
    assertEquals("radical_by_color_size_2", rule.name());
    assertEquals(
        "When color goes from red to orange, size goes from < 2 to [2, 4), the solution has Partial and the solution has no Radical, replace Partial with Radical.",
        rule.explanation());
  }

  @Test
  void simplifyingKeepsWhereARuleFiresAndWhatItDoes() {
    for (int seed = 0; seed < 400; seed++) {
      World world = new World(seed, World.DECISIONS, World.GRADE);
      Rule rule = world.rule("r");
      Rule simple =
          Rule.of(
              "r",
              new Simplifier(logic).simplify(rule.conditions(), rule.changes()),
              rule.changes(),
              "");
      assertEquals(world.extent(rule), world.extent(simple), rule.toString());
      assertEquals(
          Edit.of(rule, World.VOCABULARY), Edit.of(simple, World.VOCABULARY), rule.toString());
    }
  }

  @Test
  void aSingleValueWithoutASuccessorStaysOpen() {
    ItemsetReading reading =
        new ItemsetReader(logic)
            .read(List.of(item(World.COLOR, "red", LOST), item(World.GRADE, "x", LOST)));
    assertEquals(List.of(World.GRADE), reading.open());
    ItemsetReading done = reading.with(new Change.Add("grade", "z"));
    assertTrue(done.isComplete());
    assertEquals(
        "When color goes from red to other than red and the solution has grade = x, set grade to z.",
        words.rule(done.rule()));
  }

  @Test
  void aPatternTakesItsConceptsFromTheItemset() {
    RulePattern pattern =
        new RulePattern(
            Rule.of(
                "kin",
                List.of(new Condition(Subject.TARGET, "color", Constraint.has("?hue"))),
                List.of(
                    new Change.Remove(Attribute.DECISIONS, "?old"),
                    new Change.Add(Attribute.DECISIONS, "?new")),
                "With ?hue, ?old gives way to ?new, also a ?family."),
            List.of(
                new RulePattern.Bound("?old", "?family"),
                new RulePattern.Bound("?new", "?family")));
    PatternMatcher matcher = new PatternMatcher(pattern, logic);
    List<Item> items =
        new ArrayList<>(
            List.of(
                item(World.COLOR, "blue", LOST),
                item(World.COLOR, "red", GAINED),
                item(World.COLOR, "warm", GAINED),
                item(World.DECISIONS, "Partial", LOST),
                item(World.DECISIONS, "Chemo", GAINED)));
    assertEquals(List.of(), matcher.match(items));
    items.add(item(World.DECISIONS, "Radical", GAINED));
    assertEquals(
        List.of("With red, Partial gives way to Radical, also a Surgery."),
        matcher.match(items).stream().map(Rule::explanation).toList());
  }

  private static Item item(Attribute attribute, String concept, Item.Sign mark) {
    return new Item(new Property(attribute, Symbols.of(concept)), mark);
  }

  private static Item size(Range range, Item.Sign mark) {
    return new Item(new Property(World.SIZE, range), mark);
  }
}
