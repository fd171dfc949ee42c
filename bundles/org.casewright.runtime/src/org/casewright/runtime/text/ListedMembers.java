package org.casewright.runtime.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The members of a set, as one cell lists them. */
public final class ListedMembers {
  /** Stands before each member where a file has a list of its own, and not a text. */
  public static final char MARK = '\uFFF9';

  public static final String SEPARATORS = ";|,\n";
  public static final Set<String> NOTHING = Set.of("none", "-", "[]", "{}");
  private static final String OPENING = "([{";
  private static final String CLOSING = ")]}";

  private ListedMembers() {}

  public static List<String> of(String cell, char separator) {
    if (cell.charAt(0) == MARK) {
      return CellWords.split(cell, MARK);
    }
    if (NOTHING.contains(CellWords.lower(cell))) {
      return List.of();
    }
    boolean bracketed = "[{".indexOf(cell.charAt(0)) >= 0 && closing(cell, 0) == cell.length() - 1;
    if (!bracketed) {
      return split(cell, separator);
    }
    List<String> members = new ArrayList<>();
    for (String member : split(cell.substring(1, cell.length() - 1), separator)) {
      boolean quoted =
          member.length() > 2
              && "'\"".indexOf(member.charAt(0)) >= 0
              && member.endsWith(member.substring(0, 1));
      members.add(quoted ? member.substring(1, member.length() - 1) : member);
    }
    return members;
  }

  /** Survey tools put spaces between ticked boxes, so a text of known members lists them. */
  public static List<String> spaced(List<String> listed, KnownSpellings known) {
    List<String> words = listed.size() == 1 ? CellWords.split(listed.get(0), ' ') : listed;
    for (String word : words) {
      if (known.find(word).isEmpty()) {
        return listed;
      }
    }
    return words.size() > 1 && known.find(listed.get(0)).isEmpty() ? words : listed;
  }

  /** A separator in brackets is part of its member, as in "pain (head, neck)". */
  private static List<String> split(String cell, char separator) {
    if (cell.indexOf('(') < 0 && cell.indexOf('[') < 0 && cell.indexOf('{') < 0) {
      return CellWords.split(cell, separator);
    }
    char[] marked = cell.toCharArray();
    boolean closes = true;
    for (int at = 0; at < marked.length; at++) {
      if (marked[at] == separator) {
        marked[at] = MARK;
      } else if (closes && OPENING.indexOf(marked[at]) >= 0) {
        int end = closing(cell, at);
        closes = end >= 0;
        at = Math.max(at, end);
      }
    }
    return CellWords.split(new String(marked), MARK);
  }

  /** Where the bracket at {@code start} closes, or -1. */
  private static int closing(String cell, int start) {
    int depth = 0;
    for (int at = start; at < cell.length(); at++) {
      depth +=
          OPENING.indexOf(cell.charAt(at)) >= 0
              ? 1
              : CLOSING.indexOf(cell.charAt(at)) >= 0 ? -1 : 0;
      if (depth == 0) {
        return at;
      }
    }
    return -1;
  }
}
