package org.casewright.discovery.find.symbols;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.casewright.discovery.find.features.Feature;
import org.casewright.discovery.find.pairs.GivenRules;
import org.casewright.discovery.find.pairs.Pairing;
import org.casewright.discovery.find.pairs.RuleFinder;
import org.casewright.discovery.find.pairs.RuleModel;
import org.casewright.discovery.find.pairs.SourceAnswers;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.Column;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.vocabulary.Attribute;

/** A solution that is a symbol, a level, or a set of decisions. */
public final class SymbolRuleFinder implements RuleFinder {
  /** How many times its own noise a rule's gain must be, at each level. */
  private static final double[] SIGNIFICANCES = {3, 2.2, 1.6, 1.1, 0.6};

  /** Rarer decisions of a set are left to the vote: rules for the others would crowd theirs out. */
  private static final int MOST_QUESTIONS = 64;

  private static final int MOST_COORDINATES = 64;
  private static final int MOST_PROPOSED = 100;
  private static final int MOST_PAIRS = 250_000;

  private final Column solutions;
  private final List<VoteOptions> questions;
  private final List<Feature> features;

  public SymbolRuleFinder(
      CaseBase cases, Attribute attribute, List<Feature> features, GivenRules accepted) {
    this.solutions = cases.column(attribute.name());
    this.questions =
        VoteOptions.of(cases, attribute, accepted).stream().limit(MOST_QUESTIONS).toList();
    this.features = features;
  }

  @Override
  public RuleModel unlearned() {
    return new SymbolRules(List.of());
  }

  @Override
  public double[] coordinates(int row) {
    if (!solutions.isKnown(row)) {
      return new double[0];
    }
    if (questions.size() != 1) {
      return questions.stream().mapToDouble(question -> question.option(row)).toArray();
    }
    double[] point = new double[Math.min(MOST_COORDINATES, questions.get(0).bins())];
    point[questions.get(0).bin(questions.get(0).option(row))] = 1;
    return point;
  }

  @Override
  public List<RuleModel> fit(Pairing all, int levels, int mostRules, Progress progress) {
    Pairing pairs = all.among(solutions::isKnown).thinned(MOST_PAIRS);
    if (pairs.size() == 0) {
      return Collections.nCopies(levels, unlearned());
    }
    SymbolRuleSearch search =
        new SymbolRuleSearch(questions, features, pairs, mostRules, SearchAim.LEARNING);
    List<RuleModel> models = new ArrayList<>();
    for (int level = 0; level < levels; level++) {
      models.add(new SymbolRules(search.extend(SIGNIFICANCES[level], progress)));
    }
    return models;
  }

  @Override
  public List<Rule> propose(Pairing all, Progress progress) {
    Pairing pairs = all.among(solutions::isKnown).thinned(MOST_PAIRS);
    if (pairs.size() == 0 || features.isEmpty()) {
      return List.of();
    }
    SymbolRuleSearch search =
        new SymbolRuleSearch(questions, features, pairs, MOST_PROPOSED, SearchAim.REVIEW);
    List<SymbolRule> chosen = List.of();
    for (double significance : SIGNIFICANCES) {
      chosen = search.extend(significance, progress);
    }
    return chosen.stream().map(SymbolRule::rule).distinct().toList();
  }

  private final class SymbolRules implements RuleModel {
    /** The strongest first. */
    private final List<SymbolRule> ranked;

    SymbolRules(List<SymbolRule> chosen) {
      ranked =
          chosen.stream().sorted(Comparator.comparingDouble(rule -> -rule.strength())).toList();
    }

    @Override
    public SourceAnswers answers(int target, int[] sources) {
      if (!solutions.isKnown(target)) {
        return SourceAnswers.UNSCORED;
      }
      List<SymbolRule> active = new ArrayList<>();
      for (SymbolRule rule : ranked) {
        if (rule.conjunction().holds(target)) {
          active.add(rule);
        }
      }
      int[] truths = new int[questions.size()];
      int[][] proposals = new int[questions.size()][sources.length];
      for (int at = 0; at < truths.length; at++) {
        truths[at] = questions.get(at).option(target);
        for (int rank = 0; rank < sources.length; rank++) {
          proposals[at][rank] = proposal(questions.get(at), active, sources[rank], target);
        }
      }
      return new Votes(truths, proposals);
    }

    /** Priorities are negative, so that a rule written without one overrides any learned rule. */
    @Override
    public List<Rule> rules() {
      return IntStream.range(0, ranked.size())
          .mapToObj(rank -> ranked.get(rank).rule().withPriority(-1 - rank))
          .toList();
    }

    private int proposal(VoteOptions question, List<SymbolRule> active, int source, int target) {
      int start = question.start(source, target);
      for (int at = 0; at < active.size() && start == question.option(source); at++) {
        SymbolRule rule = active.get(at);
        if (rule.question() == question && rule.firesFrom(source)) {
          return rule.option();
        }
      }
      return start;
    }
  }
}
