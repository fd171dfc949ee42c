package org.casewright.reports;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.jfree.chart.JFreeChart;
import org.junit.jupiter.api.Test;

class ReportsTest {
  private static final ResultTable TABLE =
      new ResultTable(
          "<b>Errors</b>",
          List.of("rule", "gain"),
          List.of(List.of("=SUM(A1)", -0.123456), List.of("a, \"b\"", 12)));

  @Test
  void textIsAligned() {
    assertEquals(
        "<b>Errors</b>\nrule         gain\n=SUM(A1)  -0.1235\na, \"b\"         12\n",
        TABLE.toText());
  }

  @Test
  void csvKeepsNumbersAndDisarmsFormulas() throws IOException {
    StringBuilder csv = new StringBuilder();
    TABLE.writeCsv(csv);
    assertEquals("rule,gain\n'=SUM(A1),-0.123456\n\"a, \"\"b\"\"\",12\n", csv.toString());
  }

  @Test
  void csvKeepsEmptyRowsSpacesAndLineBreaks() throws IOException {
    StringBuilder csv = new StringBuilder();
    Csv.writeRow(csv, List.of(""));
    Csv.writeRow(csv, List.of(" a", "", "b\nc"));
    assertEquals("\"\"\n\" a\",,\"b\nc\"\n", csv.toString());
  }

  @Test
  void markupStaysTextAndPlotsAreEmbedded() {
    String html =
        new HtmlPage("<script>")
            .table(TABLE)
            .plot(new Plot.Bars("\"><script>", "gain", List.of("a"), new double[] {1}))
            .plot(new Plot.Histogram("ages", "age", new double[] {1, 2, Double.NaN}, List.of(1.5)))
            .toHtml();
    assertFalse(html.contains("<script") || html.contains("<b>"));
    assertTrue(html.contains("data:image/png;base64,iVBOR"));
  }

  @Test
  void aClickFindsThePointUnderIt() {
    Plot.Series series = new Plot.Series("itemsets", new double[] {1, 100}, new double[] {0, 1});
    Picture picture =
        new Picture(
            new Plot.Points(
                "", Plot.PlotAxis.log("x"), Plot.PlotAxis.linear("y"), List.of(series), false),
            400,
            300,
            2,
            true);
    assertEquals(OptionalInt.of(1), picture.pointNear(series, 380, 20, 60));
    assertEquals(OptionalInt.empty(), picture.pointNear(series, 200, 140, 60));
  }

  @Test
  void aLowChartShowsTheBarsThatItHasRoomFor() {
    List<String> names = IntStream.range(0, 15).mapToObj(bar -> "rule " + bar).toList();
    Plot bars = new Plot.Bars("Gains", "gain", names, new double[names.size()]);
    JFreeChart low = new Charts(false, 150).chart(bars);
    assertEquals(names.subList(0, 5), low.getCategoryPlot().getCategories());
    assertEquals("Gains: room for 5 of 15 bars", low.getTitle().getText());
    assertEquals(names, new Charts(false, 400).chart(bars).getCategoryPlot().getCategories());
  }
}
