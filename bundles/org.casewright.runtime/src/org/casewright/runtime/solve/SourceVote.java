package org.casewright.runtime.solve;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.Column;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.similarity.Neighbour;
import org.casewright.runtime.similarity.Retrieval;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Value;

/** Makes one answer of the sources' solutions, and keeps it within the bounds. */
record SourceVote(CaseBase cases, Retrieval retrieval, AnswerBounds bounds) {
  /**
   * For sources that no rule changed. Thousands may tie, and a column is far quicker to read than
   * each one's solution.
   *
   * @param rows of the sources
   */
  Answer ofStored(Description query, List<Source> sources, List<Neighbour> rows) {
    return combine(
        query,
        false,
        sources,
        name -> {
          Column column = cases.column(name);
          return at -> column.value(rows.get(at).row());
        });
  }

  Answer combine(Description query, boolean covered, List<Source> sources) {
    return combine(query, covered, sources, name -> at -> sources.get(at).value(name));
  }

  /**
   * @param proposals by attribute, and then by position among the sources
   */
  private Answer combine(
      Description query,
      boolean covered,
      List<Source> sources,
      Function<String, IntFunction<Optional<Value>>> proposals) {
    double nearest = sources.stream().mapToDouble(Source::similarity).max().orElse(0);
    double[] weights =
        sources.stream()
            .mapToDouble(source -> retrieval.weight(source.similarity(), nearest))
            .toArray();
    Map<String, Value> solution = new LinkedHashMap<>();
    Map<String, VoteOutcome> votes = new LinkedHashMap<>();
    for (Attribute attribute : cases.vocabulary().attributes(Side.SOLUTION)) {
      WeightedVote ballot = new WeightedVote(attribute, retrieval);
      IntFunction<Optional<Value>> proposed = proposals.apply(attribute.name());
      for (int i = 0; i < weights.length; i++) {
        double weight = weights[i];
        proposed.apply(i).ifPresent(value -> ballot.add(value, weight));
      }
      ballot
          .outcome()
          .ifPresent(
              outcome -> {
                votes.put(attribute.name(), outcome);
                solution.put(attribute.name(), bounded(attribute, outcome.voted(), query, sources));
              });
    }
    return new Answer(
        query, new Description(solution), covered, sources, weights, votes, List.of(), List.of());
  }

  Value bounded(Attribute attribute, Value voted, Description query, List<Source> sources) {
    Supplier<Stream<Rule>> fired = () -> sources.stream().flatMap(Source::fired);
    // A source from elsewhere may show that more is possible than the cases here do.
    return bounds.apply(attribute, voted, query, fired).equals(voted)
        ? voted
        : bounds
            .including(sources.stream().map(Source::stored).toList())
            .apply(attribute, voted, query, fired);
  }
}
