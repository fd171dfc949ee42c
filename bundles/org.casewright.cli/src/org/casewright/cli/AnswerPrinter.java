package org.casewright.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.casewright.checking.gain.Errors;
import org.casewright.engine.solve.AnswerJson;
import org.casewright.engine.solve.Answering;
import org.casewright.engine.solve.QueryResult;
import org.casewright.reports.Csv;
import org.casewright.runtime.limits.QualifiedAnswer;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Vocabulary;

/** Prints the answers of {@code solve} in one format. */
final class AnswerPrinter {

  private final Answering answering;
  private final Vocabulary vocabulary;
  private final AnswerJson json;
  private final RankingColumns ranking;
  private final Format format;
  private final boolean explains;
  private final boolean lists;
  private final Console console;

  AnswerPrinter(
      Answering answering, Format format, boolean explains, boolean lists, Console console) {
    this.answering = answering;
    this.vocabulary = answering.domain().vocabulary();
    this.json = new AnswerJson(answering);
    this.ranking = new RankingColumns(vocabulary);
    this.lists = lists;
    this.format = format;
    this.explains = explains;
    this.console = console;
  }

  void printHeader() throws IOException {
    if (format != Format.CSV) {
      return;
    }
    List<String> names = new ArrayList<>(List.of("query"));
    vocabulary.attributes(Side.SOLUTION).forEach(attribute -> names.add(attribute.name()));
    names.addAll(List.of("similarity", "sources", "rules", "unhandled"));
    if (explains) {
      names.add("explanation");
    }
    names.addAll(List.of("solved", "declined", "outside", "bounded", "undecided"));
    for (Attribute attribute : vocabulary.attributes(Side.SOLUTION)) {
      (Errors.isNumeric(attribute) ? List.of(" low", " high") : List.of(" chance"))
          .forEach(suffix -> names.add(attribute.name() + suffix));
    }
    if (lists) {
      names.addAll(ranking.names());
    }
    Csv.writeRow(console.out(), names);
  }

  void print(String query, QueryResult result) throws IOException {
    if (format == Format.JSONL) {
      console.printJson(json.line(query, result, explains));
    } else if (format == Format.TEXT) {
      console.println("Query " + query + ": " + answering.outline(result, explains).toText());
    } else if (lists) {
      for (List<Object> row : ranking.rows(row(query, result), result.nearest())) {
        Csv.writeRow(console.out(), row);
      }
    } else {
      Csv.writeRow(console.out(), row(query, result));
    }
  }

  private List<Object> row(String query, QueryResult result) {
    QualifiedAnswer answer = result.answer();
    List<Object> cells = new ArrayList<>(List.of(query));
    cells.addAll(ranking.cells(answer.solution()));
    cells.add(result.similarity());
    Stream.of(result.sources(), result.rules(), result.unhandled())
        .forEach(names -> cells.add(String.join("; ", names)));
    if (explains) {
      cells.add(answering.words().explain(answer, true).toText());
    }
    cells.addAll(List.of(answer.solved(), answer.declined().orElse("")));
    Stream.of(answer.outside(), answer.bounded(), answer.undecided())
        .forEach(names -> cells.add(String.join("; ", names)));
    for (Attribute attribute : vocabulary.attributes(Side.SOLUTION)) {
      if (Errors.isNumeric(attribute)) {
        cells.addAll(
            Optional.ofNullable(answer.intervals().get(attribute.name()))
                .map(interval -> AnswerJson.ends(attribute, interval))
                .orElse(List.of("", "")));
      } else {
        cells.add(
            Optional.ofNullable(answer.chances().get(attribute.name()))
                .map(AnswerJson::chance)
                .orElse(""));
      }
    }
    return cells;
  }
}
