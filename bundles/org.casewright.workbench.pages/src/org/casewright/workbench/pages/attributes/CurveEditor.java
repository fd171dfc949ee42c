package org.casewright.workbench.pages.attributes;

import java.util.List;
import java.util.Optional;
import org.casewright.domain.attributes.SimilarityCurve;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.LocalSimilarity.ScorePoint;
import org.casewright.runtime.vocabulary.Notation;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.pages.parts.Parts;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/** A curve to drag, with fields for its selected point, and the levels of an ordered attribute. */
final class CurveEditor {
  static final String HELP =
      "Drag a point, or double-click to add one. Keys: arrows, Space, Insert, Delete.";
  private static final double HOURS_A_DAY = 24;

  private final Composite panel;
  private final CurveCanvas canvas;
  private final LevelList levels;
  private final Button twoSided;
  private final TypedField period;
  private final Composite pointStrip;
  private final TypedField difference;
  private final TypedField score;
  private final Button remove;
  private String name = "";
  private boolean isEditable;

  /**
   * @param options the strip that takes the settings of the whole curve
   */
  CurveEditor(Composite parent, Composite options, AttributeEditing editing) {
    panel = Widgets.column(parent);
    Composite beside = Widgets.column(panel);
    GridLayoutFactory.fillDefaults().numColumns(2).spacing(0, 0).applyTo(beside);
    levels = new LevelList(beside, editing);
    canvas =
        new CurveCanvas(
            beside,
            this::showPoint,
            curve -> editing.preview(name, curve.similarity()),
            curve -> editing.compare(name, curve.similarity()));
    twoSided = Widgets.checkbox(options, "Two-sided", this::changeSides);
    twoSided.setToolTipText("A case's value below the query's scores otherwise than one above it.");
    period =
        new TypedField(options, "Repeats after", 55, typed -> editing.reading(() -> repeat(typed)));
    pointStrip = Parts.flow(panel);
    difference =
        new TypedField(pointStrip, "Point at", 70, typed -> editing.reading(() -> place(typed)));
    score =
        new TypedField(pointStrip, "Similarity", 45, typed -> editing.reading(() -> raise(typed)));
    Widgets.button(pointStrip, "Add Point", canvas::addPoint);
    remove = Widgets.button(pointStrip, "Remove Point", canvas::removePoint);
  }

  Control show(Attribute attribute, SimilarityCurve curve, double[] differences, boolean editable) {
    boolean isSame = attribute.name().equals(name);
    name = attribute.name();
    isEditable = editable;
    // The text cannot tell a curve whose two sides are still alike from one with one side.
    twoSided.setSelection(curve.twoSided() || isSame && editable && twoSided.getSelection());
    levels.show(attribute);
    Widgets.setShown(pointStrip, editable);
    double usualPeriod =
        attribute.kind() == Kind.ORDERED
            ? attribute.levels().size()
            : attribute.notation() == Notation.TIME ? HOURS_A_DAY : 0;
    period.hinting(
        "never",
        "The period of values that go round, such as "
            + (usualPeriod > 0 ? Numbers.exact(usualPeriod) + " for these." : "360 for degrees."));
    canvas.show(attribute, curve.withTwoSides(twoSided.getSelection()), differences, editable);
    return panel;
  }

  void showOptionsIf(Control inFront) {
    boolean isShown = inFront == panel && isEditable;
    double length = canvas.curve().period();
    TypedField.setShown(twoSided, isShown);
    period.show(name, Optional.of(length > 0 ? Numbers.exact(length) : "").filter(text -> isShown));
  }

  private void showPoint() {
    SimilarityCurve curve = canvas.curve();
    int index = canvas.selected();
    ScorePoint point = curve.points().get(index);
    difference.show(List.of(name, index), Optional.of(Numbers.exact(point.at())));
    score.show(List.of(name, index), Optional.of(Numbers.exact(point.similarity())));
    difference.setEnabled(!curve.isFixed(index));
    score.setEnabled(!curve.isFixed(index));
    remove.setEnabled(curve.canRemove(index));
  }

  private void changeSides() {
    canvas.change(canvas.curve().withTwoSides(twoSided.getSelection()), Math.abs(point().at()));
  }

  private void repeat(String typed) {
    double length = typed.isEmpty() ? 0 : TypedNumbers.atLeastZero(typed, "A period");
    canvas.change(canvas.curve().withPeriod(length), point().at());
  }

  /** A typed point may pass its neighbours. */
  private void place(String typed) {
    SimilarityCurve curve = canvas.curve();
    double at =
        curve.twoSided()
            ? TypedNumbers.any(typed, "A difference")
            : TypedNumbers.atLeastZero(typed, "A distance");
    ScorePoint old = point();
    if (curve.indexAt(at) >= 0 || at == 0) {
      showPoint();
      return;
    }
    SimilarityCurve added = curve.with(at, old.similarity());
    canvas.change(added.without(added.indexAt(old.at())), at);
  }

  private void raise(String typed) {
    canvas.change(canvas.curve().with(point().at(), TypedNumbers.score(typed)), point().at());
  }

  private ScorePoint point() {
    return canvas.curve().points().get(canvas.selected());
  }
}
