package org.casewright.discovery.evaluate;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.casewright.checking.gain.Errors;
import org.casewright.runtime.firing.Adaptation;
import org.casewright.runtime.rules.Change;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.similarity.Retrieval;
import org.casewright.runtime.solve.Answer;
import org.casewright.runtime.solve.Solver;
import org.casewright.runtime.solve.WeightedVote;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Value;

/** Measures each of a solver's rules by answering again without it. */
final class Ablation {
  private final Solver solver;
  private final Retrieval retrieval;
  private final List<Rule> rules;
  private final Map<String, Integer> positions = new HashMap<>();
  private final List<List<RuleEffect>> effects = new ArrayList<>();
  private final Map<Integer, Solver> reduced = new HashMap<>();

  Ablation(Solver solver, Retrieval retrieval) {
    this.solver = solver;
    this.retrieval = retrieval;
    this.rules = solver.rules().rules();
    for (Rule rule : rules) {
      positions.put(rule.name(), effects.size());
      effects.add(
          new ArrayList<>(
              rule.changes().stream()
                  .map(Change::attribute)
                  .distinct()
                  .map(name -> RuleEffect.none(rule, name))
                  .toList()));
    }
  }

  List<RuleEffect> effects() {
    return effects.stream().flatMap(List::stream).toList();
  }

  void add(Answer answer, Description truth) {
    for (Rule rule : answer.rules()) {
      int position = positions.getOrDefault(rule.name(), -1);
      effects
          .get(position)
          .replaceAll(
              effect -> {
                Attribute attribute = solver.cases().vocabulary().attribute(effect.attribute());
                Optional<Value> wanted = truth.get(attribute.name());
                double saved =
                    Errors.of(attribute, wanted, without(position, answer, attribute))
                        - Errors.of(attribute, wanted, answer.solution().get(attribute.name()));
                return Double.isNaN(saved) ? effect : effect.withCase(saved);
              });
    }
  }

  private Optional<Value> without(int position, Answer answer, Attribute attribute) {
    if (solver.isGuided()) {
      // The rule may have had a part in choosing the sources, so they are chosen again.
      return reduced
          .computeIfAbsent(position, this::solverWithout)
          .solve(answer.query())
          .solution()
          .get(attribute.name());
    }
    List<Adaptation> adapted =
        answer.sources().stream()
            .map(source -> source.hops().get(0).adaptation().without(position))
            .toList();
    WeightedVote ballot = new WeightedVote(attribute, retrieval);
    for (int rank = 0; rank < adapted.size(); rank++) {
      double weight = answer.weights()[rank];
      adapted.get(rank).value(attribute.name()).ifPresent(value -> ballot.add(value, weight));
    }
    return ballot
        .result()
        .map(
            voted ->
                solver
                    .bounds()
                    .apply(
                        attribute,
                        voted,
                        answer.query(),
                        () -> adapted.stream().flatMap(one -> one.fired().stream())));
  }

  private Solver solverWithout(int position) {
    List<Rule> rest = new ArrayList<>(rules);
    rest.remove(position);
    return solver.withRules(rest);
  }
}
