package org.casewright.tables.cells;

import java.util.List;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.runtime.words.Words;
import org.casewright.tables.grid.RawColumn;

/** Tells free text from names, and from the few long labels of a category. */
public final class Sentences {
  private static final int FEWEST_TEXTS = 4;

  /** So many different phrases are no list of labels, however often they repeat. */
  private static final int MANY_TEXTS = 50;

  private static final double MOSTLY_DISTINCT = 0.8;
  private static final int FEWEST_WORDS = 3;

  /** Names and addresses are shorter than this on average, and have most words capitalised. */
  private static final int LONGER_THAN_NAMES = 6;

  private static final double CAPITALISED_IN_NAMES = 0.7;

  /** In a script without spaces, so many letters count as a word. */
  private static final double LETTERS_A_WORD = 2;

  private static final int MOST_PROBED = 1000;

  private Sentences() {}

  public static boolean areIn(Cells cells, Taxonomy concepts) {
    List<Integer> known = cells.known();
    if (known.size() < FEWEST_TEXTS
        || known.size() < Math.min(MANY_TEXTS, MOSTLY_DISTINCT * cells.count(known))) {
      return false;
    }
    int probed = 0;
    int ofConcepts = 0;
    double words = 0;
    int capitalised = 0;
    for (int at = 0; at < known.size(); at += 1 + known.size() / MOST_PROBED) {
      String text = cells.text(known.get(at));
      if (text.charAt(0) == RawColumn.LIST) {
        return false;
      }
      probed++;
      ofConcepts += concepts.concepts().contains(text) ? 1 : 0;
      for (String word : text.split("\\s")) {
        words += countOf(word);
        capitalised += isCapitalised(word) ? 1 : 0;
      }
    }
    return 2 * ofConcepts < probed
        && words >= FEWEST_WORDS * probed
        && (words >= LONGER_THAN_NAMES * probed || capitalised < CAPITALISED_IN_NAMES * words);
  }

  /** For how many words a run without spaces counts. Numbers and codes count for none. */
  private static double countOf(String run) {
    int letters = 0;
    int digits = 0;
    int unspaced = 0;
    for (int at = 0; at < run.length(); at++) {
      char letter = run.charAt(at);
      letters += Character.isLetter(letter) ? 1 : 0;
      digits += Character.isDigit(letter) ? 1 : 0;
      unspaced += Words.isUnspaced(letter) ? 1 : 0;
    }
    if (unspaced > 0) {
      return unspaced / LETTERS_A_WORD;
    }
    return letters > 0 && digits == 0 ? 1 : 0;
  }

  private static boolean isCapitalised(String word) {
    return word.length() > 1
        && Character.isUpperCase(word.charAt(0))
        && !Character.isUpperCase(word.charAt(1));
  }
}
