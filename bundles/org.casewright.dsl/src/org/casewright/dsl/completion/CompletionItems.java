package org.casewright.dsl.completion;

import com.google.inject.Inject;
import com.google.inject.Singleton;
import org.casewright.dsl.print.Quoting;
import org.casewright.dsl.protocol.ClientAbilities;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.xtext.ide.editor.contentassist.ContentAssistEntry;
import org.eclipse.xtext.ide.server.Document;
import org.eclipse.xtext.ide.server.contentassist.ContentAssistService;
import org.eclipse.xtext.util.ReplaceRegion;
import org.eclipse.xtext.util.TextRegion;

/** Puts proposals into the protocol's terms, with a skeleton's blanks if the client takes them. */
@Singleton
@NonNullByDefault({})
public class CompletionItems extends ContentAssistService {
  @Inject private ClientAbilities client;

  @Override
  protected CompletionItem toCompletionItem(
      ContentAssistEntry entry, int offset, Position caret, Document document) {
    CompletionItem item = super.toCompletionItem(entry, offset, caret, document);
    TextEdit edit = item.getTextEdit().getLeft();
    for (ReplaceRegion rest : entry.getTextReplacements()) {
      edit.getRange().setEnd(document.getPosition(rest.getEndOffset()));
      item.setAdditionalTextEdits(null);
    }
    // Clients filter by what stands in the replaced range.
    String name = Quoting.read(item.getLabel()).orElse(item.getLabel());
    item.setFilterText(Quoting.isQuoted(entry.getPrefix()) ? Quoting.quote(name) : name);
    if (client.takesSnippets() && !entry.getEditPositions().isEmpty()) {
      edit.setNewText(snippet(entry, offset - entry.getPrefix().length()));
    } else {
      item.setInsertTextFormat(null);
    }
    return item;
  }

  private static String snippet(ContentAssistEntry entry, int start) {
    StringBuilder text = new StringBuilder(entry.getProposal());
    for (int number = entry.getEditPositions().size(); number > 0; number--) {
      TextRegion blank = entry.getEditPositions().get(number - 1);
      text.insert(blank.getEndOffset() - start, '}');
      text.insert(blank.getOffset() - start, "${" + number + ":");
    }
    return text.toString();
  }
}
