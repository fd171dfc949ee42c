package org.casewright.discovery.support;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.casewright.core.pairs.Pairs;
import org.casewright.core.properties.Property;
import org.casewright.discovery.find.RuleProposals;
import org.casewright.discovery.input.MiningInput;
import org.casewright.mining.Items;
import org.casewright.mining.Mark;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.effects.Shift;
import org.casewright.runtime.rules.Change;
import org.casewright.runtime.rules.Constraint;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.rules.Subject;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Symbols;

/** The rules that the finders propose for the mined cases, within the filters of a run. */
final class MinedRules {
  private final MiningInput input;

  /** By attribute, its properties that are mined. */
  private final Map<String, List<Integer>> properties = new HashMap<>();

  MinedRules(MiningInput input) {
    this.input = input;
    List<Property> mined = input.catalogue().properties();
    for (int property = 0; property < mined.size(); property++) {
      properties
          .computeIfAbsent(mined.get(property).attribute().name(), name -> new ArrayList<>())
          .add(property);
    }
  }

  /**
   * @param cases the mined ones, perhaps with other solutions
   */
  List<Rule> find(CaseBase cases, Pairs near, List<Rule> given, Progress progress) {
    return RuleProposals.find(
            cases,
            near.where(input.transactions()::keeps),
            given,
            attribute -> properties.containsKey(attribute.name()),
            progress)
        .stream()
        .flatMap(this::withMinedMembers)
        .filter(this::isWithinFilters)
        .toList();
  }

  /** A table of members loses those that are filtered out, and goes if nothing is left. */
  private Stream<Rule> withMinedMembers(Rule rule) {
    if (!(rule.changes().get(0) instanceof Change.BySymbol table && table.eachMember())) {
      return Stream.of(rule);
    }
    Map<String, Double> entries = new LinkedHashMap<>(table.entries());
    entries.keySet().removeIf(member -> !mayBeGained(table.by(), member));
    return entries.isEmpty() && table.unknown().isEmpty()
        ? Stream.empty()
        : Stream.of(Rule.of("", rule.conditions(), List.of(table.withEntries(entries)), ""));
  }

  private boolean isWithinFilters(Rule rule) {
    Set<String> differing = new HashSet<>();
    for (Change change : rule.changes()) {
      differing.add(change.attribute());
      Shift.by(change).ifPresent(differing::add);
      if (change instanceof Change.Add add && !isMined(add.attribute(), List.of(add.concept()))) {
        return false;
      }
    }
    rule.conditions().stream()
        .filter(condition -> condition.subject() == Subject.SOURCE)
        .forEach(condition -> differing.add(condition.attribute()));
    return differing.stream().allMatch(attribute -> hasItem(attribute, Mark.GAINED))
        && rule.conditions().stream()
            .allMatch(
                condition ->
                    (differing.contains(condition.attribute())
                            || hasItem(condition.attribute(), Mark.KEPT))
                        && isMined(condition.attribute(), named(condition.constraint())));
  }

  private static List<String> named(Constraint constraint) {
    return constraint instanceof Constraint.AnyOf any
        ? any.concepts()
        : constraint instanceof Constraint.NoneOf none ? none.concepts() : List.of();
  }

  private boolean mayBeGained(String attribute, String member) {
    return properties.getOrDefault(attribute, List.of()).stream()
        .filter(property -> input.transactions().items().get(Items.of(property, Mark.GAINED)))
        .map(property -> (Symbols) input.catalogue().properties().get(property).value())
        .anyMatch(value -> value.names().contains(member));
  }

  private boolean hasItem(String attribute, Mark mark) {
    return properties.getOrDefault(attribute, List.of()).stream()
        .anyMatch(property -> input.transactions().items().get(Items.of(property, mark)));
  }

  /** Levels and the "no" of a rare "yes" have no property of their own to be filtered by. */
  private boolean isMined(String attribute, List<String> concepts) {
    Kind kind = input.cases().vocabulary().attribute(attribute).kind();
    return kind.isRanged()
        || kind == Kind.YES_NO
        || properties.getOrDefault(attribute, List.of()).stream()
            .map(property -> (Symbols) input.catalogue().properties().get(property).value())
            .flatMap(value -> value.names().stream())
            .toList()
            .containsAll(concepts);
  }
}
