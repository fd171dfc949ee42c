package org.casewright.checking;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.casewright.domain.CaseSource;
import org.casewright.domain.Domain;
import org.casewright.domain.Knowledge;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.Case;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Entailment;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.runtime.vocabulary.Vocabulary;
import org.junit.jupiter.api.Test;

class GeneralCasesTest {
  private static final List<String> COLORS = List.of("red", "orange", "blue");
  private static final Taxonomy TAXONOMY =
      new Taxonomy(Map.of("red", List.of("warm"), "orange", List.of("warm")), List.of());
  private static final Vocabulary VOCABULARY =
      new Vocabulary(
          List.of(
              Attribute.of("size", Kind.NUMBER, Side.PROBLEM),
              Attribute.of("color", Kind.SYMBOL, Side.PROBLEM).withLevels(COLORS),
              Attribute.of("grade", Kind.SYMBOL, Side.SOLUTION)),
          TAXONOMY);
  private static final List<Range> SIZES =
      List.of(Range.below(2), Range.atMost(2), Range.above(2), Range.from(2, 4), Range.atLeast(4));
  private static final List<Description> PROBLEMS =
      IntStream.rangeClosed(1, 5)
          .boxed()
          .flatMap(
              size ->
                  COLORS.stream()
                      .map(
                          color ->
                              Description.EMPTY
                                  .with("size", Range.point(size))
                                  .with("color", Symbols.of(color))))
          .toList();

  @Test
  void findsJustTheOverlapsAndHolesThatTryingEachProblemDoes() {
    Random random = new Random(1);
    Set<Boolean> outcomes = new HashSet<>();
    for (int trial = 0; trial < 300; trial++) {
      List<Case> cases =
          IntStream.range(0, 1 + trial % 7)
              .mapToObj(row -> generalCase("c" + row, random))
              .toList();
      CaseBase base = CaseBase.of(VOCABULARY, cases);
      Domain domain =
          new Domain(
              "d",
              CaseSource.of(Path.of("d.cw")),
              List.of(),
              base,
              base,
              Entailment.STRUCTURAL,
              Knowledge.NONE,
              List.of(),
              List.of());
      List<GeneralCases.Flaw> flaws = GeneralCases.check(domain, Progress.NONE);
      boolean hasHole =
          PROBLEMS.stream()
              .anyMatch(problem -> cases.stream().noneMatch(one -> covers(one, problem)));
      assertEquals(
          hasHole,
          flaws.stream().anyMatch(flaw -> flaw.finding().code().equals("uncovered-problem")),
          cases.toString());
      assertEquals(
          overlaps(cases),
          flaws.stream()
              .flatMap(
                  flaw -> flaw.finding().others().stream().map(other -> flaw.id().get() + other))
              .toList());
      outcomes.add(hasHole);
    }
    assertEquals(Set.of(true, false), outcomes);
  }

  private static List<String> overlaps(List<Case> cases) {
    return cases.stream()
        .flatMap(
            later ->
                cases.subList(0, cases.indexOf(later)).stream()
                    .filter(
                        earlier ->
                            !earlier.values().get("grade").equals(later.values().get("grade"))
                                && PROBLEMS.stream()
                                    .anyMatch(
                                        problem ->
                                            covers(earlier, problem) && covers(later, problem)))
                    .map(earlier -> later.id() + earlier.id()))
        .toList();
  }

  private static boolean covers(Case general, Description problem) {
    return problem.values().entrySet().stream()
        .allMatch(
            entry ->
                general
                    .values()
                    .get(entry.getKey())
                    .map(asked -> TAXONOMY.entails(entry.getValue(), asked))
                    .orElse(true));
  }

  private static Case generalCase(String id, Random random) {
    Description values = Description.EMPTY.with("grade", Symbols.of("g" + random.nextInt(2)));
    if (random.nextInt(4) > 0) {
      values = values.with("size", SIZES.get(random.nextInt(SIZES.size())));
    }
    return new Case(
        id,
        true,
        random.nextBoolean()
            ? values
            : values.with(
                "color", Symbols.of(List.of("red", "warm", "blue").get(random.nextInt(3)))));
  }
}
