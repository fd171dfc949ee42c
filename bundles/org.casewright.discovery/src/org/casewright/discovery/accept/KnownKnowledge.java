package org.casewright.discovery.accept;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.casewright.core.pairs.Pairs;
import org.casewright.domain.Domain;
import org.casewright.rules.compose.Covering;
import org.casewright.rules.evidence.CaseMatcher;
import org.casewright.rules.itemsets.Item;
import org.casewright.rules.itemsets.ItemsetReader;
import org.casewright.rules.itemsets.ItemsetReading;
import org.casewright.rules.logic.FootprintIndex;
import org.casewright.rules.logic.RuleProfile;
import org.casewright.runtime.BitSets;
import org.casewright.runtime.regions.Footprint;
import org.casewright.runtime.regions.Regions;
import org.casewright.runtime.rules.Change;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.vocabulary.Attribute;

/** Tells which itemsets a domain's rules already cover, alone or composed. Safe for any thread. */
public final class KnownKnowledge {
  private static final int SAMPLED_PAIRS = 200;

  private final Regions logic;
  private final ItemsetReader reader;
  private final CaseMatcher matcher;
  private final List<Covering.Measured> rules;
  private final Covering covering;
  private final FootprintIndex byConditions;

  public KnownKnowledge(Domain domain) {
    logic = new Regions(domain.cases());
    reader = new ItemsetReader(logic);
    matcher = new CaseMatcher(domain.cases());
    rules = Covering.Measured.ofAll(domain.knowledge().rules(), logic, matcher);
    covering = new Covering(rules, logic, matcher, domain.entailment());
    byConditions =
        new FootprintIndex(
            rules.stream().map(rule -> conditionsOf(rule.profile().rule())).toList(), logic);
  }

  public boolean covers(Rule rule) {
    return !rules.isEmpty() && !derive(rule).isEmpty();
  }

  public boolean covers(List<Item> items) {
    return !derivation(items).isEmpty();
  }

  /**
   * The rule that covers the itemset, or the steps of a composite that does; none if it is news.
   */
  public List<Rule> derivation(List<Item> items) {
    if (rules.isEmpty()) {
      return List.of();
    }
    ItemsetReading reading = reader.read(items);
    Footprint footprint = conditionsOf(reading.rule());
    if (footprint.isEmpty()) {
      return List.of();
    }
    if (reading.isComplete()) {
      return reading.rule().changes().isEmpty() ? List.of() : derive(reading.rule());
    }
    // What the itemset leaves open is known if a rule that fires there settles it as the pairs do.
    return byConditions.enclosing(footprint).stream()
        .mapToObj(position -> settled(reading, rules.get(position).profile().rule()))
        .flatMap(Optional::stream)
        .map(this::derive)
        .filter(steps -> !steps.isEmpty())
        .findFirst()
        .orElse(List.of());
  }

  private Optional<Rule> settled(ItemsetReading reading, Rule by) {
    Set<String> open = reading.open().stream().map(Attribute::name).collect(Collectors.toSet());
    List<Change> changes = new ArrayList<>(reading.rule().changes());
    changes.removeIf(change -> open.contains(change.attribute()));
    by.changes().stream().filter(change -> open.contains(change.attribute())).forEach(changes::add);
    if (!changes.stream().map(Change::attribute).toList().containsAll(open)) {
      return Optional.empty();
    }
    Rule rule = Rule.of("", reading.rule().conditions(), changes, "");
    Pairs own = reading.pairs(matcher, SAMPLED_PAIRS);
    return matcher.evidence(rule, own).confidence() > 0.5 ? Optional.of(rule) : Optional.empty();
  }

  private List<Rule> derive(Rule rule) {
    return covering
        .derive(
            Covering.Measured.of(RuleProfile.of(rule, logic), matcher),
            BitSets.all(rules.size()),
            Covering.MOST_STEPS)
        .stream()
        .map(position -> rules.get(position).profile().rule())
        .toList();
  }

  private Footprint conditionsOf(Rule rule) {
    return Footprint.of(Rule.of("", rule.conditions(), List.of(), ""), logic);
  }
}
