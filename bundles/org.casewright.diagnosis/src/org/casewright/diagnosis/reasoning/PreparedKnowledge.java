package org.casewright.diagnosis.reasoning;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.casewright.core.axioms.Partition;
import org.casewright.diagnosis.DiagnosisOptions;
import org.casewright.diagnosis.Strategy;
import org.casewright.diagnosis.candidates.Merger;
import org.casewright.diagnosis.cases.DiagnosedCases;
import org.casewright.diagnosis.cases.Part;
import org.casewright.diagnosis.estimators.Estimator;
import org.casewright.diagnosis.estimators.FeatureVectors;
import org.casewright.diagnosis.estimators.Forest;
import org.casewright.diagnosis.estimators.LogisticModels;
import org.casewright.diagnosis.estimators.NeighbourVote;
import org.casewright.diagnosis.knowledge.Abnormalities;
import org.casewright.diagnosis.knowledge.Dependencies;
import org.casewright.diagnosis.knowledge.DiagnosticProfiles;
import org.casewright.diagnosis.knowledge.PartitionLearner;
import org.casewright.diagnosis.knowledge.SimilarityLearner;
import org.casewright.runtime.BitSets;
import org.casewright.runtime.Progress;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Vocabulary;

/** All that is declared or learned about one case base. Strategies share it. Immutable. */
final class PreparedKnowledge {
  /** One estimator, and the part that it looks at. */
  record BaseEstimator(Part part, Estimator estimator) {}

  final DiagnosedCases cases;
  final DiagnosticProfiles profiles;
  final Dependencies dependencies;
  final Part whole;
  final Merger merger;

  /** Empty unless a strategy needs them. */
  final List<Partition> partitions;

  private final boolean partitionsDeclared;
  final List<Part> parts;
  private final Map<Part, List<BaseEstimator>> members = new HashMap<>();

  /**
   * @param declared the partitions; they are learned if there are none
   * @param strategies all that will be used
   */
  PreparedKnowledge(
      DiagnosedCases given,
      List<Partition> declared,
      DiagnosisOptions options,
      Collection<Strategy> strategies,
      Progress progress) {
    progress.begin("Learning weights and profiles", 0);
    DiagnosedCases stated = given.with(given.cases().vocabulary().map(Attribute::unlearned));
    profiles = new DiagnosticProfiles(stated.sample(FeatureVectors.MOST_CASES), progress);
    dependencies = new Dependencies(stated);
    Vocabulary unweighted = Abnormalities.learn(profiles);
    BitSet all = BitSets.all(stated.names().size());
    cases = stated.with(SimilarityLearner.learn(unweighted, profiles, all, attribute -> true));
    whole = Part.whole(cases);
    merger = new Merger(whole.scan().similarity());
    if (strategies.stream().noneMatch(Strategy::usesPartitions)) {
      partitions = List.of();
    } else {
      partitions = declared.isEmpty() ? PartitionLearner.learn(profiles, progress) : declared;
    }
    partitionsDeclared = !declared.isEmpty();
    parts =
        partitions.parallelStream()
            .map(partition -> partOf(partition, unweighted, options))
            .toList();
    memberEstimators(strategies, progress);
  }

  /** The parts that the strategy draws subcases from. */
  List<Part> areas(Strategy strategy) {
    return strategy.usesPartitions() ? parts : List.of(whole);
  }

  /** The estimators that the strategy hears about one area's diagnoses. */
  List<BaseEstimator> members(Strategy strategy, Part area) {
    List<BaseEstimator> own = members.getOrDefault(area, List.of());
    if (strategy == Strategy.COMBINED) {
      return usesWholeCases()
          ? Stream.concat(own.stream(), members.getOrDefault(whole, List.of()).stream()).toList()
          : own;
    }
    Estimator.EstimatorKind method =
        strategy == Strategy.COVERING
            ? Estimator.EstimatorKind.PROFILE
            : Estimator.EstimatorKind.NEIGHBOUR_VOTE;
    return own.stream().filter(member -> member.estimator().method() == method).toList();
  }

  /** Learned partitions may miss a finding that matters; declared ones are taken at their word. */
  private boolean usesWholeCases() {
    return !partitionsDeclared && parts.size() > 1;
  }

  private Part partOf(Partition partition, Vocabulary unweighted, DiagnosisOptions options) {
    Set<String> attributes =
        partition.findings().stream()
            .map(Partition.FindingSelector::attribute)
            .collect(Collectors.toSet());
    Vocabulary own =
        SimilarityLearner.learn(
            unweighted, profiles, Part.scopeOf(partition, cases), attributes::contains);
    return new Part(cases.with(own), partition, options.leastFindings(), !options.dropHealthy());
  }

  private void memberEstimators(Collection<Strategy> strategies, Progress progress) {
    boolean combined = strategies.contains(Strategy.COMBINED);
    boolean wholeIsUsed = combined && usesWholeCases();
    List<Part> all = Stream.concat(Stream.of(whole), parts.stream()).toList();
    progress.begin("Learning from the subcases", all.size());
    List<List<BaseEstimator>> learned =
        all.parallelStream()
            .map(
                part -> {
                  boolean trees = part == whole ? wholeIsUsed : combined;
                  boolean profile =
                      trees || part == whole && strategies.contains(Strategy.COVERING);
                  List<BaseEstimator> estimators =
                      estimators(part, profile, trees, progress).stream()
                          .map(estimator -> new BaseEstimator(part, estimator))
                          .toList();
                  progress.advance(1);
                  return estimators;
                })
            .toList();
    IntStream.range(0, all.size())
        .forEach(index -> members.put(all.get(index), learned.get(index)));
  }

  private static List<Estimator> estimators(
      Part part, boolean profile, boolean trees, Progress progress) {
    List<Estimator> estimators = new ArrayList<>(List.of(NeighbourVote.among(part.rows().length)));
    if (profile) {
      FeatureVectors features = new FeatureVectors(part);
      estimators.add(new LogisticModels(features, progress));
      if (trees) {
        estimators.add(new Forest(features, progress));
      }
    }
    return estimators;
  }
}
