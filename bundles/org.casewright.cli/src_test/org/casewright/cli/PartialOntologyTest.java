package org.casewright.cli;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An ontology that lacks an import or an axiom is used only at the user's word. */
class PartialOntologyTest {
  private static final String OPTIONS = " --imports optional --axioms usable";
  private static final String TABLE = "t.csv --solution method --ontology o.ttl";

  @TempDir Path path = Path.of("");

  @BeforeEach
  void writeFiles() throws IOException {
    folder().write("t.csv", "food,method\nLime,zest\nLeek,poach\nLime,zest\nLeek,poach\n");
    folder()
        .write(
            "o.ttl",
            """
        PREFIX : <http://example.invalid/o#> PREFIX owl: <http://www.w3.org/2002/07/owl#>
        <http://example.invalid/o> a owl:Ontology ; owl:imports <http://example.invalid/lost> .
        :Lime a owl:Class ; owl:misspelt :Fruit .""");
  }

  @Test
  void eachOptionAllowsOneThing() {
    folder().assertRefuses("properties " + TABLE + " --axioms usable", "missing-import");
    folder().assertRefuses("properties " + TABLE + " --imports optional", "unusable-axiom");
    String warnings = folder().run("properties " + TABLE + OPTIONS).err();
    assertTrue(
        warnings.contains("[missing-import]") && warnings.contains("[unusable-axiom]"), warnings);
  }

  @Test
  void aDomainFileTakesTheOptionsInItsTextOrFromTheCommand() throws IOException {
    String text = "import \"o.ttl\"%s\ncases from \"t.csv\" solution method\n";
    folder().write("d.cw", text.formatted(""));
    folder().assertRefuses("properties d.cw", "missing-import");
    folder().run("mine d.cw -o d.fci" + OPTIONS);
    folder().run("compose d.fci -o composed.cw");
    folder().run("check composed.cw");
    folder().write("d.cw", text.formatted(" with imports = optional, axioms = usable"));
    folder().run("check d.cw");
  }

  @Test
  void aRunKeepsTheOptionsAndOneOfTheFirstReleaseNeedsNone() throws IOException {
    folder().run("mine " + TABLE + " -o r.fci" + OPTIONS);
    folder().run("compose r.fci -o new.cw");
    String released =
        folder()
            .read("r.fci")
            .replaceAll("<reading [^>]*>", "")
            .replace("formatVersion=\"2\"", "formatVersion=\"1\"");
    assertFalse(released.contains("optional"));
    folder().write("r.fci", released);
    folder().run("compose r.fci -o old.cw");
    folder().run("check old.cw");
  }

  @Test
  void aRunOfAWholeOntologyIsRefusedOnceAnImportIsLost() throws IOException {
    String partial = folder().read("o.ttl");
    folder()
        .write(
            "o.ttl", "<http://example.invalid/o#Lime> a <http://www.w3.org/2002/07/owl#Class> .");
    folder().run("mine " + TABLE + " -o r.fci");
    folder().write("o.ttl", partial);
    folder().assertRefuses("compose r.fci -o new.cw", "missing-import");
  }

  private WorkingFolder folder() {
    return new WorkingFolder(path);
  }
}
