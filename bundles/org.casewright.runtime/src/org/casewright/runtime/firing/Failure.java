package org.casewright.runtime.firing;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.casewright.runtime.effects.Shift;
import org.casewright.runtime.rules.Condition;
import org.casewright.runtime.rules.Constraint;
import org.casewright.runtime.rules.Matcher;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.rules.RuleWords;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Value;
import org.casewright.runtime.vocabulary.Vocabulary;

/**
 * One reason why a rule did not fire.
 *
 * @param text as a clause: {@code the target's age is unknown, but the rule needs age < 70}
 */
public record Failure(Condition condition, Cause cause, String text) {

  /** How a value fails a condition. */
  public enum Cause {
    UNKNOWN,
    /** An interval that lies partly inside what is asked, or where an exact number is needed. */
    STRADDLES,
    DIFFERS
  }

  /** Each demand of the rule that is not met; none if it fires. */
  public static List<Failure> of(
      Rule rule,
      Description source,
      Description solution,
      Description target,
      Vocabulary vocabulary) {
    Matcher matcher = new Matcher(vocabulary);
    List<Failure> failures = new ArrayList<>();
    Function<Condition, Description> subjectOf =
        condition ->
            switch (condition.subject()) {
              case SOURCE -> source;
              case TARGET -> target;
              case SOLUTION -> solution;
            };
    List<Condition> needs =
        Shift.needs(rule, need -> subjectOf.apply(need).get(need.attribute()).isPresent());
    for (Condition condition :
        Stream.concat(rule.conditions().stream(), needs.stream()).distinct().toList()) {
      Description subject = subjectOf.apply(condition);
      Optional<Value> value = subject.get(condition.attribute());
      boolean inexact =
          needs.contains(condition)
              && value.isPresent()
              && value.get() instanceof Range range
              && !range.isPoint();
      if (inexact || !matcher.holds(condition, subject)) {
        failures.add(explain(condition, value, inexact, vocabulary));
      }
    }
    return failures;
  }

  private static Failure explain(
      Condition condition, Optional<Value> value, boolean inexact, Vocabulary vocabulary) {
    Attribute attribute = vocabulary.attribute(condition.attribute());
    String subject = "the " + RuleWords.subject(condition.subject());
    String needs =
        ", but the rule needs "
            + (inexact ? "an exact value" : new RuleWords(vocabulary).demand(condition));
    if (value.isEmpty()) {
      return new Failure(
          condition, Cause.UNKNOWN, attribute.name() + " is unknown in " + subject + needs);
    }
    String has =
        subject
            + " has "
            + new Description(Map.of(attribute.name(), value.get())).describe(vocabulary);
    boolean straddles =
        value.get() instanceof Range range
            && condition.constraint() instanceof Constraint.Within within
            && within.range().overlaps(range);
    if (straddles && !inexact) {
      return new Failure(condition, Cause.STRADDLES, has + ", which straddles the cut" + needs);
    }
    return new Failure(condition, inexact ? Cause.STRADDLES : Cause.DIFFERS, has + needs);
  }

  @Override
  public String toString() {
    return text;
  }
}
