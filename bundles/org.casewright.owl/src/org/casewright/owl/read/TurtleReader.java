package org.casewright.owl.read;

import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.rdf4j.model.Literal;
import org.eclipse.rdf4j.model.Statement;
import org.eclipse.rdf4j.model.Value;
import org.eclipse.rdf4j.rio.RDFParseException;
import org.eclipse.rdf4j.rio.helpers.AbstractRDFHandler;
import org.eclipse.rdf4j.rio.helpers.BasicParserSettings;
import org.eclipse.rdf4j.rio.turtle.TurtleParser;
import org.semanticweb.owlapi.model.OWLDocumentFormat;
import org.semanticweb.owlapi.model.OWLOntology;

/** Reads Turtle 1.1, and so N-Triples, with RDF4J. */
@NonNullByDefault({})
final class TurtleReader extends AbstractRDFHandler {
  private final Triples triples;
  private long line = 1;

  private TurtleReader(Triples triples) {
    this.triples = triples;
  }

  static OWLDocumentFormat parse(Document document, OWLOntology ontology) {
    TurtleReader reader = new TurtleReader(new Triples(ontology));
    TurtleParser parser = new TurtleParser();
    parser.setRDFHandler(reader);
    parser.setParseLocationListener((line, column) -> reader.line = line);
    // Random names for blank nodes would make the order of axioms differ from run to run.
    parser.set(BasicParserSettings.PRESERVE_BNODE_IDS, true);
    try {
      parser.parse(new StringReader(document.text()), document.location().toString());
    } catch (RDFParseException e) {
      throw e.getLineNumber() > 0 ? e : new RDFParseException(e.getMessage(), reader.line, -1);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return reader.triples.finish();
  }

  @Override
  public void handleStatement(Statement statement) {
    String subject = name(statement.getSubject());
    String predicate = statement.getPredicate().stringValue();
    if (statement.getObject() instanceof Literal literal) {
      triples.addLiteral(
          subject,
          predicate,
          literal.getLabel(),
          literal.getLanguage(),
          literal.getDatatype().stringValue());
    } else {
      triples.addLink(subject, predicate, name(statement.getObject()));
    }
  }

  private static String name(Value node) {
    if (node.isTriple()) {
      throw new RDFParseException("OWL has no triples about triples");
    }
    return node.isBNode() ? Triples.blank(node.stringValue()) : node.stringValue();
  }
}
