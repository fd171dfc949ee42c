package org.casewright.diagnosis.knowledge;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.casewright.runtime.BitSets;
import org.casewright.runtime.Progress;
import org.casewright.runtime.diagnosis.cases.DiagnosedCases;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Partition;

/**
 * Finds the problem areas of a case base. Diagnoses that show in the same attributes form a group,
 * and each group gets the attributes in which any of its diagnoses shows, so groups may share some.
 */
public final class PartitionLearner {
  private static final double FINDINGS_PER_ATTRIBUTE = 4;

  /** An attribute too many harms a partition less than one too few. */
  private static final double ATTRIBUTE_RISK = 1;

  /** The mean cosine between where two groups show from which they are one. */
  private static final double ALIKE = 0.2;

  /** An association up to this size says nothing about where a diagnosis shows. */
  private static final double NOISE = 6;

  private static final double RISK = 0.01;

  /** Findings that fewer cases have together are not tested, since the statistic is too rough. */
  private static final int FEWEST_TOGETHER = 5;

  private final DiagnosticProfiles profiles;
  private final DiagnosedCases cases;

  /** By diagnosis and attribute. */
  private final double[][] strength;

  private PartitionLearner(DiagnosticProfiles profiles) {
    this.profiles = profiles;
    cases = profiles.cases;
    strength = new double[cases.names().size()][profiles.attributes.size()];
    for (int diagnosis = 0; diagnosis < strength.length; diagnosis++) {
      double[] telling = profiles.telling[diagnosis];
      double[] examined = profiles.examined[diagnosis];
      Arrays.setAll(strength[diagnosis], attribute -> telling[attribute] + examined[attribute]);
    }
  }

  /** Partitions that together hold every diagnosis. */
  public static List<Partition> learn(DiagnosticProfiles profiles, Progress progress) {
    PartitionLearner learner = new PartitionLearner(profiles);
    List<BitSet> groups = learner.groups();
    if (groups.size() < 2) {
      List<String> all = profiles.attributes.stream().map(Attribute::name).toList();
      return List.of(partition("all", profiles.cases.names(), all));
    }
    List<BitSet> findings = groups.stream().map(learner::attributesOf).toList();
    learner.attachRest(findings, progress);
    learner.placeWeak(groups, findings);
    return IntStream.range(0, groups.size())
        .mapToObj(
            group ->
                partition(
                    learner.nameOf(groups.get(group)),
                    profiles.cases.names(groups.get(group)),
                    findings.get(group).stream()
                        .mapToObj(attribute -> profiles.attributes.get(attribute).name())
                        .toList()))
        .toList();
  }

  private static Partition partition(String name, List<String> diagnoses, List<String> attributes) {
    return new Partition(
        name,
        diagnoses,
        attributes.stream()
            .map(attribute -> new Partition.FindingSelector(attribute, Optional.empty()))
            .toList());
  }

  private String nameOf(BitSet group) {
    return cases
            .names()
            .get(group.stream().boxed().max(Comparator.comparingInt(cases::count)).orElseThrow())
        + "_area";
  }

  /** Groups the diagnoses that clearly show in some attribute. */
  private List<BitSet> groups() {
    double significant = Association.significant(profiles.findings(), RISK);
    int[] clear =
        IntStream.range(0, strength.length)
            .filter(
                diagnosis ->
                    Arrays.stream(strength[diagnosis]).anyMatch(size -> size > significant))
            .toArray();
    double[][] directions = Arrays.stream(clear).mapToObj(this::direction).toArray(double[][]::new);
    double[][] likeness = new double[clear.length][clear.length];
    for (int first = 0; first < clear.length; first++) {
      for (int second = 0; second < first; second++) {
        for (int attribute = 0; attribute < directions[first].length; attribute++) {
          likeness[first][second] += directions[first][attribute] * directions[second][attribute];
        }
        likeness[second][first] = likeness[first][second];
      }
    }
    return Clusters.of(likeness, ALIKE).stream()
        .map(members -> BitSets.of(members.stream().map(member -> clear[member]).toArray()))
        .toList();
  }

