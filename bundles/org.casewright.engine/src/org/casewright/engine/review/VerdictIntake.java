package org.casewright.engine.review;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SortedSet;
import java.util.stream.Collectors;
import org.casewright.core.EditLock;
import org.casewright.engine.review.FilledWorkbook.RowReply;
import org.casewright.model.VerdictFile;
import org.casewright.model.run.Decision;
import org.casewright.model.run.Signature;
import org.casewright.model.run.Verdict;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Place;
import org.casewright.runtime.Progress;

/**
 * Joins the verdicts of a workbook with those given before. A reviewer has one verdict on a row,
 * and it replaces nobody else's, but for a postponement that the workbook showed.
 */
public final class VerdictIntake {
  private final ReviewSubject subject;
  private final FilledWorkbook book;

  /** By the key of a row or, where there is no row any more, by their own. */
  private final Map<String, List<Verdict>> verdicts = new HashMap<>();

  private final List<Diagnostic> warnings;
  private final List<Verdict> recorded = new ArrayList<>();
  private int known;

  private VerdictIntake(ReviewSubject subject, FilledWorkbook book, SortedSet<String> before) {
    this.subject = subject;
    this.book = book;
    warnings = new ArrayList<>(book.warnings());
    for (Verdict verdict : VerdictFile.parse(List.copyOf(before), subject.file())) {
      verdictsOn(key(subject.rowOf(verdict), verdict.getKey())).add(verdict);
    }
  }

  /**
   * Writes nothing. An open review takes the result's lines through its command {@code restore}.
   *
   * @param before the verdicts so far, as the lines of their file
   */
  public static IntakeResult join(
      ReviewSubject subject, FilledWorkbook book, SortedSet<String> before) {
    return new VerdictIntake(subject, book, before).join();
  }

  /** Joins them with those in the subject's file of verdicts, and saves all or none. */
  public static IntakeResult record(ReviewSubject subject, FilledWorkbook book, Progress progress) {
    Path file = VerdictFile.beside(subject.file());
    return EditLock.call(
        file,
        progress,
        () -> {
          SortedSet<String> before = VerdictFile.readLines(file);
          IntakeResult result = join(subject, book, before);
          if (!result.lines().equals(before)) {
            VerdictFile.writeLines(file, result.lines());
          }
          return result;
        });
  }

  private IntakeResult join() {
    requireSameSubject();
    distinctReplies().forEach(this::take);
    return new IntakeResult(
        VerdictFile.lines(verdicts.values().stream().flatMap(List::stream).toList()),
        recorded,
        known,
        warnings);
  }

  private void requireSameSubject() {
    String attributes = Fingerprints.of(subject.domain().vocabulary());
    boolean isOtherKind = book.codes().stream().anyMatch(one -> !one.noun().equals(subject.noun()));
    if (isOtherKind
        || !book.codes().isEmpty()
            && book.codes().stream()
                .noneMatch(one -> one.attributes().equals(attributes) || find(one).isPresent())) {
      throw new InputException(
          "other-review",
          Place.of(book.file()),
          "The workbook was not written from "
              + subject.file().getFileName()
              + ": it is about "
              + (!isOtherKind
                  ? "other cases."
                  : subject instanceof CandidateRows
                      ? "the rules of a .cw file."
                      : "the rows of a run."),
          "Read it into the file that its title names.");
    }
  }

  /** A row may have been copied, as long as the copies agree. */
  private List<RowReply> distinctReplies() {
    Map<List<String>, RowReply> distinct = new LinkedHashMap<>();
    List<Diagnostic> faults = new ArrayList<>();
    for (RowReply reply : book.replies()) {
      String key = key(find(reply.code()), reply.code().key());
      RowReply first = distinct.putIfAbsent(List.of(key, folded(reply.reviewer())), reply);
      if (first != null
          && (first.decision() != reply.decision() || !first.remark().equals(reply.remark()))) {
        faults.add(
            Diagnostic.error(
                "repeated-row",
                place(reply),
                first.cell()
                    + " and "
                    + reply.cell()
                    + " are about the same rule, but their verdicts or remarks differ.",
                "Delete one of the two rows."));
      }
    }
    if (!faults.isEmpty()) {
      throw new InputException(faults);
    }
    return List.copyOf(distinct.values());
  }

