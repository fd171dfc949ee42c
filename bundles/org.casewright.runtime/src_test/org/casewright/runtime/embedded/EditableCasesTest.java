package org.casewright.runtime.embedded;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.casewright.runtime.InputException;
import org.casewright.runtime.cases.Case;
import org.casewright.runtime.inference.CompiledEntailment;
import org.casewright.runtime.inference.CompiledOntology;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.runtime.vocabulary.Value;
import org.casewright.runtime.vocabulary.Vocabulary;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EditableCasesTest {
  private static final List<String> NAMES =
      List.of("a", "b|c", "two\nlines", "", "{}", "[1,2)", "温");
  private static final Vocabulary VOCABULARY =
      new Vocabulary(
          List.of(
              Attribute.of("size", Kind.NUMBER, Side.PROBLEM),
              Attribute.of("signs", Kind.SET, Side.PROBLEM),
              Attribute.of("remedy", Kind.SYMBOL, Side.SOLUTION),
              Attribute.of("note", Kind.SYMBOL, Side.INFO)),
          new Taxonomy(Map.of(), List.of()));

  private final EditableCases cases =
      new EditableCases(
          List.of(), VOCABULARY, new CompiledEntailment(VOCABULARY, CompiledOntology.NONE));

  @Test
  void randomEditsGiveWhatAMapHasAndSurviveSaving(@TempDir Path folder) {
    Random random = new Random(7);
    Map<String, Case> reference = new HashMap<>();
    for (int step = 0; step < 2000; step++) {
      Case drawn = draw(NAMES.get(random.nextInt(NAMES.size())) + random.nextInt(4), random);
      if (!reference.containsKey(drawn.id())) {
        assertThrows(IllegalArgumentException.class, () -> cases.replace(drawn));
        assertThrows(IllegalArgumentException.class, () -> cases.remove(drawn.id()));
        cases.add(drawn);
        reference.put(drawn.id(), drawn);
      } else if (random.nextBoolean()) {
        assertThrows(IllegalArgumentException.class, () -> cases.add(drawn));
        cases.replace(drawn);
        reference.put(drawn.id(), drawn);
      } else {
        cases.remove(drawn.id());
        reference.remove(drawn.id());
      }
      if (random.nextInt(10) == 0) {
        assertEquals(reference.size(), cases.current().size());
        assertEquals(Set.copyOf(reference.values()), Set.copyOf(cases.current()));
      }
    }
    cases.save(folder.resolve("saved.tsv"));
    assertEquals(
        cases.current(), CaseResource.load(folder.resolve("saved.tsv"), VOCABULARY).cases());
  }

  @Test
  void revisedCaseKeepsItsExtraInformation() {
    Description values = draw("a", new Random(1)).values().with("note", Symbols.of("kept"));
    cases.add(new Case("a", true, values));
    for (String remedy : List.of("while unpacked", "once packed")) {
      Description revised = values.with("remedy", Symbols.of(remedy));
      cases.revise("a", revised.without("note"));
      assertEquals(List.of(new Case("a", true, revised)), cases.current());
    }
  }

  @Test
  void eachThreadSeesItsOwnEditsAndNoneIsLost() {
    Derived<UnpackedCases, Set<Case>> derived = new Derived<>(cases::current, Set::copyOf);
    IntStream.range(0, 400)
        .parallel()
        .forEach(
            number -> {
              Case added = draw("c" + number, new Random(number));
              cases.add(added);
              assertTrue(derived.get().contains(added));
            });
    assertEquals(400, derived.get().size());
  }

  @Test
  void whatIsNoCaseIsRefusedAndSpoilsNothing(@TempDir Path folder) throws IOException {
    Description whole = draw("a", new Random(1)).values();
    for (Description values :
        List.of(
            whole.without("remedy"),
            whole.without("size").without("signs"),
            whole.with("size", Symbols.of("large")))) {
      assertThrows(IllegalArgumentException.class, () -> cases.add(new Case("a", false, values)));
    }
    assertEquals(List.of(), cases.current());
    for (String text : List.of("", "size,remedy\n", "id\tgeneral\tsize\na\tno\tlarge\n")) {
      Path file = Files.writeString(folder.resolve("other.tsv"), text);
      assertThrows(InputException.class, () -> CaseResource.load(file, VOCABULARY));
    }
  }

  @Test
  void aSolutionMustBePossibleButItsMembersMayBeDisjoint() {
    Vocabulary vocabulary =
        new Vocabulary(
            List.of(
                Attribute.of("size", Kind.NUMBER, Side.PROBLEM),
                Attribute.of(Attribute.DECISIONS, Kind.SET, Side.SOLUTION)),
            new Taxonomy(
                Map.of("Hot", List.of(), "Cold", List.of(), "Both", List.of("Hot", "Cold")),
                List.of(Set.of("Hot", "Cold"))));
    EditableCases held =
        new EditableCases(
            List.of(), vocabulary, new CompiledEntailment(vocabulary, CompiledOntology.NONE));
    Description problem = Description.EMPTY.with("size", Range.point(1));
    Description apart = problem.with(Attribute.DECISIONS, new Symbols(List.of("Hot", "Cold")));
    Description both = problem.with(Attribute.DECISIONS, Symbols.of("Both"));
    held.add(new Case("a", false, apart));
    assertThrows(IllegalArgumentException.class, () -> held.add(new Case("b", false, both)));
    assertThrows(IllegalArgumentException.class, () -> held.revise("a", both));
    assertEquals(List.of(new Case("a", false, apart)), held.current());
  }

  private static Case draw(String id, Random random) {
    Map<String, Value> values = new HashMap<>();
    double size = random.nextGaussian();
    values.put("size", random.nextInt(4) == 0 ? Range.below(size) : Range.point(size));
    values.put("remedy", Symbols.of(NAMES.get(random.nextInt(NAMES.size()))));
    if (random.nextBoolean()) {
      values.put("signs", new Symbols(NAMES.subList(0, random.nextInt(NAMES.size()))));
      values.put("note", Symbols.of("seen " + random.nextInt(50)));
    }
    return new Case(id, random.nextInt(5) == 0, new Description(values));
  }
}
