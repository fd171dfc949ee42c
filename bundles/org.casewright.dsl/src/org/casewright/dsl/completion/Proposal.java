package org.casewright.dsl.completion;

import org.eclipse.xtext.ide.editor.contentassist.ContentAssistEntry;

/**
 * A name that fits at the cursor.
 *
 * @param text as it is inserted, in quotes if it needs them
 * @param kind one of those of {@link ContentAssistEntry}
 */
record Proposal(String text, String kind, String detail) {
  ContentAssistEntry entry() {
    ContentAssistEntry entry = new ContentAssistEntry();
    entry.setProposal(text);
    entry.setKind(kind);
    entry.setDescription(detail);
    return entry;
  }
}
