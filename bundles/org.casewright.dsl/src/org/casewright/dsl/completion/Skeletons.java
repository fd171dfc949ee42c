package org.casewright.dsl.completion;

import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.xtext.ide.editor.contentassist.ContentAssistEntry;
import org.eclipse.xtext.util.TextRegion;

/** Whole declarations, with the words in them that are to be filled in. */
final class Skeletons {
  private static final Pattern BLANK = Pattern.compile("<(\\w+)>");
  private static final Map<String, String> BY_KEYWORD =
      Map.of(
          "rule",
          """
          rule <name> {
            when <finding> goes from <before> to <after>
            then replace <old> with <new>
            because "<reason>"
          }""",
          "case",
          """
          case <name> {
            problem  <finding> = <value>
            solution <decision>
          }""",
          "test",
          """
          test "<purpose>" {
            solve <finding> = <value>
            expect <decision>
          }""",
          "partition",
          """
          partition <name> {
            diagnoses <diagnosis>
            findings  <finding>
          }""");

  private Skeletons() {}

  /**
   * @param offset where it will stand, which the entry's edit positions count from
   */
  static Optional<ContentAssistEntry> startedBy(String keyword, int offset, String lineBreak) {
    if (!BY_KEYWORD.containsKey(keyword)) {
      return Optional.empty();
    }
    ContentAssistEntry entry =
        new Proposal("", ContentAssistEntry.KIND_SNIPPET, "a whole " + keyword).entry();
    StringBuilder text = new StringBuilder();
    Matcher blanks = BLANK.matcher(BY_KEYWORD.get(keyword).replace("\n", lineBreak));
    while (blanks.find()) {
      blanks.appendReplacement(text, "$1");
      int length = blanks.group(1).length();
      entry.getEditPositions().add(new TextRegion(offset + text.length() - length, length));
    }
    entry.setProposal(blanks.appendTail(text).toString());
    entry.setLabel(keyword + " … { … }");
    return Optional.of(entry);
  }
}
