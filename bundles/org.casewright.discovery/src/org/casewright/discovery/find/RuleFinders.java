package org.casewright.discovery.find;

import java.util.List;
import java.util.function.Predicate;
import org.casewright.checking.gain.Errors;
import org.casewright.discovery.find.features.Feature;
import org.casewright.discovery.find.numbers.NumberRuleFinder;
import org.casewright.discovery.find.pairs.GivenRules;
import org.casewright.discovery.find.pairs.RuleFinder;
import org.casewright.discovery.find.symbols.SymbolRuleFinder;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Side;

/**
 * A finder for each attribute of the solution, and the first look at the cases that they build on.
 *
 * @param finders in the vocabulary's order
 */
public record RuleFinders(AttributeScreening screening, List<RuleFinder> finders) {
  /**
   * @param given the rules that fire first; what they get wrong is left to be found
   * @param disabled the rules whose members and unknown values get no entry in a table
   * @param isTested which attributes of the problem the found rules may test
   */
  public static RuleFinders of(
      CaseBase cases, List<Rule> given, List<Rule> disabled, Predicate<Attribute> isTested) {
    GivenRules firing = new GivenRules(cases, given, disabled);
    AttributeScreening screening = new AttributeScreening(cases, of(cases, List.of(), firing));
    List<Feature> features =
        screening.features().stream().filter(one -> isTested.test(one.attribute())).toList();
    return new RuleFinders(screening, of(cases, features, firing));
  }

  private static List<RuleFinder> of(CaseBase cases, List<Feature> features, GivenRules given) {
    return cases.vocabulary().attributes(Side.SOLUTION).stream()
        .map(
            attribute ->
                Errors.isNumeric(attribute)
                    ? new NumberRuleFinder(cases, attribute, features, given)
                    : new SymbolRuleFinder(cases, attribute, features, given))
        .toList();
  }
}
