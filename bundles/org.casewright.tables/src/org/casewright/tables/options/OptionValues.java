package org.casewright.tables.options;

import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Place;
import org.casewright.runtime.Spelling;

/** Turns the text of reading options into typed values. */
final class OptionValues {
  private static final Map<String, Character> NAMED_CHARACTERS =
      Map.of("comma", ',', "semicolon", ';', "tab", '\t', "\\t", '\t', "space", ' ', "bar", '|');

  private final Map<String, String> written;
  private final OptionStyle style;

  OptionValues(Map<String, String> written, OptionStyle style) {
    this.written = written;
    this.style = style;
    for (String key : written.keySet()) {
      if (!ReadingOption.keys().contains(key)) {
        throw new InputException(
            "unknown-option",
            Place.NOWHERE,
            "There is no reading option \"" + key + "\".",
            Spelling.suggest(key, ReadingOption.keys()));
      }
    }
  }

  /** The parts between separators, stripped, without the empty ones. */
  static List<String> split(String text, char separator) {
    List<String> parts = new ArrayList<>();
    for (String part : text.split("\\" + separator)) {
      if (!part.isBlank()) {
        parts.add(part.strip());
      }
    }
    return parts;
  }

  Optional<String> text(ReadingOption option) {
    return written.containsKey(option.key())
        ? Optional.of(written.getOrDefault(option.key(), ""))
        : Optional.empty();
  }

  List<String> list(ReadingOption option) {
    return CommaList.split(text(option).orElse(""));
  }

  /** The meaning of the chosen word; meanings come in the order of the option's label. */
  <T> Optional<T> choice(ReadingOption option, List<T> meanings) {
    if (text(option).isEmpty()) {
      return Optional.empty();
    }
    String word = text(option).get().strip().toLowerCase(Locale.ROOT);
    List<String> words = split(option.label(), '|');
    int index =
        words.indexOf(
            switch (word) {
              case "true" -> "yes";
              case "false" -> "no";
              case "." -> "point";
              case "," -> "comma";
              default -> word;
            });
    if (index < 0) {
      throw unfit(option, Spelling.suggest(word, words));
    }
    return Optional.of(meanings.get(index));
  }

  Optional<Character> character(ReadingOption option) {
    if (text(option).isEmpty()) {
      return Optional.empty();
    }
    String text = text(option).get();
    Character character =
        text.length() == 1
            ? Character.valueOf(text.charAt(0))
            : NAMED_CHARACTERS.get(text.toLowerCase(Locale.ROOT));
    if (character == null || "\r\n\"'".indexOf(character) >= 0) {
      throw unfit(
          option, "Give comma, semicolon, tab, space, or one character that is no quotation mark.");
    }
    return Optional.of(character);
  }

  OptionalInt count(ReadingOption option, int least) {
    if (text(option).isEmpty()) {
      return OptionalInt.empty();
    }
    String digits = text(option).get().strip();
    int count = digits.matches("\\d{1,5}") ? Integer.parseInt(digits) : -1;
    if (count < least || count > Short.MAX_VALUE) {
      throw unfit(option, "Give a whole number from " + least + " to " + Short.MAX_VALUE + ".");
    }
    return OptionalInt.of(count);
  }

  OptionalInt year(ReadingOption option) {
    if (text(option).isPresent() && !text(option).get().strip().matches("[1-9]\\d{3}")) {
      throw unfit(option, "Give a year with four digits.");
    }
    return count(option, 0);
  }

  Optional<Charset> encoding() {
    Optional<String> name = text(ReadingOption.ENCODING);
    try {
      return name.isEmpty() ? Optional.empty() : Optional.of(Charset.forName(name.get().strip()));
    } catch (IllegalArgumentException e) {
      throw unfit(ReadingOption.ENCODING, "Usual encodings are utf-8, utf-16le and windows-1252.");
    }
  }

  Map<String, ColumnType> types() {
    Map<String, ColumnType> types = new LinkedHashMap<>();
    for (String entry : list(ReadingOption.TYPES)) {
      int equals = entry.lastIndexOf('=');
      Optional<ColumnType> type = ColumnType.parse(entry.substring(equals + 1).strip());
      if (equals < 1 || type.isEmpty()) {
        throw unfit(ReadingOption.TYPES, "Write COLUMN=TYPE. " + ReadingOption.TYPES.description());
      }
      types.put(entry.substring(0, equals).strip(), type.get());
    }
    return types;
  }

  private InputException unfit(ReadingOption option, String remedy) {
    return new InputException(
        "bad-option",
        Place.NOWHERE,
        "The option "
            + style.name(option.key())
            + " cannot be \""
            + text(option).orElse("")
            + "\".",
        remedy);
  }
}
