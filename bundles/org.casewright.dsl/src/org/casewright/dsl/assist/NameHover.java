package org.casewright.dsl.assist;

import com.google.inject.Inject;
import java.util.Optional;
import org.casewright.dsl.protocol.ClientAbilities;
import org.casewright.dsl.protocol.LineDocument;
import org.casewright.dsl.translate.Analysis;
import org.casewright.dsl.validation.AnalysedFile;
import org.casewright.runtime.Progress;
import org.eclipse.emf.ecore.resource.Resource;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.MarkupContent;
import org.eclipse.lsp4j.MarkupKind;
import org.eclipse.xtext.ide.server.Document;
import org.eclipse.xtext.ide.server.hover.IHoverService;
import org.eclipse.xtext.resource.XtextResource;
import org.eclipse.xtext.util.CancelIndicator;

/** Tells what is known of the name under the mouse. */
@NonNullByDefault({})
public class NameHover implements IHoverService {
  @Inject private ClientAbilities client;

  public Optional<Tooltip> tooltip(Resource resource, int offset, CancelIndicator cancel) {
    Progress progress = Progress.cancelledWhen(cancel::isCanceled);
    Analysis analysis = AnalysedFile.of(resource).analysis(progress);
    return Occurrences.at(analysis, offset).flatMap(new Tooltips(analysis, progress)::describe);
  }

  @Override
  public Hover hover(
      Document document, XtextResource resource, HoverParams params, CancelIndicator cancel) {
    Optional<Tooltip> found = tooltip(resource, document.getOffSet(params.getPosition()), cancel);
    if (found.isEmpty()) {
      return null;
    }
    return new Hover(
        client.takesMarkdown()
            ? new MarkupContent(MarkupKind.MARKDOWN, found.get().markdown())
            : new MarkupContent(MarkupKind.PLAINTEXT, found.get().plainText()),
        LineDocument.of(document).range(found.get().span()));
  }
}
