package org.casewright.workbench.pages.attributes;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.casewright.domain.attributes.SimilarityCurve;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.LocalSimilarity.ScorePoint;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.workbench.kit.Widgets;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Listener;

/** A similarity curve whose points are moved, added and removed by mouse or keyboard. */
final class CurveCanvas extends Canvas {
  /** A click within this many pixels of a point takes it. */
  private static final int REACH = 12;

  private static final String KEYS =
      "Arrow keys move the point, with Shift further. Space selects the next. Insert adds one, and Delete removes it.";

  private final Runnable pointChanged;
  private final Consumer<SimilarityCurve> previewed;
  private final Consumer<SimilarityCurve> committed;
  private Attribute attribute = Attribute.of("", Kind.NUMBER, Side.PROBLEM);
  private double[] differences = {};
  private SimilarityCurve curve = new SimilarityCurve(List.of(new ScorePoint(0, 1)), false, 0);
  private SimilarityCurve written = curve;
  private CurveChart chart = new CurveChart(attribute, curve, differences);
  private int selected;
  private boolean isEditable;
  private Optional<Point> grip = Optional.empty();

  /**
   * @param previewed is told each curve while a point is on its way
   * @param committed is told the curve once the point is let go
   */
  CurveCanvas(
      Composite parent,
      Runnable pointChanged,
      Consumer<SimilarityCurve> previewed,
      Consumer<SimilarityCurve> committed) {
    super(parent, SWT.DOUBLE_BUFFERED);
    this.pointChanged = pointChanged;
    this.previewed = previewed;
    this.committed = committed;
    Widgets.fill(this);
    getAccessible()
        .addAccessibleListener(
            AccessibleListener.getNameAdapter(event -> event.result = "Similarity curve. " + KEYS));
    addListener(
        SWT.Paint,
        event -> {
          event.gc.setBackground(parent.getBackground());
          event.gc.fillRectangle(getClientArea());
          chart.draw(event.gc, this, curve, isEditable ? selected : -1);
        });
    addListener(SWT.FocusIn, event -> redraw());
    addListener(
        SWT.Traverse,
        event ->
            event.doit =
                (event.detail & (SWT.TRAVERSE_ARROW_NEXT | SWT.TRAVERSE_ARROW_PREVIOUS)) == 0);
    whileEditable(SWT.MouseDown, this::press);
    whileEditable(SWT.MouseMove, this::drag);
    whileEditable(SWT.MouseDoubleClick, this::addAt);
    whileEditable(SWT.KeyDown, this::key);
    for (int end : new int[] {SWT.MouseUp, SWT.KeyUp, SWT.FocusOut}) {
      whileEditable(end, event -> release());
    }
  }

  /** A point that is on its way is not disturbed. */
  void show(Attribute next, SimilarityCurve points, double[] nextDifferences, boolean editable) {
    boolean isSame = next.name().equals(attribute.name());
    if (isSame && (grip.isPresent() || !curve.equals(written))) {
      return;
    }
    double at = curve.points().get(selected).at();
    attribute = next;
    differences = nextDifferences;
    isEditable = editable;
    written = points;
    grip = Optional.empty();

    rescale(points, isSame ? at : Double.NaN);
  }

  SimilarityCurve curve() {
    return curve;
  }

  int selected() {
    return selected;
  }

  /**
   * Takes and commits another curve, and selects its point at this difference, or else the last.
   */
  void change(SimilarityCurve next, double at) {
    rescale(next, at);
    release();
  }

