package org.casewright.model;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.casewright.model.run.Decision;
import org.casewright.runtime.InputException;
import org.eclipse.emf.common.command.BasicCommandStack;
import org.eclipse.emf.common.command.CommandStack;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReviewTest {
  private static final String REASON = "Tabs\tand \\n and\nlines survive.";

  @Test
  void verdictsCanBeUndone(@TempDir Path folder) throws IOException {
    Review review = review(folder, "5%");
    CommandStack stack = new BasicCommandStack();

    stack.execute(review.decide(new int[] {0, 1}, Decision.POSTPONED, ""));
    stack.execute(review.decide(new int[] {1}, Decision.ACCEPTED, REASON));
    assertEquals(
        List.of(Optional.of(Decision.POSTPONED), Optional.of(Decision.ACCEPTED)),
        List.of(review.decision(0), review.decision(1)));
    assertFalse(review.decide(new int[] {1}, Decision.ACCEPTED, REASON).canExecute());
    stack.undo();
    assertEquals(Optional.of(Decision.POSTPONED), review.decision(1));
    stack.undo();
    assertFalse(review.hasUnsavedVerdicts());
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
    VerdictFile.write(
        folder.resolve("run.verdicts"),
        List.of(VerdictFile.verdict(mirror, Decision.REJECTED, "")));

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
