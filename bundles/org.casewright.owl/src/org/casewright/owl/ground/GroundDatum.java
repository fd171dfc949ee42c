package org.casewright.owl.ground;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import org.casewright.owl.terms.Literals;
import org.casewright.owl.terms.Owl;
import org.casewright.runtime.inference.EntailedValues;
import org.casewright.runtime.inference.Proposition;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Symbols;
import org.semanticweb.owlapi.model.OWLDataComplementOf;
import org.semanticweb.owlapi.model.OWLDataIntersectionOf;
import org.semanticweb.owlapi.model.OWLDataOneOf;
import org.semanticweb.owlapi.model.OWLDataProperty;
import org.semanticweb.owlapi.model.OWLDataRange;
import org.semanticweb.owlapi.model.OWLDatatype;
import org.semanticweb.owlapi.model.OWLDatatypeRestriction;
import org.semanticweb.owlapi.model.OWLFacetRestriction;
import org.semanticweb.owlapi.model.OWLLiteral;
import org.semanticweb.owlapi.model.OWLNaryDataRange;
import org.semanticweb.owlapi.model.OWLPropertyExpression;
import org.semanticweb.owlapi.model.OWLPropertyRange;
import org.semanticweb.owlapi.vocab.OWL2Datatype;

/** A number, time, text or truth value. A number is known by the bounds that it reaches. */
public final class GroundDatum implements GroundTerm {
  private static final Range NO_NUMBER = new Range(0, false, 0, false);

  private static final Map<OWL2Datatype, Range> INTEGER_TYPES =
      Map.ofEntries(
          Map.entry(OWL2Datatype.XSD_NON_NEGATIVE_INTEGER, Range.atLeast(0)),
          Map.entry(OWL2Datatype.XSD_POSITIVE_INTEGER, Range.atLeast(1)),
          Map.entry(OWL2Datatype.XSD_NON_POSITIVE_INTEGER, Range.atMost(0)),
          Map.entry(OWL2Datatype.XSD_NEGATIVE_INTEGER, Range.atMost(-1)),
          Map.entry(OWL2Datatype.XSD_LONG, Range.from(-0x1p63, 0x1p63)),
          Map.entry(OWL2Datatype.XSD_INT, Range.from(-0x1p31, 0x1p31)),
          Map.entry(OWL2Datatype.XSD_SHORT, Range.from(-0x1p15, 0x1p15)),
          Map.entry(OWL2Datatype.XSD_BYTE, Range.from(-0x1p7, 0x1p7)),
          Map.entry(OWL2Datatype.XSD_UNSIGNED_LONG, Range.from(0, 0x1p64)),
          Map.entry(OWL2Datatype.XSD_UNSIGNED_INT, Range.from(0, 0x1p32)),
          Map.entry(OWL2Datatype.XSD_UNSIGNED_SHORT, Range.from(0, 0x1p16)),
          Map.entry(OWL2Datatype.XSD_UNSIGNED_BYTE, Range.from(0, 0x1p8)));

  private final Grounding grounding;
  private final ClauseList clauses;
  private final int exists;
  private final int whole;

  /** To OWL, the same instant in another time zone is another value. */
  private final int inUtc;

  private final Set<Double> constants = new TreeSet<>();
  private final Map<OWLDataRange, Integer> literals = new HashMap<>();
  private final Map<Kind, Integer> kinds = new TreeMap<>();
  private final Map<String, Integer> texts = new TreeMap<>();

  /** The variables for lying in each interval that has only a lower bound, the widest first. */
  private final SortedMap<Range, Integer> reached =
      new TreeMap<>(Comparator.comparing(Range::low).thenComparing(one -> !one.lowClosed()));

  /** By attribute, the literal by which this is the value that a query states. */
  private final Map<String, Integer> stated = new TreeMap<>();

  private final Map<Range, Integer> demandedRanges = new LinkedHashMap<>();
  private boolean mayBeWhole;

