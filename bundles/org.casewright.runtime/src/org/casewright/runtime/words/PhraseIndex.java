package org.casewright.runtime.words;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.casewright.runtime.vocabulary.Symbols;

/**
 * Finds the texts that have a phrase, as {@link Words#containsAny} would, without reading them all
 * again. Safe for any thread.
 */
public final class PhraseIndex {
  private final List<Symbols> texts;

  /** For each word, a text's code and the word's position in it, for each time that it stands. */
  private final Map<String, WordPlaces> places = new HashMap<>();

  private record WordPlaces(Postings codes, Postings positions) {
    long at(int index) {
      return (long) codes.get(index) << Integer.SIZE | positions.get(index);
    }
  }

  public PhraseIndex(List<Symbols> texts) {
    this.texts = texts;
    for (int code = 0; code < texts.size(); code++) {
      int position = 0;
      for (String word : Words.of(Words.textOf(texts.get(code)))) {
        WordPlaces own =
            places.computeIfAbsent(word, fresh -> new WordPlaces(new Postings(), new Postings()));
        own.codes().add(code);
        own.positions().add(position++);
      }
    }
  }

  /** Whether it was made of this very list. */
  public boolean isOf(List<Symbols> others) {
    return texts == others;
  }

  /** The positions among the texts of those that have it. */
  public BitSet having(String phrase) {
    List<String> words = Words.of(phrase);
    BitSet having = new BitSet();
    if (words.isEmpty()) {
      int same = texts.indexOf(Symbols.of(phrase));
      having.set(Math.max(0, same), same + 1);
    } else if (places.keySet().containsAll(words)) {
      List<WordPlaces> wanted = words.stream().map(places::get).toList();
      WordPlaces first = wanted.get(0);
      int[] reached = new int[wanted.size()];
      for (int index = 0; index < first.codes().size(); index++) {
        if (continues(first.at(index), wanted, reached)) {
          having.set(first.codes().get(index));
        }
      }
    }
    return having;
  }

  /**
   * @param reached for each word, how many of its places lie before earlier starts
   */
  private static boolean continues(long start, List<WordPlaces> wanted, int[] reached) {
    for (int word = 1; word < reached.length; word++) {
      WordPlaces own = wanted.get(word);
      while (reached[word] < own.codes().size() && own.at(reached[word]) < start + word) {
        reached[word]++;
      }
      if (reached[word] == own.codes().size() || own.at(reached[word]) > start + word) {
        return false;
      }
    }
    return true;
  }
}
