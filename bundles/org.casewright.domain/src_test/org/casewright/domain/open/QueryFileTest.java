package org.casewright.domain.open;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.casewright.domain.CaseSource;
import org.casewright.domain.Domain;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Progress;
import org.casewright.runtime.vocabulary.Description;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Queries are read as their cases were, also where a domain file names the table. */
class QueryFileTest {
  private static final String CASES =
      "ref~baked~weight~crust~fix\nr1~24/12/2031~1.200,5 g~pale~rest\nr2~13/01/2031~800 g~dark~fold\n";

  private Path folder = Path.of("");

  @BeforeEach
  void useFolder(@TempDir Path temporary) {
    folder = temporary;
  }

  private Queries ask(String text, Map<String, String> own) throws IOException {
    CaseSource table =
        new CaseSource(
            Files.writeString(folder.resolve("cases.csv"), CASES),
            List.of("fix"),
            List.of("ref"),
            List.of(),
            Optional.empty(),
            Map.of("separator", "~", "missing", "-999", "types", "crust=pale<dark"));
    Domain domain =
        Opener.open(
            new Declarations(
                "bread",
                folder.resolve("bread.cw"),
                List.of(),
                List.of(),
                List.of(),
                List.of(table)),
            Progress.NONE);
    return Queries.read(
        Files.writeString(folder.resolve("q.csv"), text), domain, own, Progress.NONE);
  }

  private List<Description> problems(String text) throws IOException {
    return ask(text, Map.of()).problems();
  }

  @Test
  void optionsForValuesAreInheritedUnlessOverridden() throws IOException {
    assertEquals(problems("crust\npale\n"), problems("crust,weight\npale,-999\n"));
    assertEquals(
        problems("weight\n-999.0\n"), ask("weight\n-999\n", Map.of("missing", "0")).problems());
  }

  @Test
  void theTableTellsWhichColumnsToExpect() throws IOException {
    assertEquals(List.of(), ask("ref,weight\nr9,5\n", Map.of()).diagnostics());
    assertEquals(
        problems("crust,weight,baked\npale,5,2031-12-24\n"), problems("r9,2031-12-24,5,pale\n"));
  }

  @Test
  void theCasesSettleWhatTheQueriesLeaveOpen() throws IOException {
    assertEquals(problems("baked\n2031-02-03\n"), problems("baked\n03/02/2031\n"));
    assertEquals(problems("weight\n4100\n"), problems("weight\n4.100\n"));
    String typed = "weight,crust\n4.100,pale\n";
    assertThrows(InputException.class, () -> problems(typed));
    assertEquals(
        problems("weight,crust\n4.1,pale\n"), ask(typed, Map.of("decimal", "point")).problems());
  }

  @Test
  void anotherUnitThanTheCasesHaveIsRefused() throws IOException {
    assertEquals(problems("weight\n4\n"), problems("weight\n4 g\n"));
    assertEquals(
        "unfit-cell",
        assertThrows(InputException.class, () -> problems("weight\n4 kg\n"))
            .diagnostics()
            .get(0)
            .code());
  }

  @Test
  void anUnseenLevelIsUnknown() throws IOException {
    Queries queries = ask("crust,weight\nburnt,5\n", Map.of());
    assertEquals(problems("weight\n5\n"), queries.problems());
    assertEquals("unseen-value", queries.diagnostics().get(0).code());
  }
}
