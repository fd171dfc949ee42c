package org.casewright.tables;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.DifferenceUnit;
import org.casewright.runtime.vocabulary.Falloff;
import org.casewright.runtime.vocabulary.LocalSimilarity;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Scoring;
import org.casewright.runtime.vocabulary.Vocabulary;
import org.casewright.tables.projects.MycbrProject;
import org.junit.jupiter.api.Test;

class ProjectsTest extends SampleTest {
  static final String MODEL =
      """
      <Project name="loaves"><model><concept name="Loaf">
        <desc name="fix" type="Symbol" mult="true"/>
        <desc name="heat" type="Integer" min="100" max="300">
          <fct name="f" type="Integer" ltype="POLYNOMIAL_WITH" lparam="1.0" rtype="POLYNOMIAL_WITH" rparam="1.0" mode="DIFFERENCE"/>
        </desc>
        <desc name="flour" type="Symbol">
          <fct name="unused" type="Symbol"/>
          <fct name="f" type="Taxonomy" top="flour" sim="0.0" qconfig="NO_INNERNODES" cconfig="NO_INNERNODES">
            <node name="wheat" sim="0.7" parent="flour"/><node name="spelt" sim="1.0" parent="wheat"/><node name="emmer" sim="1.0" parent="wheat"/>
          </fct>
        </desc>
        <desc name="oven" type="Concept" concept="Oven"/>
        <amalgam name="sum" active="true">
          <entry name="fix" active="false" weight="1.0"/><entry name="heat" active="true" fct="f" weight="3.0"/>
          <entry name="flour" active="true" fct="f" weight="2.0"/>
        </amalgam></concept>
        <concept name="Oven"><desc name="fuel" type="Symbol">
          <fct name="f" type="Symbol" symm="false"><qsym name="gas"><csym name="wood" sim="0.5"/></qsym></fct>
        </desc></concept></model></Project>
      """;
  static final String CASES =
      """
      <Project><instances name="Loaf">
        <instance id="L1"><att name="fix" value="rest;fold;"/><att name="heat" value="220"/><att name="flour" value="spelt"/><att name="oven" value="O1"/></instance>
        <instance id="L2"><att name="fix" value="rest"/><att name="heat" value="_unknown_"/><att name="flour" value="emmer"/></instance>
      </instances><instances name="Oven"><instance id="O1"><att name="fuel" value="gas"/></instance></instances>
      <cb name="all"><case name="L1"/><case name="L2"/></cb></Project>
      """;

  @Test
  void aMycbrProjectBringsItsWeightsSimilaritiesAndTaxonomies() {
    Table table = Samples.read(files.zip("a.prj", "a.myCBR", MODEL, "a.myCB", CASES));
    Vocabulary vocabulary = table.cases().vocabulary();
    assertEquals(
        List.of(
            "heat = 220, flour = spelt, oven.fuel = gas -> fix has fold, rest",
            "flour = emmer -> fix has rest"),
        Samples.shown(table));
    assertEquals(List.of("L1", "L2"), table.cases().ids());
    assertEquals(OptionalDouble.of(3), vocabulary.attribute("heat").weight());
    assertEquals(new LocalSimilarity.Linear(200), vocabulary.attribute("heat").similarity());
    LocalSimilarity.SymbolNode wheat =
        new LocalSimilarity.SymbolNode(
            Optional.of("wheat"),
            0.7,
            List.of(
                LocalSimilarity.SymbolNode.leaf("emmer"),
                LocalSimilarity.SymbolNode.leaf("spelt")));
    assertEquals(
        new LocalSimilarity.SymbolTree(
            new LocalSimilarity.SymbolNode(Optional.empty(), 0, List.of(wheat))),
        vocabulary.attribute("flour").similarity());
    assertEquals(0, vocabulary.attribute("heat").scoring().missing());
    assertEquals(List.of("wheat"), vocabulary.taxonomy().parents("spelt"));
    assertEquals(
        new LocalSimilarity.PairTable(
            List.of(new LocalSimilarity.PairSimilarity("wood", "gas", 0.5, true))),
        vocabulary.attribute("oven.fuel").similarity());
    assertTrue(
        table.diagnostics().stream()
            .noneMatch(one -> one.code().equals(MycbrProject.OTHER_RANKING)));
  }

