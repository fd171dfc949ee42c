package org.casewright.conformance.export;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.casewright.core.AtomicFile;
import org.casewright.core.axioms.Axiom;
import org.casewright.core.axioms.ClassExpression;
import org.casewright.domain.Domain;
import org.casewright.domain.open.Declarations;
import org.casewright.domain.open.Opener;
import org.casewright.runtime.Progress;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.runtime.vocabulary.Value;
import org.casewright.runtime.vocabulary.Vocabulary;

/** Seeded ontologies over a few attributes, with the values that queries can give to these. */
final class RandomOntology {
  private static final List<String> CONCEPTS = List.of("A", "B", "C", "D");
  private static final List<String> INDIVIDUALS = List.of("i", "j", "k");
  private static final List<String> NAMING = List.of("r", "r.s", "s", "t");
  private static final List<Range> NUMBERS =
      List.of(
          Range.point(1),
          Range.point(2),
          Range.point(3.5),
          Range.point(5),
          Range.from(2, 5),
          Range.from(1.5, 2.5),
          Range.above(4),
          Range.atMost(2),
          Range.from(0, 9));

  private final Random random;

  RandomOntology(long seed) {
    this.random = new Random(seed);
  }

  /** Axioms of a domain file over the given attributes. */
  Domain ofOwnAxioms(int count, List<Attribute> attributes) {
    List<Axiom> axioms = new ArrayList<>();
    CONCEPTS.forEach(concept -> axioms.add(new Axiom.Declaration(concept)));
    for (int left = count; left > 0; left--) {
      axioms.add(
          switch (random.nextInt(8)) {
            case 0 -> new Axiom.Disjoint(List.of(any(CONCEPTS), any(CONCEPTS)));
            case 1, 2 -> new Axiom.Definition(any(CONCEPTS), own(2, attributes));
            default -> new Axiom.SubClass(own(2, attributes), own(1, attributes));
          });
    }
    return open(axioms, attributes, List.of());
  }

  /** An OWL file with nested, inverse, transitive and counted properties. */
  Domain ofOwl(int count, boolean withIndividuals, Path folder) {
    StringBuilder text =
        new StringBuilder(
            "Prefix(:=<http://example.invalid/o#>) Ontology(<http://example.invalid/o>\n");
    CONCEPTS.forEach(concept -> text.append("Declaration(Class(:" + concept + "))\n"));
    text.append(
        """
        Declaration(ObjectProperty(:r)) Declaration(ObjectProperty(:s)) Declaration(ObjectProperty(:t))
        Declaration(ObjectProperty(:u))
        Declaration(DataProperty(:n)) Declaration(DataProperty(:flag)) FunctionalDataProperty(:n)
        DataPropertyRange(:flag xsd:boolean)
        """);
    text.append("DataPropertyRange(:n xsd:" + any(List.of("decimal", "integer")) + ")\n");
    for (String axiom :
        List.of(
            "FunctionalObjectProperty(:r)",
            "FunctionalDataProperty(:flag)",
            any(List.of("InverseObjectProperties(:r :t)", "SubObjectPropertyOf(:r :t)")),
            any(List.of("TransitiveObjectProperty(:s)", "SubObjectPropertyOf(:s :t)")),
            "ObjectPropertyRange(" + role() + " " + owl(0) + ")",
            "ObjectPropertyDomain(" + role() + " " + owl(0) + ")",
            "EquivalentClasses(:D ObjectHasSelf(:u))",
            "DisjointClasses(:A :B)")) {
      text.append(random.nextBoolean() ? axiom + "\n" : "");
    }
    for (int left = count; left > 0; left--) {
      text.append(
          random.nextInt(3) == 0
              ? "EquivalentClasses(" + owl(0) + " " + owl(2) + ")\n"
              : "SubClassOf(" + owl(2) + " " + owl(1) + ")\n");
    }
    if (withIndividuals) {
      INDIVIDUALS.forEach(one -> text.append("Declaration(NamedIndividual(:" + one + "))\n"));
      text.append(
              "ClassAssertion(" + owl(1) + " :i) ObjectPropertyAssertion(" + role() + " :i :j)\n")
          .append(any(List.of("SubClassOf", "SubClassOf", "EquivalentClasses")))
          .append("(ObjectHasValue(" + role() + " :" + any(INDIVIDUALS) + ") " + owl(0) + ")\n");
    }
    Path file = folder.resolve("random.ofn");
    AtomicFile.writeString(file, text + ")");
    return open(
        List.of(),
        List.of(
            problem(Attribute.CLASSES, Kind.SET),
            problem("n", Kind.NUMBER),
            problem("flag", Kind.YES_NO),
            problem("r", Kind.SYMBOL),
            problem("r.n", Kind.NUMBER),
            problem("r.s", Kind.SET),
            problem("s", Kind.SET),
            problem("t", Kind.SET)),
        List.of(file));
  }

  static Attribute problem(String name, Kind kind) {
    return Attribute.of(name, kind, Side.PROBLEM)
        .withLevels(kind == Kind.ORDERED ? List.of("low", "middle", "high") : List.of());
  }

