package org.casewright.owl.read;

import jakarta.json.Json;
import jakarta.json.JsonReader;
import jakarta.json.stream.JsonParser;
import java.io.StringReader;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import no.hasmac.jsonld.JsonLd;
import no.hasmac.jsonld.JsonLdError;
import no.hasmac.jsonld.JsonLdOptions;
import no.hasmac.jsonld.document.JsonDocument;
import no.hasmac.rdf.RdfLiteral;
import no.hasmac.rdf.RdfNQuad;
import no.hasmac.rdf.RdfValue;
import org.semanticweb.owlapi.model.OWLDocumentFormat;
import org.semanticweb.owlapi.model.OWLOntology;

/** Reads JSON-LD 1.1 with RDF4J's processor, but without RDF4J's HTTP client around it. */
final class JsonLdReader {
  /** Stands before the keys that no context defines, which JSON-LD would pass over in silence. */
  private static final String UNDEFINED = "undefined:";

  private static final Pattern UNDEFINED_KEY =
      Pattern.compile("(?s)(?:" + UNDEFINED + "|(?=(?:rdfs?|owl|skos):))(.*)");

  private JsonLdReader() {}

  /**
   * @param contexts gives the context at an address, or refuses it
   */
  static OWLDocumentFormat parse(
      Document document, OWLOntology ontology, Function<String, Document> contexts) {
    Triples triples = new Triples(ontology);
    for (RdfNQuad quad : quads(document, contexts)) {
      String predicate = quad.getPredicate().getValue();
      if (UNDEFINED_KEY.matcher(predicate).matches()) {
        throw new IllegalArgumentException(
            UNDEFINED_KEY.matcher(predicate).replaceFirst("no @context defines the key \"$1\""));
      }
      String subject = name(quad.getSubject(), document.location());
      if (quad.getObject() instanceof RdfLiteral literal) {
        triples.addLiteral(
            subject, predicate, literal.getValue(), literal.getLanguage(), literal.getDatatype());
      } else {
        triples.addLink(subject, predicate, name(quad.getObject(), document.location()));
      }
    }
    return triples.finish();
  }

  private static List<RdfNQuad> quads(Document document, Function<String, Document> contexts) {
    JsonLdOptions options =
        new JsonLdOptions((address, hints) -> json(contexts.apply(address.toString())));
    options.setBase(document.location());
    options.setUriValidation(false);
    options.setExceptionOnWarning(true);
    // A document's own vocabulary may be relative, and must not be resolved against this one.
    if (!document.text().contains("\"@vocab\"")) {
      options.setExpandContext(Json.createObjectBuilder().add("@vocab", UNDEFINED).build());
    }
    try {
      return JsonLd.toRdf(json(document)).options(options).get().toList();
    } catch (JsonLdError e) {
      throw new IllegalArgumentException(e);
    }
  }

  private static JsonDocument json(Document document) {
    try (JsonParser parser = Json.createParser(new StringReader(document.text()));
        JsonReader reader =
            Json.createReaderFactory(Map.of("org.glassfish.json.rejectDuplicateKeys", true))
                .createReader(new StringReader(document.text()))) {
      // The reader stops after the first value, whatever follows.
      while (parser.hasNext()) {
        parser.next();
      }
      JsonDocument json = JsonDocument.of(reader.read());
      json.setDocumentUrl(document.location());
      return json;
    }
  }

  private static String name(RdfValue node, URI base) {
    String name = node.getValue();
    if (node.isBlankNode()) {
      return Triples.blank(name);
    }
    // A type that no context defines is relative to the document.
    return name.startsWith(UNDEFINED)
        ? base.resolve(name.substring(UNDEFINED.length())).toString()
        : name;
  }
}
