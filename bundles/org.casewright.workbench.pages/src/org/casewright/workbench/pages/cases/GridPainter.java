package org.casewright.workbench.pages.cases;

import java.util.OptionalInt;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.workbench.kit.Rows;
import org.casewright.workbench.kit.Widgets;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.nebula.widgets.nattable.config.IConfigRegistry;
import org.eclipse.nebula.widgets.nattable.grid.GridRegion;
import org.eclipse.nebula.widgets.nattable.layer.LabelStack;
import org.eclipse.nebula.widgets.nattable.layer.cell.ILayerCell;
import org.eclipse.nebula.widgets.nattable.painter.cell.AbstractCellPainter;
import org.eclipse.nebula.widgets.nattable.style.DisplayMode;
import org.eclipse.nebula.widgets.nattable.style.SelectionStyleLabels;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Control;

/** Paints the grid's cells and headings in the colours of the theme. No mark is by colour alone. */
@NonNullByDefault({})
final class GridPainter extends AbstractCellPainter {
  static final int PADDING = 6;
  private static final int MARK = 8;
  private static final int MOST_LETTERS = 200;

  private final Control themed;
  private final GridCells cells;

  /** A colour for the light theme, and one for the dark. */
  enum GridColour {
    PAPER(0xFFFFFF, 0x2F2F2F),
    HEADING(0xF2F3F5, 0x3A3C3F),
    LINE(0xDDE0E4, 0x4A4D51),
    SELECTED(0xD6E6FA, 0x2F4A6B),
    SUSPECT(0xFFF0D0, 0x54421E),
    INK(0x202428, 0xDDDDDD),
    MUTED(0x6C747C, 0x9AA2AA),
    ACCENT(0x1A62C0, 0x82B4F8),
    CAUTION(0xD07000, 0xF0B070);

    private final Color light;
    private final Color dark;

    GridColour(int light, int dark) {
      this.light = new Color(light >> 16, light >> 8 & 0xFF, light & 0xFF);
      this.dark = new Color(dark >> 16, dark >> 8 & 0xFF, dark & 0xFF);
    }

    Color on(Control themed) {
      return Widgets.isDark(themed) ? dark : light;
    }
  }

  /**
   * @param themed a control whose background tells the theme
   */
  GridPainter(Control themed, GridCells cells) {
    this.themed = themed;
    this.cells = cells;
  }

  @Override
  public void paintCell(ILayerCell cell, GC gc, Rectangle area, IConfigRegistry registry) {
    LabelStack labels = cell.getConfigLabels();
    boolean isSelected = cell.getDisplayMode() == DisplayMode.SELECT;
    if (labels.hasLabel(GridRegion.BODY)) {
      paintValue(cell, gc, area, isSelected);
      return;
    }
    fill(gc, area, isSelected ? GridColour.SELECTED : GridColour.HEADING);
    if (labels.hasLabel(GridRegion.ROW_HEADER)) {
      paintName(cell.getRowIndex(), gc, area);
    } else {
      paintHeading(labels.hasLabel(GridRegion.CORNER) ? -1 : cell.getColumnIndex(), gc, area);
    }
  }

  @Override
  public int getPreferredWidth(ILayerCell cell, GC gc, IConfigRegistry registry) {
    gc.setFont(font(true));
    return gc.stringExtent(oneLine(String.valueOf(cell.getDataValue()))).x + 3 * PADDING;
  }

  @Override
  public int getPreferredHeight(ILayerCell cell, GC gc, IConfigRegistry registry) {
    return gc.getFontMetrics().getHeight() + PADDING;
  }

