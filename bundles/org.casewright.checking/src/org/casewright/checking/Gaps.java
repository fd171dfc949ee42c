package org.casewright.checking;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.casewright.core.pairs.Pairs;
import org.casewright.domain.Domain;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.firing.Adaptation;
import org.casewright.runtime.firing.RuleSet;
import org.casewright.runtime.rules.RuleWords;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Value;

/**
 * Counts the differences between neighbours that no rule handles, where the solution changes too.
 */
final class Gaps {
  /**
   * A difference is frequent if it shows in so many pairs, and in this share of the unexplained.
   */
  private static final int LEAST_PAIRS = 2;

  private static final double LEAST_SHARE = 0.02;

  private record GapKey(String attribute, String difference, String change) {}

  private Gaps() {}

  /** The most frequent first. */
  static List<Gap> among(Domain domain, Pairs neighbours, Progress progress) {
    CaseBase cases = domain.cases();
    RuleSet rules = new RuleSet(cases.vocabulary(), domain.knowledge().rules());
    Map<Integer, RuleSet.MatchedSource> sources = new HashMap<>();
    Map<Integer, RuleSet.MatchedTarget> targets = new HashMap<>();
    Map<GapKey, List<Integer>> found = new LinkedHashMap<>();
    List<Attribute> problemAttributes = cases.vocabulary().attributes(Side.PROBLEM);
    List<Attribute> solutionAttributes = cases.vocabulary().attributes(Side.SOLUTION);
    int unexplained = 0;
    progress.begin("Looking for gaps", neighbours.size());
    for (int pair = 0; pair < neighbours.size(); pair++) {
      progress.checkCancelled();
      RuleSet.MatchedSource source =
          sources.computeIfAbsent(
              neighbours.sources()[pair],
              row -> rules.source(cases.problem(row), cases.solution(row)));
      RuleSet.MatchedTarget target =
          targets.computeIfAbsent(
              neighbours.targets()[pair], row -> rules.target(cases.problem(row)));
      Adaptation adapted = rules.adapt(source, target);
      Description reached = adapted.solution();
      Description wanted = cases.solution(neighbours.targets()[pair]);
      List<String> changes =
          solutionAttributes.stream()
              .flatMap(attribute -> differences(attribute, reached, wanted).stream())
              .toList();
      if (!changes.isEmpty()) {
        unexplained++;
        Set<String> handled = adapted.handled();
        for (Attribute attribute : problemAttributes) {
          for (String difference :
              handled.contains(attribute.name())
                  ? List.<String>of()
                  : differences(attribute, source.problem(), target.problem())) {
            for (String change : changes) {
              found
                  .computeIfAbsent(
                      new GapKey(attribute.name(), difference, change), key -> new ArrayList<>())
                  .add(pair);
            }
          }
        }
      }
      progress.advance(1);
    }
    return frequent(found, neighbours, unexplained);
  }

  private static List<Gap> frequent(
      Map<GapKey, List<Integer>> found, Pairs neighbours, int unexplained) {
    return found.entrySet().stream()
        .filter(
            entry -> entry.getValue().size() >= Math.max(LEAST_PAIRS, LEAST_SHARE * unexplained))
        .map(
            entry ->
                new Gap(
                    entry.getKey().attribute(),
                    entry.getKey().difference(),
                    entry.getKey().change(),
                    new Pairs(
                        entry.getValue().stream()
                            .mapToInt(pair -> neighbours.sources()[pair])
                            .toArray(),
                        entry.getValue().stream()
                            .mapToInt(pair -> neighbours.targets()[pair])
                            .toArray()),
                    unexplained))
        .sorted(Comparator.comparingInt(gap -> -gap.pairs().size()))
        .toList();
  }

  /** In words coarse enough to recur: a number only rises or falls. */
  private static List<String> differences(Attribute attribute, Description from, Description to) {
    Optional<Value> before = from.get(attribute.name());
    Optional<Value> after = to.get(attribute.name());
    if (before.isEmpty() || after.isEmpty() || before.equals(after) || attribute.isText()) {
      return List.of();
    }
    if (attribute.kind() == Kind.SET) {
      List<String> had = ((Symbols) before.get()).names();
      List<String> has = ((Symbols) after.get()).names();
      String where = attribute.isBare() ? "" : " in " + attribute.name();
      return Stream.concat(
              had.stream()
                  .filter(name -> !has.contains(name))
                  .map(name -> name + " is lost" + where),
              has.stream()
                  .filter(name -> !had.contains(name))
                  .map(name -> name + " is gained" + where))
          .toList();
    }
    if (attribute.kind() != Kind.ORDERED
        && before.get() instanceof Range low
        && after.get() instanceof Range high) {
      return low.overlaps(high)
          ? List.of()
          : List.of(attribute.name() + (high.low() > low.low() ? " rises" : " falls"));
    }
    return List.of(
        RuleWords.transition(attribute, attribute.show(before.get()), attribute.show(after.get())));
  }
}
