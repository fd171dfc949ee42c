package org.casewright.domain.ontology;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.casewright.core.properties.Property;
import org.casewright.domain.Domain;
import org.casewright.owl.CaseCompletion;
import org.casewright.owl.PlainReasoner;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.Case;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Value;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds the prover, and the structural path, to HermiT asked one question at a time. */
class RandomOntologyTest {
  private static final int TRIALS = Integer.getInteger("trials", 16);
  private static final List<String> CLASSES = List.of("A", "B", "C", "D");
  private static final List<Attribute> ATTRIBUTES =
      List.of(
          Attribute.of(Attribute.CLASSES, Kind.SET, Side.PROBLEM),
          Attribute.of("r", Kind.SYMBOL, Side.PROBLEM),
          Attribute.of("s", Kind.SET, Side.PROBLEM),
          Attribute.of("r.s", Kind.SET, Side.PROBLEM),
          Attribute.of("r.inert", Kind.SYMBOL, Side.PROBLEM),
          Attribute.of("unlinked", Kind.SYMBOL, Side.PROBLEM),
          Attribute.of("g", Kind.NUMBER, Side.PROBLEM),
          Attribute.of("r.g", Kind.NUMBER, Side.PROBLEM));
  private static final String COMMON =
      """
      Declaration(Class(:A)) Declaration(Class(:B)) Declaration(Class(:C)) Declaration(Class(:D))
      Declaration(ObjectProperty(:s)) Declaration(NamedIndividual(:i))
      FunctionalObjectProperty(:r) FunctionalObjectProperty(:inert) FunctionalDataProperty(:g)
      """;

  @TempDir Path folder = Path.of("");
  private final Random random = new Random(Long.getLong("seed", 7));
  private int individualOneIn = 8;