  private void paintValue(ILayerCell cell, GC gc, Rectangle area, boolean isSelected) {
    int position = cell.getRowIndex();
    int column = cell.getColumnIndex();
    boolean isSuspect = cells.isSuspect(position, column);
    boolean isCorrected = cells.isCorrected(position, column);
    boolean isSetAside = cells.content().isSetAside(position);
    fill(
        gc,
        area,
        isSelected ? GridColour.SELECTED : isSuspect ? GridColour.SUSPECT : GridColour.PAPER);
    gc.setFont(font(false));
    gc.setForeground(
        (isSetAside ? GridColour.MUTED : isCorrected ? GridColour.ACCENT : GridColour.INK)
            .on(themed));
    write(gc, area, cells.text(position, column), isFlushRight(column), isSetAside);
    if (isSuspect) {
      mark(gc, area.x + area.width, area.y, -MARK, GridColour.CAUTION);
    }
    if (isCorrected) {
      mark(gc, area.x, area.y, MARK, GridColour.ACCENT);
    }
    if (cell.getConfigLabels().hasLabel(SelectionStyleLabels.SELECTION_ANCHOR_STYLE)) {
      gc.setForeground(GridColour.ACCENT.on(themed));
      gc.drawRectangle(area.x, area.y, area.width - 1, area.height - 1);
    }
  }

  private void paintName(int position, GC gc, Rectangle area) {
    GridContent content = cells.content();
    boolean isCase = content.rowAt(position).isPresent();
    boolean isSetAside = content.isSetAside(position);
    gc.setFont(font(false));
    gc.setForeground((isCase && !isSetAside ? GridColour.INK : GridColour.MUTED).on(themed));
    write(gc, area, isCase ? content.idAt(position) : "+ new case", false, isSetAside);
    if (!cells.findingsAt(position).isEmpty()) {
      mark(gc, area.x + area.width, area.y, -MARK, GridColour.CAUTION);
    }
  }

  private void paintHeading(int column, GC gc, Rectangle area) {
    Side side = column < 0 ? Side.PROBLEM : cells.attribute(column).side();
    Rows.Arrangement arrangement = cells.content().arrangement();
    boolean isSorted = arrangement.column().equals(OptionalInt.of(column + 1));
    gc.setFont(font(side == Side.SOLUTION));
    gc.setForeground((side == Side.INFO ? GridColour.MUTED : GridColour.INK).on(themed));
    String arrow = !isSorted ? "" : arrangement.descending() ? " ▾" : " ▴";
    write(
        gc,
        area,
        cells.content().rows().columns().get(column + 1) + arrow,
        column >= 0 && isFlushRight(column),
        false);
  }

  private boolean isFlushRight(int column) {
    return cells.attribute(column).kind() == Kind.NUMBER;
  }

  private void fill(GC gc, Rectangle area, GridColour colour) {
    gc.setBackground(colour.on(themed));
    gc.fillRectangle(area);
  }

  /** A triangle in an upper corner. */
  private void mark(GC gc, int x, int y, int width, GridColour colour) {
    gc.setBackground(colour.on(themed));
    gc.fillPolygon(new int[] {x, y, x + width, y, x, y + MARK});
  }

  private static void write(
      GC gc, Rectangle area, String whole, boolean isFlushRight, boolean isStruck) {
    int room = area.width - 2 * PADDING;
    String text = oneLine(whole);
    String shown = text;
    Point size = gc.stringExtent(shown);
    while (size.x > room && !text.isEmpty()) {
      text =
          text.substring(
              0, Math.max(0, Math.min(text.length() - 1, text.length() * room / size.x)));
      shown = text + "…";
      size = gc.stringExtent(shown);
    }
    int x = area.x + PADDING + (isFlushRight ? Math.max(0, room - size.x) : 0);
    gc.drawString(shown, x, area.y + (area.height - size.y) / 2, true);
    if (isStruck && size.x > 0) {
      gc.drawLine(x, area.y + area.height / 2, x + size.x, area.y + area.height / 2);
    }
  }

  private static String oneLine(String text) {
    return text.substring(0, Math.min(text.length(), MOST_LETTERS))
        .replace('\n', ' ')
        .replace('\r', ' ');
  }

  private static Font font(boolean isBold) {
    return isBold
        ? JFaceResources.getFontRegistry().getBold(JFaceResources.DIALOG_FONT)
        : JFaceResources.getDialogFont();
  }
}
