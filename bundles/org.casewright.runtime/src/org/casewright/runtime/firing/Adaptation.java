package org.casewright.runtime.firing;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.casewright.runtime.BitSets;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.effects.Edit;
import org.casewright.runtime.effects.Shift;
import org.casewright.runtime.rules.Change;
import org.casewright.runtime.rules.Condition;
import org.casewright.runtime.rules.Matcher;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.rules.RuleWords;
import org.casewright.runtime.rules.Subject;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Value;
import org.casewright.runtime.vocabulary.Vocabulary;

/**
 * What the rules make of one source for one target. Each part is worked out when it is asked for.
 */
public final class Adaptation {
  private final RuleSet set;
  private final RuleSet.MatchedSource source;
  private final RuleSet.MatchedTarget target;
  private final BitSet fired;
  private final BitSet acting;

  Adaptation(
      RuleSet set, RuleSet.MatchedSource source, RuleSet.MatchedTarget target, BitSet fired) {
    this.set = set;
    this.source = source;
    this.target = target;
    this.fired = fired;
    this.acting = set.acting(fired);
  }

  /** The adapted solution; the source's own object if no rule fired. */
  public Description solution() {
    if (fired.isEmpty()) {
      return source.solution;
    }
    Map<String, Value> values = new LinkedHashMap<>();
    for (Attribute attribute : set.vocabulary().attributes()) {
      if (attribute.side() == Side.SOLUTION) {
        value(attribute.name()).ifPresent(value -> values.put(attribute.name(), value));
      }
    }
    return new Description(values);
  }

  /** One attribute of the adapted solution, which is quicker than all of it. */
  public Optional<Value> value(String attribute) {
    Optional<Value> value = source.solution.get(attribute);
    for (ClashResolution contest : set.contests()) {
      if (contest.attribute().name().equals(attribute)) {
        List<Edit> edits = new ArrayList<>();
        for (int winner : contest.winners(contest.entrants(acting), Optional.empty())) {
          edits.add(contest.edit(winner));
        }
        value = edits.isEmpty() ? value : Edit.apply(edits, value, set.vocabulary().taxonomy());
      }
    }
    if (value.isPresent() && value.get() instanceof Range range && range.isPoint()) {
      double result = shifted(attribute, range.low());
      // What has overflowed is no value, and so has no vote.
      return Shift.isValue(set.vocabulary().attribute(attribute), result)
          ? Optional.of(Range.point(result))
          : Optional.empty();
    }
    return value;
  }

  /** What the other rules would make of the pair, without the one at this position. */
  public Adaptation without(int rule) {
    BitSet others = BitSets.copy(fired);
    others.clear(rule);
    return new Adaptation(set, source, target, others);
  }

  /** The rules whose conditions hold, as positions in {@link RuleSet#rules}. Not to be changed. */
  public BitSet firedBits() {
    return fired;
  }

  /** The rules whose conditions hold, those that lost a clash included. */
  public List<Rule> fired() {
    return fired.stream().mapToObj(set.rules()::get).toList();
  }

  /** The fired rules, but for those that lost all their clashes or gave way to their composite. */
  public List<Rule> applied() {
    return appliedBits().stream().mapToObj(set.rules()::get).toList();
  }

  /** {@link #applied}, as positions in {@link RuleSet#rules}. */
  public BitSet appliedBits() {
    BitSet dropped = new BitSet();
    BitSet won = new BitSet();
    for (ClashResolution contest : set.contests()) {
      int[] entrants = contest.entrants(acting);
      for (int entrant : entrants) {
        dropped.set(contest.rule(entrant));
      }
      for (int winner : contest.winners(entrants, Optional.empty())) {
        won.set(contest.rule(winner));
      }
    }
    if (!dropped.isEmpty()) {
      set.steps().forEach(step -> won.set(step.rule()));
      dropped.andNot(won);
    }
    dropped.xor(acting);
    return dropped;
  }

  /** The clashes that kept an edit from applying, decided or not. */
  public List<Clash> clashes() {
    Set<Clash> clashes = new LinkedHashSet<>();
    set.contests()
        .forEach(contest -> contest.winners(contest.entrants(acting), Optional.of(clashes)));
    return List.copyOf(clashes);
  }

  /** The clashes that nothing decided. */
  public List<Clash> standing() {
    return clashes().stream().filter(Clash::stands).toList();
  }

  /** The problem attributes whose difference some applied rule makes up for. */
  public Set<String> handled() {
    Set<String> handled = new LinkedHashSet<>();
    appliedBits().stream().forEach(rule -> handled.addAll(handledBy(set.rules().get(rule))));
    return handled;
  }

  /**
   * The attributes that a fired rule computes with, and those of which it asks in the target what
   * the source lacks. What both have only says where the rule applies, and makes up for nothing.
   */
  public List<String> handledBy(Rule rule) {
    Matcher matcher = new Matcher(set.vocabulary());
    List<String> handled = new ArrayList<>();
    for (Condition condition : rule.conditions()) {
      if (condition.subject() == Subject.TARGET && !matcher.holds(condition, source.problem)) {
        handled.add(condition.attribute());
      }
    }
    rule.changes().forEach(change -> Shift.by(change).ifPresent(handled::add));
    return handled;
  }

  /** Each demand of the rule that this source and target fail; none if it fired. */
  public List<Failure> whyNot(Rule rule) {
    return Failure.of(rule, source.problem, source.solution, target.problem, set.vocabulary());
  }

  /** What a fired rule does here, with its numbers worked out: {@code multiply price by 1.5}. */
  public String effect(Rule rule) {
    Vocabulary vocabulary = set.vocabulary();
    List<Change> worked = new ArrayList<>();
    for (Change change : rule.changes()) {
      if (Shift.by(change).isEmpty()) {
        worked.add(change);
      } else {
        double size =
            Numbers.round(
                Shift.size(
                    change,
                    Shift.term(change, source.problem, vocabulary),
                    Shift.term(change, target.problem, vocabulary)),
                4);
        worked.add(
            Shift.multiplies(change)
                ? new Change.Factor(change.attribute(), size)
                : new Change.Amount(change.attribute(), size));
      }
    }
    return new RuleWords(vocabulary).changes(worked);
  }

  RuleSet set() {
    return set;
  }

  private double shifted(String attribute, double before) {
    double factor = 1;
    double amount = 0;
    RuleSet.NumericStep last = null;
    List<RuleSet.NumericStep> steps = set.steps();
    for (int index = 0; index < steps.size(); index++) {
      RuleSet.NumericStep step = steps.get(index);
      if (acting.get(step.rule()) && step.attribute().name().equals(attribute)) {
        double size = Shift.size(step.change(), source.terms[index], target.terms[index]);
        if (step.multiplies()) {
          factor *= size;
        } else {
          amount += size;
        }
        last = step;
      }
    }
    return last == null ? before : Shift.settle(last.attribute(), before * factor + amount);
  }
}
