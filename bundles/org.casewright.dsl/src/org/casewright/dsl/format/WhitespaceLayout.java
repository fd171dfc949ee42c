package org.casewright.dsl.format;

import java.util.ArrayList;
import java.util.List;
import org.casewright.dsl.format.TokenPlacement.Break;
import org.casewright.dsl.syntax.Parsed;
import org.casewright.dsl.syntax.Replacement;
import org.casewright.dsl.syntax.Span;
import org.casewright.dsl.syntax.Token;

/** Works out the white space between a file's tokens and comments. */
public final class WhitespaceLayout {
  private static final int INNER_INDENT = 2;

  private final Parsed file;
  private final List<Replacement> replacements = new ArrayList<>();
  private final int start;
  private int position;

  private WhitespaceLayout(Parsed file) {
    this.file = file;
    this.start = file.text().startsWith("\ufeff") ? 1 : 0;
    this.position = start;
  }

  /** The changes that format the file; none if it has syntax errors. */
  public static List<Replacement> replacements(Parsed file) {
    WhitespaceLayout layout = new WhitespaceLayout(file);
    if (file.syntaxErrors().isEmpty()) {
      TokenPlacements.of(file).forEach(layout::place);
      layout.finish();
    }
    return layout.replacements;
  }

  public static String formatted(Parsed file) {
    return Replacement.apply(file.text(), replacements(file));
  }

  private void place(TokenPlacement slot) {

    Break pending = slot.before();
    boolean afterComment = false;
    for (Token comment : commentsBefore(slot.offset())) {
      int breaks = breaksBefore(comment.offset());
      if (breaks > 0) {
        breaks = pending == Break.PARAGRAPH ? 2 : pending == Break.FIRST_IN_BLOCK ? 1 : breaks;
        pending = Break.ALWAYS;
      } else if (position == start) {
        pending = Break.ALWAYS;
      }
      space(
          comment.offset(),
          breaks,
          slot.indent() + (slot.before() == Break.BLOCK_END ? INNER_INDENT : 0),
          1);
      position = comment.end();
      afterComment = true;
    }
    space(
        slot.offset(),
        breaks(slot, pending, afterComment),
        slot.indent(),
        afterComment ? 1 : slot.spaces());
    position = slot.end();
  }

  /**
   * @param pending what is left of the slot's wish after the comments before it
   */
  private int breaks(TokenPlacement slot, Break pending, boolean afterComment) {
    int written = breaksBefore(slot.offset());
    return switch (slot.before() == Break.BLOCK_END ? Break.BLOCK_END : pending) {
      case PARAGRAPH -> 2;
      case FIRST_IN_BLOCK, BLOCK_END -> 1;
      case ALWAYS -> slot.before().isForced() ? Math.max(1, written) : written;
      case KEPT -> Math.min(1, written);
      case NEVER -> afterComment ? Math.min(1, written) : 0;
    };
  }

  private void finish() {
    int end = file.text().length();
    for (Token comment : commentsBefore(end)) {
      space(comment.offset(), breaksBefore(comment.offset()), 0, 1);
      position = comment.end();
    }
    space(end, 1, 0, 0);
  }

  private List<Token> commentsBefore(int end) {
    String gap = file.text().substring(position, end);
    int from = position;
    return gap.indexOf('/') < 0
        ? List.of()
        : Token.all(gap).stream()
            .map(
                comment -> new Token(from + comment.offset(), comment.text(), comment.startsLine()))
            .toList();
  }

  /** More than one empty line counts as one. */
  private int breaksBefore(int end) {
    return Math.min(2, file.place(end).line() - file.place(position).line());
  }

  private void space(int end, int breaks, int indent, int spaces) {
    String wanted =
        position == start
            ? ""
            : breaks > 0
                ? file.lineBreak().repeat(breaks) + " ".repeat(indent)
                : " ".repeat(spaces);
    Span gap = Span.between(file.file(), position, end);
    if (!file.textOf(gap).equals(wanted)) {
      replacements.add(new Replacement(gap, wanted));
    }
  }
}
