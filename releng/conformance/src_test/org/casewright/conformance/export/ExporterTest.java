package org.casewright.conformance.export;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.casewright.domain.Domain;
import org.casewright.domain.Knowledge;
import org.casewright.engine.export.Exporter;
import org.casewright.export.ExportOptions;
import org.casewright.export.Target;
import org.casewright.export.folder.ExportPlan;
import org.casewright.export.folder.PlannedFile;
import org.casewright.export.folder.PlannedFile.Status;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Progress;
import org.casewright.runtime.rules.Change;
import org.casewright.runtime.rules.Condition;
import org.casewright.runtime.rules.Constraint;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.rules.Subject;
import org.casewright.runtime.vocabulary.Range;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What an export refuses, and what it does to its folder. */
class ExporterTest {
  private static final RandomDomain RANDOM = new RandomDomain(4, false);
  private static final Domain CASES = RANDOM.cases(60);
  private static final List<Rule> RULES = RANDOM.rules(CASES, 6, 0);
  private static final String SOURCES = "src/main/java/cbr/the_end_of/";

  @Test
  void editsAreNeverLostWithoutForce(@TempDir Path folder) throws IOException {
    plan(RULES, Target.JAVA, folder).write(false, Progress.NONE);
    assertEquals(Set.of(Status.UNCHANGED), statuses(plan(RULES, Target.JAVA, folder)));
    Path rules = folder.resolve(SOURCES + "Rules.java");
    Files.writeString(rules, "// mine");
    plan(RULES, Target.JAVA, folder).write(false, Progress.NONE);
    assertEquals("// mine", Files.readString(rules));

    Files.delete(folder.resolve("pom.xml"));
    ExportPlan fewer = plan(RULES.subList(0, 2), Target.JAVA, folder);
    assertEquals(
        List.of(SOURCES + "Rules.java"), fewer.edited().stream().map(PlannedFile::path).toList());
    assertEquals("edited-file", refusal(() -> fewer.write(false, Progress.NONE)).code());
    assertEquals("// mine", Files.readString(rules));
    assertFalse(Files.exists(folder.resolve("pom.xml")));

    fewer.write(true, Progress.NONE);
    assertEquals(
        Set.of(Status.UNCHANGED), statuses(plan(RULES.subList(0, 2), Target.JAVA, folder)));
  }

  @Test
  void versionFollowsTheContentEvenIntoAnEditedBuildFile(@TempDir Path root) throws IOException {
    Map<Target, List<String>> stamped =
        Map.of(
            Target.JAVA, List.of("pom.xml", SOURCES + "Export.java"),
            Target.CBRKIT, List.of("pyproject.toml", "the_end_of_rules/_version.py"));
    for (Map.Entry<Target, List<String>> one : stamped.entrySet()) {
      Path folder = root.resolve(one.getKey().word());
      Path build = folder.resolve(one.getValue().get(0));
      Path constant = folder.resolve(one.getValue().get(1));
      plan(RULES, one.getKey(), folder).write(false, Progress.NONE);
      String first = versionIn(build);
      assertEquals(first, versionIn(constant));
      Files.writeString(build, Files.readString(build) + "mine");

      plan(RULES.subList(0, 2), one.getKey(), folder).write(false, Progress.NONE);
      assertNotEquals(first, versionIn(build));
      assertEquals(versionIn(build), versionIn(constant));
      assertTrue(Files.readString(build).endsWith("mine"));

      plan(RULES, one.getKey(), folder).write(true, Progress.NONE);
      assertEquals(first, versionIn(build));
      assertFalse(Files.readString(build).endsWith("mine"));
    }
  }

  private static String versionIn(Path file) throws IOException {
    return Pattern.compile("1\\.0[-+]cw\\w+")
        .matcher(Files.readString(file))
        .results()
        .findFirst()
        .orElseThrow()
        .group();
  }

  @Test
  void fileThatAppearsAfterPlanningIsKept(@TempDir Path folder) throws IOException {
    ExportPlan plan = plan(RULES, Target.CBRKIT, folder);
    Files.writeString(folder.resolve("README.md"), "mine");
    assertEquals("edited-file", refusal(() -> plan.write(false, Progress.NONE)).code());
    assertEquals("mine", Files.readString(folder.resolve("README.md")));
  }

  @Test
  void staleFilesGoUnlessEdited(@TempDir Path folder) throws IOException {
    plan(RULES, Target.JAVA, folder).write(false, Progress.NONE);
    plan(RULES, Target.HTML, folder).write(false, Progress.NONE);
    Path example = folder.resolve(SOURCES + "Example.java");
    String generated = Files.readString(example);
    Files.writeString(example, "// mine");
    ExportPlan moved =
        Exporter.plan(
            with(RULES),
            new ExportOptions(Target.JAVA, Optional.of("moved")),
            folder,
            Progress.NONE);
    assertEquals("edited-file", refusal(() -> moved.write(false, Progress.NONE)).code());

    Files.writeString(example, generated);
    moved.write(false, Progress.NONE);
    assertFalse(Files.exists(folder.resolve("src/main/java/cbr")));
    assertTrue(Files.exists(folder.resolve("src/main/java/moved/Example.java")));
    assertTrue(Files.exists(folder.resolve("the_end_of.html")));
  }

  @Test
  void ledgerCannotReachOutsideItsFolder(@TempDir Path root) throws IOException {
    Path folder = root.resolve("export");
    plan(RULES, Target.JSON, folder).write(false, Progress.NONE);
    Files.copy(folder.resolve("rules.json"), root.resolve("rules.json"));
    Path ledger = folder.resolve(".casewright-json-the_end_of.sha256");
    Files.writeString(ledger, Files.readString(ledger).replace("  rules.json", "  ../rules.json"));
    plan(RULES, Target.JSON, folder).write(true, Progress.NONE);
    assertTrue(Files.exists(root.resolve("rules.json")));
  }

  @Test
  void ruleWithAnErrorStopsTheExport(@TempDir Path folder) {
    Rule never =
        Rule.of(
            "never",
            Stream.of(Range.below(1), Range.above(2))
                .map(range -> new Condition(Subject.TARGET, "a_b", new Constraint.Within(range)))
                .toList(),
            List.of(new Change.Amount("größe", 1)),
            "Because.");
    Diagnostic error = refusal(() -> plan(List.of(never), Target.DROOLS, folder));
    assertEquals("never-fires", error.code());
    assertTrue(error.message().contains("rule never"));
  }

  @Test
  void everyTargetGivesTheSameBytesAgain(@TempDir Path root) {
    for (Target target : Target.values()) {
      plan(RULES, target, root.resolve(target.word())).write(false, Progress.NONE);
      assertEquals(
          Set.of(Status.UNCHANGED),
          statuses(plan(RULES, target, root.resolve(target.word()))),
          target.word());
    }
  }

  private static Domain with(List<Rule> rules) {
    return CASES.with(Knowledge.NONE.withRules(rules));
  }

  private static ExportPlan plan(List<Rule> rules, Target target, Path folder) {
    return Exporter.plan(with(rules), ExportOptions.of(target), folder, Progress.NONE);
  }

  private static Set<Status> statuses(ExportPlan plan) {
    return plan.files().stream().map(PlannedFile::status).collect(Collectors.toSet());
  }

  private static Diagnostic refusal(Runnable export) {
    return assertThrows(InputException.class, export::run).diagnostics().get(0);
  }
}
