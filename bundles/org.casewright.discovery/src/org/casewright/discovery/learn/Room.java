package org.casewright.discovery.learn;

import java.nio.charset.StandardCharsets;
import java.util.List;
import org.casewright.runtime.rules.Change;
import org.casewright.runtime.rules.Constraint;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.rules.RuleWords;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.LocalSimilarity;
import org.casewright.runtime.vocabulary.Vocabulary;

/** Keeps a learned file to a length that people will review, by a generous estimate of its text. */
final class Room {
  /** For each hundred rules that are allowed, and at least once. */
  private static final int MOST_BYTES = 64 * 1024;

  /** The rules get this share of it however many attributes there are. */
  private static final double LEAST_SHARE = 0.25;

  // What keywords, numbers, quotes and indentation add to the words.
  private static final int FILE_BYTES = 500;
  private static final int ATTRIBUTE_BYTES = 42;
  private static final int SIMILARITY_BYTES = 32;
  private static final int ENTRY_BYTES = 22;
  private static final int RULE_BYTES = 90;
  private static final int CONDITION_BYTES = 6;
  private static final int VALUE_BYTES = 3;

  private Room() {}

  /** How many of the learned rules fit in beside the attributes. */
  static int forRules(List<Rule> learned, Vocabulary vocabulary, int mostRules) {
    double all = MOST_BYTES * Math.max(1, mostRules / 100.0);
    int taken = FILE_BYTES + vocabulary.attributes().stream().mapToInt(Room::bytes).sum();
    double left = Math.max(all - taken, LEAST_SHARE * all);
    RuleWords words = new RuleWords(vocabulary);
    double needed = learned.stream().mapToDouble(rule -> bytes(rule, words)).sum();
    return needed <= left ? learned.size() : (int) (learned.size() * left / needed);
  }

  private static int bytes(Attribute attribute) {
    int bytes = ATTRIBUTE_BYTES + bytes(attribute.name());
    if (attribute.similarity() instanceof LocalSimilarity.PairTable table) {
      for (LocalSimilarity.PairSimilarity entry : table.entries()) {
        bytes += ENTRY_BYTES + bytes(entry.first() + entry.second());
      }
    }
    return bytes + (attribute.learnedSimilarity() ? SIMILARITY_BYTES : 0);
  }

  private static int bytes(Rule rule, RuleWords words) {
    int values =
        rule.conditions().stream().mapToInt(condition -> values(condition.constraint())).sum()
            + (rule.changes().get(0) instanceof Change.FactorTable table
                ? table.factors().size()
                : 0);
    return RULE_BYTES
        + CONDITION_BYTES * rule.conditions().size()
        + VALUE_BYTES * values
        + bytes(rule.name() + words.rule(rule) + rule.explanation());
  }

  private static int values(Constraint constraint) {
    if (constraint instanceof Constraint.AnyOf any) {
      return any.concepts().size();
    }
    return constraint instanceof Constraint.NoneOf none ? none.concepts().size() : 1;
  }

  private static int bytes(String text) {
    return text.getBytes(StandardCharsets.UTF_8).length;
  }
}
