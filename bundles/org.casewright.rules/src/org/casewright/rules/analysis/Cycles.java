package org.casewright.rules.analysis;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.casewright.core.Progress;
import org.casewright.core.Severity;
import org.casewright.core.vocabulary.Description;
import org.casewright.core.vocabulary.Taxonomy;
import org.casewright.core.vocabulary.Vocabulary;
import org.casewright.rules.Matcher;
import org.casewright.rules.Subject;
import org.casewright.rules.Words;
import org.casewright.rules.effects.Edit;
import org.casewright.rules.logic.Bits;
import org.casewright.rules.logic.Footprint;
import org.casewright.rules.logic.FootprintIndex;
import org.casewright.rules.logic.Profile;
import org.casewright.rules.logic.Region;
import org.casewright.rules.logic.Regions;

/**
 * Finds rules that, for one and the same source and target problem, each take away what the one
 * before has brought, until the solution is where it began. Mirror rules make no cycle, since they
 * need opposite differences.
 */
final class Cycles {
  static final int LONGEST = 4;

  private final Relations rules;
  private final Vocabulary vocabulary;
  private final Ontology ontology;
  private final Progress progress;
  private final List<Footprint> problems = new ArrayList<>();
  private final List<BitSet> compatible = new ArrayList<>();
  private final List<BitSet> successors = new ArrayList<>();
  private final List<BitSet> predecessors = new ArrayList<>();
  private final RoundTrips roundTrips;
  private final BitSet reported = new BitSet();

  Cycles(Relations rules, Regions logic, Ontology ontology, Progress progress) {
    this.rules = rules;
    this.vocabulary = logic.vocabulary();
    this.ontology = ontology;
    this.progress = progress;
    this.roundTrips = new RoundTrips(vocabulary);
    Map<Handover, BitSet> groups = new HashMap<>();
    for (int position = 0; position < rules.size(); position++) {
      problems.add(rules.get(position).footprint().about(Subject.SOURCE, Subject.TARGET));
      successors.add(new BitSet());
      predecessors.add(new BitSet());
      for (Edit edit : rules.get(position).stated().edits()) {
        Optional<Region> before =
            rules.get(position).footprint().region(Subject.SOLUTION, edit.attribute().name());
        if (before.isPresent() && (edit.isOnSet() || !edit.added().isEmpty())) {
          groups
              .computeIfAbsent(new Handover(edit, before.get()), key -> new BitSet())
              .set(position);
        }
      }
    }
    groups.forEach(
        (first, firstRules) ->
            groups.forEach(
                (second, secondRules) -> {
                  if (first.isUndoneBy(second, logic)) {
                    firstRules.stream()
                        .forEach(position -> successors.get(position).or(secondRules));
                    secondRules.stream()
                        .forEach(position -> predecessors.get(position).or(firstRules));
                  }
                }));
    FootprintIndex index = new FootprintIndex(problems, logic);
    problems.forEach(footprint -> compatible.add(index.overlapping(footprint)));
  }

  /** An edit, with the solutions that it starts from. */
  private record Handover(Edit edit, Region before) {

    /** Whether the next edit starts from what this one brings about, and takes that back. */
    boolean isUndoneBy(Handover next, Regions logic) {
      if (!edit.attribute().name().equals(next.edit.attribute().name())) {
        return false;
      }
      Taxonomy taxonomy = logic.vocabulary().taxonomy();
      if (edit.isOnSet()) {
        boolean takesBack =
            edit.added().stream().anyMatch(concept -> next.edit.removes(concept, taxonomy))
                || next.edit.added().stream().anyMatch(concept -> edit.removes(concept, taxonomy));
        return takesBack
            && logic.overlap(
                logic.of(edit.attribute(), edit.ensured(taxonomy), false), next.before);
      }
      Matcher matcher = new Matcher(logic.vocabulary());
      return edit.clashesWith(next.edit, taxonomy)
          && next.before.constraints().stream()
              .allMatch(constraint -> matcher.holds(edit.attribute(), constraint, edit.newValue()));
    }
  }

  /** Reports the shortest cycle through the rule, unless it is in one that was reported. */
  void find(int position, List<Finding> findings) {
    if (reported.get(position) || rules.get(position).rule().learned()) {
      return;
    }
    BitSet open = Bits.copy(compatible.get(position));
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
    BitSet next = Bits.and(open, successors.get(path.get(path.size() - 1)));
    BitSet closers = Bits.and(open, predecessors.get(path.get(0)));
    if (path.size() == length - 1) {
      next.and(closers);
    }
    for (int step = next.nextSetBit(0); step >= 0; step = next.nextSetBit(step + 1)) {
      if (path.size() == length - 1 || closers.intersects(compatible.get(step))) {
        BitSet rest = Bits.and(open, compatible.get(step));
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

  /** Runs the rules on an example, so that only a cycle that really happens is reported. */
  private Optional<Finding> close(List<Integer> path) {
    progress.checkCancelled();
    List<Profile> steps = path.stream().map(position -> rules.get(position).stated()).toList();
    Optional<Description> solution = roundTrips.start(steps);
    if (solution.isEmpty()) {
      return Optional.empty();
    }
    Footprint all = problems.get(path.get(0));
    for (int position : path) {
      all = all.meet(problems.get(position));
    }
    Optional<Witness> witness =
        ontology
            .witness(all, progress)
            .map(shown -> new Witness(shown.source(), solution.get(), shown.target()));
    if (witness.isEmpty()) {
      return Optional.empty();
    }
    path.forEach(reported::set);
    List<String> names = steps.stream().map(Profile::name).toList();
    boolean measured = steps.stream().allMatch(step -> step.rule().evidence().isPresent());
    return Optional.of(
        Finding.about(
                steps.get(0).rule(),
                measured ? Severity.NOTE : Severity.WARNING,
                "cycle",
                "The rules "
                    + Words.series(names, "and")
                    + " undo each other in a cycle, for "
                    + witness.get().describe(vocabulary)
                    + ".",
                "Tell them apart by a condition on the problems.")
            .involving(names.subList(1, names.size()), witness));
  }
}
