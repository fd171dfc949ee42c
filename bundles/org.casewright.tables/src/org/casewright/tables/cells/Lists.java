package org.casewright.tables.cells;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.tables.grid.RawColumn;
import org.casewright.tables.options.ReadingOptions;
import org.casewright.tables.text.CellWords;

/** Cells that list several values. */
public final class Lists {
  private static final String SEPARATORS = ";|,";
  private static final Set<String> NOTHING = Set.of("none", "-", "[]", "{}");

  private Lists() {}

  /**
   * Whether the column lists members that recur in other company, as phrases with a comma in them
   * do not.
   */
  public static boolean areIn(Cells cells, Side side, ReadingOptions options) {
    for (int code : cells.known()) {
      if (cells.text(code).charAt(0) == RawColumn.LIST) {
        return true;
      }
    }
    Optional<Character> separator = separator(cells, options);
    if (separator.isEmpty()) {
      return false;
    }
    boolean isPlain = side == Side.SOLUTION && separator.get() != ',';
    return options.listSeparator().isPresent() || isPlain || membersRecur(cells, separator.get());
  }

  /** The separator that most cells of the column use. */
  public static Optional<Character> separator(Cells cells, ReadingOptions options) {
    String candidates =
        options.listSeparator().isPresent() ? options.listSeparator().get().toString() : SEPARATORS;
    for (char separator : candidates.toCharArray()) {
      for (int code : cells.known()) {
        if (cells.text(code).indexOf(separator) >= 0) {
          return Optional.of(separator);
        }
      }
    }
    return Optional.empty();
  }

  static List<String> members(String cell, char separator) {
    if (cell.charAt(0) == RawColumn.LIST) {
      return CellWords.split(cell, RawColumn.LIST);
    }
    if (NOTHING.contains(CellWords.lower(cell))) {
      return List.of();
    }
    boolean bracketed =
        cell.startsWith("[") && cell.endsWith("]") || cell.startsWith("{") && cell.endsWith("}");
    if (!bracketed) {
      return CellWords.split(cell, separator);
    }
    List<String> members = new ArrayList<>();
    for (String member : CellWords.split(cell.substring(1, cell.length() - 1), separator)) {
      boolean quoted =
          member.length() > 2
              && "'\"".indexOf(member.charAt(0)) >= 0
              && member.endsWith(member.substring(0, 1));
      members.add(quoted ? member.substring(1, member.length() - 1) : member);
    }
    return members;
  }

  private static boolean membersRecur(Cells cells, char separator) {
    Set<String> alone = new HashSet<>();
    Set<String> leading = new HashSet<>();
    Set<String> following = new HashSet<>();
    for (int code : cells.known()) {
      List<String> members = members(cells.text(code), separator);
      if (!members.isEmpty()) {
        (members.size() == 1 ? alone : leading).add(members.get(0));
        following.addAll(members.subList(1, members.size()));
      }
    }
    Set<String> listed = new HashSet<>(leading);
    listed.addAll(following);
    int free = 0;
    boolean followerIsFree = false;
    for (String member : listed) {
      boolean isFree =
          alone.contains(member) || leading.contains(member) && following.contains(member);
      free += isFree ? 1 : 0;
      followerIsFree |= isFree && following.contains(member);
    }
    return followerIsFree && 3 * free >= listed.size();
  }
}
