package org.casewright.engine.diff;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.casewright.checking.diff.AnswerComparison;
import org.casewright.checking.diff.DomainDifference;
import org.casewright.checking.diff.DomainDifference.Alteration;
import org.casewright.checking.diff.DomainDifference.DomainPart;
import org.casewright.checking.diff.MovedAnswer;
import org.casewright.core.OutputKind;
import org.casewright.engine.solve.SolutionWords;
import org.casewright.reports.HtmlPage;
import org.casewright.reports.Plot;
import org.casewright.reports.ResultTable;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.vocabulary.Description;

/** A comparison of two versions in words and tables, for a terminal or a page. */
public final class DiffReport {
  public static final OutputKind KIND =
      OutputKind.startingWith(
          "a report of changes", "<!DOCTYPE html>.*?<title>Changes from [^<]*</title>\\s*<style>");

  private static final int MOST_PRINTED = 10;
  private static final int MOST_ON_PAGE = 1000;
  private static final int DIGITS = 4;

  private final VersionDiff diff;
  private final AnswerComparison answers;

  public DiffReport(VersionDiff diff) {
    this.diff = diff;
    answers = diff.answers();
  }

  /** Only the first few cases and answers are listed. */
  public String toText() {
    StringBuilder text = new StringBuilder();
    for (List<DomainDifference> group : groups()) {
      int most = group.get(0).part() == DomainPart.CASE ? MOST_PRINTED : group.size();
      group.stream().limit(most).forEach(one -> text.append(lines(one)));
      text.append(more(group.size() - most, group.get(0).alteration().word() + " case"));
    }
    text.append(text.isEmpty() ? "" : "\n");
    if (!answers.moved().isEmpty()) {
      text.append(answerTable(MOST_PRINTED).toText())
          .append(more(answers.moved().size() - MOST_PRINTED, "answer"))
          .append('\n');
      text.append(diff.diagnosed() ? "" : causeTable().toText() + "\n");
    }
    summary().forEach(line -> text.append(line).append('\n'));
    return text.toString();
  }

  public String toHtml() {
    HtmlPage page =
        new HtmlPage(
                "Changes from "
                    + diff.older().source().file()
                    + " to "
                    + diff.newer().source().file())
            .list(summary());
    if (!answers.moved().isEmpty()) {
      page.heading("Answers");
      if (!diff.diagnosed()) {
        page.table(causeTable());
      }
      double[] shifts =
          answers.moved().stream()
              .mapToDouble(one -> 100 * one.shift())
              .filter(Double::isFinite)
              .toArray();
      if (shifts.length > 1) {
        page.plot(
            new Plot.Histogram(
                "How far the answers move", "% of the older answer", shifts, List.of(0.0)));
      }
      page.table(answerTable(MOST_ON_PAGE));
      noteCut(page, answers.moved().size(), "answer");
    }
    for (List<DomainDifference> group : groups()) {
      page.heading(tally(group));
      page.table(
          new ResultTable(
              "",
              List.of("name", "before", "after"),
              group.stream()
                  .limit(MOST_ON_PAGE)
                  .map(one -> List.<Object>of(name(one), one.before(), one.after()))
                  .toList()));
      noteCut(page, group.size(), "difference");
    }
    return page.toHtml();
  }

  /** Which versions are compared. */
  public String versions() {
    return "Changes from "
        + diff.older().source().file().getFileName()
        + " to "
        + diff.newer().source().file().getFileName()
        + ".";
  }

  /** All that changed in meaning, and all the answers that change. No table is empty. */
  public List<ResultTable> tables() {
    ResultTable meaning =
        new ResultTable(
            "Changes",
            List.of("change", "name", "before", "after"),
            groups().stream()
                .flatMap(List::stream)
                .map(
                    one ->
                        List.<Object>of(
                            one.alteration().word() + " " + one.part().word(),
                            name(one),
                            one.before(),
                            one.after()))
                .toList());
    return Stream.concat(
            Stream.of(meaning, answerTable(Integer.MAX_VALUE)),
            diff.diagnosed() ? Stream.empty() : Stream.of(causeTable()))
        .filter(table -> !table.rows().isEmpty())
        .toList();
  }

  /** Up to so many of the answers that change. */
  public ResultTable answerTable(int most) {
    return new ResultTable(
        "Changed answers",
        List.of("query", "before", "after", "moved", "truth", "effect", "through"),
        answers.moved().stream()
            .limit(most)
            .map(
                one ->
                    List.<Object>of(
                        one.pair().name(),
                        shown(one.pair().before().solution(), "no answer"),
                        shown(one.pair().after().solution(), "no answer"),
                        Double.isFinite(one.shift())
                            ? (one.shift() > 0 ? "up " : "down ") + share(Math.abs(one.shift()))
                            : "",
                        shown(one.pair().truth(), ""),
                        one.effect(),
                        diff.diagnosed() ? "" : String.join(", ", one.causes())))
            .toList());
  }

