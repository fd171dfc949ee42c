package org.casewright.workbench.mining;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.casewright.discovery.settings.Step;
import org.casewright.workbench.kit.Widgets;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.resource.FontDescriptor;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.resource.ResourceManager;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;

/** The nine steps as a row of arrows, each with its count. A click or the arrow keys choose one. */
public final class StepStrip extends Canvas {
  private static final int TIP = 9;
  private static final int GAP = 3;
  private static final int PADDING = 6;
  private static final Color ACCENT = new Color(0x25, 0x72, 0xB0);
  private static final Color WHITE = new Color(255, 255, 255);
  private static final Palette LIGHT =
      new Palette(
          new Color(0xDD, 0xEB, 0xF7),
          new Color(0xEC, 0xED, 0xEF),
          new Color(0x24, 0x29, 0x2F),
          new Color(0x5B, 0x62, 0x6B));
  private static final Palette DARK =
      new Palette(
          new Color(0x2B, 0x44, 0x59),
          new Color(0x3C, 0x3E, 0x41),
          new Color(0xEE, 0xEE, 0xEE),
          new Color(0xB4, 0xBA, 0xC2));

  private final Consumer<Step> chosen;
  private final Font plain;
  private final Font bold;
  private final int[] edges = new int[Step.values().length + 1];
  private Map<Step, String> summaries = Map.of();
  private Step selected = Step.INTERPRETATION;

  private record Palette(Color done, Color open, Color ink, Color faint) {}

  StepStrip(Composite parent, Consumer<Step> chosen) {
    super(parent, SWT.DOUBLE_BUFFERED);
    this.chosen = chosen;
    ResourceManager fonts = JFaceResources.managerFor(this);
    FontDescriptor small = FontDescriptor.createFrom(getFont()).increaseHeight(-2);
    plain = fonts.create(small);
    bold = fonts.create(small.setStyle(SWT.BOLD));
    GC measure = new GC(this);
    measure.setFont(bold);
    GridDataFactory.fillDefaults()
        .grab(true, false)
        .hint(100, 2 * measure.getFontMetrics().getHeight() + 4 * PADDING + 2)
        .applyTo(this);
    measure.dispose();
    addListener(SWT.Paint, event -> paint(event.gc));
    addListener(SWT.MouseDown, event -> choose(stepAt(event.x)));
    addListener(SWT.MouseMove, event -> setToolTipText(describe(stepAt(event.x))));
    addListener(
        SWT.Traverse,
        event ->
            event.doit =
                event.detail != SWT.TRAVERSE_ARROW_NEXT
                    && event.detail != SWT.TRAVERSE_ARROW_PREVIOUS);
    addListener(
        SWT.KeyDown,
        event -> {
          if (event.character >= '1' && event.character <= '9') {
            choose(Step.values()[event.character - '1']);
          } else if (event.keyCode == SWT.ARROW_LEFT || event.keyCode == SWT.ARROW_RIGHT) {
            choose(
                Step.values()[
                    Math.floorMod(
                        selected.ordinal() + (event.keyCode == SWT.ARROW_LEFT ? -1 : 1),
                        Step.values().length)]);
          }
        });
    addListener(SWT.FocusIn, event -> redraw());
    addListener(SWT.FocusOut, event -> redraw());
    setCursor(getDisplay().getSystemCursor(SWT.CURSOR_HAND));
    getAccessible()
        .addAccessibleListener(
            AccessibleListener.getNameAdapter(event -> event.result = describe(selected)));
  }

  /** The step's number, title and counts. */
  public String describe(Step step) {
    return (step.ordinal() + 1)
        + ". "
        + step.title()
        + ": "
        + summaries.getOrDefault(step, "not run");
  }

  void show(Function<Step, Optional<String>> counts) {
    Map<Step, String> known = new EnumMap<>(Step.class);
    for (Step step : Step.values()) {
      counts.apply(step).ifPresent(text -> known.put(step, text));
    }
    summaries = known;
    redraw();
  }

  Step selected() {
    return selected;
  }

  void choose(Step step) {
    selected = step;
    redraw();
    chosen.accept(step);
  }

  private Step stepAt(int x) {
    return Arrays.stream(Step.values())
        .filter(step -> x < edges[step.ordinal() + 1])
        .findFirst()
        .orElse(Step.INTERPRETATION);
  }

  private static String title(Step step) {
    return (step.ordinal() + 1) + " " + step.title();
  }

  private String count(Step step) {
    return summaries.getOrDefault(step, "not run").split(", ")[0];
  }

  private void paint(GC gc) {
    int[] widths =
        Arrays.stream(Step.values())
            .mapToInt(
                step -> {
                  gc.setFont(bold);
                  int title = gc.textExtent(title(step)).x;
                  gc.setFont(plain);
                  return Math.max(title, gc.textExtent(count(step)).x) + TIP + PADDING;
                })
            .toArray();
    double scale = (getSize().x - 2.0 * PADDING - TIP) / Arrays.stream(widths).sum();
    edges[0] = PADDING;
    gc.setAntialias(SWT.ON);
    for (Step step : Step.values()) {
      edges[step.ordinal() + 1] =
          edges[step.ordinal()] + (int) Math.round(widths[step.ordinal()] * scale);
      paint(gc, step, Widgets.isDark(this) ? DARK : LIGHT);
    }
  }

  private void paint(GC gc, Step step, Palette palette) {
    int left = edges[step.ordinal()];
    int right = edges[step.ordinal() + 1] - GAP;
    int bottom = getSize().y - PADDING;
    int middle = getSize().y / 2;
    int notch = step == Step.INPUT ? 0 : TIP;
    int[] arrow = {
      left,
      PADDING,
      right,
      PADDING,
      right + TIP,
      middle,
      right,
      bottom,
      left,
      bottom,
      left + notch,
      middle
    };
    boolean isSelected = step == selected;
    gc.setBackground(
        isSelected ? ACCENT : summaries.containsKey(step) ? palette.done() : palette.open());
    gc.fillPolygon(arrow);
    if (isSelected && isFocusControl()) {
      gc.setForeground(palette.ink());
      gc.drawPolygon(arrow);
    }
    int x = left + Math.max(notch + GAP, PADDING);
    gc.setFont(bold);
    gc.setForeground(isSelected ? WHITE : palette.ink());
    gc.drawString(
        fitted(gc, title(step), right + GAP - x),
        x,
        middle - gc.getFontMetrics().getHeight() - 1,
        true);
    gc.setFont(plain);
    gc.setForeground(isSelected ? WHITE : palette.faint());
    gc.drawString(fitted(gc, count(step), right + GAP - x), x, middle + 1, true);
  }

  private static String fitted(GC gc, String text, int width) {
    String shown = text;
    for (int length = text.length() - 1; length > 0 && gc.stringExtent(shown).x > width; length--) {
      shown = text.substring(0, length) + "…";
    }
    return shown;
  }
}
