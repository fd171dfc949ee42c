package org.casewright.editor;

import java.nio.file.Path;
import org.eclipse.core.resources.IMarker;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.ui.IMarkerResolution;
import org.eclipse.ui.IMarkerResolutionGenerator2;

/**
 * Offers the same fixes in the Problems view as in the editor. It is called on the UI thread, so it
 * only looks up what the check has left.
 */
@NonNullByDefault({})
public final class MarkerFixes implements IMarkerResolutionGenerator2 {
  @Override
  public boolean hasResolutions(IMarker marker) {
    return getResolutions(marker).length > 0;
  }

  @Override
  public IMarkerResolution[] getResolutions(IMarker marker) {
    Path file = marker.getResource().getLocation().toPath();
    return QuickFixes.Remedy.of(
            BackgroundValidation.INSTANCE.latest(file).fixes(),
            fix ->
                fix.span().offset() == marker.getAttribute(IMarker.CHAR_START, -1)
                    && fix.code().equals(marker.getAttribute(Markers.CODE, "")))
        .toArray(IMarkerResolution[]::new);
  }
}
