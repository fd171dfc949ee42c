package org.casewright.dsl.translate;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.casewright.core.axioms.Axioms;
import org.casewright.domain.CaseSource;
import org.casewright.domain.Domain;
import org.casewright.domain.Knowledge;
import org.casewright.domain.decisions.CaseDecision;
import org.casewright.domain.decisions.DecisionLog;
import org.casewright.domain.open.CaseReferences;
import org.casewright.domain.open.Declarations;
import org.casewright.domain.open.Opener;
import org.casewright.domain.open.WeighedTexts;
import org.casewright.dsl.ast.CaseDecl;
import org.casewright.dsl.ast.CutOption;
import org.casewright.dsl.ast.DecisionDecl;
import org.casewright.dsl.ast.DomainDecl;
import org.casewright.dsl.ast.TestDecl;
import org.casewright.dsl.ast.TestTableDecl;
import org.casewright.dsl.names.Report;
import org.casewright.dsl.names.Resolver;
import org.casewright.dsl.names.Resolver.Strictness;
import org.casewright.dsl.names.Scope;
import org.casewright.dsl.syntax.FileSet;
import org.casewright.dsl.syntax.Parsed;
import org.casewright.dsl.syntax.Problem;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Place;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.Case;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Vocabulary;

/** Reads a set of files: first what opening the sources needs, then all that refers to them. */
public final class Translation {
  private final FileSet files;
  private final DeclaredSources origin;
  private final Openings openings;
  private final Progress progress;
  private final Report report;
  private final SourceReader sources;

  public Translation(FileSet files, DeclaredSources origin, Openings openings, Progress progress) {
    this.files = files;
    this.origin = origin;
    this.openings = openings;
    this.progress = progress;
    this.report = new Report(files);
    this.sources = new SourceReader(report);
  }

  public Analysis analyse() {
    List<CaseSource> declared = origin.sources(sources, files);
    Analysis analysis = analyse(declared);
    Openings memory = openings;
    Set<String> attributes = new HashSet<>();
    // A declaration is read only up to its first unknown name, so further ones may come to light.
    while (attributes.addAll(UsedColumns.takenForIdentifiers(declared, analysis))) {
      memory = memory.second();
      Translation again = new Translation(files, origin, memory, progress);
      analysis =
          again.analyse(
              UsedColumns.keeping(attributes, origin.sources(again.sources, files), analysis));
    }
    return analysis;
  }

  private Analysis analyse(List<CaseSource> tables) {
    AttributeReader attributes = new AttributeReader(report, sides(tables));
    Resolver early =
        new Resolver(
            new Scope(
                attributes.typed(),
                Map.of(),
                attributes.bounds(),
                HourTimes.of(tables, Optional.empty())),
            report,
            Strictness.NO_SOURCES);
    report.each(attributes.declared(), new OptionReader(early)::applyCuts);
    AxiomReader axioms = new AxiomReader(early);
    List<Attribute> typed =
        attributes.typed().attributes().stream()
            .map(one -> early.scope().find(one.name()).orElseThrow())
            .toList();
    Declarations declarations =
        new Declarations(
            name(),
            root().file(),
            axioms.axioms(),
            typed,
            sources.ontologies(),
            tables,
            origin.style(),
            readings(tables));

    return analyse(declarations, attributes, axioms);
  }

