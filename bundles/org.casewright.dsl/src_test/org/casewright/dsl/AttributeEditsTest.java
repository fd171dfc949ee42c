package org.casewright.dsl;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.casewright.domain.Domain;
import org.casewright.domain.attributes.ConceptMatching;
import org.casewright.domain.attributes.DomainColumn;
import org.casewright.domain.attributes.SimilarityForm;
import org.casewright.dsl.edit.AttributeEdits;
import org.casewright.dsl.syntax.Parsed;
import org.casewright.dsl.syntax.Token;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Progress;
import org.casewright.runtime.vocabulary.Abnormality;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.LocalSimilarity;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Vocabulary;
import org.casewright.tables.ColumnRole;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AttributeEditsTest {
  private static final String TABLE =
      """
      id,room.size,room.side,floor,heating,note,rent
      a1,10,north,1,gas,7,100
      a2,25,south,2,oil,8,260
      a3,40,north,3,woodfire,9,400
      a4,35,east,2,gas,7,380
      """;
  private static final String CASES = "cases from \"flats.csv\" solution rent\n";

  @TempDir Path folder = Path.of("");

  @BeforeEach
  void writeTable() {
    SampleFiles.write(folder, "flats.csv", TABLE);
  }

  private Domain open(String text) {
    return Domains.open(folder.resolve("flats.cw"), text, Progress.NONE);
  }

  private AttributeEdits edits(String text) {
    return new AttributeEdits(
        Parsed.of(folder.resolve("flats.cw"), text), this::open, Progress.NONE);
  }

  private String edited(String text, Consumer<AttributeEdits> change) {
    AttributeEdits edits = edits(text);
    change.accept(edits);
    open(edits.text());
    return edits.text();
  }

  private Map<String, ColumnRole> roles(String text) {
    return DomainColumn.allOf(open(text), Progress.NONE).stream()
        .collect(Collectors.toMap(DomainColumn::name, DomainColumn::role));
  }

  @Test
  void anOptionIsAddedReplacedAndRemovedInItsPlace() {
    String weighed = edited(CASES, edits -> edits.weigh("floor", OptionalDouble.of(2)));
    assertEquals(CASES + "\nattribute floor weight 2\n", weighed);
    assertEquals(
        CASES + "\n", edited(weighed, edits -> edits.weigh("floor", OptionalDouble.empty())));
    assertEquals(
        CASES + "attribute floor: number weight 3 cut at 2 // Stairs.\n",
        edited(
            CASES + "attribute floor: number weight 0.4 learned cut at 2 // Stairs.\n",
            edits -> edits.weigh("floor", OptionalDouble.of(3))));
  }

  @Test
  void anImportedFileIsOverriddenOrNamedAsThePlaceToChange() {
    SampleFiles.write(
        folder, "base.cw", CASES + "attribute heating weight 4 abnormal oil degree 0.5\n");
    String text = "import \"base.cw\"\n";
    Attribute heating =
        open(edited(
                text,
                edits -> {
                  edits.weigh("heating", OptionalDouble.of(2));
                  edits.setNormal("heating", List.of(Symbols.of("gas")));
                }))
            .vocabulary()
            .attribute("heating");
    assertEquals(OptionalDouble.of(2), heating.weight());
    assertEquals(
        List.of(new Abnormality(Symbols.of("gas"), 0), new Abnormality(Symbols.of("oil"), 0.5)),
        heating.abnormalities());
    assertThrows(InputException.class, () -> edits(text).weigh("heating", OptionalDouble.empty()));
    assertThrows(InputException.class, () -> edits(text).setRole("heating", ColumnRole.IGNORED));
  }

  @Test
  void aNewTypeDropsOnlyTheOptionsThatNoLongerFit() {
    AttributeEdits edits =
        edits(
            "cases from \"flats.csv\" solution rent with types = \"floor=number\"\n"
                + "attribute floor cut at 2 weight 3 similarity linear 2\n");
    edits.setType("floor", "symbol");
    assertEquals(CASES + "attribute floor: symbol weight 3\n", edits.text());
    assertEquals(
        Set.of("floor cut at 2", "floor similarity linear 2"), Set.copyOf(edits.dropped()));
  }

  @Test
  void rolesGoIntoTheSourceAndTheDeclaration() {
    assertEquals(
        "cases from \"flats.csv\" solution rent ignore note with identifiers = \"id,floor\"\n",
        edited(
            "cases from \"flats.csv\"\n",
            edits -> {
              edits.setRole("note", ColumnRole.IGNORED);
              edits.setRole("floor", ColumnRole.IDENTIFIER);
            }));
    assertEquals(
        "cases from \"flats.csv\" solution rent ignore floor, note\n",
        edited(
            "cases from \"flats.csv\" solution rent ignore floor..note\n",
            edits -> edits.setRole("heating", ColumnRole.PROBLEM)));
    assertEquals(
        "cases from \"flats.csv\" solution rent info floor with identifiers = \"none\"\n",
        edited(
            CASES.strip() + " with identifiers = floor\n",
            edits -> edits.setRole("floor", ColumnRole.INFO)));
    assertThrows(InputException.class, () -> edits(CASES).setRole("rent", ColumnRole.PROBLEM));
  }

  @Test
  void aColumnThatARuleNeedsKeepsItsRole() {
    String text = CASES + "rule higher { then increase rent by 5 per floor }\n";
    InputException refusal =
        assertThrows(InputException.class, () -> edits(text).setRole("floor", ColumnRole.IGNORED));
    assertTrue(
        refusal.getMessage().contains("which these need: rule higher."), refusal.getMessage());
  }

  @Test
  void aTreeOfValuesBelowOneConceptCanBeWritten() {
    String text = CASES + "concept gas, oil is Fossil\nconcept Fossil, woodfire is Fuel\n";
    assertTrue(
        edited(text, edits -> edits.compare("heating", SimilarityForm.TREE))
            .contains("similarity tree {Fossil {gas, oil}: 0.5, woodfire}: 0.25"));
  }

  @Test
  void oneOfSeveralDecisionsBecomesAFinding() {
    SampleFiles.write(folder, "ills.csv", "age,flu,cold,gout\n30,yes,no,no\n50,no,yes,yes\n");
    String text =
        "cases from \"ills.csv\"\nsolution attribute decisions: set of {flu, cold, gout}\n";
    Map<String, ColumnRole> roles =
        roles(edited(text, edits -> edits.setRole("cold", ColumnRole.PROBLEM)));
    assertEquals(ColumnRole.PROBLEM, roles.get("cold"));
    assertEquals(ColumnRole.SOLUTION, roles.get("gout"));
  }

  @Test
  void aValueIsMappedToTheConceptThatIsSuggestedFirst() {
    SampleFiles.write(
        folder,
        "fuels.ttl",
        """
        @prefix : <http://example.org/fuels#> .
        @prefix owl: <http://www.w3.org/2002/07/owl#> .
        @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
        @prefix skos: <http://www.w3.org/2004/02/skos/core#> .
        :Fuel a owl:Class . :Gas a owl:Class ; rdfs:subClassOf :Fuel .
        :Oil a owl:Class ; rdfs:subClassOf :Fuel . :Door a owl:Class .
        :Biomass a owl:Class ; rdfs:subClassOf :Fuel ; skos:altLabel "firewood" .
        """);
    for (String text :
        List.of(CASES + "import \"fuels.ttl\"\n", CASES.strip() + " ontology \"fuels.ttl\"\n")) {
      Domain domain = open(text);
      Attribute heating = domain.vocabulary().attribute("heating");
      assertEquals(Map.of("woodfire", 1), ConceptMatching.unmatched(heating, domain.stated()));
      String concept =
          ConceptMatching.suggestions("woodfire", heating, domain, Progress.NONE).get(0).concept();
      assertEquals("Biomass", concept);
      Domain mapped = open(edited(text, edits -> edits.map("woodfire", concept, false)));
      assertEquals(Map.of(), ConceptMatching.unmatched(heating, mapped.stated()));
      assertTrue(mapped.vocabulary().taxonomy().entails("woodfire", "Fuel"));
    }
  }

  @Test
  void anyEditGivesWhatWasAskedAndKeepsAllElse() {
    List<String> names = List.of("id", "room.size", "room.side", "floor", "heating", "note");
    Random random = new Random(7);
    for (String lineBreak : List.of("\n", "\r\n")) {
      String text =
          """
          // c1
          cases from "flats.csv" solution rent /* c2 */ info note, // c3
              heating
          attribute room { // c4
            size: number /* c5 */ cut at 20, // c6
                30 weight 2 learned
            side: symbol similarity {north and south: 0.2} // c7
          }
          attribute floor weight 3 // c8
          solution attribute rent: number
          """
              .replace("\n", lineBreak);
      for (int step = 0; step < 20; step++) {
        String name = names.get(random.nextInt(names.size()));
        Vocabulary before = open(text).vocabulary();
        Map<String, ColumnRole> roles = new HashMap<>(roles(text));
        Optional<Attribute> old = before.find(name);
        double number = 1 + random.nextInt(5);
        int kind = old.isEmpty() ? 0 : random.nextInt(3);
        if (kind == 0) {
          ColumnRole role = ColumnRole.values()[random.nextInt(ColumnRole.values().length)];
          text = edited(text, edits -> edits.setRole(name, role));
          roles.put(name, role);
        } else if (kind == 1) {
          text = edited(text, edits -> edits.weigh(name, OptionalDouble.of(number)));
          assertEquals(old.get().withWeight(number), open(text).vocabulary().attribute(name), text);
        } else {
          LocalSimilarity similarity =
              old.get().kind().isRanged()
                  ? new LocalSimilarity.Linear(number)
                  : new LocalSimilarity.Exact();
          text = edited(text, edits -> edits.compare(name, similarity));
          assertEquals(
              old.get().withSimilarity(similarity), open(text).vocabulary().attribute(name), text);
        }
        assertEquals(roles, roles(text), text);
        Vocabulary after = open(text).vocabulary();
        for (Attribute other : before.attributes()) {
          assertTrue(
              other.name().equals(name) || other.equals(after.attribute(other.name())), text);
        }
        assertEquals(8, Token.all(text).stream().filter(Token::isComment).count(), text);
        assertEquals(text, text.replaceAll("\r?\n", lineBreak));
      }
    }
  }
}
