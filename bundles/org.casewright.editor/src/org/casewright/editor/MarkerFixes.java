package org.casewright.editor;

import java.nio.file.Path;
import java.util.List;
import org.casewright.runtime.Progress;
import org.eclipse.core.resources.IMarker;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.ui.IMarkerResolution;
import org.eclipse.ui.IMarkerResolutionGenerator2;

/** Offers the same fixes in the Problems view as in the editor. */
@NonNullByDefault({})
public final class MarkerFixes implements IMarkerResolutionGenerator2 {
  @Override
  public boolean hasResolutions(IMarker marker) {
    return true;
  }

  @Override
  public IMarkerResolution[] getResolutions(IMarker marker) {
    Path file = marker.getResource().getLocation().toPath();
    return Language.attempt(
            () -> BackgroundValidation.INSTANCE.synced().problems(file, Progress.NONE))
        .orElse(List.of())
        .stream()
        .filter(
            problem ->
                problem.span().offset() == marker.getAttribute(IMarker.CHAR_START, -1)
                    && problem.diagnostic().code().equals(marker.getAttribute(Markers.CODE, "")))
        .flatMap(QuickFixes.Remedy::of)
        .toArray(IMarkerResolution[]::new);
  }
}
