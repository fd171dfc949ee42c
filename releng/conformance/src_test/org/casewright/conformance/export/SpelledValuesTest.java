package org.casewright.conformance.export;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.casewright.conformance.Launch;
import org.casewright.domain.CaseSource;
import org.casewright.domain.Domain;
import org.casewright.domain.open.Opener;
import org.casewright.engine.export.Exporter;
import org.casewright.engine.solve.JsonQueryReader;
import org.casewright.export.ExportOptions;
import org.casewright.export.Target;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Progress;
import org.casewright.runtime.embedded.QueryValues;
import org.casewright.runtime.embedded.SpellingResource;
import org.casewright.runtime.text.QuerySpelling;
import org.casewright.runtime.text.UnreadableValueException;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Notation;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Value;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * A number, date or time has one value, or is refused, wherever it is given alone: in a request, in
 * a demand, to exported Java and to exported Python. Java and Python also give the same advice.
 */
class SpelledValuesTest {
  private static final String REFUSED = "refused";
  private static final int TEXTS_A_COLUMN = 250;
  private static final String COMMAS =
      """
      load;count;price;share;seen;sent;dob;old;logged;lap (mm:ss);start;pace;race;finish
      1,5 kg;3;1.250,50 €;0,15;24.12.2031;12/24/25;24/12/85;03/14/62;2031-12-24 21:15;3:45;08:30;0:04:10;1:02:10;a
      2,5 kg;4;99 €;0,9;25.12.2031;01/02/26;01/02/99;01/02/75;2031-12-25 09:00;4:10;21:15;0:05:00;2:00:00;b
      """;
  private static final String POINTS =
      """
      load,income,rate,area,seen,dotted,logged,hours worked,start,finish
      1.5,"1,250",15%,20 m2,2031-12-24,12.24.2031,12/24/2031 9:15 PM,7:30,9:15 PM,a
      2.5,"12,500",2.5%,35 m2,2020-01-05,01.02.2031,01/02/2031 10:00 AM,8:00,7:00 AM,b
      """;
  private static final String WHOLE =
      "count,price (€),load_kg,rate (%),finish\n3,950,2,-1,a\n4,12500,3,1,b\n";
  private static final String NUMBERS =
      """
      5|0|007|-3|+4|4.5|4,5|1.250|1,250|0.125|1.250,5|1,250.5|1 234,5|1'234.5|12,34,567|1.234.567|5e2|1,5E-3|1e999|(3)|\
      (4,5)|(1,250)|3-|12,-|.5|5.|−7|１２|12 kg|12kg|12 KG|12 lb|15%|2,5 %|0.7%|$5|-$5|($5)|5 €|EUR 5|EUR5|US$5|20 m2|\
      3 days|4 mW|5more|heavy""";
  private static final String DATES =
      """
      2031-12-24|2031/2/3|24.12.2031|1.2.2031|12.24.2031|01/02/2031|24/12/2031|12/24/2031|05/05/2031|12/24/25|01/02/31|\
      24/12/45|13/02/49|29/02/00|24.12.99|1.2.10|Wed, 24 Dec 2031|December 24th, 2031|3 März 35|24DEC2031|20311224|45306|\
      45306.5|2031-12-24T21:15|2031-12-24 21:15:30.25+01:00|12/24/2031 9:15 PM|24.12.2031 21:15 Uhr|20311224T211500Z|\
      Wed Dec 24 21:15:00 CET 2031|24DEC2031:09:30:00|1 Jan 2031 at 9:05 a.m. EST|2031-12-24 10:00 -0530|2031-02-30""";
  private static final String TIMES =
      """
      3:45|03:45|7:30|12:30|24:00|25:45|75:00|-3:45|0:03:45|36:00:05|1:23.45|1:02:10,5|9:15 PM|12 am|9:15 p.m.|9h30|\
      21:15 Uhr|21:15h|1h 30m|45 min|1.5 h|90s|2 days 01:30:00|-1 days 23:00:00|3d|PT90M|P1DT2H0.5S|P1D|4.5|3:75""";
  private static final List<String> FRAMES =
      List.of("#", "#", "#", "#", " # ", "< #", "≥#", "#..#", "# to #", "#-#", "[#, #)", "(#;#]");
  private static final String SLIPS = "0123456789 .,:/-+()'eThm%$";

  @TempDir Path folder = Path.of("");