  @Test
  void expressiveOntologiesAgreeWithHermit() {
    int entailed = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
      String axioms =
          "SubClassOf(:Z ObjectSomeValuesFrom(:r ObjectSomeValuesFrom(:s :Z)))\n"
              + lines(5, this::expressiveAxiom);
      entailed += compare(axioms, true, List.of("s.r", "r.r", "s.s"));
    }
    assertTrue(entailed > TRIALS * 10, "too few entailments to tell anything: " + entailed);
  }

  /** Among many individuals, cases are reasoned about nearby and then all together. */
  @Test
  void manyIndividualsAgreeWithHermit() {
    String crowd =
        IntStream.range(0, 110)
            .mapToObj(number -> ":n" + number)
            .collect(Collectors.joining(" ", "DifferentIndividuals(:i ", ")\n"));
    individualOneIn = 2;
    int entailed = 0;
    for (int trial = 0; trial < TRIALS / 2; trial++) {
      String axioms =
          "SubClassOf(:Z ObjectSomeValuesFrom(:r ObjectSomeValuesFrom(:s :Z)))\n"
              + crowd
              + lines(4, this::expressiveAxiom)
              + lines(
                  4, () -> "ObjectPropertyAssertion(:s " + individual() + " " + individual() + ")")
              + lines(2, () -> "ClassAssertion(" + expression(1) + " " + individual() + ")");
      entailed += compare(axioms, true, List.of("s.s"));
    }
    assertTrue(entailed > TRIALS * 5, "too few entailments to tell anything: " + entailed);
  }

  private String individual() {
    return pick(":i", ":n0", ":n1");
  }

  @Test
  void atomicOntologiesTakeTheStructuralPathAndAgree() {
    int entailed = 0;
    for (int trial = 0; trial < TRIALS / 2; trial++) {
      entailed +=
          compare(
              lines(
                  4,
                  () ->
                      pick(
                              "SubClassOf",
                              "SubClassOf",
                              "SubClassOf",
                              "EquivalentClasses",
                              "DisjointClasses")
                          + twoClasses()),
              false,
              List.of());
    }
    assertTrue(entailed > TRIALS * 5, "too few entailments to tell anything: " + entailed);
  }

  private int compare(String axioms, boolean expressive, List<String> furtherPaths) {
    Path file = Fixtures.ontology(folder, COMMON + axioms);
    Domain empty;
    try {
      empty = Fixtures.withCases(file, ATTRIBUTES, List.of());
    } catch (InputException e) {
      assertEquals("inconsistent-ontology", e.diagnostics().get(0).code(), axioms + e.getMessage());
      return 0;
    }
    assertEquals(expressive, !empty.entailment().isStructural());
    PlainReasoner hermit = new PlainReasoner((CaseCompletion) empty.entailment(), Progress.NONE);
    List<Case> cases = new ArrayList<>();
    for (int index = 0; index < 3; index++) {
      Description problem = description();
      boolean possible = hermit.isSatisfiable("", problem);
      assertEquals(
          possible,
          empty.entailment().complete(problem, Progress.NONE).isPresent(),
          () -> problem + "\n" + axioms);
      if (possible) {
        cases.add(new Case("c" + index, true, problem));
      }
    }
    return Fixtures.assertAgreesWithHermit(
        Fixtures.withCases(file, ATTRIBUTES, cases), properties(furtherPaths), axioms);
  }

  private static List<Property> properties(List<String> furtherPaths) {
    List<Property> properties = new ArrayList<>();
    for (Attribute attribute :
        Stream.concat(
                ATTRIBUTES.stream(),
                furtherPaths.stream().map(path -> Attribute.of(path, Kind.SET, Side.PROBLEM)))
            .toList()) {
      Stream<Value> values =
          attribute.kind().isRanged()
              ? Stream.of(10, 20)
                  .flatMap(at -> Stream.of(Range.below(at), Range.atLeast(at), Range.above(at)))
              : Stream.concat(CLASSES.stream(), Stream.of("i")).map(Symbols::of);
      values.forEach(value -> properties.add(new Property(attribute, value)));
    }
    return properties;
  }

  private Description description() {
    Map<String, Value> values = new LinkedHashMap<>();
    for (Attribute attribute : ATTRIBUTES) {
      if (random.nextBoolean() && attribute.kind().isRanged()) {
        values.put(
            attribute.name(),
            pick(
                Range.point(10),
                Range.point(12.5),
                Range.point(23),
                Range.from(5, 15),
                Range.from(12, 18),
                Range.from(12, 20),
                Range.atLeast(10),
                Range.below(30)));
      } else if (random.nextBoolean() && !attribute.kind().isRanged()) {
        values.put(
            attribute.name(),
            random.nextInt(3) == 0
                ? Symbols.of(name(), name())
                : Symbols.of(
                    !attribute.isBare() && random.nextInt(individualOneIn) == 0 ? "i" : name()));
      }
    }
    return new Description(values);
  }

  private String expressiveAxiom() {
    return switch (random.nextInt(14)) {
      case 0 -> "TransitiveObjectProperty(:s)";
      case 1 -> "SubObjectPropertyOf(:r :s)";
      case 2 -> "ClassAssertion(" + expression(1) + " :i)";
      case 3 -> "ObjectPropertyRange(:" + pick("r", "s") + " " + expression(0) + ")";
      case 4, 5, 6 -> "EquivalentClasses(:" + name() + " " + compound(1) + ")";
      case 7, 8, 9 -> "SubClassOf(" + compound(1) + " :" + name() + ")";
      default -> "SubClassOf(:" + name() + " " + expression(2) + ")";
    };
  }

  private String expression(int depth) {
    return depth == 0 || random.nextInt(4) == 0 ? ":" + name() : compound(depth - 1);
  }

  private String compound(int depth) {
    return switch (random.nextInt(12)) {
      case 0 -> "ObjectIntersectionOf(" + expression(depth) + " " + compound(0) + ")";
      case 1, 2 -> "ObjectUnionOf(" + expression(depth) + " " + compound(0) + ")";
      case 3 -> "ObjectComplementOf(" + expression(depth) + ")";
      case 4 ->
          "ObjectAllValuesFrom("
              + pick(":r", ":s", "ObjectInverseOf(:r)")
              + " "
              + expression(depth)
              + ")";
      case 5 -> "ObjectHasValue(:s :i)";
      case 6, 7 ->
          "DataSomeValuesFrom(:g DatatypeRestriction(xsd:decimal xsd:"
              + pick("min", "max")
              + pick("Inclusive", "Exclusive")
              + " \""
              + pick(10, 20)
              + "\"^^xsd:decimal))";
      default -> "ObjectSomeValuesFrom(:" + pick("r", "s") + " " + expression(depth) + ")";
    };
  }

  private String twoClasses() {
    int first = random.nextInt(CLASSES.size());
    return "(:"
        + CLASSES.get(first)
        + " :"
        + CLASSES.get((first + 1 + random.nextInt(CLASSES.size() - 1)) % CLASSES.size())
        + ")";
  }

  private String name() {
    return CLASSES.get(random.nextInt(CLASSES.size()));
  }

  @SafeVarargs
  private <T> T pick(T... choices) {
    return choices[random.nextInt(choices.length)];
  }

  private static String lines(int count, Supplier<String> line) {
    return Stream.generate(line).limit(count).collect(Collectors.joining("\n"));
  }
}
