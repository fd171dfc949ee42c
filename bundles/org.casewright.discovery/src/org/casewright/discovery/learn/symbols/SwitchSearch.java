package org.casewright.discovery.learn.symbols;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.stream.IntStream;
import org.casewright.discovery.learn.pairs.Feature;
import org.casewright.discovery.learn.pairs.Pairing;
import org.casewright.discovery.learn.symbols.SwitchCandidates.Offer;
import org.casewright.runtime.Progress;

/** Proposes rules around the targets that the vote gets wrong, and keeps those that help most. */
final class SwitchSearch {
  private static final int SEEDS = 120;

  /** What a rule must save, in lost votes, to be worth reading. */
  private static final double LEAST_GAIN = 0.05;

  /** How much a conjunction's impurity, real or feared, counts against its rules. */
  private static final double PURITY_POWER = 2;

  /** More replaced options than this read better as "any other". */
  private static final int MOST_REPLACED = 3;

  private record Rated(Offer offer, double score) {}

  private final List<VoteCounts> tallies;
  private final int targets;
  private final Random random = new Random(1);
  private final SwitchCandidates proposals;
  private final int mostRules;
  private final List<Offer> offers = new ArrayList<>();

  private final List<Switch> chosen = new ArrayList<>();

  SwitchSearch(List<VoteOptions> ballots, List<Feature> features, Pairing pairs, int mostRules) {
    this.tallies = ballots.stream().map(ballot -> new VoteCounts(ballot, pairs)).toList();
    this.targets = pairs.size();
    this.proposals = new SwitchCandidates(features, pairs, random);
    this.mostRules = mostRules;
  }

  /** All rules so far, after adding those whose gain exceeds its noise so many times. */
  List<Switch> extend(double significance, Progress progress) {
    if (chosen.size() < mostRules) {
      propose(progress);
      choose(significance, progress);
    }
    return List.copyOf(chosen);
  }

  private void propose(Progress progress) {
    double total = 0;
    for (VoteCounts tally : tallies) {
      total += IntStream.range(0, targets).mapToDouble(tally::loss).sum();
    }
    // Evenly spaced draws along the summed losses: a target is a seed as often as it deserves.
    double spacing = Math.max(LEAST_GAIN, total / SEEDS);
    double ahead = spacing * random.nextDouble();
    for (VoteCounts tally : tallies) {
      for (int at = 0; at < targets; at++) {
        for (ahead -= tally.loss(at); ahead < 0; ahead += spacing) {
          progress.checkCancelled();
          offers.addAll(proposals.around(tally, at));
        }
      }
    }
  }

  /** Gains seldom grow as rules are added, so only the offer at the top is rated again. */
  private void choose(double significance, Progress progress) {
    PriorityQueue<Rated> queue =
        new PriorityQueue<>(Comparator.comparingDouble(rated -> -rated.score()));
    List<Offer> hopeful = new ArrayList<>();
    for (Offer offer : offers) {
      progress.checkCancelled();
      VoteCounts.Gain gain = offer.tally().gain(offer.rule(), offer.inside());
      if (gain.sum() > LEAST_GAIN) {
        hopeful.add(offer);
        queue.add(new Rated(offer, score(offer, gain, significance)));
      }
    }
    offers.clear();
    offers.addAll(hopeful);
    while (!queue.isEmpty() && queue.element().score() > LEAST_GAIN && chosen.size() < mostRules) {
      Offer offer = queue.remove().offer();
      double score = score(offer, offer.tally().gain(offer.rule(), offer.inside()), significance);
      if (!queue.isEmpty() && score < queue.element().score()) {
        queue.add(new Rated(offer, score));
      } else if (score > LEAST_GAIN) {
        long replaced = offer.tally().apply(offer.rule(), offer.inside());
        keep(
            Long.bitCount(replaced) > MOST_REPLACED
                ? offer.rule()
                : offer.rule().replacing(replaced));
      }
    }
  }

  private void keep(Switch rule) {
    for (int at = 0; at < chosen.size(); at++) {
      Optional<Switch> merged = chosen.get(at).merged(rule);
      if (merged.isPresent()) {
        chosen.set(at, merged.get());
        return;
      }
    }
    chosen.add(rule);
  }

  private static double score(Offer offer, VoteCounts.Gain gain, double significance) {
    return gain.sum() * Math.pow(offer.rule().strength(), PURITY_POWER)
        - significance * gain.noise();
  }
}
