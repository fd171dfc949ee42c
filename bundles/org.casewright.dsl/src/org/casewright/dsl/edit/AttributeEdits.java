package org.casewright.dsl.edit;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.casewright.domain.CaseSource;
import org.casewright.domain.Domain;
import org.casewright.domain.attributes.AttributeValues;
import org.casewright.domain.attributes.DomainColumn;
import org.casewright.domain.attributes.SimilarityForm;
import org.casewright.dsl.ast.AbnormalOption;
import org.casewright.dsl.ast.BoundsOption;
import org.casewright.dsl.ast.ConceptDecl;
import org.casewright.dsl.ast.CutOption;
import org.casewright.dsl.ast.Listing;
import org.casewright.dsl.ast.NormalOption;
import org.casewright.dsl.ast.Option;
import org.casewright.dsl.ast.SimilarityOption;
import org.casewright.dsl.ast.WeightOption;
import org.casewright.dsl.ast.Word;
import org.casewright.dsl.names.Report;
import org.casewright.dsl.print.AttributeText;
import org.casewright.dsl.print.Quoting;
import org.casewright.dsl.syntax.Parsed;
import org.casewright.dsl.syntax.Replacement;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Place;
import org.casewright.runtime.Progress;
import org.casewright.runtime.vocabulary.Abnormality;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.LocalSimilarity;
import org.casewright.runtime.vocabulary.Notation;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Value;
import org.casewright.tables.ColumnRole;
import org.casewright.tables.options.ColumnType;

/**
 * Changes what a file says of its attributes, one step after another. What is set here is no longer
 * learned, and overrides what an imported file says.
 */
public final class AttributeEdits {
  private final Function<String, Domain> opener;
  private final Progress progress;
  private final List<String> dropped = new ArrayList<>();
  private final Map<String, Domain> opened = new HashMap<>();
  private Parsed file;

  /**
   * @param opener tells what the file would mean with a text
   */
  public AttributeEdits(Parsed file, Function<String, Domain> opener, Progress progress) {
    this.file = file.requireSound();
    this.opener = opener;
    this.progress = progress;
  }

  public String text() {
    return file.text();
  }

  /**
   * The options that had to go, since they did not fit a new type or role, each with its attribute.
   */
  public List<String> dropped() {
    return dropped;
  }

  /**
   * @param weight empty for the default
   */
  public void weigh(String name, OptionalDouble weight) {
    set(
        name,
        WeightOption.class,
        blank -> weight.isPresent() ? blank.withWeight(weight.getAsDouble()) : blank);
  }

  public void cut(String name, List<Double> cuts) {
    set(name, CutOption.class, blank -> blank.withCuts(cuts));
  }

  public void bound(String name, Optional<Range> bounds) {
    set(name, BoundsOption.class, blank -> bounds.map(blank::withBounds).orElse(blank));
  }

  public void compare(String name, LocalSimilarity similarity) {
    if (!similarity.equals(LocalSimilarity.DEFAULT)
        || !attribute(name).similarity().equals(similarity)) {
      set(name, SimilarityOption.class, blank -> blank.withSimilarity(similarity));
    }
  }

  /** Starts from the similarity that the attribute has. An order makes levels of its symbols. */
  public void compare(String name, SimilarityForm form) {
    if (form == SimilarityForm.ORDER) {
      compare(name, LocalSimilarity.DEFAULT);
      setType(name, DomainColumn.ORDERED);
    } else {
      compare(name, form.startingFrom(attribute(name), domain().stated()));
    }
  }

  public void setNormal(String name, List<Value> values) {
    List<Abnormality> listed = new ArrayList<>();
    values.forEach(value -> listed.add(new Abnormality(value, 0)));
    // A file that lists any value replaces the whole list of a file that it imports.
    if (!values.isEmpty()
        && !states(name, AbnormalOption.class)
        && !states(name, NormalOption.class)) {
      attribute(name).abnormalities().stream().filter(one -> one.degree() > 0).forEach(listed::add);
    }
    set(name, NormalOption.class, blank -> blank.withAbnormalities(listed));
  }

