package org.casewright.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A typed 8.900 is never 8.9 where the cases' users may mean 8900. */
class GroupedDigitsTest {
  private static final String GROUPED = "km;price\n11.500;20.900,50\n18.500;19.900\n";
  private static final String DOUBT = "may start decimals or group thousands";

  @TempDir Path folder = Path.of("");

  @Test
  void isReadAsTheCasesGroupTheirs() throws IOException {
    Call call = retain(GROUPED, "km\n12.000\n", "8.900");

    assertTrue(call.err().contains("price = 8900."), call.err());
    assertEquals(
        GROUPED + "12.000;8.900\n", Files.readString(folder.resolve("cars.csv")), call.err());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "km;price\n11500;20900,5\n18500;19900\n",
        "km;price\n11500;209\n18500;199\n",
        "km,price\n11500,20900\n18500,19900\n"
      })
  void isRefusedWhereTheCasesLeaveItOpen(String cases) throws IOException {
    Call call = retain(cases, "km\n12000\n", "8.900");

    assertTrue(call.err().contains(DOUBT) && call.err().contains("Leave the mark out"), call.err());
    assertEquals(cases, Files.readString(folder.resolve("cars.csv")));
  }

  @Test
  void isRefusedInQueriesWithAnotherSeparator() throws IOException {
    Call call = retain(GROUPED, "id,km\nnew,12.000\n", "8900");

    assertTrue(call.err().contains(DOUBT), call.err());
  }

  private Call retain(String cases, String queries, String solution) throws IOException {
    Path table = Files.writeString(folder.resolve("cars.csv"), cases);
    Path asked = Files.writeString(folder.resolve("asked.csv"), queries);
    return Call.of("retain", table, "--solution", "price", "--queries", asked, "--as", solution);
  }
}
