package org.casewright.runtime.limits;

import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Function;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.rules.RuleWords;
import org.casewright.runtime.solve.Answer;
import org.casewright.runtime.solve.Explanation;
import org.casewright.runtime.solve.Explanation.Topic;
import org.casewright.runtime.solve.Solver;
import org.casewright.runtime.solve.Source;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Value;
import org.casewright.runtime.vocabulary.Vocabulary;

/** Puts answers into words, in a few lines or in full. Safe for any thread. */
public final class AnswerWords {
  private static final int MOST_NAMED = 3;

  private final Solver solver;
  private final Vocabulary vocabulary;
  private final Digits digits;

  public AnswerWords(Solver solver) {
    this.solver = solver;
    this.vocabulary = solver.cases().vocabulary();
    this.digits = new Digits(solver.cases());
  }

  /** The solution as people are shown it. It keeps all digits where fewer would break a demand. */
  public Description rounded(QualifiedAnswer answer) {
    Description rounded = digits.round(answer.solution(), answer.proposal().rules());
    boolean breaks =
        answer.proposal().demands().stream()
            .anyMatch(
                demand ->
                    demand.attribute().side() == Side.SOLUTION
                        && !demand.isMetBy(rounded, vocabulary.taxonomy()));
    return breaks ? answer.solution() : rounded;
  }

  /** The names of the rules that changed a source. */
  public static List<String> actingRules(Answer answer) {
    return SolutionExplainer.actingRules(answer);
  }

  /** The solution and its limits, and a line each for the sources and the rules. */
  public Explanation summary(QualifiedAnswer answer) {
    List<Explanation> parts = cautions(answer);
    Answer proposal = answer.proposal();
    if (!proposal.sources().isEmpty()) {
      parts.add(
          Explanation.line(
              Topic.SOURCE,
              (answer.solved() ? "From " : "Nearest: ")
                  + some(
                      proposal.sources(), source -> source(source, proposal.covered()), "case")));
    }
    if (answer.solved()) {
      List<String> acting = SolutionExplainer.actingRules(proposal);
      if (!acting.isEmpty()) {
        parts.add(Explanation.line(Topic.RULE, "Adapted by " + some(acting, name -> name, "rule")));
      }
    }
    return new Explanation(Topic.SOLUTION, headline(answer), parts);
  }

  /**
   * The solution and its limits, and all that happened to each source.
   *
   * @param whyNot also tells, for each rule that did not fire, the condition that failed
   */
  public Explanation explain(QualifiedAnswer answer, boolean whyNot) {
    List<Explanation> parts = cautions(answer);
    parts.addAll(new SolutionExplainer(solver, digits, whyNot).sources(answer.proposal()));
    return new Explanation(Topic.SOLUTION, headline(answer), parts);
  }

  private String headline(QualifiedAnswer answer) {
    if (!answer.solved()) {
      return "Declined";
    }
    StringJoiner text = new StringJoiner(", ").setEmptyValue("no solution");
    rounded(answer)
        .values()
        .forEach(
            (name, value) ->
                text.add(
                    describe(name, value)
                        + certainty(answer, name).map(sure -> " (" + sure + ")").orElse("")));
    return text.toString();
  }

  /** The interval or the chance of one attribute of the solution, if it has either. */
  public Optional<String> certainty(QualifiedAnswer answer, String name) {
    return Optional.ofNullable(answer.intervals().get(name))
        .map(interval -> interval(name, interval, answer.proposal().rules()))
        .or(() -> Optional.ofNullable(answer.chances().get(name)).map(AnswerWords::chance));
  }

  private String interval(String name, Range interval, List<Rule> applied) {
    Attribute attribute = vocabulary.attribute(name);
    return Numbers.percent(IntervalModel.COVERAGE)
        + " interval "
        + attribute.show(digits.round(name, interval.low(), RoundingMode.FLOOR, applied))
        + " to "
        + attribute.show(digits.round(name, interval.high(), RoundingMode.CEILING, applied));
  }

  /** No number of cases makes an answer certain. */
  private static String chance(double chance) {
    return "chance " + Math.max(1, Math.min(99, Math.round(100 * chance))) + "%";
  }

  private List<Explanation> cautions(QualifiedAnswer answer) {
    List<String> lines = new ArrayList<>(answer.declined().stream().toList());
    Answer proposal = answer.proposal();
    if (!answer.outside().isEmpty()) {
      lines.add(
          "Outside the cases' range: "
              + String.join(
                  "; ",
                  answer.outside().stream().map(name -> outside(name, proposal.query())).toList())
              + ".");
    }
    for (String name : answer.bounded()) {
      Description voted =
          digits.round(Description.EMPTY.with(name, proposal.vote(name).voted()), proposal.rules());
      lines.add(
          "The sources give "
              + voted.describe(vocabulary)
              + ", which is beyond "
              + (vocabulary.attribute(name).bounds().isPresent()
                  ? "its bounds."
                  : "what the cases support; to allow it, declare its bounds."));
    }
    answer
        .ties()
        .forEach(
            (name, values) ->
                lines.add(
                    "The sources are evenly split on "
                        + name
                        + ", between "
                        + some(
                            values,
                            value -> value.equals(Symbols.NONE) ? "none" : show(name, value),
                            "value")
                        + "; the first is shown."));
    return new ArrayList<>(
        lines.stream().map(line -> Explanation.line(Topic.CAUTION, line)).toList());
  }

  private String outside(String name, Description query) {
    Attribute attribute = vocabulary.attribute(name);
    return describe(name, query.get(name).orElseThrow())
        + ", where they have "
        + attribute.show(solver.bounds().ranges().of(name).orElseThrow());
  }

  private String source(Source source, boolean covers) {
    return source.id()
        + " ("
        + SolutionExplainer.fit(source, covers)
        + ": "
        + source.stored().describe(vocabulary)
        + ")";
  }

  private String show(String name, Value value) {
    Attribute attribute = vocabulary.attribute(name);
    return attribute.kind() == Kind.SET ? "{" + attribute.show(value) + "}" : attribute.show(value);
  }

  private String describe(String name, Value value) {
    return Description.EMPTY.with(name, value).describe(vocabulary);
  }

  /** {@code a, b, c and 4 more rules}. */
  private static <T> String some(List<T> all, Function<T, String> words, String noun) {
    List<String> named = new ArrayList<>(all.stream().limit(MOST_NAMED).map(words).toList());
    if (all.size() > MOST_NAMED) {
      named.add(Numbers.count(all.size() - MOST_NAMED, "more " + noun));
    }
    return RuleWords.series(named, "and");
  }
}
