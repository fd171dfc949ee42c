package org.casewright.benchmarks.retrieval;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.casewright.runtime.Place;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.Column;
import org.casewright.runtime.cases.NumberColumn;
import org.casewright.runtime.cases.SymbolColumn;
import org.casewright.runtime.demands.Demand;
import org.casewright.runtime.demands.DemandReader;
import org.casewright.runtime.rules.Change;
import org.casewright.runtime.rules.Condition;
import org.casewright.runtime.rules.Constraint;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.similarity.Retrieval;
import org.casewright.runtime.solve.Solver;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Falloff;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.LocalSimilarity;
import org.casewright.runtime.vocabulary.LocalSimilarity.ScorePoint;
import org.casewright.runtime.vocabulary.LocalSimilarity.SymbolNode;
import org.casewright.runtime.vocabulary.LocalSimilarity.TwoSided;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.runtime.vocabulary.Value;
import org.casewright.runtime.vocabulary.Vocabulary;

/**
 * Answers whole queries, partial ones and ones with demands from the ten nearest of 100,000 cases,
 * one at a time. A third of the attributes are symbols. The values are either independent, which is
 * the worst for a tree, or follow three hidden factors, as real columns depend on each other.
 */
public final class QuerySpeed {
  private static final int CASES = 100_000;
  private static final int QUERIES = 100;
  private static final int FEW_QUERIES = 3;
  private static final int ROUNDS = 5;
  private static final int FACTORS = 3;
  private static final int SYMBOLS = 8;
  private static final double NOISE = 0.3;
  private static final ThreadMXBean CLOCK = ManagementFactory.getThreadMXBean();
  private static final String PRICE = "price";
  private static final List<LocalSimilarity> CURVES =
      List.of(
          new TwoSided(new Falloff.ConstantFall(1), new Falloff.PowerFall(3, 1)),
          new LocalSimilarity.Cyclic(4, LocalSimilarity.DEFAULT),
          new LocalSimilarity.PointCurve(
              List.of(new ScorePoint(-2, 0), new ScorePoint(0, 1), new ScorePoint(4, 0.3)), false),
          new TwoSided(new Falloff.PowerFall(6, 2.5), new Falloff.PowerFall(6, 2.5)),
          new TwoSided(new Falloff.SmoothFall(1, 0.3), new Falloff.StepFall(0.5)));

  /** A kind of query: how many of a case's first values it keeps, from where, and its demands. */
  private record QueryKind(String name, int skipped, int stated, String demands) {}

  private QuerySpeed() {}

  /** The arguments are the numbers of attributes. */
  public static void main(String[] arguments) {
    for (String given : arguments.length == 0 ? List.of("6", "12", "20") : List.of(arguments)) {
      int width = Integer.parseInt(given);
      measure(width, true, false);
      measure(width, false, false);
      measure(width, false, true);
    }
  }

  private static void measure(int width, boolean dependent, boolean shaped) {
    CaseBase all = table(width, dependent, shaped);
    CaseBase cases = all.select(IntStream.range(0, CASES).toArray());
    Solver solver =
        new Solver(cases, List.of(), new Retrieval(10, 2, Retrieval.Average.MEAN, false));
    System.out.println(
        width
            + (dependent ? " dependent" : " independent")
            + " attributes"
            + (shaped ? ", with curves, cycles and trees" : ""));
    for (QueryKind kind :
        List.of(
            new QueryKind("whole", 0, width, ""),
            new QueryKind("half", 0, width / 2, ""),
            new QueryKind("two numbers", 1, 2, ""),
            new QueryKind("one symbol", 0, 1, ""),
            new QueryKind("loose demands", 0, width, "price < 1100; a0 != s3"),
            new QueryKind("strict demands", 0, width, "price < 800; a0 = s3"))) {
      time(solver, all, kind, QUERIES);
    }
    if (!dependent && !shaped) {
      Solver chaining = new Solver(cases, rules(), Retrieval.UNDECLARED);
      time(chaining, all, new QueryKind("rules, most pass", 0, width, "price < 1100"), QUERIES);
      time(chaining, all, new QueryKind("rules, few pass", 0, width, "price < 400"), FEW_QUERIES);
      time(chaining, all, new QueryKind("rules, none pass", 0, width, "price > 9000"), FEW_QUERIES);
    }
  }

