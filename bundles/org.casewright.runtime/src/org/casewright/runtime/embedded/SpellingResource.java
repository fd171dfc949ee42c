package org.casewright.runtime.embedded;

import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.casewright.runtime.text.ColumnNotation;
import org.casewright.runtime.text.DateOrder;
import org.casewright.runtime.text.DateStyle;
import org.casewright.runtime.text.NumberStyle;
import org.casewright.runtime.text.QuerySpelling;
import org.casewright.runtime.text.ShortTimes;
import org.casewright.runtime.text.ShortYears;

/** A {@link QuerySpelling} as a resource. Each line has a kind, a name and the names for it. */
public final class SpellingResource {
  public static final String NAME = "spellings.tsv";

  private SpellingResource() {}

  public static String text(QuerySpelling spelling) {
    StringBuilder text = new StringBuilder(Tsv.line("kind", "name", "values"));
    text.append(line("setting", "missing", spelling.missing()))
        .append(line("setting", "not missing", spelling.notMissing()))
        .append(line("setting", "separators", List.of(spelling.separators())))
        .append(line("setting", "spellings", List.of(spelling.isKept() ? "keep" : "merge")));
    spelling
        .notations()
        .forEach((name, notation) -> text.append(line("notation", name, settings(notation))));
    spelling.symbols().forEach((name, symbols) -> text.append(line("symbols", name, symbols)));
    spelling.synonyms().forEach((key, name) -> text.append(line("synonym", key, List.of(name))));
    return text.toString();
  }

  /** Reads the resource beside the class. */
  public static QuerySpelling read(Class<?> neighbour) {
    return of(Tsv.read(neighbour, NAME));
  }

  /** From the cells of each line below the header. */
  public static QuerySpelling of(List<String[]> lines) {
    Map<String, List<String>> settings = new HashMap<>();
    Map<String, List<String>> symbols = new HashMap<>();
    Map<String, String> synonyms = new HashMap<>();
    Map<String, ColumnNotation> notations = new HashMap<>();
    for (String[] cells : lines) {
      if (cells[0].equals("synonym")) {
        synonyms.put(Tsv.name(cells[1]), Tsv.name(cells[2]));
      } else if (cells[0].equals("notation")) {
        notations.put(Tsv.name(cells[1]), notation(Tsv.names(cells[2])));
      } else {
        (cells[0].equals("symbols") ? symbols : settings)
            .put(Tsv.name(cells[1]), Tsv.names(cells[2]));
      }
    }
    return new QuerySpelling(
        symbols,
        synonyms,
        settings.getOrDefault("missing", List.of()),
        settings.getOrDefault("not missing", List.of()),
        String.join("", settings.getOrDefault("separators", List.of())),
        settings.getOrDefault("spellings", List.of()).contains("keep"),
        notations);
  }

  /** Each part of the notation, as in {@code decimal=,}. One that is not known has no value. */
  public static List<String> settings(ColumnNotation notation) {
    NumberStyle numbers = notation.numbers();
    ShortYears years = notation.years();
    ShortTimes times = notation.times();
    return List.of(
        "decimal=" + numbers.decimal(),
        "groups=" + numbers.groups(),
        "unit=" + numbers.unit(),
        "named_unit=" + numbers.namedUnit(),
        "holds_shares=" + numbers.holdsShares(),
        "order=" + notation.dates().order().map(DateOrder::name).orElse(""),
        "is_binding=" + notation.dates().isBinding(),
        "last_year=" + (years.lastYear().isPresent() ? years.lastYear().getAsInt() : ""),
        "holds_births=" + years.holdsBirths(),
        "first_sure=" + years.firstSure(),
        "last_sure=" + years.lastSure(),
        "first_ahead=" + years.firstAhead(),
        "last_behind=" + years.lastBehind(),
        "says_minutes=" + times.saysMinutes().map(String::valueOf).orElse(""),
        "holds_durations=" + times.holdsDurations(),
        "longest_short=" + times.longestShort(),
        "longest_other=" + times.longestOther(),
        "is_stopwatch=" + times.isStopwatch(),
        "is_padded=" + times.isPadded());
  }

  private static ColumnNotation notation(List<String> settings) {
    Iterator<String> values = settings.stream().map(one -> one.split("=", 2)[1]).iterator();
    return new ColumnNotation(
        new NumberStyle(
            values.next().charAt(0), flag(values), values.next(), values.next(), flag(values)),
        new DateStyle(known(values).map(DateOrder::valueOf), flag(values)),
        new ShortYears(
            known(values).stream().mapToInt(Integer::parseInt).findAny(),
            flag(values),
            number(values),
            number(values),
            number(values),
            number(values)),
        new ShortTimes(
            known(values).map(Boolean::valueOf),
            flag(values),
            number(values),
            number(values),
            flag(values),
            flag(values)));
  }

  private static Optional<String> known(Iterator<String> values) {
    return Optional.of(values.next()).filter(value -> !value.isEmpty());
  }

  private static boolean flag(Iterator<String> values) {
    return Boolean.parseBoolean(values.next());
  }

  private static double number(Iterator<String> values) {
    return Double.parseDouble(values.next());
  }

  private static String line(String kind, String name, List<String> values) {
    return Tsv.line(kind, Tsv.cell(name), Tsv.cell(values));
  }
}
