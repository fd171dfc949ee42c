package org.casewright.discovery.accept;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.casewright.checking.gain.Errors;
import org.casewright.checking.plots.RulePlots;
import org.casewright.core.pairs.NearPairs;
import org.casewright.core.pairs.Pairs;
import org.casewright.discovery.evidence.NearPairMatches;
import org.casewright.discovery.find.ExplanationDrafts;
import org.casewright.discovery.find.RuleProposals;
import org.casewright.discovery.input.CaseSelection;
import org.casewright.discovery.itemsets.ItemsetTable;
import org.casewright.domain.Domain;
import org.casewright.rules.evidence.CaseMatcher;
import org.casewright.rules.itemsets.Item;
import org.casewright.rules.itemsets.ItemsetReader;
import org.casewright.rules.itemsets.ItemsetReading;
import org.casewright.rules.itemsets.RuleNames;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.Column;
import org.casewright.runtime.effects.Edit;
import org.casewright.runtime.effects.Shift;
import org.casewright.runtime.regions.Footprint;
import org.casewright.runtime.regions.Regions;
import org.casewright.runtime.rules.Change;
import org.casewright.runtime.rules.Condition;
import org.casewright.runtime.rules.Evidence;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.rules.RuleWords;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Vocabulary;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Makes rules of rows and itemsets, and finishes them for a file. It holds for one set of cases,
 * whatever rules are accepted. Safe for any thread.
 */
public final class RuleDrafter {
  private final Domain domain;
  private final CaseBase cases;
  private final List<Rule> given;
  private final Regions logic;
  private final ItemsetReader reader;
  private final CaseMatcher matcher;
  private final Map<Rule, Evidence> evidence = new ConcurrentHashMap<>();
  private final Map<Rule, Footprint> footprints = new ConcurrentHashMap<>();
  private @Nullable Pairs near;
  private @Nullable List<Rule> trends;

  /** Numeric changes are fitted to what the domain's rules leave unexplained. */
  public RuleDrafter(Domain domain) {
    this(domain, new CaseMatcher(domain.cases()));
  }

  /** For one who has the near pairs of all the domain's cases at hand. */
  RuleDrafter(Domain domain, NearPairMatches matches) {
    this(domain, matches.matcher());
    near = matches.near().pairs();
  }

  private RuleDrafter(Domain domain, CaseMatcher matcher) {
    this.domain = domain;
    this.matcher = matcher;
    cases = domain.cases();
    given = domain.knowledge().rules();
    logic = new Regions(cases);
    reader = new ItemsetReader(logic);
  }

  /** The row's found rule, or what its itemset reads as. See {@link #read}. */
  List<Rule> draft(ItemsetTable table, int row, Progress progress) {
    return table
        .foundRule(row)
        .map(rule -> Stream.of(rule).filter(this::canFire).toList())
        .orElseGet(() -> read(table.catalogue().forRules(table.items(row)), progress));
  }

  /** The row's found rule, or those that its itemset and its mirror state in full. */
  public List<Rule> statedBy(ItemsetTable table, int row) {
    return table
        .foundRule(row)
        .map(Stream::of)
        .orElseGet(
            () ->
                table.readings(row).stream()
                    .map(items -> reader.read(table.catalogue().forRules(items)))
                    .filter(reading -> reading.isComplete() && !reading.rule().changes().isEmpty())
                    .filter(reading -> !reading.targets(matcher).isEmpty())
                    .map(reading -> withoutFiller(reading.rule())))
        .filter(this::canFire)
        .toList();
  }

  /**
   * The rules that an itemset can mean, unfinished, the likeliest first. There are several if it
   * leaves a new value open. That a number crosses a cut is read as the rule for how it follows an
   * attribute that the itemset changes, since a fixed step would make a cliff.
   */
  public List<Rule> read(List<Item> items, Progress progress) {
    ItemsetReading reading = reader.read(items);
    if (!canFire(reading.rule()) || reading.targets(matcher).isEmpty()) {
      return List.of();
    }
    List<ItemsetReading> readings = List.of(reading);
    for (Attribute open : reading.open()) {
      if (!Errors.isNumeric(open)) {
        List<Change> choices = choices(reading, open);
        // Only the first open value is offered in all its variety, or they would multiply.
        int offered = readings.size() > 1 ? 1 : choices.size();
        readings =
            readings.stream()
                .flatMap(one -> choices.stream().limit(offered).map(one::with))
                .toList();
      }
    }
    List<Rule> rules =
        readings.stream()
            .map(ItemsetReading::rule)
            .filter(rule -> !rule.changes().isEmpty())
            .map(this::withoutFiller)
            .toList();
    return rules.isEmpty() && !reading.isComplete() ? trendsOf(items, reading, progress) : rules;
  }

