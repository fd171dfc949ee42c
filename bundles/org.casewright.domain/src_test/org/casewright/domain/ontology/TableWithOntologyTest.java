package org.casewright.domain.ontology;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import org.casewright.domain.CaseSource;
import org.casewright.domain.Domain;
import org.casewright.domain.open.Opener;
import org.casewright.domain.open.Queries;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.Progress;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TableWithOntologyTest {
  @TempDir Path folder = Path.of("");

  @Test
  void linksByNameOrLabelAndKeepsTheTablesSpelling() {
    Domain domain =
        Fixtures.open(
            "site,care\nleft breast,watch\nX:0002,watch\nelbow,cut\nleft breast,cut\n",
            Fixtures.ontology(
                folder,
                """
        SubClassOf(:Left-Breast :X_0001) AnnotationAssertion(rdfs:label :X_0001 "breast"@en) AnnotationAssertion(rdfs:label :X_0001 "sein"@fr)
        SubClassOf(:X_0002 other:Organ) SubClassOf(other:Organ :Organ) AnnotationAssertion(rdfs:label :X_0002 "liver")
        ClassAssertion(:Care :WATCH)"""));
    assertEquals(
        Set.of("site = left breast", "site = breast"), Fixtures.phi(domain, 0, Side.PROBLEM));
    assertEquals(
        Set.of("site = X:0002", "site = Organ", "site = Organ (other)"),
        Fixtures.phi(domain, 1, Side.PROBLEM));
    assertEquals(Set.of("care = watch", "care = Care"), Fixtures.phi(domain, 0, Side.SOLUTION));
    assertTrue(Fixtures.diagnostic(domain, "unmatched-values").contains("elbow"));
    Fixtures.assertExportKeepsProperties(domain, folder.resolve("out.owl"));
  }

  @Test
  void comparesDoublesAndDatesAndTakesTheirBoundsAsCuts() {
    Domain domain =
        Fixtures.open(
            "age,seen,smokes,care\n52,2021-03-15,yes,a\n45,2019-12-31,no,b\n20.5,2020-01-01,yes,b\n",
            Fixtures.ontology(
                folder,
                """
        DataPropertyRange(:hasAge xsd:double) DataPropertyRange(:seen xsd:date) DataPropertyRange(:at xsd:time)
        EquivalentClasses(:Older DataSomeValuesFrom(:hasAge DatatypeRestriction(xsd:double xsd:minExclusive "4.5E1"^^xsd:double)))
        EquivalentClasses(:Recent DataSomeValuesFrom(:seen DatatypeRestriction(xsd:date xsd:minInclusive "2020-01-01"^^xsd:date)))
        EquivalentClasses(:AtRisk ObjectIntersectionOf(:Older DataHasValue(:smokes "true"^^xsd:boolean)))
        DataPropertyAssertion(:at :noon "12:00:00"^^xsd:time)"""));
    assertEquals(
        Set.of("age > 45", "seen >= 2020-01-01", "smokes = yes", "Older", "Recent", "AtRisk"),
        Fixtures.phi(domain, 0, Side.PROBLEM));
    assertEquals(
        Set.of("age <= 45", "seen < 2020-01-01", "smokes = no"),
        Fixtures.phi(domain, 1, Side.PROBLEM));
    Description query = Description.EMPTY.with("age", Range.point(80));
    assertEquals(
        Optional.of(query.with(Attribute.CLASSES, Symbols.of("Older"))),
        domain.entailment().complete(query, Progress.NONE));
    Fixtures.assertExportKeepsProperties(domain, folder.resolve("out.owl"));
  }

  @Test
  void findsAndExplainsPropertiesAlongRolePaths() {
    Domain domain =
        Fixtures.open(
            "dish,wine\nCaprese,white\nStew,red\nCaprese,red\n",
            Fixtures.ontology(
                folder,
                """
        SubClassOf(:Caprese ObjectSomeValuesFrom(:contains ObjectUnionOf(:Mozzarella :Burrata)))
        SubClassOf(:Mozzarella :Cheese) SubClassOf(:Burrata :Cheese) SubClassOf(:Stew :Hot)"""));
    assertEquals(
        Set.of("dish = Caprese", "dish.contains has Cheese"),
        Fixtures.phi(domain, 0, Side.PROBLEM));
    CaseProperties properties = new CaseProperties(domain);
    assertEquals(
        Set.of(
            "Caprese SubClassOf contains some (Burrata or Mozzarella)",
            "Mozzarella SubClassOf Cheese",
            "Burrata SubClassOf Cheese"),
        Set.copyOf(properties.explain(properties.of(0).get(1), Progress.NONE)));
    Fixtures.assertExportKeepsProperties(domain, folder.resolve("out.owl"));
  }

  @Test
  void refusesContradictionsWithTheAxiomsAtFault() {
    String table = "pet,care\nBat,a\nDog,b\nDog,a\n";
    String axioms =
        "SubClassOf(:Dog :Mammal) SubClassOf(:Bat :Mammal) SubClassOf(:Bat :Bird) DisjointClasses(:Bird :Mammal) ";
    for (String more : List.of("", "SubClassOf(:Dog ObjectSomeValuesFrom(:has :Tail))")) {
      Diagnostic error =
          Fixtures.refusal(() -> Fixtures.open(table, Fixtures.ontology(folder, axioms + more)));
      assertEquals("unsatisfiable-case", error.code());
      assertTrue(
          error.message().contains("Bird") && !error.message().contains("Dog"), error.message());
    }
    Diagnostic error =
        Fixtures.refusal(
            () ->
                Fixtures.open(
                    table, Fixtures.ontology(folder, axioms + "ClassAssertion(:Bat :bruce)")));
    assertEquals("inconsistent-ontology", error.code());
    assertTrue(
        error.message().contains("bruce") && !error.message().contains("Dog"), error.message());
    assertEquals(
        "not-owl-dl",
        Fixtures.refusal(
                () ->
                    Fixtures.open(
                        table,
                        Fixtures.ontology(
                            folder, "TransitiveObjectProperty(:r) FunctionalObjectProperty(:r)")))
            .code());
  }

  @Test
  void canBeCancelledAtAnyPointAndOpenedAfterwards() {
    CaseSource source =
        new CaseSource(
            Fixtures.write(folder, "cases.csv", "x,y\nA,1\nB,2\nA,2\n"),
            List.of("y"),
            List.of(),
            List.of(),
            Optional.of(
                Fixtures.ontology(
                    folder,
                    "SubClassOf(:A ObjectSomeValuesFrom(:r ObjectUnionOf(:B :C))) SubClassOf(:C :B)")),
            Map.of());
    for (int patience = 0; ; patience += 3) {
      AtomicInteger left = new AtomicInteger(patience);
      try {
        Domain domain =
            Opener.open(
                source,
                new Progress() {
                  @Override
                  public boolean isCancelled() {
                    return left.decrementAndGet() < 0;
                  }
                });
        assertTrue(patience > 3);
        assertEquals(Set.of("x = A", "x.r has B"), Fixtures.phi(domain, 0, Side.PROBLEM));
        return;
      } catch (CancellationException e) {
        assertTrue(left.get() < 0);
      }
    }
  }

  @Test
  void exportsABareTableWithAwkwardNames() {
    Domain domain =
        Opener.open(
            CaseSource.of(
                Fixtures.write(
                    folder,
                    "t.csv",
                    "Sepal.Length,_odd & <name>,class\n5.1,1st*,é\n4.9,a.b,\"x, y\"\n7,1st*,é\n,_,é\n"),
                "class"),
            Progress.NONE);
    Fixtures.assertExportKeepsProperties(domain, folder.resolve("out.owl"));
  }

  @Test
  void queriesLinkToConceptsAsCasesDo() {
    Domain domain =
        Fixtures.open(
            "site,care\nLeft_Lung,a\nX:0003,b\n",
            Fixtures.write(
                folder,
                "organs.obo",
                """
            format-version: 1.2
            ontology: x

            [Term]
            id: X:0001
            name: lung
            synonym: "pulmo" EXACT []

            [Term]
            id: X:0002
            name: left lung
            is_a: X:0001

            [Term]
            id: X:0003
            name: liver
            """));
    Queries queries =
        Queries.read(
            Fixtures.write(folder, "queries.csv", "site\npulmo\nX:0002\nliver\nelbow\n"),
            domain,
            Map.of(),
            Progress.NONE);
    assertEquals(
        List.of("site = lung", "site = Left_Lung", "site = X:0003", "site = elbow"),
        queries.problems().stream().map(one -> one.describe(domain.vocabulary())).toList());
    assertEquals(
        List.of("No case has site = \"elbow\"."),
        queries.diagnostics().stream().map(Diagnostic::message).toList());
  }
}
