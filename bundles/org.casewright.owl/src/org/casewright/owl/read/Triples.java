package org.casewright.owl.read;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.semanticweb.owlapi.formats.TurtleDocumentFormat;
import org.semanticweb.owlapi.model.OWLDocumentFormat;
import org.semanticweb.owlapi.model.OWLOntology;
import org.semanticweb.owlapi.rdf.rdfxml.parser.OWLRDFConsumer;
import org.semanticweb.owlapi.vocab.Namespaces;

/** Hands the triples of another library's parser to the OWL API, which makes axioms of them. */
@NonNullByDefault({})
final class Triples {
  private static final String FIRST = Namespaces.RDF + "first";
  private static final String REST = Namespaces.RDF + "rest";
  private static final String NIL = Namespaces.RDF + "nil";

  /** The vocabularies that give lists a meaning of their own. */
  private static final Pattern STANDARD =
      Pattern.compile("http://www.w3.org/(?:1999/02|2000/01|2002/07|2003/11)/");

  private record BlankLink(String subject, String predicate, String object) {}

  private final List<BlankLink> possibleLists = new ArrayList<>();

  /** By a list's cell, how to state its member of a subject and predicate. */
  private final Map<String, BiConsumer<String, String>> members = new HashMap<>();

  private final Map<String, String> rests = new HashMap<>();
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
    if (predicate.equals(FIRST)) {
      members.put(
          subject, (owner, role) -> consumer.statementWithResourceValue(owner, role, object));
    } else if (predicate.equals(REST)) {
      rests.put(subject, object);
    }
    if ((object.startsWith("_:") || object.equals(NIL))
        && !STANDARD.matcher(predicate).lookingAt()) {
      possibleLists.add(new BlankLink(subject, predicate, object));
    } else {
      consumer.statementWithResourceValue(subject, predicate, object);
    }
  }

  void addLiteral(
      String subject, String predicate, String text, Optional<String> language, String datatype) {
    BiConsumer<String, String> state =
        (owner, role) ->
            consumer.statementWithLiteralValue(
                owner, role, text, language.orElse(null), language.isPresent() ? null : datatype);
    state.accept(subject, predicate);
    if (predicate.equals(FIRST)) {
      members.put(subject, state);
    }
  }

  OWLDocumentFormat finish() {
    possibleLists.forEach(this::state);
    consumer.endModel();
    return format;
  }

  /** OWL has no lists as values, so the property has each member. */
  private void state(BlankLink link) {
    if (!members.containsKey(link.object()) && !link.object().equals(NIL)) {
      consumer.statementWithResourceValue(link.subject(), link.predicate(), link.object());
    }
    Set<String> cells = new HashSet<>();
    for (String cell = link.object();
        members.containsKey(cell) && cells.add(cell);
        cell = rests.get(cell)) {
      members.get(cell).accept(link.subject(), link.predicate());
    }
  }
}
