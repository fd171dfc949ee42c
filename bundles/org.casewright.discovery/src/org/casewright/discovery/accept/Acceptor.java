package org.casewright.discovery.accept;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.casewright.domain.Domain;
import org.casewright.rules.evidence.CaseMatcher;
import org.casewright.rules.itemsets.Fitter;
import org.casewright.rules.itemsets.Item;
import org.casewright.rules.itemsets.ItemsetReader;
import org.casewright.rules.itemsets.ItemsetReading;
import org.casewright.rules.itemsets.RuleNames;
import org.casewright.rules.itemsets.Supplement;
import org.casewright.runtime.Progress;
import org.casewright.runtime.Spelling;
import org.casewright.runtime.cases.Column;
import org.casewright.runtime.regions.Regions;
import org.casewright.runtime.rules.Change;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.rules.RuleWords;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Symbols;

/** Makes finished rules of a domain's itemsets. Safe for any thread. */
public final class Acceptor {
  private final Domain domain;

  private final Regions logic;
  private final ItemsetReader reader;
  private final CaseMatcher matcher;

  /**
   * The domain should hold the rules accepted so far, since numeric changes are fitted beside them.
   */
  public Acceptor(Domain domain) {
    this.domain = domain;
    this.logic = new Regions(domain.cases());
    this.reader = new ItemsetReader(logic);
    this.matcher = new CaseMatcher(domain.cases());
  }

  public Acceptance accept(List<Item> items) {
    return accept(items, List.of());
  }

  /**
   * @param chosen the analyst's answers to earlier {@link Acceptance.Incomplete} results
   */
  public Acceptance accept(List<Item> items, List<? extends Change> chosen) {
    ItemsetReading reading = reader.read(items);
    for (Change change : chosen) {
      reading = reading.with(change);
    }
    if (reading.isComplete() && reading.rule().changes().isEmpty()) {
      return new Acceptance.Refused("The itemset changes nothing in the solution.");
    }
    if (!firesOnItsPairs(reading)) {
      return new Acceptance.Refused(
          "Its pairs differ only in values that are unknown or straddle a cut, on which no rule fires.");
    }
    Supplement supplement =
        Supplement.of(
            reading, domain.knowledge().rules(), matcher, logic, Supplement.Effort.SINGLE);
    reading = supplement.reading();
    if (reading.isComplete()) {
      return reading.rule().changes().isEmpty()
          ? new Acceptance.Refused(
              "Its change is already made by "
                  + names(supplement.avoided())
                  + ", and one more rule would overshoot.")
          : new Acceptance.Accepted(withCompany(finish(reading.rule(), takenNames()), supplement));
    }
    Attribute open = reading.open().get(0);
    List<Acceptance.Choice> choices = choices(reading, open);
    return choices.isEmpty()
        ? new Acceptance.Refused(
            "None of its pairs has exact values of " + open.name() + " to take a change from.")
        : new Acceptance.Incomplete(open, choices);
  }

  /**
   * The rules of all the itemsets that need no choice, in their order and each once, under distinct
   * names. Each is read by itself, whatever other rules there are.
   */
  public List<Rule> acceptAll(List<List<Item>> itemsets, Progress progress) {
    progress.begin("Reading itemsets as rules", itemsets.size());
    List<Rule> complete =
        itemsets.parallelStream()
            .map(
                items -> {
                  progress.checkCancelled();
                  progress.advance(1);
                  return Fitter.complete(
                      reader.read(items), matcher, Supplement.Effort.BULK.pairs());
                })
            .filter(
                reading ->
                    reading.isComplete()
                        && !reading.rule().changes().isEmpty()
                        && firesOnItsPairs(reading))
            .map(reading -> described(reading.rule()))
            .toList();
    Set<String> taken = takenNames();
    return complete.stream().distinct().map(rule -> named(rule, taken)).toList();
  }

