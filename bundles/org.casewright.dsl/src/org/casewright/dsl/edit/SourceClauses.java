package org.casewright.dsl.edit;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.casewright.core.FilePaths;
import org.casewright.domain.attributes.DomainColumn;
import org.casewright.dsl.ast.ColumnsClause;
import org.casewright.dsl.ast.ReadingClause;
import org.casewright.dsl.ast.Setting;
import org.casewright.dsl.ast.SourceClause;
import org.casewright.dsl.ast.SourceDecl;
import org.casewright.dsl.ast.Word;
import org.casewright.dsl.names.Report;
import org.casewright.dsl.print.Quoting;
import org.casewright.dsl.syntax.FileSet;
import org.casewright.dsl.syntax.Parsed;
import org.casewright.dsl.syntax.Replacement;
import org.casewright.tables.ColumnRole;
import org.casewright.tables.options.CommaList;
import org.casewright.tables.options.IdentifierList;
import org.casewright.tables.options.ReadingOption;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.EcoreUtil2;

/** Changes what one {@code cases from} says about a column. Each change gives a new one. */
final class SourceClauses {
  private static final Map<ColumnRole, String> KEYWORDS =
      Map.of(
          ColumnRole.SOLUTION, "solution", ColumnRole.IGNORED, "ignore", ColumnRole.INFO, "info");

  private final Parsed file;
  private final Path table;
  private final Edits edits;
  private final SourceDecl declaration;

  private SourceClauses(Parsed file, Path table, SourceDecl declaration) {
    this.file = file;
    this.table = table;
    this.edits = new Edits(file);
    this.declaration = declaration;
  }

  /** Empty unless this very file names the table. */
  static Optional<SourceClauses> of(Parsed file, Path table) {
    return file.declarations(SourceDecl.class).stream()
        .filter(
            one ->
                FileSet.named(one.getPath(), file)
                    .filter(path -> FilePaths.isSame(path, table))
                    .isPresent())
        .findFirst()
        .map(one -> new SourceClauses(file, table, one));
  }

  Parsed file() {
    return file;
  }

  /**
   * Takes a column out of its role's clauses. Where these name columns by a run, a group or a
   * position, the others are then named one by one.
   *
   * @param all the table's columns
   */
  SourceClauses without(DomainColumn column, List<DomainColumn> all) {
    List<String> alike =
        all.stream().filter(one -> one.role() == column.role()).map(DomainColumn::name).toList();
    Predicate<String> isOwn = column.name()::equalsIgnoreCase;
    Predicate<String> isPattern = word -> alike.stream().noneMatch(word::equalsIgnoreCase);
    boolean hasPatterns = words(column.role()).anyMatch(isPattern);
    SourceClauses next = dropping(column.role(), isOwn.or(isPattern));
    return hasPatterns
        ? next.with(column.role(), alike.stream().filter(isOwn.negate()).toList())
        : next;
  }

  /** Names those of the columns that the role's clauses do not name yet. */
  SourceClauses with(ColumnRole role, List<String> columns) {
    String added =
        columns.stream()
            .filter(name -> words(role).noneMatch(name::equalsIgnoreCase))
            .map(Quoting::name)
            .collect(Collectors.joining(", "));
    if (added.isEmpty() || !KEYWORDS.containsKey(role)) {
      return this;
    }
    return applying(
        clauses(role)
            .findFirst()
            .map(clause -> edits.insert(file.span(clause).end(), ", " + added))
            .orElseGet(() -> adding(KEYWORDS.get(role) + " " + added)));
  }

  /** Whether any clause gives columns this role. */
  boolean states(ColumnRole role) {
    return clauses(role).findAny().isPresent();
  }

  /** Takes the column out of the option {@code types}. */
  SourceClauses withoutType(String column) {
    for (Setting setting : settings(ReadingOption.TYPES)) {
      List<String> old = CommaList.split(Report.text(setting.getValue()));
      List<String> kept =
          old.stream()
              .filter(entry -> !entry.replaceFirst("\\s*=[^=]*$", "").equalsIgnoreCase(column))
              .toList();
      if (kept.size() < old.size()) {
        ReadingClause clause = (ReadingClause) setting.eContainer();
        return applying(
                kept.isEmpty()
                    ? deletion(clause, clause.getSettings(), setting)
                    : edits.replace(setting.getValue(), quoted(kept)))
            .withoutType(column);
      }
    }
    return this;
  }

  /**
   * @param columns of which the first names the cases
   */
  SourceClauses withIdentifiers(List<String> columns) {
    String value = Quoting.quote(IdentifierList.spell(columns));
    List<Setting> settings = settings(ReadingOption.IDENTIFIERS);
    return applying(
        settings.isEmpty()
            ? adding("with " + ReadingOption.IDENTIFIERS.key() + " = " + value)
            : edits.replace(settings.get(settings.size() - 1).getValue(), value));
  }

  private SourceClauses dropping(ColumnRole role, Predicate<String> unwanted) {
    for (ColumnsClause clause : clauses(role).toList()) {
      for (Word word : clause.getColumns()) {
        if (unwanted.test(Report.text(word))) {
          return applying(deletion(clause, clause.getColumns(), word)).dropping(role, unwanted);
        }
      }
    }
    return this;
  }

  private Replacement deletion(SourceClause clause, List<? extends EObject> items, EObject item) {
    return items.size() == 1
        ? edits.deletePart(clause)
        : edits.deleteItem(items, items.indexOf(item));
  }

  private Replacement adding(String clause) {
    // The options read best at the end.
    List<SourceClause> roles =
        declaration.getClauses().stream()
            .takeWhile(one -> !(one instanceof ReadingClause))
            .toList();
    EObject last =
        clause.startsWith("with ")
            ? declaration
            : roles.isEmpty() ? declaration.getPath() : roles.get(roles.size() - 1);
    return edits.insert(file.span(last).end(), " " + clause);
  }

  private Stream<ColumnsClause> clauses(ColumnRole role) {
    return EcoreUtil2.typeSelect(declaration.getClauses(), ColumnsClause.class).stream()
        .filter(clause -> clause.getRole().equals(KEYWORDS.get(role)));
  }

  private Stream<String> words(ColumnRole role) {
    return clauses(role).flatMap(clause -> clause.getColumns().stream()).map(Report::text);
  }

  private List<Setting> settings(ReadingOption option) {
    return EcoreUtil2.getAllContentsOfType(declaration, Setting.class).stream()
        .filter(setting -> Report.text(setting.getKey()).equals(option.key()))
        .toList();
  }

  private static String quoted(List<String> entries) {
    return Quoting.quote(entries.stream().map(CommaList::item).collect(Collectors.joining(",")));
  }

  private SourceClauses applying(Replacement replacement) {
    return of(file.edited(Replacement.apply(file.text(), List.of(replacement))), table)
        .orElseThrow();
  }
}
