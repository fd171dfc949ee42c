package org.casewright.dsl.edit;

import java.util.List;
import java.util.stream.Collectors;
import org.casewright.domain.Domain;
import org.casewright.dsl.ast.Declaration;
import org.casewright.dsl.ast.Remark;
import org.casewright.dsl.ast.RuleDecl;
import org.casewright.dsl.syntax.Parsed;
import org.casewright.dsl.syntax.Replacement;
import org.casewright.dsl.syntax.RuleMetadata;
import org.casewright.dsl.syntax.Span;
import org.casewright.dsl.syntax.Token;
import org.casewright.runtime.InputException;
import org.eclipse.emf.ecore.EObject;

/** Small changes to one file. New text is given with plain line feeds. */
public final class Edits {
  private final Parsed file;

  public Edits(Parsed file) {
    this.file = file;
  }

  /** Removes a declaration with the white space after it, but not the comments within it. */
  public Replacement delete(Declaration declaration) {
    Span span = file.span(declaration);
    int end = span.end();
    while (end < file.text().length() && Character.isWhitespace(file.text().charAt(end))) {
      end++;
    }
    return new Replacement(Span.between(file.file(), span.offset(), end), comments(span));
  }

  /** As {@link #delete}, but the empty lines after it stay. */
  public Replacement deleteLine(Declaration declaration) {
    Span span = file.span(declaration);
    int end = span.end();
    while (file.text().startsWith(" ", end)) {
      end++;
    }
    if (file.place(span.offset()).column() == 1 && file.text().startsWith(file.lineBreak(), end)) {
      end += file.lineBreak().length();
    }
    return new Replacement(Span.between(file.file(), span.offset(), end), comments(span));
  }

  /** Removes a part of a declaration, with the white space before it. */
  public Replacement deletePart(EObject part) {
    return deletePart(file.span(part));
  }

  Replacement deletePart(Span span) {
    int start = span.offset();
    while (start > 0 && Character.isWhitespace(file.text().charAt(start - 1))) {
      start--;
    }
    // What follows must not end up inside a comment on the line before.
    boolean afterComment =
        file.textOf(Span.between(file.file(), file.offset(file.place(start).line(), 1), start))
            .contains("//");
    String comments = comments(span);
    return new Replacement(
        Span.between(file.file(), afterComment ? span.offset() : start, span.end()),
        comments.isEmpty() ? "" : " " + comments);
  }

  /** Removes one of several items, with the comma beside it. */
  public Replacement deleteItem(List<? extends EObject> items, int index) {
    Span own = file.span(items.get(index));
    Span span =
        index > 0
            ? Span.between(file.file(), file.span(items.get(index - 1)).end(), own.end())
            : Span.between(file.file(), own.offset(), file.span(items.get(1)).offset());
    return new Replacement(span, comments(span));
  }

  /** Puts other text in an element's place, after the comments that were within it. */
  public Replacement replace(EObject element, String text) {
    Span span = file.span(element);
    return new Replacement(span, comments(span) + lines(text.stripTrailing()));
  }

  public Replacement insert(int offset, String text) {
    return new Replacement(new Span(file.file(), offset, 0), lines(text));
  }

  /** Adds lines below a declaration. */
  public Replacement insertBelow(Declaration declaration, String text) {
    return insert(
        file.endOfTrailingComment(file.span(declaration).end()), "\n" + text.stripTrailing());
  }

  /** Gives a rule a remark, in place of the one of its kind if there is one. */
  public Replacement remark(RuleDecl rule, Class<? extends Remark> kind, String text) {
    return RuleMetadata.of(rule).stream()
        .filter(kind::isInstance)
        .findFirst()
        .map(remark -> replace(remark, text))
        .orElseGet(
            () ->
                insert(
                    file.endOfTrailingComment(
                        file.span(rule.getBody() == null ? rule : rule.getBody()).end()),
                    "\n  " + text));
  }

  /** The text with more declarations at its end, after an empty line. */
  public String appended(String text, String more) {
    if (more.isBlank()) {
      return text;
    }
    return (text.isBlank() ? "" : text.stripTrailing() + lines("\n\n")) + lines(more);
  }

  /** The refusal to change a declaration that stands in an imported file, or nowhere. */
  static InputException notInThisFile(Domain domain, String keyword, String name) {
    return new InputException(
        "declared-elsewhere",
        domain.knowledge().placeOf(keyword, name),
        "The " + keyword + " " + name + " is not declared in this file.",
        "Change it in the file that declares it.");
  }

  private String comments(Span span) {
    return Token.all(file.textOf(span)).stream()
        .filter(Token::isComment)
        .map(comment -> comment.text() + file.lineBreak())
        .collect(Collectors.joining());
  }

  private String lines(String text) {
    return text.replace("\n", file.lineBreak());
  }
}
