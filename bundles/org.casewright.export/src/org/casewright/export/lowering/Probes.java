package org.casewright.export.lowering;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.casewright.core.axioms.ClassExpression.Restriction;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.SymbolColumn;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.runtime.vocabulary.Value;
import org.casewright.runtime.vocabulary.Vocabulary;

/** Problems on which an ontology shows what it entails. The same input gives the same problems. */
final class Probes {
  /** A symbol that no ontology knows. */
  static final String STRANGER = "\0other";

  private static final int MOST_RIVALS = 8;
  private static final int MOST_IN_FULL = 3000;
  private static final int SAMPLE = 300;

  private final Vocabulary vocabulary;
  private final CaseBase stated;
  private final Random random = new Random(1);

  /** One independent choice: none, or one of these values for the attribute. */
  private record Alternatives(Attribute attribute, List<Value> values) {}

  Probes(CaseBase stated) {
    this.stated = stated;
    this.vocabulary = stated.vocabulary();
  }

  /** New ones on each call: from the facts of all axioms, and from parts of two stored cases. */
  List<Description> mixed(List<Restriction> facts) {
    List<Description> probes = new ArrayList<>(around(facts));
    for (int left = stated.size() == 0 ? 0 : SAMPLE; left > 0; left--) {
      Description probe = Description.EMPTY;
      List<Description> parents =
          List.of(
              stated.problem(random.nextInt(stated.size())),
              stated.problem(random.nextInt(stated.size())));
      for (Attribute attribute : vocabulary.attributes(Side.PROBLEM)) {
        Optional<Value> value = parents.get(random.nextInt(2)).get(attribute.name());
        probe = value.isPresent() ? probe.with(attribute.name(), value.get()) : probe;
      }
      probes.add(probe);
    }
    return probes;
  }

  /** Each way to meet, deny or leave open each of the facts; a sample if there are too many. */
  List<Description> around(List<Restriction> facts) {
    List<Alternatives> slots = slots(facts);
    double count =
        slots.stream().mapToDouble(slot -> slot.values.size() + 1).reduce(1, (a, b) -> a * b);
    List<Description> probes = new ArrayList<>();
    for (int number = 0; number < (count > MOST_IN_FULL ? SAMPLE : count); number++) {
      Description probe = Description.EMPTY;
      int digits = number;
      // Sparse samples are seldom contradictory, and dense ones meet long conjunctions.
      double density = Math.pow(slots.size(), -random.nextDouble());
      for (Alternatives slot : slots) {
        int size = slot.values.size();
        int choice = digits % (size + 1) - 1;
        if (count > MOST_IN_FULL) {
          choice = random.nextDouble() < density ? random.nextInt(size) : -1;
        }
        digits /= size + 1;
        probe = choice < 0 ? probe : with(probe, slot.attribute.name(), slot.values.get(choice));
      }
      probes.add(probe);
    }
    return probes;
  }

  /** Alone, each relative of the symbols in use: axioms on properties can pass any of them on. */
  List<Description> singles(List<Restriction> facts) {
    Taxonomy taxonomy = vocabulary.taxonomy();
    List<Description> probes = new ArrayList<>();
    for (String attribute :
        facts.stream()
            .filter(fact -> fact.value() instanceof Symbols)
            .map(Restriction::attribute)
            .distinct()
            .toList()) {
      taxonomy.closure(new Symbols(List.copyOf(symbolsInUse(attribute)))).stream()
          .flatMap(above -> taxonomy.descendants(above).stream())
          .distinct()
          .forEach(name -> probes.add(Description.EMPTY.with(attribute, Symbols.of(name))));
    }
    return probes;
  }

