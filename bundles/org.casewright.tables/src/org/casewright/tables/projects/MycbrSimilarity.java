package org.casewright.tables.projects;

import java.util.Set;
import org.casewright.runtime.text.NumberSpelling;
import org.casewright.runtime.vocabulary.LocalSimilarity;
import org.casewright.runtime.vocabulary.LocalSimilarity.CoveredSet;
import org.casewright.runtime.vocabulary.LocalSimilarity.MemberTotal;
import org.w3c.dom.Element;

/**
 * The local similarity that is nearest to one of myCBR's functions.
 *
 * @param exact whether it gives the same scores
 */
record MycbrSimilarity(LocalSimilarity local, boolean exact) {
  static final MycbrSimilarity NONE = new MycbrSimilarity(LocalSimilarity.DEFAULT, false);

  /**
   * @param concepts the symbols of all the project's taxonomies
   */
  static MycbrSimilarity of(Element function, Element description, Set<String> concepts) {
    double range = number(description, "max") - number(description, "min");
    MycbrSymbols symbols = new MycbrSymbols(function, description, concepts);
    MycbrSimilarity single =
        switch (function.getAttribute("type")) {
          case "Symbol" -> symbols.table();
          case "Taxonomy" -> symbols.tree();
          case "OrderedSymbol" -> symbols.order();
          case "Integer", "Float", "Double" -> MycbrNumbers.sides(function, range, 1);
          case "AdvancedInteger", "AdvancedFloat", "AdvancedDouble" ->
              MycbrNumbers.curve(function, range);
          case "String" -> ofStrings(function);
          // myCBR scores only equal intervals, where ours count for something if they overlap.
          case "Interval" -> new MycbrSimilarity(new LocalSimilarity.Exact(), false);
          default -> NONE;
        };
    return description.getAttribute("mult").equals("true") ? single.ofSets(function) : single;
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

  /** Where a partner serves only once, myCBR's score hangs on the order of the members. */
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
    boolean reuses =
        match.endsWith("_MATCH") || Set.of("", "REUSE").contains(function.getAttribute("r"));
    boolean suitsMembers =
        local instanceof LocalSimilarity.Exact
            || local instanceof LocalSimilarity.PairTable
            || local instanceof LocalSimilarity.SymbolTree
            || local instanceof LocalSimilarity.ByGrams;
    return new MycbrSimilarity(
        new LocalSimilarity.MemberCover(
            covered, total, suitsMembers ? local : new LocalSimilarity.Exact()),
        exact && reuses && suitsMembers);
  }
}
