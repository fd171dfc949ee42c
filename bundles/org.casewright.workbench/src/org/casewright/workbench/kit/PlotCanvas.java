package org.casewright.workbench.kit;

import java.awt.image.BufferedImage;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.casewright.reports.Picture;
import org.casewright.reports.Plot;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.ImageDataProvider;
import org.eclipse.swt.graphics.PaletteData;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;

/** Shows a plot, which is drawn in the background for the control's size, zoom and theme. */
public final class PlotCanvas extends Canvas {
  private static final int SMALLEST = 60;

  private final Runner runner = Runner.quiet(this);
  private Optional<Plot> plot = Optional.empty();
  private Optional<Request> requested = Optional.empty();
  private @Nullable Picture picture;
  private @Nullable Image image;

  private record Request(Plot plot, Point size, int zoom, boolean dark) {}

  private record Drawing(Picture picture, ImageData pixels) {}

  public PlotCanvas(Composite parent) {
    super(parent, SWT.DOUBLE_BUFFERED);
    Widgets.fill(this);
    addListener(SWT.Paint, event -> paint(event.gc));
    addListener(SWT.Dispose, event -> discard());
  }

  public void show(Plot next) {
    plot = Optional.of(next);
    setToolTipText(null);
    redraw();
  }

  public void clear() {
    plot = Optional.empty();
    requested = Optional.empty();
    runner.abandon();
    discard();
    redraw();
  }

  public Optional<Plot> plot() {
    return plot;
  }

  /** The picture tells what lies at the position. */
  public void onClick(BiConsumer<Picture, Point> listener) {
    setCursor(getDisplay().getSystemCursor(SWT.CURSOR_CROSS));
    addListener(
        SWT.MouseDown,
        event -> {
          Picture shown = picture;
          if (shown != null && event.button == 1) {
            listener.accept(shown, new Point(event.x, event.y));
          }
        });
  }

  /** Drawing starts from here, so a plot that nobody sees costs nothing. */
  private void paint(GC gc) {
    Point size = getSize();
    if (plot.isPresent() && Math.min(size.x, size.y) >= SMALLEST) {
      Request request = new Request(plot.get(), size, getMonitor().getZoom(), Widgets.isDark(this));
      if (!requested.equals(Optional.of(request))) {
        requested = Optional.of(request);
        runner.run("Drawing", progress -> draw(request), drawing -> take(drawing, size));
      }
    }
    Image shown = image;
    if (shown != null) {
      gc.drawImage(shown, 0, 0);
    }
  }

  private static Drawing draw(Request request) {
    Picture drawn =
        new Picture(
            request.plot(),
            request.size().x,
            request.size().y,
            request.zoom() / 100.0,
            request.dark());
    BufferedImage source = drawn.image();
    int width = source.getWidth();
    ImageData pixels =
        new ImageData(width, source.getHeight(), 24, new PaletteData(0xFF0000, 0xFF00, 0xFF));
    int[] line = new int[width];
    for (int y = 0; y < source.getHeight(); y++) {
      pixels.setPixels(0, y, width, source.getRGB(0, y, width, 1, line, 0, width), 0);
    }
    return new Drawing(drawn, pixels);
  }

  private void take(Drawing drawing, Point size) {
    discard();
    picture = drawing.picture();
    ImageData pixels = drawing.pixels();
    ImageDataProvider provider =
        zoom ->
            size.x * zoom / 100 == pixels.width
                ? pixels
                : pixels.scaledTo(size.x * zoom / 100, size.y * zoom / 100);
    image = new Image(getDisplay(), provider);
    redraw();
  }

  private void discard() {
    Image old = image;
    if (old != null) {
      old.dispose();
    }
    image = null;
    picture = null;
  }
}
