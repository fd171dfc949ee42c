package org.casewright.tables.cells;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.casewright.runtime.text.CellWords;
import org.casewright.runtime.text.ListedMembers;
import org.casewright.runtime.text.NumberSpelling;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.tables.grid.RawColumn;
import org.casewright.tables.grid.ReadingContext;
import org.casewright.tables.options.ReadingOption;
import org.casewright.tables.options.ReadingOptions;

/** Cells that list several values. */
public final class Lists {
  private static final int LONGEST_CODE = 3;
  private static final int ENOUGH_MEMBERS = 1000;
  private static final int FEWEST_SPACED = 3;

  private Lists() {}

  /**
   * Whether the column lists members that recur in other company, as phrases with a comma in them
   * do not.
   */
  public static boolean areIn(Cells cells, Side side, Taxonomy concepts, ReadingOptions options) {
    for (int code : cells.known()) {
      if (cells.text(code).charAt(0) == RawColumn.LIST) {
        return true;
      }
    }
    Optional<Character> separator = separator(cells, options);
    if (separator.isEmpty()) {
      return false;
    }
    boolean isPlain = side == Side.SOLUTION && ";|".indexOf(separator.get()) >= 0;
    return options.listSeparator().isPresent()
        || isPlain
        || membersRecur(cells, separator.get())
        || listTerms(cells, separator.get(), concepts);
  }

  /**
   * Whether it lists the numbers of ticked boxes. Where every list is also a decimal number, as 1,3
   * is, each must ascend and end in a number that stands alone too.
   */
  static boolean areOfCodes(Cells cells, ReadingContext reading, Conventions conventions) {
    List<Integer> quantities = cells.quantities();
    Set<String> alone = new HashSet<>();
    Set<String> following = new HashSet<>();
    int listing = -1;
    boolean areNumbers = true;
    boolean ascend = true;
    for (int code : quantities) {
      String text = cells.text(code);
      List<String> members = codes(text);
      if (members.isEmpty()) {
        return false;
      }
      if (members.size() == 1) {
        alone.add(members.get(0));
      } else {
        listing = listing < 0 ? code : listing;
        following.add(members.get(1));
        ascend &= Integer.parseInt(members.get(0)) < Integer.parseInt(members.get(1));
        areNumbers &= NumberSpelling.isNumber(text);
      }
    }
    if (listing < 0 || !areNumbers) {
      // One slip among decimal numbers, as in 1,2,5, makes no lists of them.
      return listing >= 0
          && (ascend || membersRecur(cells, separator(cells, reading.options()).orElse(',')));
    }
    if (!ascend
        || !alone.containsAll(following)
        || following.equals(Set.of("5"))
        || reading.options().decimal().isPresent()) {
      return false;
    }
    String asNumbers = reading.option(ReadingOption.TYPES, cells.name() + "=number");
    if (conventions.separator() == ';') {
      throw reading.error(
          "ambiguous-list",
          cells.line(listing),
          cells.describe(listing) + " may be a decimal number or a list of two codes.",
          "Say which by adding "
              + asNumbers
              + " or "
              + reading.option(ReadingOption.TYPES, cells.name() + "=set")
              + ".");
    }
    reading.note(
        "listed-codes",
        cells.line(listing),
        cells.describe(listing)
            + " is taken for a list of two codes. If it is a number, use "
            + asNumbers
            + ".");
    return true;
  }

  /** Empty unless the cell holds only short whole numbers. */
  private static List<String> codes(String cell) {
    List<String> members = CellWords.split(cell.replace(';', ',').replace('|', ','), ',');
    for (String member : members) {
      if (member.length() > LONGEST_CODE || !CellWords.isDigits(member)) {
        return List.of();
      }
    }
    return members;
  }

  /** Of the separators in the column, the first between members that recur, or else the first. */
  public static Optional<Character> separator(Cells cells, ReadingOptions options) {
    String candidates =
        options.listSeparator().isPresent()
            ? options.listSeparator().get().toString()
            : ListedMembers.SEPARATORS;
    List<Character> used = new ArrayList<>();
    for (char separator : candidates.toCharArray()) {
      for (int code : cells.known()) {
        if (cells.text(code).indexOf(separator) >= 0) {
          used.add(separator);
          break;
        }
      }
    }
    for (char separator : used.size() > 1 ? used : List.<Character>of()) {
      if (membersRecur(cells, separator)) {
        return Optional.of(separator);
      }
    }
    if (used.isEmpty()) {
      return options.listSeparator().isEmpty() && areSpaced(cells)
          ? Optional.of(' ')
          : Optional.empty();
    }
    return Optional.of(used.get(0));
  }

