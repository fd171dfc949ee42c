package org.casewright.tables.grid;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.StringJoiner;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.Place;
import org.casewright.runtime.Progress;
import org.casewright.runtime.Spelling;
import org.casewright.runtime.text.CellWords;
import org.casewright.tables.options.ReadingOption;
import org.casewright.tables.options.ReadingOptions;
import org.casewright.tables.text.Compression;

/**
 * One reading of one file: what is known beforehand, and where its messages go.
 *
 * @param expected the {@link CellWords#nameKey}s of column names that the user has mentioned, which
 *     show where the header is
 * @param expectsAll whether these are all the names that a header could have, as for a query file
 * @param lists those of the names under which one query lists several values
 */
public record ReadingContext(
    Path file,
    ReadingOptions options,
    Set<String> expected,
    boolean expectsAll,
    Set<String> lists,
    List<Diagnostic> diagnostics,
    Progress progress) {
  private static final int MOST_ADVISED_NAMES = 40;

  public static ReadingContext of(
      Path file, ReadingOptions options, Collection<String> mentioned, Progress progress) {
    Set<String> expected = new HashSet<>();
    for (String name : mentioned) {
      expected.add(CellWords.nameKey(name));
    }
    return new ReadingContext(
        file, options, expected, false, Set.of(), new ArrayList<>(), progress);
  }

  public ReadingContext expectingAll(Set<String> listing) {
    return new ReadingContext(file, options, expected, true, listing, diagnostics, progress);
  }

  /** The same reading, going on in a file that this one refers to. */
  public ReadingContext in(Path other) {
    return new ReadingContext(other, options, expected, expectsAll, lists, diagnostics, progress);
  }

  public ReadingContext with(ReadingOptions others) {
    return new ReadingContext(file, others, expected, expectsAll, lists, diagnostics, progress);
  }

  public InputException error(String code, int line, String cause, String remedy) {
    return new InputException(code, Place.of(file, line), cause, remedy);
  }

  public InputException pastLimit(int line, long limit, String things) {
    return error(
        "too-large",
        line,
        "This passes the limit of " + Numbers.grouped(limit) + " " + things + ".",
        "Check that it is the right file, or split it.");
  }

  public void warn(String code, int line, String message, String remedy) {
    diagnostics.add(Diagnostic.warning(code, Place.of(file, line), message, remedy));
  }

  public void note(String code, int line, String message) {
    diagnostics.add(Diagnostic.note(code, Place.of(file, line), message));
  }

  /**
   * The position of the one part of the file that holds the cases: the only one, or the one that
   * the user names.
   */
  public int choose(List<String> parts, String noun) {
    if (options.sheet().isEmpty() && parts.size() > 1) {
      throw error(
          "ambiguous-sheet",
          0,
          "The file has more than one " + noun + ": " + Spelling.list(parts) + ".",
          "Choose one, as with " + option(ReadingOption.SHEET, parts.get(0)) + ".");
    }
    String wanted = options.sheet().orElse(parts.get(0));
    int index =
        parts.contains(wanted)
            ? parts.indexOf(wanted)
            : parts.stream().map(CellWords::nameKey).toList().indexOf(CellWords.nameKey(wanted));
    if (index < 0) {
      throw error(
          "unknown-sheet",
          0,
          "The file has no " + noun + " " + CellWords.quote(wanted) + ".",
          Spelling.suggest(wanted, parts));
    }
    return index;
  }

  public String option(ReadingOption option, String value) {
    return options.spell(option, value);
  }

  /** The option that names so many columns, with names for the user to replace. */
  public String columnsOption(int width) {
    StringJoiner names = new StringJoiner(",");
    for (int column = 1; column <= Math.min(width, MOST_ADVISED_NAMES); column++) {
      names.add("c" + column);
    }
    return option(ReadingOption.COLUMNS, names.toString())
        + (width > MOST_ADVISED_NAMES ? " and so on" : "");
  }

  public String extension() {
    return extension(file);
  }

  /** The file's extension in lower case, without the dot. That of a compression is passed over. */
  public static String extension(Path file) {
    String name = Compression.plainName(file);
    return name.contains(".") ? CellWords.lower(name.substring(name.lastIndexOf('.') + 1)) : "";
  }

  /** The file of the same name with another extension, which may be in capitals. */
  public Path sibling(String extension) {
    String name = Compression.plainName(file);
    int dot = name.contains(".") ? name.lastIndexOf('.') : name.length();
    Path usual = file.resolveSibling(name.substring(0, dot) + "." + extension);
    Path inCapitals =
        file.resolveSibling(name.substring(0, dot) + "." + extension.toUpperCase(Locale.ROOT));
    return !Files.exists(usual) && Files.exists(inCapitals) ? inCapitals : usual;
  }
}
