package org.casewright.workbench.pages.concepts;

import java.util.Objects;
import java.util.Optional;
import org.casewright.domain.Domain;
import org.casewright.domain.ontology.ConceptIndex;
import org.casewright.domain.ontology.ConceptIndex.ConceptSelection;
import org.casewright.runtime.Numbers;
import org.casewright.workbench.kit.Placeholder;
import org.casewright.workbench.kit.Runner;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.pages.cases.CasesPage;
import org.casewright.workbench.pages.frame.DomainPage;
import org.casewright.workbench.pages.frame.DomainSession;
import org.casewright.workbench.pages.parts.Parts;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.dialogs.IDialogSettings;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;

/**
 * The inferred hierarchy of a domain's concepts, to search, beside what is known of the selected
 * one.
 */
@NonNullByDefault({})
public final class ConceptsPage extends DomainPage {
  private static final String SEARCH = "search";
  private static final String OBSOLETE = "obsolete";

  private Placeholder placeholder;
  private Text search;
  private Button obsolete;
  private Label count;
  private ConceptOutline outline;
  private ConceptDetails details;
  private Runner indexing;
  private Runner searching;
  private Optional<IndexedDomain> indexed = Optional.empty();
  private Optional<IndexedDomain> shown = Optional.empty();
  private Optional<String> searched = Optional.empty();

  private record IndexedDomain(Domain domain, ConceptIndex index) {}

  public ConceptsPage(DomainSession session) {
    super(session, "Concepts");
  }

  @Override
  protected boolean needsCases() {
    return false;
  }

  @Override
  protected void createBody(Composite parent) {
    indexing = new Runner(banner());
    searching = Runner.quiet(parent);
    placeholder = new Placeholder(parent, "");
    SashForm sash = Parts.sash(placeholder.content(), SWT.HORIZONTAL);
    Composite left = Widgets.column(sash);
    search = new Text(Widgets.row(left, 1), SWT.SEARCH | SWT.ICON_SEARCH | SWT.ICON_CANCEL);
    GridDataFactory.fillDefaults().grab(true, false).applyTo(search);
    search.setMessage("Search names, synonyms and identifiers");
    search.setText(Objects.toString(kept().get(SEARCH), ""));
    search.addListener(SWT.Modify, event -> search());
    search.addListener(SWT.DefaultSelection, event -> outline.setFocus());
    outline = new ConceptOutline(left, this::describe);
    Composite status = Widgets.row(left, 2);
    count = Widgets.label(status, "");
    GridDataFactory.swtDefaults().align(SWT.FILL, SWT.CENTER).grab(true, false).applyTo(count);
    obsolete = Widgets.checkbox(status, "Show obsolete", this::search);
    obsolete.setSelection(kept().getBoolean(OBSOLETE));
    details = new ConceptDetails(sash, name -> session().turnTo(CasesPage.class).showCase(name));
    sash.setWeights(9, 11);
  }

  @Override
  protected void show(Domain opened) {
    if (opened.vocabulary().taxonomy().concepts().isEmpty()) {
      indexing.abandon();
      searching.abandon();
      placeholder.showText(
          "There are no concepts yet. In Source, import an ontology or declare concepts, so that similar values count as similar.");
      return;
    }
    indexing.run(
        "Arranging the concepts",
        progress -> new IndexedDomain(opened, new ConceptIndex(opened, progress)),
        next -> {
          indexed = Optional.of(next);
          search();
        });
  }

  @Override
  protected void keep(IDialogSettings into) {
    into.put(SEARCH, search.getText());
    into.put(OBSOLETE, obsolete.getSelection());
  }

  private void search() {
    String text = search.getText().strip();
    boolean withObsolete = obsolete.getSelection();
    indexed.ifPresent(
        concepts ->
            searching.run(
                "Searching",
                progress -> concepts.index().search(text, withObsolete, progress),
                found -> present(concepts, text, found)));
  }

  private void present(IndexedDomain concepts, String text, ConceptSelection found) {
    shown = Optional.of(concepts);
    placeholder.showContent();
    outline.show(concepts.index(), found, !searched.equals(Optional.of(text)));
    searched = Optional.of(text);
    int matches = found.matches().size();
    count.setText(
        (text.isEmpty()
                ? Numbers.count(matches, "concept")
                : Numbers.count(matches, "match", "matches"))
            + (found.hidden() == 0
                ? ""
                : ", and " + Numbers.grouped(found.hidden()) + " obsolete"));
    Widgets.setShown(obsolete, found.hidden() > 0 || obsolete.getSelection());
  }

  private void describe(Optional<String> concept) {
    IndexedDomain concepts = shown.orElseThrow();
    concept.ifPresentOrElse(
        name -> details.show(concepts.domain(), concepts.index(), name), details::clear);
  }
}
