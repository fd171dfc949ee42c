package org.casewright.editor;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IWorkspace;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ILog;
import org.eclipse.jface.text.Position;
import org.eclipse.jface.text.source.Annotation;
import org.eclipse.jface.text.source.IAnnotationModel;
import org.eclipse.jface.text.source.IAnnotationModelExtension;
import org.eclipse.xtext.validation.Issue;

/** Where a file's problems are shown. */
interface Markers {
  String TYPE = "org.casewright.editor.problem";
  String CODE = "code";

  void replace(List<Issue> issues);

  /** In the editor and the Problems view. */
  static Markers on(IFile file) {
    return issues -> {
      try {
        file.getWorkspace()
            .run(
                monitor -> {
                  if (file.exists()) {
                    file.deleteMarkers(TYPE, false, IResource.DEPTH_ZERO);
                    for (Issue issue : issues) {
                      file.createMarker(TYPE, attributes(issue));
                    }
                  }
                },
                null,
                IWorkspace.AVOID_UPDATE,
                null);
      } catch (CoreException e) {
        // A file that was deleted meanwhile needs no markers.
        if (file.exists()) {
          ILog.get().log(e.getStatus());
        }
      }
    };
  }

  /** In the editor only, since a file outside the workspace can have no markers. */
  static Markers in(IAnnotationModel model) {
    Map<Annotation, Position> shown = new HashMap<>();
    return issues -> {
      Annotation[] old = shown.keySet().toArray(Annotation[]::new);
      shown.clear();
      for (Issue issue : issues) {
        String type =
            "org.eclipse.ui.workbench.texteditor."
                + issue.getSeverity().name().toLowerCase(Locale.ROOT);
        shown.put(
            new Annotation(type, false, issue.getMessage()),
            new Position(issue.getOffset(), issue.getLength()));
      }
      ((IAnnotationModelExtension) model).replaceAnnotations(old, shown);
    };
  }

  private static Map<String, Object> attributes(Issue issue) {
    int severity =
        switch (issue.getSeverity()) {
          case ERROR -> IMarker.SEVERITY_ERROR;
          case WARNING -> IMarker.SEVERITY_WARNING;
          case INFO, IGNORE -> IMarker.SEVERITY_INFO;
        };
    String message = issue.getMessage();
    // The workspace refuses attributes of more than 64 KiB.
    int longest = 20_000;
    return Map.of(
        IMarker.MESSAGE,
        message.length() > longest ? message.substring(0, longest) + "…" : message,
        IMarker.SEVERITY,
        severity,
        IMarker.LINE_NUMBER,
        issue.getLineNumber(),
        IMarker.CHAR_START,
        issue.getOffset(),
        IMarker.CHAR_END,
        issue.getOffset() + issue.getLength(),
        CODE,
        issue.getCode());
  }
}
