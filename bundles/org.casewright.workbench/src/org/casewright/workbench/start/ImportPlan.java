package org.casewright.workbench.start;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.casewright.core.AtomicFile;
import org.casewright.core.FilePaths;
import org.casewright.core.properties.CutPoints;
import org.casewright.domain.CaseSource;
import org.casewright.domain.Domain;
import org.casewright.dsl.Domains;
import org.casewright.dsl.edit.SourceUpdate;
import org.casewright.dsl.print.DomainDraft;
import org.casewright.dsl.syntax.Parsed;
import org.casewright.owl.read.OntologyOptions;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Place;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Vocabulary;
import org.casewright.tables.ColumnRole;
import org.casewright.tables.ColumnSummary;
import org.casewright.tables.Preview;
import org.casewright.tables.Table;
import org.casewright.tables.TableSource;
import org.casewright.tables.Tables;
import org.casewright.tables.options.ColumnType;
import org.casewright.tables.options.ReadingOption;
import org.casewright.tables.options.ReadingOptions;
import org.casewright.workbench.kit.FileEdits;
import org.casewright.workbench.kit.Projects;
import org.casewright.workbench.kit.WorkspaceFiles;
import org.casewright.workbench.session.RelatedFiles;

/** What the user has said about a table in the import wizard. A task works on a copy. */
final class ImportPlan {
  private final Path file;
  private final Map<String, String> options = new TreeMap<>();
  private final Map<String, ColumnRole> roles = new LinkedHashMap<>();
  private final Map<String, String> types = new LinkedHashMap<>();
  private final Map<String, List<Double>> cuts = new HashMap<>();
  private final Optional<Path> ontology;

  ImportPlan(CaseSource start) {
    file = start.file();
    ontology = start.ontology();
    options.putAll(start.reading());
    start.solution().forEach(column -> roles.put(column, ColumnRole.SOLUTION));
    start.ignore().forEach(column -> roles.put(column, ColumnRole.IGNORED));
    start.info().forEach(column -> roles.put(column, ColumnRole.INFO));
  }

  ImportPlan copy() {
    ImportPlan copy =
        new ImportPlan(new CaseSource(file, List.of(), List.of(), List.of(), ontology, options));
    copy.roles.putAll(roles);
    copy.types.putAll(types);
    copy.cuts.putAll(cuts);
    return copy;
  }

  Path file() {
    return file;
  }

  /** A solution that was only guessed gives way to the first that the user names. */
  void setRole(ColumnSummary column, ColumnRole role, Table table) {
    boolean isGuessed =
        table.diagnostics().stream().anyMatch(note -> note.code().equals("default-solution"));
    if (!isGuessed) {
      table.columns().stream()
          .filter(other -> other.role() == ColumnRole.SOLUTION)
          .forEach(other -> roles.putIfAbsent(other.name(), ColumnRole.SOLUTION));
    }
    roles.put(column.name(), role);
    if (role == ColumnRole.IDENTIFIER) {
      types.put(column.name(), ColumnType.IDENTIFIER.toString());
    } else if (column.role() == ColumnRole.IDENTIFIER) {
      types.put(
          column.name(),
          ColumnType.of(column.kind() == Kind.ORDERED ? Kind.SYMBOL : column.kind()).toString());
    }
  }

  /**
   * @param type as the reading option takes it
   */
  void setType(ColumnSummary column, String type) {
    types.put(column.name(), type);
    cuts.remove(column.name());
  }

  void setCuts(String attribute, List<Double> points) {
    cuts.put(attribute, points.stream().distinct().sorted().toList());
  }

  /** With the user's cut points, and chosen ones elsewhere. */
  Vocabulary vocabulary(CaseBase cases) {
    return CutPoints.choose(
        cases.withVocabulary(
            cases
                .vocabulary()
                .map(
                    one ->
                        one.kind().isRanged() && cuts.containsKey(one.name())
                            ? one.withCuts(cuts.getOrDefault(one.name(), List.of()))
                            : one)));
  }

  Preview preview(int rows, Progress progress) {
    return Tables.preview(
        new TableSource(
            file,
            named(ColumnRole.SOLUTION),
            named(ColumnRole.IGNORED),
            named(ColumnRole.INFO),
            ReadingOptions.parse(OntologyOptions.others(reading()))),
        rows,
        progress);
  }

  /**
   * Drafts a {@code .cw} file under a free name, beside the table or beside its copy in a new
   * project. The user's own files are only read.
   */
  Path carryOut(boolean copying, Progress progress) {
    Domain domain = Domains.open(source(file, ontology), progress);
    Path table = file;
    if (copying) {
      Path folder = Projects.workspaceFolder().resolve(Projects.freeName(FilePaths.stem(file)));
      Map<Path, Path> copies = copies(domain.inputs(), folder);
      copies.forEach(Projects::copy);
      table = copies.getOrDefault(FilePaths.real(file), file);
      domain =
          Domains.open(
              source(table, ontology.map(own -> copies.getOrDefault(FilePaths.real(own), own))),
              progress);
    }
    Projects.ensure(table.getParent());
    Path draft = RelatedFiles.freeFile(table, ".cw");
    AtomicFile.writeString(draft, DomainDraft.of(domain.with(vocabulary(domain.cases())), draft));
    WorkspaceFiles.refresh(draft);
    return draft;
  }

  /** Changes how an existing {@code .cw} file reads the table, and nothing else in it. */
  Path correct(Path domainFile, Progress progress) {
    CaseSource wanted = source(file, ontology);
    FileEdits.change(
        domainFile, text -> SourceUpdate.reread(Parsed.of(domainFile, text), wanted, progress));
    return domainFile;
  }

  /** The table's and the ontology's companions keep their places relative to them. */
  private Map<Path, Path> copies(List<Path> inputs, Path folder) {
    Map<Path, Path> copies = new LinkedHashMap<>();
    for (Path input : inputs.stream().map(FilePaths::real).distinct().toList()) {
      Path home =
          Stream.concat(ontology.stream(), Stream.of(file))
              .map(own -> FilePaths.real(own).getParent())
              .filter(input::startsWith)
              .findFirst()
              .orElse(input.getParent());
      Path target = folder.resolve(home.relativize(input));
      if (copies.containsValue(target)) {
        throw new InputException(
            "same-name",
            Place.of(input),
            "Two of the files to copy have this name.",
            "Use the files where they are.");
      }
      copies.put(input, target);
    }
    return copies;
  }

  private CaseSource source(Path table, Optional<Path> itsOntology) {
    return new CaseSource(
        table,
        named(ColumnRole.SOLUTION),
        named(ColumnRole.IGNORED),
        named(ColumnRole.INFO),
        itsOntology,
        reading());
  }

  private List<String> named(ColumnRole role) {
    return roles.keySet().stream().filter(name -> roles.get(name) == role).toList();
  }

  private Map<String, String> reading() {
    Map<String, String> reading = new TreeMap<>(options);
    if (!types.isEmpty()) {
      reading.put(
          ReadingOption.TYPES.key(),
          types.entrySet().stream()
              .map(type -> type.getKey() + "=" + type.getValue())
              .collect(Collectors.joining(",")));
    }
    return reading;
  }
}
