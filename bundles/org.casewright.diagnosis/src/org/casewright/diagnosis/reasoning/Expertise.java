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
import org.casewright.core.Progress;
import org.casewright.core.cases.Partition;
import org.casewright.core.vocabulary.Attribute;
import org.casewright.core.vocabulary.Vocabulary;
import org.casewright.diagnosis.DiagnosisOptions;
import org.casewright.diagnosis.Strategy;
import org.casewright.diagnosis.candidates.Merger;
import org.casewright.diagnosis.cases.DiagnosedCases;
import org.casewright.diagnosis.cases.Part;
import org.casewright.diagnosis.evidence.Features;
import org.casewright.diagnosis.evidence.Forest;
import org.casewright.diagnosis.evidence.LogOdds;
import org.casewright.diagnosis.evidence.NeighbourVote;
import org.casewright.diagnosis.evidence.Witness;
import org.casewright.diagnosis.knowledge.Abnormalities;
import org.casewright.diagnosis.knowledge.Dependencies;
import org.casewright.diagnosis.knowledge.PartitionLearner;
import org.casewright.diagnosis.knowledge.Profiles;
import org.casewright.diagnosis.knowledge.SimilarityLearner;

/** All that is declared or learned about one case base. Strategies share it. Immutable. */
final class Expertise {
  /** One witness, and the part that it looks at. */
  record Seat(Part part, Witness witness) {}

  final DiagnosedCases cases;
  final Profiles profiles;
  final Dependencies dependencies;
  final Part whole;
  final Merger merger;

  /** Empty unless a strategy needs them. */
  final List<Partition> partitions;

  private final boolean partitionsDeclared;
  final List<Part> parts;
  private final Map<Part, List<Seat>> seats = new HashMap<>();

  /**
   * @param declared the partitions; they are learned if there are none
   * @param strategies all that will be used
   */
  Expertise(
      DiagnosedCases given,
      List<Partition> declared,
      DiagnosisOptions options,
      Collection<Strategy> strategies,
      Progress progress) {
    progress.begin("Learning weights and profiles", 0);
    DiagnosedCases stated = given.with(given.cases().vocabulary().map(Attribute::unlearned));
    profiles = new Profiles(stated.sample(Features.MOST_CASES), progress);
    dependencies = new Dependencies(stated);
    Vocabulary unweighted = Abnormalities.learn(profiles);
    BitSet all = new BitSet();
    all.set(0, stated.names().size());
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
    seatWitnesses(strategies, progress);
  }

  /** The parts that the strategy draws subcases from. */
  List<Part> areas(Strategy strategy) {
    return strategy.usesPartitions() ? parts : List.of(whole);
  }

  /** The witnesses that the strategy hears about one area's diagnoses. */
  List<Seat> seats(Strategy strategy, Part area) {
    List<Seat> own = seats.getOrDefault(area, List.of());
    if (strategy == Strategy.COMBINED) {
      return hearsWhole()
          ? Stream.concat(own.stream(), seats.getOrDefault(whole, List.of()).stream()).toList()
          : own;
    }
    Witness.Method method =
        strategy == Strategy.COVERING ? Witness.Method.PROFILE : Witness.Method.NEIGHBOUR_VOTE;
    return own.stream().filter(seat -> seat.witness().method() == method).toList();
  }

  /** Learned partitions may miss a finding that matters; declared ones are taken at their word. */
  private boolean hearsWhole() {
    return !partitionsDeclared && parts.size() > 1;
  }

  private Part partOf(Partition partition, Vocabulary unweighted, DiagnosisOptions options) {
    Set<String> attributes =
        partition.findings().stream().map(Partition.Finding::attribute).collect(Collectors.toSet());
    Vocabulary own =
        SimilarityLearner.learn(
            unweighted, profiles, Part.scopeOf(partition, cases), attributes::contains);
    return new Part(cases.with(own), partition, options.leastFindings(), !options.dropHealthy());
  }

  private void seatWitnesses(Collection<Strategy> strategies, Progress progress) {
    boolean combined = strategies.contains(Strategy.COMBINED);
    boolean wholeHeard = combined && hearsWhole();
    List<Part> all = Stream.concat(Stream.of(whole), parts.stream()).toList();
    progress.begin("Learning from the subcases", all.size());
    List<List<Seat>> learned =
        all.parallelStream()
            .map(
                part -> {
                  boolean trees = part == whole ? wholeHeard : combined;
                  boolean profile =
                      trees || part == whole && strategies.contains(Strategy.COVERING);
                  List<Seat> seated =
                      witnesses(part, profile, trees, progress).stream()
                          .map(witness -> new Seat(part, witness))
                          .toList();
                  progress.advance(1);
                  return seated;
                })
            .toList();
    IntStream.range(0, all.size()).forEach(index -> seats.put(all.get(index), learned.get(index)));
  }

  private static List<Witness> witnesses(
      Part part, boolean profile, boolean trees, Progress progress) {
    List<Witness> witnesses = new ArrayList<>(List.of(NeighbourVote.among(part.rows().length)));
    if (profile) {
      Features features = new Features(part);
      witnesses.add(new LogOdds(features, progress));
      if (trees) {
        witnesses.add(new Forest(features, progress));
      }
    }
    return witnesses;
  }
}
