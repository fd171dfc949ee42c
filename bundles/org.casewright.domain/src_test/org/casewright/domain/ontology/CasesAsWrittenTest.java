package org.casewright.domain.ontology;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import org.casewright.core.properties.Property;
import org.casewright.core.properties.PropertyTable;
import org.casewright.domain.CaseSource;
import org.casewright.domain.Domain;
import org.casewright.domain.open.Opener;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.Progress;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** However a file states its cases, each keeps its values and its solution, or is refused. */
class CasesAsWrittenTest {
  private static final String OTHER = " :b a :Dish ; :grams 30 ; :hasSolution :poach .";
  private static final String SMALL =
      "ObjectIntersectionOf(:Dish DataSomeValuesFrom(:grams DatatypeRestriction(xsd:integer xsd:maxExclusive \"25\"^^xsd:integer)))";

  @TempDir Path folder = Path.of("");

  @Test
  void aSolutionFollowsFromAnInferredClass() {
    for (String knowledge :
        List.of(
            "EquivalentClasses(:Small %s) SubClassOf(:Small ObjectHasValue(:hasSolution :zest)) SubClassOf(:Snack :Small)",
            "SubClassOf(%s :Small) SubClassOf(:Small :Raw) SubClassOf(:Raw ObjectHasValue(:hasSolution :zest))",
            "SubClassOf(%s ObjectHasValue(:hasSolution :zest))")) {
      for (String one :
          List.of(
              "ClassAssertion(ObjectIntersectionOf(:Dish DataHasValue(:grams \"%d\"^^xsd:integer)) :%s)",
              "SubClassOf(:%2$s ObjectIntersectionOf(:Dish DataHasValue(:grams \"%1$d\"^^xsd:integer)))")) {
        String axioms =
            knowledge.formatted(SMALL) + one.formatted(20, "a") + one.formatted(30, "b");
        Domain domain = open(Fixtures.ontology(folder, axioms));
        List<String> ids = domain.cases().ids();
        assertEquals(
            Set.of("hasSolution = zest"),
            Fixtures.phi(domain, ids.indexOf("a"), Side.SOLUTION),
            axioms);
        assertTrue(
            !ids.contains("b") || Fixtures.phi(domain, ids.indexOf("b"), Side.SOLUTION).isEmpty(),
            axioms);
      }
    }
  }

  @Test
  void aClassThatASolutionDefinesAddsNothingToIt() {
    Domain domain =
        open(
            Fixtures.ontology(
                folder,
                """
            EquivalentClasses(:Cooked ObjectSomeValuesFrom(:hasSolution ObjectUnionOf(:Wet :Dry))) ClassAssertion(:Wet :poach)
            ClassAssertion(:Dish :a) ObjectPropertyAssertion(:hasSolution :a :poach)"""));
    assertEquals(Set.of("Dish"), Fixtures.phi(domain, 0, Side.PROBLEM));
    assertEquals(Symbols.of("poach"), domain.stated().solution(0).get("hasSolution").orElseThrow());
  }

  @Test
  void aSolutionMayBeStatedByAnInverseOrANarrowerProperty() {
    String schema =
        ":hasSolution a owl:ObjectProperty ; owl:inverseOf :solves ; rdfs:subPropertyOf :involves . :involves a owl:ObjectProperty ."
            + " :cookedBy a owl:ObjectProperty ; rdfs:subPropertyOf :hasSolution . :solves a owl:ObjectProperty . :a a :Dish . ";
    for (String stated :
        List.of(
            ":a :cookedBy :zest .",
            ":zest :solves :a .",
            ":a a [ a owl:Restriction ; owl:onProperty :cookedBy ; owl:hasValue :zest ] .",
            ":a :hasSolution :zest ; :cookedBy :zest ; :involves :zest . :zest :solves :a .")) {
      Domain domain = cases(schema + stated);
      assertEquals(Set.of("Dish"), Fixtures.phi(domain, 0, Side.PROBLEM), stated);
      assertEquals(Set.of("hasSolution = zest"), Fixtures.phi(domain, 0, Side.SOLUTION), stated);
    }
  }

  @Test
  void refusesValuesOfSeveralKinds() {
    for (String value : List.of("'n/a'", "true", "'2020-01-01'^^xsd:date", ":many", "20, 'few'")) {
      Diagnostic refusal =
          Fixtures.refusal(
              () -> cases(":a a :Dish ; :hasSolution :zest ; :grams " + value + " ." + OTHER));
      assertEquals("values-of-another-kind", refusal.code(), value);
      assertTrue(
          refusal.message().contains("grams") && refusal.message().contains("case a"),
          refusal.message());
    }
  }

  @Test
  void anEmptyCellIsUnknown() {
    for (String value : List.of("'NaN'^^xsd:double", "''^^xsd:integer")) {
      Domain domain = cases(":a a :Dish ; :hasSolution :zest ; :grams " + value + " ." + OTHER);
      assertEquals(Optional.empty(), domain.cases().problem(0).get("grams"));
    }
  }

