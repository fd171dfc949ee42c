package org.casewright.tables.options;

import java.util.ArrayList;
import java.util.List;

/** The value of the option {@code identifiers}. */
public final class IdentifierList {
  private static final String NONE = "none";

  private IdentifierList() {}

  public static List<String> parse(String value) {
    return value.strip().equals(NONE) ? List.of() : CommaList.split(value);
  }

  public static String spell(List<String> columns) {
    List<String> items = new ArrayList<>();
    for (String column : columns) {
      items.add(column.equals(NONE) ? '"' + NONE + '"' : CommaList.item(column));
    }
    return items.isEmpty() ? NONE : String.join(",", items);
  }
}
