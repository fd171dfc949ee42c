package org.casewright.workbench.pages.concepts;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.casewright.domain.Domain;
import org.casewright.domain.ontology.ConceptTree;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.Progress;
import org.casewright.runtime.rules.RuleWords;
import org.casewright.workbench.kit.DataTable;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.pages.cases.CaseRows;
import org.casewright.workbench.pages.parts.LazyTab;
import org.casewright.workbench.pages.parts.ListRows;
import org.casewright.workbench.pages.parts.Parts;
import org.casewright.workbench.pages.parts.Prose;
import org.casewright.workbench.pages.parts.Prose.ParagraphStyle;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Composite;

/** The inferred hierarchy, as a tree and as a list, beside the cases of the selected concept. */
final class ConceptList extends LazyTab<ConceptTree> {
  private static final int SIBLINGS_AT_ONCE = 200;
  private static final int FEW_ROOTS = 12;

  ConceptList(CTabFolder folder) {
    super(folder, "Hierarchy", "Arranging the concepts");
  }

  @Override
  protected ConceptTree compute(Domain domain, Progress progress) {
    return new ConceptTree(domain.cases(), progress);
  }

  @Override
  protected Optional<String> nothingIn(Domain domain, ConceptTree concepts) {
    return Optional.of(
            "There is no hierarchy. Declare concepts in a .cw file, or import an ontology there.")
        .filter(text -> concepts.roots().isEmpty());
  }

  @Override
  protected BiConsumer<Domain, ConceptTree> createBody(Composite parent) {
    SashForm sash = Parts.sash(parent, SWT.HORIZONTAL);
    CTabFolder left = Widgets.tabs(sash);
    left.setTabPosition(SWT.BOTTOM);
    TreeViewer tree = new TreeViewer(Widgets.tab(left, "Tree"), SWT.SINGLE);
    Widgets.fill(tree.getTree());
    ConceptProvider provider = new ConceptProvider();
    tree.setContentProvider(provider);
    tree.setLabelProvider(provider);
    tree.setDisplayIncrementally(SIBLINGS_AT_ONCE);
    DataTable list = new DataTable(Widgets.tab(left, "List"), "concept");
    SashForm right = Parts.sash(sash, SWT.VERTICAL);
    StyledText facts = Widgets.prose(right);
    DataTable cases = new DataTable(right, "case");
    sash.setWeights(2, 3);
    right.setWeights(1, 4);
    Consumer<String> choose =
        concept -> {
          describe(concept).showIn(facts);
          cases.show(new CaseRows(shown().stated(), result().rows(concept)));
        };
    tree.addSelectionChangedListener(
        event -> {
          if (tree.getStructuredSelection().getFirstElement() instanceof String concept) {
            choose.accept(concept);
          }
        });
    list.onSelection(
        () -> ListRows.selected(list, String.class).stream().findFirst().ifPresent(choose));
    return (domain, concepts) -> {
      tree.setSelection(StructuredSelection.EMPTY);
      tree.setAutoExpandLevel(concepts.roots().size() <= FEW_ROOTS ? 2 : 1);
      tree.setInput(concepts);
      tree.setSelection(new StructuredSelection(concepts.roots().get(0)), true);
      list.refit(
          new ListRows<>(concepts.concepts())
              .column("Concept", concept -> concept)
              .column("Cases", concepts::count)
              .column("Parents", concept -> String.join(", ", concepts.parents(concept))));
    };
  }

  private Prose describe(String concept) {
    ConceptTree concepts = result();
    return new Prose()
        .add(ParagraphStyle.HEADING, concept)
        .add(
            ParagraphStyle.PLAIN,
            sentence(
                "The same as ",
                concepts.equivalents(concept).stream()
                    .filter(other -> !other.equals(concept))
                    .toList()))
        .add(ParagraphStyle.PLAIN, sentence("A kind of ", concepts.parents(concept)))
        .add(ParagraphStyle.PLAIN, sentence("Disjoint from ", concepts.disjoints(concept)))
        .add(
            ParagraphStyle.MUTED,
            Numbers.count(concepts.count(concept), "case entails", "cases entail") + " it.");
  }

  private static String sentence(String start, List<String> names) {
    return names.isEmpty() ? "" : start + RuleWords.series(names, "and") + ".";
  }
}
