package org.casewright.dsl;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.casewright.dsl.ast.Declaration;
import org.casewright.dsl.ast.RuleDecl;
import org.casewright.dsl.ide.Workspace;
import org.casewright.dsl.syntax.CasewrightResource;
import org.casewright.dsl.syntax.Parsed;
import org.casewright.runtime.Progress;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An edited resource must be what parsing its whole text would give. */
class ReparsingTest {
  private static final List<String> TYPED =
      List.of(
          "",
          " ",
          "\n",
          "x",
          "\"",
          "/*",
          "*/",
          "//",
          "{",
          "}",
          "(",
          ",",
          "=",
          "solution",
          "general ",
          "\nrule ",
          "\nrule r = a then b\n",
          "\ntest \"t\" {",
          "\ncase",
          "concept C ",
          "1e");

  @Test
  void randomEditsGiveTheTreeOfAWholeParse() {
    for (int seed = 0; seed < 40; seed++) {
      Random random = new Random(seed);
      Path file = Path.of("edited.cw");
      CasewrightResource resource =
          Parsed.of(file, seed == 0 ? "" : SampleFiles.ONCOLOGY.repeat(2)).resource();
      for (int step = 0; step < 25; step++) {
        StringBuilder text = new StringBuilder(resource.parsed().text());
        int offset = random.nextInt(text.length() + 1);
        int length = Math.min(text.length() - offset, random.nextInt(step % 5 == 0 ? 300 : 4));
        String typed = TYPED.get(random.nextInt(TYPED.size()));
        resource.update(offset, length, typed);
        Parsed whole = Parsed.of(file, text.replace(offset, offset + length, typed).toString());
        assertEquals(shape(whole), shape(resource.parsed()), whole.text());
      }
    }
  }

  @Test
  void randomEditsGiveTheIssuesOfFilesOpenedAfresh(@TempDir Path folder) {
    SampleFiles.oncology(folder);
    Path base = folder.resolve("base.cw");
    Path importer = folder.resolve("importer.cw");
    String importing =
        "import \"base.cw\"\nrule twice = older_patient then larger_tumor\n"
            + "test t { adapt c1 to age = 80 expect Curettage }\n";
    Workspace edited = new Workspace();
    Workspace fresh = new Workspace();
    edited.edit(importer, importing);
    Random random = new Random(1);
    String text = SampleFiles.ONCOLOGY;
    for (int step = 0; step < 120; step++) {
      text = step % 4 == 0 ? SampleFiles.ONCOLOGY : mutated(text, random);
      edited.edit(base, text);
      fresh.edit(base, text);
      fresh.edit(importer, importing);
      for (Path file : List.of(base, importer)) {
        assertEquals(issues(fresh, file), issues(edited, file), text);
      }
      fresh.close(base);
      fresh.close(importer);
    }
  }

  /** Most of these edits keep the syntax whole, so that names and rules are checked too. */
  private static String mutated(String text, Random random) {
    List<MatchResult> parts =
        Pattern.compile(random.nextBoolean() ? "\\w+" : "(?m)^\\w.*\\R(^[ }].*\\R)*")
            .matcher(text)
            .results()
            .toList();
    MatchResult part = parts.get(random.nextInt(parts.size()));
    String other = parts.get(random.nextInt(parts.size())).group();
    List<String> choices =
        List.of(
            "",
            other,
            part.group() + other,
            "\n" + part.group(),
            TYPED.get(random.nextInt(TYPED.size())) + part.group());
    return text.substring(0, part.start())
        + choices.get(random.nextInt(choices.size()))
        + text.substring(part.end());
  }

  private static List<String> issues(Workspace workspace, Path file) {
    return workspace.issues(file, Progress.NONE).stream()
        .map(
            one ->
                one.getOffset()
                    + "+"
                    + one.getLength()
                    + " "
                    + one.getLineNumber()
                    + " "
                    + one.getMessage())
        .toList();
  }

  @Test
  void anEditKeepsTheDeclarationsFarFromIt() {
    Parsed before = Parsed.of(Path.of("edited.cw"), "rule r { then add A }\n".repeat(50));
    before.resource().update(before.text().length() / 2 + "rule r { then".length(), 1, ") ");
    List<RuleDecl> after = before.resource().parsed().declarations(RuleDecl.class);
    assertEquals(49, after.size());
    assertTrue(after.stream().filter(before.declarations(RuleDecl.class)::contains).count() >= 35);
  }

  @Test
  void aNameAtTheStartOfALineStartsNoDeclaration() {
    for (String text :
        List.of(
            "attribute g { kind:\ntest \"left side\" { size: number } }",
            "rule r { when both have a in {b}\ntest = {c} then add D }",
            "concept solution\nrule r { then add solution }")) {
      assertEquals(List.of(), Parsed.of(Path.of("names.cw"), text).syntaxErrors(), text);
    }
  }

  private static List<String> shape(Parsed file) {
    List<String> shape = new ArrayList<>();
    file.syntaxErrors().forEach(error -> shape.add(error.diagnostic() + " " + error.span()));
    file.declarations(Declaration.class).forEach(whole -> shape.add(file.span(whole).toString()));
    file.resource().getAllContents().forEachRemaining(one -> shape.add(one.eClass().getName()));
    file.root().getLeafNodes().forEach(leaf -> shape.add(leaf.getOffset() + leaf.getText()));
    return shape;
  }
}
