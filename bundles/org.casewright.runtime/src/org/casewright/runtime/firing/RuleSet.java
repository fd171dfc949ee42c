package org.casewright.runtime.firing;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.casewright.runtime.BitSets;
import org.casewright.runtime.effects.Edit;
import org.casewright.runtime.effects.Shift;
import org.casewright.runtime.regions.Footprint;
import org.casewright.runtime.regions.Regions;
import org.casewright.runtime.rules.Change;
import org.casewright.runtime.rules.Condition;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.rules.Subject;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Vocabulary;

/**
 * Rules, prepared once for firing. Match each source and each target once, then adapt any pair of
 * them. Problems must already be completed by the domain's entailment. Safe for any thread.
 */
public final class RuleSet {
  private static final BitSet NONE = new BitSet();

  private final Vocabulary vocabulary;
  private final List<Rule> rules;
  private final ConditionIndex onSource;
  private final ConditionIndex onTarget;
  private final ConditionIndex onSolution;
  private final List<ClashResolution> contests = new ArrayList<>();
  private final List<NumericStep> steps = new ArrayList<>();
  private final Map<Integer, BitSet> replaced = new HashMap<>();
  private final Map<String, Integer> positions = new HashMap<>();
  private final Optional<Firing> firing;

  /** By the name of a rule, the attributes without which a target does not fire it. */
  private final Map<String, List<String>> toBeStated;

  private final Regions logic;
  private final Map<Integer, Footprint> footprints = new ConcurrentHashMap<>();

  /** One numeric change of one rule. */
  record NumericStep(int rule, Change change, Attribute attribute, boolean multiplies) {}

  /** A case, with the rules whose demands on a source it meets. */
  public static final class MatchedSource {
    final Description problem;
    final Description solution;
    final BitSet rules;
    final double[] terms;
    final BitSet barred;

    private MatchedSource(
        Description problem, Description solution, BitSet rules, double[] terms, BitSet barred) {
      this.barred = barred;
      this.problem = problem;
      this.solution = solution;
      this.rules = rules;
      this.terms = terms;
    }

    public Description problem() {
      return problem;
    }

    /** Whether it meets all that the rule at this position asks of a source. */
    public boolean meets(int rule) {
      return rules.get(rule);
    }

    public Description solution() {
      return solution;
    }

    /** The same case, on which these rules do not fire. */
    public MatchedSource without(BitSet more) {
      BitSet left = BitSets.copy(rules);
      left.andNot(more);
      return new MatchedSource(problem, solution, left, terms, BitSets.or(barred, more));
    }
  }

  /** A problem, with the rules whose demands on a target it meets. */
  public static final class MatchedTarget {
    final Description problem;
    final BitSet rules;
    final double[] terms;

    private MatchedTarget(Description problem, BitSet rules, double[] terms) {
      this.problem = problem;
      this.rules = rules;
      this.terms = terms;
    }

    public Description problem() {
      return problem;
    }
  }

  public RuleSet(Vocabulary vocabulary, List<Rule> given) {
    this(vocabulary, given, Optional.empty());
  }

  /**
   * @param firing decides which rules fire and what they change; the given ones then serve to plan
   *     chains, and to tell which of two rules is more specific
   */
  public RuleSet(Vocabulary vocabulary, List<Rule> given, Optional<Firing> firing) {
    this(vocabulary, given, firing, Map.of());
  }

