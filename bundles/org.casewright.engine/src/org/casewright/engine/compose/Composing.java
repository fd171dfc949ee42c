package org.casewright.engine.compose;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.casewright.discovery.accept.HarmlessFamily;
import org.casewright.discovery.itemsets.ItemsetTable;
import org.casewright.discovery.mine.MiningRun;
import org.casewright.domain.Domain;
import org.casewright.rules.compose.Composer;
import org.casewright.rules.compose.Composition;
import org.casewright.rules.compose.Family;
import org.casewright.rules.evidence.CaseMatcher;
import org.casewright.rules.itemsets.Item;
import org.casewright.rules.logic.FootprintEntailment;
import org.casewright.rules.logic.RuleOutcome;
import org.casewright.rules.logic.RuleProfile;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Place;
import org.casewright.runtime.Progress;
import org.casewright.runtime.Spelling;
import org.casewright.runtime.regions.Regions;
import org.casewright.runtime.rules.Evidence;
import org.casewright.runtime.rules.Rule;

/** The operations on a domain's rules that make other rules of them. */
public final class Composing {
  private Composing() {}

  /**
   * The composite of the named rules. Throws an {@link InputException} that says why there is none.
   */
  public static Rule compose(Domain domain, List<String> names, Progress progress) {
    List<Rule> rules = domain.knowledge().rules();
    List<Rule> steps =
        names.stream()
            .map(
                name ->
                    rules.stream()
                        .filter(rule -> rule.name().equals(name))
                        .findFirst()
                        .orElseThrow(
                            () ->
                                new InputException(
                                    "unknown-rule",
                                    Place.of(domain.source().file()),
                                    "There is no rule \"" + name + "\".",
                                    Spelling.suggest(
                                        name, rules.stream().map(Rule::name).toList()))))
            .toList();
    Composition composition =
        Composition.of(String.join("_then_", names), steps, domain.vocabulary());
    FootprintEntailment ontology =
        new FootprintEntailment(new Regions(domain.vocabulary()), domain.entailment());
    if (composition.rule().isEmpty() || ontology.separates(steps, progress)) {
      throw new InputException(
          "does-not-compose",
          domain.knowledge().placeOf("rule", names.get(0)),
          "The rules do not compose: "
              + (composition.rule().isEmpty()
                  ? composition.reason()
                  : "the ontology allows no problem between them."),
          "");
    }
    return measured(composition.rule().get(), new CaseMatcher(domain.cases()));
  }

  /** The composites that the domain declares. */
  public static List<Rule> declared(Domain domain) {
    CaseMatcher matcher = new CaseMatcher(domain.cases());
    return domain.knowledge().rules().stream()
        .filter(rule -> !rule.steps().isEmpty())
        .map(rule -> measured(rule, matcher))
        .toList();
  }

  /** Each composite of two different rules that changes something, with each content once. */
  public static List<Rule> allPairs(Domain domain, Progress progress) {
    Regions logic = new Regions(domain.vocabulary());
    Composer composer = new Composer(logic);
    FootprintEntailment ontology = new FootprintEntailment(logic, domain.entailment());
    CaseMatcher matcher = new CaseMatcher(domain.cases());
    List<Rule> rules = domain.knowledge().rules();
    Set<List<Object>> seen = new HashSet<>();
    List<Rule> composites = new ArrayList<>();
    progress.begin("Composing rules", rules.size());
    for (Rule first : rules) {
      for (Rule second : rules) {
        progress.checkCancelled();
        Optional<Rule> composite =
            first == second
                ? Optional.empty()
                : composer
                    .compose(first.name() + "_then_" + second.name(), List.of(first, second))
                    .rule();
        composite
            .filter(
                rule ->
                    changesSomething(rule, logic)
                        && !ontology.separates(List.of(first, second), progress.silent())
                        && seen.add(
                            List.of(Set.copyOf(rule.conditions()), Set.copyOf(rule.changes()))))
            .ifPresent(rule -> composites.add(measured(rule, matcher)));
      }
      progress.advance(1);
    }
    return composites;
  }

  /** Every itemset of a run, mirrors apart, the best first. */
  public static List<List<Item>> itemsets(MiningRun run) {
    ItemsetTable table = run.table();
    return Arrays.stream(table.rows())
        .mapToObj(table::readings)
        .flatMap(List::stream)
        .map(items -> table.catalogue().forRules(items))
        .toList();
  }

  /** A generating family for the domain's rules and the rows of the runs, without what harms. */
  public static Reduction minimal(Domain domain, List<ItemsetTable> runs, Progress progress) {
    HarmlessFamily harmless = HarmlessFamily.of(domain, runs, progress);
    Family family = harmless.family();
    int own = domain.knowledge().rules().size() - harmless.harmful().size();
    return new Reduction(
        family,
        harmless.harmful(),
        harmless.itemsets(),
        harmless.itemsets() - (family.members().size() + family.dropped().size() - own));
  }

  private static boolean changesSomething(Rule rule, Regions logic) {
    RuleProfile profile = RuleProfile.of(rule, logic);
    return !RuleOutcome.of(profile, profile.footprint(), logic).isNothing();
  }

  private static Rule measured(Rule rule, CaseMatcher matcher) {
    Evidence evidence = matcher.evidence(rule);
    return evidence.pairs() == 0 ? rule : rule.withEvidence(evidence);
  }
}
