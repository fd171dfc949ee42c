package org.casewright.workbench.pages.consult;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.eclipse.jface.dialogs.IDialogSettings;

/** Keeps the texts of a form among a page's settings. */
final class KeptTexts {
  private KeptTexts() {}

  static void put(IDialogSettings into, String key, Map<String, String> texts) {
    into.put(
        key,
        texts.entrySet().stream()
            .flatMap(one -> Stream.of(one.getKey(), one.getValue()))
            .toArray(String[]::new));
  }

  static Map<String, String> get(IDialogSettings from, String key) {
    String[] pairs = Objects.requireNonNullElse(from.getArray(key), new String[0]);
    Map<String, String> texts = new HashMap<>();
    for (int index = 0; index + 1 < pairs.length; index += 2) {
      texts.put(pairs[index], pairs[index + 1]);
    }
    return texts;
  }

  static String text(IDialogSettings from, String key) {
    return Objects.requireNonNullElse(from.get(key), "");
  }
}
