package org.casewright.dsl.translate;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.casewright.core.Diagnostic;
import org.casewright.core.InputException;
import org.casewright.core.Place;
import org.casewright.core.Progress;
import org.casewright.core.axioms.Axioms;
import org.casewright.core.cases.Case;
import org.casewright.core.cases.CaseBase;
import org.casewright.core.vocabulary.Attribute;
import org.casewright.core.vocabulary.Kind;
import org.casewright.core.vocabulary.Side;
import org.casewright.core.vocabulary.Vocabulary;
import org.casewright.dsl.ast.CaseDecl;
import org.casewright.dsl.ast.CutOption;
import org.casewright.dsl.ast.DomainDecl;
import org.casewright.dsl.names.Report;
import org.casewright.dsl.names.Resolver;
import org.casewright.dsl.names.Resolver.Strictness;
import org.casewright.dsl.names.Scope;
import org.casewright.dsl.syntax.FileSet;
import org.casewright.dsl.syntax.Parsed;
import org.casewright.dsl.syntax.Problem;
import org.casewright.engine.CaseSource;
import org.casewright.engine.Domain;
import org.casewright.engine.Knowledge;
import org.casewright.engine.open.Declarations;

/** Reads a set of files: first what opening the sources needs, then all that refers to them. */
public final class Translation {
  private final FileSet files;
  private final Origin origin;
  private final Openings openings;
  private final Progress progress;
  private final Report report;
  private final SourceReader sources;

  public Translation(FileSet files, Origin origin, Openings openings, Progress progress) {
    this.files = files;
    this.origin = origin;
    this.openings = openings;
    this.progress = progress;
    this.report = new Report(files);
    this.sources = new SourceReader(report);
  }

  public Analysis analyse() {
    List<CaseSource> tables = origin.sources(sources, files);
    AttributeReader attributes = new AttributeReader(report, sides(tables));
    Resolver early =
        new Resolver(
            new Scope(attributes.typed(), Map.of(), attributes.bounds()),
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
            name(), root().file(), axioms.axioms(), typed, sources.ontologies(), tables);

    Optional<Opened> opened = relaying(() -> openings.open(declarations, progress));
    Vocabulary vocabulary =
        opened
            .map(one -> one.domain().vocabulary())
            .orElseGet(() -> new Vocabulary(typed, Axioms.taxonomy(axioms.axioms())));
    Scope scope =
        new Scope(vocabulary, opened.map(Opened::symbols).orElse(Map.of()), attributes.bounds());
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
        report.all(origin.declarations(CaseDecl.class), new CaseReader(resolver)::read);
    widenSolutions(scope, attributes.typed(), written);
    axioms.resolve(resolver);
    Knowledge knowledge =
        new KnowledgeReader(resolver, origin)
            .read(opened.map(one -> one.domain().cases().ids()).orElse(List.of()));
    Map<String, List<Double>> cuts = applyOptions(attributes, resolver);

    Optional<Domain> domain =
        opened
            .flatMap(
                one ->
                    relaying(
                        () -> withCases(declarations, one.domain(), scope.vocabulary(), written)))
            .map(one -> finish(one, cuts, knowledge));
    domain.ifPresent(one -> one.diagnostics().forEach(this::relay));
    return new Analysis(
        report,
        scope,
        knowledge,
        domain,
        opened.map(Translation::filled).orElse(Set.of()),
        problems());
  }

  private Parsed root() {
    return files.roots().get(0);
  }

  private String name() {
    String file = String.valueOf(root().file().getFileName());
    return Stream.concat(
            root().declarations(DomainDecl.class).stream(),
            files.declarations(DomainDecl.class).stream())
        .findFirst()
        .map(domain -> Report.text(domain.getTitle()))
        .orElse(file.replaceFirst("(?i)\\.cw$", ""));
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

  private Domain withCases(
      Declarations declarations, Domain opened, Vocabulary vocabulary, List<Case> written) {
    if (written.isEmpty()) {
      return opened.with(vocabulary);
    }
    Map<String, Place> places = new HashMap<>();
    written.forEach(
        one ->
            places.put(
                one.id(),
                files.place(
                    Objects.requireNonNull(report.titles().get(Knowledge.key("case", one.id()))))));
    return openings.withCases(declarations, vocabulary, written, places, progress);
  }

  private Domain finish(Domain opened, Map<String, List<Double>> cuts, Knowledge knowledge) {
    Domain cut =
        cuts.isEmpty()
            ? opened
            : opened.with(
                opened
                    .vocabulary()
                    .map(one -> one.withCuts(cuts.getOrDefault(one.name(), one.cuts()))));
    CaseSource source = origin.replacement().orElse(CaseSource.of(root().file()));
    List<Path> inputs =
        Stream.of(
                List.of(source.file()),
                files.files().stream().map(Parsed::file).toList(),
                opened.inputs())
            .flatMap(List::stream)
            .distinct()
            .toList();
    return new Domain(
        cut.name(),
        source,
        cut.stated(),
        cut.cases(),
        cut.entailment(),
        knowledge,
        inputs,
        cut.diagnostics());
  }

  private static Set<String> filled(Opened opened) {
    CaseBase stated = opened.domain().stated();
    return stated.vocabulary().attributes().stream()
        .map(Attribute::name)
        .filter(name -> IntStream.range(0, stated.size()).anyMatch(stated.column(name)::isKnown))
        .collect(Collectors.toSet());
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
    report.add(Anchors.anchor(diagnostic, files, sources.paths()));
  }

  /** A broken declaration that others refer to would make them all wrong, so only it is shown. */
  private List<Problem> problems() {
    boolean isUnsound =
        files.problems().size()
                > files.files().stream().mapToInt(file -> file.syntaxErrors().size()).sum()
            || files.files().stream()
                .flatMap(file -> file.passages().stream())
                .map(Parsed.Placed::passage)
                .anyMatch(
                    passage ->
                        passage.slip().isPresent()
                            && !passage.text().matches("(?s)(rule|test|pattern|partition)\\s.*"));
    List<Path> order = files.files().stream().map(Parsed::file).toList();
    return (isUnsound ? files.problems() : report.problems())
        .stream()
            .sorted(
                Comparator.comparingInt((Problem one) -> order.indexOf(one.span().file()))
                    .thenComparingInt(one -> one.span().offset()))
            .toList();
  }
}
