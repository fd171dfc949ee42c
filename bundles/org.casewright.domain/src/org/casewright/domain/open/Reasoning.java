package org.casewright.domain.open;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import org.casewright.core.axioms.Axiom;
import org.casewright.core.axioms.Axioms;
import org.casewright.core.axioms.ClassExpression;
import org.casewright.domain.CaseSource;
import org.casewright.owl.CompletedCases;
import org.casewright.owl.JointImplications;
import org.casewright.owl.Naming;
import org.casewright.owl.Ontology;
import org.casewright.owl.OntologyCases;
import org.casewright.owl.Theory;
import org.casewright.owl.UnusableAxioms;
import org.casewright.owl.read.OntologyOptions;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.Place;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Vocabulary;

/**
 * The part of opening that needs the OWL libraries, which stay unloaded until this class is. Its
 * slow steps are remembered, since an editor opens its domain again on each keystroke.
 */
final class Reasoning {
  private static final ContentCache<List<Object>, Ontology> ONTOLOGIES =
      new ContentCache<>(Ontology::dependencies);
  private static final ContentCache<List<Object>, OntologyCases> CASES =
      new ContentCache<>(read -> List.of());
  private static final ContentCache<List<Object>, Theory> THEORIES =
      new ContentCache<>(theory -> List.of());

  private final Declarations declarations;
  private final Progress progress;
  private final List<Diagnostic> diagnostics;
  private final Map<Integer, OntologyCases> fromOntology = new HashMap<>();
  private Ontology ontology;

  /** Reads the ontologies, as one. Whatever is noticed is added to the diagnostics. */
  Reasoning(
      List<Path> files,
      Declarations declarations,
      List<Diagnostic> diagnostics,
      Progress progress) {
    OntologyOptions options =
        OntologyOptions.of(declarations.readings(), Place.of(declarations.file()));
    this.declarations = declarations;
    this.progress = progress;
    this.diagnostics = diagnostics;
    this.ontology =
        ONTOLOGIES.get(
            List.of(files, options), files, () -> Ontology.read(files, options, progress));
    diagnostics.addAll(ontology.diagnostics());
  }

  List<Path> inputs() {
    return ontology.inputs();
  }

  List<Path> dependencies() {
    return ontology.dependencies();
  }

  List<String> conceptNames() {
    return ontology.conceptNames();
  }

  List<Attribute> attributesBesides(List<Attribute> known) {
    return ontology.attributesBesides(known);
  }

  /** Takes a source's cases out of the ontology; they will stand from the given row on. */
  CaseBase readCases(CaseSource source, int firstRow) {
    Ontology whole = ontology;
    OntologyCases read =
        CASES.get(
            List.of(whole, source, declarations.attributes()),
            List.of(),
            () ->
                new OntologyCases(
                    whole,
                    source.solution(),
                    source.ignore(),
                    source.info(),
                    declarations.attributes(),
                    progress));
    ontology = read.rest();
    fromOntology.put(firstRow, read);
    diagnostics.addAll(read.diagnostics());
    return read.cases();
  }

  /**
   * @param symbols those that the cases use
   */
  Inference infer(
      List<Axiom> axioms, CaseBase joined, Set<String> symbols, IntFunction<Place> placeOf) {
    List<Attribute> restricted = restricted(joined.vocabulary(), axioms);
    Ontology rest = ontology;
    Theory theory =
        THEORIES.get(
            List.of(rest, axioms, restricted, declarations.file()),
            List.of(),
            () -> new Theory(rest, axioms, restricted, Place.of(declarations.file()), progress));
    // Rules and axioms may use the names of an imported ontology, so those must stay.
    Set<String> declared = axioms.stream().flatMap(Axioms::concepts).collect(Collectors.toSet());
    Naming naming =
        new Naming(
            theory,
            symbols,
            name -> !declarations.ontologies().isEmpty() || declared.contains(name));
    UnusableAxioms.refuseThoseThatBear(naming, joined.vocabulary().attributes(), symbols);
    CaseBase stated = joined.withVocabulary(joined.vocabulary().withTaxonomy(naming.taxonomy()));
    List<String> ignored =
        declarations.sources().stream().flatMap(source -> source.ignore().stream()).toList();
    CompletedCases completed = new CompletedCases(naming, stated, ignored, fromOntology, progress);
    UnsatisfiableCases.refuse(
        stated, completed.impossible(), placeOf, row -> completed.whyImpossible(row, progress));
    diagnostics.addAll(naming.diagnostics());
    diagnostics.addAll(completed.diagnostics());
    return new Inference(
        stated,
        completed.cases(),
        completed.entailment(),
        naming.bounds(completed.cases().vocabulary().attributes()),
        new JointImplications(naming).all());
  }

  /** Only what translating the axioms needs, so that other edits leave the theory as it is. */
  private static List<Attribute> restricted(Vocabulary vocabulary, List<Axiom> axioms) {
    List<String> names =
        Axioms.restrictions(axioms).stream()
            .map(ClassExpression.Restriction::attribute)
            .distinct()
            .toList();
    return vocabulary.attributes().stream()
        .filter(
            one ->
                names.stream()
                    .anyMatch(
                        name ->
                            ("." + one.name()).endsWith("." + name)
                                || name.startsWith(one.name() + ".")))
        .map(
            one ->
                Attribute.of(one.name(), one.kind(), one.side())
                    .withNotation(one.notation())
                    .withLevels(one.kind() == Kind.ORDERED ? one.levels() : List.of()))
        .toList();
  }
}
