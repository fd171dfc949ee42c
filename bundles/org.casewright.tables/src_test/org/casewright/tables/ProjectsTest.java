package org.casewright.tables;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.OptionalDouble;
import org.casewright.runtime.vocabulary.LocalSimilarity;
import org.casewright.runtime.vocabulary.Vocabulary;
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
    assertTrue(
        ((LocalSimilarity.PairTable) vocabulary.attribute("flour").similarity())
            .entries()
            .contains(new LocalSimilarity.PairSimilarity("emmer", "spelt", 0.7)));
    assertEquals(List.of("wheat"), vocabulary.taxonomy().parents("spelt"));
    assertEquals(
        new LocalSimilarity.PairTable(
            List.of(new LocalSimilarity.PairSimilarity("gas", "wood", 0.25))),
        vocabulary.attribute("oven.fuel").similarity());
    assertTrue(table.diagnostics().get(0).message().contains("functions of \"oven.fuel\" have"));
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
}