  private Table project(String model) {
    return Samples.read(files.zip("a.prj", "a.myCBR", model, "a.myCB", CASES));
  }

  private static void assertTells(Table table, String words) {
    assertTrue(table.diagnostics().stream().anyMatch(one -> one.message().contains(words)), words);
  }

  @Test
  void whatMycbrLosesUnderItsDefaultNameIsLostWithANote() {
    Table edited = project(MODEL.replace("\"f\"", "\"default function\""));
    Vocabulary vocabulary = edited.cases().vocabulary();
    Falloff one = new Falloff.ConstantFall(1);
    assertEquals(LocalSimilarity.TwoSided.of(one, one), vocabulary.attribute("heat").similarity());
    assertEquals(new LocalSimilarity.Exact(), vocabulary.attribute("flour").similarity());
    assertTells(edited, "For \"heat\", myCBR forgets");

    String other =
        "<amalgam name='other'><entry name='heat' active='true' fct='f' weight='7'/></amalgam>";
    Table dropped =
        project(MODEL.replace("<amalgam name=\"sum\"", other + "<amalgam name='default function'"));
    assertEquals(OptionalDouble.of(7), dropped.cases().vocabulary().attribute("heat").weight());
    assertTells(dropped, "uses \"other\"");
  }

  @Test
  void partnersThatServeOnceAreNotedAndARangeOfOneValueIsKept() {
    Table table =
        project(
            MODEL
                .replace("min=\"100\" max=\"300\"", "min='220' max='220'")
                .replace("name=\"flour\" type=\"Symbol\"", "name='flour' type='Symbol' mult='true'")
                .replace(
                    "type=\"Taxonomy\"",
                    "type='Taxonomy' mt='PARTNER_QUERY' r='ZERO_SIM' t='AVG'"));
    assertTells(table, "sorted order");
    assertTrue(
        table.diagnostics().stream()
            .noneMatch(one -> one.code().equals(MycbrProject.OTHER_RANKING)));
  }

  @Test
  void aNameThatMycbrComparesIsNoIdentifierAndKeepsItsCapitals() {
    String model =
        """
        <Project><model><concept name="Loaf">
          <desc name="name" type="String"><fct name="f" type="String" config="LEVENSHTEIN"/></desc>
          <desc name="fix" type="Symbol"/>
          <amalgam name="sum" active="true"><entry name="name" active="true" fct="f" weight="1.0"/></amalgam>
        </concept></model></Project>
        """;
    String cases =
        """
        <Project><instances name="Loaf">
          <instance id="L1"><att name="name" value="Rye"/><att name="fix" value="rest"/></instance>
          <instance id="L2"><att name="name" value="rye"/><att name="fix" value="fold"/></instance>
        </instances></Project>
        """;
    Table table = Samples.read(files.zip("a.prj", "a.myCBR", model, "a.myCB", cases));
    assertEquals(
        List.of("name = Rye -> fix = rest", "name = rye -> fix = fold"), Samples.shown(table));
    assertEquals(
        new LocalSimilarity.ByEdits(true),
        table.cases().vocabulary().attribute("name").similarity());
    assertTrue(
        table.diagnostics().stream()
            .noneMatch(one -> one.code().equals(MycbrProject.OTHER_RANKING)));
  }

  @Test
  void aJcolibriConfigurationNamesTheColumnsAndTheirRoles() {
    Path cases =
        files.write("loaves.txt", "# Invented\nL1;220;9\" tin;rest;good\nL2;180;tray;fold;poor\n");
    Table table =
        Samples.read(
            files.write(
                "connector.xml",
                """
        <TextFileConfiguration><FilePath>bakery/data/loaves.txt</FilePath><Delimiters>;</Delimiters>
          <DescriptionMappings><Map>heat</Map><Map>form</Map></DescriptionMappings>
          <SolutionMappings><Map>fix</Map></SolutionMappings><ResultMappings><Map>outcome</Map></ResultMappings>
        </TextFileConfiguration>
        """));
    assertEquals(
        List.of(
            "heat = 220, form = 9\" tin -> fix = rest", "heat = 180, form = tray -> fix = fold"),
        Samples.shown(table));
    assertEquals(List.of("L1", "L2"), table.cases().ids());
    assertEquals(cases, table.inputs().get(1));
  }

