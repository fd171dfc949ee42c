package org.casewright.engine.compose;

import java.util.Map;
import org.casewright.checking.gain.Gain;
import org.casewright.rules.compose.Covering;
import org.casewright.rules.compose.Family;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.rules.Rule;

/**
 * A generating family, and what it was made from.
 *
 * @param harmful the domain's own rules that are left out, with what each did to the answers
 * @param unusable the itemsets that give no rule of their own: they make answers worse, fix no new
 *     value, can never fire, or read as another does
 */
public record Reduction(Family family, Map<Rule, Gain> harmful, long itemsets, long unusable) {

  public int given() {
    return family.members().size() + family.dropped().size();
  }

  /** The sizes before and after, and the part that composition played. */
  public String summary() {
    int members = family.members().size();
    String input =
        unusable == 0
            ? ""
            : "Left out: "
                + Numbers.grouped(unusable)
                + " of "
                + Numbers.count(itemsets, "itemset")
                + ", which make answers worse, fix no new value or add nothing to others. ";
    return input
        + (harmful.isEmpty()
            ? ""
            : "Left out as harmful: " + Numbers.count(harmful.size(), "rule") + ". ")
        + "The family has "
        + Numbers.grouped(members)
        + " of "
        + Numbers.count(given(), "rule")
        + (given() == 0 ? "" : " (" + Numbers.percent((double) members / given()) + ")")
        + ": single rules cover "
        + Numbers.grouped(given() - family.withoutComposition())
        + ", and composites of up to "
        + Covering.MOST_STEPS
        + " steps "
        + Numbers.grouped(family.withoutComposition() - members)
        + " more.";
  }
}