  /**
   * Unlike the words of phrases, nearly all ticked boxes also stand alone. And one of them stands
   * both before and after others, as no part of "north east" does.
   */
  private static boolean areSpaced(Cells cells) {
    Set<String> alone = new HashSet<>();
    Set<String> listed = new HashSet<>();
    Set<String> before = new HashSet<>();
    Set<String> after = new HashSet<>();
    int lists = 0;
    for (int code : cells.known()) {
      List<String> words = CellWords.split(cells.text(code), ' ');
      (words.size() == 1 ? alone : listed).addAll(words);
      if (words.size() > 1) {
        lists++;
        before.addAll(words.subList(0, words.size() - 1));
        after.addAll(words.subList(1, words.size()));
      }
      if (listed.size() > ENOUGH_MEMBERS) {
        return false;
      }
    }
    int all = listed.size();
    listed.retainAll(alone);
    return lists >= FEWEST_SPACED
        && listed.size() >= FEWEST_SPACED
        && 4 * listed.size() > 3 * all
        && !Collections.disjoint(before, after);
  }

  /** A member is free if it stands alone, or both before and after others. */
  private static boolean membersRecur(Cells cells, char separator) {
    Set<String> alone = new HashSet<>();
    Set<String> leading = new HashSet<>();
    Set<String> following = new HashSet<>();
    Map<Integer, List<String>> lists = new HashMap<>();
    for (int code : cells.known()) {
      List<String> members = ListedMembers.of(cells.text(code), separator);
      if (members.size() == 1) {
        alone.add(members.get(0));
      } else if (!members.isEmpty()) {
        leading.add(members.get(0));
        following.addAll(members.subList(1, members.size()));
        lists.put(code, members);
      }
    }
    Set<String> listed = new HashSet<>(leading);
    listed.addAll(following);
    Set<String> free = new HashSet<>();
    for (String member : listed) {
      if (alone.contains(member) || leading.contains(member) && following.contains(member)) {
        free.add(member);
      }
    }
    if (free.isEmpty()) {
      return false;
    }
    // Answers that people write in are many but rare, so each member also counts by its rows.
    long mentions = 0;
    long freeMentions = 0;
    boolean freeMeet = false;
    for (Map.Entry<Integer, List<String>> list : lists.entrySet()) {
      int freeHere = 0;
      for (String member : list.getValue()) {
        freeHere += free.contains(member) ? 1 : 0;
      }
      mentions += (long) cells.count(list.getKey()) * list.getValue().size();
      freeMentions += (long) cells.count(list.getKey()) * freeHere;
      freeMeet |= freeHere > 1;
    }
    return !Collections.disjoint(free, following) && 3 * free.size() >= listed.size()
        || freeMeet && 3 * freeMentions >= mentions;
  }

  /** Whether most of what it lists are concepts, or terms like HP:0001250, which need not recur. */
  private static boolean listTerms(Cells cells, char separator, Taxonomy concepts) {
    Set<String> keys = new HashSet<>();
    for (String concept : concepts.concepts()) {
      keys.add(CellWords.nameKey(concept));
    }
    int listed = 0;
    int terms = 0;
    for (int code : cells.known()) {
      if (listed > ENOUGH_MEMBERS) {
        break;
      }
      List<String> members = ListedMembers.of(cells.text(code), separator);
      boolean isOneConcept =
          !keys.isEmpty()
              && keys.contains(CellWords.nameKey(cells.text(code).replace(separator, ' ')));
      for (String member : members.size() > 1 && !isOneConcept ? members : List.<String>of()) {
        listed++;
        terms +=
            isTerm(member) || !keys.isEmpty() && keys.contains(CellWords.nameKey(member)) ? 1 : 0;
      }
    }
    return 3 * terms > 2 * listed;
  }

  /**
   * An IRI, or a code like HP:0001250, E11.9, 401.9 or 38341003. A label in brackets may follow.
   */
  private static boolean isTerm(String member) {
    int label = Math.max(member.indexOf(" ("), member.indexOf(" ["));
    String code = label < 0 ? member : member.substring(0, label);
    int digits = 0;
    for (int at = 0; at < code.length(); at++) {
      digits += Character.isDigit(code.charAt(at)) ? 1 : 0;
    }
    return code.indexOf(' ') < 0
        && (code.contains("://")
            || digits > 1
                && (Character.isUpperCase(code.charAt(0))
                    || Character.isLetter(code.charAt(0)) && code.contains(":")
                    || code.indexOf('.') == "250".length()
                    || digits == code.length() && digits > "12345".length()));
  }
}