  @Test
  void aCaseNeedsANameButNoClass() {
    assertEquals(
        List.of("a", "b"), cases(":a :grams 20 ; :hasSolution :zest ." + OTHER).cases().ids());
    assertEquals(
        "unnamed-case",
        Fixtures.refusal(() -> cases("[] a :Dish ; :hasSolution :zest ." + OTHER)).code());
  }

  @Test
  void aSchemaWithoutSolvedIndividualsIsNoCase() {
    String schema =
        ":Dish rdfs:subClassOf :Food, [ a owl:Restriction ; owl:onProperty :hasSolution ;"
            + " owl:someValuesFrom :Garnish ] . :a a :Dish ; :grams 20 . :b a :Dish ; :grams 30 .";
    assertTrue(Fixtures.refusal(() -> cases(schema)).text().contains("Only the class Dish"));
  }

  @Test
  void aListGivesItsMembers() {
    Domain domain =
        cases(
            ":a a :Dish ; :side (:rice :leek) ; :tag ('hot' 'quick') ; :hasSolution :zest . :b a :Dish ; :side () .");
    assertEquals(
        Set.of("Dish", "side has rice", "side has leek", "tag has hot", "tag has quick"),
        Fixtures.phi(domain, 0, Side.PROBLEM));
    assertEquals(Set.of("Dish"), Fixtures.phi(domain, 1, Side.PROBLEM));
  }

  @Test
  void aCaseMayHaveABroadConceptAsItsSubject() {
    Domain domain =
        cases(
            """
            PREFIX dct: <http://purl.org/dc/terms/> :Lime skos:broader :Fruit .
            :a a :Dish ; dct:subject :Lime ; dct:creator 'A' ; :hasSolution :zest . :b a :Dish ; dct:subject :Fruit .""");
    assertEquals(
        Set.of("Dish", "subject = Lime", "subject = Fruit"), Fixtures.phi(domain, 0, Side.PROBLEM));
    assertEquals(Set.of("Dish", "subject = Fruit"), Fixtures.phi(domain, 1, Side.PROBLEM));
  }

  @Test
  void transitiveLinksAgreeWithHermit() {
    for (int seed = 0; seed < 6; seed++) {
      Random random = new Random(seed);
      StringBuilder axioms =
          new StringBuilder(
              """
              TransitiveObjectProperty(:in) SubObjectPropertyOf(:in :near) InverseObjectProperties(:in :holds)
              SubClassOf(:K0 ObjectUnionOf(ObjectSomeValuesFrom(:in :K1) ObjectSomeValuesFrom(:near :K2)))
              SubClassOf(:K3 ObjectSomeValuesFrom(:in :K4)) SubClassOf(:K4 ObjectSomeValuesFrom(:in :K3))""");
      for (int at = 0; at < 6; at++) {
        String role = List.of("in", "in", "near", "holds").get(random.nextInt(4));
        axioms.append(
            "ClassAssertion(:K%d :s%d) ObjectPropertyAssertion(:%s :s%d :s%d)"
                .formatted(random.nextInt(5), at, role, at, random.nextInt(6)));
      }
      Domain domain =
          Fixtures.open(
              "in,method\ns0,zest\ns1,poach\ns2,zest\nK0,zest\n",
              Fixtures.ontology(folder, axioms.toString()));
      List<Property> properties = PropertyTable.of(domain.cases()).properties();
      assertTrue(Fixtures.assertAgreesWithHermit(domain, properties, axioms.toString()) > 0);
    }
  }

  @Test
  void classesSpreadAlongLinksBetweenManyCases() {
    int size = 120;
    Random random = new Random(1);
    StringBuilder axioms =
        new StringBuilder(
            "TransitiveObjectProperty(:from) EquivalentClasses(:Derived ObjectSomeValuesFrom(:from :Small))"
                + "FunctionalDataProperty(:grams) EquivalentClasses(:Small "
                + SMALL
                + ")");
    boolean[] small = new boolean[size];
    boolean[] derived = new boolean[size];
    for (int at = 0; at < size; at++) {
      small[at] = random.nextInt(15) == 0;
      axioms.append(
          "ClassAssertion(:Dish :d%1$d) DataPropertyAssertion(:grams :d%1$d \"%2$d\"^^xsd:integer) ObjectPropertyAssertion(:hasSolution :d%1$d :zest)"
              .formatted(at, small[at] ? 20 : 30));
      if (at % 20 > 0) {
        int origin = Math.max(at - 1 - random.nextInt(2), at - at % 20);
        derived[at] = small[origin] || derived[origin];
        axioms.append("ObjectPropertyAssertion(:from :d%d :d%d)".formatted(at, origin));
      }
    }
    Domain domain = open(Fixtures.ontology(folder, axioms.toString()));
    for (int at = 0; at < size; at++) {
      Set<String> properties =
          Fixtures.phi(domain, domain.cases().ids().indexOf("d" + at), Side.PROBLEM);
      assertEquals(derived[at], properties.contains("Derived"), "d" + at);
      assertEquals(
          derived[at],
          properties.stream().anyMatch(one -> one.matches("from (=|has) Small")),
          "d" + at);
    }
  }

  private Domain cases(String triples) {
    return open(Fixtures.turtle(folder, triples));
  }

  private static Domain open(Path file) {
    return Opener.open(CaseSource.of(file), Progress.NONE);
  }
}
