package org.casewright.engine.review;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.casewright.core.AtomicFile;
import org.casewright.core.OutputKind;
import org.casewright.model.run.Decision;
import org.casewright.model.run.Verdict;
import org.casewright.reports.FormWorkbook;
import org.casewright.reports.FormWorkbook.ColumnUse;
import org.casewright.reports.FormWorkbook.FormColumn;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Place;
import org.casewright.runtime.Progress;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.rules.RuleWords;

/** Writes rules to a workbook, for a colleague who has no Casewright. */
public final class ReviewWorkbook {
  private static final OutputKind KIND =
      new OutputKind("a review workbook that nobody has worked in", FilledWorkbook::isUntouched);
  private static final int NUMBER_WIDTH = 7;
  private static final int NAME_WIDTH = 20;
  private static final List<String> INSTRUCTIONS =
      List.of(
          "A new problem (the target) is solved from a similar old case (the source). Each row is a rule"
              + " for changing the old solution. Is it right?",
          "Fill in the yellow cells: accept, reject or unsure, and a remark if you like. You may skip, sort"
              + " and delete rows. The sheet Terms explains the columns.");

  private final ReviewSubject subject;
  private final Map<Integer, List<Verdict>> verdicts;
  private final RuleExamples examples;
  private final String attributes;

  private ReviewWorkbook(ReviewSubject subject, List<Verdict> verdicts, Progress progress) {
    this.subject = subject;
    this.verdicts = subject.byRow(verdicts);
    examples = new RuleExamples(subject.domain().cases(), progress);
    attributes = Fingerprints.of(subject.domain().vocabulary());
  }

  /** The gate, for a caller that wants to be refused before it measures gains. */
  public static void admit(Path file, List<Path> inputs) {
    KIND.admit(file, inputs);
    FilledWorkbook.requireName(file, "Give it a name that ends in .xlsx.");
  }

  /**
   * @param rows of the subject, in the order of the sheet
   * @param verdicts those given so far, which the rows show
   */
  public static void write(
      ReviewSubject subject, int[] rows, List<Verdict> verdicts, Path file, Progress progress) {
    if (rows.length == 0) {
      throw new InputException(
          "nothing-to-review",
          Place.of(subject.file()),
          "No " + subject.noun() + " awaits a verdict, so no workbook was written.",
          "Mine or learn some rules first.");
    }
    FormWorkbook form = new ReviewWorkbook(subject, verdicts, progress).form(rows, progress);
    admit(file, subject.inputs());
    AtomicFile.write(file, form::write);
  }

  private FormWorkbook form(int[] rows, Progress progress) {
    List<List<Object>> lines = new ArrayList<>();
    progress.begin("Choosing examples", rows.length);
    for (int row : rows) {
      progress.checkCancelled();
      lines.add(cells(row, progress.silent()));
      progress.advance(1);
    }
    boolean isRun = subject instanceof CandidateRows;
    FormColumn first =
        new FormColumn(
            isRun ? "Row" : "Rule", isRun ? NUMBER_WIDTH : NAME_WIDTH, ColumnUse.READ, List.of());
    return new FormWorkbook(
        (isRun ? "Proposed rules of " : "Rules of ") + subject.file().getFileName(),
        INSTRUCTIONS,
        ReviewColumn.NAME_PROMPT,
        Stream.concat(Stream.of(first), Stream.of(ReviewColumn.values()).map(ReviewColumn::form))
            .toList(),
        lines,
        terms());
  }

  private List<Object> cells(int row, Progress progress) {
    Rule rule = subject.rule(row).orElseThrow(() -> noRule(row));
    RuleWords words = new RuleWords(subject.domain().vocabulary());
    String when =
        FormWorkbook.fit(
            rule.conditions().isEmpty()
                ? "always"
                : String.join("\nand ", words.conditions(rule.conditions())));
    String then = FormWorkbook.fit(words.effect(rule));
    List<Verdict> earlier = verdicts.getOrDefault(row, List.of());
    List<String> notes = new ArrayList<>(subject.notes(row, progress));
    earlier.forEach(verdict -> notes.add(subject.describe(verdict, row)));
    List<Object> cells = new ArrayList<>(List.of(subject.label(row)));
    for (ReviewColumn column : ReviewColumn.values()) {
      cells.add(
          switch (column) {
            case WHEN -> when;
            case THEN -> then;
            case VERDICT, REMARK -> "";
            case GAIN -> subject.gain(row, progress);
            case EVIDENCE -> examples.evidence(rule);
            case EXAMPLES -> FormWorkbook.fit(examples.examples(rule));
            case NOTES -> FormWorkbook.fit(String.join("\n", notes));
            case CODE -> code(row, earlier).write(when + then);
          });
    }
    return cells;
  }

  private RowCode code(int row, List<Verdict> earlier) {
    return new RowCode(
        subject.noun(),
        attributes,
        subject.fingerprint(row),
        earlier.stream()
            .filter(verdict -> verdict.getDecision() == Decision.POSTPONED)
            .map(Fingerprints::of)
            .toList(),
        subject.key(row));
  }

  private InputException noRule(int row) {
    return new InputException(
        "no-rule",
        Place.of(subject.file()),
        "Row " + subject.label(row) + " gives no rule, so no workbook was written.",
        "Leave it out.");
  }

  private static Map<String, String> terms() {
    Map<String, String> terms = new LinkedHashMap<>();
    terms.put(
        "Source, target",
        "The source is an old case with a known solution. The target is the new problem. In \"goes from A to B\", the source has A and the target has B.");
    terms.put(
        "When",
        "The rule applies only if all of this holds. \"The solution\" is that of the source. A range like [20, 28) includes 20, but not 28.");
    terms.put(
        "Then",
        "How the source's solution is changed to fit the target. Where a number is scaled by factors, it is multiplied by the target's factor and divided by the source's. Where it is shifted by amounts, the target's amount is added and the source's taken off.");
    terms.put(
        "Verdict",
        "accept if the rule is right, reject if it is wrong, unsure if you cannot tell. Yes and no will do too. Leave it empty to say nothing.");
    terms.put(
        "Remark",
        "Your reason, a question, or how the rule should read. A remark without a verdict counts as unsure. Please write here, and leave When and Then as they are. Comments and colours are not read.");
    terms.put(
        "Gain",
        "What the rule does when each known case is solved from the others: how many wrong answers it fixes and how many right ones it breaks, or how far it lowers the error of a number. A rule can be right and change no answer.");
    terms.put(
        "Evidence",
        "Of the pairs of similar cases to which the rule applies, those whose solutions differ as it says. For a number, only the direction counts.");
    terms.put(
        "Examples",
        "Real pairs of cases that speak for the rule or against it, each from a source to a target.");
    terms.put(
        "Notes",
        "Reasons, cautions and earlier verdicts. If two rules contradict each other, the higher priority wins.");
    terms.put(
        "Changing the sheet",
        "You may sort and delete whole rows, move columns and add your own. Keep the hidden column Code, which tells Casewright what each row is about. Save the file as .xlsx.");
    return terms;
  }
}
