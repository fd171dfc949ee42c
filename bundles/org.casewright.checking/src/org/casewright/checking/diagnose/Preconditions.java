package org.casewright.checking.diagnose;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.casewright.diagnosis.DiagnosisOptions;
import org.casewright.diagnosis.cases.CaseDiagnoses;
import org.casewright.diagnosis.cases.ContentOrder;
import org.casewright.diagnosis.estimators.FeatureVectors;
import org.casewright.diagnosis.knowledge.DisjointDiagnoses;
import org.casewright.domain.Domain;
import org.casewright.runtime.BitSets;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.Place;
import org.casewright.runtime.Spelling;
import org.casewright.runtime.diagnosis.cases.DiagnosedCases;
import org.casewright.runtime.diagnosis.cases.Solutions;
import org.casewright.runtime.vocabulary.Partition;

/** Checks that a domain can serve for diagnosis, and says what to do if it cannot. */
public final class Preconditions {
  private Preconditions() {}

  /** The cases that have a solution, of which there must be so many, in an order of their own. */
  public static DiagnosedCases cases(Domain domain, int fewest) {
    Place place = Place.of(domain.source().file());
    DiagnosedCases cases;
    try {
      cases =
          ContentOrder.of(
              CaseDiagnoses.of(domain.casesToRank(), domain.knowledge().implications(), List.of()));
    } catch (InputException e) {
      throw new InputException(
          e.diagnostics().stream().map(diagnostic -> diagnostic.at(place)).toList());
    }
    if (cases.size() < fewest) {
      throw new InputException(
          "too-few-cases",
          place,
          "This needs "
              + Numbers.count(fewest, "case")
              + " with a solution, and there are "
              + cases.size()
              + ".",
          "Add cases, or check which columns are the solution.");
    }
    if (cases.names().isEmpty()) {
      throw new InputException(
          "no-diagnoses",
          place,
          "No case has any diagnosis.",
          "Check which columns are the solution.");
    }
    if (cases.cases().columns().isEmpty()
        || IntStream.range(0, cases.size())
            .allMatch(row -> cases.cases().problem(row).values().isEmpty())) {
      throw new InputException(
          "no-findings",
          place,
          "No case has any finding.",
          "Keep some columns apart from the solution, and neither ignore them nor make them info.");
    }
    return cases;
  }

  /**
   * The declared partitions, which must hold every diagnosis if any of the strategies uses them.
   */
  public static List<Partition> partitions(
      Domain domain, DiagnosedCases cases, List<DiagnosisOptions> variants) {
    List<Partition> partitions = domain.knowledge().partitions();
    if (variants.stream().anyMatch(variant -> variant.strategy().usesPartitions())) {
      requirePartitioned(
          domain, cases.names(BitSets.where(cases.names().size(), one -> cases.count(one) > 0)));
    }
    return partitions;
  }

  /** If any partition is declared, each of the diagnoses must be in one. */
  public static void requirePartitioned(Domain domain, List<String> diagnoses) {
    List<Partition> partitions = domain.knowledge().partitions();
    if (partitions.isEmpty()) {
      return;
    }
    Solutions solutions = new Solutions(domain.vocabulary());
    List<String> unpartitioned =
        diagnoses.stream()
            .filter(
                diagnosis ->
                    partitions.stream()
                        .noneMatch(partition -> solutions.isIn(partition, diagnosis)))
            .sorted()
            .toList();
    if (!unpartitioned.isEmpty()) {
      throw new InputException(
          "diagnosis-in-no-partition",
          domain.knowledge().placeOf("partition", partitions.get(0).name()),
          "No partition holds " + Spelling.list(unpartitioned) + ".",
          "Add each diagnosis to a partition.");
    }
  }

  /** Tells of cases that play no part, or a smaller one than a user would suppose. */
  public static List<Diagnostic> notes(Domain domain, DiagnosedCases cases) {
    Place place = Place.of(domain.source().file());
    List<Diagnostic> notes = new ArrayList<>();
    if (cases.size() < domain.cases().size()) {
      notes.add(
          Diagnostic.warning(
              "undiagnosed-cases",
              place,
              Numbers.count(domain.cases().size() - cases.size(), "case has", "cases have")
                  + " no solution and cannot be used.",
              "A healthy case needs an empty set of diagnoses, or \"no\" for each."));
    }
    for (DisjointDiagnoses group : DisjointDiagnoses.of(cases)) {
      if (!group.breaking().isEmpty()) {
        notes.add(broken(group, cases, place));
      }
    }
    if (cases.size() > FeatureVectors.MOST_CASES) {
      notes.add(
          Diagnostic.note(
              "learned-from-sample",
              place,
              "Weights, profiles and trees are learned from "
                  + Numbers.grouped(FeatureVectors.MOST_CASES)
                  + " of the cases; all "
                  + Numbers.grouped(cases.size())
                  + " are searched."));
    }
    return notes;
  }

  private static Diagnostic broken(DisjointDiagnoses group, DiagnosedCases cases, Place place) {
    int row = group.breaking().nextSetBit(0);
    String both = String.join(" and ", cases.names(BitSets.of(group.pairOf(row, cases))));
    int count = group.breaking().cardinality();
    String fact =
        "Case "
            + cases.cases().id(row)
            + " has both "
            + both
            + ", which are declared disjoint"
            + (count > 1 ? "; " + Numbers.count(count, "case") + " break that declaration." : ".");
    return group.holds()
        ? Diagnostic.warning(
            "disjoint-diagnoses",
            place,
            fact + " No answer will have both.",
            "Correct the case, or remove the declaration if they can occur together.")
        : Diagnostic.note(
            "disjoint-diagnoses",
            place,
            fact + " So the ontology is taken to mean only that neither is the other.");
  }
}
