package org.casewright.core.properties;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.casewright.core.axioms.Cuts;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.Column;
import org.casewright.runtime.cases.NumberColumn;
import org.casewright.runtime.cases.SymbolColumn;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;

/**
 * Φ for a whole case base: every property that some case has, with the set of cases that have it.
 * Properties follow the vocabulary's order; within an attribute, the alphabet or the cuts.
 */
public final class PropertyTable {
  /** A yes/no problem attribute that is set less often than this gives only its "yes". */
  private static final double RARELY_SET = 0.2;

  private final CaseBase cases;
  private final List<Property> properties = new ArrayList<>();
  private final List<long[]> extents = new ArrayList<>();

  private PropertyTable(CaseBase cases) {
    this.cases = cases;
  }

  /** Chooses cut points where the vocabulary has none; {@link #cases} tells which. */
  public static PropertyTable of(CaseBase cases) {
    PropertyTable table = new PropertyTable(cases.withVocabulary(CutPoints.choose(cases)));
    for (Attribute attribute : table.cases.vocabulary().attributes()) {
      Column column = cases.column(attribute.name());
      if (attribute.isText()) {
        table.addWords(attribute);
      } else if (attribute.side() != Side.INFO && column instanceof SymbolColumn symbols) {
        table.addConcepts(attribute, symbols);
      } else if (attribute.side() != Side.INFO && column instanceof NumberColumn numbers) {
        for (double cut : attribute.cuts()) {
          table.addSideOfCut(attribute, numbers, Cuts.below(cut));
          table.addSideOfCut(attribute, numbers, Cuts.above(cut));
        }
      }
    }
    return table;
  }

  /** The cases, under the vocabulary that holds the cut points used. */
  public CaseBase cases() {
    return cases;
  }

  public List<Property> properties() {
    return Collections.unmodifiableList(properties);
  }

  /** The cases that have the property, row r as bit r % 64 of word r / 64. Not to be changed. */
  public long[] extent(int property) {
    return extents.get(property);
  }

  public boolean has(int row, int property) {
    return (extent(property)[row >>> 6] >>> row & 1) != 0;
  }

  /** Φ of one case's problem and solution. */
  public List<Property> propertiesOf(int row) {
    return IntStream.range(0, properties.size())
        .filter(index -> has(row, index))
        .mapToObj(properties::get)
        .toList();
  }

  private void addConcepts(Attribute attribute, SymbolColumn column) {
    int[] counts = column.counts();
    SortedMap<String, long[]> byConcept = new TreeMap<>();
    long[][][] extentsOfCode = new long[counts.length][][];
    for (int code = 0; code < counts.length; code++) {
      List<long[]> entailed = new ArrayList<>();
      if (counts[code] > 0) {
        for (String concept :
            cases.vocabulary().taxonomy().closure(column.dictionary().get(code))) {
          if (!byConcept.containsKey(concept)) {
            byConcept.put(concept, noCases());
          }
          entailed.add(byConcept.get(concept));
        }
      }
      extentsOfCode[code] = entailed.toArray(new long[0][]);
    }
    mark(column.codes(), extentsOfCode);
    if (attribute.kind() == Kind.YES_NO
        && attribute.side() == Side.PROBLEM
        && isRarelySet(column, counts)) {
      byConcept.remove(Symbols.NO.toString());
    }
    for (Map.Entry<String, long[]> entry : byConcept.entrySet()) {
      properties.add(new Property(attribute, Symbols.of(entry.getKey())));
      extents.add(entry.getValue());
    }
  }

  private void addWords(Attribute attribute) {
    new TreeMap<>(TellingWords.of(cases, attribute))
        .forEach(
            (word, rows) -> {
              properties.add(new Property(attribute, Symbols.of(word)));
              extents.add(Arrays.copyOf(rows.toLongArray(), noCases().length));
            });
  }

  private static void mark(int[] codes, long[][][] extentsOfCode) {
    for (int row = 0; row < codes.length; row++) {
      if (codes[row] != SymbolColumn.UNKNOWN) {
        for (long[] extent : extentsOfCode[codes[row]]) {
          extent[row >>> 6] |= 1L << row;
        }
      }
    }
  }

  private static boolean isRarelySet(SymbolColumn column, int[] counts) {
    int yes = column.dictionary().indexOf(Symbols.YES);
    int no = column.dictionary().indexOf(Symbols.NO);
    return no >= 0 && (yes < 0 || counts[yes] < RARELY_SET * (counts[yes] + counts[no]));
  }

  private void addSideOfCut(Attribute attribute, NumberColumn column, Range side) {
    long[] extent = noCases();
    boolean held = false;
    for (int row = 0; row < column.size(); row++) {
      if (column.isWithin(row, side)) {
        extent[row >>> 6] |= 1L << row;
        held = true;
      }
    }
    if (held) {
      properties.add(new Property(attribute, side));
      extents.add(extent);
    }
  }

  private long[] noCases() {
    return new long[(cases.size() + 63) >>> 6];
  }
}
