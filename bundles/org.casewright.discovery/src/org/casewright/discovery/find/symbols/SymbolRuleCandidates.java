package org.casewright.discovery.find.symbols;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.casewright.discovery.find.features.Conjunction;
import org.casewright.discovery.find.features.Feature;
import org.casewright.discovery.find.features.Literal;
import org.casewright.discovery.find.pairs.Pairing;

/** Proposes rules that would mend the vote on one target. */
final class SymbolRuleCandidates {
  private static final double LEAST_PURITY = 0.6;

  /** How many of a target's wrong sources get rules of their own. */
  private static final int SOURCES_A_SEED = 3;

  private final List<Feature> features;
  private final Pairing pairs;
  private final Random random;
  private final ConjunctionGrower grower;
  private final Set<List<Object>> proposed = new HashSet<>();
  private final Map<List<Object>, long[]> holders = new HashMap<>();
  private final Map<List<Object>, long[]> reaches = new HashMap<>();

  /**
   * A proposed rule.
   *
   * @param inside the positions of the targets in its conjunction
   */
  record SymbolCandidate(SymbolRule rule, VoteCounts counts, int[] inside) {}

  SymbolRuleCandidates(List<Feature> features, Pairing pairs, int mostTests, Random random) {
    this.features = features;
    this.pairs = pairs;
    this.random = random;
    this.grower = new ConjunctionGrower(features, pairs.targets(), mostTests, random);
  }

  /** Only rules that it has not proposed before. */
  List<SymbolCandidate> around(VoteCounts counts, int seed) {
    VoteOptions question = counts.question();
    int option = counts.truth(seed);
    if (!question.isProposable(option)) {
      return List.of();
    }
    long[] wanted =
        holders.computeIfAbsent(
            List.of(question, option), key -> grower.bits(at -> counts.truth(at) == option));
    List<SymbolRule> rules = new ArrayList<>(intoConjunctions(question, seed, option, wanted));
    int[] wrong =
        Arrays.stream(pairs.sources()[seed])
            .filter(source -> question.option(source) != option)
            .toArray();
    for (int tried = 0; tried < SOURCES_A_SEED && wrong.length > 0; tried++) {
      // The nearer a source, the likelier it is drawn.
      rules.addAll(
          acrossDifference(
              question,
              seed,
              wrong[(int) (wrong.length * Math.pow(random.nextDouble(), 2))],
              wanted));
    }
    return rules.stream()
        .filter(
            rule ->
                rule.strength() >= LEAST_PURITY
                    && proposed.add(
                        List.of(
                            question,
                            option,
                            rule.conjunction().key(),
                            rule.from(),
                            rule.replaced())))
        .map(rule -> new SymbolCandidate(rule, counts, grower.inside(rule.conjunction())))
        .toList();
  }

  /**
   * Rules for entering a conjunction whose cases are solved alike, whatever the source's solution
   * was.
   */
  private List<SymbolRule> intoConjunctions(
      VoteOptions question, int seed, int option, long[] wanted) {
    List<SymbolRule> rules = new ArrayList<>();
    for (ConjunctionGrower.Grown grown :
        grower.grow(Conjunction.EVERYWHERE, seed, grower.all(), wanted)) {
      for (Literal literal : grown.conjunction().literals()) {
        for (Literal from : literal.outsides()) {
          rules.add(
              new SymbolRule(
                  question,
                  grown.conjunction(),
                  from,
                  question.others(option),
                  option,
                  grown.purity()));
        }
      }
    }
    return rules;
  }

  /**
   * Rules for what one difference does to this source's solution. That solution tells much about
   * the problem, so they need fewer conditions, and carry over to more targets.
   */
  private List<SymbolRule> acrossDifference(
      VoteOptions question, int seed, int source, long[] wanted) {
    int target = pairs.targets()[seed];
    List<Feature> differing =
        features.stream()
            .filter(
                feature ->
                    feature.bins()[source] != feature.bins()[target]
                        && feature.bins()[source] != Feature.UNKNOWN
                        && feature.bins()[target] != Feature.UNKNOWN)
            .toList();
    if (differing.isEmpty()) {
      return List.of();
    }
    Feature feature = differing.get(random.nextInt(differing.size()));
    List<Literal> parting =
        feature.splits().stream()
            .filter(split -> split.holds(target) != split.holds(source))
            .toList();
    Literal split = parting.get(random.nextInt(parting.size()));
    Literal to = split.holds(target) ? split : split.negated();
    Literal from = feature.isOrdered() ? to.negated() : feature.only(feature.bins()[source]);
    SymbolRule bare =
        new SymbolRule(
            question,
            Conjunction.EVERYWHERE,
            from,
            1L << question.bin(question.option(source)),
            question.option(target),
            0);
    long[] reached =
        reaches.computeIfAbsent(
            List.of(question, from, to, bare.replaced()),
            key ->
                grower.bits(
                    at ->
                        to.holds(pairs.targets()[at]) && firesFromAny(bare, pairs.sources()[at])));
    return grower.grow(Conjunction.EVERYWHERE.and(to), seed, reached, wanted).stream()
        .map(
            grown ->
                new SymbolRule(
                    question,
                    grown.conjunction(),
                    from,
                    bare.replaced(),
                    bare.option(),
                    grown.purity()))
        .toList();
  }

  private static boolean firesFromAny(SymbolRule rule, int[] sources) {
    for (int source : sources) {
      if (rule.firesFrom(source)) {
        return true;
      }
    }
    return false;
  }
}
