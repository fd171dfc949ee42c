package org.casewright.tables;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.Place;
import org.casewright.runtime.Spelling;
import org.casewright.runtime.demands.DemandReader;
import org.casewright.runtime.text.CellWords;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Vocabulary;

/** What the names of a query's columns or keys mean. Safe for any thread. */
final class QueryKeys {
  private static final String PROBLEM = "problem.";

  private final Vocabulary vocabulary;
  private final List<String> names;
  private final NameIndex index;

  QueryKeys(Vocabulary vocabulary) {
    this.vocabulary = vocabulary;
    this.names = Declared.columnNames(vocabulary);
    this.index = new NameIndex(names);
  }

  /** Whether the key is that of a query's name. */
  private static boolean isName(String key) {
    return IdentifierColumns.isNamedAsOne(key);
  }

  boolean holdsDemands(String key) {
    return index.find(key) < 0
        && (key.equalsIgnoreCase(DemandReader.COLUMN)
            || key.equalsIgnoreCase(DemandReader.FULL_COLUMN));
  }

  /**
   * Lets {@code fuel} stand for {@code engine.fuel}, and {@code problem.fuel} for {@code fuel}.
   * Empty for a key that needs no other name, or has none.
   */
  Optional<String> fullName(String key) {
    if (index.find(key) >= 0 || isName(key) || holdsDemands(key)) {
      return Optional.empty();
    }
    int bare =
        CellWords.lower(key).startsWith(PROBLEM) ? index.find(key.substring(PROBLEM.length())) : -1;
    return (bare >= 0 ? List.of(bare) : index.withLastPart(key))
        .stream().findFirst().map(names::get);
  }

  /**
   * An error if one of the keys that mean nothing seems misspelt, and else a warning of them all.
   *
   * @param given the attributes that other keys name
   */
  Optional<Diagnostic> objection(List<String> strangers, List<String> given, Place place) {
    if (strangers.isEmpty()) {
      return Optional.empty();
    }
    List<String> problem =
        vocabulary.attributes(Side.PROBLEM).stream().map(Attribute::name).toList();
    Set<String> present = new HashSet<>(given);
    List<String> absent = problem.stream().filter(name -> !present.contains(name)).toList();
    // Misspelt demands would be broken without a word.
    List<String> meant = Stream.concat(absent.stream(), Stream.of(DemandReader.COLUMN)).toList();
    for (String stranger : strangers) {
      boolean isDemands = stranger.toLowerCase(Locale.ROOT).startsWith(DemandReader.COLUMN + ".");
      if (isDemands
          || Spelling.closest(stranger, meant).isPresent()
          || absent.size() == problem.size()) {
        return Optional.of(
            Diagnostic.error(
                "unknown-column",
                place,
                "The cases have no attribute " + CellWords.quote(stranger) + ".",
                isDemands
                    ? "Write demands as texts, as in \"where\": [\"price < 900\"]."
                    : Spelling.suggest(
                        stranger, Spelling.closest(stranger, meant).isPresent() ? meant : absent)));
      }
    }
    return Optional.of(
        Diagnostic.warning(
            "unknown-column",
            place,
            "The cases have no attribute "
                + Spelling.list(strangers.stream().map(CellWords::quote).toList())
                + ", so it is not compared.",
            absent.isEmpty() ? "" : "The queries lack: " + Spelling.list(absent) + "."));
  }
}
