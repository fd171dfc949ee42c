package org.casewright.domain.ontology;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.casewright.core.properties.Property;
import org.casewright.core.properties.PropertyTable;
import org.casewright.domain.CaseSource;
import org.casewright.domain.Domain;
import org.casewright.domain.open.Opener;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.Case;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;

/** Holds Φ to HermiT on published ontologies, with their concepts as cases. */
@EnabledIfEnvironmentVariable(named = "CASEWRIGHT_DATA", matches = ".+")
class PublicOntologiesTest {
  /** Asking one at a time is slow, so larger sets are sampled unless this is raised. */
  private static final int MOST_QUESTIONS = Integer.getInteger("questions", 60);

  private static final List<Attribute> ATTRIBUTES =
      List.of(Attribute.of("concept", Kind.SYMBOL, Side.PROBLEM));

  private static final Map<String, String> WITHOUT_IMPORTS = Map.of("imports", "optional");

  private final Path data = Path.of(String.valueOf(System.getenv("CASEWRIGHT_DATA")));
  @TempDir Path folder = Path.of("");

  @Test
  void eachValidOntologyAgrees() {
    for (String name :
        List.of(
            "ontologies/pizza.owl",
            "ontologies/DO_cancer_slim.owl",
            "ontologies/primer.rdfxml.xml",
            "ontologies/primer.owlxml.xml",
            "ontologies/primer.functionalsyntax.txt",
            "ontologies/primer.manchestersyntax.txt",
            "with-ontology/travel/vacation.owl",
            "with-ontology/whattomake/WhatToMake.rdf",
            "with-ontology/whattomake/WhatToMake_FoodOn.rdf",
            "with-ontology/whattomake/WhatToMake_Individuals.rdf")) {
      Domain empty = Fixtures.withCases(data.resolve(name), ATTRIBUTES, List.of(), WITHOUT_IMPORTS);
      List<String> concepts = new ArrayList<>(empty.vocabulary().taxonomy().concepts());
      Collections.shuffle(concepts, new Random(1));
      List<Case> cases =
          concepts.stream()
              .limit(MOST_QUESTIONS / 4)
              .map(
                  concept ->
                      new Case(
                          concept, true, Description.EMPTY.with("concept", Symbols.of(concept))))
              .filter(
                  one ->
                      !Fixtures.diagnostic(empty, "unsatisfiable-concept").contains(" " + one.id()))
              .toList();
      compare(name, Fixtures.withCases(data.resolve(name), ATTRIBUTES, cases, WITHOUT_IMPORTS));
    }
  }

  @Test
  void casesAsIndividualsAgreeAndSurviveExport() {
    Domain vacations =
        Opener.open(
            CaseSource.of(data.resolve("with-ontology/travel/vacation.owl"), "HAS-PRICE"),
            Progress.NONE);
    Domain recipes =
        Opener.open(
            new CaseSource(
                data.resolve("with-ontology/whattomake/WhatToMake_Individuals.rdf"),
                List.of("isRecommendedForCourse"),
                List.of(),
                List.of(),
                Optional.empty(),
                WITHOUT_IMPORTS),
            Progress.NONE);
    assertEquals(List.of(125, 22), List.of(vacations.cases().size(), recipes.cases().size()));
    for (Domain domain : List.of(vacations, recipes)) {
      compare(domain.name(), domain);
      Fixtures.assertExportKeepsProperties(domain, folder.resolve(domain.name() + ".owl"));
    }
  }

  @Test
  void theFaultyPrimerIsRefused() {
    assertEquals(
        "ontology-syntax",
        Fixtures.refusal(
                () ->
                    Fixtures.withCases(
                        data.resolve("ontologies/primer.turtle.rdf"),
                        ATTRIBUTES,
                        List.of(),
                        WITHOUT_IMPORTS))
            .code());
  }

  /** Asks a sample of the cases about as many of their own properties as of any others. */
  private static void compare(String name, Domain domain) {
    Random random = new Random(1);
    int count = Math.max(3, (int) Math.sqrt(MOST_QUESTIONS) / 4);
    Domain sample =
        domain.select(
            random
                .ints(0, domain.cases().size())
                .distinct()
                .limit(Math.min(count, domain.cases().size()))
                .toArray());
    List<Property> others = new ArrayList<>(PropertyTable.of(domain.cases()).properties());
    Collections.shuffle(others, random);
    List<Property> own = new ArrayList<>(PropertyTable.of(sample.cases()).properties());
    Collections.shuffle(own, random);
    Set<Property> asked = new LinkedHashSet<>();
    Stream.of(own, others)
        .flatMap(some -> some.stream().limit(MOST_QUESTIONS / count / 2))
        .forEach(asked::add);
    assertTrue(Fixtures.assertAgreesWithHermit(sample, asked, name) > 0, name);
  }
}
