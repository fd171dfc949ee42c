package org.casewright.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.casewright.domain.Domain;
import org.casewright.domain.open.Queries;
import org.casewright.domain.solve.Solving;
import org.casewright.reports.Csv;
import org.casewright.runtime.Place;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.solve.Answer;
import org.casewright.runtime.solve.Explanation;
import org.casewright.runtime.solve.Source;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Vocabulary;

/** Retrieves and adapts a solution for each query. */
final class SolveCommand extends Command {
  /** Answers are printed batch by batch, so that a long file needs no more memory. */
  private static final int BATCH = 512;

  private final CaseOptions cases = new CaseOptions(syntax);
  private final QueryOptions queries = new QueryOptions(syntax);
  private final Supplier<Optional<Path>> rules =
      syntax.path("--rules", "FILE", "A .cw file with the rules, weights and retrieval to use.");
  private final Supplier<Boolean> noAdapt =
      syntax.flag("--no-adapt", "Retrieves the most similar cases, and fires no rule.");
  private final Supplier<Boolean> explain =
      syntax.flag(
          "--explain",
          "Tells why each other rule did not fire, and adds the whole explanation to CSV and JSON.");
  private final Supplier<Format> format = syntax.format();

  SolveCommand() {
    super(
        "solve",
        "Retrieves and adapts a solution for each query, and explains it.",
        "solve examples/bread/bread.cw --queries examples/bread/queries.csv");
  }

  @Override
  int run(Console console) throws IOException {
    Domain domain = cases.open(rules.get(), console);
    Queries asked = queries.read(domain, console);
    Solving solving = new Solving(domain, !noAdapt.get());
    if (format.get() == Format.CSV) {
      Csv.writeRow(console.out(), header(domain));
    }
    int status = SUCCESS;
    int count = asked.problems().size();
    console.progress().begin("Solving", count);
    for (int from = 0; from < count; from += BATCH) {
      List<Optional<Answer>> answers =
          solving.solve(
              asked.problems().subList(from, Math.min(count, from + BATCH)), console.progress());
      for (int i = 0; i < answers.size(); i++) {
        String query = asked.cases().get(from + i).id();
        Description problem = asked.problems().get(from + i);
        if (answers.get(i).isEmpty()) {
          console.report(
              List.of(solving.objection(problem, console.progress()).at(Place.of(queries.file()))));
          status = FAULT;
        }
        print(query, answers.get(i).orElseGet(() -> Answer.none(problem)), solving, console);
      }
    }
    return status;
  }

  private void print(String query, Answer answer, Solving solving, Console console)
      throws IOException {
    if (format.get() == Format.TEXT) {
      console.println("Query " + query + ": " + solving.explain(answer, explain.get()).toText());
      return;
    }
    Vocabulary vocabulary = solving.domain().vocabulary();
    List<String> sources = answer.sources().stream().map(Source::id).toList();
    List<String> fired = answer.rules().stream().map(Rule::name).toList();
    List<String> unhandled = solving.unhandled(answer);
    double similarity = sources.isEmpty() ? Double.NaN : answer.sources().get(0).similarity();
    if (format.get() == Format.JSONL) {
      Map<String, Object> line =
          Json.object(
              "solution",
              Json.of(answer.solution(), vocabulary),
              "sources",
              sources,
              "rules",
              fired,
              "query",
              query,
              "similarity",
              similarity,
              "unhandled",
              unhandled,
              "undecided",
              answer.undecided());
      if (explain.get()) {
        line.put("explanation", json(solving.explain(answer, true)));
      }
      console.printJson(line);
      return;
    }
    List<Object> cells = new ArrayList<>(List.of(query));
    for (Attribute attribute : vocabulary.attributes(Side.SOLUTION)) {
      cells.add(
          answer
              .solution()
              .get(attribute.name())
              .map(value -> value instanceof Symbols ? value : Json.of(attribute, value))
              .orElse(""));
    }
    cells.addAll(
        List.of(
            similarity,
            String.join("; ", sources),
            String.join("; ", fired),
            String.join("; ", unhandled)));
    if (explain.get()) {
      cells.add(solving.explain(answer, true).toText());
    }
    Csv.writeRow(console.out(), cells);
  }

  private List<String> header(Domain domain) {
    List<String> names = new ArrayList<>(List.of("query"));
    domain.vocabulary().attributes(Side.SOLUTION).forEach(attribute -> names.add(attribute.name()));
    names.addAll(List.of("similarity", "sources", "rules", "unhandled"));
    if (explain.get()) {
      names.add("explanation");
    }
    return names;
  }

  private static Map<String, Object> json(Explanation explanation) {
    return Json.object(
        "topic",
        explanation.topic().name().toLowerCase(Locale.ROOT),
        "text",
        explanation.text(),
        "parts",
        explanation.parts().stream().map(SolveCommand::json).toList());
  }
}
