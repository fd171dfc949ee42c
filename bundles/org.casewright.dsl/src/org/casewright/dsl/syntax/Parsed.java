package org.casewright.dsl.syntax;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.casewright.dsl.ast.Declaration;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Place;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.EcoreUtil2;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;

/** One file's text with its syntax trees. Immutable. */
public final class Parsed {

  /** A passage, and where it starts in the file. */
  public record Placed(int offset, Passage passage) {}

  private final Path file;
  private final String text;
  private final List<Placed> passages = new ArrayList<>();
  private final Map<EObject, Integer> offsets = new IdentityHashMap<>();
  private final List<Declaration> declarations = new ArrayList<>();
  private final List<Problem> problems = new ArrayList<>();
  private final int[] lineStarts;

  private Parsed(Path file, String text, List<Placed> earlier) {
    this.file = file;
    this.text = text;
    this.lineStarts = IntStream.rangeClosed(0, text.length()).filter(this::startsLine).toArray();
    Optional<Diagnostic> tooLarge = SizeLimits.check(file, text, Runtime.getRuntime().maxMemory());
    if (tooLarge.isPresent()) {
      problems.add(new Problem(tooLarge.get(), new Span(file, 0, 0)));
      return;
    }
    Map<String, Passage> reusable = new HashMap<>();
    earlier.forEach(placed -> reusable.put(placed.passage.text(), placed.passage));
    for (DeclarationSplitter.PassageExtent piece : DeclarationSplitter.split(text)) {
      String written = text.substring(piece.start(), piece.end());
      Passage known = reusable.remove(written);
      add(piece.start(), known != null ? known : Passage.parse(written, piece.isTooDeep()));
    }
  }

  public static Parsed of(Path file, String text) {
    return new Parsed(file, text, List.of());
  }

  public static Parsed read(Path file) {
    return of(file, readText(file));
  }

  /** A file's text, which must be UTF-8. */
  public static String readText(Path file) {
    try {
      if (Files.exists(file) && !Files.isRegularFile(file)) {
        throw new InputException(
            "unreadable-file", Place.of(file), "This is no ordinary file.", "Name a .cw file.");
      }
      Optional<Diagnostic> tooLarge = SizeLimits.checkLength(file, Files.size(file));
      if (tooLarge.isPresent()) {
        throw new InputException(List.of(tooLarge.get()));
      }
      return Files.readString(file);
    } catch (CharacterCodingException e) {
      throw new InputException(
          "not-utf-8", Place.of(file), "The file is not UTF-8 text.", "Save it as UTF-8.");
    } catch (IOException e) {
      throw InputException.unreadable(file, e);
    }
  }

  /** The file with another text; passages that did not change are not parsed again. */
  public Parsed edited(String other) {
    return other.equals(text) ? this : new Parsed(file, other, passages);
  }

  public Path file() {
    return file;
  }

  public String text() {
    return text;
  }

  public List<Placed> passages() {
    return Collections.unmodifiableList(passages);
  }

  /** The passage that a cursor is in. */
  public Optional<Placed> passageAt(int offset) {
    return passages.stream()
        .filter(placed -> placed.offset() <= offset)
        .reduce((earlier, later) -> later);
  }

  /** Those without a syntax error, in the file's order. */
  public <T extends Declaration> List<T> declarations(Class<T> type) {
    return declarations.stream().filter(type::isInstance).map(type::cast).toList();
  }

  public List<Problem> syntaxErrors() {
    return Collections.unmodifiableList(problems);
  }

  /** Refuses a file that has syntax errors. */
  public Parsed requireSound() {
    if (!problems.isEmpty()) {
      throw new InputException(problems.stream().map(Problem::diagnostic).toList());
    }
    return this;
  }

  public boolean holds(EObject element) {
    return offsets.containsKey(EcoreUtil2.getRootContainer(element));
  }

  /** From an element's first word to its last. */
  public Span span(EObject element) {
    INode node = NodeModelUtils.findActualNodeFor(element);
    int offset = Objects.requireNonNull(offsets.get(EcoreUtil2.getRootContainer(element)));
    return Span.between(file, offset + node.getOffset(), offset + node.getEndOffset());
  }

  public String textOf(Span span) {
    return text.substring(span.offset(), span.end());
  }

  public Place place(int offset) {
    int found = Arrays.binarySearch(lineStarts, offset);
    int line = found >= 0 ? found : -found - 2;
    return new Place(file.toString(), line + 1, offset - lineStarts[line] + 1);
  }

  /** The offset of a line and column, both from 1, or the nearest that the text has. */
  public int offset(int line, int column) {
    if (line > lineStarts.length) {
      return text.length();
    }
    int end = line < lineStarts.length ? lineStarts[Math.max(1, line)] - 1 : text.length();
    return (int) Math.min(end, (long) lineStarts[Math.max(1, line) - 1] + Math.max(1, column) - 1);
  }

  /** The end of the line if only a comment follows the offset there, else the offset itself. */
  public int endOfTrailingComment(int offset) {
    int end = offset;
    while (end < text.length() && text.charAt(end) != '\n' && text.charAt(end) != '\r') {
      end++;
    }
    return text.substring(offset, end).stripLeading().startsWith("//") ? end : offset;
  }

  /** The line break that the file uses. */
  public String lineBreak() {
    return lineStarts.length > 1 && text.startsWith("\r\n", lineStarts[1] - 2) ? "\r\n" : "\n";
  }

  private void add(int offset, Passage passage) {
    passages.add(new Placed(offset, passage));
    offsets.put(passage.document(), offset);
    int sound = passage.syntaxError().map(Passage.SyntaxError::offset).orElse(Integer.MAX_VALUE);
    List<Declaration> written = passage.document().getDeclarations();
    for (int at = 0; at < written.size(); at++) {
      // A declaration is whole only if the next one starts before the error.
      if (passage.syntaxError().isEmpty()
          || at + 1 < written.size() && span(written.get(at + 1)).offset() - offset < sound) {
        declarations.add(written.get(at));
      }
    }
    passage
        .syntaxError()
        .ifPresent(
            syntaxError ->
                problems.add(
                    new Problem(
                        Diagnostic.error(
                            syntaxError.code(),
                            place(offset + syntaxError.offset()),
                            syntaxError.cause(),
                            syntaxError.remedy()),
                        new Span(file, offset + syntaxError.offset(), syntaxError.length()))));
  }

  private boolean startsLine(int offset) {
    return offset == 0
        || text.charAt(offset - 1) == '\n'
        || text.charAt(offset - 1) == '\r' && !text.startsWith("\n", offset);
  }
}
