package org.casewright.workbench.kit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.casewright.core.properties.CutPoints;
import org.casewright.domain.attributes.AttributeValues;
import org.casewright.reports.Plot;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.Severity;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.NumberColumn;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Notation;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;

/** A column's values as a plot, with a field for its cut points or the order of its levels. */
public final class ValuesPane {
  private static final int MOST_BARS = 12;

  /** A click within this many points of a cut removes it. */
  private static final int REACH = 5;

  private final Banner banner;
  private final BiConsumer<String, List<Double>> cutsChanged;
  private final Consumer<List<String>> levelsChanged;
  private final Composite editing;
  private final Label label;
  private final Text field;
  private final PlotCanvas canvas;
  private final Runner runner;
  private Optional<Attribute> shown = Optional.empty();
  private Map<String, Integer> counts = Map.of();
  private String written = "";

  public ValuesPane(
      Composite parent,
      Banner banner,
      BiConsumer<String, List<Double>> cutsChanged,
      Consumer<List<String>> levelsChanged) {
    this.banner = banner;
    this.cutsChanged = cutsChanged;
    this.levelsChanged = levelsChanged;
    editing = Widgets.row(parent, 3);
    field = Widgets.field(editing, "Cut points", "");
    label = (Label) editing.getChildren()[0];
    Widgets.button(editing, "&Apply", this::commit);
    field.addListener(SWT.FocusOut, event -> commit());
    PendingInput.watch(field, () -> written, this::commit);
    field.addListener(
        SWT.Traverse,
        event -> {
          if (event.detail == SWT.TRAVERSE_RETURN) {
            event.doit = false;
            commit();
          }
        });
    canvas = new PlotCanvas(parent);
    runner = Runner.quiet(canvas);
    canvas.onClick(
        (picture, at) ->
            Optional.of(commit())
                .flatMap(isRead -> shown.filter(one -> isRead && one.kind() == Kind.NUMBER))
                .filter(one -> canvas.plot().filter(Plot.Histogram.class::isInstance).isPresent())
                .ifPresent(
                    one ->
                        toggleCut(
                            one, picture.valueAt(at.x - REACH), picture.valueAt(at.x + REACH))));
  }

  public static String cutsOf(Attribute attribute) {
    return attribute.cuts().stream().map(attribute::show).collect(Collectors.joining(", "));
  }

  /** The values of the column on show, in a first order for the user to correct. */
  public List<String> symbols() {
    return List.copyOf(counts.keySet());
  }

  public void show(Optional<Attribute> next, CaseBase cases) {
    Widgets.setShown(editing, next.filter(one -> one.kind().isRanged()).isPresent());
    if (!next.map(Attribute::name).equals(shown.map(Attribute::name)) || next.isEmpty()) {
      runner.abandon();
      canvas.clear();
    }
    shown = next;
    next.ifPresent(
        attribute -> {
          boolean ordered = attribute.kind() == Kind.ORDERED;
          label.setText(ordered ? "Order" : "Cut points");
          label.requestLayout();
          written = ordered ? String.join(" < ", attribute.levels()) : cutsOf(attribute);
          field.setText(written);
          runner.run(
              "Counting",
              progress -> AttributeValues.counts(attribute, cases),
              counted -> {
                counts = counted;
                canvas.show(plot(attribute, cases));
              });
        });
  }

  private Plot plot(Attribute attribute, CaseBase cases) {
    if (attribute.kind() != Kind.ORDERED
        && cases.column(attribute.name()) instanceof NumberColumn numbers) {
      return attribute.kind() == Kind.DATE || attribute.notation() == Notation.TIMESTAMP
          ? new Plot.Histogram(
              "", attribute.name() + " in days since 1970", numbers.points(), attribute.cuts())
          : new Plot.Histogram(
              "Click to add or remove a cut point",
              attribute.name(),
              numbers.points(),
              attribute.cuts());
    }
    Stream<String> names = counts.keySet().stream();
    List<String> bars =
        (attribute.kind() == Kind.ORDERED
                ? names
                : names.sorted(Comparator.comparing(name -> -counts.getOrDefault(name, 0))))
            .limit(MOST_BARS)
            .toList();
    String title =
        bars.size() < counts.size()
            ? bars.size() + " of " + Numbers.count(counts.size(), "value")
            : "";
    return new Plot.Bars(
        title,
        "cases",
        bars,
        bars.stream().mapToDouble(name -> counts.getOrDefault(name, 0)).toArray());
  }

  private void toggleCut(Attribute attribute, double low, double high) {
    List<Double> cuts = new ArrayList<>(attribute.cuts());
    if (!cuts.removeIf(cut -> cut >= low && cut <= high) && low < high) {
      cuts.add(CutPoints.roundest(attribute, low, high));
    }
    change(attribute, cuts);
  }

  /** The next click builds on these cuts, though it may come before they are shown. */
  private void change(Attribute attribute, List<Double> cuts) {
    shown = Optional.of(attribute.withCuts(cuts.stream().distinct().sorted().toList()));
    cutsChanged.accept(attribute.name(), cuts);
  }

  /** Hands on what was typed, and tells whether it could be read. */
  public boolean commit() {
    String typed = field.getText();
    if (shown.isEmpty() || typed.equals(written)) {
      return true;
    }
    Attribute attribute = shown.get();
    if (attribute.kind() == Kind.ORDERED) {
      written = typed;
      levelsChanged.accept(Arrays.stream(typed.split("<")).map(String::strip).toList());
      return true;
    }
    List<Double> cuts =
        Arrays.stream(typed.split("[,; ]+"))
            .filter(text -> !text.isEmpty())
            .map(attribute::read)
            .toList();
    if (cuts.stream().allMatch(Double::isFinite)) {
      written = typed;
      change(attribute, cuts);
    } else {
      String example =
          attribute.kind() == Kind.DATE ? "2024-01-31" : attribute.notation().example();
      banner.show(
          Severity.ERROR, "Write each cut point as in " + example + ", with commas between them.");
      return false;
    }
    return true;
  }
}
