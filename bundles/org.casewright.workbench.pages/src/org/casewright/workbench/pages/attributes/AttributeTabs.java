package org.casewright.workbench.pages.attributes;

import java.util.Optional;
import org.casewright.core.properties.CutPoints;
import org.casewright.domain.Domain;
import org.casewright.domain.attributes.DomainColumn;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.tables.ColumnRole;
import org.casewright.workbench.kit.Banner;
import org.casewright.workbench.kit.Placeholder;
import org.casewright.workbench.kit.Runner;
import org.casewright.workbench.kit.ValuesPane;
import org.casewright.workbench.kit.Widgets;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.widgets.Composite;

/** One attribute's similarity, values and concepts. Only the tab in front is made and shown. */
final class AttributeTabs {
  private final AttributeEditing editing;
  private final Placeholder place;
  private final CTabFolder folder;
  private final SimilarityPane similarity;
  private final Banner banner;
  private final Runner runner;
  private Optional<ValuesPane> values = Optional.empty();
  private Optional<MappingPane> mapping = Optional.empty();
  private Optional<Attribute> attribute = Optional.empty();
  private Optional<Domain> domain = Optional.empty();

  AttributeTabs(Composite parent, AttributeEditing editing, Banner banner) {
    this.editing = editing;
    this.banner = banner;
    place = new Placeholder(parent, "");
    folder = Widgets.tabs(place.content());
    runner = Runner.quiet(folder);
    similarity = new SimilarityPane(Widgets.tab(folder, "Similarity"), editing);
    Widgets.tab(folder, "Values and Cuts");
    Widgets.tab(folder, "Ontology");
    folder.addListener(SWT.Selection, event -> present());
  }

  void show(DomainColumn column, Domain opened) {
    boolean isSame = attribute.map(Attribute::name).equals(column.attribute().map(Attribute::name));
    if (isSame && editing.isBusy()) {
      return;
    }
    attribute = column.attribute();
    domain = Optional.of(opened);
    if (attribute.isEmpty()) {
      runner.abandon();
      place.showText(
          (column.role() == ColumnRole.IDENTIFIER
                  ? "An identifier names the cases, and is never compared."
                  : "This column is not read.")
              + " To use its values, give it another role.");
    } else {
      place.showContent();
      present();
    }
  }

  private void present() {
    if (attribute.isEmpty() || domain.isEmpty()) {
      return;
    }
    Attribute shown = attribute.get();
    Domain opened = domain.get();
    Composite tab = (Composite) folder.getSelection().getControl();
    switch (folder.getSelectionIndex()) {
      case 0 -> similarity.show(shown, opened);
      case 1 -> {
        ValuesPane pane = values.orElseGet(() -> valuesPane(tab));
        values = Optional.of(pane);
        int turn = editing.turn();
        runner.run(
            "Choosing cuts",
            progress -> CutPoints.chosen(shown, opened.cases()),
            cut -> {
              if (turn == editing.turn()) {
                pane.show(Optional.of(cut), opened.cases());
              }
            });
      }
      default -> {
        mapping = mapping.or(() -> Optional.of(new MappingPane(tab, editing)));
        mapping.orElseThrow().show(shown, opened);
      }
    }
    tab.layout();
  }

  private ValuesPane valuesPane(Composite tab) {
    return new ValuesPane(
        tab,
        banner,
        (name, cuts) -> editing.apply(edits -> edits.cut(name, cuts)),
        levels ->
            attribute.ifPresent(one -> editing.apply(edits -> edits.order(one.name(), levels))));
  }
}
