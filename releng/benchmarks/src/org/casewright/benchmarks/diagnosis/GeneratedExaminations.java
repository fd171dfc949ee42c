package org.casewright.benchmarks.diagnosis;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.casewright.domain.CaseSource;
import org.casewright.domain.Domain;
import org.casewright.domain.Knowledge;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.Column;
import org.casewright.runtime.cases.NumberColumn;
import org.casewright.runtime.cases.SymbolColumn;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Entailment;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.runtime.vocabulary.Value;
import org.casewright.runtime.vocabulary.Vocabulary;

/**
 * Made-up examinations of nine organs with 14 findings and 7 diagnoses each, some left unexamined.
 */
final class GeneratedExaminations {
  private static final int ORGANS = 9;
  private static final int SYMBOLS = 12;
  private static final int NUMBERS = 2;
  private static final int DIAGNOSES = 7;
  private static final double EXAMINED = 0.72;

  /** How often a finding is drawn at random, and not the one that is typical of the diagnosis. */
  private static final double NOISE = 0.7;

  private static final List<Symbols> VALUES =
      List.of(Symbols.of("a"), Symbols.of("b"), Symbols.of("c"), Symbols.of("d"));

  private GeneratedExaminations() {}

  static Domain of(int size, long seed) {
    Random typical = new Random(0);
    Random random = new Random(seed);
    List<Attribute> attributes = new ArrayList<>();
    List<Column> columns = new ArrayList<>();
    List<List<String>> diagnoses =
        Stream.<List<String>>generate(ArrayList::new).limit(size).toList();
    for (int organ = 0; organ < ORGANS; organ++) {
      int[] faults =
          IntStream.range(0, size)
              .map(
                  row ->
                      random.nextDouble() < EXAMINED
                          ? (int) (DIAGNOSES * Math.pow(random.nextDouble(), 2))
                          : -1)
              .toArray();
      for (int finding = 0; finding < SYMBOLS + NUMBERS; finding++) {
        int[] usual = typical.ints(DIAGNOSES, 0, VALUES.size()).toArray();
        attributes.add(
            Attribute.of(
                "organ" + organ + "_" + finding,
                finding < SYMBOLS ? Kind.SYMBOL : Kind.NUMBER,
                Side.PROBLEM));
        columns.add(
            finding < SYMBOLS ? symbols(faults, usual, random) : numbers(faults, usual, random));
      }
      for (int row = 0; row < size; row++) {
        if (faults[row] >= 0) {
          diagnoses.get(row).add("Fault" + organ + "_" + faults[row]);
        }
      }
    }
    attributes.add(Attribute.of(Attribute.DECISIONS, Kind.SET, Side.SOLUTION));
    columns.add(
        Column.of(
            Kind.SET,
            diagnoses.stream().map(names -> Optional.<Value>of(new Symbols(names))).toList()));
    CaseBase cases =
        new CaseBase(
            new Vocabulary(attributes, Taxonomy.EMPTY),
            IntStream.range(0, size).mapToObj(row -> "c" + row).toList(),
            columns,
            new BitSet());
    return new Domain(
        "examinations",
        CaseSource.of(Path.of("examinations")),
        List.of(),
        cases,
        cases,
        Entailment.STRUCTURAL,
        Knowledge.NONE,
        List.of(),
        List.of());
  }

  private static Column symbols(int[] faults, int[] usual, Random random) {
    return new SymbolColumn(
        Arrays.stream(faults)
            .map(
                fault ->
                    fault < 0
                        ? SymbolColumn.UNKNOWN
                        : random.nextDouble() < NOISE
                            ? random.nextInt(VALUES.size())
                            : usual[fault])
            .toArray(),
        VALUES);
  }

  private static Column numbers(int[] faults, int[] usual, Random random) {
    return new NumberColumn(
        Arrays.stream(faults)
            .mapToDouble(fault -> fault < 0 ? Double.NaN : usual[fault] + 2 * random.nextGaussian())
            .toArray());
  }
}
