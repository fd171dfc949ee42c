package org.casewright.dsl.syntax;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Replacements in any number of files, to be made all at once.
 *
 * @param texts by file, the text that its replacements were made for
 * @param fromDisk those of the files that no editor has open
 */
public record TextChanges(
    String title, List<Replacement> replacements, Map<Path, String> texts, Set<Path> fromDisk) {
  public static TextChanges of(String title, List<Replacement> replacements, List<Parsed> files) {
    Map<Path, String> texts = new LinkedHashMap<>();
    Set<Path> fromDisk = new HashSet<>();
    for (Parsed file : files) {
      if (replacements.stream().anyMatch(one -> one.span().file().equals(file.file()))) {
        texts.putIfAbsent(file.file(), file.text());
        if (file.resource().isFromDisk()) {
          fromDisk.add(file.file());
        }
      }
    }
    return new TextChanges(title, replacements, texts, fromDisk);
  }
}