  private void take(RowReply reply) {
    RowCode code = reply.code();
    OptionalInt row = find(code);
    Verdict given =
        VerdictFile.signed(
            key(row, code.key()),
            reply.decision(),
            reply.remark(),
            reply.reviewer(),
            book.saved(),
            code.fingerprint());
    List<Verdict> others = verdictsOn(given.getKey());
    List<Verdict> own = others.stream().filter(one -> isBy(reply.reviewer(), one)).toList();
    Optional<Verdict> counted = own.stream().filter(one -> !one.isSuperseded()).findFirst();
    List<Verdict> same = own.stream().filter(one -> saysTheSame(one, given)).toList();
    if (same.stream().anyMatch(one -> !one.isSuperseded())) {
      known++;
    } else if (!same.isEmpty() && counted.filter(one -> !isOnTheSame(one, given)).isEmpty()) {
      // An old workbook that is saved again has a new time, but its verdicts are still old.
      known++;
      warn(
          "newer-verdict",
          reply,
          "was read before, and a later verdict has taken its place. That one stays.",
          "To give it again, change its remark.");
      return;
    } else if (own.stream().anyMatch(one -> isNewer(one, given, row))) {
      warn(
          "newer-verdict",
          reply,
          "is not recorded, since " + reply.reviewer() + " has a verdict from a newer workbook.",
          "To change that one, write a new workbook.");
      return;
    } else {
      counted
          .filter(one -> one.getDecision() != reply.decision())
          .ifPresent(one -> noteChange(reply, one));
      others.removeAll(same);
      others.stream()
          .filter(one -> own.contains(one) || answers(reply, one))
          .forEach(one -> one.setSuperseded(true));
      others.add(given);
      recorded.add(given);
    }
    warnOfRow(reply, row, given);
  }

  private static boolean answers(RowReply reply, Verdict earlier) {
    return reply.decision() != Decision.POSTPONED
        && reply.code().questions().contains(Fingerprints.of(earlier));
  }

  private void noteChange(RowReply reply, Verdict earlier) {
    warnings.add(
        Diagnostic.note(
            "changed-verdict",
            place(reply),
            "With "
                + reply.cell()
                + ", "
                + reply.reviewer()
                + " goes from "
                + earlier.getDecision().getLiteral()
                + " to "
                + reply.decision().getLiteral()
                + "."));
  }

  private void warnOfRow(RowReply reply, OptionalInt row, Verdict given) {
    if (row.isEmpty()) {
      warn(
          "row-gone",
          reply,
          "is on a "
              + subject.noun()
              + " that "
              + subject.file().getFileName()
              + " no longer has. It is kept, and counts again if that returns.",
          "");
    } else if (!subject.isCurrent(given, row.getAsInt())) {
      warn(
          "changed-rule",
          reply,
          "is on an earlier form of "
              + subject.name(row.getAsInt())
              + ". It is kept as such, and does not sign the present one.",
          "Have that reviewed again.");
    } else {
      warnOfDispute(reply, row.getAsInt(), verdictsOn(given.getKey()));
    }
  }

  private void warnOfDispute(RowReply reply, int row, List<Verdict> all) {
    String opposed =
        all.stream()
            .filter(one -> !one.isSuperseded() && one.getDecision() != reply.decision())
            .filter(one -> subject instanceof CandidateRows || subject.isCurrent(one, row))
            .map(one -> "\"" + subject.describe(one, row) + "\"")
            .collect(Collectors.joining(" and "));
    if (!opposed.isEmpty()) {
      warn(
          "disputed-verdict",
          reply,
          "disagrees with " + opposed + " on " + subject.name(row) + ". All are kept.",
          subject instanceof CandidateRows ? "The row is undecided until you decide it." : "");
    }
  }

  /** A verdict on the rule as it now stands is newer than any on an earlier form. */
  private boolean isNewer(Verdict stored, Verdict given, OptionalInt row) {
    if (row.isPresent()) {
      boolean isCurrent = subject.isCurrent(stored, row.getAsInt());
      if (isCurrent != subject.isCurrent(given, row.getAsInt())) {
        return isCurrent;
      }
    }
    return stored.getSignature().getTime().compareTo(given.getSignature().getTime()) > 0;
  }

  private static boolean saysTheSame(Verdict one, Verdict other) {
    return one.getDecision() == other.getDecision()
        && one.getReason().equals(other.getReason())
        && isOnTheSame(one, other);
  }

  private static boolean isOnTheSame(Verdict one, Verdict other) {
    return one.getSignature().getFingerprint().equals(other.getSignature().getFingerprint());
  }

  private static boolean isBy(String reviewer, Verdict verdict) {
    Signature signature = verdict.getSignature();
    return signature != null && folded(signature.getReviewer()).equals(folded(reviewer));
  }

  private static String folded(String name) {
    return name.toLowerCase(Locale.ROOT);
  }

  private OptionalInt find(RowCode code) {
    return subject.find(code.key(), code.fingerprint());
  }

  private String key(OptionalInt row, String own) {
    return row.isPresent() ? subject.key(row.getAsInt()) : own;
  }

  private List<Verdict> verdictsOn(String key) {
    return verdicts.computeIfAbsent(key, first -> new ArrayList<>());
  }

  private void warn(String code, RowReply reply, String predicate, String remedy) {
    warnings.add(
        Diagnostic.warning(
            code, place(reply), "The verdict in " + reply.cell() + " " + predicate, remedy));
  }

  private Place place(RowReply reply) {
    return Place.of(book.file(), reply.line());
  }
}