  GroundDatum(Grounding grounding, OWLPropertyExpression role) {
    this.grounding = grounding;
    this.clauses = grounding.clauses;
    this.exists = clauses.fresh();
    this.whole = clauses.fresh();
    this.inUtc = clauses.fresh();
    constants.addAll(grounding.data.of((OWLDataProperty) role).constants());
    grounding.closings.add(this::close);
  }

  @Override
  public int exists() {
    return exists;
  }

  @Override
  public int demand(OWLPropertyRange range) {
    int literal = observe(range);
    if (Literals.value((OWLDataRange) range).orElse(Symbols.NONE) instanceof Range interval) {
      demandedRanges.put(interval, literal);
    }
    return literal;
  }

  @Override
  public int observe(OWLPropertyRange range) {
    if (!literals.containsKey(range)) {
      literals.put((OWLDataRange) range, define((OWLDataRange) range));
    }
    return literals.get(range);
  }

  /** Where the guard holds, this is the number or the unlisted text that a query states. */
  public void state(String attribute, Kind kind, int guard) {
    stated.put(attribute, guard);
    if (stated.size() > 1) {
      throw new Uncompilable(
          "The attributes " + String.join(" and ", stated.keySet()) + " can share one value.",
          "Ignore one of them.");
    }
    clauses.add(-guard, kind(kind));
  }

  void report(int guard, Conclusions conclusions) {
    texts.forEach((text, one) -> clauses.add(-guard, -one, conclusions.datum(Symbols.of(text))));
    stated.forEach(
        (attribute, given) -> {
          clauses.add(-guard, -given, conclusions.stated(attribute));
          clauses.add(
              -guard, -given, mayBeWhole ? -whole : ClauseList.TRUE, conclusions.whole(attribute));
        });
    for (Kind kind : kinds.keySet().stream().filter(Kind::isRanged).toList()) {
      demandedRanges.forEach((range, one) -> clauses.add(-guard, -one, conclusions.datum(range)));
      for (double constant : constants) {
        for (Range side : EntailedValues.sides(constant)) {
          clauses.add(-guard, -kind(kind), -bounds(side).get(0), conclusions.datum(side));
        }
      }
    }
  }

  private int define(OWLDataRange range) {
    if (range instanceof OWLDataComplementOf not) {
      return -observe(not.getDataRange());
    }
    if (range instanceof OWLNaryDataRange joined) {
      int sign = range instanceof OWLDataIntersectionOf ? 1 : -1;
      return sign * all(joined.operands().map(part -> sign * observe(part)).toList());
    }
    if (range instanceof OWLDataOneOf values) {
      return -all(values.values().map(value -> -is(value)).toList());
    }
    if (range instanceof OWLDatatypeRestriction limited) {
      List<Integer> parts = new ArrayList<>(List.of(observe(limited.getDatatype())));
      for (OWLFacetRestriction facet : limited.facetRestrictions().toList()) {
        if (Literals.side(facet).equals(Range.ALL)) {
          throw new Uncompilable(
              "The data range " + grounding.lexicon.show(range) + " is no interval or list.",
              "List the values that it stands for.");
        }
        parts.addAll(bounds(Literals.side(facet)));
      }
      return all(parts);
    }
    OWLDatatype type = (OWLDatatype) range;
    if (grounding.inclusions.datatypes.containsKey(type)) {
      return observe(grounding.inclusions.datatypes.get(type));
    }
    if (!Literals.isInteger(type)) {
      return type.isTopDatatype() ? ClauseList.TRUE : kind(Literals.kindOf(type));
    }
    mayBeWhole = true;
    List<Integer> parts = new ArrayList<>(List.of(kind(Kind.NUMBER), whole));
    parts.addAll(bounds(INTEGER_TYPES.getOrDefault(type.getBuiltInDatatype(), Range.ALL)));
    return all(parts);
  }

  private int is(OWLLiteral value) {
    int kind = kind(Literals.kindOf(value.getDatatype()));
    if (Literals.value(value) instanceof Range point) {
      List<Integer> parts = new ArrayList<>(bounds(point));
      parts.add(kind);
      parts.add(Literals.kindOf(value.getDatatype()) == Kind.DATE ? inUtc : ClauseList.TRUE);
      return all(parts);
    }
    int text = text(Literals.value(value).toString());
    clauses.add(-text, kind);
    return text;
  }