  private RuleSet(
      Vocabulary vocabulary,
      List<Rule> given,
      Optional<Firing> firing,
      Map<String, List<String>> toBeStated) {
    this.toBeStated = toBeStated;
    this.firing = firing;
    this.vocabulary = vocabulary;
    // Even the rounding of a product must not depend on the order in the file.
    this.rules = given.stream().sorted(Comparator.comparing(Rule::name)).toList();
    this.logic = new Regions(vocabulary);
    this.onSource = new ConditionIndex(vocabulary, rules, Subject.SOURCE);
    this.onTarget = new ConditionIndex(vocabulary, rules, Subject.TARGET);
    this.onSolution = new ConditionIndex(vocabulary, rules, Subject.SOLUTION);
    Map<String, SortedMap<Integer, Edit>> edits = new TreeMap<>();
    for (int index = 0; index < rules.size(); index++) {
      Rule rule = rules.get(index);
      positions.put(rule.name(), index);
      for (Edit edit : Edit.of(rule, vocabulary)) {
        edits.computeIfAbsent(edit.attribute().name(), name -> new TreeMap<>()).put(index, edit);
      }
      for (Change change : rule.changes()) {
        if (Shift.isNumeric(change)) {
          steps.add(
              new NumericStep(
                  index,
                  change,
                  vocabulary.attribute(change.attribute()),
                  Shift.multiplies(change)));
        }
      }
    }
    Lineage lineage = new Lineage(rules);
    for (int index = 0; index < rules.size(); index++) {
      if (!rules.get(index).steps().isEmpty()) {
        replaced.put(index, lineage.stepsOf(index));
      }
    }
    edits.forEach(
        (name, byRule) ->
            contests.add(
                new ClashResolution(
                    vocabulary.attribute(name),
                    vocabulary.taxonomy(),
                    rules,
                    this::footprint,
                    byRule)));
  }

  /** The same set, in which these rules never fire. */
  public RuleSet without(Predicate<Rule> isLeftOut) {
    List<String> names = rules.stream().filter(isLeftOut).map(Rule::name).toList();
    Predicate<Rule> stays = rule -> !names.contains(rule.name());
    return new RuleSet(
        vocabulary,
        rules.stream().filter(stays).toList(),
        firing.map(
            engine ->
                (source, solution, target) ->
                    engine.matching(source, solution, target).stream().filter(stays).toList()));
  }

  /** The same set, in which each named rule fires only on a target that states these attributes. */
  public RuleSet onlyWhereStated(Map<String, List<String>> attributes) {
    return new RuleSet(vocabulary, rules, firing, attributes);
  }

  /** The problem attributes that the rule tests in the target, or computes with. */
  public static List<String> handledBy(Rule rule) {
    return Stream.concat(
            rule.conditions().stream()
                .filter(condition -> condition.subject() == Subject.TARGET)
                .map(Condition::attribute),
            rule.changes().stream().flatMap(change -> Shift.by(change).stream()))
        .distinct()
        .toList();
  }

  public Vocabulary vocabulary() {
    return vocabulary;
  }

  /** In the order of their names, which is that of every list and bit set of rules here. */
  public List<Rule> rules() {
    return rules;
  }

  /** Whether no rule can ever fire. */
  public boolean isIdle() {
    return rules.isEmpty() && firing.isEmpty();
  }

  /** Each pair of rules that can fire together and would then clash, with who wins and why. */
  public List<Clash> clashes() {
    return contests.stream().flatMap(contest -> contest.clashes().stream()).toList();
  }

  /** The rules that step back when this composite fires: its steps, and theirs. */
  public List<Rule> replacedBy(Rule composite) {
    return replaced.getOrDefault(rules.indexOf(composite), new BitSet()).stream()
        .mapToObj(rules::get)
        .toList();
  }

  public MatchedSource source(Description problem, Description solution) {
    BitSet met = BitSets.all(rules.size());
    onSource.sift(problem, met);
    onSolution.sift(solution, met);
    return source(problem, solution, met);
  }

  private MatchedSource source(Description problem, Description solution, BitSet met) {
    for (NumericStep step : steps) {
      if (Double.isNaN(solution.number(step.attribute().name()))) {
        met.clear(step.rule());
      }
    }
    return new MatchedSource(problem, solution, met, terms(problem, met), NONE);
  }

