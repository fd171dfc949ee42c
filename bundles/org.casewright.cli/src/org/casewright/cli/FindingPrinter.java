package org.casewright.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.casewright.checking.RuleEvidence;
import org.casewright.reports.Csv;
import org.casewright.reports.Json;
import org.casewright.rules.analysis.Finding;
import org.casewright.rules.analysis.Fix;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.Place;
import org.casewright.runtime.vocabulary.Vocabulary;

/** Prints findings: for people with the line that each is about, for programs one a line. */
final class FindingPrinter {
  private static final List<String> COLUMNS =
      List.of("file", "line", "column", "severity", "code", "message", "remedy", "rule");

  /** A quoted text, or a word; after the keyword of a declaration, its name too. */
  private static final Pattern TOKEN =
      Pattern.compile(
          "((rule|test|case|pattern)\\s+)?(\"(\\\\.|[^\"\\\\])*+\"?|[\\p{L}\\p{N}_.?-]+|.)");

  private final Console console;
  private final Format format;
  private final Map<String, List<String>> lines = new HashMap<>();

  FindingPrinter(Console console, Format format) throws IOException {
    this.console = console;
    this.format = format;
    if (format == Format.CSV) {
      Csv.writeRow(console.out(), COLUMNS);
    }
  }

  void print(
      Collection<Finding> findings, Optional<Vocabulary> vocabulary, List<RuleEvidence> evidence)
      throws IOException {
    Map<String, RuleEvidence> measured = new HashMap<>();
    evidence.forEach(one -> measured.put(one.rule().name(), one));
    for (Finding finding : findings) {
      if (format == Format.TEXT) {
        console.println(finding.diagnostic() + excerpt(finding.diagnostic().place()));
      } else if (format == Format.CSV) {
        Csv.writeRow(console.out(), cells(finding));
      } else {
        console.printJson(
            json(
                finding,
                vocabulary,
                Optional.ofNullable(measured.get(finding.rule()))
                    .filter(one -> finding.code().endsWith("evidence"))));
      }
    }
  }

  private static List<Object> cells(Finding finding) {
    Diagnostic diagnostic = finding.diagnostic();
    Place place = diagnostic.place();
    return List.of(
        place.file(),
        place.line(),
        place.column(),
        diagnostic.severity().word(),
        diagnostic.code(),
        diagnostic.message(),
        diagnostic.remedy(),
        finding.rule());
  }

  private static Map<String, Object> json(
      Finding finding, Optional<Vocabulary> vocabulary, Optional<RuleEvidence> evidence) {
    Map<String, Object> fields = new LinkedHashMap<>();
    cells(finding).forEach(cell -> fields.put(COLUMNS.get(fields.size()), cell));
    fields.put("others", finding.others());
    fields.put("fixes", finding.fixes().stream().map(Fix::label).toList());
    finding
        .counterexample()
        .ifPresent(
            counterexample ->
                fields.put(
                    "witness",
                    Json.object(
                        "source",
                        Json.of(counterexample.source(), vocabulary.get()),
                        "solution",
                        Json.of(counterexample.solution(), vocabulary.get()),
                        "target",
                        Json.of(counterexample.target(), vocabulary.get()))));
    evidence.ifPresent(
        one ->
            fields.putAll(
                Json.object(
                    "pairs",
                    one.all().pairs(),
                    "confirmed",
                    one.all().confirmed(),
                    "nearPairs",
                    one.near().pairs(),
                    "nearConfirmed",
                    one.near().confirmed(),
                    "fixed",
                    one.gain().fixed(),
                    "broken",
                    one.gain().broken(),
                    "gain",
                    Numbers.round(one.gain().share(), 4))));
    return fields;
  }

  /**
   * The line with its word underlined, after a line break; nothing for a place outside the
   * language.
   */
  private String excerpt(Place place) {
    List<String> text =
        place.file().endsWith(".cw") && place.column() > 0
            ? lines.computeIfAbsent(place.file(), FindingPrinter::read)
            : List.of();
    if (place.line() < 1 || place.line() > text.size()) {
      return "";
    }
    String line = text.get(place.line() - 1).replaceAll("\\p{Cntrl}", " ");
    int start = Math.min(place.column() - 1, line.length());
    int length =
        TOKEN
            .matcher(line.substring(start))
            .results()
            .findFirst()
            .map(token -> token.group().length())
            .orElse(1);
    String number = "  " + place.line();
    return "\n"
        + number
        + " | "
        + line
        + "\n"
        + " ".repeat(number.length())
        + " | "
        + " ".repeat(start)
        + "^".repeat(length);
  }

  private static List<String> read(String file) {
    try {
      return Files.readAllLines(Path.of(file));
    } catch (IOException unreadable) {
      // The diagnostic itself says what is wrong with the file.
      return List.of();
    }
  }
}
