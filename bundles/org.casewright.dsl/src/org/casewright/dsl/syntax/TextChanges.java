package org.casewright.dsl.syntax;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Replacements in any number of files, to be made all at once.
 *
 * @param texts by file, the text that its replacements were made for
 */
public record TextChanges(String title, List<Replacement> replacements, Map<Path, String> texts) {
  public static TextChanges of(String title, List<Replacement> replacements, List<Parsed> files) {
    Map<Path, String> texts = new LinkedHashMap<>();
    for (Parsed file : files) {
      if (replacements.stream().anyMatch(one -> one.span().file().equals(file.file()))) {
        texts.putIfAbsent(file.file(), file.text());
      }
    }
    return new TextChanges(title, replacements, texts);
  }
}
