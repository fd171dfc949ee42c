package org.casewright.domain.forms;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.casewright.domain.CaseSource;
import org.casewright.domain.Domain;
import org.casewright.domain.Knowledge;
import org.casewright.domain.open.Opener;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Numbers;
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
import org.casewright.runtime.vocabulary.Value;
import org.casewright.runtime.vocabulary.Vocabulary;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FormTest {
  private static final List<String> AWKWARD =
      List.of("none", "?", "NA", "a, b", "x; y", "7", "yes");
  private static final Vocabulary VOCABULARY =
      new Vocabulary(
          List.of(
              Attribute.of("size", Kind.NUMBER, Side.PROBLEM),
              Attribute.of("day", Kind.DATE, Side.PROBLEM),
              Attribute.of("pain", Kind.ORDERED, Side.PROBLEM)
                  .withLevels(List.of("none", "mild", "severe")),
              Attribute.of("label", Kind.SYMBOL, Side.PROBLEM),
              Attribute.of("fever", Kind.YES_NO, Side.PROBLEM),
              Attribute.of("faults", Kind.SET, Side.SOLUTION)),
          Taxonomy.EMPTY);

  @Test
  void readsBackEveryCaseThatItShows() {
    CaseBase cases = randomCases();
    Form form = formOf(cases);
    for (Case one : cases.cases()) {
      assertEquals(one.values(), form.read(Form.texts(one.values(), VOCABULARY)));
    }
  }

  @Test
  void namesTheFieldThatDoesNotFit() {
    Form form = formOf(randomCases());
    for (String field : List.of("size", "day", "pain", "fever")) {
      InputException refusal =
          assertThrows(InputException.class, () -> form.read(Map.of(field, "plenty")), field);
      assertEquals(
          "\"plenty\" is no value of " + field + ".", refusal.diagnostics().get(0).message());
    }
  }

  @Test
  void takesADecimalCommaThatCanBeNothingElse() {
    Form form = formOf(randomCases());
    assertEquals(1.5, form.read(Map.of("size", "1,5")).number("size"));
  }

  @Test
  void takesANewSymbolButDoubtsIt() {
    Form form = formOf(randomCases());
    Description read = form.read(Map.of("faults", "rot; mildew", "size", " "));
    assertEquals(new Description(Map.of("faults", Symbols.of("mildew", "rot"))), read);
    assertEquals(1, form.doubts(read).size());
  }

  @Test
  void readsNumbersAndTimesAsTheCasesWriteThem(@TempDir Path folder) throws IOException {
    Path table =
        Files.writeString(
            folder.resolve("runs.csv"),
            "price;load;lap (mm:ss);finish\n8.900,50;1,5;3:45;a\n12.000;2,5;4:10;b\n");
    Domain domain = Opener.open(CaseSource.of(table, "finish"), Progress.NONE);
    Form form = new Form(domain);

    Description read = form.read(Map.of("price", "8.900", "load", "1,250", "lap (mm:ss)", "3:45"));
    InputException refusal =
        assertThrows(InputException.class, () -> form.read(Map.of("load", "1.250")));

    assertEquals(8900, read.number("price"));
    assertEquals(1.25, read.number("load"));
    assertEquals(domain.cases().problem(0).get("lap (mm:ss)"), read.get("lap (mm:ss)"));
    assertEquals("load cannot be \"1.250\".", refusal.diagnostics().get(0).message());
    Description shown =
        new Description(
            Map.of(
                "price",
                Range.point(8.125),
                "load",
                Range.from(1.125, 2.375),
                "lap (mm:ss)",
                Range.point(1.5)));
    assertEquals(shown, form.read(Form.texts(shown, domain.vocabulary())));
  }

  private static Form formOf(CaseBase cases) {
    return new Form(Domain.of(cases, Knowledge.NONE));
  }

  private static CaseBase randomCases() {
    Random random = new Random(7);
    List<Case> cases = new ArrayList<>();
    for (int row = 0; row < 200; row++) {
      double number =
          Numbers.round(
              random.nextGaussian() * Math.pow(10, random.nextInt(9) - 4), 1 + random.nextInt(6));
      List<Range> sizes =
          List.of(
              Range.point(number),
              Range.below(number),
              Range.atLeast(number),
              Range.from(number, number + 1500));
      Map<String, Value> values = new LinkedHashMap<>();
      values.put("size", sizes.get(random.nextInt(sizes.size())));
      values.put("day", Range.point(random.nextInt(30_000)));
      values.put("pain", Range.point(random.nextInt(3)));
      values.put("label", Symbols.of(AWKWARD.get(random.nextInt(AWKWARD.size()))));
      values.put("fever", random.nextBoolean() ? Symbols.YES : Symbols.NO);
      values.put(
          "faults",
          new Symbols(
              Stream.of("rot", "none", "a, b").filter(name -> random.nextBoolean()).toList()));
      values.remove(VOCABULARY.attributes().get(random.nextInt(values.size())).name());
      cases.add(new Case("c" + row, false, new Description(values)));
    }
    return CaseBase.of(VOCABULARY, cases);
  }
}
