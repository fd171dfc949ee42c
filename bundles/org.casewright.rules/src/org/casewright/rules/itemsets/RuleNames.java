package org.casewright.rules.itemsets;

import java.text.Normalizer;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.casewright.runtime.effects.Shift;
import org.casewright.runtime.rules.Change;
import org.casewright.runtime.rules.Condition;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.rules.Subject;
import org.casewright.runtime.vocabulary.Attribute;

/** Drafts a name for a rule, which the analyst can then improve. */
public final class RuleNames {
  private static final int NAMED_ATTRIBUTES = 2;
  private static final int LONGEST_NAME = 60;

  private RuleNames() {}

  /** An identifier that tells what the rule does and why: {@code poisonous_by_odor}. */
  public static String name(Rule rule, Set<String> taken) {
    List<String> causes = differing(rule).stream().limit(NAMED_ATTRIBUTES).toList();
    String words = effect(rule) + (causes.isEmpty() ? "" : " by " + String.join(" ", causes));
    String plain =
        Normalizer.normalize(words, Normalizer.Form.NFD)
            .replaceAll("\\p{M}", "")
            .replaceAll("(\\p{Ll})(\\p{Lu})", "$1_$2")
            .toLowerCase(Locale.ROOT)
            .replaceAll("[^a-z0-9]+", "_");
    String cut = plain.substring(0, Math.min(plain.length(), LONGEST_NAME)).replaceAll("^_|_$", "");
    // A single word might be a keyword, and a leading digit is no identifier.
    String stem = cut.matches("[a-z].*_.*") ? cut : ("adapt_" + cut).replaceAll("_$", "_rule");
    return unique(stem, taken);
  }

  /** The name itself, or with a number after it if it is taken. */
  public static String unique(String name, Set<String> taken) {
    return taken.contains(name) ? name + "_" + freeNumber(name, taken) : name;
  }

  /** The first free number after a taken one, by halving: thousands of mined rules share a stem. */
  private static int freeNumber(String stem, Set<String> taken) {
    int used = 1;
    int free = 2;
    while (taken.contains(stem + "_" + free)) {
      used = free;
      free *= 2;
    }
    while (free - used > 1) {
      int middle = (used + free) / 2;
      if (taken.contains(stem + "_" + middle)) {
        used = middle;
      } else {
        free = middle;
      }
    }
    return free;
  }

  private static String effect(Rule rule) {
    for (Change change : rule.changes()) {
      if (change instanceof Change.Add add) {
        return add.attribute().equals(Attribute.DECISIONS)
            ? add.concept()
            : add.attribute() + " " + add.concept();
      }
    }
    if (rule.changes().isEmpty()) {
      return "keep";
    }
    Change first = rule.changes().get(0);
    return first instanceof Change.Remove remove ? "no " + remove.concept() : first.attribute();
  }

  /**
   * The attributes that a change reads, then those of which source and target are asked different
   * things.
   */
  private static Set<String> differing(Rule rule) {
    Set<String> names = new LinkedHashSet<>();
    rule.changes().forEach(change -> Shift.by(change).ifPresent(names::add));
    for (Condition condition : rule.conditions()) {
      if (condition.subject() == Subject.TARGET
          && !rule.conditions()
              .contains(
                  new Condition(Subject.SOURCE, condition.attribute(), condition.constraint()))) {
        names.add(condition.attribute());
      }
    }
    return names;
  }
}
