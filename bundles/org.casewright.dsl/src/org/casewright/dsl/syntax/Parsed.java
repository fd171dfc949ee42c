package org.casewright.dsl.syntax;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.casewright.dsl.CasewrightStandaloneSetup;
import org.casewright.dsl.ast.Declaration;
import org.casewright.dsl.ast.Document;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Place;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.nodemodel.ICompositeNode;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;

/**
 * One text of a {@link CasewrightResource}, with its declarations and syntax errors. Its elements
 * have places only until that resource takes another text.
 */
public final class Parsed {
  /** Nothing else is misread when one of these is left out. */
  private static final Set<String> SELF_CONTAINED =
      Set.of(
          "rule",
          "test",
          "pattern",
          "partition",
          "retrieve",
          "domain",
          "tests",
          "set-aside",
          "confirm",
          "correct");

  private final CasewrightResource resource;
  private final Path file;
  private final String text;
  private final LineIndex lines;
  private final ICompositeNode root;
  private final List<Declaration> declarations = new ArrayList<>();
  private final List<Problem> problems = new ArrayList<>();
  private boolean isVocabularyWhole = true;

  /**
   * @param refusal why the text was not parsed at all
   */
  Parsed(CasewrightResource resource, Path file, String text, Optional<InputException> refusal) {
    this.resource = resource;
    this.file = file;
    this.text = text;
    this.lines = new LineIndex(text);
    this.root = resource.getParseResult().getRootNode();
    refusal.stream()
        .flatMap(fault -> fault.diagnostics().stream())
        .forEach(cause -> problems.add(new Problem(cause, new Span(file, 0, 0))));
    root.getChildren().forEach(this::addSyntaxError);
    for (Declaration declaration : ((Document) root.getSemanticElement()).getDeclarations()) {
      INode node = NodeModelUtils.getNode(declaration);
      while (node.getParent() != root) {
        node = node.getParent();
      }
      if (node.getSyntaxErrorMessage() == null) {
        declarations.add(declaration);
      }
    }
  }

  /** The text as a resource of its own, which never changes. */
  public static Parsed of(Path file, String text) {
    return CasewrightStandaloneSetup.newResource().loadText(file, text);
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

  /** The file with another text. */
  public Parsed edited(String other) {
    return other.equals(text) ? this : of(file, other);
  }

  public CasewrightResource resource() {
    return resource;
  }

  public Path file() {
    return file;
  }

  public String text() {
    return text;
  }

  public LineIndex lines() {
    return lines;
  }

  /** The syntax tree, which has a child for each declaration. */
  public ICompositeNode root() {
    return root;
  }

  /** The node of the last declaration that starts before the offset, be it whole or not. */
  public Optional<INode> declarationBefore(int offset) {
    for (INode node : root.getChildren().reverse()) {
      if (node instanceof ICompositeNode
          && node.getTotalOffset() < offset
          && node.getTotalLength() > 0
          && node.getOffset() < offset) {
        return Optional.of(node);
      }
    }
    return Optional.empty();
  }

  /** Those without a syntax error, in the file's order. */
  public <T extends Declaration> List<T> declarations(Class<T> type) {
    return declarations.stream().filter(type::isInstance).map(type::cast).toList();
  }

  public List<Problem> syntaxErrors() {
    return Collections.unmodifiableList(problems);
  }

  /** Whether no syntax error is in a declaration that others rest on. */
  boolean isVocabularyWhole() {
    return isVocabularyWhole;
  }

  /** Refuses a file that has syntax errors. */
  public Parsed requireSound() {
    if (!problems.isEmpty()) {
      throw new InputException(problems.stream().map(Problem::diagnostic).toList());
    }
    return this;
  }

  public boolean holds(EObject element) {
    return element.eResource() == resource;
  }

  /** From an element's first word to its last. */
  public Span span(EObject element) {
    INode node = NodeModelUtils.findActualNodeFor(element);
    return new Span(file, node.getOffset(), node.getLength());
  }

  public String textOf(Span span) {
    return text.substring(span.offset(), span.end());
  }

  public Place place(int offset) {
    return lines.place(file.toString(), offset);
  }

  /** The offset of a line and column, both from 1, or the nearest that the text has. */
  public int offset(int line, int column) {
    return lines.offset(line, column);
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
    return lines.lineBreak();
  }

  private void addSyntaxError(INode declaration) {
    if (declaration.getSyntaxErrorMessage() != null) {
      SyntaxError error = SyntaxError.of(declaration.getSyntaxErrorMessage());
      int start = declaration.getOffset();
      Span span = new Span(file, start + error.offset(), error.length());
      problems.add(
          new Problem(
              Diagnostic.error(error.code(), place(span.offset()), error.cause(), error.remedy()),
              span));
      isVocabularyWhole &=
          SELF_CONTAINED.contains(
              NodeModelUtils.findLeafNodeAtOffset(declaration, start).getText());
    }
  }
}