  @ParameterizedTest
  @ValueSource(
      strings = {
        "commas",
        "points",
        "whole",
        "points decimal=point date-order=mdy last-year=2035 short-times=minutes"
      })
  void allReadersAgree(String scenario) throws Exception {
    Domain domain = open(scenario);
    Path java = export(domain, Target.JAVA).resolve("src/main/resources/sample");
    QuerySpelling spelling =
        SpellingResource.of(
            Files.readAllLines(java.resolve(SpellingResource.NAME)).stream()
                .skip(1)
                .map(line -> line.split("\t", -1))
                .toList());
    QueryValues exported = new QueryValues(domain.vocabulary(), spelling);
    JsonQueryReader requests = new JsonQueryReader(domain);
    Random random = new Random(scenario.hashCode());
    List<String> given = new ArrayList<>();
    List<String> readings = new ArrayList<>();
    for (Attribute attribute : domain.vocabulary().attributes(Side.PROBLEM)) {
      String name = attribute.name();
      for (String text : texts(attribute, random)) {
        String reading = shown(() -> exported.read(attribute, text));
        String outcome = reading.startsWith(REFUSED) ? REFUSED : reading;
        String where = name + " = " + text;
        assertEquals(
            outcome,
            shown(() -> requests.read(Map.of(name, text)).query().problem().get(name)),
            where);
        if (spellings(attribute).contains(text)) {
          // A demand compares with one value, and not with an interval.
          assertEquals(
              outcome.matches("true (\\S+) \\1 true") ? outcome : REFUSED,
              shown(() -> demanded(name + " >= " + text, requests)),
              where);
        }
        given.add(name + "|" + text);
        readings.add(reading);
      }
    }
    long refused = readings.stream().filter(one -> one.startsWith(REFUSED)).count();
    assertTrue(
        refused > readings.size() / 5 && refused < readings.size() * 3 / 4, refused + " refused");
    List<String> inPython = inPython(domain, given);
    for (int at = 0; at < given.size(); at++) {
      assertEquals(readings.get(at), inPython.get(at), given.get(at));
    }
  }

  private static Optional<Range> demanded(String demand, JsonQueryReader requests) {
    Value named = requests.read(Map.of("where", demand)).query().demands().get(0).named();
    return Optional.of(Range.point(((Range) named).low()));
  }

  private static List<String> spellings(Attribute attribute) {
    String all =
        attribute.isPlainNumber() ? NUMBERS : attribute.notation() == Notation.TIME ? TIMES : DATES;
    return List.of(all.split("\\|"));
  }

  /** Each spelling as it is, and then in intervals and with slips of the finger. */
  private static List<String> texts(Attribute attribute, Random random) {
    List<String> spellings = spellings(attribute);
    List<String> texts = new ArrayList<>(spellings);
    while (texts.size() < TEXTS_A_COLUMN) {
      StringBuilder text = new StringBuilder(FRAMES.get(random.nextInt(FRAMES.size())));
      for (int at = text.indexOf("#"); at >= 0; at = text.indexOf("#")) {
        text.replace(at, at + 1, spellings.get(random.nextInt(spellings.size())));
      }
      if (random.nextBoolean()) {
        int at = random.nextInt(text.length());
        text.replace(at, at + random.nextInt(2), "" + SLIPS.charAt(random.nextInt(SLIPS.length())));
      }
      texts.add(text.toString());
    }
    return texts;
  }

  /** With the bits of its ends, so that nothing hides in rounding. */
  private static String shown(Supplier<Optional<? extends Value>> reading) {
    try {
      return reading
          .get()
          .map(Range.class::cast)
          .map(
              range ->
                  range.lowClosed()
                      + " "
                      + Double.doubleToLongBits(range.low() + 0.0)
                      + " "
                      + Double.doubleToLongBits(range.high() + 0.0)
                      + " "
                      + range.highClosed())
          .orElse("unknown");
    } catch (UnreadableValueException refused) {
      return REFUSED + " " + refused.advice();
    } catch (InputException refused) {
      return REFUSED;
    }
  }

  private List<String> inPython(Domain domain, List<String> given) throws Exception {
    Path project = export(domain, Target.CBRKIT);
    Files.write(project.resolve("texts.txt"), given);
    String program =
        """
        import re, struct
        from runs_rules import read
        for line in open("texts.txt", encoding="utf-8"):
            name, text = line[:-1].split("|")
            try:
                if value := read({name: text}, "problem").get(name):
                    bits = struct.unpack("2q", struct.pack("2d", value.low + 0.0, value.high + 0.0))
                    print(str(value.low_closed).lower(), *bits, str(value.high_closed).lower())
                else:
                    print("unknown")
            except ValueError as error:
                print("refused", re.sub(r"^.*?['\\"][.] (?=It|Give)", "", str(error)))
        """;
    ProcessBuilder python = new ProcessBuilder("python3", "-X", "utf8", "-c", program);
    return Launch.of(python.directory(project.toFile())).result().lines().toList();
  }

  /** The name of a table, and then its reading options. */
  private Domain open(String scenario) throws Exception {
    Path table =
        Files.writeString(
            folder.resolve("runs.csv"),
            Map.of("commas", COMMAS, "whole", WHOLE).getOrDefault(scenario, POINTS));
    Map<String, String> reading =
        Stream.of(scenario.split(" "))
            .skip(1)
            .map(one -> one.split("="))
            .collect(Collectors.toMap(one -> one[0], one -> one[1]));
    return Opener.open(
        new CaseSource(table, List.of("finish"), List.of(), List.of(), Optional.empty(), reading),
        Progress.NONE);
  }

  private Path export(Domain domain, Target target) {
    Path into = folder.resolve(target.word());
    Exporter.plan(domain, new ExportOptions(target, Optional.of("sample")), into, Progress.NONE)
        .write(true, Progress.NONE);
    return into;
  }
}
