package org.casewright.dsl.format;

import com.google.inject.Inject;
import java.util.List;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.lsp4j.FormattingOptions;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.xtext.ide.server.Document;
import org.eclipse.xtext.ide.server.formatting.FormattingService;
import org.eclipse.xtext.resource.XtextResource;
import org.eclipse.xtext.util.TextRegion;

/** Formats without Xtext's model of text regions, which takes longer to build than the layout. */
@NonNullByDefault({})
public class LayoutService extends FormattingService {
  @Inject private LayoutFormatter formatter;

  @Override
  public List<TextEdit> format(
      XtextResource resource,
      Document document,
      int offset,
      int length,
      FormattingOptions options) {
    return formatter.changes(resource, List.of(new TextRegion(offset, length))).stream()
        .map(one -> toTextEdit(document, one.text(), one.span().offset(), one.span().length()))
        .toList();
  }
}
