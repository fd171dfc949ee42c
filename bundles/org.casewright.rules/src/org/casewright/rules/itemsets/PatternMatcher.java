package org.casewright.rules.itemsets;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.casewright.rules.RulePattern;
import org.casewright.runtime.regions.Footprint;
import org.casewright.runtime.regions.Regions;
import org.casewright.runtime.rules.Change;
import org.casewright.runtime.rules.Condition;
import org.casewright.runtime.rules.Constraint;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Taxonomy;

/**
 * Fills in the variables of a pattern from an itemset. An instance matches if the itemset implies
 * its conditions and shows its changes. Different variables stand for different concepts.
 */
public final class PatternMatcher {
  private static final Pattern VARIABLE = Pattern.compile("\\?[\\p{L}\\p{N}_.-]+");

  private final RulePattern pattern;
  private final Regions logic;
  private final Taxonomy taxonomy;
  private final ItemsetReader reader;

  /** Those of the changes, then of the conditions, then those that only bounds name. */
  private final List<String> variables;

  public PatternMatcher(RulePattern pattern, Regions logic) {
    this.pattern = pattern;
    this.logic = logic;
    this.taxonomy = logic.vocabulary().taxonomy();
    this.reader = new ItemsetReader(logic);
    this.variables =
        Stream.of(
                pattern.template().changes().stream().flatMap(change -> concept(change).stream()),
                pattern.template().conditions().stream()
                    .flatMap(condition -> concepts(condition.constraint()).stream()),
                pattern.bounds().stream()
                    .flatMap(bound -> Stream.of(bound.specific(), bound.general())))
            .flatMap(names -> names)
            .filter(RulePattern::isVariable)
            .distinct()
            .toList();
  }

  /** The most specific instances, each with its explanation filled in, under the pattern's name. */
  public List<Rule> match(List<Item> items) {
    List<Map<String, String>> bindings = new ArrayList<>();
    bind(new LinkedHashMap<>(), items, bindings);
    if (bindings.isEmpty()) {
      return List.of();
    }
    Footprint itemset = Footprint.of(reader.read(items).rule(), logic);
    bindings.removeIf(
        binding ->
            itemset.isEmpty()
                || !itemset.implies(
                    Footprint.of(Rule.of("", conditions(binding), List.of(), ""), logic)));
    Map<List<Object>, Rule> instances = new LinkedHashMap<>();
    for (Map<String, String> binding : bindings) {
      if (bindings.stream()
          .noneMatch(other -> refines(other, binding) && !refines(binding, other))) {
        Rule rule =
            Rule.of(
                    pattern.template().name(),
                    conditions(binding),
                    changes(binding),
                    explanation(binding))
                .withPriority(pattern.template().priority());
        instances.putIfAbsent(List.of(rule.conditions(), rule.changes()), rule);
      }
    }
    return List.copyOf(instances.values());
  }

  private void bind(
      Map<String, String> binding, List<Item> items, List<Map<String, String>> found) {
    if (!respectsBounds(binding)) {
      return;
    }
    if (binding.size() == variables.size()) {
      if (changes(binding).stream().allMatch(change -> isShown(change, items))) {
        found.add(Map.copyOf(binding));
      }
      return;
    }
    String variable = variables.get(binding.size());
    for (String concept : candidates(variable, binding, items)) {
      if (!binding.containsValue(concept)) {
        binding.put(variable, concept);
        bind(binding, items, found);
        binding.remove(variable);
      }
    }
  }

  private List<String> candidates(String variable, Map<String, String> binding, List<Item> items) {
    for (Change change : pattern.template().changes()) {
      if (concept(change).equals(Optional.of(variable))) {
        return conceptsOf(change.attribute(), items, item -> item.mark() == markOf(change));
      }
    }
    for (Condition condition : pattern.template().conditions()) {
      if (concepts(condition.constraint()).contains(variable)) {
        return conceptsOf(condition.attribute(), items, item -> true);
      }
    }
    Set<String> related = new LinkedHashSet<>();
    for (RulePattern.Bound bound : pattern.bounds()) {
      if (bound.general().equals(variable)) {
        related.addAll(taxonomy.ancestors(filled(bound.specific(), binding)));
      } else if (bound.specific().equals(variable)) {
        related.addAll(taxonomy.descendants(filled(bound.general(), binding)));
      }
    }
    return related.stream().filter(concept -> !RulePattern.isVariable(concept)).toList();
  }