  /** Every query that gives each attribute one of its values, or none. */
  static List<Description> allQueries(Domain domain) {
    List<Description> queries = List.of(Description.EMPTY);
    for (Attribute attribute : domain.vocabulary().attributes(Side.PROBLEM)) {
      List<Description> longer = new ArrayList<>(queries);
      for (Value value : values(attribute)) {
        queries.forEach(query -> longer.add(query.with(attribute.name(), value)));
      }
      queries = longer;
    }
    return queries;
  }

  /** A partial one, which may name individuals in several attributes. */
  Description query(Domain domain) {
    boolean names = domain.vocabulary().taxonomy().concepts().contains("i");
    Description query = Description.EMPTY;
    for (Attribute attribute : domain.vocabulary().attributes(Side.PROBLEM)) {
      if (names && NAMING.contains(attribute.name()) && random.nextInt(3) == 0) {
        query = query.with(attribute.name(), Symbols.of(any(INDIVIDUALS)));
      } else if (random.nextInt(5) < 2) {
        query = query.with(attribute.name(), any(values(attribute)));
      }
    }
    return query;
  }

  private static List<? extends Value> values(Attribute attribute) {
    List<String> names = List.of("A", "B", "C", "D", "p", "q", "stranger");
    return switch (attribute.kind()) {
      case NUMBER -> NUMBERS;
      case DATE -> NUMBERS.stream().filter(days -> !days.whole().isEmpty()).toList();
      case ORDERED -> List.of(Range.point(0), Range.point(1), Range.point(2), Range.atLeast(1));
      case YES_NO -> List.of(Symbols.YES, Symbols.NO);
      case SYMBOL -> names.stream().map(Symbols::of).toList();
      case SET ->
          Stream.concat(
                  names.stream().map(Symbols::of),
                  Stream.of(Symbols.NONE, Symbols.of("A", "C"), Symbols.of("B", "D", "p")))
              .toList();
    };
  }

  private static Domain open(List<Axiom> axioms, List<Attribute> problem, List<Path> ontologies) {
    List<Attribute> attributes = new ArrayList<>(problem);
    attributes.add(Attribute.of("dose", Kind.NUMBER, Side.SOLUTION));
    return Opener.withCases(
        new Declarations("random", Path.of("random.cw"), axioms, attributes, ontologies, List.of()),
        new Vocabulary(attributes, Taxonomy.EMPTY),
        List.of(),
        Map.of(),
        Progress.NONE);
  }

  private ClassExpression own(int depth, List<Attribute> attributes) {
    Attribute attribute = any(attributes);
    return switch (random.nextInt(depth == 0 ? 3 : 8)) {
      case 0 -> new ClassExpression.Named(any(CONCEPTS));
      case 1, 2 ->
          attribute.isBare()
              ? new ClassExpression.Named(any(CONCEPTS))
              : new ClassExpression.Restriction(
                  attribute.name(),
                  attribute.kind() == Kind.SET || attribute.kind() == Kind.SYMBOL
                      ? Symbols.of(any(List.of("A", "B", "p", "q")))
                      : any(values(attribute)));
      case 3 -> new ClassExpression.Not(own(depth - 1, attributes));
      case 4, 5 ->
          new ClassExpression.Or(List.of(own(depth - 1, attributes), own(depth - 1, attributes)));
      default ->
          new ClassExpression.And(List.of(own(depth - 1, attributes), own(depth - 1, attributes)));
    };
  }

  private String owl(int depth) {
    String range =
        "(:n DatatypeRestriction(xsd:decimal xsd:%s%sclusive \"%d\"^^xsd:decimal))"
            .formatted(any(List.of("min", "max")), any(List.of("In", "Ex")), any(List.of(2, 4, 5)));
    return switch (random.nextInt(depth == 0 ? 1 : 13)) {
      case 0, 1 -> ":" + any(CONCEPTS);
      case 2 -> "ObjectComplementOf(" + owl(depth - 1) + ")";
      case 3 -> "ObjectUnionOf(" + owl(depth - 1) + " " + owl(depth - 1) + ")";
      case 4, 5 -> "ObjectIntersectionOf(" + owl(depth - 1) + " " + owl(depth - 1) + ")";
      case 6, 7 -> "ObjectSomeValuesFrom(" + role() + " " + owl(depth - 1) + ")";
      case 8 -> "ObjectAllValuesFrom(" + role() + " " + owl(depth - 1) + ")";
      case 9 -> "DataSomeValuesFrom" + range;
      case 10 -> any(List.of("DataSomeValuesFrom", "DataAllValuesFrom")) + range;
      case 11 -> "DataHasValue(:flag \"" + random.nextBoolean() + "\"^^xsd:boolean)";
      default ->
          any(
                  List.of(
                      "ObjectMinCardinality(2",
                      "ObjectMaxCardinality(1",
                      "ObjectExactCardinality(1"))
              + (" " + any(List.of(":r", ":t")) + " " + owl(0) + ")");
    };
  }

  private String role() {
    return any(List.of(":r", ":r", ":s", ":t"));
  }

  private <T> T any(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
