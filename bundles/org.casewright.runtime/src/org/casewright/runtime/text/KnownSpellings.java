package org.casewright.runtime.text;

import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Finds the one spelling under which a text's value is known. */
public final class KnownSpellings {
  private final Set<String> known = new HashSet<>();
  private final Map<String, String> byKey = new HashMap<>();

  public KnownSpellings(Collection<String> values) {
    for (String value : values) {
      known.add(value);
      String key = key(value);
      // A spelling that could mean two known values means neither.
      byKey.put(key, byKey.getOrDefault(key, value).equals(value) ? value : "");
    }
  }

  public boolean has(String text) {
    return known.contains(text);
  }

  public Optional<String> find(String text) {
    if (known.isEmpty()) {
      return Optional.empty();
    }
    String found = known.contains(text) ? text : byKey.getOrDefault(key(text), "");
    return found.isEmpty() ? Optional.empty() : Optional.of(found);
  }

  /** Spreadsheets and data frames turn the code 3 into 3.0. */
  private static String key(String text) {
    boolean isWhole =
        text.endsWith(".0") && CellWords.isDigits(text.substring(0, text.length() - 2));
    return isWhole
        ? text.substring(0, text.length() - 2)
        : CellWords.conceptKey(CellWords.valueKey(text));
  }
}