  private int text(String text) {
    return texts.computeIfAbsent(text, key -> clauses.fresh());
  }

  private int kind(Kind kind) {
    return kinds.computeIfAbsent(kind, key -> clauses.fresh());
  }

  /** A literal for each finite end. */
  private List<Integer> bounds(Range range) {
    List<Integer> bounds = new ArrayList<>();
    if (Double.isFinite(range.low())) {
      bounds.add(reaches(range.low(), range.lowClosed()));
    }
    if (Double.isFinite(range.high())) {
      bounds.add(-reaches(range.high(), !range.highClosed()));
    }
    return bounds;
  }

  private int reaches(double bound, boolean closed) {
    return reached.computeIfAbsent(
        closed ? Range.atLeast(bound) : Range.above(bound), key -> clauses.fresh());
  }

  /** A literal that holds just if they all do. */
  private int all(List<Integer> parts) {
    if (parts.size() == 1) {
      return parts.get(0);
    }
    int all = clauses.fresh();
    List<Integer> converse = new ArrayList<>(List.of(-exists, all));
    for (int part : parts) {
      clauses.add(-all, part);
      converse.add(-part);
    }
    clauses.add(converse);
    return all;
  }

  private void close() {
    if (kinds.containsKey(Kind.YES_NO)) {
      int yes = is(Owl.DATA.getOWLLiteral(true));
      clauses.add(-kind(Kind.YES_NO), yes, is(Owl.DATA.getOWLLiteral(false)));
    }
    clauses.atMostOne(kinds.values());
    clauses.atMostOne(texts.values());
    if (kinds.keySet().stream().noneMatch(Kind::isRanged)) {
      stated.values().forEach(given -> texts.values().forEach(text -> clauses.add(-given, -text)));
      return;
    }
    constants.forEach(constant -> bounds(Range.point(constant)));
    Optional<Range> previous = Optional.empty();
    for (Range side : reached.keySet()) {
      previous.ifPresent(wider -> order(wider, side));
      previous = Optional.of(side);
    }
    stated.forEach(this::linkStated);
  }

  private void order(Range wider, Range narrower) {
    int lower = reached.get(wider);
    int upper = reached.get(narrower);
    Range between = wider.intersect(rest(narrower));
    clauses.add(-upper, lower);
    if (mayBeWhole && between.whole().isEmpty()) {
      clauses.add(-whole, -lower, upper);
    } else if (mayBeWhole && between.isPoint()) {
      clauses.add(-lower, upper, whole);
    }
  }

  private void linkStated(String attribute, int given) {
    reached.forEach(
        (side, literal) -> {
          linkStated(attribute, given, side, literal);
          linkStated(attribute, given, rest(side), -literal);
        });
    for (double constant : kinds.containsKey(Kind.DATE) ? constants : Set.<Double>of()) {
      Range point = Range.point(constant);
      clauses.add(
          -given, -grounding.premise(Proposition.Claim.STATES_WITHIN, attribute, point), inUtc);
    }
    if (mayBeWhole) {
      Proposition.Claim isWhole = Proposition.Claim.STATES_WHOLE_NUMBER;
      clauses.add(-given, -grounding.premise(isWhole, attribute, Range.ALL), whole);
      linkStated(attribute, given, NO_NUMBER, -ClauseList.TRUE);
    }
  }

  private void linkStated(String attribute, int given, Range side, int literal) {
    if (!side.isEmpty()) {
      int within = grounding.premise(Proposition.Claim.STATES_WITHIN, attribute, side);
      clauses.add(-given, -within, literal);
    }
    if (mayBeWhole) {
      Proposition.Claim meaning = Proposition.Claim.STATES_WHOLE_NUMBERS_WITHIN;
      clauses.add(-given, -whole, -grounding.premise(meaning, attribute, side), literal);
    }
  }

  private static Range rest(Range from) {
    return from.lowClosed() ? Range.below(from.low()) : Range.atMost(from.low());
  }
}
