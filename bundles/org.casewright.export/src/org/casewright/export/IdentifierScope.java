package org.casewright.export;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;

/** Gives out identifiers for one scope. No two are alike, even where case is ignored. */
public final class IdentifierScope {
  private static final int MOST_WORDS = 16;
  private static final int LONGEST_WORD = 40;

  private final Set<String> taken = new HashSet<>();

  /** How words are joined. */
  public enum Style {
    CAMEL,
    CONSTANT,
    SNAKE
  }

  public IdentifierScope(Collection<String> reserved) {
    reserved.forEach(word -> taken.add(folded(word)));
  }

  /**
   * @param filler the word that stands in front where the name does not start with a letter, and
   *     behind where it is taken
   */
  public String next(String name, Style style, String filler) {
    List<String> words = words(name);
    if (words.isEmpty() || !Character.isLetter(words.get(0).codePointAt(0))) {
      words.add(0, filler);
    }
    String identifier = join(words, style);
    for (int attempt = 1; !taken.add(folded(identifier)); attempt++) {
      List<String> longer = new ArrayList<>(words);
      longer.add(attempt == 1 ? filler : filler + attempt);
      identifier = join(longer, style);
    }
    return identifier;
  }

  public static String capitalised(String word) {
    return word.substring(0, 1).toUpperCase(Locale.ROOT) + word.substring(1);
  }

  private static List<String> words(String name) {
    return Arrays.stream(
            Normalizer.normalize(name, Normalizer.Form.NFKC)
                .split(
                    "[^\\p{L}\\p{Nd}]+|[\\x{10000}-\\x{10FFFF}\\u2e2f]+|(?<=\\p{Ll})(?=\\p{Lu})"))
        .map(word -> word.replaceAll("[\\x{10000}-\\x{10FFFF}]", ""))
        .filter(word -> !word.isEmpty())
        .map(
            word ->
                word.substring(0, Math.min(word.length(), LONGEST_WORD)).toLowerCase(Locale.ROOT))
        .limit(MOST_WORDS)
        .collect(Collectors.toCollection(ArrayList::new));
  }

  private static String join(List<String> words, Style style) {
    return switch (style) {
      case CAMEL ->
          words.get(0)
              + words.stream()
                  .skip(1)
                  .map(IdentifierScope::capitalised)
                  .collect(Collectors.joining());
      case CONSTANT -> String.join("_", words).toUpperCase(Locale.ROOT);
      case SNAKE -> String.join("_", words);
    };
  }

  private static String folded(String identifier) {
    return identifier.toUpperCase(Locale.ROOT);
  }
}
