package org.casewright.checking;

import org.casewright.core.pairs.Pairs;
import org.casewright.domain.Domain;
import org.casewright.rules.analysis.Finding;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.Place;
import org.casewright.runtime.Severity;

/**
 * A difference between neighbouring cases that goes with a change of solution which no rule makes.
 *
 * @param difference as a clause: {@code safety goes from low to high}
 * @param change likewise
 * @param unexplained how many pairs of neighbours have a change that the rules miss, of any kind
 */
public record Gap(
    String attribute, String difference, String change, Pairs pairs, int unexplained) {

  Finding finding(Domain domain) {
    return Finding.of(
        new Diagnostic(
            Severity.NOTE,
            "unhandled-difference",
            Place.of(domain.source().file()),
            "No rule handles that "
                + difference
                + " while "
                + change
                + ", as in "
                + Numbers.grouped(pairs.size())
                + " of the "
                + Numbers.count(unexplained, "pair")
                + " of neighbours whose solutions the rules do not explain ("
                + pairs.describe(domain.cases())
                + ").",
            "Write a rule for it, or mine for one."));
  }
}
