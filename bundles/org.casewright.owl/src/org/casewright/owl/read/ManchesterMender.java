package org.casewright.owl.read;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.semanticweb.owlapi.manchestersyntax.renderer.ParserException;
import org.semanticweb.owlapi.model.OWLRuntimeException;

/**
 * Gets the Manchester parser past two things that it refuses: the standard's short names of
 * datatypes, and undeclared names of other ontologies, which all other syntaxes allow. A name
 * without a prefix must still be declared, so that typing errors are caught.
 */
final class ManchesterMender {
  private static final Pattern FOREIGN = Pattern.compile("[\\w.-]+:[\\w.-]+|<[^>]+>");
  private static final Set<String> SHORT_DATATYPES =
      Set.of("integer", "decimal", "float", "string");

  private ManchesterMender() {}

  /** Parses the text, each time with the first mending that gets the parser further. */
  static void parse(String text, Consumer<String> parser) {
    String mended = text;
    Optional<RuntimeException> failure = attempt(mended, parser);
    while (failure.isPresent()) {
      RuntimeException stuck = failure.get();
      ParserException at = complaint(stuck).orElseThrow(() -> stuck);
      for (String candidate : mendings(mended, at)) {
        Optional<RuntimeException> next = attempt(candidate, parser);
        if (next.isEmpty()
            || complaint(next.get())
                .filter(later -> later.getStartPos() > at.getStartPos())
                .isPresent()) {
          mended = candidate;
          failure = next;
          break;
        }
      }
      if (failure.equals(Optional.of(stuck))) {
        throw stuck;
      }
    }
  }

  private static List<String> mendings(String text, ParserException at) {
    String name = at.getCurrentToken();
    if (SHORT_DATATYPES.contains(name)) {
      // Strings and IRIs are matched too, only to be passed over.
      Pattern word =
          Pattern.compile(
              "\"(?:[^\"\\\\]++|\\\\.)*+\"|<\\w+:[^>\\s]*>|(?<![\\w:'-])" + name + "(?![\\w:'-])");
      return List.of(
          word.matcher(text).replaceAll(found -> found.group().equals(name) ? "xsd:$0" : "$0"));
    }
    return Stream.of(
            at.isClassNameExpected() ? "Class" : "",
            at.isObjectPropertyNameExpected() ? "ObjectProperty" : "",
            at.isDataPropertyNameExpected() ? "DataProperty" : "",
            at.isIndividualNameExpected() ? "Individual" : "",
            at.isAnnotationPropertyNameExpected() ? "AnnotationProperty" : "")
        .filter(frame -> !frame.isEmpty() && FOREIGN.matcher(name).matches())
        .map(frame -> text + "\n" + frame + ": " + name + "\n")
        .toList();
  }

  private static Optional<RuntimeException> attempt(String text, Consumer<String> parser) {
    try {
      parser.accept(text);
      return Optional.empty();
    } catch (OWLRuntimeException | ClassCastException e) {
      return Optional.of(e);
    }
  }

  private static Optional<ParserException> complaint(RuntimeException failure) {
    return Stream.of(failure, failure.getCause())
        .filter(ParserException.class::isInstance)
        .map(ParserException.class::cast)
        .findFirst();
  }
}
