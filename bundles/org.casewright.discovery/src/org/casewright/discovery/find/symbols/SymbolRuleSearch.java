package org.casewright.discovery.find.symbols;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.stream.IntStream;
import org.casewright.discovery.find.features.Feature;
import org.casewright.discovery.find.pairs.Pairing;
import org.casewright.discovery.find.symbols.SymbolRuleCandidates.SymbolCandidate;
import org.casewright.runtime.Progress;

/** Proposes rules around the targets that the vote gets wrong, and keeps those that help most. */
final class SymbolRuleSearch {
  private static final int SEEDS = 120;

  /** How many features of the target a rule may test. Short rules owe less to chance. */
  private static final int MOST_TESTS = 4;

  /** What a rule must save, in lost votes, to be worth reading. */
  private static final double LEAST_GAIN = 0.05;

  /** How much a conjunction's impurity, real or feared, counts against its rules. */
  private static final double PURITY_POWER = 2;

  /** More replaced options than this read better as "any other". */
  private static final int MOST_REPLACED = 3;

  private record Rated(SymbolCandidate candidate, double score) {}

  private final List<VoteCounts> allCounts;
  private final int targets;
  private final Random random = new Random(1);
  private final SymbolRuleCandidates proposals;
  private final int mostRules;
  private final List<SymbolCandidate> candidates = new ArrayList<>();

  private final List<SymbolRule> chosen = new ArrayList<>();

  SymbolRuleSearch(
      List<VoteOptions> questions, List<Feature> features, Pairing pairs, int mostRules) {
    this.allCounts = questions.stream().map(question -> new VoteCounts(question, pairs)).toList();
    this.targets = pairs.size();
    this.proposals = new SymbolRuleCandidates(features, pairs, MOST_TESTS, random);
    this.mostRules = mostRules;
  }

  /** All rules so far, after adding those whose gain exceeds its noise so many times. */
  List<SymbolRule> extend(double significance, Progress progress) {
    if (chosen.size() < mostRules) {
      propose(progress);
      choose(significance, progress);
    }
    return List.copyOf(chosen);
  }

  private void propose(Progress progress) {
    double total = 0;
    for (VoteCounts counts : allCounts) {
      total += IntStream.range(0, targets).mapToDouble(counts::loss).sum();
    }
    // Evenly spaced draws along the summed losses: a target is a seed as often as it deserves.
    double spacing = Math.max(LEAST_GAIN, total / SEEDS);
    double ahead = spacing * random.nextDouble();
    for (VoteCounts counts : allCounts) {
      for (int at = 0; at < targets; at++) {
        for (ahead -= counts.loss(at); ahead < 0; ahead += spacing) {
          progress.checkCancelled();
          candidates.addAll(proposals.around(counts, at));
        }
      }
    }
  }

  /** Gains seldom grow as rules are added, so only the candidate at the top is rated again. */
  private void choose(double significance, Progress progress) {
    PriorityQueue<Rated> queue =
        new PriorityQueue<>(Comparator.comparingDouble(rated -> -rated.score()));
    List<SymbolCandidate> hopeful = new ArrayList<>();
    for (SymbolCandidate candidate : candidates) {
      progress.checkCancelled();
      VoteCounts.VoteGain gain = candidate.counts().gain(candidate.rule(), candidate.inside());
      if (gain.sum() > LEAST_GAIN) {
        hopeful.add(candidate);
        queue.add(new Rated(candidate, score(candidate, gain, significance)));
      }
    }
    candidates.clear();
    candidates.addAll(hopeful);
    while (!queue.isEmpty() && queue.element().score() > LEAST_GAIN && chosen.size() < mostRules) {
      SymbolCandidate candidate = queue.remove().candidate();
      double score =
          score(
              candidate,
              candidate.counts().gain(candidate.rule(), candidate.inside()),
              significance);
      if (!queue.isEmpty() && score < queue.element().score()) {
        queue.add(new Rated(candidate, score));
      } else if (score > LEAST_GAIN) {
        long replaced = candidate.counts().apply(candidate.rule(), candidate.inside());
        keep(
            Long.bitCount(replaced) > MOST_REPLACED
                ? candidate.rule()
                : candidate.rule().replacing(replaced));
      }
    }
  }

  private void keep(SymbolRule rule) {
    for (int at = 0; at < chosen.size(); at++) {
      Optional<SymbolRule> merged = chosen.get(at).merged(rule);
      if (merged.isPresent()) {
        chosen.set(at, merged.get());
        return;
      }
    }
    chosen.add(rule);
  }

  private static double score(
      SymbolCandidate candidate, VoteCounts.VoteGain gain, double significance) {
    return gain.sum() * Math.pow(candidate.rule().strength(), PURITY_POWER)
        - significance * gain.noise();
  }
}
