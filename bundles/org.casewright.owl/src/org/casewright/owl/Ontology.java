package org.casewright.owl;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.casewright.owl.read.Loader;
import org.casewright.owl.read.OntologyOptions;
import org.casewright.owl.read.Repair;
import org.casewright.owl.read.Skos;
import org.casewright.owl.terms.DataUses;
import org.casewright.owl.terms.Lexicon;
import org.casewright.owl.terms.ObjectRoles;
import org.casewright.owl.terms.Owl;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.Place;
import org.casewright.runtime.Progress;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.runtime.vocabulary.Vocabulary;
import org.semanticweb.owlapi.model.AxiomType;
import org.semanticweb.owlapi.model.OWLAnnotation;
import org.semanticweb.owlapi.model.OWLAnnotationAssertionAxiom;
import org.semanticweb.owlapi.model.OWLAnnotationSubject;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLOntology;
import org.semanticweb.owlapi.model.OWLProperty;

/** Ontology files, merged with all that they import. Immutable. */
public final class Ontology {
  /** The axioms that a reasoner can use. */
  final List<OWLAxiom> axioms;

  /** Entities that are no properties, such as cases. */
  final Set<OWLEntity> hidden;

  final DataUses data;
  final LoadedAxioms source;

  /**
   * What the files gave besides axioms.
   *
   * @param header the annotations of the ontologies themselves
   */
  record LoadedAxioms(
      List<OWLEntity> entities,
      List<OWLAnnotationAssertionAxiom> annotations,
      List<OWLAnnotation> header,
      Lexicon lexicon,
      List<Path> inputs,
      Set<Path> consulted,
      UnusableAxioms unusable,
      List<Diagnostic> diagnostics) {}

  Ontology(List<OWLAxiom> axioms, Set<OWLEntity> hidden, LoadedAxioms source) {
    this.axioms = axioms;
    this.hidden = hidden;
    this.data = new DataUses(axioms);
    this.source = source;
  }

  public static Ontology read(List<Path> files, OntologyOptions options, Progress progress) {
    progress.begin("Reading the ontology", 0);
    Loader loader = new Loader(options, progress);
    loader.load(files);
    Set<OWLAxiom> logical = new LinkedHashSet<>();
    Set<OWLEntity> entities = new LinkedHashSet<>();
    List<OWLAnnotationAssertionAxiom> annotations = new ArrayList<>();
    List<OWLAnnotation> header = new ArrayList<>();
    for (OWLOntology one : loader.ontologies()) {
      one.logicalAxioms().sorted().forEach(logical::add);
      one.unsortedSignature().filter(Ontology::isNameable).sorted().forEach(entities::add);
      one.axioms(AxiomType.ANNOTATION_ASSERTION).forEach(annotations::add);
      header.addAll(one.annotationsAsList());
    }
    Skos skos =
        new Skos(
            logical,
            entities,
            annotations,
            loader.ontologies().stream()
                .flatMap(one -> one.axioms(AxiomType.SUB_ANNOTATION_PROPERTY_OF))
                .toList());
    Lexicon lexicon = new Lexicon(skos.entities(), skos.annotations());
    Repair repair = new Repair(skos.axioms());
    UnusableAxioms unusable =
        new UnusableAxioms(
            repair.leftOut(),
            loader.unparsed(),
            options,
            lexicon,
            files.isEmpty() ? Place.NOWHERE : Place.of(files.get(0)));
    List<Diagnostic> diagnostics = new ArrayList<>(loader.diagnostics());
    diagnostics.addAll(unusable.warnings);
    Set<OWLAnnotationSubject> marked =
        annotations.stream()
            .filter(one -> one.getProperty().equals(Owl.HIDDEN))
            .map(OWLAnnotationAssertionAxiom::getSubject)
            .collect(Collectors.toSet());
    return new Ontology(
        repair.usable(),
        skos.entities().stream()
            .filter(entity -> marked.contains(entity.getIRI()))
            .collect(Collectors.toSet()),
        new LoadedAxioms(
            skos.entities(),
            skos.annotations(),
            header,
            lexicon,
            loader.inputs(),
            loader.consulted(),
            unusable,
            diagnostics));
  }

  /** Every file that was read. */
  public List<Path> inputs() {
    return source.inputs();
  }

  /** The files and folders whose change would change this ontology. */
  public List<Path> dependencies() {
    return Stream.concat(source.inputs().stream(), source.consulted().stream()).toList();
  }

  public List<Diagnostic> diagnostics() {
    return source.diagnostics();
  }

  /** The names of its classes and individuals. */
  public List<String> conceptNames() {
    return concepts().map(lexicon()::name).toList();
  }

  /** Attributes for those of its properties that none of the given attributes stands for. */
  public List<Attribute> attributesBesides(List<Attribute> known) {
    return OfferedAttributes.of(this, known);
  }

  Stream<OWLEntity> concepts() {
    return source.entities().stream()
        .filter(entity -> !(entity instanceof OWLProperty) && !hidden.contains(entity));
  }

  Lexicon lexicon() {
    return source.lexicon();
  }

  Place place() {
    return inputs().isEmpty() ? Place.NOWHERE : Place.of(inputs().get(0));
  }

  ObjectRoles roles(List<Attribute> attributes) {
    return new ObjectRoles(lexicon(), data, new Vocabulary(attributes, Taxonomy.EMPTY));
  }

  private static boolean isNameable(OWLEntity entity) {
    return !entity.isBuiltIn()
        && !entity.isOWLDatatype()
        && !entity.isOWLAnnotationProperty()
        && !entity.equals(Owl.OTHER_VALUE)
        && !Repair.isStandIn(entity);
  }
}