  /** Whether the rule of these items has a condition that it would lack without the untold ones. */
  boolean restsOnUntold(List<Item> items, List<Item> told) {
    return told.size() < items.size()
        && !withoutFiller(reader.read(told).rule())
            .conditions()
            .containsAll(withoutFiller(reader.read(items).rule()).conditions());
  }

  /** Whether they make the same changes on the same pairs, however their conditions are put. */
  boolean sayTheSame(Rule one, Rule other) {
    Footprint first = footprint(one);
    Footprint second = footprint(other);
    return Set.copyOf(one.changes()).equals(Set.copyOf(other.changes()))
        && first.implies(second)
        && second.implies(first);
  }

  private Footprint footprint(Rule rule) {
    return footprints.computeIfAbsent(rule, fresh -> Footprint.of(fresh, logic));
  }

  /**
   * Refits the found rules and the trends among the drafts.
   *
   * @param drafts by row
   */
  CrossFit crossFit(
      ItemsetTable table,
      Map<Integer, Optional<Rule>> drafts,
      Provenance mined,
      Progress progress) {
    Set<Rule> fitted = new HashSet<>();
    drafts.forEach(
        (row, draft) ->
            draft
                .filter(
                    rule ->
                        table.foundRule(row).isPresent()
                            || Shift.isNumeric(rule.changes().get(0)) && !given.contains(rule))
                .ifPresent(rule -> fitted.add(CrossFit.bare(rule))));
    if (fitted.isEmpty()) {
      return CrossFit.NONE;
    }
    boolean isAll = mined.isOfAllCases() || table.foundRules().isEmpty();
    CaseBase seen = isAll ? cases : CaseSelection.select(domain, mined.cases()).cases();
    Vocabulary tested = table.catalogue().vocabulary();
    Set<String> changed =
        fitted.stream().map(rule -> rule.changes().get(0).attribute()).collect(Collectors.toSet());
    return CrossFit.of(
        fitted,
        seen,
        isAll ? near(progress) : NearPairs.of(seen, progress.silent()).pairs(),
        given,
        attribute ->
            attribute.side() == Side.SOLUTION
                ? changed.contains(attribute.name())
                : tested.find(attribute.name()).isPresent(),
        progress);
  }

  boolean leavesOpen(List<Item> items) {
    return !reader.read(items).isComplete();
  }

  /**
   * With a free name, its evidence, an explanation unless it has one, and a priority by which it
   * gives way to each of the others that it could clash with.
   */
  public Rule finish(Rule rule, List<Rule> others, Progress progress) {
    Set<String> taken = others.stream().map(Rule::name).collect(Collectors.toSet());
    return described(rule.withName(RuleNames.name(rule, taken)), others, progress);
  }

  /** As {@link #finish}, under the name that it has. */
  Rule described(Rule rule, List<Rule> others, Progress progress) {
    Evidence counted = evidence(rule, progress);
    Rule measured = Rule.of(rule.name(), rule.conditions(), rule.changes(), rule.explanation());
    measured = counted.pairs() == 0 ? measured : measured.withEvidence(counted);
    return measured
        .withPriority(priority(rule, others))
        .because(rule.explanation().isBlank() ? explanation(measured, others) : rule.explanation());
  }

  RulePlots plots(Progress progress) {
    return new RulePlots(matcher, near(progress));
  }

  /** On the near pairs. */
  Evidence evidence(Rule rule, Progress progress) {
    Pairs pairs = near(progress);
    return evidence.computeIfAbsent(rule, fresh -> matcher.evidence(fresh, pairs));
  }

  private String explanation(Rule rule, List<Rule> others) {
    return ExplanationDrafts.explains(rule)
        ? new ExplanationDrafts(matcher).of(rule, others)
        : new RuleWords(cases.vocabulary()).rule(rule);
  }

