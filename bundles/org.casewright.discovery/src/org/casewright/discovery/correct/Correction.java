package org.casewright.discovery.correct;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.casewright.checking.TestRun;
import org.casewright.checking.gain.ChangedAnswer;
import org.casewright.checking.gain.Errors;
import org.casewright.checking.gain.HeldOutAnswers;
import org.casewright.discovery.accept.RuleDrafter;
import org.casewright.discovery.correct.CorrectionConditions.QueryDifference;
import org.casewright.domain.Domain;
import org.casewright.domain.Knowledge;
import org.casewright.domain.solve.Solving;
import org.casewright.rules.RuleTest;
import org.casewright.rules.itemsets.RuleNames;
import org.casewright.rules.logic.Simplifier;
import org.casewright.runtime.Progress;
import org.casewright.runtime.demands.StatedQuery;
import org.casewright.runtime.regions.Regions;
import org.casewright.runtime.rules.Change;
import org.casewright.runtime.rules.Condition;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.rules.Subject;
import org.casewright.runtime.similarity.Retrieval;
import org.casewright.runtime.solve.Answer;
import org.casewright.runtime.solve.ExpectedSolution;
import org.casewright.runtime.solve.Solver;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Value;

/**
 * One query with its right solution, and the search for rules that give it. A rule starts from a
 * difference between the query and a source, and {@link CorrectionSearch} narrows it.
 */
public final class Correction {
  private static final int MOST_CHECKED = 20;

  private final Domain domain;
  private final RuleTest test;
  private final StatedQuery query;
  private final Description right;
  private final Solver solver;
  private final Answer answer;
  private final Simplifier simplifier;

  /**
   * @param tolerance the share by which a number may miss the right one
   */
  public Correction(
      Domain given,
      String name,
      StatedQuery query,
      Description right,
      double tolerance,
      Progress progress) {
    Knowledge known = given.knowledge();
    this.query = query;
    this.right = right;
    test = QueryTests.solving(given, name, query, right, tolerance);
    answer = new Solving(given, true).solve(query, progress);
    // As the file will be: the test widens the bounds of the answers.
    Knowledge tested =
        known.withTests(
            Stream.concat(known.tests().stream(), Stream.of(test)).toList(), known.places());
    domain =
        given.with(
            known.needsRetrievalForRules() ? tested.withRetrieval(Retrieval.NEAREST) : tested);
    solver = new Solving(domain, true).solver();
    simplifier = new Simplifier(new Regions(domain.vocabulary()));
  }

  /** What the domain answers now. */
  public Answer answer() {
    return answer;
  }

  public boolean isRight() {
    return isRight(answer);
  }

  /** The query as a test, under a free name. */
  public RuleTest test() {
    return test;
  }

  /** The best first, and each for another attribute or form. */
  public List<ProposedCorrection> propose(int most, Progress progress) {
    HeldOutAnswers heldOut = HeldOutAnswers.of(domain, progress);
    RuleDrafter drafter = new RuleDrafter(domain);
    progress.begin("Finding rules", 0);
    Set<String> failing = failingTests(domain.knowledge().rules(), progress);
    List<ProposedCorrection> proposals = new ArrayList<>();
    Set<List<Object>> offered = new HashSet<>();
    int checked = 0;
    CorrectionConditions conditions = new CorrectionConditions(answer, domain.vocabulary());
    List<CorrectionDraft> starts = conditions.differences().stream().flatMap(this::drafts).toList();
    for (CorrectionSearch.RatedDraft rated :
        new CorrectionSearch(domain.cases(), heldOut, this::correcting, progress)
            .from(starts, conditions.contexts())) {
      List<Object> form = List.of(rated.draft().cause(), rated.draft().multiplies());
      boolean isNeedless = !proposals.isEmpty() && rated.gain().clearlyHarms();
      if (proposals.size() < most
          && !isNeedless
          && !offered.contains(form)
          && checked++ < MOST_CHECKED) {

        Rule rule =
            drafter
                .finish(rated.rule().because(explanation()), domain.knowledge().rules(), progress)
                .withPriority(rated.rule().priority());
        if (isRight(solve(rule)) && failing.containsAll(failingTests(with(rule), progress))) {
          proposals.add(proposal(rule, heldOut, progress));
          offered.add(form);
        }
      }
    }
    return proposals;
  }

