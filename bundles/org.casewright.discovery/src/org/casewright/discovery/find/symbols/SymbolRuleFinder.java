package org.casewright.discovery.find.symbols;

import java.util.List;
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
  /** How many times its own noise a rule's gain must be, in each round of the search. */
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
    return this::votes;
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
  public List<Rule> propose(Pairing all, Progress progress) {
    Pairing pairs = all.among(solutions::isKnown).thinned(MOST_PAIRS);
    if (pairs.size() == 0 || features.isEmpty()) {
      return List.of();
    }
    SymbolRuleSearch search = new SymbolRuleSearch(questions, features, pairs, MOST_PROPOSED);
    List<SymbolRule> chosen = List.of();
    for (double significance : SIGNIFICANCES) {
      chosen = search.extend(significance, progress);
    }
    return chosen.stream().map(SymbolRule::rule).distinct().toList();
  }

  private SourceAnswers votes(int target, int[] sources) {
    if (!solutions.isKnown(target)) {
      return SourceAnswers.UNSCORED;
    }
    int[] truths = new int[questions.size()];
    int[][] proposals = new int[questions.size()][sources.length];
    for (int at = 0; at < truths.length; at++) {
      truths[at] = questions.get(at).option(target);
      for (int rank = 0; rank < sources.length; rank++) {
        proposals[at][rank] = questions.get(at).start(sources[rank], target);
      }
    }
    return new Votes(truths, proposals);
  }
}
