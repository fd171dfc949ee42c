package org.casewright.engine.review;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SortedMap;
import java.util.TreeMap;
import org.casewright.domain.Domain;
import org.casewright.model.VerdictFile;
import org.casewright.model.run.Signature;
import org.casewright.model.run.Verdict;
import org.casewright.runtime.Progress;
import org.casewright.runtime.rules.Rule;

/** What is under review: numbered rows, each with a rule and a key for its verdicts. */
public abstract sealed class ReviewSubject permits CandidateRows, DeclaredRules {
  private final Path file;
  private final Domain domain;

  ReviewSubject(Path file, Domain domain) {
    this.file = file;
    this.domain = domain;
  }

  /** The run or the {@code .cw} file, beside which the verdicts lie. */
  public final Path file() {
    return file;
  }

  public final List<Verdict> savedVerdicts() {
    return VerdictFile.read(VerdictFile.beside(file));
  }

  final Domain domain() {
    return domain;
  }

  /** Every file that a workbook must not replace. */
  abstract List<Path> inputs();

  /** {@code row} or {@code rule}. */
  abstract String noun();

  /** The row's number or name. */
  abstract Object label(int row);

  abstract String key(int row);

  /** Empty for a row that gives none. */
  abstract Optional<Rule> rule(int row);

  abstract String gain(int row, Progress progress);

  /** What else a reviewer should know of the row. */
  abstract List<String> notes(int row, Progress progress);

  /** The row that was shown with this key and this rule, or what has become of it. */
  abstract OptionalInt find(String key, String fingerprint);

  /** The row that a stored verdict is on. */
  abstract OptionalInt rowOf(Verdict verdict);

  /** Those that are listed even without a verdict. */
  abstract int[] alwaysListed();

  final String name(int row) {
    return noun() + " " + label(row);
  }

  /** What a signature on the row would hold now. */
  String fingerprint(int row) {
    return rule(row).map(rule -> Fingerprints.of(rule, domain.vocabulary())).orElse("");
  }

  /** Whether the row's rule is still the one that was signed. True of an unsigned verdict. */
  final boolean isCurrent(Verdict verdict, int row) {
    Signature signature = verdict.getSignature();
    return signature == null || fits(signature.getFingerprint(), row);
  }

  boolean fits(String fingerprint, int row) {
    return fingerprint.equals(fingerprint(row));
  }

  /** By row, the verdicts that are not superseded. */
  final SortedMap<Integer, List<Verdict>> byRow(List<Verdict> verdicts) {
    SortedMap<Integer, List<Verdict>> byRow = new TreeMap<>();
    for (Verdict verdict : verdicts) {
      if (!verdict.isSuperseded()) {
        rowOf(verdict)
            .ifPresent(row -> byRow.computeIfAbsent(row, first -> new ArrayList<>()).add(verdict));
      }
    }
    return byRow;
  }

  /** As in {@code Rejected by Ann on 2026-03-01: Too wide.} */
  final String describe(Verdict verdict, int row) {
    String decision = verdict.getDecision().getLiteral();
    Signature signature = verdict.getSignature();
    return Character.toUpperCase(decision.charAt(0))
        + decision.substring(1)
        + (signature == null
            ? ""
            : " by " + signature.getReviewer() + " on " + signature.getTime().split("T")[0])
        + (verdict.getRule() == null ? "" : " as the rule " + verdict.getRule().getName())
        + (isCurrent(verdict, row) ? "" : ", before the rule changed")
        + (verdict.getReason().isEmpty() ? "." : ": " + verdict.getReason());
  }
}
