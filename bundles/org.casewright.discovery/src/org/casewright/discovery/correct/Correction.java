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
import org.casewright.checking.gain.Gain;
import org.casewright.checking.gain.HeldOutAnswers;
import org.casewright.core.pairs.NearPairs;
import org.casewright.core.pairs.Pairs;
import org.casewright.discovery.accept.RuleDrafter;
import org.casewright.discovery.correct.CorrectionConditions.QueryDifference;
import org.casewright.domain.Domain;
import org.casewright.domain.Knowledge;
import org.casewright.domain.solve.Solving;
import org.casewright.rules.RuleTest;
import org.casewright.rules.evidence.CaseMatcher;
import org.casewright.rules.itemsets.RuleNames;
import org.casewright.rules.logic.Simplifier;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.Progress;
import org.casewright.runtime.demands.Demand;
import org.casewright.runtime.demands.StatedQuery;
import org.casewright.runtime.regions.Regions;
import org.casewright.runtime.rules.Change;
import org.casewright.runtime.rules.Condition;
import org.casewright.runtime.rules.Evidence;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.similarity.Retrieval;
import org.casewright.runtime.solve.Answer;
import org.casewright.runtime.solve.ExpectedSolution;
import org.casewright.runtime.solve.Solver;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Value;

/**
 * One query with its right solution, and the search for rules that give it. A rule starts from a
 * difference between the query and a source, and is narrowed while that helps the held-out answers.
 */
public final class Correction {
  private static final int BEAM = 4;
  private static final int MOST_NARROWINGS = 2;
  private static final int MOST_CHECKED = 20;
  private static final int DIGITS = 6;

  private final Domain domain;
  private final RuleTest test;
  private final StatedQuery query;
  private final Description right;
  private final Solver solver;
  private final Answer answer;

  private record RatedDraft(CorrectionDraft draft, Rule rule, double sureGain, double confidence) {}

  private record CorrectionDraft(Attribute cause, boolean multiplies, List<Condition> conditions) {}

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
    domain =
        known.needsRetrievalForRules() ? given.with(known.withRetrieval(Retrieval.NEAREST)) : given;
    this.query = query;
    this.right = right;
    test =
        new RuleTest(
            RuleNames.unique(
                name, known.tests().stream().map(RuleTest::name).collect(Collectors.toSet())),
            Optional.empty(),
            query.problem(),
            query.demands().stream().map(Demand::text).toList(),
            expected(tolerance));
    Solving solving = new Solving(domain, true);
    solver = solving.solver();
    answer = solving.solve(query, progress);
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
    for (RatedDraft rated : search(heldOut, progress)) {
      List<Object> form = List.of(rated.draft().cause(), rated.draft().multiplies());
      if (proposals.size() < most && !offered.contains(form) && checked++ < MOST_CHECKED) {
        Rule rule =
            drafter
                .finish(rated.rule().because(explanation()), domain.knowledge().rules(), progress)
                .withPriority(rated.rule().priority());
        if (isRight(solve(rule)) && failing.containsAll(failingTests(with(rule), progress))) {
          HeldOutAnswers after = heldOut.adding(rule, progress.silent());
          proposals.add(
              new ProposedCorrection(
                  rule,
                  after.gainOver(heldOut),
                  after.changesFrom(heldOut).stream()
                      .sorted(Comparator.comparingDouble(ChangedAnswer::saved))
                      .toList()));
          offered.add(form);
        }
      }
    }
    proposals.sort(Comparator.comparingDouble(one -> -one.gain().saved()));
    return proposals;
  }

  private List<RatedDraft> search(HeldOutAnswers heldOut, Progress progress) {
    CorrectionConditions conditions = new CorrectionConditions(answer, domain.vocabulary());
    CaseMatcher matcher = new CaseMatcher(domain.cases());
    Pairs near = NearPairs.of(domain.cases(), progress.silent()).pairs();
    Simplifier simplifier = new Simplifier(new Regions(domain.vocabulary()));
    Comparator<RatedDraft> bestFirst =
        Comparator.comparingDouble((RatedDraft one) -> -one.sureGain())
            .thenComparingDouble(one -> -one.confidence())
            .thenComparingInt(one -> one.rule().conditions().size());
    List<RatedDraft> all = new ArrayList<>();
    List<CorrectionDraft> drafts =
        conditions.differences().stream().flatMap(this::drafts).distinct().toList();
    for (int round = 0; round <= MOST_NARROWINGS; round++) {
      List<RatedDraft> rated =
          drafts.parallelStream()
              .flatMap(
                  draft -> {
                    progress.checkCancelled();
                    return correcting(draft).stream()
                        .map(
                            rule -> {
                              Gain gain = heldOut.gainOnNearest(rule);
                              Evidence evidence = matcher.evidence(rule, near);
                              return new RatedDraft(
                                  draft,
                                  rule,
                                  gain.saved() - gain.noise(),
                                  (evidence.confirmed() + 1.0) / (evidence.pairs() + 2));
                            });
                  })
              .sorted(bestFirst)
              .toList();
      all.addAll(rated);
      drafts =
          rated.stream()
              .limit(BEAM)
              .flatMap(
                  one ->
                      conditions.contexts().stream()
                          .map(
                              context ->
                                  new CorrectionDraft(
                                      one.draft().cause(),
                                      one.draft().multiplies(),
                                      simplifier.simplify(
                                          Stream.concat(
                                                  one.draft().conditions().stream(),
                                                  context.stream())
                                              .distinct()
                                              .toList(),
                                          one.rule().changes()))))
              .distinct()
              .toList();
    }
    all.sort(bestFirst);
    return all;
  }

  /** A slope or a power needs no condition, and a threshold would make a cliff of it. */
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
        .map(multiplies -> new CorrectionDraft(cause, multiplies, conditions));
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

  private Description expected(double tolerance) {
    Description expected = right;
    for (Attribute attribute : domain.vocabulary().attributes(Side.SOLUTION)) {
      double number = right.number(attribute.name());
      double margin = tolerance * Math.abs(number);
      if (attribute.isPlainNumber() && margin > 0) {
        expected =
            expected.with(
                attribute.name(),
                new Range(
                    Numbers.round(number - margin, DIGITS),
                    true,
                    Numbers.round(number + margin, DIGITS),
                    true));
      }
    }
    return expected;
  }
}
