package org.casewright.workbench.pages.cases;

import java.util.List;
import java.util.Optional;
import org.casewright.domain.Domain;
import org.casewright.domain.ontology.CaseProperties;
import org.casewright.domain.ontology.CaseProperties.CaseProperty;
import org.casewright.domain.ontology.CaseProperties.Origin;
import org.casewright.runtime.Progress;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.workbench.kit.Banner;
import org.casewright.workbench.kit.DataTable;
import org.casewright.workbench.kit.Icon;
import org.casewright.workbench.kit.Placeholder;
import org.casewright.workbench.kit.Runner;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.pages.parts.ListRows;
import org.casewright.workbench.pages.parts.Parts;
import org.casewright.workbench.pages.parts.Prose;
import org.casewright.workbench.pages.parts.Prose.ParagraphStyle;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Composite;

/** One case's properties, stated or inferred, and the axioms behind the selected one. */
final class PropertyPanel {
  private final Placeholder placeholder;
  private final Runner listing;
  private final Runner explaining;
  private final DataTable table;
  private final StyledText reasons;
  private Optional<ShownProperties> shown = Optional.empty();

  private record ShownProperties(Domain domain, CaseProperties all, int row) {}

  PropertyPanel(Composite parent) {
    placeholder = new Placeholder(parent, "");
    listing = new Runner(new Banner(parent));
    SashForm sash = Parts.sash(placeholder.content(), SWT.HORIZONTAL);
    table = new DataTable(sash, "property", "properties");
    Composite beside = Widgets.column(sash);
    reasons = Widgets.prose(beside);
    explaining = new Runner(new Banner(beside));
    ListRows.keepSelection(table);
    table.onSelection(this::explain);
  }

  /**
   * @param row among the domain's cases, if one of them is selected
   */
  void show(Domain domain, Optional<Integer> row) {
    Optional<ShownProperties> known = shown.filter(last -> last.domain() == domain);
    listing.abandon();
    if (row.isEmpty()) {
      placeholder.showText(
          "Select a case that is not set aside, to see what follows from its values.");
    } else if (known.map(ShownProperties::row).equals(row)) {
      placeholder.showContent();
    } else {
      listing.run(
          "Working out the properties",
          progress ->
              new ShownProperties(
                  domain,
                  known.map(ShownProperties::all).orElseGet(() -> new CaseProperties(domain)),
                  row.get()),
          this::present);
    }
  }

  private void present(ShownProperties next) {
    shown = Optional.of(next);
    placeholder.showContent();
    // What is selected is a property of another case.
    table.table().deselectAll();
    table.show(
        new ListRows<>(next.all().of(next.row()))
            .icons(
                entry ->
                    Optional.of(Icon.ONTOLOGY).filter(icon -> entry.origin() == Origin.INFERRED))
            .column("Property", entry -> entry.property().label())
            .column("Side", entry -> entry.property().side().word())
            .column("Origin", entry -> entry.origin().word()));
  }

  private void explain() {
    new Prose().showIn(reasons);
    explaining.abandon();
    for (CaseProperty entry :
        ListRows.selected(table, CaseProperty.class).stream().limit(1).toList()) {
      ShownProperties of = shown.orElseThrow();
      explaining.run(
          "Explaining",
          progress -> explain(of.domain(), of.all(), entry, progress),
          prose -> prose.showIn(reasons));
    }
  }

  private static Prose explain(
      Domain domain, CaseProperties properties, CaseProperty entry, Progress progress) {
    String id = domain.cases().id(entry.row());
    Attribute attribute = entry.property().attribute();
    Prose prose =
        new Prose().add(ParagraphStyle.HEADING, "Why " + id + " has " + entry.property().label());
    domain
        .stated()
        .get(entry.row())
        .values()
        .get(attribute.name())
        .filter(value -> entry.origin() == Origin.STATED || !attribute.isBare())
        .ifPresent(
            value ->
                prose.add(
                    ParagraphStyle.PLAIN, "The case states " + attribute.describe(value) + "."));
    List<String> axioms = properties.explain(entry, progress);
    prose.add(ParagraphStyle.PLAIN, axioms.isEmpty() ? "" : "It follows by these axioms:");
    axioms.forEach(axiom -> prose.add(ParagraphStyle.PLAIN, 1, axiom));
    return prose;
  }
}
