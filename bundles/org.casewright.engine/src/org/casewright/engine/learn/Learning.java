package org.casewright.engine.learn;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.casewright.checking.audit.Audit;
import org.casewright.checking.audit.StrayValue;
import org.casewright.checking.gain.IntervalWidening;
import org.casewright.discovery.learn.EarlierKnowledge;
import org.casewright.discovery.learn.Learned;
import org.casewright.discovery.learn.Learner;
import org.casewright.discovery.learn.LearningOutcome;
import org.casewright.discovery.learn.Relearned;
import org.casewright.domain.Domain;
import org.casewright.domain.Knowledge;
import org.casewright.domain.decisions.CaseDecision;
import org.casewright.domain.decisions.DecisionLog;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.Place;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.similarity.Retrieval;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Vocabulary;

/** The operation that learns a domain's similarities, retrieval and rules. */
public final class Learning {
  private static final int LEAST_CASES = 3;

  private Learning() {}

  /**
   * What the domain marks as learned is replaced where learning afresh answers clearly better. All
   * else is kept, and learned around.
   */
  public static LearnResult learn(Domain domain, LearnOptions options, Progress progress) {
    CaseBase cases = solvedCases(domain);
    LearningOutcome outcome = outcome(cases, domain.knowledge(), options, progress);
    Place place = Place.of(domain.source().file());
    List<Diagnostic> notes = new ArrayList<>();
    Knowledge given = domain.knowledge();
    EarlierKnowledge earlier =
        new EarlierKnowledge(
            StrayValue.without(outcome.strays(), cases),
            new Learned(cases.vocabulary(), given.retrieval(), given.rules()));
    Optional<Relearned> relearned = Optional.empty();
    if (!options.afresh()
        && earlier.exists()
        && earlier.standsInFor(outcome.adapting(), room(given, options))) {
      relearned = Optional.of(earlier.orBetter(outcome, progress));
      outcome = relearned.get().outcome();
    }
    Learned learned = outcome.adapting();
    if (cases.size() < domain.cases().size()) {
      notes.add(
          Diagnostic.note(
              "unsolved-cases",
              place,
              "Left out "
                  + Numbers.count(domain.cases().size() - cases.size(), "case")
                  + " without a solution."));
    }
    outcome.strays().forEach(stray -> notes.add(warning(stray, cases, place)));
    List<String> strayCases =
        outcome.strays().stream().map(stray -> cases.id(stray.row())).toList();
    List<CaseDecision> setAside =
        DecisionLog.draft(
            domain,
            CaseDecision.Action.SET_ASIDE,
            strayCases,
            Map.of(),
            "Learning found a number in it that lies far from all others.");
    notes.addAll(Audit.mentionOfGrave(domain, progress));
    if (!outcome.passedOver().isEmpty()) {
      notes.add(
          Diagnostic.note(
              "attributes-passed-over",
              place,
              "Of so many attributes, only the most telling are used; "
                  + Numbers.count(outcome.passedOver().size(), "other gets", "others get")
                  + " weight 0."));
    }
    if (options.mostRules() > 0
        && relearned.filter(Relearned::isKept).isEmpty()
        && learned.rules().stream().noneMatch(Rule::learned)) {
      notes.add(
          Diagnostic.note(
              "no-rule-learned",
              place,
              learned.rules().size() >= options.mostRules()
                  ? "The accepted rules leave no room for more, so only retrieval was learned."
                  : "No new rule improved the answers in cross-validation, so only retrieval was learned."));
    }
    Knowledge knowledge = given.withRules(learned.rules()).withRetrieval(learned.retrieval());
    relearned.ifPresent(again -> notes.addAll(changes(again, given, place)));
    Vocabulary vocabulary =
        IntervalWidening.measured(
            learned.vocabulary(),
            StrayValue.without(outcome.strays(), cases),
            some -> outcome(some, given, options, progress.silent()).adapting().on(some),
            progress);
    return new LearnResult(
        domain.with(vocabulary).with(knowledge),
        setAside,
        cases.size() - setAside.size(),
        outcome.gains(),
        relearned.filter(Relearned::isKept).isPresent(),
        notes);
  }

  private static Diagnostic warning(StrayValue stray, CaseBase cases, Place place) {
    return Diagnostic.warning(
        "case-set-aside",
        place,
        "The case "
            + cases.id(stray.row())
            + " is set aside, since its "
            + stray.attribute().name()
            + " of "
            + stray.attribute().show(stray.value())
            + " lies far from all others.",
        "Correct the value if it is wrong. If it is right, change set-aside to confirm in the learned file, and learn again.");
  }

  private static List<Diagnostic> changes(Relearned again, Knowledge earlier, Place place) {
    String fresh = "On held-out answers, learning afresh " + again.freshGain().describe();
    if (!again.isKept()) {
      return List.of(
          Diagnostic.note(
              "learned-anew", place, fresh + ", so it replaces what was learned before."));
    }
    Stream<Diagnostic> dropped =
        earlier.rules().stream()
            .filter(rule -> rule.learned() && !again.outcome().gains().containsKey(rule.name()))
            .map(
                rule ->
                    Diagnostic.note(
                        "rule-dropped",
                        place,
                        "The rule " + rule.name() + " is dropped, since it now clearly harms."));
    return Stream.concat(
            Stream.of(
                Diagnostic.note(
                    "learned-kept",
                    place,
                    fresh
                        + ". That is no clear gain, so the weights, similarities, retrieval and rules stay.")),
            dropped)
        .toList();
  }

  /** How many rules may be added to the accepted ones. */
  private static int room(Knowledge knowledge, LearnOptions options) {
    long accepted = knowledge.rules().stream().filter(rule -> !rule.learned()).count();
    return Math.max(0, options.mostRules() - (int) accepted);
  }

  /** Learns from these cases alone, afresh, around what the knowledge declares. */
  public static LearningOutcome outcome(
      CaseBase cases, Knowledge knowledge, LearnOptions options, Progress progress) {
    // The default is told from a declared "1 neighbour" by identity: only the latter is a decision.
    Optional<Retrieval> declared =
        Optional.of(knowledge.retrieval())
            .filter(retrieval -> !retrieval.learned() && retrieval != Retrieval.UNDECLARED);
    return Learner.learn(
        cases,
        knowledge.decided().confirmed(),
        knowledge.rules(),
        knowledge.disabled(),
        declared,
        room(knowledge, options),
        progress);
  }

  /** The cases that have a solution, if there are enough of them to learn from or to test on. */
  public static CaseBase solvedCases(Domain domain) {
    Place place = Place.of(domain.source().file());
    if (domain.vocabulary().attributes(Side.SOLUTION).isEmpty()) {
      throw new InputException(
          "no-solution",
          place,
          "No attribute is a solution.",
          "Name the solution's columns, with --solution for a table, and in a .cw file with solution after cases from.");
    }
    if (domain.vocabulary().attributes(Side.PROBLEM).isEmpty()) {
      throw new InputException(
          "no-problem",
          place,
          "No attribute describes the problem.",
          "Leave at least one column beside the solution.");
    }
    CaseBase cases = domain.casesToRank().solved();
    if (cases.size() < LEAST_CASES) {
      throw new InputException(
          "too-few-cases",
          place,
          "Only " + Numbers.count(cases.size(), "case has", "cases have") + " a solution.",
          "Give at least " + LEAST_CASES + " solved cases.");
    }
    return cases;
  }
}
