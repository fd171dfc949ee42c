package org.casewright.workbench.pages.attributes;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.casewright.domain.Domain;
import org.casewright.domain.attributes.AttributeValues;
import org.casewright.domain.attributes.SimilarityCurve;
import org.casewright.domain.attributes.SimilarityForm;
import org.casewright.domain.attributes.SimilarityMatrix;
import org.casewright.domain.attributes.SimilarityTree;
import org.casewright.dsl.print.AttributeText;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.LocalSimilarity;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.workbench.kit.Placeholder;
import org.casewright.workbench.kit.Runner;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.pages.parts.NatTables;
import org.casewright.workbench.pages.parts.Parts;
import org.eclipse.swt.custom.StackLayout;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;

/** The choice of how an attribute is compared, above the editor of that form. */
final class SimilarityPane {
  private static final int DRAWN_POINTS = 60;
  private static final int LONGEST_TEXT = 4000;

  private final AttributeEditing editing;
  private final Placeholder place;
  private final Combo choice;
  private final Composite options;
  private final Label explanation;
  private final Composite editors;
  private final StackLayout stack = new StackLayout();
  private final StyledText words;
  private final CurveEditor curve;
  private final MatrixEditor matrix;
  private final TreeEditor tree;
  private final Runner runner;
  private List<SimilarityForm> forms = List.of();
  private String name = "";

  SimilarityPane(Composite parent, AttributeEditing editing) {
    this.editing = editing;
    place = new Placeholder(parent, "");
    runner = Runner.quiet(place);
    options = Parts.flow(place.content());
    choice = Widgets.choice(TypedField.labelled(options, "Compare by"), List.of(), this::choose);
    editors = Widgets.column(place.content());
    editors.setLayout(stack);
    explanation = Widgets.paragraph(Widgets.row(place.content(), 1), "");
    words = Widgets.prose(editors);
    curve = new CurveEditor(editors, options, editing);
    matrix = new MatrixEditor(editors, options, editing);
    tree = new TreeEditor(editors, editing);
  }

  void show(Attribute attribute, Domain domain) {
    if (attribute.side() != Side.PROBLEM) {
      runner.abandon();
      place.showText(
          "Only the attributes of the problem are compared. The next tab shows this one's values.");
      return;
    }
    int turn = editing.turn();
    runner.run(
        "Reading the similarity",
        progress -> prepare(attribute, domain),
        showing -> {
          if (turn == editing.turn() || !name.equals(attribute.name())) {
            name = attribute.name();
            showing.run();
          }
        });
  }

  /** Works out in the background all that the returned action shows. */
  private Runnable prepare(Attribute attribute, Domain domain) {
    CaseBase cases = domain.cases();
    SimilarityForm form = SimilarityForm.of(attribute, cases);
    String said =
        form.explanation() + (attribute.learnedSimilarity() ? " This one was learned." : "");
    if (form == SimilarityForm.TREE) {
      Map<String, Integer> counts = AttributeValues.counts(attribute, domain.stated());
      SimilarityTree rows =
          new SimilarityTree((LocalSimilarity.SymbolTree) attribute.similarity(), counts.keySet());
      return () -> reveal(attribute, form, said, tree.show(attribute.name(), rows, counts));
    }
    if (form == SimilarityForm.MATRIX || form == SimilarityForm.CONCEPTS) {
      Map<String, Integer> counts = AttributeValues.commonestFirst(attribute, domain.stated());
      SimilarityMatrix scores = new SimilarityMatrix(attribute, cases);
      NatTables.prepare();
      return () ->
          reveal(
              attribute,
              form,
              said + " " + MatrixEditor.HELP,
              matrix.show(attribute.name(), scores, counts));
    }
    String written =
        AttributeEditing.shortened(AttributeText.similarity(attribute.similarity()), LONGEST_TEXT);
    boolean isEditable = form == SimilarityForm.SPAN || form == SimilarityForm.CURVE;
    Optional<SimilarityCurve> points =
        isEditable
            ? SimilarityCurve.of(attribute, cases)
            : attribute.kind().isRanged()
                ? SimilarityCurve.sampled(attribute, cases, DRAWN_POINTS)
                : Optional.empty();
    if (points.isPresent()) {
      double[] differences = AttributeValues.differences(attribute, cases);
      return () ->
          reveal(
              attribute,
              form,
              isEditable
                  ? said + " " + CurveEditor.HELP
                  : "The text says: " + written + ". " + said + " To drag it, compare by a curve.",
              curve.show(attribute, points.get(), differences, isEditable));
    }
    return () -> {
      words.setText(form == SimilarityForm.WRITTEN ? said + " It says:\n\n" + written : said);
      reveal(attribute, form, "", words);
    };
  }

  private void reveal(Attribute attribute, SimilarityForm form, String said, Control editor) {
    List<SimilarityForm> next =
        Stream.concat(SimilarityForm.choices(attribute).stream(), Stream.of(form))
            .distinct()
            .toList();
    if (!next.equals(forms)) {
      forms = next;
      choice.setItems(forms.stream().map(SimilarityForm::label).toArray(String[]::new));
    }
    choice.select(forms.indexOf(form));
    explanation.setText(Widgets.literal(said.strip()));
    stack.topControl = editor;
    curve.showOptionsIf(editor);
    matrix.showOptionsIf(editor);
    place.showContent();
    place.content().layout(true, true);
  }

  private void choose() {
    SimilarityForm form = forms.get(choice.getSelectionIndex());
    String attribute = name;
    editing.apply(edits -> edits.compare(attribute, form));
  }
}
