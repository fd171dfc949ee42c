package org.casewright.diagnosis.candidates;

import static org.casewright.diagnosis.ExampleClinics.findings;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.casewright.diagnosis.ExampleClinics;
import org.casewright.runtime.diagnosis.candidates.Merger;
import org.casewright.runtime.similarity.Similarity;
import org.casewright.runtime.vocabulary.Abnormality;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
import org.junit.jupiter.api.Test;

class MergerTest {
  private static final Attribute PAIN =
      Attribute.of("pain", Kind.SYMBOL, Side.PROBLEM)
          .withAbnormalities(
              List.of(
                  new Abnormality(Symbols.of("none"), 0),
                  new Abnormality(Symbols.of("dull"), 0.5),
                  new Abnormality(Symbols.of("mild"), 0.5)));
  private static final Attribute SIGNS = Attribute.of("signs", Kind.SET, Side.PROBLEM);

  private final Merger merger =
      new Merger(
          new Similarity(
              ExampleClinics.cases(List.of("age=0 skin=pale > A", "age=100 > A"), PAIN, SIGNS)
                  .cases()));

  @Test
  void joinsFindingsThatDoNotConflict() {
    assertEquals(
        findings("age=40 skin=red pain=none"),
        merge("age=70", "age=40 skin=red", "skin=red pain=none"));
  }

  @Test
  void takesTheMostAbnormalValueEvenAgainstTheQuery() {
    assertEquals(findings("pain=mild"), merge("pain=none", "pain=none", "pain=mild"));
    assertEquals(findings("pain=unlisted"), merge("pain=mild", "pain=mild", "pain=unlisted"));
  }

  @Test
  void letsTheQueryDecideBetweenEquallyAbnormalValues() {
    assertEquals(findings("pain=mild"), merge("pain=mild", "pain=dull", "pain=none", "pain=mild"));
  }

  @Test
  void takesTheValueOfTheQueryIfASubcaseHasIt() {
    assertEquals(findings("skin=red"), merge("skin=red", "skin=pale", "skin=pale", "skin=red"));
  }

  @Test
  void elseTakesTheValueMostLikeTheQuerys() {
    assertEquals(findings("age=60"), merge("age=55", "age=20", "age=60", "age=90"));
  }

  @Test
  void withoutTheQueryTakesTheCommonestThenTheFirstInOrder() {
    assertEquals(findings("skin=red"), merge("", "skin=red", "skin=pale", "skin=red"));
    assertEquals(findings("skin=pale age=9"), merge("", "skin=red age=10", "skin=pale age=9"));
    assertEquals(findings("skin=pale age=9"), merge("", "skin=pale age=9", "skin=red age=10"));
  }

  @Test
  void unitesSets() {
    assertEquals(
        Optional.of(Symbols.of("cough", "rash")),
        merge("", "signs=rash", "signs=cough").get("signs"));
  }

  private Description merge(String query, String... subcases) {
    return merger.merge(
        Stream.of(subcases).map(ExampleClinics::findings).toList(), findings(query));
  }
}
