package org.casewright.cli;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.casewright.core.AtomicFile;
import org.casewright.core.OutputKind;
import org.casewright.discovery.input.EssentialItems;
import org.casewright.discovery.itemsets.ItemsetScore;
import org.casewright.discovery.itemsets.ItemsetTable;
import org.casewright.discovery.mine.ItemsetListing;
import org.casewright.discovery.mine.MiningPipeline;
import org.casewright.discovery.mine.MiningRun;
import org.casewright.discovery.mine.RunCounts;
import org.casewright.discovery.review.ItemsetReport;
import org.casewright.reports.ResultTable;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.Progress;
import org.casewright.runtime.vocabulary.Side;

/** Prints a run: its counts, its rows for people, or every itemset for programs. */
record ItemsetOutput(MiningPipeline pipeline, Format format, boolean countOnly, Progress progress) {

  /** A listing or a count, in any format. */
  static final OutputKind KIND =
      OutputKind.startingWith(
          "a listing of itemsets",
          String.join(
              "|",
              "1\\. [^\n]*support [^\n]* pairs?\\)",
              "rank,problem,solution,confidence,confirmed,fired,lift,support,pairs,mirrored\n",
              String.join(",", ItemsetReport.COLUMNS) + "\n",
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
    if (format == Format.CSV) {
      ItemsetReport.writeCsv(run.table(), run.table().rows(), console.out());
    } else {
      writeText(run.table(), console.out());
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

  private void writeText(ItemsetTable table, Writer out) throws IOException {
    for (int row = 0; row < table.size(); row++) {
      EssentialItems essential = EssentialItems.of(table.items(row), pipeline.pairs(progress));
      out.write((row > 0 ? "\n" : "") + (row + 1) + ". " + figures(table, row) + "\n");
      for (Side side : List.of(Side.PROBLEM, Side.SOLUTION)) {
        String text = table.wording().side(essential.telling(), side);
        if (!text.isEmpty()) {
          out.write((side == Side.PROBLEM ? "   when " : "   then ") + oneLine(text) + "\n");
        }
      }
      if (essential.incidental().length > 0) {
        out.write(
            "   (all these pairs also share "
                + oneLine(
                    String.join(", ", table.wording().kept(essential.incidental(), Side.PROBLEM)))
                + ")\n");
      }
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
