package org.casewright.tables.projects;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.similarity.Measure;
import org.casewright.runtime.text.NumberSpelling;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.DifferenceUnit;
import org.casewright.runtime.vocabulary.Falloff;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.LocalSimilarity;
import org.casewright.runtime.vocabulary.LocalSimilarity.CoveredSet;
import org.casewright.runtime.vocabulary.LocalSimilarity.MemberTotal;
import org.casewright.runtime.vocabulary.LocalSimilarity.PartnerUse;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.runtime.vocabulary.Vocabulary;
import org.w3c.dom.Element;

/**
 * The local similarity that is nearest to one of myCBR's functions.
 *
 * @param exact whether it gives the same scores
 */
record MycbrSimilarity(LocalSimilarity local, boolean exact) {
  static final MycbrSimilarity NONE = new MycbrSimilarity(LocalSimilarity.DEFAULT, false);

  /** A project does not store the precision of a function of dates, so it is always the year. */
  private static final Falloff CENTURY = new Falloff.PowerFall(100, 1);

  /** myCBR finds no two intervals equal, and scores all others 0. */
  private static final LocalSimilarity NOTHING_ALIKE =
      new LocalSimilarity.PointCurve(List.of(new LocalSimilarity.ScorePoint(0, 0)), false);

  /**
   * @param concepts the symbols of all the project's taxonomies
   */
  static MycbrSimilarity of(Element function, Element description, Set<String> concepts) {
    MycbrSymbols symbols = new MycbrSymbols(function, description, concepts);
    MycbrSimilarity single =
        switch (function.getAttribute("type")) {
          case "Symbol" -> symbols.table();
          case "Taxonomy" -> symbols.tree();
          case "OrderedSymbol" -> symbols.order();
          case "Integer", "Float", "Double" -> MycbrNumbers.sides(function, description);
          case "AdvancedInteger", "AdvancedFloat", "AdvancedDouble" ->
              MycbrNumbers.curve(function, description);
          case "String" -> ofStrings(function);
          case "Date" ->
              new MycbrSimilarity(
                  new LocalSimilarity.TwoSided(CENTURY, CENTURY, DifferenceUnit.YEARS), true);
          case "Interval" -> new MycbrSimilarity(NOTHING_ALIKE, true);
          default -> NONE;
        };
    return description.getAttribute("mult").equals("true") ? single.ofSets(function) : single;
  }

  /** The function that myCBR gives a new attribute. Any two numbers are alike under it. */
  static MycbrSimilarity unedited(Element function, Element description, Set<String> concepts) {
    Element fresh = function.getOwnerDocument().createElement("fct");
    String type = description.getAttribute("type");
    Map.of(
            "type", type.equals("Boolean") ? "Symbol" : type,
            "ltype", "CONSTANT",
            "rtype", "CONSTANT",
            "lparam", "1",
            "rparam", "1",
            "config", "EQUALITY")
        .forEach(fresh::setAttribute);
    return of(fresh, description, concepts);
  }

  /** Where a function that carries over may still score otherwise than in myCBR. */
  Optional<String> difference(Element function) {
    if (local instanceof LocalSimilarity.MemberCover cover
        && cover.partners() != LocalSimilarity.PartnerUse.SHARED) {
      return Optional.of(
          "gives out partners in the order in which a query lists its values. The score here is that for their sorted order");
    }
    return Set.of("AdvancedFloat", "AdvancedDouble").contains(function.getAttribute("type"))
        ? Optional.of(
            "loses the ends of the curve on loading, and counts -1 beyond the remaining points. Here the curve holds as it was drawn")
        : Optional.empty();
  }

  /** What myCBR does with the function that its author would not expect. */
  static Optional<String> surprise(Element function, Element description) {
    if (function.getAttribute("type").equals("Interval")) {
      return Optional.of("scores 0 for any two intervals, even equal ones");
    }
    return MycbrNumbers.goesByQuotient(function, description)
            && Stream.of("ltype", "rtype")
                .anyMatch(side -> function.getAttribute(side).endsWith("STEP_AT"))
        ? Optional.of("forgets on loading at which quotient a step lies")
        : Optional.empty();
  }

  /** Scores values by the similarity alone. */
  static Measure measure(Kind kind, LocalSimilarity similarity) {
    Attribute attribute = Attribute.of("value", kind, Side.PROBLEM).withSimilarity(similarity);
    return new Measure(
        attribute, CaseBase.of(new Vocabulary(List.of(attribute), Taxonomy.EMPTY), List.of()));
  }

  static double number(Element element, String name) {
    return NumberSpelling.parse(element.getAttribute(name), '.');
  }

  static boolean isScore(double number) {
    return number >= 0 && number <= 1;
  }

  private static MycbrSimilarity ofStrings(Element function) {
    double length = number(function, "n");
    return switch (function.getAttribute("config")) {
      case "EQUALITY" -> new MycbrSimilarity(new LocalSimilarity.Exact(), true);
      case "LEVENSHTEIN" -> new MycbrSimilarity(new LocalSimilarity.ByEdits(true), true);
      case "NGRAM" ->
          length >= 1 ? new MycbrSimilarity(new LocalSimilarity.ByGrams((int) length), true) : NONE;
      default -> NONE;
    };
  }

  private MycbrSimilarity ofSets(Element function) {
    String match = function.getAttribute("mt");
    CoveredSet covered =
        switch (match) {
          case "PARTNER_CASE" -> CoveredSet.SOURCE;
          case "PARTNER_MAX" -> CoveredSet.LARGER;
          case "WORST_MATCH" -> CoveredSet.PAIRS;
          default -> CoveredSet.TARGET;
        };
    MemberTotal total =
        switch (match.endsWith("_MATCH") ? match : function.getAttribute("t")) {
          case "AVG" -> MemberTotal.MEAN;
          case "MIN", "WORST_MATCH" -> MemberTotal.MINIMUM;
          default -> MemberTotal.MAXIMUM;
        };
    PartnerUse partners =
        switch (match.endsWith("_MATCH") ? "" : function.getAttribute("r")) {
          case "", "REUSE" -> PartnerUse.SHARED;
          case "ZERO_SIM" -> PartnerUse.ONCE;
          default -> PartnerUse.ONCE_IGNORING_SURPLUS;
        };
    boolean hasTotal = match.endsWith("_MATCH") || !function.getAttribute("t").equals("NONE");
    return new MycbrSimilarity(
        new LocalSimilarity.MemberCover(
            covered, total, partners, equals(NONE) ? new LocalSimilarity.Exact() : local),
        exact && hasTotal);
  }
}
