package org.casewright.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.casewright.checking.gain.Errors;
import org.casewright.domain.solve.Solving;
import org.casewright.reports.Csv;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.limits.AnswerWords;
import org.casewright.runtime.limits.QualifiedAnswer;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.solve.Explanation;
import org.casewright.runtime.solve.Source;
import org.casewright.runtime.solve.WeightedVote;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Vocabulary;

/** Prints the answers of {@code solve} in one format. */
final class AnswerPrinter {
  private final Solving solving;
  private final Vocabulary vocabulary;
  private final AnswerWords words;
  private final Format format;
  private final boolean explains;
  private final Console console;

  AnswerPrinter(Solving solving, Format format, boolean explains, Console console) {
    this.solving = solving;
    this.vocabulary = solving.domain().vocabulary();
    this.words = new AnswerWords(solving.solver());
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
    Csv.writeRow(console.out(), names);
  }

  void print(String query, QualifiedAnswer answer) throws IOException {
    if (format == Format.JSONL) {
      console.printJson(line(query, answer));
    } else if (format == Format.CSV) {
      Csv.writeRow(console.out(), row(query, answer));
    } else {
      console.println(
          "Query "
              + query
              + ": "
              + (explains ? words.explain(answer, true) : words.summary(answer)).toText());
    }
  }

  private Map<String, Object> line(String query, QualifiedAnswer answer) {
    Map<String, Object> line =
        Json.object(
            "solution",
            Json.of(answer.solution(), vocabulary),
            "sources",
            sources(answer),
            "rules",
            rules(answer),
            "query",
            query,
            "similarity",
            similarity(answer),
            "unhandled",
            solving.unhandled(answer.proposal()),
            "undecided",
            answer.undecided(),
            "solved",
            answer.solved(),
            "interval",
            byAttribute(answer.intervals(), AnswerPrinter::ends),
            "chance",
            byAttribute(answer.chances(), (attribute, chance) -> share(chance)),
            "tied",
            byAttribute(
                answer.ties(),
                (attribute, values) ->
                    values.stream().map(value -> Json.of(attribute, value)).toList()),
            "outside",
            answer.outside(),
            "bounded",
            answer.bounded());
    answer.declined().ifPresent(reason -> line.put("declined", reason));
    if (explains) {
      line.put("explanation", json(words.explain(answer, true)));
    }
    return line;
  }

  private List<Object> row(String query, QualifiedAnswer answer) {
    List<Object> cells = new ArrayList<>(List.of(query));
    for (Attribute attribute : vocabulary.attributes(Side.SOLUTION)) {
      cells.add(
          answer
              .solution()
              .get(attribute.name())
              .map(value -> value instanceof Symbols ? value : Json.of(attribute, value))
              .orElse(""));
    }
    cells.add(similarity(answer));
    Stream.of(sources(answer), rules(answer), solving.unhandled(answer.proposal()))
        .forEach(names -> cells.add(String.join("; ", names)));
    if (explains) {
      cells.add(words.explain(answer, true).toText());
    }
    cells.addAll(List.of(answer.solved(), answer.declined().orElse("")));
    Stream.of(answer.outside(), answer.bounded(), answer.undecided())
        .forEach(names -> cells.add(String.join("; ", names)));
    for (Attribute attribute : vocabulary.attributes(Side.SOLUTION)) {
      if (Errors.isNumeric(attribute)) {
        cells.addAll(
            Optional.ofNullable(answer.intervals().get(attribute.name()))
                .map(interval -> ends(attribute, interval))
                .orElse(List.of("", "")));
      } else {
        cells.add(
            Optional.ofNullable(answer.chances().get(attribute.name()))
                .map(AnswerPrinter::share)
                .orElse(""));
      }
    }
    return cells;
  }

  private <T> Map<String, Object> byAttribute(
      Map<String, T> values, BiFunction<Attribute, T, Object> form) {
    Map<String, Object> fields = new LinkedHashMap<>();
    values.forEach(
        (name, value) -> fields.put(name, form.apply(vocabulary.attribute(name), value)));
    return fields;
  }

  private static List<Object> ends(Attribute attribute, Range interval) {
    return DoubleStream.of(interval.low(), interval.high())
        .map(end -> attribute.isPlainNumber() ? Numbers.round(end, WeightedVote.DIGITS) : end)
        .mapToObj(end -> Json.of(attribute, Range.point(end)))
        .toList();
  }

  private static Object share(double chance) {
    return Numbers.round(chance, 4);
  }

  private static List<String> sources(QualifiedAnswer answer) {
    return answer.proposal().sources().stream().map(Source::id).toList();
  }

  private static List<String> rules(QualifiedAnswer answer) {
    return answer.proposal().rules().stream().map(Rule::name).toList();
  }

  private static double similarity(QualifiedAnswer answer) {
    return answer.proposal().sources().stream()
        .mapToDouble(Source::similarity)
        .findFirst()
        .orElse(Double.NaN);
  }

  private static Map<String, Object> json(Explanation explanation) {
    return Json.object(
        "topic",
        explanation.topic().name().toLowerCase(Locale.ROOT),
        "text",
        explanation.text(),
        "parts",
        explanation.parts().stream().map(AnswerPrinter::json).toList());
  }
}
