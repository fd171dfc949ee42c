package org.casewright.domain.ontology;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.casewright.domain.CaseSource;
import org.casewright.domain.open.Opener;
import org.casewright.runtime.Progress;
import org.casewright.runtime.vocabulary.Side;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An axiom that the reasoner cannot use is refused where it could change a property. */
class UnusableAxiomsTest {
  private static final String TABLE =
      "food,side,method\nLime,rice,zest\nLeek,rice,poach\nLime,bread,zest\n";
  private static final String RULE =
      "SubClassOf(:Lime :Fruit) DLSafeRule(Body(ObjectPropertyAtom(:%s Variable(:x) Variable(:y))) Head(ClassAtom(:Rich Variable(:x)))) ";

  @TempDir Path folder = Path.of("");

  @Test
  void aRuleIsRefusedOnlyIfItCanFire() {
    assertOpens(
        Fixtures.ontology(
            folder,
            RULE.formatted("partOf") + "SubClassOf(:Peel ObjectSomeValuesFrom(:partOf :Lime))"));
    for (String axioms :
        List.of(
            RULE.formatted("side"),
            RULE.formatted("with") + "SubObjectPropertyOf(:side :with)",
            RULE.formatted("sideOf") + "InverseObjectProperties(:side :sideOf)",
            RULE.formatted("from") + "ObjectPropertyAssertion(:from :rice :asia)",
            RULE.formatted("from") + "SubClassOf(:Lime ObjectHasValue(:from :asia))")) {
      assertRefused(Fixtures.ontology(folder, axioms));
    }
  }

  @Test
  void anInvalidValueIsRefusedOnlyIfACaseCanLeadToIt() {
    String schema = ":Lime rdfs:subClassOf :Fruit . ";
    assertOpens(Fixtures.turtle(folder, schema + ":author a :Person ; :born '1970'^^xsd:date ."));
    assertRefused(Fixtures.turtle(folder, schema + ":rice a :Grain ; :picked '1970'^^xsd:date ."));
    assertRefused(
        Fixtures.turtle(
            folder, schema + ":rice a :Grain ; :from :farm . :farm :built '1970'^^xsd:date ."));
    Path cases =
        Fixtures.turtle(folder, ":a a :Dish ; :made '1970'^^xsd:date ; :hasSolution :zest .");
    assertEquals(
        "unusable-axiom",
        Fixtures.refusal(() -> Opener.open(CaseSource.of(cases), Progress.NONE)).code());
  }

  @Test
  void whatGivesNoPropertyIsNotRefused() {
    for (String idle :
        List.of(
            "[] a owl:Class ; owl:unionOf (:Lime :Leek) .",
            ":basket rdfs:member :one .",
            ":takes a owl:DatatypeProperty ; rdfs:range [ a rdfs:Datatype ; owl:onDatatype xsd:duration ; owl:withRestrictions ([ xsd:minInclusive 'P1D'^^xsd:duration ]) ] .")) {
      assertOpens(Fixtures.turtle(folder, ":Lime rdfs:subClassOf :Fruit . " + idle));
    }
  }

  private static void assertOpens(Path ontology) {
    assertEquals(
        Set.of("food = Lime", "food = Fruit", "side = rice"),
        Fixtures.phi(Fixtures.open(TABLE, ontology), 0, Side.PROBLEM));
  }

  private static void assertRefused(Path ontology) {
    assertEquals("unusable-axiom", Fixtures.refusal(() -> Fixtures.open(TABLE, ontology)).code());
  }
}
