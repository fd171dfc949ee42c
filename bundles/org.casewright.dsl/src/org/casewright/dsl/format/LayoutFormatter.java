package org.casewright.dsl.format;

import java.util.Collection;
import java.util.List;
import org.casewright.dsl.syntax.CasewrightResource;
import org.casewright.dsl.syntax.Replacement;
import org.casewright.dsl.syntax.Span;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.xtext.formatting2.FormatterRequest;
import org.eclipse.xtext.formatting2.IFormatter2;
import org.eclipse.xtext.formatting2.regionaccess.ITextRegionAccess;
import org.eclipse.xtext.formatting2.regionaccess.ITextReplacement;
import org.eclipse.xtext.resource.XtextResource;
import org.eclipse.xtext.util.ITextRegion;

/** The layout of {@code casewright format}, for the regions that Xtext asks about. */
@NonNullByDefault({})
public class LayoutFormatter implements IFormatter2 {
  @Override
  public List<ITextReplacement> format(FormatterRequest request) {
    ITextRegionAccess text = request.getTextRegionAccess();
    return changes(text.getResource(), request.getRegions()).stream()
        .map(
            change ->
                text.getRewriter()
                    .createReplacement(
                        change.span().offset(), change.span().length(), change.text()))
        .toList();
  }

  /** No regions stand for the whole text. */
  public List<Replacement> changes(XtextResource resource, Collection<ITextRegion> regions) {
    return WhitespaceLayout.replacements(((CasewrightResource) resource).parsed()).stream()
        .filter(change -> isAskedFor(change.span(), regions))
        .toList();
  }

  private static boolean isAskedFor(Span gap, Collection<ITextRegion> regions) {
    return regions.isEmpty()
        || regions.stream()
            .anyMatch(
                region ->
                    gap.end() >= region.getOffset()
                        && gap.end() <= region.getOffset() + region.getLength());
  }
}
