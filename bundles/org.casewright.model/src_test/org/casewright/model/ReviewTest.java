package org.casewright.model;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.casewright.model.run.Decision;
import org.casewright.model.run.Itemset;
import org.casewright.model.run.Verdict;
import org.casewright.runtime.InputException;
import org.eclipse.emf.common.command.CommandStack;
import org.eclipse.emf.edit.provider.IItemPropertyDescriptor;
import org.eclipse.emf.edit.provider.IItemPropertySource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReviewTest {
  private static final String REASON = "Tabs\tand \\n and\nlines survive.";

  @Test
  void verdictsCanBeUndone(@TempDir Path folder) throws IOException {
    Review review = review(folder, "5%");
    CommandStack stack = review.domain().getCommandStack();

    stack.execute(review.decide(new int[] {0, 1}, Decision.POSTPONED, ""));
    stack.execute(review.decide(new int[] {1}, Decision.ACCEPTED, REASON));
    assertEquals(
        List.of(Optional.of(Decision.POSTPONED), Optional.of(Decision.ACCEPTED)),
        List.of(review.decision(0), review.decision(1)));
    assertFalse(review.decide(new int[] {1}, Decision.ACCEPTED, REASON).canExecute());
    stack.undo();
    assertEquals(Optional.of(Decision.POSTPONED), review.decision(1));
    stack.undo();
    assertEquals(review.savedLines(), review.verdictLines());
  }

  @Test
  void verdictsSurviveRunsThatLackTheirItemsets(@TempDir Path folder) throws IOException {
    Review first = review(folder, "1%");
    first.decide(first.run().table().rows(), Decision.REJECTED, REASON).execute();
    first.saveVerdicts();

    Review narrower = review(folder, "8%");
    narrower.decide(new int[] {0}, Decision.ACCEPTED, "").execute();
    narrower.saveVerdicts();
    Review again = review(folder, "1%");

    List<String> lines = Files.readAllLines(folder.resolve("run.verdicts"));
    assertEquals(
        first.run().table().size() - narrower.run().table().size(), narrower.orphans().size());
    assertEquals(lines.stream().sorted().toList(), lines);
    assertEquals(first.run().table().size(), lines.size());
    assertEquals(
        lines.size() - 1,
        Arrays.stream(again.run().table().rows())
            .filter(row -> again.verdictsOn(row).get(0).getReason().equals(REASON))
            .count());
  }

  @Test
  void aVerdictHoldsForTheMirrorToo(@TempDir Path folder) throws IOException {
    String mirror = review(folder, "5%").run().table().keys(2).get(1);
    Files.writeString(folder.resolve("run.verdicts"), mirror + "\trejected\n");

    assertEquals(Optional.of(Decision.REJECTED), review(folder, "5%").decision(2));
  }

  @Test
  void twoAnalystsLoseNothing(@TempDir Path folder) throws IOException {
    Review one = review(folder, "5%");
    Review other = review(folder, "5%");
    one.decide(new int[] {0, 1}, Decision.ACCEPTED, "").execute();
    other.decide(new int[] {1, 2}, Decision.REJECTED, "").execute();

    one.saveVerdicts();
    other.saveVerdicts();
    Review merged = review(folder, "5%");

    assertEquals(
        List.of(Optional.of(Decision.ACCEPTED), Optional.empty(), Optional.of(Decision.REJECTED)),
        List.of(merged.decision(0), merged.decision(1), merged.decision(2)));
    assertEquals(2, merged.verdictsOn(1).size());
  }

  @Test
  void aVerdictRefersToItsItemsetAndItsRuleInALaterRunToo(@TempDir Path folder) throws IOException {
    Review first = review(folder, "8%");
    RuleLocation rule = new RuleLocation(folder.resolve("rules/my\trules.cw"), "stake the tall");
    first.accept(Map.of(1, rule), REASON).execute();
    assertFalse(first.accept(Map.of(1, rule), "").canExecute());
    first.decide(new int[] {1}, Decision.ACCEPTED, "Reworded.").execute();
    first.saveVerdicts();

    Review later = review(folder, "1%");
    Verdict verdict = later.verdicts().get(0);
    int row = later.model().getItemsets().indexOf(verdict.getItemset());
    assertTrue(later.run().table().keys(row).contains(first.itemset(1).getKey()));
    assertEquals("Reworded.", verdict.getReason());
    assertEquals(Map.of(row, rule), later.rules());

    later.decide(new int[] {row}, Decision.REJECTED, "").execute();
    assertEquals(Map.of(), later.rules());
  }

  @Test
  void acceptingWithoutAReasonKeepsTheEarlierOne(@TempDir Path folder) throws IOException {
    Review review = review(folder, "5%");
    RuleLocation rule = new RuleLocation(folder.resolve("rules.cw"), "stake");
    review.decide(new int[] {0, 1}, Decision.POSTPONED, "Ask the gardener.").execute();
    review.decide(new int[] {2}, Decision.REJECTED, "").execute();

    review.accept(Map.of(0, rule, 2, rule), "").execute();
    review.accept(Map.of(1, rule), "She agrees.").execute();

    assertEquals(
        List.of("Was postponed: Ask the gardener.", "She agrees.", ""),
        Stream.of(0, 1, 2)
            .flatMap(row -> review.verdictsOn(row).stream())
            .map(Verdict::getReason)
            .toList());
    assertEquals(Optional.of(Decision.ACCEPTED), review.decision(0));
    assertFalse(review.accept(Map.of(0, rule), "").canExecute());
  }

  @Test
  void whoAndWhenOutlastTheAnalystsDecisions(@TempDir Path folder) throws IOException {
    String key = review(folder, "5%").run().table().key(0);
    String signed = key + "\taccepted\tSound.\tby Ann\tat 2026-03-01T09:30:00Z\ton 0a1b";
    Files.writeString(folder.resolve("run.verdicts"), signed + "\n");
    Review review = review(folder, "5%");
    CommandStack stack = review.domain().getCommandStack();

    stack.execute(review.accept(Map.of(0, new RuleLocation(folder.resolve("r.cw"), "stake")), ""));
    stack.execute(review.decide(new int[] {0}, Decision.ACCEPTED, "Sound."));
    Set<String> accepted = Set.of(signed, key + "\taccepted\t\trule stake\tin r.cw");
    assertEquals(accepted, review.verdictLines());

    stack.execute(review.decide(new int[] {0}, Decision.REJECTED, ""));
    review.saveVerdicts();
    Review reopened = review(folder, "5%");
    assertEquals(Set.of(signed + "\tsuperseded", key + "\trejected"), reopened.verdictLines());
    assertEquals(Optional.of(Decision.REJECTED), reopened.decision(0));

    stack.undo();
    assertEquals(accepted, review.verdictLines());
  }

  @Test
  void aTabTypedIntoAReasonStaysThere(@TempDir Path folder) throws IOException {
    Path file =
        Files.writeString(folder.resolve("run.verdicts"), "if a (-)\taccepted\tone\trule two\n");
    assertEquals("one\trule two", VerdictFile.read(file).get(0).getReason());
  }

  @Test
  void theItemProviderEditsOnlyTheReasonAndDoesSoUndoably(@TempDir Path folder) throws IOException {
    Review review = review(folder, "5%");
    review.decide(new int[] {0}, Decision.REJECTED, "Vague.").execute();
    Itemset itemset = review.itemset(0);
    List<IItemPropertyDescriptor> editable =
        ((IItemPropertySource)
                review.domain().getAdapterFactory().adapt(itemset, IItemPropertySource.class))
            .getPropertyDescriptors(itemset).stream()
                .filter(one -> one.canSetProperty(itemset))
                .toList();
    assertEquals(
        List.of("Reason"), editable.stream().map(one -> one.getDisplayName(itemset)).toList());

    editable.get(0).setPropertyValue(itemset, "Wrong.");
    assertTrue(review.verdictLines().first().endsWith("\trejected\tWrong."));
    review.domain().getCommandStack().undo();
    assertEquals("Vague.", review.verdictsOn(0).get(0).getReason());
  }

  @Test
  void aBadLineIsNamed(@TempDir Path folder) throws IOException {
    Path file =
        Files.writeString(folder.resolve("run.verdicts"), "if a (-)\taccepted\r\n<<<<<<< HEAD\n");

    assertEquals(
        2,
        assertThrows(InputException.class, () -> VerdictFile.read(file))
            .diagnostics()
            .get(0)
            .place()
            .line());
  }

  private static Review review(Path folder, String support) throws IOException {
    return new Review(
        Seedlings.mine(Seedlings.write(folder, 30), support), folder.resolve("run.fci"));
  }
}
