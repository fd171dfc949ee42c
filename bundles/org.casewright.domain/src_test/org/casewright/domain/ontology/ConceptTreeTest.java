package org.casewright.domain.ontology;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.casewright.domain.Domain;
import org.casewright.domain.Knowledge;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.Case;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.runtime.vocabulary.Vocabulary;
import org.junit.jupiter.api.Test;

class ConceptTreeTest {
  @Test
  void showsEquivalentConceptsOnceAndCountsCasesBelowThem() {
    Taxonomy taxonomy =
        new Taxonomy(
            Map.of(
                "Auto",
                List.of("Car"),
                "Car",
                List.of("Auto", "Vehicle"),
                "Coupe",
                List.of("Car"),
                "Bike",
                List.of("Vehicle")),
            List.of(Set.of("Bike", "Coupe")));
    Vocabulary vocabulary =
        new Vocabulary(List.of(Attribute.of("kind", Kind.SYMBOL, Side.PROBLEM)), taxonomy);
    List<Case> cases =
        Stream.of("Coupe", "Bike", "Auto")
            .map(kind -> new Case(kind, false, new Description(Map.of("kind", Symbols.of(kind)))))
            .toList();
    ConceptTree tree = new ConceptTree(CaseBase.of(vocabulary, cases), Progress.NONE);
    assertEquals(List.of("Vehicle"), tree.roots());
    assertEquals(List.of("Auto", "Bike"), tree.children("Vehicle"));
    assertEquals(List.of("Coupe"), tree.children("Auto"));
    assertEquals(List.of("Auto", "Car"), tree.equivalents("Car"));
    assertEquals(List.of("Coupe"), tree.disjoints("Bike"));
    assertArrayEquals(new int[] {0, 2}, tree.rows("Car"));
    assertEquals(3, tree.count("Vehicle"));

    ConceptIndex index =
        new ConceptIndex(Domain.of(CaseBase.of(vocabulary, cases), Knowledge.NONE), Progress.NONE);
    ConceptIndex.ConceptSelection found = index.search("COUP", false, Progress.NONE);
    assertEquals(Map.of("Vehicle", List.of("Auto"), "Auto", List.of("Coupe")), found.children());
    ConceptIndex.ConceptSelection cars = index.search("car", false, Progress.NONE);
    assertEquals(Set.of("Auto"), cars.matches());
    assertEquals(List.of("Coupe"), cars.below("Auto"));
    assertEquals(Set.of("Vehicle"), cars.aboveMatches());
    assertEquals(List.of("Bike", "Auto"), index.search("e", false, Progress.NONE).below("Vehicle"));
  }
}
