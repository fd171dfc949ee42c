package org.casewright.editor;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.casewright.dsl.syntax.Parsed;
import org.casewright.dsl.syntax.Problem;
import org.casewright.runtime.Severity;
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

/** Where a file's problems are shown. */
interface Markers {
  String TYPE = "org.casewright.editor.problem";
  String CODE = "code";

  void replace(List<Problem> problems, Parsed text);

  /** In the editor and the Problems view. */
  static Markers on(IFile file) {
    return (problems, text) -> {
      try {
        file.getWorkspace()
            .run(
                monitor -> {
                  if (file.exists()) {
                    file.deleteMarkers(TYPE, false, IResource.DEPTH_ZERO);
                    for (Problem problem : problems) {
                      file.createMarker(TYPE, attributes(problem, text));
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
    return (problems, text) -> {
      Annotation[] old = shown.keySet().toArray(Annotation[]::new);
      shown.clear();
      for (Problem problem : problems) {
        Severity severity = problem.diagnostic().severity();
        String type =
            "org.eclipse.ui.workbench.texteditor."
                + (severity == Severity.NOTE ? "info" : severity.word());
        shown.put(
            new Annotation(type, false, problem.message()),
            new Position(problem.span().offset(), problem.span().length()));
      }
      ((IAnnotationModelExtension) model).replaceAnnotations(old, shown);
    };
  }

  private static Map<String, Object> attributes(Problem problem, Parsed text) {
    int severity =
        switch (problem.diagnostic().severity()) {
          case ERROR -> IMarker.SEVERITY_ERROR;
          case WARNING -> IMarker.SEVERITY_WARNING;
          case NOTE -> IMarker.SEVERITY_INFO;
        };
    String message = problem.message();
    // The workspace refuses attributes of more than 64 KiB.
    int longest = 20_000;
    return Map.of(
        IMarker.MESSAGE,
        message.length() > longest ? message.substring(0, longest) + "…" : message,
        IMarker.SEVERITY,
        severity,
        IMarker.LINE_NUMBER,
        text.place(problem.span().offset()).line(),
        IMarker.CHAR_START,
        problem.span().offset(),
        IMarker.CHAR_END,
        problem.span().end(),
        CODE,
        problem.diagnostic().code());
  }
}