  /**
   * As {@link #acceptAll}, but the rules work together. Numeric changes add up, so each is fitted
   * to what the rules before it leave unexplained, and an itemset that adds nothing gives no rule.
   */
  public List<Rule> acceptTogether(List<List<Item>> itemsets, Progress progress) {
    Map<Boolean, List<List<Item>>> byFitting =
        itemsets.stream()
            .collect(
                Collectors.partitioningBy(
                    items -> reader.read(items).open().stream().anyMatch(Fitter::isFitted)));
    List<Rule> rules = new ArrayList<>(domain.knowledge().rules());
    rules.addAll(acceptAll(byFitting.getOrDefault(false, List.of()), progress));
    Set<String> taken =
        rules.stream().map(Rule::name).collect(Collectors.toCollection(HashSet::new));
    List<List<Item>> numeric = byFitting.getOrDefault(true, List.of());
    progress.begin("Fitting numeric changes", numeric.size());
    for (List<Item> items : numeric) {
      progress.checkCancelled();
      ItemsetReading reading = reader.read(items);
      if (firesOnItsPairs(reading)) {
        Supplement supplement =
            Supplement.of(reading, rules, matcher, logic, Supplement.Effort.BULK);
        Rule rule = supplement.reading().rule();
        if (supplement.reading().isComplete() && !rule.changes().isEmpty()) {
          rules.add(withCompany(finish(rule, taken), supplement));
        }
      }
      progress.advance(1);
    }
    return rules.subList(domain.knowledge().rules().size(), rules.size());
  }

  /**
   * Gives the rule its evidence and a name, which it adds to those taken. An explanation is kept.
   */
  Rule finish(Rule rule, Set<String> taken) {
    return named(described(rule), taken);
  }

  private Rule described(Rule rule) {
    return rule.withEvidence(matcher.evidence(rule))
        .because(
            rule.explanation().isBlank()
                ? new RuleWords(domain.vocabulary()).rule(rule)
                : rule.explanation());
  }

  private static Rule named(Rule rule, Set<String> taken) {
    String name = RuleNames.name(rule, taken);
    taken.add(name);
    return rule.withName(name);
  }

  Set<String> takenNames() {
    return domain.knowledge().rules().stream()
        .map(Rule::name)
        .collect(Collectors.toCollection(HashSet::new));
  }

  /** Says which other rules a fitted change depends on, since it is wrong without them. */
  private static Rule withCompany(Rule rule, Supplement supplement) {
    return rule.because(
        rule.explanation()
            + (supplement.besides().isEmpty()
                ? ""
                : " This adds to " + names(supplement.besides()) + ".")
            + (supplement.avoided().isEmpty()
                ? ""
                : " Other such pairs are left to " + names(supplement.avoided()) + "."));
  }

  private static String names(List<Rule> rules) {
    return Spelling.list(rules.stream().map(Rule::name).toList());
  }

  private boolean firesOnItsPairs(ItemsetReading reading) {
    return !matcher.sources(reading.rule()).isEmpty() && !reading.targets(matcher).isEmpty();
  }

  private List<Acceptance.Choice> choices(ItemsetReading reading, Attribute attribute) {
    Column column = domain.cases().column(attribute.name());
    Map<String, Integer> counts = new TreeMap<>();
    reading.targets(matcher).stream()
        .mapToObj(column::value)
        .flatMap(Optional::stream)
        .forEach(
            value -> {
              if (value instanceof Symbols symbols) {
                symbols.names().forEach(name -> counts.merge(name, 1, Integer::sum));
              } else if (attribute.kind() == Kind.ORDERED && ((Range) value).isPoint()) {
                counts.merge(attribute.show(value), 1, Integer::sum);
              }
            });
    return counts.entrySet().stream()
        .map(
            entry ->
                new Acceptance.Choice(
                    new Change.Add(attribute.name(), entry.getKey()), entry.getValue()))
        .sorted(Comparator.comparingInt(choice -> -choice.cases()))
        .toList();
  }
}
