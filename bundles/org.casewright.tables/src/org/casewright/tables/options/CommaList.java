package org.casewright.tables.options;

import java.util.ArrayList;
import java.util.List;

/**
 * The lists in options: commas stand between items, and double quotes around one that holds any.
 */
public final class CommaList {
  private CommaList() {}

  /** The items, stripped, without the empty ones. */
  public static List<String> split(String list) {
    List<String> items = new ArrayList<>();
    StringBuilder item = new StringBuilder();
    boolean isQuoted = false;
    for (int at = 0; at <= list.length(); at++) {
      if (at == list.length() || list.charAt(at) == ',' && !isQuoted) {
        if (!item.toString().isBlank()) {
          items.add(item.toString().strip());
        }
        item.setLength(0);
      } else if (isQuoted && list.startsWith("\"\"", at)) {
        item.append(list.charAt(at++));
      } else if (list.charAt(at) == '"' && (isQuoted || item.toString().isBlank())) {
        isQuoted = !isQuoted;
      } else {
        item.append(list.charAt(at));
      }
    }
    return items;
  }

  /** A list of just this item. Quoted, one like -h is not taken for a flag. */
  public static String item(String text) {
    return text.contains(",") || text.matches("-[-a-z].*") || text.startsWith("\"")
        ? '"' + text.replace("\"", "\"\"") + '"'
        : text;
  }
}
