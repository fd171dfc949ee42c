package org.casewright.cli;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntFunction;
import org.casewright.core.AtomicFile;
import org.casewright.core.OutputKind;
import org.casewright.discovery.accept.GainReview;
import org.casewright.discovery.input.EssentialItems;
import org.casewright.discovery.itemsets.ItemsetScore;
import org.casewright.discovery.itemsets.ItemsetTable;
import org.casewright.discovery.mine.ItemsetListing;
import org.casewright.discovery.mine.MiningPipeline;
import org.casewright.discovery.mine.MiningRun;
import org.casewright.discovery.mine.RunCounts;
import org.casewright.discovery.review.ItemsetReport;
import org.casewright.discovery.review.RunComparison;
import org.casewright.reports.ResultTable;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.Progress;
import org.casewright.runtime.vocabulary.Side;

/**
 * Prints a run: its counts, its rows for people, or every itemset for programs.
 *
 * @param saved the rows of the run that is repeated, whose numbers are the ones to accept by
 * @param mostRows how many of the ranked rows are printed
 */
record ItemsetOutput(
    MiningPipeline pipeline,
    Optional<ItemsetTable> saved,
    Format format,
    boolean countOnly,
    int mostRows,
    Progress progress) {

  /** A listing or a count, in any format. */
  static final OutputKind KIND =
      OutputKind.startingWith(
          "a listing of itemsets",
          String.join(
              "|",
              "(\\d+|new)\\. [^\n]*(support|confidence) [^\n]* pairs?\\)",
              String.join(",", ItemsetReport.COLUMNS)
                  + "(,"
                  + String.join(",", ItemsetReport.GAIN_COLUMNS)
                  + ")?\n",
              "\\{\"pairs\":\\d+,\"items\":\\[",
              "[\\d,]+ itemsets? in [\\d,]+ pairs? of [^\n]*\n\\z",
              "cases,pairs,properties,itemsets\n[\\d,]+\n\\z",
              "\\{\"cases\":\\d+,\"pairs\":\\d+,\"properties\":[^\n]*\n\\z"));

  RunCounts writeTo(Path file) {
    List<RunCounts> tally = new ArrayList<>();
    AtomicFile.write(
        file,
        out -> {
          Console sink =
              new Console(
                  InputStream.nullInputStream(), out, OutputStream.nullOutputStream(), false);
          tally.add(writeTo(sink));
          sink.flush();
        });
    return tally.get(0);
  }

  RunCounts writeTo(Console console) throws IOException {
    if (countOnly) {
      return writeCounts(new ItemsetListing(pipeline).count(progress), console);
    }
    if (format == Format.JSONL) {
      ItemsetLines lines = new ItemsetLines(pipeline.pairs(progress).catalogue(), console);
      RunCounts tally = new ItemsetListing(pipeline).list(lines, progress);
      lines.flush();
      return tally;
    }
    MiningRun run = pipeline.run(progress);
    IntFunction<OptionalInt> numbers =
        saved.isPresent()
            ? RunComparison.savedNumbers(saved.get(), run.table())::get
            : row -> OptionalInt.of(row + 1);
    if (format == Format.CSV) {
      int[] rows = Arrays.stream(run.table().rows()).limit(mostRows).toArray();
      ItemsetReport.writeCsv(pipeline.review(progress), rows, numbers, console.out());
    } else {
      writeText(pipeline.review(progress), numbers, console.out());
    }
    return RunCounts.of(run);
  }

  private RunCounts writeCounts(RunCounts tally, Console console) throws IOException {
    if (format == Format.TEXT) {
      console.println(tally.describe());
    } else if (format == Format.JSONL) {
      // Four numbers need no JSON library, whose start would take longer than a small search.
      console.println(
          "{\"cases\":"
              + tally.cases()
              + ",\"pairs\":"
              + tally.pairs()
              + ",\"properties\":"
              + tally.properties()
              + ",\"itemsets\":"
              + tally.itemsets()
              + "}");
    } else {
      console.print(
          new ResultTable(
              "",
              List.of("cases", "pairs", "properties", "itemsets"),
              List.of(List.of(tally.cases(), tally.pairs(), tally.properties(), tally.itemsets()))),
          format);
    }
    return tally;
  }

  private void writeText(GainReview review, IntFunction<OptionalInt> numbers, Writer out)
      throws IOException {
    ItemsetTable table = review.table();
    for (int row = 0; row < Math.min(table.size(), mostRows); row++) {
      String gain = review.rating(row).describe();
      out.write(row > 0 ? "\n" : "");
      OptionalInt number = numbers.apply(row);
      out.write(number.isPresent() ? number.getAsInt() + ". " : "new. ");
      out.write((gain.isEmpty() ? "" : gain + "; ") + figures(table, row) + "\n");
      if (table.foundRule(row).isPresent()) {
        writeLine("when ", table.side(row, Side.PROBLEM), out);
        writeLine("then ", table.side(row, Side.SOLUTION), out);
      } else {
        writeItemset(table, row, out);
        writeLine("as a rule: ", ItemsetReport.ruleBeyondItemset(review, row), out);
      }
    }
  }

  private void writeItemset(ItemsetTable table, int row, Writer out) throws IOException {
    EssentialItems essential = EssentialItems.of(table.items(row), pipeline.pairs(progress));
    writeLine("when ", table.wording().side(essential.telling(), Side.PROBLEM), out);
    writeLine("then ", table.wording().side(essential.telling(), Side.SOLUTION), out);
    List<String> shared = table.wording().kept(essential.incidental(), Side.PROBLEM);
    if (!shared.isEmpty()) {
      writeLine("(all these pairs also share ", String.join(", ", shared) + ")", out);
    }
  }

  private static void writeLine(String start, String text, Writer out) throws IOException {
    if (!text.isEmpty()) {
      out.write("   " + start + oneLine(text) + "\n");
    }
  }

  private static String figures(ItemsetTable table, int row) {
    ItemsetScore score = table.score(row);
    String evidence =
        score.fired() == 0
            ? "no evidence on near pairs"
            : "confidence "
                + Numbers.percent(score.confidence())
                + " ("
                + Numbers.grouped(score.confirmed())
                + " of "
                + Numbers.count(score.fired(), "near pair")
                + ")"
                + (score.confirmed() > 0
                    ? ", lift " + Numbers.exact(Numbers.round(score.lift(), 3))
                    : "");
    if (table.foundRule(row).isPresent()) {
      return evidence;
    }
    return evidence
        + ", support "
        + Numbers.percent(table.share(row))
        + " ("
        + Numbers.count(table.support(row), "pair")
        + ")";
  }

  private static String oneLine(String text) {
    return text.chars().anyMatch(Character::isISOControl)
        ? text.replaceAll("[\\p{Cc}]+", " ")
        : text;
  }
}
