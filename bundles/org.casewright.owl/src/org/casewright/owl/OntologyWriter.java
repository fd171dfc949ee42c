package org.casewright.owl;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.casewright.core.AtomicFile;
import org.casewright.owl.terms.Concepts;
import org.casewright.owl.terms.Owl;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.vocabulary.Attribute;
import org.semanticweb.owlapi.formats.RDFXMLDocumentFormat;
import org.semanticweb.owlapi.io.StreamDocumentTarget;
import org.semanticweb.owlapi.model.AddOntologyAnnotation;
import org.semanticweb.owlapi.model.IRI;
import org.semanticweb.owlapi.model.OWLAnnotationSubject;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLOntology;
import org.semanticweb.owlapi.model.OWLOntologyStorageException;
import org.semanticweb.owlapi.model.SetOntologyID;
import org.semanticweb.owlapi.rdf.rdfxml.renderer.RDFXMLStorer;

/** Writes a theory and its cases as one RDF/XML file that needs no other, each case as a class. */
public final class OntologyWriter {

  private final Naming naming;
  private final Theory theory;
  private final Set<OWLAxiom> axioms = new HashSet<>();

  private OntologyWriter(CaseCompletion completion) {

    this.naming = completion.naming;
    this.theory = naming.theory;
  }

  /**
   * @param completed the stated cases' completion, under the vocabulary whose cuts are to be kept
   */
  public static void write(
      String name,
      CaseCompletion completion,
      CaseBase stated,
      CaseBase completed,
      Path file,
      Progress progress) {
    progress.begin("Writing the ontology", stated.size());
    OntologyWriter writer = new OntologyWriter(completion);
    List<Attribute> attributes = completed.vocabulary().attributes();
    Concepts concepts = new Concepts(writer.theory.ontology.roles(attributes), writer::symbol);
    for (int row = 0; row < stated.size(); row++) {
      progress.checkCancelled();
      // Where the stated values are only a part of the problem, those entailed stand in for the
      // rest.
      writer.addCase(
          completion.anchors.containsKey(stated.id(row)) ? completed : stated, row, concepts);
      progress.advance(1);
    }
    writer.addTheory();
    OWLOntology ontology = Owl.ontologyOf(writer.axioms);
    ontology.applyChange(
        new SetOntologyID(
            ontology, IRI.create(Owl.own("domain", name).toString().replace('#', ':'))));
    for (int position = 0; position < attributes.size(); position++) {
      ontology.applyChange(
          new AddOntologyAnnotation(ontology, ExportMarks.of(attributes.get(position), position)));
    }
    AtomicFile.write(file, out -> store(ontology, out));
  }

  private void addCase(CaseBase cases, int row, Concepts concepts) {
    OWLClass named = Owl.DATA.getOWLClass(Owl.own("case", "case" + (row + 1)));
    axioms.add(Owl.DATA.getOWLSubClassOfAxiom(named, concepts.of(cases.problem(row))));
    axioms.add(Owl.DATA.getOWLSubClassOfAxiom(named, concepts.of(cases.solution(row))));
    axioms.add(ExportMarks.annotate(named, Owl.DATA.getRDFSLabel(), cases.id(row)));
    axioms.addAll(ExportMarks.of(named, cases, row));
  }

  private OWLClassExpression symbol(String name) {
    Optional<OWLEntity> entity = naming.entity(name);
    if (entity.isEmpty() && theory.hasPlainValues) {
      axioms.add(Owl.DATA.getOWLSubClassOfAxiom(Owl.concept(name), Owl.OTHER_VALUE));
    }
    return entity.isEmpty() || naming.aliases.containsKey(name)
        ? Owl.concept(name)
        : Owl.asClass(entity.get());
  }

  private void addTheory() {
    theory.axioms.stream()
        .filter(axiom -> axiom.signature().noneMatch(Owl::isInternal))
        .forEach(axioms::add);
    naming.aliases.forEach(
        (alias, entity) ->
            axioms.add(
                Owl.DATA.getOWLEquivalentClassesAxiom(Owl.concept(alias), Owl.asClass(entity))));
    theory.visible.forEach(entity -> axioms.add(Owl.DATA.getOWLDeclarationAxiom(entity)));
    List<OWLEntity> entities =
        axioms.stream()
            .flatMap(OWLAxiom::signature)
            .distinct()
            .filter(entity -> !entity.isBuiltIn())
            .toList();
    axioms.addAll(OwnAxioms.functionality(entities.stream()));
    Set<OWLAnnotationSubject> kept =
        entities.stream()
            .filter(entity -> !Owl.isOwn(entity))
            .map(OWLEntity::getIRI)
            .collect(Collectors.toSet());
    theory.ontology.source.annotations().stream()
        .filter(one -> kept.contains(one.getSubject()) && !Owl.isOwn(one.getProperty()))
        .forEach(axioms::add);
    entities.forEach(this::addName);
  }

  /** Pins each name, which might otherwise change with the table's spelling or a clash. */
  private void addName(OWLEntity entity) {
    if (Owl.isOwn(entity)) {
      if (!entity.getIRI().toString().startsWith(Owl.OWN + "case#")) {
        axioms.add(ExportMarks.annotate(entity, Owl.DATA.getRDFSLabel(), naming.name(entity)));
      }
    } else if (theory.ontology.hidden.contains(entity)) {
      axioms.add(ExportMarks.annotate(entity, Owl.HIDDEN, "true"));
    } else if (!entity.isOWLDatatype()
        && !naming.name(entity).equals(entity.getIRI().getShortForm())
        && !isPunned(entity)) {
      axioms.add(ExportMarks.annotate(entity, Owl.NAME, naming.name(entity)));
    }
  }

  /**
   * An annotation is about an IRI, and so about both the class and the individual that share one.
   */
  private boolean isPunned(OWLEntity entity) {
    return entity.isOWLNamedIndividual()
        && theory.visible.contains(Owl.DATA.getOWLClass(entity.getIRI()));
  }

  private static void store(OWLOntology ontology, OutputStream out) throws IOException {
    RDFXMLDocumentFormat format = new RDFXMLDocumentFormat();
    ontology.getOWLOntologyManager().setOntologyFormat(ontology, format);
    try {
      new RDFXMLStorer().storeOntology(ontology, new StreamDocumentTarget(out), format);
    } catch (OWLOntologyStorageException e) {
      throw new IOException(e.getMessage(), e);
    }
  }
}
