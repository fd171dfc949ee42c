package org.casewright.model;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.casewright.discovery.itemsets.ItemsetIndex;
import org.casewright.discovery.mine.MiningPipeline;
import org.casewright.discovery.mine.MiningRun;
import org.casewright.domain.open.Opener;
import org.casewright.model.run.Decision;
import org.casewright.model.run.Itemset;
import org.casewright.runtime.Progress;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Release 0.1.0 wrote the fixtures, mostly from the examples. In all but the breast-cancer and
 * parcels runs it gave each row a verdict, with the row's figures as its reason.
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
  void aMigratedRunIsSavedLikeANewOne(@TempDir Path folder) throws IOException {
    Path file = Files.copy(FIXTURES.resolve("loaves.fci"), folder.resolve("loaves.fci"));
    Review review = Review.open(file);
    Path fresh = folder.resolve("fresh.fci");
    RunFile.write(review.run(), fresh);

    review.saveRun();

    // The fixture's paths lead nowhere from this folder.
    assertEquals(
        Files.readString(fresh).split("<settings")[1],
        Files.readString(file).split("<settings")[1]);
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
  void columnsKeepTheTypesThatTheyWereMinedWith() {
    MiningRun run = RunFile.read(FIXTURES.resolve("parcels.fci"));
    assertEquals(
        "size=lo<mid<hi,zip=number,sent=date,slot=symbol", run.source().reading().get("types"));

    MiningRun again =
        new MiningPipeline(Opener.open(run.source(), Progress.NONE), run.settings())
            .run(Progress.NONE);
    ItemsetIndex index = new ItemsetIndex(again.table());
    assertEquals(run.table().size(), again.table().size());
    assertEquals(new BitSet(), new ItemsetIndex(run.table()).missingFrom(index));
  }

  @Test
  void anOntologyIsReadAsLenientlyAsItWas() {
    assertEquals(
        Map.of("axioms", "usable", "imports", "optional"),
        RunFile.read(FIXTURES.resolve("ontology.fci")).source().reading());
    assertEquals(Map.of(), RunFile.read(FIXTURES.resolve("loaves.fci")).source().reading());
  }
}
