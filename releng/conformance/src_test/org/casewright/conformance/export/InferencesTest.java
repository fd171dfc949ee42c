package org.casewright.conformance.export;

import static org.casewright.conformance.export.RandomOntology.problem;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.casewright.conformance.Launch;
import org.casewright.domain.Domain;
import org.casewright.engine.export.Exporter;
import org.casewright.export.ExportOptions;
import org.casewright.export.Target;
import org.casewright.export.documents.JsonValues;
import org.casewright.export.lowering.Lowering;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Progress;
import org.casewright.runtime.inference.CompiledEntailment;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Entailment;
import org.casewright.runtime.vocabulary.Kind;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Compiled ontologies complete and rule out queries just as the reasoner does. */
class InferencesTest {
  private static final int TRIALS = Integer.getInteger("trials", 24);
  private static final long SEED = Long.getLong("seed", 0);
  private static final int EACH_IN_PYTHON = 4;
  private static final Attribute CLASSES = problem(Attribute.CLASSES, Kind.SET);
  private static final List<Attribute> OTHERS =
      List.of(
          problem("a", Kind.SYMBOL),
          problem("signs", Kind.SET),
          problem("size", Kind.NUMBER),
          problem("smokes", Kind.YES_NO),
          problem("pain", Kind.ORDERED),
          problem("tumor.grade", Kind.SYMBOL),
          problem("tumor.seen", Kind.DATE));

  @TempDir Path folder = Path.of("");
  private int changed;
  private int ruledOut;

  @Test
  void everyQueryToSmallDomains() throws Exception {
    for (long seed = SEED; seed < SEED + TRIALS / 2; seed++) {
      List<Attribute> attributes = new ArrayList<>(OTHERS);
      Collections.shuffle(attributes, new Random(seed));
      RandomOntology random = new RandomOntology(seed);
      compare(
          seed,
          () -> random.ofOwnAxioms(3, List.of(CLASSES, attributes.get(0), attributes.get(1))),
          RandomOntology::allQueries);
    }
    assertTellingQueries();
  }

  @Test
  void axiomsOfDomainFiles() throws Exception {
    List<Attribute> attributes = Stream.concat(Stream.of(CLASSES), OTHERS.stream()).toList();
    for (long seed = SEED; seed < SEED + TRIALS; seed++) {
      RandomOntology random = new RandomOntology(seed);
      compare(seed, () -> random.ofOwnAxioms(6, attributes), domain -> queries(random, domain));
    }
    assertTellingQueries();
  }

  @Test
  void owlFiles() throws Exception {
    for (long seed = SEED; seed < SEED + TRIALS; seed++) {
      RandomOntology random = new RandomOntology(seed);
      boolean withIndividuals = seed % 2 == 0;
      compare(
          seed, () -> random.ofOwl(3, withIndividuals, folder), domain -> queries(random, domain));
    }
    assertTellingQueries();
  }

  private static List<Description> queries(RandomOntology random, Domain domain) {
    return Stream.generate(() -> random.query(domain)).limit(40).toList();
  }

  private void assertTellingQueries() {
    assertTrue(changed > 5 * TRIALS && ruledOut > TRIALS, changed + " and " + ruledOut);
  }

  private void compare(
      long seed, Supplier<Domain> opening, Function<Domain, List<Description>> queries)
      throws Exception {
    Domain domain;
    Entailment compiled;
    try {
      domain = opening.get();
      compiled =
          new CompiledEntailment(domain.vocabulary(), Lowering.ontology(domain, Progress.NONE));
    } catch (InputException contradictoryOrRefused) {
      return;
    }
    List<Description> answered = new ArrayList<>();
    List<Description> refused = new ArrayList<>();
    for (Description query : queries.apply(domain)) {
      Optional<Description> expected = domain.entailment().complete(query, Progress.NONE);
      try {
        assertEquals(
            expected, compiled.complete(query, Progress.NONE), "seed " + seed + ": " + query);
        answered.add(query);
      } catch (InputException refusal) {
        assertEquals("needs-reasoner", refusal.diagnostics().get(0).code());
        refused.add(query);
      }
      changed += expected.filter(whole -> !whole.equals(query)).isPresent() ? 1 : 0;
      ruledOut += expected.isEmpty() ? 1 : 0;
    }
    if (seed % EACH_IN_PYTHON == 0) {
      compareInPython(domain, answered, refused);
    }
  }

  private void compareInPython(Domain domain, List<Description> queries, List<Description> refused)
      throws Exception {
    Exporter.plan(domain, ExportOptions.of(Target.CBRKIT), folder, Progress.NONE)
        .write(true, Progress.NONE);
    List<Object> pairs = new ArrayList<>();
    for (Description query : queries) {
      pairs.add(
          Stream.concat(
                  Stream.of(query), domain.entailment().complete(query, Progress.NONE).stream())
              .map(one -> JsonValues.values(one, domain.vocabulary()))
              .toList());
    }
    Files.write(folder.resolve("pairs.json"), JsonValues.bytes(pairs));
    Files.write(
        folder.resolve("refused.json"),
        JsonValues.bytes(
            refused.stream().map(one -> JsonValues.values(one, domain.vocabulary())).toList()));
    String program =
        """
        import json
        from random_rules import ImpossibleQuery, complete_query, read
        for query, *expected in json.load(open("pairs.json")):
            try:
                completed = [complete_query(read(query, "problem"))]
            except ImpossibleQuery:
                completed = []
            assert completed == [read(one, "problem") for one in expected], (query, completed, expected)
        for query in json.load(open("refused.json")):
            try:
                raise AssertionError(complete_query(read(query, "problem")))
            except ValueError as refusal:
                assert "in two ways" in str(refusal), refusal
        """;
    Launch.of(new ProcessBuilder("python3", "-B", "-c", program).directory(folder.toFile()))
        .result();
  }
}
