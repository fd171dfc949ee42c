package org.casewright.owl.terms;

import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.casewright.core.axioms.ConceptEntry;
import org.semanticweb.owlapi.manchestersyntax.renderer.ManchesterOWLSyntaxOWLObjectRendererImpl;
import org.semanticweb.owlapi.model.IRI;
import org.semanticweb.owlapi.model.OWLAnnotationAssertionAxiom;
import org.semanticweb.owlapi.model.OWLAnnotationSubject;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLLiteral;
import org.semanticweb.owlapi.model.OWLObject;
import org.semanticweb.owlapi.model.OWLProperty;

/** One distinct name for each entity of an ontology, and the entity that a name means. */
public final class Lexicon {
  /** DOID_1612, Q42, a UUID, or WebProtégé's R8vNx…. */
  private static final Pattern OPAQUE =
      Pattern.compile("[A-Za-z]?\\d+|(?:.*\\d){3}.*|R(?=.*\\d|(?:.*[A-Z]{2}){2})[A-Za-z0-9]{18,}|");

  private static final Set<String> LABELS =
      Set.of(
          "http://www.w3.org/2000/01/rdf-schema#label",
          "http://www.w3.org/2004/02/skos/core#prefLabel");
  private static final Set<String> SYNONYMS =
      Set.of(
          "http://www.w3.org/2004/02/skos/core#altLabel",
          "http://www.w3.org/2004/02/skos/core#hiddenLabel",
          "http://www.w3.org/2004/02/skos/core#notation",
          "http://www.geneontology.org/formats/oboInOwl#hasExactSynonym");

  /** Good for finding a concept, but too loose to say that a value means it. */
  private static final Set<String> LOOSE_SYNONYMS =
      Set.of(
          "http://www.geneontology.org/formats/oboInOwl#hasRelatedSynonym",
          "http://www.geneontology.org/formats/oboInOwl#hasBroadSynonym",
          "http://www.geneontology.org/formats/oboInOwl#hasNarrowSynonym");

  private static final Set<String> DEFINITIONS =
      Set.of(
          "http://purl.obolibrary.org/obo/IAO_0000115",
          "http://www.w3.org/2004/02/skos/core#definition",
          "http://purl.org/dc/terms/description",
          "http://purl.org/dc/elements/1.1/description");
  private static final Set<String> COMMENTS =
      Set.of("http://www.w3.org/2000/01/rdf-schema#comment");

  private final Map<OWLAnnotationSubject, List<OWLAnnotationAssertionAxiom>> bySubject;
  private final Map<OWLEntity, String> names = new LinkedHashMap<>();
  private final EntityNames concepts = new EntityNames();
  private final EntityNames properties = new EntityNames();

  /**
   * @param entities where names clash, the earlier entity keeps the plain one
   */
  public Lexicon(Collection<OWLEntity> entities, List<OWLAnnotationAssertionAxiom> annotations) {
    bySubject =
        annotations.stream()
            .collect(Collectors.groupingBy(OWLAnnotationAssertionAxiom::getSubject));
    Function<OWLEntity, List<OWLAnnotationAssertionAxiom>> about =
        entity -> bySubject.getOrDefault(entity.getIRI(), List.of());
    Comparator<OWLEntity> precedence =
        Comparator.comparing(
                (OWLEntity entity) ->
                    about.apply(entity).stream()
                        .noneMatch(one -> one.getProperty().equals(Owl.NAME)))
            .thenComparing(
                entity ->
                    about.apply(entity).stream()
                        .anyMatch(OWLAnnotationAssertionAxiom::isDeprecatedIRIAssertion))
            .thenComparing(OWLEntity::isOWLNamedIndividual);
    entities.stream()
        .filter(entity -> !Owl.isOwn(entity))
        .sorted(precedence)
        .forEach(entity -> add(entity, about.apply(entity)));
  }

  public String name(OWLEntity entity) {
    if (Owl.isOwn(entity)) {
      return Owl.ownName(entity);
    }
    return names.containsKey(entity)
        ? names.get(entity)
        : Owl.isInternal(entity) ? "the case" : localName(entity.getIRI());
  }

