package org.casewright.owl.read;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.semanticweb.owlapi.functional.parser.OWLFunctionalSyntaxOWLParser;
import org.semanticweb.owlapi.io.OWLParser;
import org.semanticweb.owlapi.manchestersyntax.parser.ManchesterOWLSyntaxOntologyParser;
import org.semanticweb.owlapi.oboformat.OBOFormatOWLAPIParser;
import org.semanticweb.owlapi.owlxml.parser.OWLXMLParser;
import org.semanticweb.owlapi.rdf.rdfxml.parser.RDFXMLParser;
import org.semanticweb.owlapi.rdf.turtle.parser.TurtleOntologyParser;

/**
 * The syntaxes, told apart by how a file begins. Trying every parser in turn would bury the one
 * error that matters, and the OBO parser accepts nearly anything.
 */
public enum OntologySyntax {
  RDF_XML("RDF/XML", "<(?:[\\w.-]+:)?RDF[\\s>]|<\\w+:(?:Ontology|Class|Description)\\s"),
  OWL_XML("OWL/XML", "<(?:[\\w.-]+:)?Ontology[\\s>]"),
  FUNCTIONAL("functional syntax", "(?:Prefix|Ontology)\\s*\\("),
  MANCHESTER(
      "Manchester syntax", "(?:Prefix|Ontology|Class|ObjectProperty|DataProperty|Individual):"),
  OBO("OBO", "(?:format-version|data-version|ontology|default-namespace):|\\[(?:Term|Typedef)]"),
  TURTLE(
      "Turtle",
      "@prefix|@base|(?i:prefix|base)\\s+[\\w.-]*:?\\s*<|<\\w+:[^\\s>]*[/#:][^\\s>]*>|_:\\w+\\s+<");

  private static final Pattern PREAMBLE =
      Pattern.compile(
          "(?:[\\s\\uFEFF]++|[#!].*+|(?s:<\\?.*?\\?>|<!--.*?-->|<!DOCTYPE[^\\[>]*+(?:\\[.*?]\\s*)?>))*+");
  private static final int HEAD_BYTES = 1 << 14;

  private final String title;
  private final Pattern opening;

  OntologySyntax(String title, String opening) {
    this.title = title;
    this.opening = Pattern.compile(opening);
  }

  static Optional<OntologySyntax> of(String text) {
    Matcher preamble = PREAMBLE.matcher(text);
    int start = preamble.lookingAt() ? preamble.end() : 0;
    return Stream.of(values())
        .filter(syntax -> syntax.opening.matcher(text).region(start, text.length()).lookingAt())
        .findFirst();
  }

  /** Whether the file begins as an ontology does. */
  public static boolean recognises(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      return of(new String(in.readNBytes(HEAD_BYTES), StandardCharsets.UTF_8)).isPresent();
    } catch (IOException e) {
      return false;
    }
  }

  String title() {
    return title;
  }

  boolean isXml() {
    return this == RDF_XML || this == OWL_XML;
  }

  /** Kept apart, so that telling a table from an ontology loads no parser. */
  static final class Parsers {
    private Parsers() {}

    static OWLParser of(OntologySyntax syntax) {
      return switch (syntax) {
        case RDF_XML -> new RDFXMLParser();
        case OWL_XML -> new OWLXMLParser();
        case FUNCTIONAL -> new OWLFunctionalSyntaxOWLParser();
        case MANCHESTER -> new ManchesterOWLSyntaxOntologyParser();
        case OBO -> new OBOFormatOWLAPIParser();
        case TURTLE -> new TurtleOntologyParser();
      };
    }
  }
}
