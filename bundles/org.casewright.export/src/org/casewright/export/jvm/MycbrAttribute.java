package org.casewright.export.jvm;

import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.casewright.export.LoweredDomain;
import org.casewright.runtime.embedded.Tsv;
import org.casewright.runtime.similarity.Measure;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.DifferenceUnit;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.LocalSimilarity;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Scoring;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Value;

/** How one attribute stands in a myCBR model. The generated {@code Instances} reads it back. */
final class MycbrAttribute {
  /** myCBR keeps a full matrix for each attribute with symbols. */
  private static final int MOST_SYMBOLS = 500;

  private static final double LEAST_BOUND = 1e12;
  private static final String FUNCTION = "similarity";

  final Attribute attribute;
  final String name;

  /** Whether a second attribute holds the values of which myCBR has only a stand-in. */
  final boolean hasCompanion;

  private final Optional<Measure> measure;
  private final Set<Value> values;
  private final Set<String> symbols = new LinkedHashSet<>();

  MycbrAttribute(Attribute attribute, LoweredDomain lowered, Map<String, Measure> measures) {
    this.attribute = attribute;
    this.name = escaped(attribute.name());
    this.hasCompanion = !lowered.isAlwaysPlain(attribute);
    this.measure =
        Optional.ofNullable(measures.get(attribute.name())).map(known -> unsquared(known, lowered));
    this.values = lowered.valuesOf(attribute);
    symbols.addAll(attribute.kind() == Kind.YES_NO ? List.of("yes", "no") : attribute.levels());
    for (Value value : values) {
      symbols.addAll(value instanceof Symbols names ? names.names() : List.of());
    }
  }

  /** myCBR's amalgamation does the squaring. */
  private static Measure unsquared(Measure measure, LoweredDomain lowered) {
    Attribute attribute = measure.attribute();
    return attribute.scoring().contribution() == Scoring.Contribution.SQUARED
        ? new Measure(attribute.withScoring(Scoring.DEFAULT), lowered.cases())
        : measure;
  }

  /** myCBR parts sets at semicolons, and its special values start with an underscore. */
  static String escaped(String name) {
    return Tsv.escaped(name, ";", "_{ ");
  }

  double weight() {
    return measure.map(Measure::weight).orElse(0.0);
  }

  boolean isFaithful() {
    return values.stream().allMatch(value -> LoweredDomain.isPlain(attribute, value))
        && !isText()
        && points().map(MycbrPoints::isExact).orElse(true);
  }

  /**
   * myCBR has no such measures for texts, it loses the shape of a function by the quotient on
   * loading, its dates fall only over a century, and it cannot average over all pairs of members.
   */
  boolean hasNoCounterpart() {
    return measure.flatMap(Measure::text).isPresent()
        || attribute.similarity() instanceof LocalSimilarity.PointCurve curve && curve.ratio()
        || attribute.similarity() instanceof LocalSimilarity.TwoSided sides
            && sides.unit() != DifferenceUnit.PLAIN
        || attribute.similarity() instanceof LocalSimilarity.MemberCover cover
            && cover.covered() == LocalSimilarity.CoveredSet.PAIRS
            && cover.total() == LocalSimilarity.MemberTotal.MEAN;
  }

  private Optional<MycbrPoints> points() {
    if (!isNumber()) {
      return Optional.empty();
    }
    DoubleSummaryStatistics seen =
        values.stream().mapToDouble(value -> ((Range) value).middle()).summaryStatistics();
    return measure.map(known -> new MycbrPoints(known, Math.max(0, seen.getMax() - seen.getMin())));
  }

  /** What myCBR compares: the value, or a part of it. */
  String standIn(Value value) {
    if (value instanceof Range range) {
      return isNumber()
          ? Double.toString((attribute.kind().isWhole() ? range.whole() : range).middle())
          : escaped(attribute.show(Math.max(0, range.whole().low())));
    }
    List<String> names = ((Symbols) value).names();
    if (attribute.kind() != Kind.SET) {
      return escaped(names.get(0));
    }
    return names.isEmpty()
        ? "{}"
        : names.stream().map(MycbrAttribute::escaped).collect(Collectors.joining(";"));
  }

  void describe(XmlLines xml) {
    String multiple = Boolean.toString(attribute.kind() == Kind.SET);
    if (isNumber()) {
      describeNumber(xml);
    } else if (isText()) {
      describeText(xml, name, multiple);
    } else {
      xml.open("desc", "name", name, "type", "Symbol", "mult", multiple);
      symbols.forEach(symbol -> xml.leaf("symbol", "value", escaped(symbol)));
      if (values.contains(Symbols.NONE)) {
        xml.leaf("symbol", "value", "{}");
      }
      openTable(xml);
      measure.ifPresent(known -> tabulate(known, xml));
      xml.close().close();
    }
  }

