package org.casewright.domain.open;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.casewright.core.axioms.Axiom;
import org.casewright.core.axioms.Axioms;
import org.casewright.core.axioms.StructuralEntailment;
import org.casewright.domain.CaseSource;
import org.casewright.domain.Domain;
import org.casewright.domain.Knowledge;
import org.casewright.owl.read.OntologySyntax;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Place;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.Case;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.runtime.vocabulary.Vocabulary;
import org.casewright.tables.Table;
import org.casewright.tables.Taxonomies;

/** Builds one domain from declarations, tables, ontologies and written cases. */
final class Assembly {
  private static final ContentCache<List<Object>, Table> TABLES = new ContentCache<>(Table::inputs);
  private static final ContentCache<List<Object>, Assembled> DOMAINS =
      new ContentCache<>(Assembled::dependencies);

  /** What a domain file adds once it knows the vocabulary. */
  record Additions(List<Attribute> attributes, List<Case> cases, Map<String, Place> places) {
    static final Additions NONE = new Additions(List.of(), List.of(), Map.of());
  }

  private record Assembled(Domain domain, List<Path> dependencies) {}

  private final Declarations declarations;
  private final Additions additions;
  private final Progress progress;
  private final List<Axiom> axioms;
  private final List<CaseJoin.FileCases> parts = new ArrayList<>();
  private final List<CaseJoin.FileCases> tables = new ArrayList<>();
  private final List<CaseSource> origins = new ArrayList<>();
  private final Set<Path> inputs = new LinkedHashSet<>();
  private final List<Diagnostic> diagnostics = new ArrayList<>();

  private Assembly(Declarations declarations, Additions additions, Progress progress) {
    this.declarations = declarations;
    this.additions = additions;
    this.progress = progress;
    this.axioms = new ArrayList<>(declarations.axioms());
  }

  static Domain open(
      Declarations declarations, CaseSource source, Additions additions, Progress progress) {
    List<Path> read =
        Stream.concat(
                declarations.ontologies().stream(),
                declarations.sources().stream().map(CaseSource::file))
            .toList();
    return DOMAINS
        .get(
            List.of(declarations, source, additions.attributes(), additions.cases()),
            read,
            () -> new Assembly(declarations, additions, progress).buildOrRefuse(source))
        .domain();
  }

  /** The OWL libraries recurse over expressions at every step, from parsing to reasoning. */
  private Assembled buildOrRefuse(CaseSource source) {
    try {
      return build(source);
    } catch (StackOverflowError e) {
      throw new InputException(
          "nested-too-deeply",
          Place.of(ontologyFiles().stream().findFirst().orElse(source.file())),
          "The expressions or imports of the ontology are nested too deeply.",
          "Give names to the inner parts, or allow more with CASEWRIGHT_OPTS=-Xss64m.");
    }
  }

  private Assembled build(CaseSource source) {
    Optional<Reasoning> reasoning = readOntologies();
    declarations.sources().forEach(one -> read(one, reasoning));
    Map<String, Set<String>> used = SymbolSpellings.used(tables);
    axioms.addAll(SymbolSpellings.aliases(axioms, used));
    CaseBase joined =
        CaseJoin.join(
            new Vocabulary(attributes(reasoning), Taxonomy.EMPTY), parts, additions.cases());
    IntFunction<Place> placeOf = row -> placeOf(joined, row);
    Set<String> symbols =
        SymbolSpellings.used(List.of(new CaseJoin.FileCases(source.file(), joined)))
            .values()
            .stream()
            .flatMap(Set::stream)
            .collect(Collectors.toCollection(LinkedHashSet::new));
    Inference inference =
        reasoning.isPresent()
            ? reasoning.get().infer(axioms, joined, symbols, placeOf)
            : Inference.structural(axioms, joined);
    Vocabulary vocabulary =
        KnownCuts.apply(inference.cases().vocabulary(), inference.stated(), inference.bounds());
    CaseBase stated = inference.stated().withVocabulary(vocabulary);
    check(stated, placeOf);
    if (!ontologyFiles().isEmpty()) {
      tables.forEach(
          table -> diagnostics.addAll(SymbolSpellings.unmatched(table, vocabulary.taxonomy())));
    }
    CaseBase cases =
        inference.cases() == inference.stated()
            ? stated
            : inference.cases().withVocabulary(vocabulary);
    Domain domain =
        new Domain(
            declarations.name(),
            source,
            List.copyOf(origins),
            stated,
            Synonyms.unify(cases),
            inference.entailment(),
            Knowledge.NONE.withMoreImplications(inference.implications()),
            Stream.concat(Stream.of(source.file()), inputs.stream()).distinct().toList(),
            List.copyOf(diagnostics));
    return new Assembled(
        domain,
        Stream.concat(
                inputs.stream(), reasoning.map(Reasoning::dependencies).orElse(List.of()).stream())
            .toList());
  }

