package org.casewright.dsl;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.casewright.core.AtomicFile;
import org.casewright.domain.CaseSource;
import org.casewright.domain.Domain;
import org.casewright.domain.Knowledge;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Progress;
import org.casewright.runtime.rules.Change;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.similarity.Retrieval;
import org.casewright.runtime.vocabulary.Side;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DomainFilesTest {
  @TempDir Path folder = Path.of("");

  private Domain table() {
    return Domains.open(
        CaseSource.of(
            SampleFiles.write(
                folder,
                "data/prices.csv",
                "persons,season,price\n1,winter,100\n2,summer,260\n4,winter,400\n"),
            "price"),
        Progress.NONE);
  }

  private static Domain learned(Domain domain, String rule, double weight) {
    return domain
        .with(
            domain
                .vocabulary()
                .map(
                    attribute ->
                        attribute.side() == Side.PROBLEM
                            ? attribute.withLearnedWeight(weight)
                            : attribute))
        .with(
            Knowledge.NONE
                .withRules(
                    List.of(
                        Rule.of(
                                rule,
                                List.of(),
                                List.of(new Change.Ratio("price", "persons", 1)),
                                "More pay more.")
                            .asLearned()))
                .withRetrieval(new Retrieval(3, weight, Retrieval.Average.MEAN, true)));
  }

  @Test
  void aLearnedFileStandsAloneAndIsTheSameWhenLearnedAgain() throws IOException {
    Path file = folder.resolve("out/rules.cw");
    Domain learned = learned(table(), "first", 2);
    DomainFiles.saveLearned(learned, List.of(), file);
    String text = Files.readString(file);
    assertTrue(text.contains("cases from \"../data/prices.csv\" solution price"), text);
    assertEquals(learned.knowledge().rules(), SampleFiles.open(file).knowledge().rules());
    assertEquals(text, DomainFiles.withLearned(text, file, learned, List.of()));
  }

  @Test
  void learningAgainReplacesOnlyWhatWasLearned() throws IOException {
    Path file =
        SampleFiles.write(
            folder,
            "rules.cw",
            """
        // Mine
        cases from "data/prices.csv" solution price
        attribute persons: number weight 9 learned cut at 2 // counted
        attribute season: symbol weight 5
        retrieve 7 nearest learned

        rule old { // odd, this
          then multiply price by 2 learned
        }

        rule accepted {then increase price by 1}
        """);
    assertEquals(
        """
        // Mine
        cases from "data/prices.csv" solution price with identifiers = "none"
        attribute persons: number cut at 2 weight 4 learned // counted
        attribute season: symbol weight 5
        retrieve 3 nearest sharpness 4 learned

        // odd, this
        rule fresh {
          then scale price in proportion to persons
          because "More pay more."
          learned
        }

        rule accepted {then increase price by 1}
        """,
        DomainFiles.withLearned(
            Files.readString(file), file, learned(table(), "fresh", 4), List.of()));
  }

  @Test
  void keepsALearnedRuleThatACompositeNeeds() {
    Path file =
        SampleFiles.write(
            folder, "rules.cw", "rule a { then multiply price by 2 learned } rule b = a then a");
    assertEquals(
        "learned-step",
        assertThrows(
                InputException.class,
                () -> DomainFiles.saveLearned(learned(table(), "a", 1), List.of(), file))
            .diagnostics()
            .get(0)
            .code());
  }

  @Test
  void appendsToANewOrExistingFileButNeverTheSameName() {
    Domain domain = table();
    Path file = folder.resolve("accepted.cw");
    DomainFiles.append(domain, file, "rule a { then multiply price by 2 } // no line break");
    DomainFiles.append(domain, file, "case new { problem persons = 9 solution price = 900 }\n");
    assertThrows(InputException.class, () -> DomainFiles.append(domain, file, "rule a { then }"));
    assertEquals(1, SampleFiles.open(file).knowledge().rules().size());
    assertEquals(4, SampleFiles.open(file).cases().size());
  }

  @Test
  void aCopyElsewhereFindsItsTable() {
    Path copy = folder.resolve("deep/down/copy.cw");
    AtomicFile.writeString(
        copy,
        DomainFiles.copyWithout(
            SampleFiles.oncology(folder), Set.of("larger_and_older", "older_patient"), copy));
    assertEquals(
        List.of("larger_tumor"),
        SampleFiles.open(copy).knowledge().rules().stream().map(Rule::name).toList());
  }
}
