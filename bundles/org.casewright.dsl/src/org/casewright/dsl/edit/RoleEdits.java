package org.casewright.dsl.edit;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.casewright.domain.CaseSource;
import org.casewright.domain.attributes.DomainColumn;
import org.casewright.domain.open.Opener;
import org.casewright.dsl.ast.Listing;
import org.casewright.dsl.ast.Word;
import org.casewright.dsl.names.Report;
import org.casewright.dsl.syntax.Replacement;
import org.casewright.runtime.Progress;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.tables.ColumnRole;

/** Gives a column another role, in its declaration and in the clauses of its tables. */
final class RoleEdits {
  private final TextUnderEdit draft;
  private final Progress progress;

  RoleEdits(TextUnderEdit draft, Progress progress) {
    this.draft = draft;
    this.progress = progress;
  }

  void set(String name, ColumnRole role) {
    List<CaseSource> origins = draft.domain().origins();
    List<DomainColumn> all = DomainColumn.allOf(draft.domain(), progress);
    DomainColumn column =
        all.stream()
            .filter(one -> one.name().equals(name))
            .findFirst()
            .orElseThrow(() -> TextUnderEdit.gone(name));
    if (column.role() == role) {
      return;
    }
    Optional<Side> side =
        Arrays.stream(Side.values()).filter(one -> one.name().equals(role.name())).findFirst();
    if (column.sources().isEmpty()
        && (side.isEmpty() || draft.declarations(name).typed().isEmpty())) {
      throw TextUnderEdit.refusal(
          "\"" + name + "\" is no column of a table, so it cannot be given this role here.",
          "Change it where it is declared.");
    }
    redeclare(column, side);
    origins.stream()
        .filter(origin -> column.sources().contains(origin.file()))
        .forEach(origin -> assign(origin, column, role, all));
    draft.dropUnfitOptions(name);
    if (side.isPresent()
        && draft.declarations(name).typed().isEmpty()
        && !hasRole(name, role).orElse(false)) {
      // Any cell fits a symbol, and a declared column is never taken for an identifier.
      draft.take(draft.declarations(name).withType(Attribute.of(name, Kind.SYMBOL, side.get())));
    }
    draft.requireUsersSound(name, "role");
    if (hasRole(name, role).equals(Optional.of(false))) {
      throw TextUnderEdit.refusal(
          "The role of \"" + name + "\" is fixed by the table itself or by an imported file.",
          "Change it there.");
    }
  }

  /**
   * @param side empty if the column is left out
   */
  private void redeclare(DomainColumn column, Optional<Side> side) {
    String name = column.name();
    // Without a type, a column that was only shown is recognised afresh.
    boolean isUntyped =
        column.role() == ColumnRole.INFO
            && !column.sources().isEmpty()
            && draft.declarations(name).options().isEmpty()
            && column
                .attribute()
                .filter(one -> one.kind() == Kind.SYMBOL && one.levels().isEmpty())
                .isPresent();
    if (side.isEmpty() || isUntyped) {
      draft.noteDropped(name, draft.declarations(name).options());
      draft.take(draft.declarations(name).removed());
    } else {
      draft.take(draft.declarations(name).withSide(side.get()));
    }
    if (column.isDecision()) {
      unlistDecision(name);
    }
  }

  private void assign(
      CaseSource origin, DomainColumn column, ColumnRole role, List<DomainColumn> all) {
    Path table = origin.file();
    List<DomainColumn> columns = all.stream().filter(one -> one.sources().contains(table)).toList();
    List<String> solution =
        columns.stream()
            .filter(
                one ->
                    one == column ? role == ColumnRole.SOLUTION : one.role() == ColumnRole.SOLUTION)
            .map(DomainColumn::name)
            .toList();
    if (solution.isEmpty() && column.role() == ColumnRole.SOLUTION) {
      throw TextUnderEdit.refusal(
          "\"" + column.name() + "\" is the only solution, and the cases need one.",
          "First make another column the solution.");
    }
    SourceClauses clauses =
        SourceClauses.of(draft.file(), table)
            .orElseThrow(
                () ->
                    TextUnderEdit.refusal(
                        "The roles of the columns of "
                            + table.getFileName()
                            + " stand in an imported file.",
                        "Open the file that says \"cases from\", and change them there."))
            .without(column, columns);
    if (role == ColumnRole.IDENTIFIER || column.role() == ColumnRole.IDENTIFIER) {
      clauses =
          clauses
              .withoutType(column.name())
              .withIdentifiers(identifiers(origin, column.name(), role));
    }
    if (role == ColumnRole.SOLUTION || column.role() == ColumnRole.SOLUTION) {
      // Solutions that were only guessed would be lost once one is named.
      clauses =
          clauses.with(
              ColumnRole.SOLUTION,
              clauses.states(ColumnRole.SOLUTION) && role == ColumnRole.SOLUTION
                  ? List.of(column.name())
                  : solution);
    } else if (!clauses.states(ColumnRole.SOLUTION)
        && solution.stream().allMatch(name -> draft.declarations(name).typed().isEmpty())) {
      // The guess depends on which columns are left to choose from.
      clauses = clauses.with(ColumnRole.SOLUTION, solution);
    }
    draft.take(clauses.with(role, List.of(column.name())).file().text());
  }

  /** The one that names the cases goes on doing so, unless it is the column itself. */
  private static List<String> identifiers(CaseSource origin, String name, ColumnRole role) {
    if (Opener.isOntology(origin.file())) {
      throw TextUnderEdit.refusal(
          "The cases of an ontology go by their own names.",
          "To leave the property out, ignore it.");
    }
    Set<String> names = new LinkedHashSet<>(origin.identifiers().orElse(List.of()));
    if (role == ColumnRole.IDENTIFIER) {
      names.add(name);
    } else {
      names.removeIf(name::equalsIgnoreCase);
    }
    return List.copyOf(names);
  }

  /** A column that the set of decisions lists is a solution by that alone. */
  private void unlistDecision(String name) {
    List<Word> listed =
        draft
            .declarations(Attribute.DECISIONS)
            .typed()
            .flatMap(member -> Optional.ofNullable(member.getType().getListing()))
            .<List<Word>>map(Listing::getMembers)
            .orElse(List.of());
    int index = listed.stream().map(Report::text).toList().indexOf(name);
    if (index >= 0 && listed.size() > 1) {
      draft.take(
          Replacement.apply(
              draft.text(), List.of(new Edits(draft.file()).deleteItem(listed, index))));
    }
  }

  /** Empty if the text has errors. */
  private Optional<Boolean> hasRole(String name, ColumnRole role) {
    return draft
        .ifSound()
        .map(
            domain ->
                DomainColumn.allOf(domain, progress).stream()
                    .anyMatch(one -> one.name().equals(name) && one.role() == role));
  }
}
