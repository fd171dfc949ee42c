package org.casewright.model;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.casewright.model.run.Decision;
import org.casewright.model.run.Itemset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Release 0.1.0 wrote the fixtures, from the examples. In all but the breast-cancer run it gave
 * each row a verdict, with the row's figures as its reason.
 */
class FormatOneTest {
  private static final Path FIXTURES =
      Path.of(
          System.getProperty("casewright.home"),
          "bundles/org.casewright.model/src_test/fixtures/format1");

  private static void assertWhole(Review review, int verdicts) {
    assertEquals(verdicts, review.model().getItemsets().size());
    for (int row = 0; row < verdicts; row++) {
      Itemset itemset = review.itemset(row);
      assertEquals(Optional.of(Decision.get(row % 3)), review.decision(row));
      assertSame(itemset, review.verdictsOn(row).get(0).getItemset());
      assertEquals(
          "Row %s:\t%s items, %s pairs, %s of %s, base rate %s"
              .formatted(
                  row,
                  itemset.getItems().size(),
                  itemset.getPairs(),
                  itemset.getConfirmed(),
                  itemset.getFired(),
                  itemset.getBaseRate()),
          review.verdictsOn(row).get(0).getReason());
    }
  }

  @Test
  void everyRowOpensWithItsVerdictAndSurvivesFormatTwo(@TempDir Path folder) throws IOException {
    for (String name : List.of("loaves", "bookings", "greenhouse", "ontology")) {
      List<String> lines = Files.readAllLines(FIXTURES.resolve(name + ".verdicts"));
      Review old = Review.open(FIXTURES.resolve(name + ".fci"));
      assertWhole(old, lines.size());
      assertEquals(lines, List.copyOf(old.verdictLines()));

      Path file = folder.resolve(name + ".fci");
      RunFile.write(old.run(), file);
      Files.write(VerdictFile.beside(file), lines);
      Review converted = Review.open(file);
      assertWhole(converted, lines.size());
      assertEquals(old.run().source(), converted.run().source());
      assertEquals(old.run().settings(), converted.run().settings());
      assertEquals(old.run().inputs(), converted.run().inputs());
      assertEquals(old.run().notes(), converted.run().notes());
    }
  }

  @Test
  void settingsAndVerdictsOnMissingRowsAreKept() {
    Review review = Review.open(FIXTURES.resolve("breast-cancer.fci"));
    assertEquals(138, review.run().table().count());
    assertEquals("sharing:2", review.run().settings().pairs().choice().toString());
    assertEquals(
        "If nodes goes from < 4 to >= 4 and both problems have age >= 30 and Patient, then the solution gains Radiotherapy and both solutions have Mastectomy and NodeSurgery.",
        review.itemset(0).getSentence());
    assertEquals(Optional.of(Decision.ACCEPTED), review.decision(0));
    assertEquals("Ask the surgeons.\nThey meet on Fridays.", review.orphans().get(0).getReason());
  }

  @Test
  void anOntologyIsReadAsLenientlyAsItWas() {
    assertEquals(
        Map.of("axioms", "usable", "imports", "optional"),
        RunFile.read(FIXTURES.resolve("ontology.fci")).source().reading());
    assertEquals(Map.of(), RunFile.read(FIXTURES.resolve("loaves.fci")).source().reading());
  }
}