  public MatchedTarget target(Description problem) {
    BitSet met = BitSets.all(rules.size());
    onTarget.sift(problem, met);
    for (String name : toBeStated.keySet()) {
      if (!statesEnough(problem, name)) {
        met.clear(positions.getOrDefault(name, rules.size()));
      }
    }
    return new MatchedTarget(problem, met, terms(problem, met));
  }

  public boolean firesAny(MatchedSource source, MatchedTarget target) {
    return source.rules.intersects(target.rules);
  }

  public Adaptation adapt(MatchedSource source, MatchedTarget target) {
    if (firing.isEmpty()) {
      return new Adaptation(this, source, target, BitSets.and(source.rules, target.rules));
    }
    List<Rule> matching =
        firing.get().matching(source.problem, source.solution, target.problem).stream()
            .filter(rule -> !source.barred.get(positions.getOrDefault(rule.name(), rules.size())))
            .filter(rule -> statesEnough(target.problem, rule.name()))
            .toList();
    return apply(matching, source.problem, source.solution, target.problem);
  }

  public Adaptation adapt(
      Description sourceProblem, Description sourceSolution, Description target) {
    return adapt(source(sourceProblem, sourceSolution), target(target));
  }

  /**
   * Settles the clashes of rules whose conditions something else has tested, and applies them. One
   * that comes without conditions is as specific as this set's rule of its name.
   */
  public Adaptation apply(
      List<Rule> matching,
      Description sourceProblem,
      Description sourceSolution,
      Description target) {
    RuleSet chosen = new RuleSet(vocabulary, matching.stream().map(this::withConditions).toList());
    BitSet computable = BitSets.all(matching.size());
    return chosen.adapt(
        chosen.source(sourceProblem, sourceSolution, BitSets.all(matching.size())),
        new MatchedTarget(target, computable, chosen.terms(target, computable)));
  }

  /** Some of an adaptation's rules as positions in this set, even if {@link #apply} made it. */
  public BitSet positionsOf(Adaptation adaptation, BitSet itsRules) {
    BitSet ours = new BitSet();
    if (adaptation.set() == this) {
      ours.or(itsRules);
    } else {
      itsRules.stream()
          .map(rule -> positions.getOrDefault(adaptation.set().rules.get(rule).name(), -1))
          .filter(position -> position >= 0)
          .forEach(ours::set);
    }
    return ours;
  }

  /** Whether the target states what {@link #onlyWhereStated} asks for this rule. */
  public boolean statesEnough(Description target, String rule) {
    return target.values().keySet().containsAll(toBeStated.getOrDefault(rule, List.of()));
  }

  private Rule withConditions(Rule rule) {
    Integer position = positions.get(rule.name());
    return position == null || !rule.conditions().isEmpty()
        ? rule
        : rule.when(rules.get(position).conditions().toArray(Condition[]::new));
  }

  /** The fired rules but for the steps of fired composites, which would otherwise act twice. */
  BitSet acting(BitSet fired) {
    if (replaced.isEmpty()) {
      return fired;
    }
    BitSet acting = BitSets.copy(fired);
    replaced.forEach(
        (composite, parts) -> {
          if (fired.get(composite)) {
            acting.andNot(parts);
          }
        });
    return acting;
  }

  List<ClashResolution> contests() {
    return contests;
  }

  List<NumericStep> steps() {
    return steps;
  }

  private Footprint footprint(int rule) {
    return footprints.computeIfAbsent(rule, index -> Footprint.of(rules.get(index), logic));
  }

  /** Clears the rules that cannot read their terms from the problem. */
  private double[] terms(Description problem, BitSet met) {
    double[] terms = new double[steps.size()];
    for (int index = 0; index < terms.length; index++) {
      NumericStep step = steps.get(index);
      if (met.get(step.rule())) {
        terms[index] = Shift.term(step.change(), problem, vocabulary);
        met.set(step.rule(), !Double.isNaN(terms[index]));
      }
    }
    return terms;
  }
}
