package org.casewright.tables.cells;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.casewright.runtime.Spelling;
import org.casewright.runtime.cases.SymbolColumn;
import org.casewright.runtime.text.CellWords;
import org.casewright.runtime.text.KnownSpellings;
import org.casewright.runtime.text.ListedMembers;
import org.casewright.runtime.text.YesNoSpelling;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.LocalSimilarity;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.tables.grid.RawColumn;
import org.casewright.tables.grid.ReadingContext;
import org.casewright.tables.options.ReadingOption;

/** Reads a column of symbols, of sets, or of yes and no. */
final class SymbolCells {
  private final Cells cells;
  private final Expectation expected;
  private final ReadingContext reading;
  private final KnownSpellings spellings;

  SymbolCells(Cells cells, Expectation expected, ReadingContext reading) {
    this.cells = cells;
    this.expected = expected;
    this.reading = reading;
    this.spellings = expected.spellings();
  }

  SymbolColumn read() {
    Map<Integer, Symbols> values =
        expected.attribute().kind() == Kind.YES_NO ? answers() : symbols();
    Map<Symbols, Integer> dictionary = new LinkedHashMap<>();
    int[] recoded = new int[cells.size()];
    Arrays.fill(recoded, SymbolColumn.UNKNOWN);
    for (Map.Entry<Integer, Symbols> entry : values.entrySet()) {
      dictionary.putIfAbsent(entry.getValue(), dictionary.size());
      recoded[entry.getKey()] = dictionary.getOrDefault(entry.getValue(), SymbolColumn.UNKNOWN);
    }
    int[] codes = cells.raw().codes().clone();
    for (int row = 0; row < codes.length; row++) {
      codes[row] = recoded[codes[row]];
    }
    return new SymbolColumn(codes, List.copyOf(dictionary.keySet()));
  }

  private Map<Integer, Symbols> answers() {
    Map<Integer, Symbols> values = new LinkedHashMap<>();
    boolean ticked = false;
    for (int code : cells.quantities()) {
      String text = cells.text(code);
      ticked |= YesNoSpelling.isTick(text);
      Optional<Symbols> answer = YesNoSpelling.read(text);
      if (answer.isPresent()) {
        values.put(code, answer.get());
      } else if (expected.open()) {
        reading.warn(
            "unseen-value",
            cells.line(code),
            cells.describe(code)
                + " is neither yes nor no, as all cases are, and counts as unknown.",
            "");
      } else {
        throw reading.error(
            "unfit-cell",
            cells.line(code),
            cells.describe(code) + " is neither yes nor no.",
            "Correct it, or give the column another type.");
      }
    }
    if (ticked) {
      fillEmpty(values, Symbols.NO);
    }
    return values;
  }

  private Map<Integer, Symbols> symbols() {
    boolean isSet = expected.attribute().kind() == Kind.SET;
    Map<Integer, List<String>> members = isSet ? members() : singles();
    Map<String, Integer> counts = new LinkedHashMap<>();
    for (Map.Entry<Integer, List<String>> entry : members.entrySet()) {
      for (String member : entry.getValue()) {
        counts.put(member, counts.getOrDefault(member, 0) + cells.count(entry.getKey()));
      }
    }
    Map<String, String> typos =
        reading.options().keepsSpellings()
                || !expected.attribute().levels().isEmpty()
                || expected.attribute().isText()
                || isComparedAsWritten()
            ? Map.of()
            : Spellings.typos(counts);
    noteTypos(typos);
    Map<Integer, Symbols> values = new LinkedHashMap<>();
    for (Map.Entry<Integer, List<String>> entry : members.entrySet()) {
      List<String> names = new ArrayList<>();
      for (String member : entry.getValue()) {
        names.add(name(member, typos.getOrDefault(member, member), entry.getKey()));
      }
      values.put(entry.getKey(), new Symbols(names));
    }
    if (isSet && expected.attribute().side() == Side.SOLUTION && !expected.open()) {
      // A case that lists no diagnosis is a healthy one.
      fillEmpty(values, Symbols.NONE);
    }
    return values;
  }

  private Map<Integer, List<String>> members() {
    char separator =
        Lists.separator(cells, reading.options())
            .filter(
                one ->
                    one != ' ' || !expected.open() || reading.options().listSeparator().isPresent())
            .orElse(RawColumn.LIST);
    Map<Integer, List<String>> members = new LinkedHashMap<>();
    for (int code : cells.known()) {
      String text = cells.text(code);
      members.put(
          code,
          spellings.find(text).isPresent()
              ? List.of(text)
              : ListedMembers.spaced(ListedMembers.of(text, separator), spellings));
    }
    return members;
  }

  private Map<Integer, List<String>> singles() {
    boolean hasSigns = false;
    for (int code : cells.known()) {
      hasSigns |= cells.text(code).startsWith("+");
    }
    Map<Integer, List<String>> singles = new LinkedHashMap<>();
    for (int code : cells.known()) {
      String text = cells.text(code);
      if (text.charAt(0) == RawColumn.LIST) {
        text = String.join(", ", CellWords.split(text, RawColumn.LIST));
      }
      if (!text.isEmpty()
          && (hasSigns || !cells.marks().isDash(text) || spellings.find(text).isPresent())) {
        singles.put(code, List.of(text));
      }
    }
    return singles;
  }

  /** So is all that a project weighs, since its own program merges no spellings. */
  private boolean isComparedAsWritten() {
    return expected.attribute().similarity().inner() instanceof LocalSimilarity.ByEdits edits
            && edits.verbatim()
        || cells.raw().declared().filter(own -> own.weight().isPresent()).isPresent();
  }

  private String name(String written, String usual, int code) {
    Optional<String> known = spellings.find(written);
    if (known.isPresent()) {
      return reading.options().keepsSpellings() && expected.attribute().levels().isEmpty()
          ? written
          : known.get();
    }
    List<String> levels = expected.attribute().levels();
    if (!levels.isEmpty() && !expected.open()) {
      throw reading.error(
          "unfit-cell",
          cells.line(code),
          CellWords.quote(written)
              + " is not among the declared values of "
              + CellWords.quote(cells.name())
              + ".",
          Spelling.suggest(written, levels));
    }
    return usual;
  }

  private void fillEmpty(Map<Integer, Symbols> values, Symbols meaning) {
    for (int code = 0; code < cells.size(); code++) {
      if (cells.text(code).isEmpty() && cells.count(code) > 0) {
        values.put(code, meaning);
      }
    }
  }

  private void noteTypos(Map<String, String> typos) {
    if (!typos.isEmpty() && expected.attribute().side() != Side.INFO) {
      List<String> pairs = new ArrayList<>();
      typos.forEach(
          (typo, usual) -> pairs.add(CellWords.quote(typo) + " as " + CellWords.quote(usual)));
      reading.note(
          "merged-spellings",
          0,
          "Column "
              + CellWords.quote(cells.name())
              + " reads "
              + Spelling.list(pairs)
              + ". To keep them apart, use "
              + reading.option(ReadingOption.SPELLINGS, "keep")
              + ".");
    }
  }
}