  /** Both sides of each bound of the facts about this attribute. */
  static List<Range> sides(List<Restriction> facts, Attribute attribute) {
    Set<Range> sides = new LinkedHashSet<>();
    for (Restriction fact : facts) {
      if (fact.attribute().equals(attribute.name()) && fact.value() instanceof Range range) {
        for (double bound : new double[] {range.low(), range.high()}) {
          if (Double.isFinite(bound)) {
            sides.addAll(
                List.of(
                    Range.atLeast(bound),
                    Range.atMost(bound),
                    Range.above(bound),
                    Range.below(bound)));
          }
        }
      }
    }
    for (int rank = 0;
        rank < attribute.levels().size() && attribute.kind() == Kind.ORDERED;
        rank++) {
      sides.addAll(List.of(Range.atLeast(rank), Range.atMost(rank)));
    }
    return List.copyOf(sides);
  }

  private Set<String> symbolsInUse(String attribute) {
    Set<String> names = new LinkedHashSet<>(vocabulary.attribute(attribute).levels());
    if (stated.column(attribute) instanceof SymbolColumn column) {
      column.dictionary().forEach(value -> names.addAll(value.names()));
    }
    return names;
  }

  private List<Alternatives> slots(List<Restriction> facts) {
    List<Alternatives> slots = new ArrayList<>();
    for (String name : facts.stream().map(Restriction::attribute).distinct().toList()) {
      Attribute attribute = vocabulary.attribute(name);
      List<String> concepts =
          facts.stream()
              .filter(fact -> fact.attribute().equals(name) && fact.value() instanceof Symbols)
              .flatMap(fact -> ((Symbols) fact.value()).names().stream())
              .distinct()
              .toList();
      if (attribute.kind().isRanged()) {
        slots.add(new Alternatives(attribute, intervals(facts, attribute)));
      } else if (attribute.kind() == Kind.SET) {
        concepts.forEach(
            concept -> slots.add(new Alternatives(attribute, List.of(Symbols.of(concept)))));
        slots.add(new Alternatives(attribute, symbols(attribute, List.of(), concepts)));
      } else {
        slots.add(new Alternatives(attribute, symbols(attribute, concepts, concepts)));
      }
    }
    return slots;
  }

  /** Each bound, and a point in each stretch between or beyond them; then each side of a bound. */
  private static List<Value> intervals(List<Restriction> facts, Attribute attribute) {
    List<Range> sides = sides(facts, attribute);
    Set<Range> values = new LinkedHashSet<>();
    for (Range side : sides) {
      values.add(Range.point(side.middle()));
      for (Range other : sides) {
        values.add(side.intersect(other));
      }
    }
    values.add(Range.ALL);
    Range scale =
        attribute.kind() == Kind.ORDERED ? Range.from(0, attribute.levels().size()) : Range.ALL;
    return values.stream()
        .map(range -> attribute.kind().isWhole() ? range.intersect(scale).whole() : range)
        .filter(range -> !range.isEmpty())
        .distinct()
        .map(Value.class::cast)
        .toList();
  }

  /** The concepts, one symbol for each way to be something else, and a stranger. */
  private List<Value> symbols(Attribute attribute, List<String> concepts, List<String> spoken) {
    Taxonomy taxonomy = vocabulary.taxonomy();
    Set<String> names = new LinkedHashSet<>(concepts);
    if (attribute.kind() == Kind.YES_NO) {
      return List.of(Symbols.YES, Symbols.NO);
    }
    for (String concept : spoken) {
      Stream.concat(
              taxonomy.disjointGroups().stream()
                  .filter(group -> !Collections.disjoint(group, taxonomy.ancestors(concept)))
                  .flatMap(group -> group.stream().sorted()),
              symbolsInUse(attribute.name()).stream())
          .filter(rival -> !spoken.contains(rival))
          .distinct()
          .limit(attribute.kind() == Kind.SET ? 1 : MOST_RIVALS)
          .forEach(names::add);
    }
    names.add(STRANGER);
    return names.stream().<Value>map(Symbols::of).toList();
  }

  static Description with(Description probe, String attribute, Value value) {
    return probe.with(
        attribute,
        value instanceof Symbols more
            ? probe.symbols(attribute).orElse(Symbols.NONE).with(more.names())
            : value);
  }
}
