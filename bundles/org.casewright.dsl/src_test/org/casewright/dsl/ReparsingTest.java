package org.casewright.dsl;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.casewright.dsl.ast.Declaration;
import org.casewright.dsl.ast.RuleDecl;
import org.casewright.dsl.syntax.CasewrightResource;
import org.casewright.dsl.syntax.Parsed;
import org.junit.jupiter.api.Test;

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
