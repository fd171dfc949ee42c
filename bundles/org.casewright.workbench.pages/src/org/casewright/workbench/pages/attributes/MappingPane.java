package org.casewright.workbench.pages.attributes;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import org.casewright.domain.Domain;
import org.casewright.domain.attributes.ConceptMatching;
import org.casewright.domain.attributes.ConceptMatching.ConceptSuggestion;
import org.casewright.domain.attributes.SimilarityCurve;
import org.casewright.runtime.Progress;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.workbench.kit.DataTable;
import org.casewright.workbench.kit.Placeholder;
import org.casewright.workbench.kit.Rows;
import org.casewright.workbench.kit.Runner;
import org.casewright.workbench.kit.Widgets;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;

/**
 * An attribute's values that match no concept, beside the concepts that the selected one may mean.
 */
final class MappingPane {
  private static final int MOST_SUGGESTIONS = 100;

  private final AttributeEditing editing;
  private final Placeholder place;
  private final DataTable values;
  private final Text search;
  private final DataTable concepts;
  private final Label sentence;
  private final Button same;
  private final Button kind;
  private final Runner lister;
  private final Runner suggester;
  private BiFunction<String, Progress, List<ConceptSuggestion>> suggesting =
      (words, progress) -> List.of();
  private String value = "";

  MappingPane(Composite parent, AttributeEditing editing) {
    this.editing = editing;
    place = new Placeholder(parent, "");
    lister = Runner.quiet(place);
    suggester = Runner.quiet(place);
    SashForm halves = Widgets.fill(new SashForm(place.content(), SWT.HORIZONTAL));
    values = new DataTable(halves, "value");
    values.hideBar();
    Composite right = Widgets.column(halves);
    halves.setWeights(38, 62);
    search = Widgets.field(Widgets.row(right, 2), "Concepts like", "");
    concepts = new DataTable(right, "concept");
    concepts.hideBar();
    Composite actions = Widgets.row(place.content(), 3);
    sentence = Widgets.paragraph(actions, "");
    ((GridData) sentence.getLayoutData()).verticalAlignment = SWT.CENTER;
    same = Widgets.button(actions, "Means the Same", () -> map(false));
    kind = Widgets.button(actions, "Is a Kind of It", () -> map(true));
    for (DataTable table : List.of(values, concepts)) {
      table.onArranged(
          () -> {
            if (table.selection().length == 0) {
              table.selectNext();
            }
          });
    }
    values.onSelection(this::chooseValue);
    search.addListener(SWT.Modify, event -> suggest());
    concepts.onSelection(this::present);
    concepts.onOpen(row -> map(false));
  }

  void show(Attribute attribute, Domain domain) {
    lister.abandon();
    if (domain.vocabulary().taxonomy().concepts().isEmpty()) {
      place.showText(
          "This domain has no concepts. To use an ontology, add a line such as import \"ontology.owl\" in Source.");
    } else if (!ConceptMatching.canMatch(attribute, domain.stated())) {
      place.showText(
          "Only the symbols and sets of a problem or a solution are matched to concepts.");
    } else {
      lister.run(
          "Matching values",
          progress -> List.copyOf(ConceptMatching.unmatched(attribute, domain.stated()).entrySet()),
          found -> {
            suggesting =
                (words, progress) ->
                    ConceptMatching.suggestions(words, attribute, domain, progress);
            value = "";
            values.show(
                Rows.of(
                    List.of("Unmatched value", "Cases"),
                    found.size(),
                    (row, column) ->
                        column == 0 ? found.get(row).getKey() : found.get(row).getValue()));
            if (found.isEmpty()) {
              place.showText("Each value of " + attribute.name() + " matches a concept.");
            } else {
              place.showContent();
            }
          });
    }
  }

  private void chooseValue() {
    String next = selected(values).orElse("");
    if (!next.equals(value)) {
      value = next;
      search.setText(next);
    }
  }

  private void suggest() {
    String words = search.getText();
    BiFunction<String, Progress, List<ConceptSuggestion>> finding = suggesting;
    concepts.table().deselectAll();
    present();
    suggester.run(
        "Finding concepts",
        progress -> finding.apply(words, progress),
        found -> {
          concepts.table().deselectAll();
          concepts.show(
              Rows.of(
                  List.of("Concept", "Likeness", "Kind of"),
                  Math.min(MOST_SUGGESTIONS, found.size()),
                  (row, column) ->
                      switch (column) {
                        case 0 -> found.get(row).concept();
                        case 1 -> SimilarityCurve.hundredths(found.get(row).likeness());
                        default -> String.join(", ", found.get(row).parents());
                      }));
        });
  }

  private void present() {
    Optional<String> concept = selected(concepts).filter(one -> !value.isEmpty());
    int more = values.selection().length - 1;
    same.setEnabled(concept.isPresent());
    kind.setEnabled(concept.isPresent());
    sentence.setText(
        Widgets.literal(
            concept
                .map(one -> value + (more > 0 ? " and " + more + " more" : "") + " → " + one)
                .orElse("Type a part of the concept's name.")));
    sentence.requestLayout();
  }

  private void map(boolean isKind) {
    List<String> chosen =
        Arrays.stream(values.selection()).mapToObj(row -> values.rows().text(row, 0)).toList();
    selected(concepts)
        .filter(concept -> !editing.isBusy())
        .ifPresent(
            concept ->
                editing.apply(edits -> chosen.forEach(one -> edits.map(one, concept, isKind))));
  }

  private static Optional<String> selected(DataTable table) {
    return Arrays.stream(table.selection()).mapToObj(row -> table.rows().text(row, 0)).findFirst();
  }
}