  /** Opens the sources, and reads all that refers to them. */
  private Analysis analyse(
      Declarations declarations, AttributeReader attributes, AxiomReader axioms) {
    Optional<Opened> opened =
        sources.isIncomplete()
            ? Optional.empty()
            : relaying(() -> openings.open(declarations, progress));
    Vocabulary vocabulary =
        opened
            .map(one -> one.domain().vocabulary())
            .orElseGet(
                () -> new Vocabulary(declarations.attributes(), Axioms.taxonomy(axioms.axioms())));
    Scope scope =
        new Scope(
            vocabulary,
            opened.map(Opened::symbols).orElse(Map.of()),
            attributes.bounds(),
            HourTimes.of(declarations.sources(), opened.map(one -> one.domain().stated())));
    Resolver resolver =
        new Resolver(
            scope,
            report,
            opened.isEmpty()
                ? Strictness.NO_SOURCES
                : origin.files().size() < files.files().size()
                    ? Strictness.OTHER_CASES
                    : Strictness.FULL);
    attributes.resolveTypes(resolver);
    List<Case> written =
        report.all(origin.declarations(CaseDecl.class), new WrittenCaseReader(resolver)::read);
    widenSolutions(scope, attributes.typed(), written);
    if (!written.isEmpty()
        && opened.filter(one -> !one.domain().entailment().isStructural()).isPresent()) {
      Vocabulary stated = scope.vocabulary();
      scope.inferBy(name -> inferred(name, declarations, stated, written));
    }
    axioms.resolve(resolver);
    CaseReferences references =
        opened.flatMap(one -> references(declarations, one)).orElse(CaseReferences.NONE);
    DecisionReader decisions = new DecisionReader(resolver, references);
    List<String> ids = opened.map(one -> one.domain().cases().ids()).orElse(List.of());
    Knowledge declared =
        new KnowledgeReader(resolver, origin).read(ids, references, axioms.implications());
    Map<String, List<Double>> cuts = applyOptions(attributes, resolver);
    scope.inferBy(name -> Optional.empty());

    Optional<Domain> completed =
        opened.flatMap(
            one ->
                relaying(
                    () ->
                        complete(
                            declarations,
                            one.domain(),
                            scope.vocabulary(),
                            written,
                            decisions.decisions(),
                            cuts)));
    TestTableReader testTables = new TestTableReader(report, sources, openings, progress);
    Knowledge knowledge =
        completed
            .map(
                one ->
                    testTables.addTo(
                        declared.withDecided(one.knowledge().decided()),
                        origin.declarations(TestTableDecl.class),
                        one))
            .orElse(declared);
    decisions.warnOfLapsed(knowledge.decided(), origin);
    Optional<Domain> domain = completed.map(one -> finish(one, knowledge, testTables.files()));
    domain.ifPresent(
        one -> {
          one.diagnostics().forEach(this::relay);
          SuspectNames.checkConcepts(scope, report);
          if (!declarations.sources().isEmpty() && one.cases().size() > 0) {
            new MissingColumns(attributes, one, origin.style(), report).check();
          }
          PartitionCoverage.check(one, report);
        });
    return new Analysis(report, declarations, scope, knowledge, domain, problems());
  }

  private Optional<CaseReferences> references(Declarations declarations, Opened opened) {
    return relaying(
        () -> openings.references(caseNames(), declarations, opened.domain(), progress));
  }

  /** The names by which tests and decisions refer to cases of the sources. */
  private Set<String> caseNames() {
    return Stream.concat(
            origin.declarations(TestDecl.class).stream()
                .flatMap(test -> Stream.ofNullable(test.getSource())),
            files.declarations(DecisionDecl.class).stream().map(DecisionDecl::getTitle))
        .map(Report::text)
        .filter(name -> !report.titles().containsKey(Knowledge.key("case", name)))
        .collect(Collectors.toSet());
  }

  private List<Map<String, String>> readings(List<CaseSource> tables) {
    List<Map<String, String>> readings = new ArrayList<>(sources.importOptions());
    tables.forEach(table -> readings.add(table.reading()));
    readings.add(origin.ontologyOptions());
    return readings;
  }

  private Parsed root() {
    return files.roots().get(0);
  }

  private String name() {
    for (Parsed file : files.files()) {
      report.atMostOne(file.declarations(DomainDecl.class), "The file names its domain twice.");
    }
    String fileName = String.valueOf(root().file().getFileName());
    return Stream.concat(
            root().declarations(DomainDecl.class).stream(),
            files.declarations(DomainDecl.class).stream())
        .findFirst()
        .map(domain -> Report.text(domain.getTitle()))
        .orElse(fileName.replaceFirst("(?i)\\.cw$", ""));
  }

  private static Map<String, Side> sides(List<CaseSource> tables) {
    Map<String, Side> sides = new HashMap<>();
    for (CaseSource table : tables) {
      table.info().forEach(column -> sides.put(column, Side.INFO));
      table.solution().forEach(column -> sides.put(column, Side.SOLUTION));
    }
    return sides;
  }

  /** A solution column with one decision a row is a set after all if a written case has several. */
  private static void widenSolutions(Scope scope, Vocabulary declared, List<Case> written) {
    for (Attribute column : scope.attributes(Set.of(Side.SOLUTION))) {
      if (column.kind() == Kind.SYMBOL
          && declared.find(column.name()).isEmpty()
          && written.stream()
              .flatMap(one -> one.values().symbols(column.name()).stream())
              .anyMatch(value -> value.names().size() > 1)) {
        scope.put(Attribute.of(column.name(), Kind.SET, Side.SOLUTION).withLevels(column.levels()));
      }
    }
  }

