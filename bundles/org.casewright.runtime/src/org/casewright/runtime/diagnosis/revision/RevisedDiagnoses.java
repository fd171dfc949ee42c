package org.casewright.runtime.diagnosis.revision;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import org.casewright.runtime.BitSets;
import org.casewright.runtime.diagnosis.CoveringRelation;
import org.casewright.runtime.diagnosis.candidates.Dependencies;
import org.casewright.runtime.diagnosis.cases.Solutions;
import org.casewright.runtime.diagnosis.estimators.EstimatorRevision;
import org.casewright.runtime.diagnosis.prepared.LearnedModel;
import org.casewright.runtime.diagnosis.prepared.LearnedPart;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.runtime.vocabulary.Vocabulary;

/**
 * The diagnoses of a learned model and their dependencies, as added cases extend and break them.
 */
final class RevisedDiagnoses {
  private final LearnedModel learned;
  private final Taxonomy taxonomy;
  private final Solutions solutions;
  private final List<String> names;
  private final Dependencies declared;
  private final Dependencies dependencies;

  RevisedDiagnoses(LearnedModel learned, Vocabulary vocabulary) {
    this.learned = learned;
    taxonomy = vocabulary.taxonomy();
    solutions = new Solutions(vocabulary);
    names = new ArrayList<>(learned.names());
    declared = copy(learned.declared());
    dependencies = copy(learned.dependencies());
  }

  /** The numbers of an added case's diagnoses, with those that they are declared to imply. */
  int[] admit(Description problem, Description solution) {
    BitSet all = new BitSet();
    List<String> stated =
        solutions.diagnosesOf(solution).stream().map(this::numberOf).map(names::get).toList();
    learned
        .implications()
        .closure(stated, problem, taxonomy)
        .diagnoses()
        .forEach(name -> all.set(numberOf(name)));
    for (int diagnosis : all.stream().toArray()) {
      declared.excluded().get(diagnosis).andNot(all);
      dependencies.excluded().get(diagnosis).andNot(all);
      dependencies.required().get(diagnosis).and(all);
    }
    return all.stream().toArray();
  }

  LearnedPart widened(LearnedPart whole) {
    return widened(whole, name -> true);
  }

  /** A new diagnosis joins the partitions that hold it, or all if none does. */
  List<LearnedPart> widenedParts() {
    Predicate<String> isInNone =
        name -> learned.parts().stream().noneMatch(part -> solutions.isIn(part.partition(), name));
    return learned.parts().stream()
        .map(part -> widened(part, isInNone.or(name -> solutions.isIn(part.partition(), name))))
        .toList();
  }

  LearnedModel model(int[] rows, int[][] diagnoses, LearnedPart whole, List<LearnedPart> parts) {
    List<List<CoveringRelation>> profiles = new ArrayList<>(learned.profiles());
    profiles.addAll(Collections.nCopies(names.size() - profiles.size(), List.of()));
    return new LearnedModel(
        rows,
        learned.attributes(),
        names,
        diagnoses,
        profiles,
        learned.implications(),
        declared,
        dependencies,
        whole,
        parts,
        learned.partitionsDeclared(),
        learned.leastFindings(),
        learned.keepHealthy());
  }

  private LearnedPart widened(LearnedPart part, Predicate<String> holds) {
    BitSet scope = BitSets.copy(part.scope());
    for (int fresh = learned.names().size(); fresh < names.size(); fresh++) {
      scope.set(fresh, holds.test(names.get(fresh)));
    }
    return new LearnedPart(
        part.partition(),
        scope,
        part.findings(),
        part.features(),
        part.estimators().stream()
            .map(
                one ->
                    EstimatorRevision.ofDiagnoses(
                        one, part.scope().cardinality(), scope.cardinality()))
            .toList());
  }

  /** Equivalent concepts are one diagnosis. */
  private int numberOf(String name) {
    int known = names.indexOf(name);
    for (int at = 0; known < 0 && at < names.size(); at++) {
      if (taxonomy.entails(name, names.get(at)) && taxonomy.entails(names.get(at), name)) {
        known = at;
      }
    }
    return known >= 0 ? known : appended(name);
  }

  private int appended(String name) {
    int number = names.size();
    BitSet rivals = BitSets.where(number, other -> excludes(name, names.get(other)));
    names.add(name);
    for (Dependencies one : List.of(declared, dependencies)) {
      rivals.stream().forEach(rival -> one.excluded().get(rival).set(number));
      one.excluded().add(BitSets.copy(rivals));
      one.required().add(BitSets.of(number));
    }
    return number;
  }

  /** The values of one symbol rule each other out. */
  private boolean excludes(String name, String other) {
    Attribute owner = solutions.ownerOf(name);
    return owner.kind() != Kind.SET && owner.equals(solutions.ownerOf(other));
  }

  private static Dependencies copy(Dependencies given) {
    return new Dependencies(
        new ArrayList<>(given.excluded().stream().map(BitSets::copy).toList()),
        new ArrayList<>(given.required().stream().map(BitSets::copy).toList()));
  }
}
