package org.casewright.owl.read;

import java.util.Optional;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.semanticweb.owlapi.formats.TurtleDocumentFormat;
import org.semanticweb.owlapi.model.OWLDocumentFormat;
import org.semanticweb.owlapi.model.OWLOntology;
import org.semanticweb.owlapi.rdf.rdfxml.parser.OWLRDFConsumer;

/** Hands the triples of another library's parser to the OWL API, which makes axioms of them. */
@NonNullByDefault({})
final class Triples {
  private final OWLRDFConsumer consumer;
  private final TurtleDocumentFormat format = new TurtleDocumentFormat();

  Triples(OWLOntology ontology) {
    consumer = new OWLRDFConsumer(ontology, Loader.CONFIGURATION);
    consumer.setOntologyFormat(format);
  }

  /** The name by which the OWL API knows a node for a blank one. */
  static String blank(String id) {
    return "_:genid-nodeid-" + id;
  }

  void addLink(String subject, String predicate, String object) {
    consumer.statementWithResourceValue(subject, predicate, object);
  }

  void addLiteral(
      String subject, String predicate, String text, Optional<String> language, String datatype) {
    consumer.statementWithLiteralValue(
        subject, predicate, text, language.orElse(null), language.isPresent() ? null : datatype);
  }

  OWLDocumentFormat finish() {
    consumer.endModel();
    return format;
  }
}
