package org.casewright.diagnosis.preparation;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.casewright.diagnosis.DiagnosisOptions;
import org.casewright.diagnosis.estimators.FeatureVectors;
import org.casewright.diagnosis.estimators.ForestLearner;
import org.casewright.diagnosis.estimators.LogisticLearner;
import org.casewright.diagnosis.knowledge.AbnormalityLearner;
import org.casewright.diagnosis.knowledge.DependencyLearner;
import org.casewright.diagnosis.knowledge.DiagnosticProfiles;
import org.casewright.diagnosis.knowledge.PartitionLearner;
import org.casewright.diagnosis.knowledge.SimilarityLearner;
import org.casewright.runtime.BitSets;
import org.casewright.runtime.Progress;
import org.casewright.runtime.diagnosis.Strategy;
import org.casewright.runtime.diagnosis.candidates.Dependencies;
import org.casewright.runtime.diagnosis.cases.DiagnosedCases;
import org.casewright.runtime.diagnosis.cases.Part;
import org.casewright.runtime.diagnosis.cases.Solutions;
import org.casewright.runtime.diagnosis.estimators.Estimator;
import org.casewright.runtime.diagnosis.estimators.FeatureSpace;
import org.casewright.runtime.diagnosis.estimators.NeighbourVote;
import org.casewright.runtime.diagnosis.prepared.LearnedModel;
import org.casewright.runtime.diagnosis.prepared.LearnedPart;
import org.casewright.runtime.diagnosis.reasoning.DiagnosticModel;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Partition;
import org.casewright.runtime.vocabulary.Vocabulary;

/** Learns what the declared knowledge leaves open, for the whole cases and for each partition. */
final class ModelLearner {
  private ModelLearner() {}

  /**
   * @param declared the partitions; they are learned if there are none
   * @param strategies all that will be used
   */
  static LearnedModel learn(
      DiagnosedCases given,
      List<Partition> declared,
      DiagnosisOptions options,
      Collection<Strategy> strategies,
      Progress progress) {
    progress.begin("Learning weights and profiles", 0);
    DiagnosedCases stated = given.with(given.cases().vocabulary().map(Attribute::unlearned));
    DiagnosticProfiles profiles = new DiagnosticProfiles(stated, progress);
    Vocabulary unweighted = AbnormalityLearner.learn(profiles);
    BitSet all = BitSets.all(stated.names().size());
    DiagnosedCases cases =
        stated.with(SimilarityLearner.learn(unweighted, profiles, all, attribute -> true));
    List<Partition> partitions =
        strategies.stream().noneMatch(Strategy::usesPartitions)
            ? List.of()
            : declared.isEmpty() ? PartitionLearner.learn(profiles, progress) : declared;
    boolean combined = strategies.contains(Strategy.COMBINED);
    boolean wholeIsHeard =
        combined && DiagnosticModel.hearsWholeCases(!declared.isEmpty(), partitions.size());
    progress.begin("Learning from the subcases", 1 + partitions.size());
    LearnedPart whole =
        learn(
            Part.uncut(cases),
            Part.whole(cases),
            wholeIsHeard || strategies.contains(Strategy.COVERING),
            wholeIsHeard,
            progress);

    List<LearnedPart> parts =
        partitions.parallelStream()
            .map(
                partition ->
                    learn(
                        partition,
                        partOf(
                            partition,
                            scopeOf(partition, partitions, cases),
                            cases.with(unweighted),
                            profiles,
                            options),
                        combined,
                        combined,
                        progress))
            .toList();
    Dependencies dependencies = DependencyLearner.declared(cases);
    return new LearnedModel(
        cases.origins(),
        cases.cases().vocabulary().attributes(),
        cases.names(),
        IntStream.range(0, cases.size()).mapToObj(cases::diagnoses).toArray(int[][]::new),
        all.stream().mapToObj(profiles::of).toList(),
        cases.implications(),
        dependencies,
        DependencyLearner.learn(cases, dependencies),
        whole,
        parts,
        !declared.isEmpty(),
        options.leastFindings(),
        !options.dropHealthy());
  }

  /**
   * A diagnosis lies below those that it implies, but shows in findings of its own. So their
   * partitions hold it only if no other does.
   */
  private static BitSet scopeOf(Partition partition, List<Partition> all, DiagnosedCases cases) {
    BitSet scope = Part.scopeOf(partition, cases);
    Solutions solutions = new Solutions(cases.cases().vocabulary());
    for (int diagnosis : scope.stream().toArray()) {
      String name = cases.names().get(diagnosis);
      List<String> implied =
          cases.impliedBy(name).stream().filter(other -> !other.equals(name)).toList();
      Predicate<Partition> holdsDirectly =
          one ->
              one.diagnoses().contains(name)
                  || solutions.isIn(one, name)
                      && implied.stream().noneMatch(other -> solutions.isIn(one, other));
      if (!holdsDirectly.test(partition) && all.stream().anyMatch(holdsDirectly)) {
        scope.clear(diagnosis);
      }
    }
    return scope;
  }

  private static Part partOf(
      Partition partition,
      BitSet scope,
      DiagnosedCases unweighted,
      DiagnosticProfiles profiles,
      DiagnosisOptions options) {
    Set<String> attributes =
        partition.findings().stream()
            .map(Partition.FindingSelector::attribute)
            .collect(Collectors.toSet());
    Vocabulary own =
        SimilarityLearner.learn(
            unweighted.cases().vocabulary(), profiles, scope, attributes::contains);
    return new Part(
        unweighted.with(own), partition, scope, options.leastFindings(), !options.dropHealthy());
  }

  private static LearnedPart learn(
      Partition partition, Part part, boolean profile, boolean trees, Progress progress) {
    List<Estimator> estimators = new ArrayList<>(List.of(NeighbourVote.among(part.rows().length)));
    List<FeatureSpace.AttributeFeatures> slots = List.of();
    if (profile) {
      FeatureVectors features = new FeatureVectors(part);
      slots = features.space().slots();
      estimators.add(LogisticLearner.learn(features, progress));
      if (trees) {
        estimators.add(ForestLearner.learn(features, progress));
      }
    }
    progress.advance(1);
    return new LearnedPart(
        partition, part.scope(), part.subcases().vocabulary().attributes(), slots, estimators);
  }
}
