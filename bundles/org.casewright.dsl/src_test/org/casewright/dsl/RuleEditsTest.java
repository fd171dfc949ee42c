package org.casewright.dsl;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.casewright.domain.CaseSource;
import org.casewright.domain.Domain;
import org.casewright.dsl.edit.RuleEdits;
import org.casewright.dsl.edit.RuleEdits.RulesAdded;
import org.casewright.dsl.edit.RuleEdits.RulesRemoved;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Progress;
import org.casewright.runtime.rules.Change;
import org.casewright.runtime.rules.Rule;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RuleEditsTest {
  private static final String CASES = "cases from \"prices.csv\" solution price\n";
  private static final Map<String, List<Double>> CUTS = Map.of("room.size", List.of(20.0));

  @TempDir Path folder = Path.of("");

  @BeforeEach
  void writeTable() {
    SampleFiles.write(folder, "prices.csv", "room.size,price\n10,100\n25,260\n40,400\n");
  }

  private static Rule times(String name, double factor) {
    return Rule.of(name, List.of(), List.of(new Change.Factor("price", factor)), "So it is.");
  }

  private Domain open(String text) {
    return SampleFiles.open(SampleFiles.write(folder, "prices.cw", text));
  }

  private RuleEdits edits(String text, Map<String, List<Double>> cuts) {
    return new RuleEdits(open(text), folder.resolve("prices.cw"), cuts);
  }

  private List<String> ruleNames(String text) {
    return open(text).knowledge().rules().stream().map(Rule::name).sorted().toList();
  }

  private List<Double> cutsIn(String text) {
    return open(text).vocabulary().attribute("room.size").cuts();
  }

  @Test
  void aNewFileRefersToItsCasesWithOrWithoutRules() {
    Domain table =
        Domains.open(CaseSource.of(folder.resolve("prices.csv"), "price"), Progress.NONE);
    RuleEdits edits = new RuleEdits(table, folder.resolve("prices.cw"), CUTS);
    assertEquals(3, open(edits.add("", List.of()).text()).cases().size());

    RulesAdded addition = edits.add("", List.of(times("double_it", 2)));
    assertEquals(List.of("double_it"), ruleNames(addition.text()));
    assertEquals(List.of(20.0), cutsIn(addition.text()));
    assertEquals(
        "rule double_it {", addition.text().lines().toList().get(addition.place().line() - 1));
  }

  @Test
  void namesAreFreeOfTheFileItsImportsAndEachOther() {
    SampleFiles.write(folder, "base.cw", CASES + "rule up { then multiply price by 2 }\n");
    String saved = "import \"base.cw\"\n// rule up_3 is only talked about.\n";
    String typed = saved + "rule \"up_2\" { then multiply price by 3 }\n";
    RulesAdded addition =
        edits(saved, Map.of()).add(typed, List.of(times("up", 4), times("up", 5)));
    assertEquals(List.of("up_3", "up_4"), addition.names());
    assertEquals(List.of("up", "up_2", "up_3", "up_4"), ruleNames(addition.text()));
    assertTrue(addition.text().startsWith(typed));
  }

  @Test
  void aRuleThatIsThereIsNotAddedAgain() {
    SampleFiles.write(folder, "base.cw", CASES + "rule up { then multiply price by 2 }\n");
    String text = "import \"base.cw\"\n";
    RuleEdits edits = edits(text, Map.of());
    RulesAdded imported = edits.add(text, List.of(times("other", 2)));
    assertEquals(text, imported.text());
    assertEquals(List.of("up"), imported.names());
    assertTrue(imported.place().file().endsWith("base.cw"));

    RulesAdded once = edits.add(text, List.of(times("more", 3), times("again", 3)));
    assertEquals(List.of("more", "more"), once.names());
    assertEquals(once.text(), edits.add(once.text(), List.of(times("more", 3))).text());
  }

  @Test
  void aRuleInACommentIsNotThere() {
    RuleEdits edits = edits(CASES, Map.of());
    RulesAdded first = edits.add(CASES, List.of(times("up", 2)));
    String commented = CASES + "/*\n" + first.added().get("up") + "*/\n";
    assertEquals(List.of("up"), ruleNames(edits.add(commented, List.of(times("up", 2))).text()));
    assertEquals(
        new RulesRemoved(commented, Map.of(), List.of(), List.copyOf(first.added().keySet())),
        edits.remove(commented, first.added()));
  }

  @Test
  void cutPointsAreWrittenOnceAndYieldToTypedOnes() {
    RuleEdits edits = edits(CASES, CUTS);
    String first = edits.add(CASES, List.of(times("up", 2))).text();
    assertEquals(List.of(20.0), cutsIn(edits.add(first, List.of(times("down", 0.5))).text()));

    String typed = CASES + "attribute room {\n  size: number\n    cut at 30\n}\n";
    assertEquals(List.of(30.0), cutsIn(edits.add(typed, List.of(times("up", 2))).text()));
  }

  @Test
  void removingTellsOfEditedRulesAndRestoringKeepsTheirEdits() {
    String text = (CASES + "// Mine.\n").replace("\n", "\r\n");
    RuleEdits edits = edits(text, Map.of());
    RulesAdded addition = edits.add(text, List.of(times("up", 2), times("down", 0.5)));
    assertFalse(addition.text().replace("\r\n", "").contains("\n"));

    String changed = addition.text().replace("by 0.5", "by 0.6").replace("by 2", "by   2");
    RulesRemoved removal = edits.remove(changed, addition.added());
    assertEquals(List.of("down"), removal.edited());
    assertEquals(List.of(), ruleNames(removal.text()));
    assertEquals(
        List.of("upward"),
        edits.remove(addition.text().replace("rule up", "rule upward"), addition.added()).edited());
    assertTrue(removal.text().startsWith(text));

    String restored = edits.restore(removal.text(), removal.removed());
    assertEquals(List.of("down", "up"), ruleNames(restored));
    assertFalse(restored.replace("\r\n", "").matches("(?s).*[\r\n].*"));
    assertTrue(restored.contains("by 0.6"));
  }

  @Test
  void aTextWithASyntaxErrorIsRefused() {
    RuleEdits edits = edits(CASES, Map.of());
    assertThrows(InputException.class, () -> edits.add(CASES + "rule {", List.of(times("up", 2))));
  }
}
