package org.casewright.conformance.export;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.casewright.conformance.Launch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Programs that follow {@code docs/export.md}, with the imports that users have written. */
class ExportManualTest {
  private static final Path HOME = Path.of(System.getProperty("casewright.home"));
  private static final String CLASS_PATH = System.getProperty("java.class.path");

  private static final String PROGRAM =
      """
      import cbr.bread.*;
      import cbr.bread.runtime.*;

      public class Program {
        public static String run() {
          Problem sourceProblem = Problem.empty().withCrumb("gummy").withCrust("golden");
          Solution sourceSolution = Solution.empty().withRemedy("bake longer");
          Problem paleLoaf = sourceProblem.withCrust("pale");
          %s
        }
      }
      """;

  @Test
  void theJavaSnippetRuns(@TempDir Path folder) throws Exception {
    export("java", folder);
    String results =
        """
        Problem cold = loaf.with(Attributes.KITCHEN, Range.below(18));
        return String.join("\\n",
            answer.solution().remedy().orElseThrow(),
            reasoner.adapt(sourceProblem, sourceSolution, cold).solution().remedy().orElseThrow(),
            cold.toString(),
            answer.explanation());
        """;
    String printed = run(folder, folder.toString(), snippet("(?s)```java\n(.*?)```") + results);
    assertTrue(
        printed.startsWith(
            "bake hotter\nbake hotter\nkitchen: < 18; crumb: gummy; crust: pale\nCase "),
        printed);
    assertTrue(
        printed.contains("A crust that stays pale shows an oven that is too cool."), printed);
  }

  @Test
  void theSnippetsThatDiagnoseAndEditRun(@TempDir Path folder) throws Exception {
    String greenhouse = HOME.resolve("examples/greenhouse/greenhouse.cw").toString();
    Launch.casewright(folder, "export", greenhouse, "--to", "java", "-o", ".").result();
    String program =
        """
        import cbr.greenhouse.*;
        import cbr.greenhouse.runtime.*;

        public class Program {
          public static String run(String folder) {
            var file = java.nio.file.Path.of(folder, "saved.tsv");
            %s
            %s
            return found.chance(Terms.EARLY_BLIGHT).isPresent() + " " + next.size() + " "
                + restarted.cases().size() + " " + restarted.diagnose(plant).solution();
          }
        }
        """
            .formatted(
                snippet("(?s)## Diagnosis\n\n```java\n(.*?)```"),
                snippet("(?s)## Changing the cases\n\n```java\n(.*?)```"));
    Files.writeString(folder.resolve("src/main/java/Program.java"), program);
    try (JavaProject project = new JavaProject(folder, folder.toString())) {
      assertEquals("true 3 300 faults: RootRot", project.call("Program", "run", folder.toString()));
    }
  }

  /** Both have their own DRL and resources, and compile their rules at the same time. */
  @Test
  void twoExportsShareAClassPath(@TempDir Path folder) throws Exception {
    export("drools", folder);
    String other = HOME.resolve("examples/breast-cancer/breast-cancer.cw").toString();
    Launch.casewright(
            folder, "export", other, "--to", "drools", "--package", "clinic", "-o", "other")
        .result();
    // A move fails if the two have any file in common.
    try (Stream<Path> files = Files.walk(folder.resolve("other/src"))) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        Path joined = folder.resolve(folder.resolve("other").relativize(file));
        Files.createDirectories(joined.getParent());
        Files.move(file, joined);
      }
    }
    String both =
        """
        var starting = java.util.concurrent.CompletableFuture.supplyAsync(clinic.DroolsFiring::reasoner);
        Reasoner bread = DroolsFiring.reasoner();
        var patients = starting.join();
        int fired = 0;
        var plain = new clinic.Reasoner();
        for (var source : patients.cases()) {
          for (var other : patients.cases()) {
            var target = clinic.Problem.of(other);
            int rules = fired < 5 ? plain.adapt(source, target).rules().size() : 0;
            fired += rules;
            if (rules > 0 && rules != patients.adapt(source, target).rules().size()) {
              return "other rules for " + source.id();
            }
          }
        }
        return bread.adapt(sourceProblem, sourceSolution, paleLoaf).solution() + ", " + (fired > 0);
        """;
    assertEquals("remedy: bake hotter, true", run(folder, CLASS_PATH, both));
  }

  @Test
  void jcolibriRunsInACycleOfOnesOwn(@TempDir Path folder) throws Exception {
    export("jcolibri", folder);
    String cycle =
        """
        var query = Application.queryFor(paleLoaf);
        var stored = new ExportedCases().retrieveAllCases();
        var scored = es.ucm.fdi.gaia.jcolibri.method.retrieve.NNretrieval.NNScoringMethod
            .evaluateSimilarity(stored, Reuse.complete(query), Similarities.config());
        var adapted = Reuse.adapt(scored.iterator().next().get_case(), query);
        return ((CaseSolution) adapted.getSolution()).getRemedy() + "\\n" + adapted.getJustificationOfSolution();
        """;
    String printed = run(folder, CLASS_PATH, cycle);
    assertTrue(printed.startsWith("bake hotter\nCase "), printed);
  }

  /** The manual's rule is given another remedy, which shows that the DRL alone decides. */
  @Test
  void droolsRunsTheRuleThatTheManualShows(@TempDir Path folder) throws Exception {
    export("drools", folder);
    Path file = folder.resolve("src/main/resources/cbr/bread/rules.drl");
    String generated = Files.readString(file);
    String shown = snippet("(?s)\n(    rule \"pale_crust\".*?\n    end)\n").stripIndent();
    Files.writeString(
        file,
        generated.substring(0, generated.indexOf("\nrule ") + 1)
            + shown.replace("bake hotter", "add steam"));
    String calls =
        """
        Rule fired = Rule.named("mine").then(Edit.of(Attributes.REMEDY).add("wait"));
        Adaptation own = Adaptation.of(java.util.List.of(fired), sourceProblem.values(), sourceSolution.values(), paleLoaf.values());
        return DroolsFiring.reasoner().adapt(sourceProblem, sourceSolution, paleLoaf).solution()
            + ", " + new Solution(own.solution());
        """;
    assertEquals("remedy: add steam, remedy: wait", run(folder, CLASS_PATH, calls));
  }

  private static void export(String target, Path folder) throws Exception {
    Launch.casewright(
            folder,
            "export",
            HOME.resolve("examples/bread/bread.cw").toString(),
            "--to",
            target,
            "-o",
            ".")
        .result();
  }

  private static String snippet(String pattern) throws IOException {
    Matcher found =
        Pattern.compile(pattern).matcher(Files.readString(HOME.resolve("docs/export.md")));
    assertTrue(found.find(), pattern);
    return found.group(1);
  }

  private static String run(Path folder, String libraries, String statements) throws Exception {
    Files.writeString(folder.resolve("src/main/java/Program.java"), PROGRAM.formatted(statements));
    try (JavaProject project = new JavaProject(folder, libraries)) {
      return project.call("Program", "run");
    }
  }
}
