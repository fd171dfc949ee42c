package org.casewright.domain.open;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.casewright.core.AtomicFile;
import org.casewright.core.axioms.Axiom;
import org.casewright.core.axioms.ClassExpression;
import org.casewright.core.properties.Property;
import org.casewright.core.properties.PropertyTable;
import org.casewright.domain.CaseSource;
import org.casewright.domain.Domain;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.Case;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Side;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OpenerTest {
  @TempDir Path folder = Path.of("");

  @Test
  void joinsTablesAndWrittenCasesUnderDistinctNames() {
    Declarations declarations =
        declare(
            List.of(),
            table("a.csv", "age,care\n20,rest\n31,walk\n"),
            table("b.csv", "age,pet,care\n55,cat,rest\n20,cat,walk\n"));
    Domain domain =
        withCases(
            declarations, new Case("c", false, Description.EMPTY.with("age", Range.point(9))));
    assertEquals(5, Set.copyOf(domain.cases().ids()).size());
    assertEquals(
        List.of(20.0, 31.0, 55.0, 20.0, 9.0),
        IntStream.range(0, 5).mapToObj(row -> domain.cases().problem(row).number("age")).toList());
    assertEquals(Optional.empty(), domain.cases().problem(0).get("pet"));
    assertEquals(List.of(), domain.vocabulary().attribute("age").cuts());
  }

  @Test
  void refusesAColumnOfTwoKinds() {
    Declarations declarations =
        declare(
            List.of(),
            table("a.csv", "age,care\n20.5,rest\n31,walk\n"),
            table("b.csv", "age,care\nold,rest\nold,walk\n"));
    assertEquals(
        "attribute-clash",
        assertThrows(InputException.class, () -> Opener.open(declarations, Progress.NONE))
            .diagnostics()
            .get(0)
            .code());
  }

  @Test
  void takesCutsFromGeneralCasesUnlessSomeAreDeclared() {
    Declarations declarations =
        declare(
            List.of(
                Attribute.of("size", Kind.NUMBER, Side.PROBLEM),
                Attribute.of("age", Kind.NUMBER, Side.PROBLEM).withCuts(List.of(50.0))));
    Domain domain =
        withCases(
            declarations,
            new Case(
                "small",
                true,
                Description.EMPTY.with("size", Range.atMost(2.5)).with("age", Range.below(30))),
            new Case(
                "large", true, Description.EMPTY.with("size", new Range(2.5, false, 4, false))));
    assertEquals(
        List.of("size <= 2.5", "size > 2.5", "size < 4", "age < 50"),
        PropertyTable.of(domain.cases()).properties().stream().map(Property::label).toList());
  }

  @Test
  void tiesATablesSpellingToADeclaredConcept() {
    Axiom axiom =
        new Axiom.SubClass(
            new ClassExpression.Named("LeftBreast"), new ClassExpression.Named("Breast"));
    Domain domain =
        Opener.open(
            new Declarations(
                "d",
                folder.resolve("d.cw"),
                List.of(axiom),
                List.of(),
                List.of(),
                List.of(table("a.csv", "site,care\nleft breast,rest\nleft breast,walk\n"))),
            Progress.NONE);
    assertTrue(
        domain
            .vocabulary()
            .taxonomy()
            .entails(domain.cases().problem(0).symbols("site").orElseThrow(), "Breast"));
    assertTrue(domain.entailment().isStructural());
  }

  private CaseSource table(String name, String text) {
    AtomicFile.writeString(folder.resolve(name), text);
    return CaseSource.of(folder.resolve(name), "care");
  }

  private Declarations declare(List<Attribute> attributes, CaseSource... sources) {
    return new Declarations(
        "d", folder.resolve("d.cw"), List.of(), attributes, List.of(), List.of(sources));
  }

  private static Domain withCases(Declarations declarations, Case... cases) {
    return Opener.withCases(
        declarations,
        Opener.open(declarations, Progress.NONE).vocabulary(),
        List.of(cases),
        Map.of(),
        Progress.NONE);
  }
}
