package org.casewright.dsl.protocol;

import java.util.List;
import org.casewright.dsl.syntax.LineIndex;
import org.casewright.dsl.syntax.Parsed;
import org.casewright.dsl.syntax.Span;
import org.casewright.runtime.Place;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.xtext.ide.server.Document;
import org.eclipse.xtext.util.ITextRegion;
import org.eclipse.xtext.util.TextRegion;

/**
 * A text with the protocol's positions. Xtext's own counts from the start for each, knows only one
 * kind of line break, and refuses a position past the end of a line, which clients do send.
 */
@NonNullByDefault({})
public final class LineDocument extends Document {
  private final LineIndex lines;

  /** How many characters at the start the client does not count. */
  private final int unseen;

  public LineDocument(Integer version, String text) {
    this(version, text, 0);
  }

  private LineDocument(Integer version, String text, int unseen) {
    super(version, text, false);
    this.unseen = unseen;
    this.lines = new LineIndex(text.substring(unseen));
  }

  /** An editor drops the byte-order mark of a file that it reads from disk. */
  static LineDocument onDisk(String text) {
    return new LineDocument(0, text, text.startsWith("\ufeff") ? 1 : 0);
  }

  public static LineDocument of(Parsed file) {
    return file.resource().isFromDisk() ? onDisk(file.text()) : new LineDocument(0, file.text());
  }

  public Range range(Span span) {
    return new Range(getPosition(span.offset()), getPosition(span.end()));
  }

  public static LineDocument of(Document document) {
    return document instanceof LineDocument indexed
        ? indexed
        : new LineDocument(document.getVersion(), document.getContents());
  }

  @Override
  public int getOffSet(Position position) {
    return unseen + lines.offset(next(position.getLine()), next(position.getCharacter()));
  }

  @Override
  public Position getPosition(int offset) {
    Place place = lines.place("", Math.max(0, offset - unseen));
    return new Position(place.line() - 1, place.column() - 1);
  }

  @Override
  public ITextRegion getTextRegion(Range range) {
    int start = getOffSet(range.getStart());
    return new TextRegion(start, Math.max(0, getOffSet(range.getEnd()) - start));
  }

  @Override
  public Document applyTextDocumentChanges(
      Iterable<? extends TextDocumentContentChangeEvent> changes) {
    Document changed = this;
    for (TextDocumentContentChangeEvent change : changes) {
      changed = of(changed.applyChanges(List.of(asEdit(change))));
    }
    return changed;
  }

  private static TextEdit asEdit(TextDocumentContentChangeEvent change) {
    Range all = new Range(new Position(0, 0), new Position(Integer.MAX_VALUE, 0));
    return new TextEdit(change.getRange() == null ? all : change.getRange(), change.getText());
  }

  /** Some clients send the largest number to mean the end. */
  private static int next(int fromZero) {
    return Math.max(fromZero, fromZero + 1);
  }
}
