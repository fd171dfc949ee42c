package org.casewright.conformance.export;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.casewright.conformance.Launch;
import org.casewright.domain.CaseSource;
import org.casewright.domain.Domain;
import org.casewright.domain.open.Opener;
import org.casewright.engine.export.Exporter;
import org.casewright.engine.learn.LearnOptions;
import org.casewright.engine.learn.Learning;
import org.casewright.export.ExportOptions;
import org.casewright.export.Target;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.similarity.Similarity;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The shipped examples, exported by the packaged command line. */
class ExamplesTest {
  private static final Path EXAMPLES = examples();

  @Test
  void testsOfTheOntologyExamplePassInJava(@TempDir Path folder) throws Exception {
    Launch.casewright(
            folder,
            "export",
            example("breast-cancer/breast-cancer.cw"),
            "--to",
            "java",
            "--package",
            "org.clinic",
            "-o",
            ".")
        .result();
    try (JavaProject project = new JavaProject(folder, folder.toString())) {
      assertEquals(3, project.runTests("org.clinic.RulesTest"));
    }
  }

  @Test
  void breadExampleRunsInPython(@TempDir Path folder) throws Exception {
    Launch.casewright(folder, "export", example("bread/bread.cw"), "--to", "cbrkit", "-o", ".")
        .result();
    String printed =
        Launch.of(new ProcessBuilder("python3", "example.py").directory(folder.toFile())).result();
    assertTrue(printed.contains("Solution: {'remedy': 'bake hotter'}"), printed);
    assertTrue(
        printed.contains("Rule pale_crust: set remedy to bake hotter\n    A crust that stays pale"),
        printed);
  }

  /** The fixed modules are checked as sources; this holds what is generated to the same types. */
  @Test
  void exportedPythonIsStrictlyTyped(@TempDir Path folder) throws Exception {
    Launch.casewright(folder, "export", example("bread/bread.cw"), "--to", "cbrkit", "-o", ".")
        .result();
    ProcessBuilder mypy = new ProcessBuilder("mypy", "--strict", "--ignore-missing-imports", ".");
    String printed = Launch.of(mypy.directory(folder.toFile())).result();
    assertTrue(printed.startsWith("Success"), printed);
  }

  @Test
  void mycbrProjectOpensWithTheSameCasesAndSimilarities(@TempDir Path folder) {
    Domain table =
        Opener.open(CaseSource.of(EXAMPLES.resolve("cabins/bookings.csv"), "price"), Progress.NONE);
    Domain learned = Learning.learn(table, LearnOptions.DEFAULT, Progress.NONE).domain();
    Exporter.plan(learned, ExportOptions.of(Target.MYCBR), folder, Progress.NONE)
        .write(false, Progress.NONE);
    CaseBase reopened =
        Opener.open(CaseSource.of(folder.resolve("bookings.prj"), "price"), Progress.NONE).cases();
    assertEquals(learned.cases().cases(), reopened.cases());
    Similarity before = new Similarity(learned.cases());
    Similarity after = new Similarity(reopened);
    for (int row = 0; row < reopened.size(); row++) {
      assertEquals(
          before.between(row, reopened.problem(0)), after.between(row, reopened.problem(0)), 1e-4);
    }
  }

  @Test
  void callWithoutTargetListsTheTargets(@TempDir Path folder) throws Exception {
    Launch launch = Launch.casewright(folder, "export", example("bread/bread.cw"), "-o", ".");
    assertEquals(2, launch.status());
    assertTrue(launch.err().contains("java, jcolibri, drools, cbrkit, mycbr, json, html, owl"));
  }

  private static String example(String name) {
    return EXAMPLES.resolve(name).toString();
  }

  private static Path examples() {
    Path folder = Path.of("").toAbsolutePath();
    while (!Files.isDirectory(folder.resolve("examples"))) {
      folder = Objects.requireNonNull(folder.getParent());
    }
    return folder.resolve("examples");
  }
}