  public List<String> summary() {
    List<String> lines = new ArrayList<>();
    lines.add(
        diff.differences().isEmpty()
            ? "The versions say the same."
            : groups().stream().map(DiffReport::tally).collect(Collectors.joining(", ", "", ".")));
    String compared =
        Numbers.count(answers.compared(), diff.heldOut() ? "held-out answer" : "answer");
    boolean isSample = diff.heldOut() && answers.compared() < diff.newer().cases().solved().size();
    lines.add(
        Numbers.grouped(answers.moved().size())
            + " of "
            + (isSample ? "a sample of " : "")
            + compared
            + " changed"
            + (answers.judged() == 0 || answers.moved().isEmpty()
                ? "."
                : ": "
                    + Numbers.grouped(answers.better())
                    + " for the better, "
                    + Numbers.grouped(answers.worse())
                    + " for the worse."));
    double[] shifts = answers.shifts();
    if (shifts.length > 0) {
      lines.add(
          "The median move is "
              + share(shifts[shifts.length / 2])
              + ", and the furthest "
              + share(shifts[shifts.length - 1])
              + ".");
    }
    if (answers.lostNumbers() > 0) {
      lines.add(
          "A number is no longer given in " + Numbers.count(answers.lostNumbers(), "answer") + ".");
    }
    if (!answers.moved().isEmpty() && !Double.isNaN(answers.errorBefore())) {
      lines.add(
          "The "
              + answers.measure()
              + " goes from "
              + rounded(answers.errorBefore())
              + " to "
              + rounded(answers.errorAfter())
              + ".");
    }
    return lines;
  }

  static String share(double shift) {
    return Double.isInfinite(shift)
        ? "unbounded, from 0"
        : Numbers.exact(Numbers.round(100 * shift, DIGITS - 1)) + "%";
  }

  private ResultTable causeTable() {
    int columns = answers.judged() == 0 ? 2 : 4;
    return new ResultTable(
        "What they change through",
        List.of("cause", "answers", "better", "worse").subList(0, columns),
        answers.byCause().stream()
            .map(
                cause ->
                    List.<Object>of(
                            cause.getKey(),
                            cause.getValue().size(),
                            cause.getValue().stream().filter(MovedAnswer::isBetter).count(),
                            cause.getValue().stream().filter(MovedAnswer::isWorse).count())
                        .subList(0, columns))
            .toList());
  }

  /** By part, and then by what became of it. */
  private List<List<DomainDifference>> groups() {
    return diff.differences().stream()
        .collect(
            Collectors.groupingBy(
                DomainDifference::part,
                TreeMap::new,
                Collectors.groupingBy(
                    DomainDifference::alteration, TreeMap::new, Collectors.toList())))
        .values()
        .stream()
        .flatMap(part -> part.values().stream())
        .toList();
  }

  private static String tally(List<DomainDifference> group) {
    DomainPart part = group.get(0).part();
    return Numbers.count(
            group.size(),
            part.word(),
            part == DomainPart.SIMILARITY ? "similarities" : part.word() + "s")
        + " "
        + group.get(0).alteration().word();
  }

  private static String lines(DomainDifference one) {
    String head =
        (one.alteration().word() + " " + one.part().word() + " " + name(one)).strip() + "\n";
    return one.alteration() == Alteration.RENAMED
        ? head
        : head
            + (one.before().isEmpty() ? "" : "  - " + one.before() + "\n")
            + (one.after().isEmpty() ? "" : "  + " + one.after() + "\n");
  }

  private static String name(DomainDifference one) {
    return one.name()
        + (one.name().equals(one.earlierName()) ? "" : " (was " + one.earlierName() + ")");
  }

  private static String more(int count, String noun) {
    return count <= 0 ? "" : "and " + Numbers.count(count, "more " + noun) + "\n";
  }

  private static void noteCut(HtmlPage page, int count, String noun) {
    if (count > MOST_ON_PAGE) {
      page.paragraph("This table leaves out " + Numbers.count(count - MOST_ON_PAGE, noun) + ".");
    }
  }

  private String shown(Description solution, String none) {
    return solution.values().isEmpty() ? none : SolutionWords.of(solution, answers.vocabulary());
  }

  private static String rounded(double number) {
    return Numbers.exact(Numbers.round(number, DIGITS));
  }
}
