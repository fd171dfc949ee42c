package org.casewright.owl.read;

import java.io.IOException;
import java.io.StringWriter;
import java.net.URI;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.Place;
import org.casewright.tables.text.TextFiles;
import org.semanticweb.owlapi.io.StringDocumentSource;
import org.semanticweb.owlapi.model.IRI;
import org.semanticweb.owlapi.model.OWLOntology;
import org.semanticweb.owlapi.model.OWLOntologyLoaderConfiguration;
import org.xml.sax.SAXParseException;

/**
 * The text of one ontology.
 *
 * @param name its path as the user would write it, or its address
 */
record Document(String name, URI location, String text) {
  private static final Pattern POSITION =
      Pattern.compile("(?i)line(?:no)?[ :=]+(\\d+)(?:[,: ]+column[ :=]+(\\d+))?");
  private static final int LONGEST_CAUSE = 240;

  /** The text is held several times over while it is parsed, and its axioms take more again. */
  private static final int MEMORY_PER_BYTE = 8;

  static Document read(Path file) {
    long memory = Runtime.getRuntime().maxMemory();
    if (file.toFile().length() > memory / MEMORY_PER_BYTE) {
      throw new InputException(
          "too-large",
          Place.of(file),
          "The ontology does not fit in the "
              + Numbers.grouped(memory >> 20)
              + " MiB of memory that Java was given.",
          "Give it more, for example with CASEWRIGHT_OPTS=-Xmx8g, or use a module of the ontology.");
    }
    try (java.io.Reader reader = TextFiles.open(file, Optional.empty())) {
      StringWriter text = new StringWriter();
      reader.transferTo(text);
      return new Document(
          file.toString(), file.toAbsolutePath().normalize().toUri(), text.toString());
    } catch (IOException e) {
      throw InputException.unreadable(file, e);
    }
  }

  Place place() {
    return new Place(name, 0, 0);
  }

  void parseInto(OWLOntology ontology, OWLOntologyLoaderConfiguration configuration) {
    OntologySyntax syntax =
        OntologySyntax.of(text)
            .orElseThrow(
                () ->
                    new InputException(
                        "unknown-ontology-syntax",
                        place(),
                        "The file does not begin as an ontology does.",
                        "Save it as RDF/XML, Turtle, OWL/XML, functional syntax, Manchester syntax or OBO."));
    try {
      String content = syntax.isXml() ? text.stripLeading() : text;
      if (syntax.isXml()) {
        OntologyXml.refuseExternalEntities(content, place());
      }
      Consumer<String> parser =
          whole ->
              OntologySyntax.Parsers.of(syntax)
                  .parse(
                      new StringDocumentSource(whole, IRI.create(location)),
                      ontology,
                      configuration);
      if (syntax == OntologySyntax.MANCHESTER) {
        ManchesterMender.parse(content, parser);
      } else {
        parser.accept(content);
      }
    } catch (RuntimeException e) {
      throw explain(e, syntax);
    }
  }

  /** The parsers each wrap their errors differently; the innermost says it best. */
  private RuntimeException explain(RuntimeException failure, OntologySyntax syntax) {
    Throwable innermost = failure;
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      if (cause instanceof InputException || cause instanceof CancellationException) {
        return (RuntimeException) cause;
      }
      if (cause instanceof VirtualMachineError exhausted) {
        throw exhausted;
      }
      innermost = cause;
    }
    String message =
        Objects.toString(innermost.getMessage(), innermost.getClass().getSimpleName())
            .replaceAll("\\s+", " ")
            .strip();
    Matcher position = POSITION.matcher(message + " " + failure.getMessage());
    Place place = place();
    if (innermost instanceof SAXParseException xml) {
      place = new Place(name, xml.getLineNumber(), xml.getColumnNumber());
    } else if (position.find()) {
      place =
          new Place(
              name,
              Integer.parseInt(position.group(1)),
              Integer.parseInt(Objects.toString(position.group(2), "0")));
    }
    String cause =
        message.length() > LONGEST_CAUSE
            ? message.substring(0, LONGEST_CAUSE) + "…"
            : message.replaceAll("\\.$", "") + ".";
    return new InputException(
        "ontology-syntax",
        place,
        "This is not valid " + syntax.title() + ": " + cause,
        "Correct it there, or save the ontology again from its editor.");
  }
}
