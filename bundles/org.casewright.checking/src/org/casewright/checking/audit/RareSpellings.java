package org.casewright.checking.audit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.Spelling;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.SymbolColumn;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Symbols;

/** Finds the rare symbols that are a slip or two of the keys from a far more frequent one. */
final class RareSpellings {
  private static final int LEAST_TIMES_AS_FREQUENT = 3;
  private static final int MOST_COMPARED = 300;
  private static final int LETTERS_FOR_TWO_SLIPS = 7;

  /** With fewer, symbols of one length or with digits are codes, and differ on purpose. */
  private static final int LETTERS_OF_A_WORD = 3;

  /** At so many times the rare one's frequency, it is as likely a slip as not. */
  private static final double EVEN_ODDS = 3;

  private final CaseBase cases;
  private final Attribute attribute;
  private final SymbolColumn column;
  private final Map<String, List<Integer>> holders = new LinkedHashMap<>();

  private RareSpellings(CaseBase cases, Attribute attribute, SymbolColumn column) {
    this.cases = cases;
    this.attribute = attribute;
    this.column = column;
    for (int row = 0; row < column.size(); row++) {
      if (column.isKnown(row)) {
        for (String name : column.dictionary().get(column.codes()[row]).names()) {
          holders.computeIfAbsent(name, first -> new ArrayList<>()).add(row);
        }
      }
    }
  }

  static List<Suspicion> in(CaseBase cases, Attribute attribute) {
    return !attribute.isText()
            && attribute.kind() != Kind.YES_NO
            && cases.column(attribute.name()) instanceof SymbolColumn column
        ? new RareSpellings(cases, attribute, column).find()
        : List.of();
  }

  private List<Suspicion> find() {
    List<String> frequent =
        holders.keySet().stream()
            .sorted(Comparator.comparingInt(name -> -count(name)))
            .limit(MOST_COMPARED)
            .toList();
    // Where many values stand alone, as names do, one more is no surprise.
    double alone = holders.values().stream().filter(rows -> rows.size() == 1).count();
    double surprise = 1 - alone / Math.max(1, holders.values().stream().mapToInt(List::size).sum());
    List<Suspicion> found = new ArrayList<>();
    for (String rare : holders.keySet()) {
      if (!cases.vocabulary().taxonomy().concepts().contains(rare)) {
        frequent.stream()
            .takeWhile(usual -> count(usual) >= LEAST_TIMES_AS_FREQUENT * count(rare))
            .filter(usual -> maySlipTo(usual, rare))
            .min(Comparator.comparingInt(usual -> slips(usual, rare)))
            .ifPresent(usual -> found.addAll(suspicions(rare, usual, surprise)));
      }
    }
    return found;
  }

  private static boolean maySlipTo(String usual, String rare) {
    int most = usual.length() < LETTERS_FOR_TWO_SLIPS ? 1 : 2;
    return Math.abs(usual.length() - rare.length()) <= most
        && (usual.chars().filter(Character::isLetter).count() >= LETTERS_OF_A_WORD
            || usual.length() != rare.length() && digits(usual).length == 0)
        && slips(usual, rare) <= most
        && Arrays.equals(digits(usual), digits(rare));
  }

  /** Grade1 and Grade2 differ on purpose. */
  private static int[] digits(String name) {
    return name.chars().filter(Character::isDigit).toArray();
  }

  private static int slips(String usual, String rare) {
    return Spelling.edits(usual.toLowerCase(Locale.ROOT), rare.toLowerCase(Locale.ROOT));
  }

  /** One for each value that holds the spelling, since each set has its own correction. */
  private List<Suspicion> suspicions(String rare, String usual, double surprise) {
    double odds =
        count(usual) / (EVEN_ODDS * count(rare) * Math.pow(Math.max(1, slips(usual, rare)), 2));
    Map<Integer, List<String>> byValue = new LinkedHashMap<>();
    for (int row : holders.getOrDefault(rare, List.of())) {
      byValue.computeIfAbsent(column.codes()[row], first -> new ArrayList<>()).add(cases.id(row));
    }
    List<Suspicion> found = new ArrayList<>();
    byValue.forEach(
        (code, names) ->
            found.add(
                new Suspicion(
                    Suspicion.Fault.RARE_SPELLING,
                    names,
                    names,
                    Optional.of(attribute),
                    Optional.of(
                        new Symbols(
                            column.dictionary().get(code).names().stream()
                                .map(name -> name.equals(rare) ? usual : name)
                                .toList())),
                    surprise * odds / (1 + odds),
                    attribute.name()
                        + " is \""
                        + rare
                        + "\" in "
                        + Numbers.count(count(rare), "case")
                        + ", and \""
                        + usual
                        + "\" in "
                        + Numbers.grouped(count(usual))
                        + ".")));
    return found;
  }

  private int count(String name) {
    return holders.getOrDefault(name, List.of()).size();
  }
}
