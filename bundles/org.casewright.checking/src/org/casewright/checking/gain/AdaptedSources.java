package org.casewright.checking.gain;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.casewright.checking.gain.HeldOutCases.HeldOutTarget;
import org.casewright.runtime.firing.Adaptation;
import org.casewright.runtime.firing.RuleSet;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.similarity.Retrieval;
import org.casewright.runtime.solve.WeightedVote;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Value;

/**
 * What one target's nearest sources propose once the rules have fired on them.
 *
 * @param fired by source, the rules that fired on it
 */
record AdaptedSources(List<Description> solutions, List<List<Rule>> fired) {
  static AdaptedSources of(
      HeldOutTarget target,
      RuleSet.MatchedTarget problem,
      IntFunction<RuleSet.MatchedSource> matched,
      RuleSet rules) {
    List<Description> solutions = new ArrayList<>(target.sources().length);
    List<List<Rule>> fired = new ArrayList<>(target.sources().length);
    for (int row : target.sources()) {
      RuleSet.MatchedSource source = matched.apply(row);
      if (rules.firesAny(source, problem)) {
        Adaptation adaptation = rules.adapt(source, problem);
        solutions.add(adaptation.solution());
        fired.add(adaptation.fired());
      } else {
        solutions.add(source.solution());
        fired.add(List.of());
      }
    }
    return new AdaptedSources(solutions, fired);
  }

  Stream<Rule> allFired() {
    return fired.stream().flatMap(List::stream);
  }

  /** Before any bound. */
  Description answer(HeldOutTarget target, List<Attribute> attributes, Retrieval retrieval) {
    Map<String, Value> values = new LinkedHashMap<>();
    for (Attribute attribute : attributes) {
      vote(target, attribute, retrieval, rank -> solutions.get(rank).get(attribute.name()))
          .ifPresent(value -> values.put(attribute.name(), value));
    }
    return target.covered().orElseGet(() -> new Description(values));
  }

  /** The answer if the source of each rank made this proposal. */
  static Optional<Value> vote(
      HeldOutTarget target,
      Attribute attribute,
      Retrieval retrieval,
      IntFunction<Optional<Value>> proposal) {
    if (target.sources().length == 1 && !attribute.kind().isWhole()) {
      return proposal.apply(0);
    }
    WeightedVote vote = new WeightedVote(attribute, retrieval);
    for (int rank = 0; rank < target.sources().length; rank++) {
      double weight = target.weights()[rank];
      proposal.apply(rank).ifPresent(value -> vote.add(value, weight));
    }
    return vote.result();
  }
}