  private int priority(Rule rule, List<Rule> others) {
    Vocabulary vocabulary = cases.vocabulary();
    List<Edit> edits = Edit.of(rule, vocabulary);
    Footprint footprint = Footprint.of(rule, logic);
    int priority = 0;
    for (Rule other : others) {
      if (other.priority() <= priority
          && Edit.of(other, vocabulary).stream()
              .anyMatch(
                  theirs ->
                      edits.stream()
                          .anyMatch(own -> own.clashesWith(theirs, vocabulary.taxonomy())))
          && footprint.overlaps(footprint(other))) {
        priority = other.priority() - 1;
      }
    }
    return priority;
  }

  private boolean canFire(Rule rule) {
    return !matcher.sources(rule).isEmpty() && !matcher.targets(rule).isEmpty();
  }

  /** What every case has says nothing, unless it keeps a decision that the rule would remove. */
  private Rule withoutFiller(Rule rule) {
    List<Condition> keeping =
        Edit.of(rule, cases.vocabulary()).stream()
            .flatMap(edit -> edit.keeping().stream())
            .toList();
    List<Condition> telling =
        rule.conditions().stream()
            .filter(
                one ->
                    keeping.contains(one)
                        || matcher.rows(one.attribute(), one.constraint()).cardinality()
                            < cases.size())
            .toList();
    return Rule.of("", telling, rule.changes(), "");
  }

  private List<Rule> trendsOf(List<Item> items, ItemsetReading reading, Progress progress) {
    Set<String> changed =
        items.stream()
            .filter(item -> item.mark() != Item.Sign.KEPT)
            .map(item -> item.property().attribute().name())
            .collect(Collectors.toSet());
    if (reading.open().stream().noneMatch(Errors::isNumeric)) {
      return List.of();
    }
    return trends(progress).stream()
        .filter(rule -> changed.contains(rule.changes().get(0).attribute()))
        .filter(rule -> changed.contains(causeOf(rule)))
        .filter(
            rule ->
                matcher.sources(rule).intersects(matcher.sources(reading.rule()))
                    && matcher.targets(rule).intersects(matcher.targets(reading.rule())))
        .toList();
  }

  private static String causeOf(Rule trend) {
    return Shift.by(trend.changes().get(0)).orElseGet(() -> trend.conditions().get(0).attribute());
  }

  /**
   * The given and the found rules for numbers that hold for all cases, the best confirmed first.
   */
  private synchronized List<Rule> trends(Progress progress) {
    List<Rule> result = trends;
    if (result == null) {
      List<Rule> found =
          RuleProposals.find(
              cases,
              near(progress),
              given,
              attribute -> attribute.side() == Side.PROBLEM || Errors.isNumeric(attribute),
              progress);
      result =
          Stream.concat(given.stream(), found.stream())
              .filter(rule -> rule.changes().size() == 1 && Shift.isNumeric(rule.changes().get(0)))
              .filter(
                  rule ->
                      rule.conditions().size()
                          == (Shift.by(rule.changes().get(0)).isPresent() ? 0 : 2))
              .sorted(Comparator.comparingDouble(rule -> -evidence(rule, progress).confidence()))
              .toList();
      trends = result;
    }
    return result;
  }

  /** Found when they are first asked for. */
  synchronized Pairs near(Progress progress) {
    Pairs result = near;
    if (result == null) {
      result = NearPairs.of(cases, progress.silent()).pairs();
      near = result;
    }
    return result;
  }

  /** The values that the itemset's targets have, the most frequent first. */
  private List<Change> choices(ItemsetReading reading, Attribute attribute) {
    Column column = cases.column(attribute.name());
    Map<String, Integer> counts = new TreeMap<>();
    reading.targets(matcher).stream()
        .mapToObj(column::value)
        .flatMap(Optional::stream)
        .forEach(
            value -> {
              if (value instanceof Symbols symbols) {
                symbols.names().forEach(name -> counts.merge(name, 1, Integer::sum));
              } else if (((Range) value).isPoint()) {
                counts.merge(attribute.show(value), 1, Integer::sum);
              }
            });
    return counts.entrySet().stream()
        .sorted(Comparator.comparingInt(entry -> -entry.getValue()))
        .<Change>map(entry -> new Change.Add(attribute.name(), entry.getKey()))
        .toList();
  }
}
