package org.casewright.dsl.syntax;

import java.util.List;
import java.util.function.Supplier;
import org.casewright.runtime.Diagnostic;

/**
 * A diagnostic, with the text to underline. One that lies in a table or an ontology keeps its own
 * place, and underlines the line that names that file.
 *
 * @param fixes worked out only when somebody asks
 */
public record Problem(Diagnostic diagnostic, Span span, Supplier<List<TextFix>> fixes) {
  public Problem(Diagnostic diagnostic, Span span) {
    this(diagnostic, span, List::of);
  }

  /** Cause and remedy, after their place if that is in another file. */
  public String message() {
    String file = diagnostic.place().file();
    return (file.isEmpty() || file.equals(span.file().toString()) ? "" : diagnostic.place() + ": ")
        + diagnostic.text();
  }
}