  /** A price per unit, and a fixed amount for each step of a number, which are chained. */
  private static List<Rule> rules() {
    List<Rule> rules =
        new ArrayList<>(List.of(Rule.named("unit").then(new Change.PerUnit(PRICE, 20, "a2"))));
    Attribute stepped = Attribute.of("a1", Kind.NUMBER, Side.PROBLEM);
    for (int step = -2; step < 2; step++) {
      rules.add(
          Rule.named("step " + step)
              .when(
                  Condition.source(stepped, new Constraint.Within(Range.from(step - 1, step))),
                  Condition.target(stepped, new Constraint.Within(Range.from(step, step + 1))))
              .then(new Change.Amount(PRICE, 10)));
    }
    return rules;
  }

  private static void time(Solver solver, CaseBase all, QueryKind kind, int count) {
    List<Demand> demands =
        new DemandReader(solver.cases(), List.of()).read(List.of(kind.demands()), Place.NOWHERE);
    List<Description> queries =
        IntStream.range(CASES, CASES + count)
            .mapToObj(row -> kept(all.problem(row), kind))
            .toList();
    long quickest = Long.MAX_VALUE;
    long sources = 0;
    for (int round = 0; round < ROUNDS; round++) {
      long start = CLOCK.getCurrentThreadCpuTime();
      sources =
          queries.stream()
              .mapToLong(query -> solver.solveUnder(query, demands).sources().size())
              .sum();
      quickest = Math.min(quickest, CLOCK.getCurrentThreadCpuTime() - start);
    }
    System.out.printf(
        Locale.ROOT,
        "  %-16s %.2f ms, %d sources%n",
        kind.name(),
        quickest / 1e6 / count,
        sources / count);
  }

  private static Description kept(Description problem, QueryKind kind) {
    Map<String, Value> values = new LinkedHashMap<>();
    problem.values().entrySet().stream()
        .skip(kind.skipped())
        .limit(kind.stated())
        .forEach(value -> values.put(value.getKey(), value.getValue()));
    return new Description(values);
  }

  /** Its last rows are the queries. */
  private static CaseBase table(int width, boolean dependent, boolean shaped) {
    Random random = new Random(width);
    int size = CASES + QUERIES;
    double[][] factors =
        Stream.generate(() -> DoubleStream.generate(random::nextGaussian).limit(size).toArray())
            .limit(FACTORS)
            .toArray(double[][]::new);
    List<Attribute> attributes = new ArrayList<>();
    List<Column> columns = new ArrayList<>();
    for (int at = 0; at < width; at++) {
      double[] loadings = DoubleStream.generate(random::nextGaussian).limit(FACTORS).toArray();
      double length = Math.sqrt(Arrays.stream(loadings).map(one -> one * one).sum());
      double[] values = new double[size];
      for (int row = 0; row < size; row++) {
        values[row] = random.nextGaussian() * (dependent ? NOISE : 1);
        for (int factor = 0; dependent && factor < FACTORS; factor++) {
          values[row] += loadings[factor] / length * factors[factor][row];
        }
      }
      boolean isSymbol = at % 3 == 0;
      LocalSimilarity shape = isSymbol ? tree() : CURVES.get(at % CURVES.size());
      attributes.add(
          Attribute.of("a" + at, isSymbol ? Kind.SYMBOL : Kind.NUMBER, Side.PROBLEM)
              .withSimilarity(shaped ? shape : LocalSimilarity.DEFAULT));
      columns.add(isSymbol ? symbols(values) : new NumberColumn(values));
    }
    attributes.add(Attribute.of(PRICE, Kind.NUMBER, Side.SOLUTION));
    columns.add(
        new NumberColumn(
            Arrays.stream(factors[0]).map(one -> Math.rint(1000 + 200 * one)).toArray()));
    return new CaseBase(
        new Vocabulary(attributes, Taxonomy.EMPTY),
        IntStream.range(0, size).mapToObj(row -> "c" + row).toList(),
        columns,
        new BitSet());
  }

  /** Two groups of symbols. */
  private static LocalSimilarity tree() {
    List<SymbolNode> leaves =
        IntStream.range(0, SYMBOLS).mapToObj(code -> SymbolNode.leaf("s" + code)).toList();
    List<SymbolNode> groups =
        Stream.of(leaves.subList(0, SYMBOLS / 2), leaves.subList(SYMBOLS / 2, SYMBOLS))
            .map(group -> new SymbolNode(Optional.empty(), 0.6, group))
            .toList();
    return new LocalSimilarity.SymbolTree(new SymbolNode(Optional.empty(), 0.1, groups));
  }

  private static Column symbols(double[] values) {
    return new SymbolColumn(
        Arrays.stream(values)
            .mapToInt(value -> (int) (SYMBOLS * (1 + Math.tanh(0.8 * value)) / 2))
            .toArray(),
        IntStream.range(0, SYMBOLS).mapToObj(code -> Symbols.of("s" + code)).toList());
  }
}
