package org.casewright.editor;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.Position;
import org.eclipse.jface.text.source.Annotation;
import org.eclipse.jface.text.source.projection.ProjectionAnnotation;
import org.eclipse.jface.text.source.projection.ProjectionAnnotationModel;
import org.eclipse.jface.text.source.projection.ProjectionViewer;
import org.eclipse.xtext.ide.editor.folding.FoldingRange;

/** Keeps the viewer's folds in step with the text, and leaves closed what the user has closed. */
final class Folding {
  private Folding() {}

  static void show(ProjectionViewer viewer, Set<FoldingRange> folds) {
    ProjectionAnnotationModel model = viewer.getProjectionAnnotationModel();
    if (model == null) {
      return;
    }
    Set<Position> wanted = new HashSet<>();
    folds.forEach(fold -> wholeLines(viewer.getDocument(), fold).ifPresent(wanted::add));
    List<Annotation> gone = new ArrayList<>();
    model
        .getAnnotationIterator()
        .forEachRemaining(
            annotation -> {
              if (!wanted.remove(model.getPosition(annotation))) {
                gone.add(annotation);
              }
            });
    Map<Annotation, Position> added = new HashMap<>();
    wanted.forEach(position -> added.put(new ProjectionAnnotation(), position));
    if (!gone.isEmpty() || !added.isEmpty()) {
      model.modifyAnnotations(gone.toArray(Annotation[]::new), added, null);
    }
  }

  /** Empty for what stands on one line. */
  private static Optional<Position> wholeLines(IDocument document, FoldingRange fold) {
    try {
      int start = document.getLineOffset(document.getLineOfOffset(fold.getOffset()));
      int last = document.getLineOfOffset(fold.getOffset() + fold.getLength());
      int lastStart = document.getLineOffset(last);
      return lastStart == start
          ? Optional.empty()
          : Optional.of(new Position(start, lastStart + document.getLineLength(last) - start));
    } catch (BadLocationException e) {
      throw new IllegalStateException("A fold lies outside the text that it was read from", e);
    }
  }
}
