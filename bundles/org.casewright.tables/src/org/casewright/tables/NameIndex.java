package org.casewright.tables;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.casewright.runtime.Spelling;
import org.casewright.runtime.text.CellWords;
import org.casewright.tables.grid.ReadingContext;

/**
 * Finds names that a user has written in another letter case, or with other marks between their
 * words.
 */
final class NameIndex {
  private static final String RUN = "..";
  private static final int AMBIGUOUS = -1;

  private final List<String> names;
  private final Map<String, Integer> exact = new HashMap<>();
  private final Map<String, Integer> loose = new HashMap<>();

  NameIndex(List<String> names) {
    this.names = names;
    for (int index = 0; index < names.size(); index++) {
      exact.putIfAbsent(names.get(index), index);
      String key = CellWords.nameKey(names.get(index));
      loose.put(key, loose.containsKey(key) ? AMBIGUOUS : index);
    }
  }

  /** The name's position, or -1. */
  int find(String name) {
    return exact.containsKey(name)
        ? exact.getOrDefault(name, -1)
        : loose.getOrDefault(CellWords.nameKey(name), -1);
  }

  /**
   * The columns meant by names, positions, runs, and the names of groups such as {@code engine} for
   * {@code engine.fuel}.
   */
  Set<Integer> select(List<String> written, ReadingContext reading) {
    Set<Integer> chosen = new TreeSet<>();
    for (int at = 0; at < written.size(); at++) {
      String name = written.get(at);
      List<Integer> columns = select(name);
      // A name like "price, net" arrives in parts.
      for (int end = at + 2; columns.isEmpty() && end <= written.size(); end++) {
        int joined = find(String.join(",", written.subList(at, end)));
        if (joined >= 0) {
          columns = List.of(joined);
          at = end - 1;
        }
      }
      if (columns.isEmpty()) {
        throw reading.error(
            "unknown-column",
            0,
            "The table has no column " + CellWords.quote(name) + ".",
            Spelling.suggest(name, names));
      }
      chosen.addAll(columns);
    }
    return chosen;
  }

  private List<Integer> select(String name) {
    if (position(name) >= 0) {
      return List.of(position(name));
    }
    int link = name.indexOf(RUN);
    int first = link < 0 ? -1 : position(name.substring(0, link));
    int last = link < 0 ? -1 : position(name.substring(link + RUN.length()));
    List<Integer> columns = new ArrayList<>();
    for (int index = 0; index < names.size(); index++) {
      if (first >= 0 && index >= first && index <= last
          || CellWords.lower(names.get(index)).startsWith(CellWords.lower(name) + ".")) {
        columns.add(index);
      }
    }
    return columns.isEmpty() ? withLastPart(name) : columns;
  }

  /** The only nested column whose name ends so, as {@code solution.price} does in {@code price}. */
  List<Integer> withLastPart(String part) {
    List<Integer> columns =
        IntStream.range(0, names.size())
            .filter(
                index -> CellWords.lower(names.get(index)).endsWith("." + CellWords.lower(part)))
            .boxed()
            .toList();
    return columns.size() == 1 ? columns : List.of();
  }

  private int position(String name) {
    if (find(name) >= 0) {
      return find(name);
    }
    boolean isPosition =
        CellWords.isDigits(name)
            && name.length() <= "999999".length()
            && Integer.parseInt(name) <= names.size();
    return isPosition ? Integer.parseInt(name) - 1 : name.equals("last") ? names.size() - 1 : -1;
  }
}
