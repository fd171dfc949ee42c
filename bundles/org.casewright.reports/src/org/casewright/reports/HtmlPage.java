package org.casewright.reports;

import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** A report in one file that loads nothing and runs nothing. All text given to it stays text. */
public final class HtmlPage {
  private static final String STYLE =
      """
      body { font: 16px/1.5 system-ui, sans-serif; color: #23272d; max-width: 56rem; margin: 2rem auto; padding: 0 1rem }
      h1, h2, h3 { line-height: 1.2; overflow-wrap: anywhere } h2 { margin-top: 2.2rem }
      h3 { margin: 1.8rem 0 .5rem; break-after: avoid }
      p, li, td, dd { white-space: pre-line }
      table { border-collapse: collapse; margin: 1rem 0; font-size: 14px }
      caption { text-align: left; font-weight: 600; padding-bottom: .4rem }
      th, td { text-align: left; vertical-align: top; padding: .3rem .7rem; border-bottom: 1px solid #e1e4e8 }
      th { background: #f3f5f7 } td { overflow-wrap: anywhere }
      .number { text-align: right; white-space: nowrap; font-variant-numeric: tabular-nums }
      dl { display: grid; grid-template-columns: 8rem 1fr; gap: .3rem 1rem; margin: 0; break-inside: avoid }
      dt { color: #5c636e } dd { margin: 0 } img { max-width: 100%; height: auto; margin: .6rem 0 }
      """;
  private static final int PLOT_WIDTH = 720;
  private static final int PLOT_HEIGHT = 380;
  private static final int SCATTER_HEIGHT = 280;

  private final String title;
  private final StringBuilder body = new StringBuilder();

  public HtmlPage(String title) {
    this.title = title;
    element("h1", title);
  }

  public HtmlPage heading(String text) {
    return element("h2", text);
  }

  public HtmlPage subheading(String text) {
    return element("h3", text);
  }

  public HtmlPage paragraph(String text) {
    return element("p", text);
  }

  public HtmlPage list(List<String> items) {
    body.append("<ul>\n");
    items.forEach(item -> element("li", item));
    body.append("</ul>\n");
    return this;
  }

  /** Terms and their texts, side by side, in the map's order. */
  public HtmlPage facts(Map<String, String> facts) {
    body.append("<dl>\n");
    facts.forEach((term, text) -> element("dt", term).element("dd", text));
    body.append("</dl>\n");
    return this;
  }

  public HtmlPage table(ResultTable table) {
    List<String> looks =
        IntStream.range(0, table.columns().size())
            .mapToObj(column -> table.isNumeric(column) ? " class=\"number\"" : "")
            .toList();
    body.append("<table>\n");
    if (!table.title().isEmpty()) {
      element("caption", table.title());
    }
    row("th", table.columns(), looks);
    table.rows().forEach(cells -> row("td", cells, looks));
    body.append("</table>\n");
    return this;
  }

  public HtmlPage plot(Plot plot) {
    int height = heightOf(plot);
    String png =
        Base64.getEncoder().encodeToString(new Picture(plot, PLOT_WIDTH, height, 2, false).png());
    body.append(
        "<div><img width=\""
            + PLOT_WIDTH
            + "\" alt=\""
            + escape(plot.title())
            + "\" src=\"data:image/png;base64,"
            + png
            + "\"></div>\n");
    return this;
  }

  private static int heightOf(Plot plot) {
    if (plot instanceof Plot.Scatter scatter) {
      return scatter.grouped() ? 110 + 28 * scatter.x().marks().size() : SCATTER_HEIGHT;
    }
    if (plot instanceof Plot.Tallies tallies) {
      return 110 + 22 * tallies.bars().size();
    }
    return plot instanceof Plot.Bars bars ? 90 + 22 * bars.labels().size() : PLOT_HEIGHT;
  }

  public String toHtml() {
    return """
        <!DOCTYPE html>
        <html lang="en">
        <head>
        <meta charset="utf-8">
        <meta name="viewport" content="width=device-width, initial-scale=1">
        <title>%s</title>
        <style>
        %s</style>
        </head>
        <body>
        %s</body>
        </html>
        """
        .formatted(escape(title), STYLE, body);
  }

  private void row(String tag, List<?> cells, List<String> looks) {
    body.append("<tr>");
    for (int column = 0; column < cells.size(); column++) {
      body.append(
          "<"
              + tag
              + looks.get(column)
              + ">"
              + escape(ResultTable.show(cells.get(column)))
              + "</"
              + tag
              + ">");
    }
    body.append("</tr>\n");
  }

  private HtmlPage element(String tag, String text) {
    body.append("<" + tag + ">" + escape(text) + "</" + tag + ">\n");
    return this;
  }

  private static String escape(String text) {
    return text.replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\"", "&quot;");
  }
}
