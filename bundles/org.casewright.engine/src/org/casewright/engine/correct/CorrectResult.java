package org.casewright.engine.correct;

import java.util.List;
import java.util.stream.Stream;
import org.casewright.checking.TestRun;
import org.casewright.discovery.correct.Correction;
import org.casewright.discovery.correct.ProposedCorrection;
import org.casewright.domain.Domain;
import org.casewright.domain.Knowledge;
import org.casewright.rules.RuleTest;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Place;
import org.casewright.runtime.Progress;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.similarity.Retrieval;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Side;

/**
 * The rules that would give a query its right solution. Nothing is written yet.
 *
 * @param answer what the domain answers now
 * @param test the query as a test, to be written with the accepted rule
 * @param proposals the best first; none if the answer is right, or if no rule was found
 */
public record CorrectResult(
    Domain domain,
    Description answer,
    Description right,
    boolean isRight,
    RuleTest test,
    List<ProposedCorrection> proposals) {
  private static final int PROPOSED = 3;

  /**
   * @throws InputException if no solution is given, or the domain diagnoses
   */
  public static CorrectResult of(Domain domain, CorrectOptions options, Progress progress) {
    Description right = options.right().only(Side.SOLUTION, domain.vocabulary());
    if (right.values().isEmpty()) {
      throw new InputException(
          "no-correction",
          Place.NOWHERE,
          "The query " + options.name() + " does not state its right solution.",
          "Fill in the solution's columns.");
    }
    requireAdapting(domain);
    Correction correction =
        new Correction(
            domain,
            "corrected_" + options.name(),
            options.query(),
            right,
            options.tolerance(),
            progress);
    return new CorrectResult(
        domain,
        correction.answer().solution(),
        right,
        correction.isRight(),
        correction.test(),
        correction.isRight() ? List.of() : correction.propose(PROPOSED, progress));
  }

  /**
   * Whether the test passes once the rule is added to a domain that has more cases than this one,
   * which left the query's own case out.
   */
  public boolean testPassesIn(Domain whole, Rule added, Progress progress) {
    Knowledge known = whole.knowledge();
    Knowledge ready =
        known.needsRetrievalForRules() ? known.withRetrieval(Retrieval.NEAREST) : known;
    List<Rule> rules = Stream.concat(known.rules().stream(), Stream.of(added)).toList();
    return TestRun.ofOne(whole.with(ready.withRules(rules)), test, progress).passed();
  }

  /**
   * A first rule would also turn the domain's exports and its service from diagnosing to solving.
   */
  private static void requireAdapting(Domain domain) {
    Knowledge known = domain.knowledge();
    boolean hasPartitions = !known.partitions().isEmpty();
    if (hasPartitions || domain.isForDiagnosis() && known.needsRetrievalForRules()) {
      throw new InputException(
          "diagnosing-domain",
          Place.of(domain.source().file()),
          "The domain diagnoses, and no rule has a part in that.",
          "To learn from the query, retain it."
              + (hasPartitions
                  ? ""
                  : " To answer by rules instead, add the line: retrieve 1 nearest"));
    }
  }
}
