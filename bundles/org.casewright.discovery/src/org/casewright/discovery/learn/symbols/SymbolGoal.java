package org.casewright.discovery.learn.symbols;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.casewright.discovery.learn.pairs.Accepted;
import org.casewright.discovery.learn.pairs.Feature;
import org.casewright.discovery.learn.pairs.Goal;
import org.casewright.discovery.learn.pairs.Pairing;
import org.casewright.discovery.learn.pairs.RuleModel;
import org.casewright.discovery.learn.pairs.SourceAnswers;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.Column;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.vocabulary.Attribute;

/** A solution that is a symbol, a level, or a set of decisions. */
public final class SymbolGoal implements Goal {
  /** How many times its own noise a rule's gain must be, at each level. */
  private static final double[] SIGNIFICANCES = {3, 2.2, 1.6, 1.1, 0.6};

  /** Rarer decisions of a set are left to the vote: rules for the others would crowd theirs out. */
  private static final int MOST_BALLOTS = 64;

  private static final int MOST_COORDINATES = 64;
  private static final int MOST_PAIRS = 250_000;

  private final Column solutions;
  private final List<VoteOptions> ballots;
  private final List<Feature> features;

  public SymbolGoal(
      CaseBase cases, Attribute attribute, List<Feature> features, Accepted accepted) {
    this.solutions = cases.column(attribute.name());
    this.ballots = VoteOptions.of(cases, attribute, accepted).stream().limit(MOST_BALLOTS).toList();
    this.features = features;
  }

  @Override
  public RuleModel unlearned() {
    return new Switches(List.of());
  }

  @Override
  public double[] coordinates(int row) {
    if (!solutions.isKnown(row)) {
      return new double[0];
    }
    if (ballots.size() != 1) {
      return ballots.stream().mapToDouble(ballot -> ballot.option(row)).toArray();
    }
    double[] point = new double[Math.min(MOST_COORDINATES, ballots.get(0).bins())];
    point[ballots.get(0).bin(ballots.get(0).option(row))] = 1;
    return point;
  }

  @Override
  public List<RuleModel> fit(Pairing all, int levels, int mostRules, Progress progress) {
    Pairing pairs = all.among(solutions::isKnown).thinned(MOST_PAIRS);
    if (pairs.size() == 0) {
      return Collections.nCopies(levels, unlearned());
    }
    SwitchSearch search = new SwitchSearch(ballots, features, pairs, mostRules);
    List<RuleModel> models = new ArrayList<>();
    for (int level = 0; level < levels; level++) {
      models.add(new Switches(search.extend(SIGNIFICANCES[level], progress)));
    }
    return models;
  }

  private final class Switches implements RuleModel {
    /** The strongest first. */
    private final List<Switch> switches;

    Switches(List<Switch> chosen) {
      switches =
          chosen.stream().sorted(Comparator.comparingDouble(rule -> -rule.strength())).toList();
    }

    @Override
    public SourceAnswers answers(int target, int[] sources) {
      if (!solutions.isKnown(target)) {
        return SourceAnswers.UNSCORED;
      }
      List<Switch> active = new ArrayList<>();
      for (Switch rule : switches) {
        if (rule.conjunction().holds(target)) {
          active.add(rule);
        }
      }
      int[] truths = new int[ballots.size()];
      int[][] proposals = new int[ballots.size()][sources.length];
      for (int at = 0; at < truths.length; at++) {
        truths[at] = ballots.get(at).option(target);
        for (int rank = 0; rank < sources.length; rank++) {
          proposals[at][rank] = proposal(ballots.get(at), active, sources[rank], target);
        }
      }
      return new Votes(truths, proposals);
    }

    /** Priorities are negative, so that a rule written without one overrides any learned rule. */
    @Override
    public List<Rule> rules() {
      return IntStream.range(0, switches.size())
          .mapToObj(rank -> switches.get(rank).rule().withPriority(-1 - rank))
          .toList();
    }

    private int proposal(VoteOptions ballot, List<Switch> active, int source, int target) {
      int start = ballot.start(source, target);
      for (int at = 0; at < active.size() && start == ballot.option(source); at++) {
        Switch rule = active.get(at);
        if (rule.ballot() == ballot && rule.firesFrom(source)) {
          return rule.option();
        }
      }
      return start;
    }
  }
}
