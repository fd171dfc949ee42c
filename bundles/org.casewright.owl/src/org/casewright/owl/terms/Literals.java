package org.casewright.owl.terms;

import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Value;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLDataOneOf;
import org.semanticweb.owlapi.model.OWLDataProperty;
import org.semanticweb.owlapi.model.OWLDataRange;
import org.semanticweb.owlapi.model.OWLDatatype;
import org.semanticweb.owlapi.model.OWLDatatypeRestriction;
import org.semanticweb.owlapi.model.OWLFacetRestriction;
import org.semanticweb.owlapi.model.OWLLiteral;
import org.semanticweb.owlapi.vocab.OWL2Datatype;
import org.semanticweb.owlapi.vocab.OWLFacet;

/** Values as literals and data ranges, and back. Numbers are decimals, and dates times in UTC. */
public final class Literals {
  private static final double SECONDS_A_DAY = 86_400;
  private static final Set<OWL2Datatype> FRACTIONAL =
      Set.of(OWL2Datatype.XSD_DECIMAL, OWL2Datatype.OWL_REAL, OWL2Datatype.OWL_RATIONAL);

  private Literals() {}

  public static Kind kindOf(OWLDatatype type) {
    if (!type.isBuiltIn()) {
      return Kind.SYMBOL;
    }
    OWL2Datatype known = type.getBuiltInDatatype();
    if (known == OWL2Datatype.XSD_DATE_TIME || known == OWL2Datatype.XSD_DATE_TIME_STAMP) {
      return Kind.DATE;
    }
    return known.isNumeric() ? Kind.NUMBER : type.isBoolean() ? Kind.YES_NO : Kind.SYMBOL;
  }

  public static boolean isInteger(OWLDataRange range) {
    return range instanceof OWLDatatypeRestriction restriction
        ? isInteger(restriction.getDatatype())
        : range instanceof OWLDatatype type
            && kindOf(type) == Kind.NUMBER
            && !FRACTIONAL.contains(type.getBuiltInDatatype());
  }

  public static OWLLiteral literal(double number, Kind kind) {
    return kind == Kind.DATE
        ? Owl.DATA.getOWLLiteral(
            Instant.ofEpochSecond(Math.round(number * SECONDS_A_DAY)).toString(),
            OWL2Datatype.XSD_DATE_TIME)
        : Owl.DATA.getOWLLiteral(
            BigDecimal.valueOf(number).stripTrailingZeros().toPlainString(),
            OWL2Datatype.XSD_DECIMAL);
  }

  /** Whatever has this value; of symbols, only the first counts. */
  public static OWLClassExpression having(OWLDataProperty property, Value value, Kind kind) {
    if (value instanceof Symbols symbols) {
      return Owl.DATA.getOWLDataHasValue(
          property,
          kind == Kind.YES_NO
              ? Owl.DATA.getOWLLiteral(symbols.equals(Symbols.YES))
              : Owl.DATA.getOWLLiteral(symbols.names().get(0)));
    }
    Range range = (Range) value;
    if (range.isPoint()) {
      return Owl.DATA.getOWLDataHasValue(property, literal(range.low(), kind));
    }
    List<OWLFacetRestriction> facets = new ArrayList<>();
    if (Double.isFinite(range.low())) {
      facets.add(
          Owl.DATA.getOWLFacetRestriction(
              range.lowClosed() ? OWLFacet.MIN_INCLUSIVE : OWLFacet.MIN_EXCLUSIVE,
              literal(range.low(), kind)));
    }
    if (Double.isFinite(range.high())) {
      facets.add(
          Owl.DATA.getOWLFacetRestriction(
              range.highClosed() ? OWLFacet.MAX_INCLUSIVE : OWLFacet.MAX_EXCLUSIVE,
              literal(range.high(), kind)));
    }
    OWLDatatype type = literal(0, kind).getDatatype();
    return Owl.DATA.getOWLDataSomeValuesFrom(
        property, facets.isEmpty() ? type : Owl.DATA.getOWLDatatypeRestriction(type, facets));
  }

  /** A number, or a time as days since 1970. */
  public static OptionalDouble number(OWLLiteral literal) {
    try {
      String[] parts = literal.getLiteral().split("/", -1);
      double number =
          switch (kindOf(literal.getDatatype())) {
            case DATE -> OffsetDateTime.parse(literal.getLiteral()).toEpochSecond() / SECONDS_A_DAY;
            case NUMBER ->
                new BigDecimal(parts[0]).doubleValue()
                    / (parts.length > 1 ? Double.parseDouble(parts[1]) : 1);
            default -> Double.NaN;
          };
      return Double.isFinite(number) ? OptionalDouble.of(number) : OptionalDouble.empty();
    } catch (NumberFormatException | DateTimeException e) {
      return OptionalDouble.empty();
    }
  }

  public static Value value(OWLLiteral literal) {
    OptionalDouble number = number(literal);
    if (number.isPresent()) {
      return Range.point(number.getAsDouble());
    }
    return literal.isBoolean()
        ? (literal.parseBoolean() ? Symbols.YES : Symbols.NO)
        : Symbols.of(literal.getLiteral());
  }

  /** The one value or the interval that the range is, if it is either. */
  public static Optional<Value> value(OWLDataRange range) {
    if (range instanceof OWLDataOneOf only && only.getOperandsAsList().size() == 1) {
      return Optional.of(value(only.getOperandsAsList().get(0)));
    }
    if (range instanceof OWLDatatypeRestriction restriction
        && kindOf(restriction.getDatatype()).isRanged()) {
      Range interval =
          restriction.facetRestrictions().map(Literals::side).reduce(Range.ALL, Range::intersect);
      Range whole = interval.whole();
      // Half-open, so that integers up to 19 and from 20 meet at one cut.
      return Optional.of(
          !isInteger(range)
              ? interval
              : whole.isPoint() ? whole : Range.from(whole.low(), whole.high() + 1));
    }
    return Optional.empty();
  }

  /** All numbers, unless the facet is a bound. */
  public static Range side(OWLFacetRestriction facet) {
    OptionalDouble bound = number(facet.getFacetValue());
    return bound.isEmpty()
        ? Range.ALL
        : switch (facet.getFacet()) {
          case MIN_INCLUSIVE -> Range.atLeast(bound.getAsDouble());
          case MIN_EXCLUSIVE -> Range.above(bound.getAsDouble());
          case MAX_INCLUSIVE -> Range.atMost(bound.getAsDouble());
          case MAX_EXCLUSIVE -> Range.below(bound.getAsDouble());
          default -> Range.ALL;
        };
  }
}
