package org.casewright.workbench.pages.consult;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.casewright.domain.forms.Form;
import org.casewright.engine.consult.ComparedCase;
import org.casewright.engine.consult.ComparedCase.ComparedValue;
import org.casewright.runtime.diagnosis.DiagnosisText;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.pages.consult.FormGrid.FormRow;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.RGB;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.graphics.TextLayout;
import org.eclipse.swt.graphics.TextStyle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.ui.forms.FormColors;

/**
 * Paints the nearest cases beside a form, one column each. A cell tells its local similarity three
 * times: from orange to blue, by the length of a bar, and as a figure.
 */
final class NearestColumns {
  private static final int NARROWEST = 118;
  private static final int NARROWEST_FOR_TEXT = 170;
  private static final int PAD = 5;
  private static final int BAR = 3;
  private static final int LONGEST_TEXT = 800;
  private static final RGB ALIKE = new RGB(0x2F, 0x86, 0xD8);
  private static final RGB UNLIKE = new RGB(0xF0, 0x84, 0x1E);

  private final FormGrid grid;
  private final Canvas header;
  private final Canvas body;
  private int solutionLines;
  private List<ComparedCase> cases = List.of();

  /**
   * @param header lies above the grid, and is as wide
   */
  NearestColumns(Canvas header, FormGrid grid) {
    this.grid = grid;
    this.header = header;
    body = grid.canvas();
    grid.leaveRoomForCases();
    setSolutionLines(2);
    header.addListener(SWT.Paint, event -> paintHeader(event.gc));
    body.addListener(SWT.Paint, event -> paintBody(event.gc));
    body.addListener(SWT.Resize, event -> show(cases));
    body.getHorizontalBar().addListener(SWT.Selection, event -> show(cases));
    header.addListener(
        SWT.MouseMove, event -> tip(header, caseAt(event.x).map(NearestColumns::describe)));
    body.addListener(
        SWT.MouseMove,
        event ->
            tip(
                body,
                caseAt(event.x)
                    .flatMap(one -> valueAt(one, event.y))
                    .map(NearestColumns::describe)));
  }

  /** It does not follow the cases, since the form would then move while it is filled. */
  void setSolutionLines(int lines) {
    solutionLines = lines;
    GridDataFactory.fillDefaults()
        .grab(true, false)
        .hint(50, (1 + lines) * grid.lineHeight() + 2 * PAD)
        .applyTo(header);
    header.requestLayout();
  }

  void show(List<ComparedCase> next) {
    cases = next;
    int all = Math.max(fitting(), cases.size());
    body.getHorizontalBar()
        .setValues(Math.min(first(), all - fitting()), 0, all, fitting(), 1, fitting());
    body.getHorizontalBar().setVisible(all > fitting());
    header.redraw();
    body.redraw();
  }

  private int first() {
    return body.getHorizontalBar().getSelection();
  }

  private int left() {
    return grid.inputRight() + PAD;
  }

  private int fitting() {
    return Math.max(
        1,
        (body.getClientArea().width - left()) / (grid.hasText() ? NARROWEST_FOR_TEXT : NARROWEST));
  }

  private int width() {
    return Math.max(4 * PAD, (body.getClientArea().width - left()) / fitting());
  }

  private List<ComparedCase> inSight() {
    return cases.stream().skip(first()).limit(fitting()).toList();
  }

  private void paintHeader(GC gc) {
    int height = header.getClientArea().height;
    gc.setForeground(ink(0.6));
    gc.drawText("Query", grid.inputLeft() + PAD, PAD, true);
    if (cases.isEmpty()) {
      gc.drawText("The nearest cases will stand here.", left() + PAD, PAD, true);
    }
    int x = left();
    for (ComparedCase one : inSight()) {
      Rectangle cell = new Rectangle(x, 2, width() - 2, height - 4);
      gc.setBackground(ink(0.07));
      gc.fillRectangle(cell);
      int taken = figure(gc, one.similarity(), cell, PAD);
      gc.setForeground(ink(1));
      gc.setFont(JFaceResources.getFontRegistry().getBold(JFaceResources.DIALOG_FONT));
      line(gc, (one.isSource() ? "● " : "") + one.id(), x + PAD, PAD, cell.width - 2 * PAD - taken);
      gc.setFont(header.getFont());
      paragraph(
          gc,
          one.solution(),
          new BitSet(),
          new Rectangle(
              x + PAD,
              PAD + grid.lineHeight(),
              cell.width - 2 * PAD,
              solutionLines * grid.lineHeight()));
      x += width();
    }
  }

  private void paintBody(GC gc) {
    List<ComparedCase> shown = inSight();
    for (FormRow row : grid.rowsInSight()) {
      if (row.field().isEmpty()) {
        gc.setForeground(ink(0.2));
        gc.drawLine(
            PAD,
            row.top() + row.height() - 2,
            body.getClientArea().width,
            row.top() + row.height() - 2);
        continue;
      }
      for (int column = 0; column < shown.size(); column++) {
        ComparedValue value = shown.get(column).values().get(row.title());
        if (value != null) {
          paint(
              gc,
              value,
              row.isText(),
              new Rectangle(
                  left() + column * width(), row.top() + 1, width() - 2, row.height() - 2));
        }
      }
    }
  }