  /** Without a cover of its own, a set comes nearest to that of the larger set. */
  private void openTable(XmlLines xml) {
    LocalSimilarity.MemberCover cover =
        attribute.similarity() instanceof LocalSimilarity.MemberCover stated
            ? stated
            : new LocalSimilarity.MemberCover(
                LocalSimilarity.CoveredSet.LARGER,
                LocalSimilarity.MemberTotal.MEAN,
                LocalSimilarity.DEFAULT);
    String partner =
        switch (cover.covered()) {
          case TARGET -> "PARTNER_QUERY";
          case SOURCE -> "PARTNER_CASE";
          case LARGER -> "PARTNER_MAX";
          case PAIRS ->
              cover.total() == LocalSimilarity.MemberTotal.MAXIMUM ? "BEST_MATCH" : "WORST_MATCH";
        };
    String total =
        switch (cover.total()) {
          case MEAN -> "AVG";
          case MINIMUM -> "MIN";
          case MAXIMUM -> "MAX";
        };
    String reuse =
        switch (cover.partners()) {
          case SHARED -> "REUSE";
          case ONCE -> "ZERO_SIM";
          case ONCE_IGNORING_SURPLUS -> "IGNORE";
        };
    xml.open(
        "fct", "name", FUNCTION, "type", "Symbol", "mt", partner, "r", reuse, "t", total, "symm",
        "false");
  }

  static void describeText(XmlLines xml, String name, String multiple) {
    xml.open("desc", "name", name, "type", "String", "mult", multiple)
        .leaf(
            "fct",
            "name",
            FUNCTION,
            "type",
            "String",
            "config",
            "EQUALITY",
            "n",
            "3",
            "symm",
            "true")
        .close();
  }

  /**
   * @param idle the weight with which an inactive attribute changes nothing, since myCBR heeds it
   */
  static void weigh(XmlLines xml, String name, double weight, double idle) {
    xml.leaf(
        "entry",
        "name",
        name,
        "active",
        Boolean.toString(weight > 0),
        "fct",
        FUNCTION,
        "weight",
        Double.toString(weight > 0 ? weight : idle));
  }

  private boolean isNumber() {
    return attribute.kind() == Kind.NUMBER || attribute.kind() == Kind.DATE;
  }

  private boolean isText() {
    return !isNumber() && (symbols.size() > MOST_SYMBOLS || attribute.side() == Side.INFO);
  }

  /** myCBR drops a number outside the bounds, so they are wide, and the curve has its own span. */
  private void describeNumber(XmlLines xml) {
    double bound = Math.max(LEAST_BOUND, measure.map(Measure::span).orElse(0.0));
    for (Value value : values) {
      bound = Math.max(bound, 100 * Math.abs(((Range) value).middle()));
    }
    xml.open(
            "desc",
            "name",
            name,
            "type",
            "Double",
            "min",
            Double.toString(-bound),
            "max",
            Double.toString(bound),
            "mult",
            "false")
        .open(
            "fct",
            "name",
            FUNCTION,
            "type",
            "AdvancedDouble",
            "mode",
            "DIFFERENCE",
            "symm",
            "false");
    // myCBR drops a point at the very end of the range, and has no score beyond the last one.
    double widest = Math.nextDown(2 * bound);
    points()
        .ifPresent(
            points ->
                points
                    .scores(widest)
                    .forEach(
                        (difference, score) ->
                            xml.leaf(
                                "point",
                                "x",
                                Double.toString(difference),
                                "y",
                                Double.toString(score))));
    xml.close().close();
  }

  private void tabulate(Measure known, XmlLines xml) {
    // myCBR too gives the covered set the query's part, so the table must not do so again.
    boolean swaps =
        attribute.similarity() instanceof LocalSimilarity.MemberCover cover
            && cover.covered() == LocalSimilarity.CoveredSet.SOURCE;
    for (String query : symbols) {
      xml.open("qsym", "name", escaped(query));
      for (String source : symbols) {
        double score =
            known.between(valueOf(swaps ? query : source), valueOf(swaps ? source : query), false);
        if (score > 0 || source.equals(query)) {
          xml.leaf("csym", "name", escaped(source), "sim", Double.toString(score));
        }
      }
      xml.close();
    }
  }

  private Value valueOf(String symbol) {
    return attribute.kind() == Kind.ORDERED
        ? Range.point(attribute.levels().indexOf(symbol))
        : Symbols.of(symbol);
  }
}