  /**
   * Says that a value means a concept.
   *
   * @param isKind whether it is only one kind of it
   */
  public void map(String value, String concept, boolean isKind) {
    take(
        AttributeDeclarations.declaring(
            file,
            ConceptDecl.class,
            "concept "
                + Quoting.name(value)
                + (isKind ? " is " : " means ")
                + Quoting.name(concept)));
  }

  /**
   * @param type one of {@link DomainColumn#TYPES}
   */
  public void setType(String name, String type) {
    Attribute old = attribute(name);
    if (type.equals(DomainColumn.typeName(old.kind(), old.notation()))) {
      return;
    }
    if (type.equals(DomainColumn.typeName(Kind.SYMBOL, Notation.TEXT))
        && old.side() != Side.PROBLEM) {
      throw refusal(
          "Only an attribute of the problem is compared as a text.",
          "Elsewhere a symbol holds any words.");
    }
    setType(
        name,
        DomainColumn.type(
            type,
            type.equals(DomainColumn.ORDERED)
                ? AttributeValues.firstOrder(old, domain().stated())
                : List.of()));
  }

  /**
   * @param levels from low to high
   */
  public void order(String name, List<String> levels) {
    setType(name, DomainColumn.type(DomainColumn.ORDERED, levels));
  }

  private void setType(String name, ColumnType type) {
    Attribute old = attribute(name);
    Attribute typed = type.attribute(name, old.side());
    // A declared type replaces all that the table itself says of a column.
    if (declarations(name).typed().isEmpty()) {
      if (old.weight().isPresent() && !old.learnedWeight() && !old.isText()) {
        weigh(name, old.weight());
      }
      if (!old.learnedSimilarity() && !states(name, SimilarityOption.class)) {
        compare(name, old.similarity());
      }
    }
    for (CaseSource source : domain().origins()) {
      SourceClauses.of(file, source.file())
          .ifPresent(clauses -> file = clauses.withoutType(name).file());
    }
    take(declarations(name).withType(typed));
    dropUnfitOptions(name);
  }