  public ConceptEntry entry(OWLEntity entity) {
    List<OWLAnnotationAssertionAxiom> about = bySubject.getOrDefault(entity.getIRI(), List.of());
    return new ConceptEntry(
        Owl.isOwn(entity) ? "" : entity.getIRI().toString(),
        Stream.of(DEFINITIONS, COMMENTS)
            .flatMap(kind -> texts(about, kind).stream())
            .distinct()
            .toList(),
        Stream.of(LABELS, SYNONYMS, LOOSE_SYNONYMS)
            .flatMap(kind -> texts(about, kind).stream())
            .distinct()
            .toList(),
        about.stream().anyMatch(OWLAnnotationAssertionAxiom::isDeprecatedIRIAssertion));
  }

  public Optional<OWLEntity> conceptNamed(String name) {
    return concepts.exactly(name);
  }

  /** The classes and individuals that the text spells most nearly; several if it is ambiguous. */
  public List<OWLEntity> conceptsSpelt(String text) {
    List<OWLEntity> found = concepts.loosely(text);
    return found.stream().anyMatch(OWLEntity::isOWLClass)
        ? found.stream().filter(OWLEntity::isOWLClass).toList()
        : found;
  }

  /** What is left of each spelling of a class or individual when it is compared. */
  public Set<String> conceptKeys() {
    return concepts.keys();
  }

  /** The properties that the text spells, with or without a leading "has". */
  public List<OWLProperty> propertiesSpelt(String text) {
    String plain = text.replace('.', '_');
    return Stream.of(
            properties.exactly(plain).stream().toList(),
            properties.loosely(plain),
            properties.loosely("has" + plain))
        .flatMap(List::stream)
        .distinct()
        .map(OWLProperty.class::cast)
        .toList();
  }

  /** An axiom or expression on one line, in Manchester syntax with these names. */
  public String show(OWLObject object) {
    ManchesterOWLSyntaxOWLObjectRendererImpl renderer =
        new ManchesterOWLSyntaxOWLObjectRendererImpl();
    renderer.setShortFormProvider(
        entity -> name(entity).contains(" ") ? "'" + name(entity) + "'" : name(entity));
    return renderer
        .render(object)
        .replaceAll("\\s+", " ")
        .replace("( ", "(")
        .replace(" ,", ",")
        .strip();
  }

  private void add(OWLEntity entity, List<OWLAnnotationAssertionAxiom> about) {
    boolean isProperty = entity instanceof OWLProperty;
    EntityNames index = isProperty ? properties : concepts;
    String local = localName(entity.getIRI());
    List<String> labels = texts(about, LABELS);
    String wanted =
        texts(about, Set.of(Owl.NAME.getIRI().toString())).stream()
            .findFirst()
            .orElse(!labels.isEmpty() && OPAQUE.matcher(local).matches() ? labels.get(0) : local);
    // A dot parts the steps of a path.
    String plain = isProperty ? wanted.replace('.', '_') : wanted;
    String namespace =
        entity.getIRI().toString().substring(0, entity.getIRI().length() - local.length());
    String origin =
        wanted.equals(local) ? localName(IRI.create(namespace)).replaceFirst("\\..*", "") : local;
    String name = plain;
    for (int attempt = 1; index.exactly(name).isPresent(); attempt++) {
      name = plain + " (" + origin + (attempt > 1 ? " " + attempt : "") + ")";
    }
    names.put(entity, name);
    // OBO identifiers are written DOID:1612, and their IRIs end in DOID_1612.
    index.add(
        entity,
        name,
        List.of(
            List.of(name),
            List.of(local, local.replace('_', ':')),
            labels,
            texts(about, SYNONYMS)));
  }

  /** English first, then those without a language. */
  private static List<String> texts(
      List<OWLAnnotationAssertionAxiom> about, Set<String> properties) {
    return about.stream()
        .filter(one -> properties.contains(one.getProperty().getIRI().toString()))
        .flatMap(one -> one.getValue().asLiteral().stream())
        .filter(text -> !text.getLiteral().isBlank())
        .sorted(
            Comparator.comparing((OWLLiteral text) -> !text.getLang().startsWith("en"))
                .thenComparing(OWLLiteral::getLang)
                .thenComparing(OWLLiteral::getLiteral))
        .map(text -> text.getLiteral().strip())
        .toList();
  }

  private static String localName(IRI iri) {
    String text = iri.toString().replaceFirst("[/#]+$", "");
    int end = Math.max(text.lastIndexOf('#'), text.lastIndexOf('/'));
    return text.substring((end < 0 ? text.lastIndexOf(':') : end) + 1).replace("%20", " ");
  }
}