  /** Where the diagnosis shows, as a vector of length 1. */
  private double[] direction(int diagnosis) {
    double[] excess =
        Arrays.stream(strength[diagnosis]).map(size -> Math.max(0, size - NOISE)).toArray();
    double sum = Arrays.stream(excess).sum();
    return Arrays.stream(excess)
        .map(size -> Math.sqrt(size / Math.max(sum, Double.MIN_NORMAL)))
        .toArray();
  }

  private BitSet attributesOf(BitSet group) {
    double significant =
        Association.significant((double) profiles.findings() * group.cardinality(), ATTRIBUTE_RISK);
    BitSet attributes = new BitSet();
    for (int diagnosis : group.stream().toArray()) {
      double[] sizes = strength[diagnosis];
      double least = Math.min(significant, Arrays.stream(sizes).max().orElse(0));
      IntStream.range(0, sizes.length)
          .filter(attribute -> sizes[attribute] >= least)
          .forEach(attributes::set);
    }
    return attributes;
  }

  /**
   * An attribute may matter only together with others. One in which no diagnosis shows therefore
   * joins the groups of the attribute that it varies with most, if it clearly varies with any.
   */
  private void attachRest(List<BitSet> findings, Progress progress) {
    BitSet placed = findings.stream().reduce(new BitSet(), BitSets::or);
    double significant =
        Association.significant((double) profiles.findings() * FINDINGS_PER_ATTRIBUTE, RISK);
    int[][] sizes =
        profiles.extents.stream()
            .map(extents -> extents.stream().mapToInt(BitSets::count).toArray())
            .toArray(int[][]::new);
    int[] partners =
        IntStream.range(0, profiles.attributes.size())
            .parallel()
            .map(
                attribute -> {
                  progress.checkCancelled();
                  return placed.get(attribute)
                      ? -1
                      : partnerOf(attribute, placed, significant, sizes);
                })
            .toArray();
    for (int attribute = 0; attribute < partners.length; attribute++) {
      for (BitSet group : findings) {
        if (partners[attribute] >= 0 && group.get(partners[attribute])) {
          group.set(attribute);
        }
      }
    }
  }

  private int partnerOf(int attribute, BitSet placed, double significant, int[][] sizes) {
    int partner = -1;
    double best = significant;
    for (int other = placed.nextSetBit(0); other >= 0; other = placed.nextSetBit(other + 1)) {
      for (int own = 0; own < sizes[attribute].length; own++) {
        for (int theirs = 0; theirs < sizes[other].length; theirs++) {
          int both =
              BitSets.countCommon(
                  profiles.extents.get(attribute).get(own),
                  profiles.extents.get(other).get(theirs));
          double size =
              both < FEWEST_TOGETHER
                  ? 0
                  : Math.abs(
                      Association.of(
                          both, sizes[attribute][own], sizes[other][theirs], cases.size()));
          if (size > best) {
            best = size;
            partner = other;
          }
        }
      }
    }
    return partner;
  }

  /** A diagnosis that shows clearly nowhere joins the group in whose attributes it shows most. */
  private void placeWeak(List<BitSet> groups, List<BitSet> findings) {
    BitSet placed = groups.stream().reduce(new BitSet(), BitSets::or);
    for (int diagnosis = placed.nextClearBit(0);
        diagnosis < strength.length;
        diagnosis = placed.nextClearBit(diagnosis + 1)) {
      double[] sizes = strength[diagnosis];
      double usual = Arrays.stream(sizes).average().orElse(0);
      int best =
          IntStream.range(0, groups.size())
              .boxed()
              .max(
                  Comparator.comparingDouble(
                      group ->
                          findings.get(group).stream()
                                  .mapToDouble(attribute -> sizes[attribute] - usual)
                                  .sum()
                              / Math.sqrt(findings.get(group).cardinality())))
              .orElseThrow();
      groups.get(best).set(diagnosis);
    }
  }
}