  private Table connector(String delimiters, String rows) {
    files.write("loaves.txt", rows);
    return Samples.read(
        files.write(
            "connector.xml",
            """
        <TextFileConfiguration><FilePath>loaves.txt</FilePath><Delimiters>%s</Delimiters>
          <DescriptionMappings><Map>heat</Map><Map>form</Map></DescriptionMappings>
          <SolutionMappings><Map>form</Map></SolutionMappings>
          <JustificationOfSolutionMappings><Map>why</Map></JustificationOfSolutionMappings>
        </TextFileConfiguration>
        """
                .formatted(delimiters)));
  }

  @Test
  void jcolibriRowsHaveAnyOfTheDelimitersAndMayBeItsOwn() {
    Table table =
        connector(
            ",;",
            "L1,220;tin,tray;flat\n# L9,1,tin,tin,none\nL2,null,tin,,tin,,fine\nL3,,tray,,tin,,tall\nL4,,tin,tin,fine\nL5,200,tray");
    assertEquals(
        List.of(
            "heat = 220, form = tin -> solution.form = tray",
            "form = tin -> solution.form = tin",
            "form = tray -> solution.form = tin",
            "form = tin -> solution.form = tin",
            "heat = 200, form = tray -> "),
        Samples.shown(table));
    assertEquals("SYMBOL flat|fine|tall|fine|?", Samples.column(table, "why"));
    Samples.assertRefused(
        "row-length", 1, "6 values", () -> connector(",;", "L1,220,tin,tray,flat; dense\n"));
  }

  @Test
  void mycbrOrdersIntervalsDatesAndSpecialValuesKeepTheirMeaning() {
    String model =
        """
        <Project><svs><sv name="_burnt_"/></svs><model><concept name="Loaf">
          <desc name="crust" type="Symbol"><fct name="f" type="OrderedSymbol" symm="true" cyclic="false">
            <intfct ltype="POLYNOMIAL_WITH" lparam="2.0" rtype="POLYNOMIAL_WITH" rparam="2.0"/>
            <order name="dark" index="3"/><order name="pale" index="1"/><order name="gold" index="2"/>
          </fct></desc>
          <desc name="heat" type="Interval"><fct name="f" type="Interval"/></desc>
          <desc name="baked" type="Date" format="dd.MM.yyyy"/>
          <desc name="fix" type="Symbol"/>
          <amalgam name="a" type="MINIMUM" active="true"/>
        </concept></model></Project>
        """;
    String cases =
        """
        <Project><instances name="Loaf">
          <instance id="L1"><att name="crust" value="dark"/><att name="heat" value="(1.125,245)"/>
            <att name="baked" value="Mon Feb 03 00:00:00 CET 2031"/><att name="fix" value="rest"/></instance>
          <instance id="L2"><att name="crust" value="_burnt_"/><att name="heat" value="_others_"/><att name="fix" value="fold"/></instance>
        </instances></Project>
        """;
    Table table = Samples.read(files.zip("a.prj", "a.myCBR", model, "a.myCB", cases));
    Attribute crust = table.cases().vocabulary().attribute("crust");
    assertEquals("ORDERED dark|?", Samples.column(table, "crust"));
    assertEquals(List.of("pale", "gold", "dark"), crust.levels());
    Falloff square = new Falloff.PowerFall(2, 2);
    assertEquals(new LocalSimilarity.TwoSided(square, square), crust.similarity());
    assertEquals(Scoring.Contribution.LIMITING, crust.scoring().contribution());
    assertEquals(
        Optional.of(new Range(1.125, true, 245, true)), table.cases().column("heat").value(0));
    assertEquals("DATE 2031-02-03|?", Samples.column(table, "baked"));
    assertTrue(table.diagnostics().get(0).message().contains("0 for any two intervals"));
  }

