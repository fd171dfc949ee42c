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
  JSON_LD(
      "JSON-LD", "(?s)(?:[\\[\\s]++|//[^\\n]*+|/\\*.*?\\*/)*+\\{.*?\"@(?:context|graph|id)\"\\s*:"),
  TURTLE(
      "Turtle",
      "@prefix|@base|(?i:prefix|base)\\s*[\\w.-]*:?\\s*<|<\\w+:[^\\s>]*[/#:][^\\s>]*>|<(?:#[^\\s>]*)?>|(?:_:\\S+|\\[\\s*]?)\\s*(?:a\\s+)?<");

  private static final Pattern PREAMBLE =
      Pattern.compile(
          "(?:[\\s\\uFEFF]++|[#!].*+|(?s:<\\?.*?\\?>|<!--.*?-->|<!DOCTYPE[^\\[>]*+(?:\\[.*?]\\s*)?>))*+");
  private static final Pattern SCHEMA_VOCABULARY =
      Pattern.compile(
          "(?:owl[#:](?:Class|Ontology|\\w+Property|NamedIndividual)|subClassOf|skos(?:/core#|:)Concept)\"");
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
    return of(head(file)).isPresent();
  }

  public static boolean isJsonLd(Path file) {
    return of(head(file)).equals(Optional.of(JSON_LD));
  }

  /** JSON-LD may as well be a table of records, unless it speaks of classes or concepts. */
  public static boolean isJsonLdOntology(Path file) {
    return isJsonLd(file) && SCHEMA_VOCABULARY.matcher(head(file)).find();
  }

  /** The ASCII characters at the file's start, in whichever encoding. */
  private static String head(Path file) {
    if (!Files.isRegularFile(file)) {
      // What is read from a pipe would be lost to the parser.
      return "";
    }
    try (InputStream in = Files.newInputStream(file)) {
      return new String(in.readNBytes(HEAD_BYTES), StandardCharsets.ISO_8859_1)
          .replaceAll("[^\\x01-\\x7F]+", "");
    } catch (IOException e) {
      return "";
    }
  }

  String title() {
    return title;
  }
}