  private List<Path> ontologyFiles() {
    return Stream.concat(
            declarations.ontologies().stream(),
            declarations.sources().stream().flatMap(source -> source.ontology().stream()))
        .distinct()
        .toList();
  }

  /** Empty if the axioms, with those of any plain taxonomy files, need no reasoner. */
  private Optional<Reasoning> readOntologies() {
    Set<Path> files =
        declarations.sources().stream()
            .map(CaseSource::file)
            .filter(Opener::isOntology)
            .collect(Collectors.toCollection(LinkedHashSet::new));
    for (Path file : ontologyFiles()) {
      if (Taxonomies.isTaxonomy(file) && !OntologySyntax.isJsonLd(file)) {
        axioms.addAll(Axioms.of(Taxonomies.read(file)));
        inputs.add(file);
      } else {
        files.add(file);
      }
    }
    if (files.isEmpty() && Axioms.areAtomic(axioms)) {
      return Optional.empty();
    }
    Reasoning reasoning = new Reasoning(List.copyOf(files), declarations, diagnostics, progress);
    inputs.addAll(reasoning.inputs());
    return Optional.of(reasoning);
  }

  private void read(CaseSource source, Optional<Reasoning> reasoning) {
    if (Opener.isOntology(source.file())) {
      parts.add(
          new CaseJoin.FileCases(
              source.file(),
              reasoning
                  .orElseThrow()
                  .readCases(source, parts.stream().mapToInt(part -> part.cases().size()).sum())));
      origins.add(source);
      return;
    }
    // The reader is told the concepts so that it takes no column of them for identifiers.
    Map<String, List<String>> concepts = new HashMap<>();
    Stream.concat(
            axioms.stream().flatMap(Axioms::concepts),
            reasoning.map(Reasoning::conceptNames).orElse(List.of()).stream())
        .forEach(concept -> concepts.put(concept, List.of()));
    Table table =
        TABLES.get(
            List.of(source, declarations.style(), declarations.attributes(), concepts.keySet()),
            List.of(source.file()),
            () ->
                TableReading.read(
                    source,
                    declarations.style(),
                    new Vocabulary(declarations.attributes(), new Taxonomy(concepts, List.of())),
                    progress));
    Taxonomy own = table.cases().vocabulary().taxonomy();
    Axioms.of(own).stream()
        .filter(axiom -> !(axiom instanceof Axiom.Declaration))
        .forEach(axioms::add);
    parts.add(new CaseJoin.FileCases(source.file(), table.cases()));
    tables.add(parts.get(parts.size() - 1));
    origins.add(source.withIdentifiers(Optional.of(table.identifiers())));
    inputs.addAll(table.inputs());
    diagnostics.addAll(table.diagnostics());
  }

  /** The additions' attributes win, but keep only declared cuts: more cases may bring more. */
  private List<Attribute> attributes(Optional<Reasoning> reasoning) {
    Map<String, Attribute> byName = new LinkedHashMap<>();
    CaseJoin.attributes(parts, declarations.attributes())
        .forEach(attribute -> byName.put(attribute.name(), attribute));
    if (reasoning.isPresent() && !declarations.ontologies().isEmpty() && parts.isEmpty()) {
      reasoning
          .get()
          .attributesBesides(List.copyOf(byName.values()))
          .forEach(attribute -> byName.put(attribute.name(), attribute));
    }
    for (Attribute refined : additions.attributes()) {
      byName.put(
          refined.name(),
          refined.withCuts(
              byName.containsKey(refined.name()) ? byName.get(refined.name()).cuts() : List.of()));
    }
    return List.copyOf(byName.values());
  }

  private void check(CaseBase stated, IntFunction<Place> placeOf) {
    StructuralEntailment structure = new StructuralEntailment(stated.vocabulary());
    UnsatisfiableCases.refuse(
        stated,
        UnsatisfiableCases.rows(stated, structure),
        placeOf,
        row -> structure.explainImpossible(stated.get(row).values(), progress));
    diagnostics.addAll(
        UnsatisfiableCases.concepts(
            stated.vocabulary().taxonomy(), structure, Place.of(declarations.file())));
  }

  private Place placeOf(CaseBase joined, int row) {
    int end = 0;
    for (CaseJoin.FileCases part : parts) {
      end += part.cases().size();
      if (row < end) {
        return Place.of(part.file());
      }
    }
    return additions.places().getOrDefault(joined.id(row), Place.of(declarations.file()));
  }
}
