package org.casewright.engine.review;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.casewright.discovery.accept.GainReview;
import org.casewright.discovery.accept.Rating;
import org.casewright.discovery.accept.Standing;
import org.casewright.discovery.itemsets.ItemsetIndex;
import org.casewright.model.Review;
import org.casewright.model.run.Decision;
import org.casewright.model.run.Verdict;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.Place;
import org.casewright.runtime.Progress;
import org.casewright.runtime.rules.Rule;

/** The rows of a run, each with the rule that accepting it would write. */
public final class CandidateRows extends ReviewSubject {
  private final GainReview gains;
  private final ItemsetIndex index;
  private final Map<String, Integer> byFingerprint = new HashMap<>();

  /**
   * @param run the file of the run that {@code gains} rates
   */
  public CandidateRows(Path run, GainReview gains) {
    super(run, gains.domain());
    this.gains = gains;
    index = new ItemsetIndex(gains.table());
    for (int row = 0; row < Math.min(gains.table().size(), GainReview.MOST_RATED); row++) {
      byFingerprint.putIfAbsent(fingerprint(row), row);
    }
  }

  /** Up to so many rows that await a decision, the best first, and no rule twice. */
  public int[] open(Review verdicts, int most) {
    Set<String> covered = new HashSet<>(Set.of(""));
    byRow(verdicts.verdicts()).keySet().stream()
        .filter(row -> verdicts.decision(row).filter(one -> one != Decision.POSTPONED).isPresent())
        .forEach(row -> covered.add(fingerprint(row)));
    return Arrays.stream(gains.order())
        .filter(row -> gains.rating(row).standing() != Standing.PRESENT)
        .filter(row -> covered.add(fingerprint(row)))
        .limit(most)
        .toArray();
  }

  /**
   * The rows that are accepted and not yet rules, the best first.
   *
   * @param warnings is told of each row that someone accepted, but that is left out
   */
  public int[] accepted(Review verdicts, Consumer<Diagnostic> warnings) {
    IntStream.Builder accepted = IntStream.builder();
    for (int row : gains.order()) {
      List<Verdict> given = verdicts.verdictsOn(row);
      if (given.stream().noneMatch(one -> one.getDecision() == Decision.ACCEPTED)
          || given.stream().anyMatch(one -> one.getRule() != null)) {
        continue;
      }
      if (verdicts.decision(row).isEmpty()) {
        warnings.accept(leftOut("disputed-verdict", row, "its verdicts disagree"));
      } else if (given.stream().noneMatch(one -> isCurrent(one, row))) {
        warnings.accept(leftOut("changed-rule", row, "its rule has changed since it was reviewed"));
      } else {
        accepted.add(row);
      }
    }
    return accepted.build().toArray();
  }

  private Diagnostic leftOut(String code, int row, String cause) {
    return Diagnostic.warning(
        code,
        Place.of(file()),
        "Row " + label(row) + " is left out, since " + cause + ".",
        "Have it reviewed again, or accept it by its number.");
  }

  @Override
  List<Path> inputs() {
    return Stream.concat(Stream.of(file()), domain().inputs().stream()).toList();
  }

  @Override
  String noun() {
    return "row";
  }

  @Override
  Object label(int row) {
    return row + 1;
  }

  @Override
  String key(int row) {
    return gains.table().key(row);
  }

  @Override
  Optional<Rule> rule(int row) {
    return gains.draft(row, Progress.NONE);
  }

  @Override
  String gain(int row, Progress progress) {
    Rating rating = gains.exactRating(row, progress);
    return rating.describe()
        + switch (rating.standing()) {
          case MAY_GAIN -> rating.gain().orElseThrow().saved() > 0 ? ", perhaps by chance" : "";
          case HARMS -> ", so it does harm";
          default -> "";
        };
  }

  @Override
  List<String> notes(int row, Progress progress) {
    return List.of();
  }

  /** A repeated run may have the same rule as another itemset, or as a found rule. */
  @Override
  OptionalInt find(String key, String fingerprint) {
    Integer alike = byFingerprint.get(fingerprint);
    return index.rowOf(key).isPresent() || alike == null ? index.rowOf(key) : OptionalInt.of(alike);
  }

  @Override
  OptionalInt rowOf(Verdict verdict) {
    return index.rowOf(verdict.getKey());
  }

  @Override
  int[] alwaysListed() {
    return new int[0];
  }
}
