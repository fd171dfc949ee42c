package org.casewright.workbench.pages.rules;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.casewright.domain.Domain;
import org.casewright.dsl.ComposedText;
import org.casewright.engine.compose.Composing;
import org.casewright.engine.compose.Reduction;
import org.casewright.rules.compose.Family;
import org.casewright.rules.compose.Family.Derivation;
import org.casewright.runtime.Progress;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.rules.RuleWords;
import org.casewright.workbench.kit.FileEdits;
import org.casewright.workbench.kit.Icon;
import org.casewright.workbench.kit.Runner;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.pages.frame.DomainSession;
import org.casewright.workbench.pages.parts.LazyTab;
import org.casewright.workbench.pages.parts.ListRows;
import org.casewright.workbench.pages.parts.Prose;
import org.casewright.workbench.session.RelatedFiles;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** A generating family of the rules, and how each other rule follows from it. */
final class FamilyList extends LazyTab<Reduction> {
  private final DomainSession session;

  private record FamilyRow(Rule rule, boolean member, List<Rule> steps) {
    String role() {
      return member ? "member" : steps.isEmpty() ? "never fires" : "derived";
    }
  }

  FamilyList(CTabFolder folder, DomainSession session) {
    super(folder, "Family", "Finding a generating family");
    this.session = session;
  }

  @Override
  protected Reduction compute(Domain domain, Progress progress) {
    return Composing.minimal(domain, List.of(), progress);
  }

  @Override
  protected Optional<String> nothingIn(Domain domain, Reduction reduction) {
    return Optional.of(
            "A generating family is a part of the rules from which all the others follow. There are no rules yet.")
        .filter(text -> reduction.given() == 0);
  }

  @Override
  protected BiConsumer<Domain, Reduction> createBody(Composite parent) {
    Label summary = Widgets.paragraph(Widgets.row(parent, 1), "");
    TableWithDetails<FamilyRow> list =
        new TableWithDetails<>(parent, "rule", FamilyRow.class, this::describe);
    list.onOpen(entry -> shown().knowledge().placeOf("rule", entry.rule().name()));
    Runner saving = new Runner(banner());
    Widgets.button(list.table().extras(), "Save as New File", () -> save(saving, shown(), result()))
        .setToolTipText("Writes a copy of the domain beside it, with only the family's rules");
    return (domain, reduction) -> {
      summary.setText(reduction.summary());
      summary.requestLayout();
      Family family = reduction.family();
      List<FamilyRow> entries =
          Stream.concat(
                  family.members().stream().map(rule -> new FamilyRow(rule, true, List.of())),
                  family.dropped().stream()
                      .map(dropped -> new FamilyRow(dropped.rule(), false, dropped.steps())))
              .toList();
      RuleWords words = new RuleWords(domain.vocabulary());
      list.show(
          new ListRows<>(entries)
              .icons(entry -> Optional.of(entry.member() ? Icon.RULE : Icon.COMPOSE))
              .column("Rule", entry -> entry.rule().name())
              .column("Role", FamilyRow::role)
              .column("Follows from", entry -> RuleTexts.chain(entry.steps()))
              .column("Reading", entry -> words.rule(entry.rule())));
    };
  }

  private Prose describe(FamilyRow entry) {
    List<Rule> derived =
        result().family().dropped().stream()
            .filter(
                dropped ->
                    dropped.steps().stream()
                        .anyMatch(step -> step.name().equals(entry.rule().name())))
            .map(Derivation::rule)
            .toList();
    return RuleTexts.opening(entry.rule(), shown())
        .section(
            entry.steps().size() > 1 ? "Follows from these, in turn" : "Follows from",
            RuleTexts.readings(entry.steps(), shown()))
        .section("Helps to derive", RuleTexts.readings(derived, shown()));
  }

  private void save(Runner saving, Domain domain, Reduction reduction) {
    saving.run(
        "Saving the family",
        progress -> {
          Path file = RelatedFiles.freeFile(domain.source().file(), "-family.cw");
          String text = new ComposedText(domain, file).family(reduction, true);
          FileEdits.change(file, empty -> text);
          return "Saved the family as " + file.getFileName() + ".";
        },
        session::tell);
  }
}