  public void setRole(String name, ColumnRole role) {
    List<DomainColumn> all = DomainColumn.allOf(domain(), progress);
    DomainColumn column =
        all.stream()
            .filter(one -> one.name().equals(name))
            .findFirst()
            .orElseThrow(() -> gone(name));
    if (column.role() == role) {
      return;
    }
    Optional<Side> side =
        Arrays.stream(Side.values()).filter(one -> one.name().equals(role.name())).findFirst();
    if (column.sources().isEmpty() && (side.isEmpty() || declarations(name).typed().isEmpty())) {
      throw refusal(
          "\"" + name + "\" is no column of a table, so it cannot be given this role here.",
          "Change it where it is declared.");
    }
    redeclare(column, side);
    column.sources().forEach(table -> assign(table, column, role, all));
    dropUnfitOptions(name);
    if (side.isPresent()
        && declarations(name).typed().isEmpty()
        && !hasRole(name, role).orElse(false)) {
      // Any cell fits a symbol, and a declared column is never taken for an identifier.
      take(declarations(name).withType(Attribute.of(name, Kind.SYMBOL, side.get())));
    }
    if (hasRole(name, role).equals(Optional.of(false))) {
      throw refusal(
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
            && declarations(name).options().isEmpty()
            && column
                .attribute()
                .filter(one -> one.kind() == Kind.SYMBOL && one.levels().isEmpty())
                .isPresent();
    if (side.isEmpty() || isUntyped) {
      noteDropped(name, declarations(name).options());
      take(declarations(name).removed());
    } else {
      take(declarations(name).withSide(side.get()));
    }
    if (column.isDecision()) {
      unlistDecision(name);
    }
  }

  private void assign(Path table, DomainColumn column, ColumnRole role, List<DomainColumn> all) {
    List<DomainColumn> columns = all.stream().filter(one -> one.sources().contains(table)).toList();
    List<String> solution =
        columns.stream()
            .filter(
                one ->
                    one == column ? role == ColumnRole.SOLUTION : one.role() == ColumnRole.SOLUTION)
            .map(DomainColumn::name)
            .toList();
    if (solution.isEmpty() && column.role() == ColumnRole.SOLUTION) {
      throw refusal(
          "\"" + column.name() + "\" is the only solution, and the cases need one.",
          "First make another column the solution.");
    }
    SourceClauses clauses =
        SourceClauses.of(file, table)
            .orElseThrow(
                () ->
                    refusal(
                        "The roles of the columns of "
                            + table.getFileName()
                            + " stand in an imported file.",
                        "Open the file that says \"cases from\", and change them there."))
            .without(column, columns);
    if (role == ColumnRole.IDENTIFIER || column.role() == ColumnRole.IDENTIFIER) {
      clauses = clauses.withoutType(column.name());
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
        && solution.stream().allMatch(name -> declarations(name).typed().isEmpty())) {
      // The guess depends on which columns are left to choose from.
      clauses = clauses.with(ColumnRole.SOLUTION, solution);
    }
    file =
        (role == ColumnRole.IDENTIFIER
                ? clauses.withIdentifier(column.name())
                : clauses.with(role, List.of(column.name())))
            .file();
  }

  /** A column that the set of decisions lists is a solution by that alone. */
  private void unlistDecision(String name) {
    List<Word> listed =
        declarations(Attribute.DECISIONS)
            .typed()
            .flatMap(member -> Optional.ofNullable(member.getType().getListing()))
            .<List<Word>>map(Listing::getMembers)
            .orElse(List.of());
    int index = listed.stream().map(Report::text).toList().indexOf(name);
    if (index >= 0 && listed.size() > 1) {
      take(Replacement.apply(text(), List.of(new Edits(file).deleteItem(listed, index))));
    }
  }

  /** Empty if the text has errors, for which whoever opens it will refuse it. */
  private Optional<Boolean> hasRole(String name, ColumnRole role) {
    try {
      return Optional.of(
          DomainColumn.allOf(domain(), progress).stream()
              .anyMatch(one -> one.name().equals(name) && one.role() == role));
    } catch (InputException reportedWhenOpening) {
      return Optional.empty();
    }
  }

  /** The reader knows best what fits, so the options go in which it finds an error. */
  private void dropUnfitOptions(String name) {
    try {
      domain();
    } catch (InputException e) {
      List<Integer> faults =
          e.diagnostics().stream()
              .filter(one -> one.isError() && one.place().file().equals(file.file().toString()))
              .map(one -> file.offset(one.place().line(), one.place().column()))
              .toList();
      AttributeDeclarations declarations = declarations(name);
      List<Option> unfit =
          declarations.options().stream()
              .filter(option -> faults.stream().anyMatch(file.span(option)::touches))
              .toList();
      if (!unfit.isEmpty()) {
        noteDropped(name, unfit);
        take(declarations.without(unfit));
        dropUnfitOptions(name);
      }
    }
  }

  private void noteDropped(String name, List<Option> options) {
    options.forEach(
        option -> dropped.add(name + " " + file.textOf(file.span(option)).replaceAll("\\s+", " ")));
  }

  private void set(String name, Class<? extends Option> kind, UnaryOperator<Attribute> option) {
    Attribute old = attribute(name);
    Attribute blank =
        Attribute.of(name, old.kind(), old.side())
            .withNotation(old.notation())
            .withLevels(old.levels());
    String printed = new AttributeText(option.apply(blank)).options().strip();
    if (printed.isEmpty() && !states(name, kind)) {
      throw refusal(
          "This file does not state that of \"" + name + "\", so there is nothing to remove.",
          "It comes from the cases or from an imported file. Set another value to override it.");
    }
    take(declarations(name).withOption(kind, printed));
  }

  private boolean states(String name, Class<? extends Option> kind) {
    return declarations(name).options().stream().anyMatch(kind::isInstance);
  }

  private Attribute attribute(String name) {
    return domain().vocabulary().find(name).orElseThrow(() -> gone(name));
  }

  private Domain domain() {
    return opened.computeIfAbsent(text(), opener);
  }

  private AttributeDeclarations declarations(String name) {
    return new AttributeDeclarations(file, name);
  }

  private void take(String text) {
    opened.keySet().retainAll(Set.of(text));
    file = file.edited(text);
  }

  private static InputException gone(String name) {
    return refusal("The domain has no attribute \"" + name + "\".", "Choose another.");
  }

  private static InputException refusal(String cause, String remedy) {
    return new InputException("unfit-edit", Place.NOWHERE, cause, remedy);
  }
}
