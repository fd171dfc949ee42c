package org.casewright.diagnosis.knowledge;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.casewright.diagnosis.ExampleClinics;
import org.casewright.runtime.BitSets;
import org.casewright.runtime.Progress;
import org.casewright.runtime.diagnosis.cases.Abnormalities;
import org.casewright.runtime.diagnosis.cases.DiagnosedCases;
import org.casewright.runtime.similarity.Measure;
import org.casewright.runtime.vocabulary.Abnormality;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.LocalSimilarity;
import org.casewright.runtime.vocabulary.Partition;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.runtime.vocabulary.Vocabulary;
import org.junit.jupiter.api.Test;

class LearningTest {
  private static final Attribute DECLARED =
      Attribute.of("sign2", Kind.SYMBOL, Side.PROBLEM)
          .withWeight(7)
          .withSimilarity(new LocalSimilarity.Exact())
          .withAbnormalities(List.of(new Abnormality(Symbols.of("s2"), 0)));

  private final DiagnosedCases cases =
      ExampleClinics.cases(ExampleClinics.organs(300, 1), DECLARED);
  private final DiagnosticProfiles profiles = new DiagnosticProfiles(cases, Progress.NONE);

  @Test
  void associationIsTheGStatisticWithASign() {
    assertEquals(40 * Math.log(2), Association.of(10, 10, 10, 20), 1e-9);
    assertEquals(-40 * Math.log(2), Association.of(0, 10, 10, 20), 1e-9);
    assertEquals(0, Association.of(5, 10, 10, 20), 1e-9);
  }

  @Test
  void findsTheOrgansAsPartitions() {
    assertEquals(
        List.of(
            ExampleClinics.partition("", "O0Grave O0Mild", "sign0", "level0"),
            ExampleClinics.partition("", "O1Grave O1Mild", "sign1", "level1"),
            ExampleClinics.partition("", "O2Grave O2Mild", "sign2", "level2")),
        PartitionLearner.learn(profiles, Progress.NONE).stream()
            .map(one -> new Partition("", one.diagnoses(), one.findings()))
            .toList());
  }

  @Test
  void profilesHoldTheCountedFrequencies() {
    DiagnosticProfiles small =
        new DiagnosticProfiles(
            ExampleClinics.cases(
                List.of("x=a > A", "x=a > A", "x=a > A", "x=b > A", "x=b >", "x=b >", "y=c > A")),
            Progress.NONE);
    assertEquals(
        List.of("x = a 0.75 0.0"),
        small.of(0).stream()
            .map(
                one ->
                    one.attribute()
                        + " = "
                        + one.value()
                        + " "
                        + one.frequency()
                        + " "
                        + one.elsewhere())
            .toList());
  }

  @Test
  void weighsAttributesByWhatTheyTellAndLeavesDeclarationsAlone() {
    Vocabulary learned =
        SimilarityLearner.learn(
            cases.cases().vocabulary(), profiles, BitSets.of(0, 1), attribute -> true);
    assertTrue(
        learned.attribute("sign0").weight().getAsDouble()
            > 5 * learned.attribute("sign1").weight().getAsDouble());
    assertEquals(DECLARED, learned.attribute("sign2"));
  }

  @Test
  void valuesWithTheSameDiagnosesAreAlike() {
    List<String> lines = new ArrayList<>();
    Stream.of("x=a > A", "x=b > A", "x=c > B")
        .forEach(line -> lines.addAll(Collections.nCopies(40, line)));
    DiagnosedCases twins = ExampleClinics.cases(lines);
    Vocabulary learned =
        SimilarityLearner.learn(
            twins.cases().vocabulary(),
            new DiagnosticProfiles(twins, Progress.NONE),
            BitSets.of(0, 1),
            attribute -> true);
    Measure measure = new Measure(learned.attribute("x"), twins.cases());
    assertTrue(measure.between(Symbols.of("a"), Symbols.of("b"), false) > 0.6);
    assertEquals(0, measure.between(Symbols.of("a"), Symbols.of("c"), false));
  }

  @Test
  void whatHealthyCasesHaveIsNormal() {
    Vocabulary learned = AbnormalityLearner.learn(profiles);
    assertEquals(
        OptionalDouble.of(0),
        Abnormalities.degree(learned.attribute("sign0"), Symbols.of("s0"), Taxonomy.EMPTY));
    assertTrue(
        Abnormalities.degree(learned.attribute("sign0"), Symbols.of("s2"), Taxonomy.EMPTY)
                .getAsDouble()
            > 0.9);
    assertEquals(
        OptionalDouble.of(0),
        Abnormalities.degree(learned.attribute("level0"), Range.point(5), Taxonomy.EMPTY));
    assertEquals(
        OptionalDouble.of(1),
        Abnormalities.degree(learned.attribute("level0"), Range.point(25), Taxonomy.EMPTY));
    assertEquals(List.of(), learned.attribute("noise").abnormalities());
    assertEquals(DECLARED, learned.attribute("sign2"));
  }
}