  private boolean respectsBounds(Map<String, String> binding) {
    return pattern.bounds().stream()
        .allMatch(
            bound -> {
              String specific = filled(bound.specific(), binding);
              String general = filled(bound.general(), binding);
              return RulePattern.isVariable(specific)
                  || RulePattern.isVariable(general)
                  || taxonomy.entails(specific, general);
            });
  }

  private boolean refines(Map<String, String> specific, Map<String, String> general) {
    return variables.stream()
        .allMatch(
            variable -> taxonomy.entails(filled(variable, specific), filled(variable, general)));
  }

  private boolean isShown(Change change, List<Item> items) {
    Optional<String> concept = concept(change);
    if (concept.isPresent()
        && !logic.vocabulary().attribute(change.attribute()).kind().isRanged()) {
      return conceptsOf(change.attribute(), items, item -> item.mark() == markOf(change))
          .contains(concept.get());
    }
    return concept.isPresent()
        ? reader.read(items).rule().changes().contains(change)
        : items.stream()
            .anyMatch(
                item ->
                    item.mark() != Item.Sign.KEPT
                        && item.property().attribute().name().equals(change.attribute()));
  }

  private List<Condition> conditions(Map<String, String> binding) {
    return pattern.template().conditions().stream()
        .map(
            condition -> {
              List<String> concepts =
                  concepts(condition.constraint()).stream()
                      .map(concept -> filled(concept, binding))
                      .toList();
              return concepts.isEmpty()
                  ? condition
                  : new Condition(
                      condition.subject(),
                      condition.attribute(),
                      condition.constraint() instanceof Constraint.AnyOf
                          ? new Constraint.AnyOf(concepts)
                          : new Constraint.NoneOf(concepts));
            })
        .toList();
  }

  private List<Change> changes(Map<String, String> binding) {
    return pattern.template().changes().stream()
        .map(
            change ->
                concept(change)
                    .map(concept -> filled(concept, binding))
                    .<Change>map(
                        concept ->
                            change instanceof Change.Add
                                ? new Change.Add(change.attribute(), concept)
                                : new Change.Remove(change.attribute(), concept))
                    .orElse(change))
        .toList();
  }

  /** A variable may be followed by a full stop or a hyphen, so the longest that is bound counts. */
  private String explanation(Map<String, String> binding) {
    return VARIABLE
        .matcher(pattern.template().explanation())
        .replaceAll(
            found -> {
              String word = found.group();
              String text =
                  variables.stream()
                      .filter(
                          variable ->
                              word.equals(variable)
                                  || word.startsWith(variable + ".")
                                  || word.startsWith(variable + "-"))
                      .max(Comparator.comparingInt(String::length))
                      .map(
                          variable -> filled(variable, binding) + word.substring(variable.length()))
                      .orElse(word);
              return java.util.regex.Matcher.quoteReplacement(text);
            });
  }

  private static String filled(String concept, Map<String, String> binding) {
    return binding.getOrDefault(concept, concept);
  }

  private static Item.Sign markOf(Change change) {
    return change instanceof Change.Add ? Item.Sign.GAINED : Item.Sign.LOST;
  }

  private static List<String> conceptsOf(String attribute, List<Item> items, Predicate<Item> test) {
    return items.stream()
        .filter(
            item ->
                item.property().attribute().name().equals(attribute)
                    && item.property().value() instanceof Symbols
                    && test.test(item))
        .map(Item::concept)
        .toList();
  }

  private static Optional<String> concept(Change change) {
    if (change instanceof Change.Add add) {
      return Optional.of(add.concept());
    }
    return change instanceof Change.Remove remove
        ? Optional.of(remove.concept())
        : Optional.empty();
  }

  private static List<String> concepts(Constraint constraint) {
    if (constraint instanceof Constraint.AnyOf any) {
      return any.concepts();
    }
    return constraint instanceof Constraint.NoneOf none ? none.concepts() : List.of();
  }
}
