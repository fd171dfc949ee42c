package org.casewright.runtime.embedded;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.casewright.runtime.text.QuerySpelling;
import org.casewright.runtime.text.ShortTimes;

/** A {@link QuerySpelling} as a resource. Each line has a kind, a name and the names for it. */
public final class SpellingResource {
  public static final String NAME = "spellings.tsv";

  private SpellingResource() {}

  public static String text(QuerySpelling spelling) {
    StringBuilder text = new StringBuilder(Tsv.line("kind", "name", "values"));
    text.append(line("setting", "missing", spelling.missing()))
        .append(line("setting", "not missing", spelling.notMissing()))
        .append(line("setting", "separators", List.of(spelling.separators())))
        .append(line("setting", "spellings", List.of(spelling.isKept() ? "keep" : "merge")))
        .append(
            line("setting", "decimal", List.of(spelling.hasDecimalComma() ? "comma" : "point")));
    spelling
        .shortTimes()
        .forEach((name, unit) -> text.append(line("short times", name, List.of(unit.name()))));
    spelling.symbols().forEach((name, symbols) -> text.append(line("symbols", name, symbols)));
    spelling.synonyms().forEach((key, name) -> text.append(line("synonym", key, List.of(name))));
    return text.toString();
  }

  /** Reads the resource beside the class. */
  public static QuerySpelling read(Class<?> neighbour) {
    Map<String, List<String>> settings = new HashMap<>();
    Map<String, List<String>> symbols = new HashMap<>();
    Map<String, String> synonyms = new HashMap<>();
    Map<String, ShortTimes> shortTimes = new HashMap<>();
    for (String[] cells : Tsv.read(neighbour, NAME)) {
      if (cells[0].equals("synonym")) {
        synonyms.put(Tsv.name(cells[1]), Tsv.name(cells[2]));
      } else if (cells[0].equals("short times")) {
        shortTimes.put(Tsv.name(cells[1]), ShortTimes.valueOf(Tsv.name(cells[2])));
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
        settings.getOrDefault("decimal", List.of()).contains("comma"),
        shortTimes);
  }

  private static String line(String kind, String name, List<String> values) {
    return Tsv.line(kind, Tsv.cell(name), Tsv.cell(values));
  }
}
