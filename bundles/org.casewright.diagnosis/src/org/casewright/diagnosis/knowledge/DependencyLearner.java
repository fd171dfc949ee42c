package org.casewright.diagnosis.knowledge;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import org.casewright.runtime.BitSets;
import org.casewright.runtime.diagnosis.candidates.Dependencies;
import org.casewright.runtime.diagnosis.cases.DiagnosedCases;
import org.casewright.runtime.diagnosis.cases.Solutions;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;

/** Finds the dependencies between diagnoses: those that are declared, and those that cases show. */
public final class DependencyLearner {
  /** A dependency counts once chance alone would have broken it in so many cases. */
  private static final double EXPECTED_EXCEPTIONS = 6;

  private DependencyLearner() {}

  /** What follows from axioms, from disjoint concepts, and from a symbol having one value. */
  public static Dependencies declared(DiagnosedCases cases) {
    Solutions solutions = new Solutions(cases.cases().vocabulary());
    List<String> names = cases.names();

    List<Attribute> owners = names.stream().map(solutions::ownerOf).toList();
    List<BitSet> excluded = new ArrayList<>();
    List<BitSet> required = new ArrayList<>();
    for (int diagnosis = 0; diagnosis < names.size(); diagnosis++) {
      int first = diagnosis;
      Attribute owner = owners.get(diagnosis);
      excluded.add(
          BitSets.where(
              names.size(),
              other ->
                  owner.kind() != Kind.SET
                      && owners.get(other) == owner
                      && !meet(cases, first, other)));
      excluded.get(diagnosis).clear(diagnosis);
      Set<String> implied = cases.impliedBy(names.get(diagnosis));
      required.add(BitSets.where(names.size(), other -> implied.contains(names.get(other))));
    }
    for (DisjointDiagnoses group : DisjointDiagnoses.of(cases)) {
      if (group.holds()) {
        group.pairs().forEach(pair -> excluded.get(pair[0]).set(pair[1]));
      }
    }
    return new Dependencies(excluded, required);
  }

  /** The declared ones, and those that no case breaks where chance would have several do. */
  public static Dependencies learn(DiagnosedCases cases, Dependencies declared) {
    List<BitSet> excluded = declared.excluded().stream().map(BitSets::copy).toList();
    List<BitSet> required = declared.required().stream().map(BitSets::copy).toList();
    for (int first = 0; first < excluded.size(); first++) {
      for (int second = 0; second < excluded.size(); second++) {
        int both = BitSets.countCommon(cases.holders(first), cases.holders(second));
        double expected = (double) cases.count(first) * cases.count(second) / cases.size();
        if (both == 0 && expected >= EXPECTED_EXCEPTIONS) {
          excluded.get(first).set(second);
        } else if (both == cases.count(first) && both - expected >= EXPECTED_EXCEPTIONS) {
          required.get(first).set(second);
        }
      }
    }
    return new Dependencies(excluded, required);
  }

  private static boolean meet(DiagnosedCases cases, int first, int second) {
    return BitSets.countCommon(cases.holders(first), cases.holders(second)) > 0;
  }
}
