package org.casewright.core.properties;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.casewright.core.RandomCases;
import org.casewright.runtime.cases.Case;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.runtime.vocabulary.Vocabulary;
import org.junit.jupiter.api.Test;

class PropertyTableTest {
  @Test
  void eachCaseHasExactlyThePropertiesThatItEntails() {
    for (int seed = 0; seed < 100; seed++) {
      CaseBase cases = RandomCases.of(new Random(seed), seed);
      PropertyTable table = PropertyTable.of(cases);
      for (int row = 0; row < cases.size(); row++) {
        Description problem = cases.problem(row);
        List<Property> entailed =
            table.properties().stream()
                .filter(property -> property.holdsFor(problem, cases.vocabulary().taxonomy()))
                .toList();
        assertEquals(entailed, table.propertiesOf(row), "seed " + seed);
      }
    }
  }

  @Test
  void aRarelySetColumnGivesOnlyItsYes() {
    Vocabulary vocabulary =
        new Vocabulary(
            List.of(
                Attribute.of("rash", Kind.YES_NO, Side.PROBLEM),
                Attribute.of("male", Kind.YES_NO, Side.PROBLEM)),
            Taxonomy.EMPTY);
    List<Case> cases =
        IntStream.range(0, 10)
            .mapToObj(
                row ->
                    new Case(
                        "c" + row,
                        false,
                        Description.EMPTY
                            .with("rash", row == 0 ? Symbols.YES : Symbols.NO)
                            .with("male", row < 5 ? Symbols.YES : Symbols.NO)))
            .toList();
    assertEquals(
        List.of("rash = yes", "male = no", "male = yes"),
        PropertyTable.of(CaseBase.of(vocabulary, cases)).properties().stream()
            .map(Property::label)
            .toList());
  }

  @Test
  void cutsAreRoundAndNearTheQuartiles() {
    double[] values = IntStream.range(0, 1000).mapToDouble(i -> 3.7 + i * 0.397).toArray();
    assertEquals(
        List.of(100.0, 200.0, 300.0),
        CutPoints.choose(Attribute.of("x", Kind.NUMBER, Side.PROBLEM), values));
    assertEquals(
        List.of(4.0, 6.0),
        CutPoints.choose(
            Attribute.of("x", Kind.NUMBER, Side.PROBLEM), new double[] {6, 2, Double.NaN, 4, 2}));
  }

  @Test
  void everyBinHoldsACaseWhateverTheDistribution() {
    for (int seed = 0; seed < 500; seed++) {
      Random random = new Random(seed);
      double common = random.nextInt(3) - 1;
      double share = random.nextDouble();
      double scale = Math.pow(10, random.nextInt(24) - 12);
      double[] values =
          random
              .doubles(2 + random.nextInt(200))
              .map(draw -> scale * (draw < share ? common : random.nextGaussian()))
              .toArray();
      List<Double> cuts = CutPoints.choose(Attribute.of("x", Kind.NUMBER, Side.PROBLEM), values);
      long bins =
          Arrays.stream(values)
              .mapToLong(value -> cuts.stream().filter(cut -> value >= cut).count())
              .distinct()
              .count();
      assertEquals(cuts.size() + 1, bins, "seed " + seed);
      assertEquals(Arrays.stream(values).distinct().count() == 1, cuts.isEmpty(), "seed " + seed);
    }
  }
}
