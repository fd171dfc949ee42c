package org.casewright.diagnosis.knowledge;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.casewright.core.properties.Property;
import org.casewright.core.properties.PropertyTable;
import org.casewright.core.properties.TellingWords;
import org.casewright.core.sampling.Sample;
import org.casewright.diagnosis.estimators.FeatureVectors;
import org.casewright.runtime.BitSets;
import org.casewright.runtime.Progress;
import org.casewright.runtime.diagnosis.CoveringRelation;
import org.casewright.runtime.diagnosis.cases.DiagnosedCases;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Vocabulary;

/** The diagnostic profiles: how often each finding occurs with each diagnosis, and without it. */
public final class DiagnosticProfiles {
  /** The association that chance exceeds once in a thousand times. */
  private static final double CONVINCING = 10.8;

  final DiagnosedCases cases;
  final List<Attribute> attributes;

  /** By attribute, the cases that have each of its findings. */
  final List<List<long[]>> extents = new ArrayList<>();

  /** By diagnosis and attribute, the strongest association with any of its findings. */
  final double[][] telling;

  /** By diagnosis and attribute, the association with its being known at all. */
  final double[][] examined;

  private final List<List<CoveringRelation>> relations = new ArrayList<>();

  /** Of a larger base, a sample is counted. */
  public DiagnosticProfiles(DiagnosedCases all, Progress progress) {
    cases =
        all.size() <= FeatureVectors.MOST_CASES
            ? all
            : all.select(Sample.of(all.size(), FeatureVectors.MOST_CASES));
    attributes = cases.cases().vocabulary().attributes(Side.PROBLEM);
    telling = new double[cases.names().size()][attributes.size()];
    examined = new double[cases.names().size()][attributes.size()];
    cases.names().forEach(name -> relations.add(new ArrayList<>()));
    Vocabulary problems = new Vocabulary(attributes, cases.taxonomy());
    List<Attribute> coded = attributes.stream().filter(attribute -> !attribute.isText()).toList();
    PropertyTable table =
        PropertyTable.of(cases.cases().withVocabulary(new Vocabulary(coded, cases.taxonomy())));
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
      if (attributes.get(attribute).isText()) {
        addWords(attribute, findings.get(attribute));
      }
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

  private void addWords(int attribute, List<Property> findings) {
    Attribute text = attributes.get(attribute);
    TellingWords.of(cases.cases(), text)
        .forEach(
            (word, rows) -> {
              findings.add(new Property(text, Symbols.of(word)));
              extents
                  .get(attribute)
                  .add(Arrays.copyOf(rows.toLongArray(), (cases.size() + 63) >>> 6));
            });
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
                      attributes.get(attribute).name(),
                      findings.get(finding).value(),
                      (double) both / ill,
                      elsewhere,
                      strength));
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
