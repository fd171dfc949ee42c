package org.casewright.workbench.manual;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.Code;
import org.commonmark.node.CustomBlock;
import org.commonmark.node.Emphasis;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.Image;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.Link;
import org.commonmark.node.ListBlock;
import org.commonmark.node.ListItem;
import org.commonmark.node.Node;
import org.commonmark.node.OrderedList;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.node.Text;
import org.commonmark.parser.Parser;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** A page of Markdown as lines of text, with the looks of their stretches. It needs no widget. */
@NonNullByDefault({})
final class ManualPage extends AbstractVisitor {
  /** A table is set in columns if all but its last one fit into so many letters. */
  private static final int MOST_LETTERS = 56;

  private static final int GUTTER = 3;

  /** How a stretch is set. */
  enum Typeface {
    PLAIN,
    BOLD,
    ITALIC,
    CODE,
    TITLE,
    HEADING
  }

  /** A stretch of one look. */
  record StyledRun(int start, int length, Typeface face, Optional<String> link) {}

  /**
   * The layout of the line that starts at an offset, in letters.
   *
   * @param stops of its tabs; what wraps goes on at the last
   */
  record LineLayout(int start, int indent, List<Integer> stops) {}

  final StringBuilder text = new StringBuilder();
  final List<StyledRun> stretches = new ArrayList<>();
  final List<LineLayout> lines = new ArrayList<>();
  final Map<String, Integer> anchors = new HashMap<>();
  private Typeface face = Typeface.PLAIN;
  private Optional<String> link = Optional.empty();
  private int indent;

  static ManualPage of(String markdown) {
    ManualPage page = new ManualPage();
    Parser.builder()
        .extensions(List.of(TablesExtension.create()))
        .build()
        .parse(markdown)
        .accept(page);
    return page;
  }

  @Override
  public void visit(Heading heading) {
    int start = text.length();
    within(heading.getLevel() == 1 ? Typeface.TITLE : Typeface.HEADING, heading);
    anchors.putIfAbsent(ManualTopic.anchorOf(text.substring(start)), start);
    text.append("\n\n");
  }

  @Override
  public void visit(Paragraph paragraph) {
    int start = text.length();
    if (paragraph.getParent() instanceof ListItem item && item.getFirstChild() == paragraph) {
      lines.add(new LineLayout(start, 0, List.of(indent)));
      text.append(marker(item)).append('\t');
    } else {
      lines.add(new LineLayout(start, indent, List.of()));
    }
    visitChildren(paragraph);
    boolean isInList = paragraph.getParent() instanceof ListItem item && item.getNext() != null;
    text.append(text.length() == start ? "" : isInList ? "\n" : "\n\n");
  }

  private static String marker(ListItem item) {
    ListBlock list = (ListBlock) item.getParent();
    return list instanceof OrderedList ? children(list).indexOf(item) + 1 + "." : "•";
  }

  @Override
  public void visit(ListItem item) {
    indent += GUTTER;
    visitChildren(item);
    indent -= GUTTER;
  }

  @Override
  public void visit(FencedCodeBlock block) {
    listing(block.getLiteral());
  }

  @Override
  public void visit(IndentedCodeBlock block) {
    listing(block.getLiteral());
  }

  private void listing(String code) {
    for (String line : code.lines().toList()) {
      lines.add(new LineLayout(text.length(), indent + GUTTER, List.of()));
      write(line, Typeface.CODE);
      text.append('\n');
    }
    text.append('\n');
  }

  @Override
  public void visit(CustomBlock block) {
    if (!(block instanceof TableBlock)) {
      return;
    }
    List<List<Node>> rows =
        children(block).stream()
            .flatMap(part -> children(part).stream())
            .map(ManualPage::children)
            .toList();
    List<Integer> stops = new ArrayList<>();
    int width = 0;
    for (int column = 0; column < rows.get(0).size() - 1; column++) {
      int at = column;
      width += GUTTER + rows.stream().mapToInt(row -> lengthOf(row.get(at))).max().orElse(0);
      stops.add(width);
    }
    if (width <= MOST_LETTERS) {
      rows.forEach(row -> inColumns(row, stops, row == rows.get(0)));
    } else {
      rows.stream().skip(1).forEach(row -> belowEachOther(row, rows.get(0)));
    }
    text.append('\n');
  }

  private void inColumns(List<Node> cells, List<Integer> stops, boolean isHeader) {
    lines.add(new LineLayout(text.length(), 0, stops));
    for (Node cell : cells) {
      within(isHeader ? Typeface.BOLD : Typeface.PLAIN, cell);
      text.append(cell.getNext() == null ? '\n' : '\t');
    }
  }

  /** Only a line's end can wrap, so each cell of a wide table gets a line. */
  private void belowEachOther(List<Node> cells, List<Node> titles) {
    within(Typeface.BOLD, cells.get(0));
    text.append('\n');
    for (int column = 1; column < cells.size(); column++) {
      lines.add(new LineLayout(text.length(), GUTTER, List.of()));
      if (cells.size() > 2) {
        within(Typeface.ITALIC, titles.get(column));
        text.append(": ");
      }
      visitChildren(cells.get(column));
      text.append('\n');
    }
  }

  private static int lengthOf(Node cell) {
    ManualPage alone = new ManualPage();
    alone.visitChildren(cell);
    // Code is set wider than prose.
    return alone.stretches.stream()
        .mapToInt(one -> one.face == Typeface.CODE ? one.length * 5 / 4 : one.length)
        .sum();
  }

  private static List<Node> children(Node parent) {
    return Stream.iterate(parent.getFirstChild(), Objects::nonNull, Node::getNext).toList();
  }

  @Override
  public void visit(Text words) {
    write(words.getLiteral(), face);
  }

  @Override
  public void visit(SoftLineBreak lineBreak) {
    write(" ", face);
  }

  @Override
  public void visit(Code code) {
    write(
        code.getLiteral(),
        face == Typeface.TITLE || face == Typeface.HEADING ? face : Typeface.CODE);
  }

  @Override
  public void visit(Emphasis emphasis) {
    within(Typeface.ITALIC, emphasis);
  }

  @Override
  public void visit(StrongEmphasis emphasis) {
    within(Typeface.BOLD, emphasis);
  }

  @Override
  public void visit(Link reference) {
    link = Optional.of(reference.getDestination());
    visitChildren(reference);
    link = Optional.empty();
  }

  @Override
  public void visit(Image picture) {
    // The pictures show the window that the reader has in front of them.
  }

  private void within(Typeface inner, Node parent) {
    Typeface outer = face;
    face = inner;
    visitChildren(parent);
    face = outer;
  }

  private void write(String words, Typeface look) {
    stretches.add(new StyledRun(text.length(), words.length(), look, link));
    text.append(words);
  }
}