  private void paint(GC gc, ComparedValue value, boolean isText, Rectangle cell) {
    int top = isText ? cell.y + 2 : cell.y + (cell.height - grid.lineHeight() - 1) / 2;
    int taken = 0;
    if (value.score().isPresent()) {
      double similarity = value.score().get().similarity();
      RGB hue = similarity >= 0.5 ? ALIKE : UNLIKE;
      gc.setBackground(over(hue, 0.06 + 0.52 * Math.abs(similarity - 0.5)));
      gc.fillRectangle(cell);
      gc.setBackground(over(hue, 1));
      gc.fillRectangle(
          cell.x, cell.y + cell.height - BAR, (int) Math.round(cell.width * similarity), BAR);
      if (similarity < 1) {
        taken =
            figure(
                gc,
                similarity,
                cell,
                isText ? cell.y + cell.height - BAR - grid.lineHeight() : top);
      }
    }
    gc.setForeground(ink(value.score().isPresent() && !value.text().isEmpty() ? 1 : 0.6));
    int room = cell.width - 2 * PAD;
    if (isText) {
      int lines = (cell.height - BAR) / grid.lineHeight() - 1;
      paragraph(
          gc,
          shown(value),
          value.matched(),
          new Rectangle(cell.x + PAD, top, room, lines * grid.lineHeight()));
    } else {
      line(gc, shown(value), cell.x + PAD, top, room - taken);
    }
  }

  /** Draws a similarity at the right of a cell, and gives the width that it takes. */
  private int figure(GC gc, double similarity, Rectangle cell, int top) {
    String figure = DiagnosisText.share(similarity);
    int width = gc.stringExtent(figure).x;
    gc.setForeground(ink(0.75));
    gc.drawString(figure, cell.x + cell.width - PAD - width, top, true);
    return width + PAD;
  }

  private static void line(GC gc, String text, int x, int y, int room) {
    String shown = text;
    for (int end = Math.min(text.length(), room / 4);
        end > 0 && gc.stringExtent(shown).x > room;
        end--) {
      shown = text.substring(0, end) + "…";
    }
    gc.drawString(shown, x, y, true);
  }

  /** If the text is too long, it starts at the line with the first of the marked letters. */
  private void paragraph(GC gc, String text, BitSet marked, Rectangle area) {
    String shown = text.substring(0, Math.min(text.length(), LONGEST_TEXT)).replaceAll("\\s", " ");
    TextLayout layout = new TextLayout(gc.getDevice());
    layout.setFont(gc.getFont());
    layout.setWidth(Math.max(1, area.width));
    layout.setText(shown);
    TextStyle stressed =
        new TextStyle(
            JFaceResources.getFontRegistry().getBold(JFaceResources.DIALOG_FONT), null, null);
    stressed.underline = true;
    BitSet letters = marked.get(0, shown.length());
    for (int from = letters.nextSetBit(0);
        from >= 0;
        from = letters.nextSetBit(letters.nextClearBit(from))) {
      layout.setStyle(stressed, from, letters.nextClearBit(from) - 1);
    }
    int lines = area.height / grid.lineHeight();
    int start =
        Math.max(
            0,
            Math.min(
                layout.getLineCount() - lines,
                layout.getLineIndex(Math.max(0, letters.nextSetBit(0)))));
    Rectangle before = gc.getClipping();
    gc.setClipping(before.intersection(area));
    layout.draw(gc, area.x, area.y - layout.getLineBounds(start).y);
    gc.setClipping(before);
    if (start + lines < layout.getLineCount()) {
      gc.drawString(
          "…",
          area.x + area.width + PAD - gc.stringExtent("…").x,
          area.y + area.height - grid.lineHeight() + 2,
          true);
    }
    layout.dispose();
  }

  private Color ink(double strength) {
    return over(
        Widgets.isDark(body) ? new RGB(0xEE, 0xEE, 0xEE) : new RGB(0x10, 0x10, 0x10), strength);
  }

  /** The colour, thinned with the theme's background. */
  private Color over(RGB colour, double strength) {
    return new Color(
        FormColors.blend(colour, body.getBackground().getRGB(), (int) Math.round(100 * strength)));
  }

  private Optional<ComparedCase> caseAt(int x) {
    return x < left()
        ? Optional.empty()
        : inSight().stream().skip((x - left()) / width()).findFirst();
  }

  private Optional<ComparedValue> valueAt(ComparedCase one, int y) {
    return grid.rowsInSight().stream()
        .filter(row -> row.field().isPresent() && y >= row.top() && y < row.top() + row.height())
        .findFirst()
        .map(row -> one.values().get(row.title()));
  }

  private static void tip(Canvas canvas, Optional<String> text) {
    String next = text.map(Widgets::literal).orElse("");
    if (!next.equals(canvas.getToolTipText())) {
      canvas.setToolTipText(next);
    }
  }

  private static String shown(ComparedValue value) {
    if (!value.text().isEmpty()) {
      return value.text();
    }
    return value.score().filter(score -> score.value().isEmpty()).isPresent()
        ? "unknown"
        : Form.NO_MEMBER;
  }

  private static String describe(ComparedCase one) {
    return "Case "
        + one.id()
        + ", similarity "
        + DiagnosisText.share(one.similarity())
        + "\n"
        + one.solution()
        + (one.isSource() ? "\n● The answer rests on it." : "");
  }

  private static String describe(ComparedValue value) {
    return shown(value)
        + value
            .score()
            .map(
                score ->
                    "\nSimilarity "
                        + DiagnosisText.share(score.similarity())
                        + ", which adds "
                        + DiagnosisText.share(score.share())
                        + " to that of the case")
            .orElse("\nNot compared");
  }
}
