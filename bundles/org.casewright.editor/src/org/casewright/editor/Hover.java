package org.casewright.editor;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.casewright.dsl.assist.Tooltip;
import org.casewright.dsl.syntax.Problem;
import org.casewright.runtime.Progress;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.ITextHover;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.Region;

/** Tells the problems under the mouse, and what is known of the name there. */
@NonNullByDefault({})
final class Hover implements ITextHover {
  private final DomainEditor editor;

  Hover(DomainEditor editor) {
    this.editor = editor;
  }

  @Override
  public IRegion getHoverRegion(ITextViewer viewer, int offset) {
    return new Region(offset, 0);
  }

  @Override
  @Deprecated
  public String getHoverInfo(ITextViewer viewer, IRegion region) {
    Buffer buffer = editor.buffer();
    if (buffer == null) {
      return null;
    }
    int offset = region.getOffset();
    List<String> paragraphs =
        new ArrayList<>(
            BackgroundValidation.INSTANCE.problems(buffer).stream()
                .filter(problem -> problem.span().touches(offset))
                .map(Problem::message)
                .toList());
    Language.attempt(() -> buffer.synced().hover(buffer.file(), offset, Progress.NONE))
        .flatMap(tooltip -> tooltip)
        .ifPresent(tooltip -> paragraphs.add(text(tooltip)));
    return paragraphs.isEmpty() ? null : String.join("\n\n", paragraphs);
  }

  private static String text(Tooltip tooltip) {
    return Stream.concat(
            Stream.of(tooltip.title(), tooltip.code().strip()),
            tooltip.details().stream().map(detail -> detail.label() + ": " + detail.text()))
        .filter(line -> !line.isEmpty())
        .collect(Collectors.joining("\n"));
  }
}
