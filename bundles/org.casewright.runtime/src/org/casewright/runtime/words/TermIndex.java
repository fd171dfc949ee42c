package org.casewright.runtime.words;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The terms of the cases' texts, that is, their words and pairs of words. A text is a vector over
 * the {@link Words#parts} of its terms. The index leads from a part to terms and only then to
 * texts, so that a query visits each word of a text once, however many parts they share.
 */
final class TermIndex {
  /** A pair counts less than a word, except in a script whose "words" are single letters. */
  private static final double PAIR = 0.4;

  /** The cosine of their parts at which two words pass for spellings or forms of one. */
  private static final double RESEMBLING = 0.45;

  /** So many words are judged together, so that one sentence of a long letter is enough. */
  private static final int STRETCH = 12;

  private static final double LEAST_KNOWN = 0.35;

  private final Map<String, IndexedTerm> terms = new HashMap<>();
  private final Map<String, IndexedPart> parts = new HashMap<>();
  private final double[] inverseLengths;
  private final int texts;
  private final double leastKnown;

  private static final class IndexedTerm {
    final String text;
    final List<IndexedPart> parts = new ArrayList<>(1);
    final Postings texts = new Postings();
    double weight;

    IndexedTerm(String text) {
      this.text = text;
    }
  }

  private static final class IndexedPart {
    final int number;
    final List<IndexedTerm> holders = new ArrayList<>(1);

    IndexedPart(int number) {
      this.number = number;
    }
  }

  /**
   * @param words those of each text, by code; none for a text that no case has
   */
  TermIndex(List<List<String>> words) {
    List<List<IndexedTerm>> own = new ArrayList<>(words.size());
    for (List<String> text : words) {
      List<IndexedTerm> found = new ArrayList<>();
      for (String phrase : Words.phrases(text, 2)) {
        IndexedTerm term = terms.computeIfAbsent(phrase, this::enter);
        term.texts.add(own.size());
        found.add(term);
      }
      own.add(found);
    }
    texts = (int) words.stream().filter(text -> !text.isEmpty()).count();
    terms.values().forEach(term -> term.weight = weight(term.text, term.parts.size()));
    double[] sums = new double[parts.size()];
    inverseLengths = own.stream().mapToDouble(text -> inverseLength(text, sums)).toArray();
    leastKnown = LEAST_KNOWN * sharedContent();
  }

  /** The text's vector, of length 1 unless it has no word. */
  Map<String, Double> vector(List<String> words) {
    Map<String, Double> vector = new LinkedHashMap<>();
    for (String term : Words.phrases(words, 2)) {
      Set<String> own = Words.parts(term);
      double weight = weight(term, own.size());
      own.forEach(part -> vector.merge(part, weight, Double::sum));
    }
    double length = Math.sqrt(vector.values().stream().mapToDouble(one -> one * one).sum());
    vector.replaceAll((part, weight) -> weight / length);
    return vector;
  }

  /** The cosine between a {@link #vector} and each text, by code. */
  double[] cosines(Map<String, Double> vector) {
    Map<IndexedTerm, Double> shared = new LinkedHashMap<>();
    vector.forEach(
        (part, weight) -> holders(part).forEach(term -> shared.merge(term, weight, Double::sum)));
    double[] cosines = new double[inverseLengths.length];
    shared.forEach((term, weight) -> term.texts.raise(cosines, weight * term.weight));
    for (int code = 0; code < cosines.length; code++) {
      cosines[code] *= inverseLengths[code];
    }
    return cosines;
  }

  /**
   * Whether some stretch of the words is about a third as well known as a case's text is to the
   * other cases. Long and rare words count most, so that "the" and "my" make no text familiar.
   */
  boolean knowsEnoughOf(List<String> words) {
    double[] all = new double[words.size() + 1];
    double[] known = new double[all.length];
    for (int end = 1; end < all.length; end++) {
      String word = words.get(end - 1);
      double content = content(word);
      all[end] = all[end - 1] + content;
      known[end] = known[end - 1] + (terms.containsKey(word) || hasLike(word) ? content : 0);
      int start = Math.max(0, end - STRETCH);
      if (end >= Math.min(STRETCH, words.size())
          && known[end] - known[start] > leastKnown * (all[end] - all[start])) {
        return true;
      }
    }
    return false;
  }

  /** The share of the texts' content that stands in words which another text has too. */
  private double sharedContent() {
    double all = 0;
    double shared = 0;
    for (IndexedTerm term : terms.values()) {
      if (term.text.indexOf(' ') < 0 && Words.of(term.text).size() == 1) {
        double content = term.texts.size() * content(term.text);
        all += content;
        shared += term.texts.size() > 1 ? content : 0;
      }
    }
    return all == 0 ? 0 : shared / all;
  }

  /** A serial number is always new, and says little however long it is. */
  private double content(String word) {
    boolean isCode = word.chars().anyMatch(letter -> letter >= '0' && letter <= '9');
    return (isCode ? 1 : Words.parts(word).size()) * rarity(word);
  }

  private double rarity(String term) {
    IndexedTerm known = terms.get(term);
    return 1 + Math.log((texts + 1.0) / (known == null ? 1 : known.texts.size() + 1));
  }

  /** Whether some text has a word that resembles it. */
  private boolean hasLike(String word) {
    Set<String> own = Words.parts(word);
    Map<IndexedTerm, Integer> shared = new HashMap<>();
    own.forEach(part -> holders(part).forEach(term -> shared.merge(term, 1, Integer::sum)));
    return shared.entrySet().stream()
        .anyMatch(one -> resemble(one.getValue(), own.size(), one.getKey().parts.size()));
  }

  /** Whether two words with so many parts resemble each other. */
  static boolean resemble(int shared, int first, int second) {
    return shared >= RESEMBLING * Math.sqrt((double) first * second);
  }

  private List<IndexedTerm> holders(String part) {
    IndexedPart known = parts.get(part);
    return known == null ? List.of() : known.holders;
  }

  /** What the term gives each of its parts: more if it is rare, and in all more if it is long. */
  private double weight(String term, int partCount) {
    return (term.indexOf(' ') < 0 ? 1 : PAIR) * Math.sqrt(rarity(term) / Math.sqrt(partCount));
  }

  private IndexedTerm enter(String text) {
    IndexedTerm term = new IndexedTerm(text);
    for (String name : Words.parts(text)) {
      IndexedPart part = parts.computeIfAbsent(name, fresh -> new IndexedPart(parts.size()));
      part.holders.add(term);
      term.parts.add(part);
    }
    return term;
  }

  /**
   * @param sums all 0, before and after
   */
  private static double inverseLength(List<IndexedTerm> text, double[] sums) {
    for (IndexedTerm term : text) {
      for (IndexedPart part : term.parts) {
        sums[part.number] += term.weight;
      }
    }
    double squares = 0;
    for (IndexedTerm term : text) {
      for (IndexedPart part : term.parts) {
        squares += sums[part.number] * sums[part.number];
        sums[part.number] = 0;
      }
    }
    return squares == 0 ? 0 : 1 / Math.sqrt(squares);
  }
}