  private static ProposedCorrection proposal(Rule rule, HeldOutAnswers before, Progress progress) {
    HeldOutAnswers after = before.adding(rule, progress.silent());
    return new ProposedCorrection(
        rule,
        after.gainOver(before),
        after.changesFrom(before).stream()
            .sorted(Comparator.comparingDouble(ChangedAnswer::saved))
            .toList());
  }

  /** The conditions under which a rule replaces the wrong symbols, and no others. */
  private List<Condition> guards() {
    return wrongAttributes().stream()
        .filter(one -> one.kind() == Kind.SYMBOL)
        .flatMap(
            one ->
                answer.solution().get(one.name()).stream()
                    .flatMap(
                        wrong -> Condition.entailing(Subject.SOLUTION, one.name(), wrong).stream()))
        .toList();
  }

  /**
   * A slope or a power needs no condition, and a threshold would make a cliff of it. The guarded
   * draft comes first, so that it wins unless the cases speak for the other.
   */
  private Stream<CorrectionDraft> drafts(QueryDifference difference) {
    Attribute cause = difference.attribute();
    List<Attribute> wrong = wrongAttributes();
    List<Condition> conditions =
        cause.isPlainNumber() && wrong.stream().allMatch(Errors::isNumeric)
            ? List.of()
            : difference.conditions();
    return (wrong.stream().anyMatch(Attribute::isPlainNumber)
            ? Stream.of(true, false)
            : Stream.of(false))
        .flatMap(
            multiplies ->
                Stream.of(
                        Stream.concat(conditions.stream(), guards().stream()).toList(), conditions)
                    .map(start -> new CorrectionDraft(cause, multiplies, start, Set.of())));
  }

  /** It overrides the rules that took effect only if it must. */
  private Optional<Rule> correcting(CorrectionDraft draft) {
    Set<String> taken =
        domain.knowledge().rules().stream().map(Rule::name).collect(Collectors.toSet());
    Rule rule = Rule.of(RuleNames.unique("correction", taken), draft.conditions(), List.of(), "");
    for (Attribute attribute : wrongAttributes()) {
      Value wanted = right.get(attribute.name()).orElseThrow();
      Rule sofar = rule;
      List<Change> changes =
          Errors.isNumeric(attribute)
              ? CorrectionChanges.fit(
                      CorrectionChanges.form(attribute, draft.cause(), draft.multiplies()),
                      ((Range) wanted).middle(),
                      change -> solve(sofar.then(change)).solution().number(attribute.name()))
                  .stream()
                  .toList()
              : CorrectionChanges.edits(attribute, wanted, answer);
      if (changes.isEmpty()) {
        return Optional.empty();
      }
      rule = rule.then(changes.toArray(Change[]::new));
    }
    rule =
        Rule.of(
            rule.name(),
            simplifier.simplify(rule.conditions(), rule.changes()),
            rule.changes(),
            "");
    int above = answer.rules().stream().mapToInt(Rule::priority).max().orElse(-1) + 1;
    return Stream.of(rule, rule.withPriority(above))
        .distinct()
        .filter(one -> isRight(solve(one)))
        .findFirst();
  }

  private List<Attribute> wrongAttributes() {
    return domain.vocabulary().attributes(Side.SOLUTION).stream()
        .filter(
            one ->
                test.expected()
                    .get(one.name())
                    .filter(
                        value ->
                            !ExpectedSolution.faults(
                                    Description.EMPTY.with(one.name(), value),
                                    answer.solution(),
                                    domain.vocabulary())
                                .isEmpty())
                    .isPresent())
        .toList();
  }

  private Answer solve(Rule added) {
    return solver.withRules(with(added)).solveUnder(answer.query(), query.demands());
  }

  private List<Rule> with(Rule added) {
    return Stream.concat(domain.knowledge().rules().stream(), Stream.of(added)).toList();
  }

  private boolean isRight(Answer given) {
    return ExpectedSolution.faults(test.expected(), given.solution(), domain.vocabulary())
        .isEmpty();
  }

  private Set<String> failingTests(List<Rule> rules, Progress progress) {
    return TestRun.of(domain.with(domain.knowledge().withRules(rules)), progress.silent())
        .results()
        .stream()
        .filter(result -> !result.passed())
        .map(result -> result.test().name())
        .collect(Collectors.toSet());
  }

  private String explanation() {
    return "Drafted from a wrong answer, which the test " + test.name() + " keeps.";
  }
}
