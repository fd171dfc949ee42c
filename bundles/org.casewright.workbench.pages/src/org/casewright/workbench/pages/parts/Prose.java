package org.casewright.workbench.pages.parts;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.casewright.workbench.kit.Widgets;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Color;

/** A text of headings and indented paragraphs. Any thread may build it. */
public final class Prose {
  private static final int INDENT = 22;
  private static final int GAP = 8;
  private static final String SHOWN = Prose.class.getName();

  private final List<Line> lines = new ArrayList<>();

  /** How a paragraph stands out. */
  public enum ParagraphStyle {
    TITLE,
    HEADING,
    PLAIN,
    CAUTION,
    MUTED
  }

  private record Line(ParagraphStyle style, int depth, String text) {}

  private record ProseText(Prose prose, boolean dark) {}

  public Prose add(ParagraphStyle style, int depth, String text) {
    if (!text.isEmpty()) {
      lines.add(new Line(style, depth, text.replaceAll("\\R", " ")));
    }
    return this;
  }

  public Prose add(ParagraphStyle style, String text) {
    return add(style, 0, text);
  }

  /** A heading with its items, unless there are none. */
  public Prose section(String heading, List<String> items) {
    add(ParagraphStyle.HEADING, items.isEmpty() ? "" : heading);
    items.forEach(item -> add(ParagraphStyle.PLAIN, 1, item));
    return this;
  }

  public void showIn(StyledText widget) {
    widget.setText(lines.stream().map(Line::text).collect(Collectors.joining("\n")));
    boolean dark = Widgets.isDark(widget);
    if (widget.getData(SHOWN) == null) {
      widget.addListener(SWT.Paint, event -> followTheme(widget));
    }
    widget.setData(SHOWN, new ProseText(this, dark));
    List<StyleRange> ranges = new ArrayList<>();
    for (int index = 0; index < lines.size(); index++) {
      Line line = lines.get(index);
      StyleRange range =
          new StyleRange(widget.getOffsetAtLine(index), line.text().length(), null, null);
      switch (line.style()) {
        case TITLE -> range.font = JFaceResources.getHeaderFont();
        case HEADING -> range.fontStyle = SWT.BOLD;
        case CAUTION ->
            range.foreground = dark ? new Color(0xF0, 0xB0, 0x70) : new Color(0xA0, 0x4E, 0x08);
        case MUTED ->
            range.foreground = dark ? new Color(0xA0, 0xA8, 0xB0) : new Color(0x60, 0x68, 0x70);
        case PLAIN -> range.fontStyle = SWT.NORMAL;
      }
      ranges.add(range);
      widget.setLineIndent(index, 1, line.depth() * INDENT);
      widget.setLineWrapIndent(
          index, 1, line.depth() * INDENT + (line.depth() > 0 ? INDENT / 2 : 0));
      if (index > 0 && line.style() == ParagraphStyle.HEADING) {
        widget.setLineVerticalIndent(index, GAP);
      }
    }
    widget.setStyleRanges(ranges.toArray(StyleRange[]::new));
  }

  private static void followTheme(StyledText widget) {
    if (widget.getData(SHOWN) instanceof ProseText shown
        && shown.dark() != Widgets.isDark(widget)) {
      shown.prose().showIn(widget);
    }
  }
}
