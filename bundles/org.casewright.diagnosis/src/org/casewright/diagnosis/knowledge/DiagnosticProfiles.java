package org.casewright.diagnosis.knowledge;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.casewright.core.properties.Property;
import org.casewright.core.properties.PropertyTable;
import org.casewright.diagnosis.cases.DiagnosedCases;
import org.casewright.runtime.BitSets;
import org.casewright.runtime.Progress;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Vocabulary;

/** The diagnostic profiles: how often each finding occurs with each diagnosis, and without it. */
public final class DiagnosticProfiles {
  /** The association that chance exceeds once in a thousand times. */
  private static final double CONVINCING = 10.8;

  /**
   * A set-covering relation: the diagnosis predicts the finding.
   *
   * @param frequency the share of the diagnosis's cases that have the finding, where it is known
   * @param elsewhere the same share among the other cases
   */
  public record CoveringRelation(
      Property finding, double frequency, double elsewhere, double strength) {}

  final DiagnosedCases cases;
  final List<Attribute> attributes;

  /** By attribute, the cases that have each of its findings. */
  final List<List<long[]>> extents = new ArrayList<>();

  /** By diagnosis and attribute, the strongest association with any of its findings. */
  final double[][] telling;

  /** By diagnosis and attribute, the association with its being known at all. */
  final double[][] examined;

  private final List<List<CoveringRelation>> relations = new ArrayList<>();

  public DiagnosticProfiles(DiagnosedCases cases, Progress progress) {
    this.cases = cases;
    attributes = cases.cases().vocabulary().attributes(Side.PROBLEM);
    telling = new double[cases.names().size()][attributes.size()];
    examined = new double[cases.names().size()][attributes.size()];
    cases.names().forEach(name -> relations.add(new ArrayList<>()));
    Vocabulary problems = new Vocabulary(attributes, cases.taxonomy());
    PropertyTable table = PropertyTable.of(cases.cases().withVocabulary(problems));
    List<List<Property>> findings = new ArrayList<>();
    for (int attribute = 0; attribute < attributes.size(); attribute++) {
      findings.add(new ArrayList<>());
      extents.add(new ArrayList<>());
    }
    for (int index = 0; index < table.properties().size(); index++) {
      Property finding = table.properties().get(index);
      int attribute = problems.indexOf(finding.attribute().name());
      findings.get(attribute).add(finding);
      extents.get(attribute).add(table.extent(index));
    }
    for (int attribute = 0; attribute < attributes.size(); attribute++) {
      progress.checkCancelled();
      relate(attribute, findings.get(attribute));
    }
    relations.forEach(DiagnosticProfiles::keepConvincing);
  }

  /** The findings that the diagnosis predicts, the most telling first. */
  public List<CoveringRelation> of(int diagnosis) {
    return Collections.unmodifiableList(relations.get(diagnosis));
  }

  int findings() {
    return extents.stream().mapToInt(List::size).sum();
  }

  private void relate(int attribute, List<Property> findings) {
    long[] known = cases.cases().column(attributes.get(attribute).name()).knownRows();
    int all = BitSets.count(known);
    int[] sizes = extents.get(attribute).stream().mapToInt(BitSets::count).toArray();
    for (int diagnosis = 0; diagnosis < telling.length; diagnosis++) {
      int ill = BitSets.countCommon(known, cases.holders(diagnosis));
      examined[diagnosis][attribute] =
          Math.max(0, Association.of(ill, all, cases.count(diagnosis), cases.size()));
      for (int finding = 0; finding < sizes.length; finding++) {
        int both =
            BitSets.countCommon(extents.get(attribute).get(finding), cases.holders(diagnosis));
        double strength = Association.of(both, sizes[finding], ill, all);
        telling[diagnosis][attribute] = Math.max(telling[diagnosis][attribute], Math.abs(strength));
        if (strength > 1) {
          double elsewhere = (double) (sizes[finding] - both) / (all - ill);
          relations
              .get(diagnosis)
              .add(
                  new CoveringRelation(
                      findings.get(finding), (double) both / ill, elsewhere, strength));
        }
      }
    }
  }

  /** A handful of cases can convince of nothing, so there the best that they show must do. */
  private static void keepConvincing(List<CoveringRelation> profile) {
    profile.sort(Comparator.comparingDouble(CoveringRelation::strength).reversed());
    double least = profile.isEmpty() ? 0 : Math.min(CONVINCING, profile.get(0).strength() / 2);
    profile.removeIf(relation -> relation.strength() < least);
  }
}
