package org.casewright.runtime.diagnosis.reasoning;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.diagnosis.Strategy;
import org.casewright.runtime.diagnosis.candidates.Merger;
import org.casewright.runtime.diagnosis.cases.DiagnosedCases;
import org.casewright.runtime.diagnosis.cases.Part;
import org.casewright.runtime.diagnosis.estimators.Estimator;
import org.casewright.runtime.diagnosis.estimators.FeatureSpace;
import org.casewright.runtime.diagnosis.prepared.LearnedModel;
import org.casewright.runtime.diagnosis.prepared.LearnedPart;
import org.casewright.runtime.similarity.Compared;
import org.casewright.runtime.similarity.Similarity;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Vocabulary;

/** A learned model joined with its cases. Strategies share it. Safe for any thread. */
public final class DiagnosticModel {
  public final DiagnosedCases cases;
  public final Part whole;
  public final List<Part> parts;
  final LearnedModel learned;
  final Merger merger;

  /** The similarity of whole cases, over what a query states. */
  final Similarity onStated;

  private final Map<Part, List<BaseEstimator>> members = new ConcurrentHashMap<>();

  /**
   * @param used the cases that it was learned from, in its order
   */
  public DiagnosticModel(LearnedModel learned, CaseBase used) {
    this.learned = learned;
    cases =
        new DiagnosedCases(
            used.withVocabulary(new Vocabulary(learned.attributes(), used.vocabulary().taxonomy())),
            learned.rows(),
            learned.names(),
            learned.diagnoses(),
            learned.implications());
    whole = partOf(learned.whole(), Optional.of(1), true);
    parts =
        learned.parts().stream()
            .map(part -> partOf(part, learned.leastFindings(), learned.keepHealthy()))
            .toList();
    merger = new Merger(whole.similarity());
    onStated = new Similarity(whole.subcases(), Compared.STATED_BY_QUERY);
  }

  /** Learned partitions may miss a finding that matters; declared ones are taken at their word. */
  public static boolean hearsWholeCases(boolean partitionsDeclared, int partitions) {
    return !partitionsDeclared && partitions > 1;
  }

  /** The parts that the strategy draws subcases from. */
  public List<Part> areas(Strategy strategy) {
    return strategy.usesPartitions() ? parts : List.of(whole);
  }

  /** The estimators that the strategy hears about one area's diagnoses. */
  public List<BaseEstimator> members(Strategy strategy, Part area) {
    List<BaseEstimator> own = members.getOrDefault(area, List.of());
    if (strategy == Strategy.COMBINED) {
      return hearsWholeCases(learned.partitionsDeclared(), parts.size())
          ? Stream.concat(own.stream(), members.getOrDefault(whole, List.of()).stream()).toList()
          : own;
    }
    Estimator.EstimatorKind method =
        strategy == Strategy.COVERING
            ? Estimator.EstimatorKind.PROFILE
            : Estimator.EstimatorKind.NEIGHBOUR_VOTE;
    return own.stream().filter(member -> member.estimator().method() == method).toList();
  }

  /**
   * A query that is as full as the cases are has left out on purpose what it lacks. But a declared
   * partition must not hear of the findings outside it, so it decides for itself.
   */
  boolean mayBePartial(Description problem) {
    return learned.partitionsDeclared() || whole.lack(problem) > 0;
  }

  private Part partOf(LearnedPart data, Optional<Integer> leastFindings, boolean keepHealthy) {
    Part part =
        new Part(
            cases.with(new Vocabulary(data.findings(), cases.taxonomy())),
            data.partition(),
            data.scope(),
            leastFindings,
            keepHealthy);
    FeatureSpace space = new FeatureSpace(part, data.features());
    members.put(
        part, data.estimators().stream().map(one -> new BaseEstimator(part, space, one)).toList());
    return part;
  }
}
