package org.casewright.checking.audit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.casewright.domain.Domain;
import org.casewright.domain.Knowledge;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.Case;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.runtime.vocabulary.Vocabulary;
import org.junit.jupiter.api.Test;

class AuditTest {
  private static final Vocabulary VOCABULARY =
      new Vocabulary(
          List.of(
              Attribute.of("size", Kind.NUMBER, Side.PROBLEM),
              Attribute.of("soil", Kind.SYMBOL, Side.PROBLEM),
              Attribute.of("crop", Kind.SYMBOL, Side.SOLUTION)),
          Taxonomy.EMPTY);

  private static Case field(int row, double size, String soil, String crop) {
    return new Case(
        "f" + row,
        false,
        Description.EMPTY
            .with("size", Range.point(size))
            .with("soil", Symbols.of(soil))
            .with("crop", Symbols.of(crop)));
  }

  private static List<Suspicion> audit(Vocabulary vocabulary, List<Case> cases) {
    return Audit.of(Domain.of(CaseBase.of(vocabulary, cases), Knowledge.NONE), Progress.NONE);
  }

  private static Set<String> named(List<Case> cases, Suspicion.Fault fault) {
    return audit(VOCABULARY, cases).stream()
        .filter(one -> one.fault() == fault)
        .flatMap(one -> one.cases().stream())
        .collect(Collectors.toSet());
  }

  @Test
  void findsTheRepeatsThatComparingAllPairsFinds() {
    for (int seed = 0; seed < 40; seed++) {
      Random random = new Random(seed);
      List<Case> cases =
          IntStream.range(0, 18)
              .mapToObj(
                  row ->
                      field(
                          row, random.nextInt(8), "s" + random.nextInt(2), "c" + random.nextInt(2)))
              .toList();
      Set<String> duplicates = new HashSet<>();
      Set<String> contradicting = new HashSet<>();
      for (Case one : cases) {
        for (Case other : cases) {
          if (one != other && one.values().without("crop").equals(other.values().without("crop"))) {
            (one.values().equals(other.values()) ? duplicates : contradicting).add(one.id());
          }
        }
      }
      assertEquals(duplicates, named(cases, Suspicion.Fault.DUPLICATE), "seed " + seed);
      assertEquals(contradicting, named(cases, Suspicion.Fault.CONTRADICTION), "seed " + seed);
    }
  }

  @Test
  void theRepeatOfAnUnusualProblemComesFirst() {
    List<Case> cases =
        List.of(
            field(0, 1, "clay", "wheat"),
            field(1, 1, "clay", "wheat"),
            field(2, 2, "clay", "wheat"),
            field(3, 9, "peat", "beans"),
            field(4, 9, "peat", "beans"));
    assertEquals(
        List.of(List.of("f3", "f4"), List.of("f0", "f1")),
        audit(VOCABULARY, cases).stream().map(Suspicion::cases).toList());
  }

  @Test
  void codesForUnknownAreFoundAndHideNoLostDigit() {
    Vocabulary priced =
        new Vocabulary(
            List.of(
                VOCABULARY.attribute("size"), Attribute.of("price", Kind.NUMBER, Side.SOLUTION)),
            Taxonomy.EMPTY);
    Random random = new Random(1);
    List<Case> cases = new ArrayList<>();
    for (int row = 0; row < 200; row++) {
      double size = 1000 + 700 * row;
      double price = 500 * Math.exp(row / 50.0 + random.nextGaussian() / 10);
      cases.add(
          new Case(
              "f" + row,
              false,
              Description.EMPTY
                  .with("size", Range.point(row == 0 ? -1 : size))
                  .with("price", Range.point(row == 150 ? 0 : row == 60 ? price / 10 : price))));
    }
    assertEquals(
        Set.of("outlier [f0]", "doubtful-solution [f150]", "doubtful-solution [f60]"),
        audit(priced, cases).stream()
            .map(one -> one.fault().code() + " " + one.cases())
            .collect(Collectors.toSet()));
  }

  @Test
  void tellsSlipsFromALongTailAndFromNumberedSymbols() {
    Random random = new Random(1);
    List<Case> cases = new ArrayList<>();
    for (int row = 0; row < 500; row++) {
      double size = 100 * Math.exp(random.nextGaussian());
      cases.add(field(row, size, row < 2 ? "grade2" : "grade1", size > 100 ? "wheat" : "beans"));
    }
    for (int row = 500; row < 510; row++) {
      cases.add(field(row, row % 2 == 0 ? -999 : 99_999, "grade1", "wheat"));
    }
    cases.add(field(510, 20, "garde1", "beans"));
    cases.add(field(511, 15, "grade1", "wheat"));
    assertEquals(
        IntStream.range(500, 510).mapToObj(row -> "f" + row).collect(Collectors.toSet()),
        named(cases, Suspicion.Fault.OUTLIER));
    assertEquals(Set.of("f510"), named(cases, Suspicion.Fault.RARE_SPELLING));
    assertTrue(named(cases, Suspicion.Fault.DOUBTFUL_SOLUTION).contains("f511"));
  }
}
