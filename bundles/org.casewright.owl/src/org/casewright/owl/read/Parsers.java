package org.casewright.owl.read;

import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.casewright.owl.terms.Owl;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Place;
import org.semanticweb.owlapi.functional.parser.OWLFunctionalSyntaxOWLParser;
import org.semanticweb.owlapi.io.OWLParser;
import org.semanticweb.owlapi.io.RDFLiteral;
import org.semanticweb.owlapi.io.RDFParserMetaData;
import org.semanticweb.owlapi.io.RDFTriple;
import org.semanticweb.owlapi.io.StringDocumentSource;
import org.semanticweb.owlapi.manchestersyntax.parser.ManchesterOWLSyntaxOntologyParser;
import org.semanticweb.owlapi.model.AxiomType;
import org.semanticweb.owlapi.model.IRI;
import org.semanticweb.owlapi.model.OWLAnonymousIndividual;
import org.semanticweb.owlapi.model.OWLDocumentFormat;
import org.semanticweb.owlapi.model.OWLOntology;
import org.semanticweb.owlapi.oboformat.OBOFormatOWLAPIParser;
import org.semanticweb.owlapi.owlxml.parser.OWLXMLParser;
import org.semanticweb.owlapi.rdf.rdfxml.parser.RDFXMLParser;
import org.semanticweb.owlapi.vocab.Namespaces;

/** Runs the parser of a syntax, and sees to it that the parser passes over nothing in silence. */
final class Parsers {
  private static final Pattern OBO_INSTANCE = Pattern.compile("(?m)^[ \\t]*\\[Instance]");

  private static final Pattern XML_LIST =
      Pattern.compile("parseType\\s*=\\s*.Collection|<\\w+:first\\b");

  private final Document document;
  private final OWLOntology ontology;

  Parsers(Document document, OWLOntology ontology) {
    this.document = document;
    this.ontology = ontology;
  }

  /**
   * @param contexts gives the JSON-LD context at an address
   * @return the triples in OWL's vocabulary that are part of no axiom
   */
  List<String> parse(OntologySyntax syntax, Function<String, Document> contexts) {
    String text = document.text();
    switch (syntax) {
      case RDF_XML -> {
        List<String> unparsed = completeRdf(run(new RDFXMLParser(), xml()));
        refuseListsAsValues();
        return unparsed;
      }
      case TURTLE -> {
        return completeRdf(TurtleReader.parse(document, ontology));
      }
      case JSON_LD -> {
        return completeRdf(JsonLdReader.parse(document, ontology, contexts));
      }
      case OWL_XML -> {
        String xml = xml();
        OntologyXml.refuseUnknownElements(xml);
        run(new OWLXMLParser(), xml);
      }
      case FUNCTIONAL -> run(new OWLFunctionalSyntaxOWLParser(), text);
      case MANCHESTER ->
          ManchesterMender.parse(
              text, mended -> run(new ManchesterOWLSyntaxOntologyParser(), mended));
      case OBO -> {
        refuseOboInstances();
        run(new OBOFormatOWLAPIParser(), text);
      }
    }
    return List.of();
  }

  private OWLDocumentFormat run(OWLParser parser, String text) {
    return parser.parse(
        new StringDocumentSource(text, IRI.create(document.location())),
        ontology,
        Loader.CONFIGURATION);
  }

  private String xml() {
    String xml = document.text().stripLeading();
    OntologyXml.refuseExternalEntities(xml, document.place());
    return xml;
  }

  private List<String> completeRdf(OWLDocumentFormat format) {
    UndeclaredProperties.declare(ontology);
    return format.getOntologyLoaderMetaData().stream()
        .flatMap(data -> ((RDFParserMetaData) data).getUnparsedTriples())
        .filter(triple -> isLogical(triple) && !UndeclaredLinks.state(triple, ontology))
        .map(Parsers::show)
        .sorted()
        .toList();
  }

  private static boolean isLogical(RDFTriple triple) {
    IRI predicate = triple.getPredicate().getIRI();
    // An editor leaves behind expressions that no axiom uses. One that is used leaves a stand-in.
    boolean isLeftOver =
        triple.getSubject().isAnonymous()
            && predicate.getShortForm().matches("(?:union|intersection|one|complement)Of");
    return Namespaces.RDFS.inNamespace(predicate) && !predicate.getShortForm().equals("member")
        || Namespaces.OWL.inNamespace(predicate)
            && !isLeftOver
            && !predicate.getShortForm().matches("annotated.*|version.*");
  }

  private static String show(RDFTriple triple) {
    return Stream.of(triple.getSubject(), triple.getPredicate(), triple.getObject())
        .map(
            node ->
                node.isLiteral()
                    ? '"' + ((RDFLiteral) node).getLexicalValue() + '"'
                    : node.isAnonymous() ? "[]" : node.getIRI().getShortForm())
        .collect(Collectors.joining(" "));
  }

  /** Of a list, the RDF/XML parser leaves only a blank node of which nothing is said. */
  private void refuseListsAsValues() {
    ontology
        .axioms(AxiomType.OBJECT_PROPERTY_ASSERTION)
        .filter(
            link ->
                link.getObject() instanceof OWLAnonymousIndividual blank
                    && !Skos.isOfSkos(link.getProperty().getNamedProperty())
                    && ontology.referencingAxioms(blank).count() == 1)
        .sorted()
        .findFirst()
        // An export has no list as a value, and must open again.
        .filter(
            link -> XML_LIST.matcher(document.text()).find() && !document.text().contains(Owl.OWN))
        .ifPresent(
            link -> {
              throw new InputException(
                  "ontology-syntax",
                  document.place(),
                  "A value of \""
                      + link.getProperty().getNamedProperty().getIRI().getShortForm()
                      + "\" is a list or an empty node, which cannot be read from RDF/XML.",
                  "State the property once for each member, or save the file as Turtle.");
            });
  }

  /** The OBO parser takes the first of them for the end of the file. */
  private void refuseOboInstances() {
    Matcher instance = OBO_INSTANCE.matcher(document.text());
    if (instance.find()) {
      throw new InputException(
          "ontology-syntax",
          new Place(
              document.name(),
              (int) document.text().substring(0, instance.end()).lines().count(),
              1),
          "An [Instance] of an OBO file cannot be read.",
          "Write it as a [Term], with is_a for instance_of, or delete it.");
    }
  }
}
