package org.casewright.runtime.diagnosis.revision;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Place;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.Column;
import org.casewright.runtime.diagnosis.cases.Part;
import org.casewright.runtime.diagnosis.estimators.EstimatorRevision;
import org.casewright.runtime.diagnosis.prepared.LearnedModel;
import org.casewright.runtime.diagnosis.prepared.LearnedPart;
import org.casewright.runtime.diagnosis.prepared.PreparedKnowledge;
import org.casewright.runtime.diagnosis.reasoning.Diagnoser;
import org.casewright.runtime.diagnosis.reasoning.DiagnosticModel;
import org.casewright.runtime.vocabulary.Vocabulary;

/**
 * Lets prepared knowledge serve cases that were added, changed or removed since. The cases as they
 * are now are retrieved, reused and cited, and they vote, in the trees' leaves too. Weights,
 * partitions, profiles, the trees' tests and the calibration stay as they were learned.
 */
public final class KnowledgeRevision {
  private final PreparedKnowledge prepared;
  private final LearnedModel learned;
  private final CaseBase original;

  /** By name, the number that the model has given a case. */
  private final Map<String, Integer> numbers = new HashMap<>();

  /**
   * @param original the cases that the knowledge was prepared from
   */
  public KnowledgeRevision(PreparedKnowledge prepared, CaseBase original) {
    if (original.size() != prepared.cases()) {
      throw new IllegalArgumentException("The knowledge was prepared from other cases");
    }
    this.prepared = prepared;
    this.learned = prepared.model();
    this.original = original;
    for (int number = 0; number < learned.rows().length; number++) {
      numbers.put(original.id(learned.rows()[number]), number);
    }
  }

  /**
   * For the original cases, it answers just as the knowledge does.
   *
   * @param cases with the attributes of the original ones
   */
  public Diagnoser diagnoser(CaseBase cases) {
    CaseBase solved = cases.solved();
    if (solved.size() == 0) {
      throw new InputException(
          "too-few-cases", Place.NOWHERE, "No case has a solution.", "Add a case first.");
    }
    int[] rowOfNumber = new int[learned.rows().length];
    Arrays.fill(rowOfNumber, -1);
    List<Integer> added = new ArrayList<>();
    for (int row = 0; row < solved.size(); row++) {
      int number = numbers.getOrDefault(solved.id(row), -1);
      if (number >= 0 && rowOfNumber[number] < 0 && isSame(solved, row, learned.rows()[number])) {
        rowOfNumber[number] = row;
      } else {
        added.add(row);
      }
    }
    int[] kept =
        IntStream.range(0, rowOfNumber.length).filter(at -> rowOfNumber[at] >= 0).toArray();
    int[] rows =
        IntStream.concat(
                Arrays.stream(kept).map(number -> rowOfNumber[number]),
                added.stream().mapToInt(row -> row))
            .toArray();
    CaseBase used = solved.select(rows);
    boolean isOriginal = added.isEmpty() && kept.length == rowOfNumber.length;
    return new Diagnoser(
        new DiagnosticModel(isOriginal ? learned : revised(used, rows, kept), used),
        prepared.tuning());
  }

  private boolean isSame(CaseBase cases, int row, int originalRow) {
    for (int at = 0; at < cases.columns().size(); at++) {
      Column before = original.columns().get(at);
      if (!cases.columns().get(at).value(row).equals(before.value(originalRow))) {
        return false;
      }
    }
    return cases.isGeneral(row) == original.isGeneral(originalRow);
  }

  /**
   * @param used the kept cases, then the added ones
   * @param kept the numbers that the former had
   */
  private LearnedModel revised(CaseBase used, int[] rows, int[] kept) {
    RevisedDiagnoses known =
        new RevisedDiagnoses(
            learned, new Vocabulary(learned.attributes(), used.vocabulary().taxonomy()));
    int[][] diagnoses = new int[used.size()][];
    for (int row = 0; row < diagnoses.length; row++) {
      diagnoses[row] =
          row < kept.length
              ? learned.diagnoses()[kept[row]]
              : known.admit(used.problem(row), used.solution(row));
    }
    LearnedModel unsorted =
        known.model(rows, diagnoses, known.widened(learned.whole()), known.widenedParts());
    // Only a model has the subcases that are to be sorted into the trees.
    DiagnosticModel draft = new DiagnosticModel(unsorted, used);
    int[] renumbered = new int[learned.rows().length];
    Arrays.fill(renumbered, -1);
    IntStream.range(0, kept.length).forEach(row -> renumbered[kept[row]] = row);
    BiFunction<LearnedPart, Part, LearnedPart> sorted =
        (data, part) -> {
          EstimatorRevision revision =
              new EstimatorRevision(part, data.features(), renumbered, kept.length);
          return new LearnedPart(
              data.partition(),
              data.scope(),
              data.findings(),
              data.features(),
              data.estimators().stream().map(revision::ofCases).toList());
        };
    return known.model(
        rows,
        diagnoses,
        sorted.apply(unsorted.whole(), draft.whole),
        IntStream.range(0, draft.parts.size())
            .mapToObj(at -> sorted.apply(unsorted.parts().get(at), draft.parts.get(at)))
            .toList());
  }
}
