package org.casewright.rules.analysis;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.casewright.rules.logic.FootprintEntailment;
import org.casewright.rules.logic.FootprintIndex;
import org.casewright.rules.logic.RuleProfile;
import org.casewright.runtime.BitSets;
import org.casewright.runtime.Progress;
import org.casewright.runtime.Severity;
import org.casewright.runtime.regions.Footprint;
import org.casewright.runtime.rules.RuleWords;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Vocabulary;

/**
 * Finds rules that, for one and the same source and target problem, each take away what the one
 * before has brought, until the solution is where it began. Mirror rules make no cycle, since they
 * need opposite differences.
 */
final class Cycles {
  static final int LONGEST = 4;

  private final Relations rules;
  private final Vocabulary vocabulary;
  private final FootprintEntailment ontology;
  private final Progress progress;
  private final List<Footprint> problems = new ArrayList<>();
  private final List<BitSet> compatible = new ArrayList<>();
  private final List<BitSet> successors = new ArrayList<>();
  private final List<BitSet> predecessors = new ArrayList<>();
  private final RoundTrips roundTrips;
  private final BitSet reported = new BitSet();

  /** By position, a number that rules share if they do the same to a solution. */
  private final int[] solutionParts;

  /** For the solution parts of a path, the rules that were found not to restore the solution. */
  private final Map<List<Integer>, BitSet> failedClosers = new HashMap<>();

  private final List<BitSet> rulesOfPart = new ArrayList<>();

  Cycles(Relations rules, AnalysisCache memory, Progress progress) {
    this.rules = rules;
    this.vocabulary = memory.logic().vocabulary();
    this.ontology = memory.ontology();
    this.progress = progress;
    this.roundTrips = memory.roundTrips();
    this.solutionParts = new int[rules.size()];
    Map<Object, Integer> numbers = new HashMap<>();
    List<List<EditTransition>> transitions = new ArrayList<>();
    for (int position = 0; position < rules.size(); position++) {
      solutionParts[position] =
          numbers.computeIfAbsent(
              RoundTrips.solutionPart(rules.get(position).stated()), fresh -> numbers.size());
      if (numbers.size() > rulesOfPart.size()) {
        rulesOfPart.add(new BitSet());
      }
      rulesOfPart.get(solutionParts[position]).set(position);
      problems.add(rules.get(position).problems());
      transitions.add(rules.get(position).transitions());
      predecessors.add(new BitSet());
    }
    for (List<BitSet> byAttribute : memory.undoing().among(transitions)) {
      BitSet next = new BitSet();
      byAttribute.forEach(next::or);
      for (int position = next.nextSetBit(0);
          position >= 0;
          position = next.nextSetBit(position + 1)) {
        predecessors.get(position).set(successors.size());
      }
      successors.add(next);
    }
    FootprintIndex index = new FootprintIndex(problems, memory.logic());
    problems.forEach(footprint -> compatible.add(index.overlapping(footprint)));
  }

  /** Reports the shortest cycle through the rule, unless it is in one that was reported. */
  void find(int position, List<Finding> findings) {
    if (reported.get(position) || rules.get(position).rule().learned()) {
      return;
    }
    BitSet open = BitSets.copy(compatible.get(position));
    open.clear(position);
    Optional<Finding> found = Optional.empty();
    for (int length = 2;
        length <= LONGEST && found.isEmpty() && open.intersects(predecessors.get(position));
        length++) {
      found = extend(new ArrayList<>(List.of(position)), open, length);
    }
    found.ifPresent(findings::add);
  }

  private Optional<Finding> extend(List<Integer> path, BitSet open, int length) {
    if (path.size() == length) {
      return close(path);
    }
    BitSet next = BitSets.and(open, successors.get(path.get(path.size() - 1)));
    BitSet closers = BitSets.and(open, predecessors.get(path.get(0)));
    if (path.size() == length - 1) {
      next.and(closers);
      if (!next.isEmpty()) {
        next.andNot(failedClosers(path));
      }
    }
    for (int step = next.nextSetBit(0); step >= 0; step = next.nextSetBit(step + 1)) {
      if (path.size() == length - 1 || closers.intersects(compatible.get(step))) {
        BitSet rest = BitSets.and(open, compatible.get(step));
        rest.clear(step);
        path.add(step);
        Optional<Finding> found = extend(path, rest, length);
        path.remove(path.size() - 1);
        if (found.isPresent()) {
          return found;
        }
      }
    }
    return Optional.empty();
  }

  private BitSet failedClosers(List<Integer> path) {
    List<Integer> parts = new ArrayList<>(path);
    parts.replaceAll(position -> solutionParts[position]);
    return failedClosers.computeIfAbsent(parts, key -> new BitSet());
  }

  /** Runs the rules on an example, so that only a cycle that really happens is reported. */
  private Optional<Finding> close(List<Integer> path) {
    progress.checkCancelled();
    List<RuleProfile> steps = path.stream().map(position -> rules.get(position).stated()).toList();
    Optional<Description> solution = roundTrips.start(steps);
    if (solution.isEmpty()) {
      int last = path.size() - 1;
      failedClosers(path.subList(0, last)).or(rulesOfPart.get(solutionParts[path.get(last)]));
      return Optional.empty();
    }
    Footprint all = problems.get(path.get(0));
    for (int position : path) {
      all = all.meet(problems.get(position));
    }
    Optional<Counterexample> counterexample =
        Counterexample.within(all, ontology, progress).map(shown -> shown.with(solution.get()));
    if (counterexample.isEmpty()) {
      return Optional.empty();
    }
    path.forEach(reported::set);
    List<String> names = steps.stream().map(RuleProfile::name).toList();
    boolean measured = steps.stream().allMatch(step -> step.rule().evidence().isPresent());
    return Optional.of(
        Finding.about(
                steps.get(0).rule(),
                measured ? Severity.NOTE : Severity.WARNING,
                "cycle",
                "The rules "
                    + RuleWords.series(names, "and")
                    + " undo each other in a cycle, for "
                    + counterexample.get().describe(vocabulary)
                    + ".",
                "Tell them apart by a condition on the problems.")
            .involving(names.subList(1, names.size()), counterexample));
  }
}
