package org.casewright.workbench.manual;

import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.casewright.dsl.syntax.Parsed;
import org.casewright.runtime.InputException;
import org.casewright.workbench.kit.Banner;
import org.casewright.workbench.kit.Icon;
import org.casewright.workbench.kit.Projects;
import org.casewright.workbench.kit.Runner;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.manual.ManualPage.LineLayout;
import org.casewright.workbench.manual.ManualPage.StyledRun;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.resource.FontDescriptor;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;

/** The manual in a window of its own, which stays open beside the work, even beside a wizard. */
public final class ManualWindow {
  private static final String TITLE = "Casewright Manual";

  private final Shell shell;
  private final Combo contents;
  private final ToolItem back;
  private final StyledText body;
  private final Runner runner;
  private final Deque<ManualTopic> visited = new ArrayDeque<>();
  private List<ManualTopic> pages = List.of();

  private ManualWindow(Shell parent) {
    shell = new Shell(parent, SWT.SHELL_TRIM);
    shell.setText(TITLE);
    shell.setData(TITLE, this);
    shell.setLayout(new FillLayout());
    Composite column = Widgets.column(shell);
    Composite bar = Widgets.row(column, 4);
    back = Widgets.tool(new ToolBar(bar, SWT.FLAT), Icon.PREVIOUS, "Back", this::goBack);
    contents = Widgets.choice(bar, List.of(), this::choosePage);
    GridDataFactory.swtDefaults().hint(300, SWT.DEFAULT).applyTo(contents);
    Text search = Widgets.field(bar, "&Find", "on this page");
    search.addListener(SWT.DefaultSelection, event -> findNext(search.getText()));
    runner = new Runner(new Banner(column));
    body = Widgets.prose(column);
    body.setMargins(16, 8, 16, 8);
    body.addListener(
        SWT.MouseUp,
        event ->
            linkAt(event).filter(link -> body.getSelectionCount() == 0).ifPresent(this::turnTo));
    body.addListener(
        SWT.MouseMove,
        event ->
            body.setCursor(
                linkAt(event).isPresent()
                    ? shell.getDisplay().getSystemCursor(SWT.CURSOR_HAND)
                    : null));
    Rectangle room = Widgets.shell().getBounds();
    int width = Math.min(room.width, 780);
    shell.setBounds(room.x + room.width - width, room.y + 60, width, room.height - 100);
  }

  public static void show(ManualTopic topic) {
    Shell parent =
        Objects.requireNonNullElse(Display.getCurrent().getActiveShell(), Widgets.shell());
    if (parent.getData(TITLE) != null) {
      return;
    }
    ManualWindow window =
        Arrays.stream(parent.getShells())
            .flatMap(child -> Stream.ofNullable((ManualWindow) child.getData(TITLE)))
            .findFirst()
            .orElseGet(() -> new ManualWindow(parent));
    window.shell.open();
    window.body.setFocus();
    window.turnTo(topic);
  }

  private void choosePage() {
    turnTo(pages.get(contents.getSelectionIndex()));
  }

  private void goBack() {
    visited.pop();
    turnTo(visited.pop());
  }

  private void turnTo(ManualTopic topic) {
    visited.push(topic);
    back.setEnabled(visited.size() > 1);
    runner.run(
        "Opening the manual",
        progress -> Map.entry(ManualPage.of(Parsed.readText(topic.file())), titles()),
        read -> {
          pages = List.copyOf(read.getValue().values());
          contents.setItems(read.getValue().keySet().toArray(String[]::new));
          contents.select(pages.indexOf(new ManualTopic(topic.page(), "")));
          present(read.getKey(), topic);
        });
  }

  /** The pages by their first lines. A guide may have the same one as a page of the reference. */
  private static SortedMap<String, ManualTopic> titles() {
    SortedMap<String, ManualTopic> titles = new TreeMap<>();
    Path folder = Projects.manualFolder();
    try (Stream<Path> files = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
      for (Path file : files.filter(one -> one.toString().endsWith(".md")).toList()) {
        Path page = folder.relativize(file);
        String title = Parsed.readText(file).lines().findFirst().orElse("").replaceAll("^# |`", "");
        titles.put(
            page.startsWith("guides") ? "Guide: " + title : title,
            new ManualTopic(page.toString(), ""));
      }
    } catch (IOException e) {
      throw InputException.unreadable(folder, e);
    }
    return titles;
  }

  private void present(ManualPage page, ManualTopic topic) {
    body.setText(page.text.toString());
    body.setStyleRanges(
        page.stretches.stream().map(one -> style(one, topic)).toArray(StyleRange[]::new));
    GC measure = new GC(body);
    int letter = measure.textExtent("n").x;
    measure.dispose();
    for (LineLayout layout : page.lines) {
      int line = body.getLineAtOffset(layout.start());
      int[] stops = layout.stops().stream().mapToInt(stop -> stop * letter).toArray();
      body.setLineIndent(line, 1, layout.indent() * letter);
      body.setLineWrapIndent(
          line, 1, stops.length == 0 ? layout.indent() * letter : stops[stops.length - 1]);
      body.setLineTabStops(line, 1, stops.length == 0 ? null : stops);
    }
    int start = page.anchors.getOrDefault(ManualTopic.anchorOf(topic.section()), 0);
    body.setCaretOffset(start);
    body.setTopIndex(body.getLineAtOffset(start));
    // That leaves the heading's top under the margin.
    body.setTopPixel(Math.max(0, body.getTopPixel() - body.getTopMargin()));
  }

  private StyleRange style(StyledRun stretch, ManualTopic topic) {
    StyleRange style = new StyleRange(stretch.start(), stretch.length(), null, null);
    switch (stretch.face()) {
      case BOLD -> style.fontStyle = SWT.BOLD;
      case ITALIC -> style.fontStyle = SWT.ITALIC;
      case CODE -> style.font = JFaceResources.getTextFont();
      case TITLE -> style.font = larger(7);
      case HEADING -> style.font = larger(3);
      default -> style.fontStyle = SWT.NORMAL;
    }
    stretch
        .link()
        .flatMap(topic::follow)
        .ifPresent(
            target -> {
              style.data = target;
              style.underline = true;
              style.foreground =
                  Widgets.isDark(body) ? new Color(0x6F, 0xB7, 0xF0) : new Color(0x1B, 0x63, 0xB0);
            });
    return style;
  }

  private Font larger(int points) {
    return JFaceResources.getResources()
        .create(
            FontDescriptor.createFrom(body.getFont()).increaseHeight(points).setStyle(SWT.BOLD));
  }

  private Optional<ManualTopic> linkAt(Event event) {
    int offset = body.getOffsetAtPoint(new Point(event.x, event.y));
    return Optional.ofNullable(
            offset < 0 || offset >= body.getCharCount() ? null : body.getStyleRangeAtOffset(offset))
        .flatMap(style -> Optional.ofNullable((ManualTopic) style.data));
  }

  private void findNext(String words) {
    Matcher found =
        Pattern.compile(words, Pattern.LITERAL | Pattern.CASE_INSENSITIVE).matcher(body.getText());
    if (found.find(body.getSelection().y) || found.find(0)) {
      body.setSelection(found.start(), found.end());
    }
  }
}
