package org.casewright.engine.review;

import java.nio.charset.StandardCharsets;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.casewright.core.ContentHash;
import org.casewright.discovery.itemsets.RuleKey;
import org.casewright.model.run.Verdict;
import org.casewright.runtime.effects.Shift;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.rules.RuleWords;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Vocabulary;

/** Short hashes, which tell whether something is still what a reviewer saw. */
final class Fingerprints {
  private static final int DIGITS = 12;

  private Fingerprints() {}

  /**
   * Of what a rule does, whatever its name, its explanation and the order of its parts. Signatures
   * store it, so any change here makes them lapse.
   */
  static String of(Rule rule, Vocabulary vocabulary) {
    RuleWords words = new RuleWords(vocabulary);
    // The key lacks fitted numbers, and knows levels only by their positions.
    Stream<String> details =
        Stream.concat(
            rule.changes().stream().filter(Shift::isNumeric).map(words::change),
            rule.conditions().stream()
                .filter(one -> vocabulary.attribute(one.attribute()).kind() == Kind.ORDERED)
                .map(words::condition));
    return of(RuleKey.of(rule) + "\n" + rule.priority() + "\n" + sorted(details));
  }

  static String of(Vocabulary vocabulary) {
    return of(sorted(vocabulary.attributes().stream().map(one -> one.side() + " " + one.name())));
  }

  static String of(Verdict verdict) {
    return of(
        verdict.getDecision().getLiteral()
            + "\n"
            + verdict.getReason()
            + (verdict.getSignature() == null ? "" : "\n" + verdict.getSignature().getReviewer()));
  }

  static String of(String text) {
    return ContentHash.of(text.getBytes(StandardCharsets.UTF_8)).substring(0, DIGITS);
  }

  private static String sorted(Stream<String> parts) {
    return parts.sorted().collect(Collectors.joining("\n"));
  }
}
