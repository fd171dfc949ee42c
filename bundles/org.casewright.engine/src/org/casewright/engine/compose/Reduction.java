package org.casewright.engine.compose;

import org.casewright.rules.compose.Covering;
import org.casewright.rules.compose.Family;
import org.casewright.runtime.Numbers;

/**
 * A generating family, and what it was made from.
 *
 * @param unusable the itemsets that give no rule of their own: they fix no new value, can never
 *     fire, read as another does, or show a numeric change that earlier rules make
 */
public record Reduction(Family family, int itemsets, int unusable) {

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
                + ", which fix no new value, rest on unknown values or add nothing to others. ";
    return input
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
