package org.casewright.owl.read;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringWriter;
import java.net.URI;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.Place;
import org.casewright.tables.text.TextFiles;
import org.semanticweb.owlapi.model.OWLOntology;
import org.xml.sax.SAXParseException;

/**
 * The text of one ontology.
 *
 * @param name its path as the user would write it, or its address
 */
record Document(String name, URI location, String text) {
  private static final Pattern POSITION =
      Pattern.compile("(?i)line(?: ?no)?[ :=]+(\\d+)(?:[,: ]+column(?: no)?[ :=]+(\\d+))?");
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
    try {
      Optional<Charset> declared = Optional.empty();
      if (Files.isRegularFile(file)) {
        try (InputStream in = Files.newInputStream(file)) {
          declared = OntologyXml.declaredEncoding(in, Place.of(file));
        }
      }
      return new Document(
          file.toString(), file.toAbsolutePath().normalize().toUri(), text(file, declared));
    } catch (IOException e) {
      throw InputException.unreadable(file, e);
    }
  }

  private static String text(Path file, Optional<Charset> declared) throws IOException {
    try (Reader reader = TextFiles.open(file, declared)) {
      StringWriter text = new StringWriter();
      reader.transferTo(text);
      return text.toString();
    } catch (CharacterCodingException e) {
      throw new InputException(
          "wrong-encoding",
          Place.of(file),
          "The file holds bytes that are not "
              + declared.map(charset -> charset + ", the encoding that it declares").orElse("text")
              + ".",
          declared.isPresent() ? "Correct the encoding in its first line." : "Save it as UTF-8.");
    }
  }

  boolean isLocal() {
    return "file".equals(location.getScheme());
  }

  Place place() {
    return new Place(name, 0, 0);
  }

  /**
   * @param contexts gives the JSON-LD context at an address
   * @return the triples in OWL's vocabulary that are part of no axiom
   */
  List<String> parseInto(OWLOntology ontology, Function<String, Document> contexts) {
    OntologySyntax syntax =
        OntologySyntax.of(text)
            .orElseThrow(
                () ->
                    new InputException(
                        "unknown-ontology-syntax",
                        place(),
                        "The file does not begin as an ontology does.",
                        "Save it as RDF/XML, Turtle, JSON-LD, OWL/XML, functional syntax, Manchester syntax or OBO."));
    try {
      return new Parsers(this, ontology).parse(syntax, contexts);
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
