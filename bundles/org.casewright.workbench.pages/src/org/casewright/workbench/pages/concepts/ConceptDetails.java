package org.casewright.workbench.pages.concepts;

import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.casewright.core.axioms.ConceptEntry;
import org.casewright.domain.Domain;
import org.casewright.domain.ontology.ConceptIndex;
import org.casewright.domain.ontology.ConceptTree;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.Spelling;
import org.casewright.workbench.kit.DataTable;
import org.casewright.workbench.kit.Runner;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.pages.cases.CaseRows;
import org.casewright.workbench.pages.parts.Parts;
import org.casewright.workbench.pages.parts.Prose;
import org.casewright.workbench.pages.parts.Prose.ParagraphStyle;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Composite;

/** What is known of one concept, above the cases that entail it. */
final class ConceptDetails {
  private final SashForm sash;
  private final StyledText facts;
  private final DataTable cases;
  private final Runner runner;
  private List<String> ids = List.of();

  private record DescribedConcept(Prose prose, CaseRows rows, List<String> ids) {}

  /**
   * @param onOpen is given the name of a case
   */
  ConceptDetails(Composite parent, Consumer<String> onOpen) {
    sash = Parts.sash(parent, SWT.VERTICAL);
    facts = Widgets.prose(sash);
    cases = new DataTable(sash, "case");
    cases.onOpen(row -> ids.stream().skip(row).findFirst().ifPresent(onOpen));
    runner = Runner.quiet(sash);
  }

  void clear() {
    runner.abandon();
    new Prose().showIn(facts);
    sash.setMaximizedControl(facts);
  }

  void show(Domain domain, ConceptIndex index, String concept) {
    runner.run(
        "Describing the concept",
        progress -> {
          int[] rows = index.tree().rows(concept);
          return new DescribedConcept(
              describe(domain, index, concept),
              new CaseRows(domain.stated(), rows),
              Arrays.stream(rows).mapToObj(domain.stated()::id).toList());
        },
        described -> {
          described.prose().showIn(facts);
          ids = described.ids();
          sash.setMaximizedControl(ids.isEmpty() ? facts : null);
          cases.refit(described.rows());
        });
  }

  private static Prose describe(Domain domain, ConceptIndex index, String concept) {
    ConceptTree tree = index.tree();
    ConceptEntry entry = index.entry(concept);
    Prose prose =
        new Prose()
            .add(ParagraphStyle.TITLE, concept)
            .add(
                ParagraphStyle.CAUTION,
                entry.obsolete() ? "The ontology marks it as obsolete." : "");
    entry.definitions().forEach(text -> prose.add(ParagraphStyle.PLAIN, text));
    return prose
        .add(
            ParagraphStyle.PLAIN,
            entry.synonyms().isEmpty()
                ? ""
                : "Also called: " + String.join("; ", entry.synonyms()) + ".")
        .add(
            ParagraphStyle.PLAIN,
            sentence(
                "The same as ",
                tree.equivalents(concept).stream()
                    .filter(other -> !other.equals(concept))
                    .toList()))
        .add(ParagraphStyle.PLAIN, sentence("A kind of ", index.parents(concept)))
        .add(ParagraphStyle.PLAIN, sentence("Disjoint from ", tree.disjoints(concept)))
        .add(
            ParagraphStyle.MUTED,
            domain.cases().size() == 0
                ? ""
                : Numbers.count(tree.count(concept), "case entails", "cases entail") + " it.")
        .add(ParagraphStyle.MUTED, entry.identifier());
  }

  private static String sentence(String start, List<String> names) {
    return names.isEmpty() ? "" : start + Spelling.list(names) + ".";
  }
}
