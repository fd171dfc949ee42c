package org.casewright.workbench.pages.cases;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.casewright.domain.Domain;
import org.casewright.domain.ontology.CaseProperties;
import org.casewright.domain.ontology.CaseProperties.CaseProperty;
import org.casewright.domain.ontology.CaseProperties.Origin;
import org.casewright.runtime.Progress;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.workbench.kit.Banner;
import org.casewright.workbench.kit.DataTable;
import org.casewright.workbench.kit.Icon;
import org.casewright.workbench.kit.Rows;
import org.casewright.workbench.kit.Runner;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.kit.WorkspaceFiles;
import org.casewright.workbench.pages.consult.ConsultPage;
import org.casewright.workbench.pages.frame.DomainSession;
import org.casewright.workbench.pages.parts.LazyTab;
import org.casewright.workbench.pages.parts.ListRows;
import org.casewright.workbench.pages.parts.Parts;
import org.casewright.workbench.pages.parts.Prose;
import org.casewright.workbench.pages.parts.Prose.ParagraphStyle;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;

/** The case table, beside the selected case's properties and the reasons for them. */
final class CaseList extends LazyTab<CaseProperties> {
  private final DomainSession session;

  CaseList(CTabFolder folder, DomainSession session) {
    super(folder, "Cases", "Working out the properties");
    this.session = session;
  }

  @Override
  protected CaseProperties compute(Domain domain, Progress progress) {
    return new CaseProperties(domain);
  }

  @Override
  protected Optional<String> nothingIn(Domain domain, CaseProperties properties) {
    return Optional.of("This file has no cases.").filter(text -> domain.cases().size() == 0);
  }

  @Override
  protected BiConsumer<Domain, CaseProperties> createBody(Composite parent) {
    SashForm sash = Parts.sash(parent, SWT.HORIZONTAL);
    DataTable cases = new DataTable(sash, "case");
    SashForm right = Parts.sash(sash, SWT.VERTICAL);
    DataTable properties = new DataTable(right, "property", "properties");
    Composite below = Widgets.column(right);
    Runner explaining = new Runner(new Banner(below));
    StyledText reasons = Widgets.prose(below);
    sash.setWeights(3, 2);
    right.setWeights(2, 1);
    Button consult =
        Widgets.button(
            cases.extras(),
            Icon.CONSULT,
            "Consult",
            () ->
                selected(cases)
                    .ifPresent(
                        row ->
                            session.turnTo(ConsultPage.class).put(shown().stated().problem(row))));
    consult.setToolTipText("Puts the selected case's problem into the Consult form");
    ListRows.keepSelection(cases);
    ListRows.keepSelection(properties);
    cases.onSelection(
        () -> properties.show(rowsOf(selected(cases).map(result()::of).orElse(List.of()))));
    cases.onOpen(
        row -> WorkspaceFiles.open(shown().knowledge().placeOf("case", shown().cases().id(row))));
    properties.onSelection(
        () -> {
          new Prose().showIn(reasons);
          Domain domain = shown();
          CaseProperties all = result();
          ListRows.selected(properties, CaseProperty.class).stream()
              .findFirst()
              .ifPresentOrElse(
                  entry ->
                      explaining.run(
                          "Explaining",
                          progress -> explain(domain, all, entry, progress),
                          prose -> prose.showIn(reasons)),
                  explaining::abandon);
        });
    return (domain, all) -> {
      // What is selected may be no case or property of the new domain.
      properties.table().deselectAll();
      properties.show(rowsOf(List.of()));
      cases.refit(
          new CaseRows(domain.stated(), IntStream.range(0, domain.stated().size()).toArray()));
    };
  }

  private Optional<Integer> selected(DataTable cases) {
    return Arrays.stream(cases.selection())
        .boxed()
        .findFirst()
        .filter(row -> row < shown().cases().size());
  }

  private static Rows rowsOf(List<CaseProperty> entries) {
    return new ListRows<>(entries)
        .icons(
            entry -> Optional.of(Icon.ONTOLOGY).filter(icon -> entry.origin() == Origin.INFERRED))
        .column("Property", entry -> entry.property().label())
        .column("Side", entry -> entry.property().side().word())
        .column("Origin", entry -> entry.origin().word());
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
