package org.casewright.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.casewright.checking.gain.Errors;
import org.casewright.engine.solve.AnswerJson;
import org.casewright.engine.solve.Answering;
import org.casewright.engine.solve.QueryResult;
import org.casewright.reports.Csv;
import org.casewright.reports.Json;
import org.casewright.runtime.limits.QualifiedAnswer;
import org.casewright.runtime.similarity.LocalScore;
import org.casewright.runtime.solve.RankedCase;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Value;
import org.casewright.runtime.vocabulary.Vocabulary;

/** Prints the answers of {@code solve} in one format. */
final class AnswerPrinter {
  private static final List<Object> NO_CELLS = List.of("", "", "");

  private final Answering answering;
  private final Vocabulary vocabulary;
  private final AnswerJson json;
  private final Format format;
  private final boolean explains;
  private final boolean lists;
  private final Console console;

  AnswerPrinter(
      Answering answering, Format format, boolean explains, boolean lists, Console console) {
    this.answering = answering;
    this.vocabulary = answering.domain().vocabulary();
    this.json = new AnswerJson(answering);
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
      names.addAll(List.of("rank", "case", "case similarity"));
      vocabulary.attributes(Side.SOLUTION).forEach(one -> names.add("case " + one.name()));
      for (Attribute attribute : vocabulary.attributes(Side.PROBLEM)) {
        names.addAll(
            List.of(
                "case " + attribute.name(),
                attribute.name() + " similarity",
                attribute.name() + " share"));
      }
    }
    Csv.writeRow(console.out(), names);
  }

  void print(String query, QueryResult result) throws IOException {
    if (format == Format.JSONL) {
      console.printJson(json.line(query, result, explains));
    } else if (format == Format.TEXT) {
      console.println("Query " + query + ": " + answering.outline(result, explains).toText());
    } else if (lists) {
      printRanked(row(query, result), result.nearest());
    } else {
      Csv.writeRow(console.out(), row(query, result));
    }
  }

  /** The answer's row once for each listed case, and once even if there is none. */
  private void printRanked(List<Object> answer, List<RankedCase> nearest) throws IOException {
    for (int at = 0; at < Math.max(1, nearest.size()); at++) {
      Optional<RankedCase> one =
          nearest.isEmpty() ? Optional.empty() : Optional.of(nearest.get(at));
      List<Object> cells = new ArrayList<>(answer);
      cells.addAll(
          one.isPresent() ? List.of(at + 1, one.get().id(), one.get().similarity()) : NO_CELLS);
      addSolution(one.map(RankedCase::solution).orElse(Description.EMPTY), cells);
      Map<String, List<Object>> scored = new HashMap<>();
      for (LocalScore score : one.map(RankedCase::scores).orElse(List.of())) {
        scored.put(
            score.attribute().name(),
            List.of(cell(score.attribute(), score.value()), score.similarity(), score.share()));
      }
      vocabulary
          .attributes(Side.PROBLEM)
          .forEach(attribute -> cells.addAll(scored.getOrDefault(attribute.name(), NO_CELLS)));
      Csv.writeRow(console.out(), cells);
    }
  }

  private List<Object> row(String query, QueryResult result) {
    QualifiedAnswer answer = result.answer();
    List<Object> cells = new ArrayList<>(List.of(query));
    addSolution(answer.solution(), cells);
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

  private void addSolution(Description solution, List<Object> cells) {
    vocabulary
        .attributes(Side.SOLUTION)
        .forEach(attribute -> cells.add(cell(attribute, solution.get(attribute.name()))));
  }

  private static Object cell(Attribute attribute, Optional<Value> value) {
    return value
        .map(known -> known instanceof Symbols ? known : Json.of(attribute, known))
        .orElse("");
  }
}