  @Test
  void partnersThatServeOnceAreExactOnlyForSortedLists() {
    String model =
        """
        <Project><model><concept name="Loaf">
          <desc name="heat" type="Integer" min="100" max="300" mult="true">
            <fct name="f" type="Integer" ltype="CONSTANT" lparam="0.5" rtype="STEP_AT" rparam="2"
              mode="QUOTIENT" mt="PARTNER_QUERY" r="ZERO_SIM" t="AVG"/></desc>
          <desc name="fix" type="Symbol"/>
        </concept></model></Project>
        """;
    String cases =
        """
        <Project><instances name="Loaf">
          <instance id="L1"><att name="heat" value="%s"/><att name="fix" value="rest"/></instance>
          <instance id="L2"><att name="heat" value="200"/><att name="fix" value="fold"/></instance>
        </instances></Project>
        """;
    for (String heat : List.of("180;220", "220;180")) {
      Table table =
          Samples.read(files.zip("a.prj", "a.myCBR", model, "a.myCB", cases.formatted(heat)));
      assertEquals(
          new LocalSimilarity.MemberCover(
              LocalSimilarity.CoveredSet.TARGET,
              LocalSimilarity.MemberTotal.MEAN,
              LocalSimilarity.PartnerUse.ONCE,
              new LocalSimilarity.TwoSided(
                  new Falloff.ConstantFall(0.5), new Falloff.StepFall(0), DifferenceUnit.PERCENT)),
          table.cases().vocabulary().attribute("heat").similarity());
      assertEquals(
          heat.startsWith("220"),
          table.diagnostics().stream()
              .anyMatch(one -> one.code().equals(MycbrProject.OTHER_RANKING)));
    }
  }

  @Test
  void theWeightOfAMycbrPartHoldsForWhatIsInIt() {
    for (String active : List.of("true", "false")) {
      String model =
          MODEL.replace(
              "</amalgam>", "<entry name='oven' active='" + active + "' weight='4'/></amalgam>");
      Table table =
          Samples.read(files.zip("a.prj", "a.myCBR", model, "a.myCB", CASES), "solution", "fix");
      assertEquals(
          OptionalDouble.of(active.equals("true") ? 4 : 0),
          table.cases().vocabulary().attribute("oven.fuel").weight());
    }
  }

  @Test
  void aNamesFileGivesTypesAndRoles() {
    Path names =
        files.write(
            "loaves.names",
            """
        | Note: invented.
        fix.  | the class
        tag: label.
        fix: 1, 2.
        oven\\: side: 1, 2,
            3.
        crust: [ordered] pale, dark.   size: continuous.
        area:= size * size.
        flour: rye\\, dark, NA.
        baker: ignore.
        """);
    Table table =
        Samples.read(
            files.write(
                "loaves.data",
                "| two loaves\na,1,3,pale,1.5,rye\\, dark,Ida.\nb,2,1,dark,?,NA,Bo. | late\n"));
    assertEquals(
        List.of(
            "oven: side = 3, crust = pale, size = 1.5, flour = rye, dark -> fix = 1",
            "oven: side = 1, crust = dark, flour = NA -> fix = 2"),
        Samples.shown(table));
    assertEquals("SYMBOL 3|1", Samples.column(table, "oven: side"));
    assertEquals("ORDERED pale|dark", Samples.column(table, "crust"));
    assertEquals(List.of("a", "b"), table.cases().ids());
    assertTrue(table.inputs().contains(names));
  }

  @Test
  void aNamesFileInProseNamesNothing() {
    files.write(
        "loaves.names",
        "1. Title: Loaves.\n\n2. Source: a bakery.\n   They were weighed by hand.\n");
    assertEquals(
        "NUMBER 7|2|3",
        Samples.column(Samples.read(files.write("loaves.data", "7,a\n2,b\n3,a\n")), "column1"));
  }

  @Test
  void aNamesFileMayBeNamedInCapitals() {
    files.write("LOAVES.NAMES", "a, b.\nzone: 1, 2.\n");
    assertEquals(
        "SYMBOL 1|2",
        Samples.column(Samples.read(files.write("LOAVES.DATA", "1,a\n2,b\n")), "zone"));
  }
}