  /** Returns the cuts of attributes whose type was not known before the sources were open. */
  private Map<String, List<Double>> applyOptions(AttributeReader attributes, Resolver resolver) {
    Map<String, List<Double>> cuts = new HashMap<>();
    OptionReader options = new OptionReader(resolver);
    Vocabulary typed = attributes.typed();
    report.each(
        attributes.declared(),
        declared -> {
          if (declared.member().getType() == null && typed.find(declared.name()).isEmpty()) {
            resolver.attribute(declared.member().getWord(), Set.of(Side.values()));
            options.applyCuts(declared);
            if (declared.member().getOptions().stream().anyMatch(CutOption.class::isInstance)) {
              cuts.put(
                  declared.name(), resolver.scope().find(declared.name()).orElseThrow().cuts());
            }
          }
          options.applyOthers(declared);
        });
    return cuts;
  }

  private Domain complete(
      Declarations declarations,
      Domain opened,
      Vocabulary vocabulary,
      List<Case> written,
      List<CaseDecision> decisions,
      Map<String, List<Double>> cuts) {
    Map<String, Place> places = new HashMap<>();
    written.forEach(
        one ->
            places.put(
                one.id(), files.place(report.titles().get(Knowledge.key("case", one.id())))));
    return openings.completed(
        List.of(vocabulary.attributes(), written, decisions),
        places,
        () -> {
          Domain all =
              written.isEmpty()
                  ? opened.with(vocabulary)
                  : Opener.withCases(declarations, vocabulary, written, places, progress);
          Domain ordered =
              all.with(
                  new Vocabulary(
                      all.vocabulary().attributes().stream()
                          .sorted(Scope.CLASSES_FIRST)
                          .map(one -> one.withCuts(cuts.getOrDefault(one.name(), one.cuts())))
                          .toList(),
                      all.vocabulary().taxonomy()));
          return WeighedTexts.of(
              DecisionLog.apply(ordered, decisions, progress), declarations.attributes());
        });
  }

  /** The ontology may tell of the written cases along a path that no file declares. */
  private Optional<Attribute> inferred(
      String name, Declarations declarations, Vocabulary stated, List<Case> written) {
    try {
      return Opener.withCases(declarations, stated, written, Map.of(), progress)
          .vocabulary()
          .find(name);
    } catch (InputException reportedWhenCompleting) {
      return Optional.empty();
    }
  }

  private Domain finish(Domain opened, Knowledge knowledge, List<Path> testTables) {
    CaseSource source =
        origin
            .replacement()
            .orElse(
                new CaseSource(
                    root().file(),
                    List.of(),
                    List.of(),
                    List.of(),
                    Optional.empty(),
                    origin.ontologyOptions()));
    List<Path> inputs =
        Stream.of(
                List.of(source.file()),
                files.files().stream().map(Parsed::file).toList(),
                opened.inputs(),
                testTables)
            .flatMap(List::stream)
            .distinct()
            .toList();
    return new Domain(
        opened.name(),
        source,
        opened.origins(),
        opened.stated(),
        opened.cases(),
        opened.entailment(),
        knowledge.withMoreImplications(opened.knowledge().implications()),
        inputs,
        opened.diagnostics());
  }

  private <T> Optional<T> relaying(Supplier<T> opening) {
    try {
      return Optional.of(opening.get());
    } catch (InputException e) {
      e.diagnostics().forEach(this::relay);
      return Optional.empty();
    }
  }

  private void relay(Diagnostic diagnostic) {
    boolean namesFlag =
        diagnostic.remedy().contains(" --")
            && !diagnostic.remedy().contains(".cw file")
            && origin.replacement().isEmpty();
    Diagnostic adapted =
        !namesFlag
            ? diagnostic
            : new Diagnostic(
                diagnostic.severity(),
                diagnostic.code(),
                diagnostic.place(),
                diagnostic.message(),
                diagnostic.remedy() + " In a .cw file, such options follow \"cases from\".");
    report.add(Anchors.anchor(adapted, files, sources.paths()));
  }

  /** A broken declaration that others refer to would make them all wrong, so only it is shown. */
  private List<Problem> problems() {
    List<Path> order = files.files().stream().map(Parsed::file).toList();
    return (files.isSound() ? report.problems() : files.problems())
        .stream()
            .sorted(
                Comparator.comparingInt((Problem one) -> order.indexOf(one.span().file()))
                    .thenComparingInt(one -> one.span().offset()))
            .toList();
  }
}
