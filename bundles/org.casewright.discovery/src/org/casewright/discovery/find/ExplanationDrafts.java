package org.casewright.discovery.find;

import java.util.List;
import java.util.stream.Stream;
import org.casewright.rules.evidence.CaseMatcher;
import org.casewright.rules.evidence.EvidencePairs;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.effects.Shift;
import org.casewright.runtime.rules.Change;
import org.casewright.runtime.rules.Condition;
import org.casewright.runtime.rules.Constraint;
import org.casewright.runtime.rules.Evidence;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.rules.RuleWords;
import org.casewright.runtime.rules.Subject;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Vocabulary;

/** Drafts why a learned rule holds, from what the cases show. The rule itself says what it does. */
public final class ExplanationDrafts {
  private static final int LONGEST_DEMANDS = 120;
  private static final double NEARLY = 0.1;

  private final CaseMatcher matcher;
  private final Vocabulary vocabulary;
  private final RuleWords words;
  private final ShiftExamples examples;

  public ExplanationDrafts(CaseMatcher matcher) {
    this.matcher = matcher;
    this.vocabulary = matcher.cases().vocabulary();
    this.words = new RuleWords(vocabulary);
    this.examples = new ShiftExamples(matcher.cases());
  }

  /**
   * Whether the rule has one of the forms that the finders give, and evidence where it needs it.
   */
  public static boolean explains(Rule rule) {
    if (rule.changes().size() != 1) {
      return false;
    }
    Change change = rule.changes().get(0);
    List<Subject> subjects = rule.conditions().stream().map(Condition::subject).toList();
    boolean startsWithDifference =
        subjects.indexOf(Subject.SOURCE) == 0
            && subjects.lastIndexOf(Subject.SOURCE) == 0
            && subjects.indexOf(Subject.TARGET) == 1;
    return Shift.isNumeric(change)
        ? Shift.by(change).isPresent() || startsWithDifference
        : startsWithDifference
            && subjects.contains(Subject.SOLUTION)
            && rule.evidence().isPresent();
  }

  /**
   * @param earlier the rules that stand before it
   */
  public String of(Rule rule, List<Rule> earlier) {
    Change change = rule.changes().get(0);
    if (!Shift.isNumeric(change)) {
      return ofSymbol(rule, change);
    }
    String cause = cause(rule);
    String reason =
        Shift.by(change).isEmpty()
            ? ofStep(rule, change)
            : setting(rule.conditions()) + examples.trend(change) + ".";
    boolean corrects =
        earlier.stream()
            .filter(
                other ->
                    other.changes().stream()
                        .anyMatch(own -> own.attribute().equals(change.attribute())))
            .anyMatch(other -> cause(other).equals(cause) && !isReverse(other, rule));
    return corrects ? reason + " This adds to earlier rules on " + cause + "." : reason;
  }

  /** The attribute whose difference a numeric rule answers; empty if there is none. */
  private static String cause(Rule rule) {
    return Shift.by(rule.changes().get(0))
        .or(() -> rule.conditions().stream().findFirst().map(Condition::attribute))
        .orElse("");
  }

  /** Whether they are the two directions of one step. */
  private static boolean isReverse(Rule first, Rule second) {
    return Stream.of(first, second)
            .allMatch(
                rule -> rule.conditions().size() > 1 && Shift.by(rule.changes().get(0)).isEmpty())
        && first.conditions().get(0).constraint().equals(second.conditions().get(1).constraint());
  }

  private String ofSymbol(Rule rule, Change change) {
    EvidencePairs reach = matcher.reach(rule);
    Constraint shown =
        change instanceof Change.Add add
            ? Constraint.has(add.concept())
            : Constraint.lacks(((Change.Remove) change).concept());
    int cases = reach.targets().cardinality();
    int showing = reach.showing().cardinality();
    Evidence evidence = rule.evidence().orElseThrow();
    if (showing < cases * (evidence.confidence() - NEARLY)) {
      // The target alone does not settle the solution: the source's has a part in it.
      return "Where similar cases differ like this in "
          + rule.conditions().get(0).attribute()
          + " and "
          + RuleWords.has(Subject.SOURCE, demands(rule.conditions(), Subject.SOLUTION))
          + ", "
          + words.condition(new Condition(Subject.TARGET, change.attribute(), shown))
          + " in "
          + Numbers.grouped(evidence.confirmed())
          + " of "
          + Numbers.count(evidence.pairs(), "pair")
          + ".";
    }
    return share(showing, cases)
        + " "
        + having(rule.conditions())
        + (showing == 1 ? " has " : " have ")
        + words.demand(vocabulary.attribute(change.attribute()), shown)
        + ".";
  }

  /** The first two conditions are the source's and the target's on the attribute that differs. */
  private String ofStep(Rule rule, Change change) {
    List<Condition> step = rule.conditions().subList(0, 2);
    List<Condition> context = rule.conditions().subList(2, rule.conditions().size());
    return setting(context)
        + change.attribute()
        + " is "
        + examples.size(change, Shift.size(change, 1, 1))
        + " with "
        + demands(step, Subject.TARGET)
        + " instead of "
        + demands(step, Subject.SOURCE)
        + ".";
  }

  private static String share(int showing, int cases) {
    if (showing < cases) {
      return Numbers.grouped(showing) + " of the " + Numbers.count(cases, "case");
    }
    return cases == 1
        ? "The only case"
        : cases == 2 ? "Both cases" : "All " + Numbers.count(cases, "case");
  }

  private String setting(List<Condition> conditions) {
    return "Among similar cases" + (conditions.isEmpty() ? "" : " " + having(conditions)) + ", ";
  }

  private String demands(List<Condition> conditions, Subject subject) {
    return RuleWords.series(
        conditions.stream().filter(one -> one.subject() == subject).map(this::demand).toList(),
        "and");
  }

  /** Numbers have the units of the table's cells. */
  private String demand(Condition condition) {
    Attribute attribute = vocabulary.attribute(condition.attribute());
    return attribute.kind() == Kind.NUMBER
            && condition.constraint() instanceof Constraint.Within within
            && !within.range().equals(Range.ALL)
        ? attribute.describe(within.range(), point -> examples.show(attribute, point))
        : words.demand(condition);
  }

  /** A long list would only repeat the conditions that stand right above it. */
  private String having(List<Condition> conditions) {
    String demands = demands(conditions, Subject.TARGET);
    return demands.length() <= LONGEST_DEMANDS ? "with " + demands : "that fit this rule's target";
  }
}
