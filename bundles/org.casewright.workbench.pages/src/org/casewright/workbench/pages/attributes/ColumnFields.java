package org.casewright.workbench.pages.attributes;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.casewright.checking.gain.Errors;
import org.casewright.domain.attributes.AttributeValues;
import org.casewright.domain.attributes.DomainColumn;
import org.casewright.dsl.edit.AttributeEdits;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Value;
import org.casewright.tables.ColumnRole;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.pages.parts.Parts;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** The role, type, weight, normal values and bounds of the selected columns. */
final class ColumnFields {
  private final AttributeEditing editing;
  private final Label title;
  private final Combo role;
  private final Combo type;
  private final TypedField weight;
  private final TypedField normal;
  private final TypedField bounds;
  private List<DomainColumn> columns = List.of();

  ColumnFields(Composite parent, AttributeEditing editing) {
    this.editing = editing;
    title = Widgets.heading(Widgets.row(parent, 1), "");
    Composite strip = Parts.flow(parent);
    role = Widgets.choice(TypedField.labelled(strip, "Role"), DomainColumn.ROLES, this::changeRole);
    type = Widgets.choice(TypedField.labelled(strip, "Type"), DomainColumn.TYPES, this::changeType);
    weight = new TypedField(strip, "Weight", 45, typed -> editing.reading(() -> weigh(typed)));
    bounds =
        new TypedField(strip, "Bounds", 75, typed -> editing.reading(() -> bound(typed)))
            .hinting("low..high", "What an answer can be, as in 0..60, >= 0, or any.");
    normal =
        new TypedField(strip, "Normal", 110, typed -> editing.reading(() -> setNormal(typed)))
            .hinting(
                "none stated",
                "The values that are normal in diagnosis, with semicolons between them. For a number, an interval such as 36..37.5.");
  }

  void show(List<DomainColumn> chosen) {
    boolean isSame = names(chosen).equals(names(columns));
    columns = chosen;
    if (isSame && editing.isBusy()) {
      return;
    }
    DomainColumn first = chosen.get(0);
    List<String> subject = names(chosen);
    Optional<Attribute> single = first.own().filter(one -> chosen.size() == 1);
    Optional<Attribute> weighed =
        first
            .own()
            .filter(one -> chosen.stream().allMatch(column -> column.role() == ColumnRole.PROBLEM));
    title.setText(
        Widgets.literal(
            first.name()
                + (chosen.size() > 1 ? " and " + (chosen.size() - 1) + " more" : "")
                + single
                    .filter(Attribute::learnedWeight)
                    .map(one -> " (weight learned)")
                    .orElse("")));
    title.requestLayout();
    select(role, column -> DomainColumn.ROLES.get(column.role().ordinal()));
    select(type, DomainColumn::typeName);
    type.setEnabled(chosen.stream().allMatch(column -> column.own().isPresent()));
    weight.hinting(
        weighed
            .map(one -> Numbers.exact(one.usualWeight()))
            .filter(usual -> chosen.size() == 1)
            .orElse(""),
        "Its share in the similarity of two problems. 0 leaves it out.");
    weight.show(
        subject,
        weighed.map(
            one ->
                one.weight().isPresent() && chosen.size() == 1
                    ? Numbers.exact(one.weight().getAsDouble())
                    : ""));
    normal.show(
        subject,
        single
            .filter(one -> one.side() != Side.INFO && !one.isText())
            .map(AttributeValues::normal));
    bounds.show(
        subject,
        single
            .filter(one -> one.side() == Side.SOLUTION && Errors.isNumeric(one))
            .map(one -> one.bounds().map(one::show).orElse("")));
  }

  /** Columns that differ leave the list blank, so that any choice is a change. */
  private void select(Combo combo, Function<DomainColumn, String> word) {
    List<String> words = columns.stream().map(word).distinct().toList();
    if (words.size() == 1 && !words.get(0).isEmpty()) {
      combo.select(combo.indexOf(words.get(0)));
    } else {
      combo.deselectAll();
    }
  }

  private void changeRole() {
    ColumnRole chosen = ColumnRole.values()[role.getSelectionIndex()];
    change((edits, name) -> edits.setRole(name, chosen));
  }

  private void changeType() {
    String chosen = type.getText();
    change((edits, name) -> edits.setType(name, chosen));
  }

  private void weigh(String typed) {
    OptionalDouble value =
        typed.isEmpty()
            ? OptionalDouble.empty()
            : OptionalDouble.of(TypedNumbers.atLeastZero(typed, "A weight"));
    change((edits, name) -> edits.weigh(name, value));
  }

  private void setNormal(String typed) {
    List<Value> values = AttributeValues.read(columns.get(0).own().orElseThrow(), typed);
    change((edits, name) -> edits.setNormal(name, values));
  }

  private void bound(String typed) {
    Optional<Range> range =
        columns
            .get(0)
            .own()
            .filter(one -> !typed.isEmpty())
            .map(one -> AttributeValues.range(one, typed));
    change((edits, name) -> edits.bound(name, range));
  }

  private void change(BiConsumer<AttributeEdits, String> change) {
    List<String> names = names(columns);
    editing.apply(edits -> names.forEach(name -> change.accept(edits, name)));
  }

  private static List<String> names(List<DomainColumn> columns) {
    return columns.stream().map(DomainColumn::name).toList();
  }
}
