package org.casewright.conformance.export;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.casewright.domain.CaseSource;
import org.casewright.domain.Domain;
import org.casewright.domain.Knowledge;
import org.casewright.domain.open.Opener;
import org.casewright.engine.export.Exporter;
import org.casewright.export.ExportOptions;
import org.casewright.export.Target;
import org.casewright.rules.RuleTest;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Progress;
import org.casewright.runtime.rules.Change;
import org.casewright.runtime.rules.Condition;
import org.casewright.runtime.rules.Constraint;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.similarity.Retrieval;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Side;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The largest domain that the manual promises still fits into class files. */
class JavaLimitsTest {
  private static final int ATTRIBUTES = 2500;
  private static final int CONDITIONS = 2990;

  @Test
  void theMostAttributesAndTheLargestRuleCompileAndAnswer(@TempDir Path folder) throws Exception {
    Domain domain = wide(folder, ATTRIBUTES);
    List<Condition> conditions = new ArrayList<>();
    List<Attribute> compared = domain.vocabulary().attributes(Side.PROBLEM);
    for (int at = 0; at < CONDITIONS; at++) {
      Constraint within = Constraint.within(Range.from(-0.5 - at, 10.5 + at));
      Attribute attribute = compared.get(at / 2);
      conditions.add(
          at % 2 == 0 ? Condition.source(attribute, within) : Condition.target(attribute, within));
    }
    Rule rule = Rule.of("wide", conditions, List.of(new Change.Amount("price", 1)), "Because.");
    RuleTest test =
        new RuleTest(
            "wide",
            Optional.of(domain.cases().id(0)),
            domain.cases().problem(1),
            Description.EMPTY.with("price", Range.point(101.5)));
    Knowledge knowledge =
        new Knowledge(
            List.of(rule),
            List.of(),
            List.of(test),
            List.of(),
            List.of(),
            Retrieval.NEAREST,
            Map.of());
    Path project = folder.resolve("export");
    export(domain.with(knowledge), project);
    try (JavaProject compiled = new JavaProject(project, System.getProperty("java.class.path"))) {
      assertEquals(1, compiled.runTests("cbr.wide.RulesTest"));
    }
  }

  @Test
  void oneMoreAttributeIsRefused(@TempDir Path folder) throws IOException {
    Domain domain = wide(folder, ATTRIBUTES + 1);
    InputException refusal =
        assertThrows(InputException.class, () -> export(domain, folder.resolve("export")));
    assertEquals("cannot-export", refusal.diagnostics().get(0).code());
  }

  private static void export(Domain domain, Path folder) {
    Exporter.plan(domain, ExportOptions.of(Target.JCOLIBRI), folder, Progress.NONE)
        .write(false, Progress.NONE);
  }

  private static Domain wide(Path folder, int attributes) throws IOException {
    List<String> lines = new ArrayList<>();
    lines.add(
        IntStream.range(1, attributes).mapToObj(at -> "x" + at + ",").collect(Collectors.joining())
            + "price");
    for (int row = 0; row < 3; row++) {
      lines.add((row + ".25,").repeat(attributes - 1) + (100.5 + 7 * row));
    }
    return Opener.open(
        CaseSource.of(Files.write(folder.resolve("wide.csv"), lines), "price"), Progress.NONE);
  }
}
