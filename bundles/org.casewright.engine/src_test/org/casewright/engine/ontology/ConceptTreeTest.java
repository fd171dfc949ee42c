package org.casewright.engine.ontology;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.casewright.core.Progress;
import org.casewright.core.cases.Case;
import org.casewright.core.cases.CaseBase;
import org.casewright.core.vocabulary.Attribute;
import org.casewright.core.vocabulary.Description;
import org.casewright.core.vocabulary.Kind;
import org.casewright.core.vocabulary.Side;
import org.casewright.core.vocabulary.Symbols;
import org.casewright.core.vocabulary.Taxonomy;
import org.casewright.core.vocabulary.Vocabulary;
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
  }
}
