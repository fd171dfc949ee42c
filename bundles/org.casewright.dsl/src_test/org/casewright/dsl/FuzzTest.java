package org.casewright.dsl;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.casewright.dsl.ide.Workspace;
import org.casewright.dsl.print.Printer;
import org.casewright.dsl.print.Quoting;
import org.casewright.dsl.syntax.Replacement;
import org.casewright.dsl.syntax.Token;
import org.casewright.runtime.Progress;
import org.eclipse.xtext.formatting2.regionaccess.TextRegionAccessBuilder;
import org.eclipse.xtext.validation.Issue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FuzzTest {
  private static final int ROUNDS = Integer.getInteger("fuzz.rounds", 200);
  private static final List<String> NOISE =
      List.of(
          "\"",
          "\\",
          "/*",
          "//",
          "{",
          "}",
          "(",
          "]",
          ",",
          "?x",
          "*",
          "1e999",
          "1e",
          "2024-",
          "2024-13-45",
          "-",
          ".",
          "\u0000",
          "😀",
          "\n",
          "{}",
          "not",
          "any");

  @TempDir Path folder = Path.of("");

  @Test
  void damagedFilesGetDiagnosticsAndEveryServiceStillAnswers() {
    Path file = SampleFiles.oncology(folder);
    Workspace workspace = new Workspace();
    for (int seed = 0; seed < ROUNDS; seed++) {
      Random random = new Random(seed);
      String text = damage(seed % 2 == 0 ? SampleFiles.ONCOLOGY : printed(seed), random);
      int cursor = random.nextInt(text.length() + 1);
      assertDoesNotThrow(() -> use(workspace, file, text, cursor), text);
    }
  }

  private static void use(Workspace workspace, Path file, String text, int cursor) {
    workspace.edit(file, text);
    for (Issue issue : workspace.issues(file, Progress.NONE)) {
      assertTrue(issue.getOffset() >= 0 && issue.getOffset() + issue.getLength() <= text.length());
      // EMF turns a check's exception into an issue with a code of its own.
      assertTrue(issue.getCode().matches("[a-z0-9-]+"), issue::toString);
    }
    workspace
        .fixes(file, Progress.NONE)
        .forEach(fix -> Replacement.apply(text, fix.changes().replacements()));
    workspace.highlights(file);
    workspace.folds(file);
    workspace.complete(file, cursor, Progress.NONE);
    workspace.hover(file, cursor, Progress.NONE);
    workspace.definitions(file, cursor, Progress.NONE);
    // The language server does this before it asks whether the file can be formatted.
    new TextRegionAccessBuilder().forNodeModel(workspace.parsed(file).resource()).create();
    if (workspace.parsed(file).syntaxErrors().isEmpty()) {
      String formatted = Replacement.apply(text, workspace.format(file).replacements());
      assertEquals(formatted, SampleFiles.format(formatted));
    }
  }

  private static String printed(int seed) {
    RandomDomainText random = new RandomDomainText(seed);
    Printer printer = new Printer(random.vocabulary());
    return Stream.of(
            random.declarations().stream().map(printer::axiom),
            random.vocabulary().attributes().stream().map(Printer::attribute),
            Stream.of(
                printer.singleCase(random.singleCase(0)),
                printer.rule(random.rule(0)),
                printer.rule(random.rule(1)),
                printer.pattern(random.pattern()),
                printer.test(random.test("c")),
                printer.partition(random.partition())))
        .flatMap(parts -> parts)
        .collect(Collectors.joining());
  }

  private static String damage(String sound, Random random) {
    String text = sound;
    for (int blows = random.nextInt(3); blows >= 0; blows--) {
      List<Token> tokens = Token.all(text);
      Token hit = tokens.get(random.nextInt(tokens.size()));
      List<Token> alike =
          tokens.stream()
              .filter(
                  token ->
                      Quoting.isNamePart(token.text().charAt(0))
                          && !Quoting.RESERVED.contains(token.text()))
              .toList();
      String instead =
          switch (random.nextInt(5)) {
            case 0 -> " ";
            case 1 -> NOISE.get(random.nextInt(NOISE.size()));
            case 2 -> tokens.get(random.nextInt(tokens.size())).text() + " " + hit.text();
            default -> alike.get(random.nextInt(alike.size())).text();
          };
      text = text.substring(0, hit.offset()) + instead + text.substring(hit.end());
    }
    return random.nextInt(10) == 0 ? text.substring(0, random.nextInt(text.length())) : text;
  }
}
