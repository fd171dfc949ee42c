package org.casewright.runtime.solve;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.similarity.Retrieval;
import org.casewright.runtime.similarity.Similarity;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Value;

/** The weighted values that several sources propose for one attribute of the solution. */
public final class WeightedVote {
  /** Keeps the order of adding, and so of the rows, out of the result. */
  public static final int DIGITS = 12;

  private final Attribute attribute;
  private final Retrieval retrieval;
  private final Map<Value, Double> votes = new HashMap<>();
  private double total;

  public WeightedVote(Attribute attribute, Retrieval retrieval) {
    this.attribute = attribute;
    this.retrieval = retrieval;
  }

  public void add(Value value, double weight) {
    votes.merge(value, weight, Double::sum);
    total += weight;
  }

  /** Empty if no source knows the attribute. */
  public Optional<Value> result() {
    if (votes.isEmpty()) {
      return Optional.empty();
    }
    if (isAveraged()) {
      double average = retrieval.average() == Retrieval.Average.MEAN ? mean() : median();
      return Optional.of(
          Range.point(
              attribute.kind().isWhole()
                  ? Math.floor(Numbers.round(average, DIGITS) + 0.5)
                  : attribute.isPlainNumber()
                      ? Numbers.round(average, DIGITS)
                      : attribute.notation().nearest(average)));
    }
    return Optional.of(isByMember() ? majority() : leaders().get(0));
  }

  /** The result with how far the sources agree on it. */
  Optional<VoteOutcome> outcome() {
    return result().map(voted -> new VoteOutcome(voted, isAveraged(), disagreement(voted), tied()));
  }

  private double disagreement(Value voted) {
    if (isAveraged()) {
      double sum = 0;
      for (Map.Entry<Value, Double> vote : votes.entrySet()) {
        sum +=
            Math.abs(((Range) vote.getKey()).low() - ((Range) voted).low())
                * (vote.getValue() / total);
      }
      return sum;
    }
    // A set is as doubtful as its most disputed member.
    return isByMember()
        ? members().values().stream()
            .mapToDouble(share -> Math.min(share, 1 - share))
            .max()
            .orElse(0)
        : 1 - share(Collections.max(votes.values()));
  }

  private List<Value> tied() {
    if (votes.size() < 2 || isAveraged()) {
      return List.of();
    }
    List<Value> leading =
        isByMember()
            ? Stream.<Value>of(majority(), membersWith(share -> share >= 0.5)).distinct().toList()
            : leaders();
    return leading.size() > 1 ? leading : List.of();
  }

  private boolean isAveraged() {
    return (attribute.kind() == Kind.NUMBER || attribute.kind() == Kind.DATE)
        && votes.keySet().stream().allMatch(value -> ((Range) value).isPoint());
  }

  /** Where one source is asked for and several tie, a whole set wins, never a blend of them. */
  private boolean isByMember() {
    return attribute.kind() == Kind.SET && retrieval.neighbours() > 1;
  }

  private double share(double weight) {
    return Similarity.rounded(weight / total);
  }

  private List<Value> leaders() {
    double most = share(Collections.max(votes.values()));
    return votes.entrySet().stream()
        .filter(vote -> share(vote.getValue()) == most)
        .map(Map.Entry::getKey)
        .sorted(Comparator.comparing(attribute::show))
        .toList();
  }

  private Symbols majority() {
    return membersWith(share -> share > 0.5);
  }

  private Symbols membersWith(Predicate<Double> enough) {
    Map<String, Double> members = members();
    members.values().removeIf(enough.negate());
    return new Symbols(List.copyOf(members.keySet()));
  }

  /** The share of the weight that each member of a proposed set has. */
  private Map<String, Double> members() {
    Map<String, Double> members = new HashMap<>();
    votes.forEach(
        (value, weight) ->
            ((Symbols) value).names().forEach(name -> members.merge(name, weight, Double::sum)));
    members.replaceAll((name, weight) -> share(weight));
    return members;
  }

  private double mean() {
    double sum = 0;
    double size = 0;
    for (Map.Entry<Value, Double> vote : votes.entrySet()) {
      double part = ((Range) vote.getKey()).low() * (vote.getValue() / total);
      sum += part;
      size += Math.abs(part);
    }
    // What is left of votes that cancel is rounding, and its sign must not decide on a bound.
    return Math.abs(sum) < size * Math.pow(10, -DIGITS) ? 0 : sum;
  }

  /** Where exactly half the weight lies on each side, the middle between the two sides. */
  private double median() {
    TreeMap<Double, Double> ascending = new TreeMap<>();
    votes.forEach((value, weight) -> ascending.put(((Range) value).low(), weight));
    double below = 0;
    for (Map.Entry<Double, Double> vote : ascending.entrySet()) {
      below += vote.getValue();
      if (share(below) >= 0.5) {
        return share(below) == 0.5
            ? (vote.getKey() + ascending.higherKey(vote.getKey())) / 2
            : vote.getKey();
      }
    }
    return ascending.lastKey();
  }
}
