package org.casewright.discovery.accept;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.casewright.domain.Domain;
import org.casewright.rules.RulePattern;
import org.casewright.rules.itemsets.Item;
import org.casewright.rules.itemsets.PatternMatcher;
import org.casewright.runtime.Progress;
import org.casewright.runtime.regions.Regions;
import org.casewright.runtime.rules.Evidence;
import org.casewright.runtime.rules.Rule;

/**
 * A concrete rule that a pattern gives when it is matched against itemsets.
 *
 * @param itemsets the positions of those that it matched
 */
public record PatternInstance(Rule rule, String pattern, List<Integer> itemsets) {

  /**
   * All that the domain's patterns propose and its rules do not yet say, the most reliable first.
   */
  public static List<PatternInstance> from(
      Domain domain, List<List<Item>> itemsets, Progress progress) {
    Regions logic = new Regions(domain.cases());
    Map<Rule, List<Integer>> matches = new LinkedHashMap<>();
    progress.begin(
        "Matching patterns", (long) domain.knowledge().patterns().size() * itemsets.size());
    for (RulePattern pattern : domain.knowledge().patterns()) {
      PatternMatcher matcher = new PatternMatcher(pattern, logic);
      for (int position = 0; position < itemsets.size(); position++) {
        progress.checkCancelled();
        for (Rule instance : matcher.match(itemsets.get(position))) {
          matches.computeIfAbsent(instance, key -> new ArrayList<>()).add(position);
        }
        progress.advance(1);
      }
    }
    Set<List<Object>> said =
        domain.knowledge().rules().stream()
            .map(PatternInstance::content)
            .collect(Collectors.toCollection(HashSet::new));
    RuleDrafter drafter = new RuleDrafter(domain);
    List<Rule> taken = new ArrayList<>(domain.knowledge().rules());
    List<PatternInstance> proposals = new ArrayList<>();
    matches.forEach(
        (instance, positions) -> {
          if (said.add(content(instance))) {
            Rule rule = drafter.finish(instance, taken, progress).withPriority(instance.priority());
            taken.add(rule);
            proposals.add(new PatternInstance(rule, instance.name(), List.copyOf(positions)));
          }
        });
    proposals.sort(
        Comparator.comparingDouble(
            proposal -> -proposal.rule().evidence().map(Evidence::confidence).orElse(0.0)));
    return proposals;
  }

  private static List<Object> content(Rule rule) {
    return List.of(Set.copyOf(rule.conditions()), Set.copyOf(rule.changes()));
  }
}