  /** Halves the wider stretch beside the selected point, which leaves the curve as it is. */
  void addPoint() {
    List<ScorePoint> points = curve.points();
    ScorePoint own = points.get(selected);
    ScorePoint beyond =
        selected + 1 < points.size()
            ? points.get(selected + 1)
            : new ScorePoint(chart.end(), own.similarity());
    ScorePoint before = points.get(Math.max(0, selected - 1));
    ScorePoint other = own.at() - before.at() >= beyond.at() - own.at() ? before : beyond;
    double at = chart.snapped((own.at() + other.at()) / 2);
    if (curve.indexAt(at) < 0) {
      double share = (at - own.at()) / (other.at() - own.at());
      change(
          curve.with(
              at,
              SimilarityCurve.hundredths(
                  own.similarity() + share * (other.similarity() - own.similarity()))),
          at);
    }
  }

  void removePoint() {
    change(curve.without(selected), Double.NaN);
  }

  private void whileEditable(int type, Listener listener) {
    addListener(
        type,
        event -> {
          if (isEditable) {
            listener.handleEvent(event);
          }
        });
  }

  private void rescale(SimilarityCurve next, double at) {
    curve = next;
    chart = new CurveChart(attribute, next, differences);
    select(next.indexAt(at) >= 0 ? next.indexAt(at) : next.points().size() - 1);
  }

  private void select(int index) {
    selected = index;
    pointChanged.run();
    redraw();
  }

  private Optional<Integer> pointNear(Event event) {
    ToDoubleFunction<Integer> distance =
        index -> {
          Point at = chart.pixelOf(curve.points().get(index), getSize());
          return Math.hypot(at.x - event.x, at.y - event.y);
        };
    return IntStream.range(0, curve.points().size())
        .boxed()
        .filter(index -> !curve.isFixed(index) && distance.applyAsDouble(index) <= REACH)
        .min(Comparator.comparingDouble(distance));
  }

  private void press(Event event) {
    setFocus();
    pointNear(event)
        .filter(index -> event.button == 1)
        .ifPresent(
            index -> {
              grip = Optional.of(new Point(event.x, event.y));
              select(index);
            });
  }

  private void drag(Event event) {
    if (grip.isEmpty()) {
      setCursor(
          pointNear(event).isPresent() ? getDisplay().getSystemCursor(SWT.CURSOR_HAND) : null);
    } else if (!curve.equals(written)
        || Math.hypot(grip.get().x - event.x, grip.get().y - event.y) > 2) {
      // The tremble of a click moves nothing.
      ScorePoint to = chart.pointAt(event.x, event.y, getSize());
      move(to.at(), to.similarity());
    }
  }

  private void addAt(Event event) {
    if (pointNear(event).isEmpty()) {
      ScorePoint point = chart.pointAt(event.x, event.y, getSize());
      change(curve.with(point.at(), point.similarity()), point.at());
    }
  }

  private void key(Event event) {
    ScorePoint point = curve.points().get(selected);
    int steps = (event.stateMask & SWT.SHIFT) == 0 ? 1 : 10;
    switch (event.keyCode) {
      case SWT.ARROW_LEFT ->
          move(chart.snapped(point.at() - steps * chart.step()), point.similarity());
      case SWT.ARROW_RIGHT ->
          move(chart.snapped(point.at() + steps * chart.step()), point.similarity());
      case SWT.ARROW_UP ->
          move(point.at(), SimilarityCurve.hundredths(point.similarity() + steps / 100.0));
      case SWT.ARROW_DOWN ->
          move(point.at(), SimilarityCurve.hundredths(point.similarity() - steps / 100.0));
      case SWT.SPACE ->
          select(Math.floorMod(selected + (steps == 1 ? 1 : -1), curve.points().size()));
      case SWT.INSERT -> addPoint();
      case SWT.DEL, SWT.BS -> removePoint();
      default -> {}
    }
  }

  private void move(double at, double similarity) {
    SimilarityCurve next = curve.moved(selected, at, similarity);
    if (!next.equals(curve)) {
      curve = next;
      select(selected);
      previewed.accept(next);
    }
  }

  private void release() {
    boolean isChanged = !curve.similarity().equals(written.similarity());
    grip = Optional.empty();
    written = curve;
    redraw();
    if (isChanged) {
      committed.accept(curve);
    }
  }
}
