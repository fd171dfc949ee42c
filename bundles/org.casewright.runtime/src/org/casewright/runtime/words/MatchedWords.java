package org.casewright.runtime.words;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.casewright.runtime.vocabulary.Symbols;

/** Tells what two texts have in common. */
public final class MatchedWords {
  private static final int MOST_MATCHES = 12;
  private static final int LONGEST_RUN = 12;

  private MatchedWords() {}

  /** As in {@code shares "out of toner", "printing" (as "prints") and the topic "ink"}. */
  public static String describe(WordSimilarity measure, Symbols source, Symbols query) {
    List<String> shared = longest(of(Words.textOf(source), Words.textOf(query)));
    measure.sharedTopics(source, query).forEach(name -> shared.add("the topic " + quoted(name)));
    if (shared.isEmpty()) {
      return "shares no word";
    }
    String last = shared.remove(shared.size() - 1);
    return "shares " + (shared.isEmpty() ? "" : String.join(", ", shared) + " and ") + last;
  }

  /** The folded words of the source that the query has too, or that resemble one of its words. */
  public static Set<String> inSource(String source, String query) {
    Map<String, Set<String>> theirs = new LinkedHashMap<>();
    Words.of(source).forEach(word -> theirs.put(word, Words.parts(word)));
    Set<String> matched = new LinkedHashSet<>();
    for (String word : Words.of(query)) {
      (theirs.containsKey(word) ? Optional.of(word) : resembling(word, theirs))
          .ifPresent(matched::add);
    }
    return matched;
  }

  /** Two long texts share too much to read. */
  private static List<String> longest(Set<String> matches) {
    List<String> kept = new ArrayList<>(matches);
    kept.retainAll(
        matches.stream()
            .sorted(Comparator.comparingInt(match -> -match.length()))
            .limit(MOST_MATCHES)
            .toList());
    if (kept.size() < matches.size()) {
      kept.add(matches.size() - kept.size() + " more");
    }
    return kept;
  }

  /** In the query's order: its runs of words that the source has too, and resembling words. */
  private static Set<String> of(String source, String query) {
    Map<String, Set<String>> theirs = new LinkedHashMap<>();
    Words.of(source).forEach(word -> theirs.put(word, Words.parts(word)));
    Set<String> pairs = Words.phrases(Words.of(source), 2);
    List<String> words = Words.of(query);
    Set<String> matches = new LinkedHashSet<>();
    int from = 0;
    while (from < words.size()) {
      String word = words.get(from);
      int to = from + 1;
      while (to < words.size() && pairs.contains(Words.join(words.subList(to - 1, to + 1)))) {
        to++;
      }
      if (theirs.containsKey(word)) {
        int shown = Math.min(to, from + LONGEST_RUN);
        matches.add(quoted(Words.join(words.subList(from, shown)) + (shown < to ? " ..." : "")));
      } else {
        resembling(word, theirs)
            .ifPresent(other -> matches.add(quoted(word) + " (as " + quoted(other) + ")"));
      }
      from = to;
    }
    return matches;
  }

  private static Optional<String> resembling(String word, Map<String, Set<String>> others) {
    Set<String> own = Words.parts(word);
    for (Map.Entry<String, Set<String>> other : others.entrySet()) {
      int shared = (int) other.getValue().stream().filter(own::contains).count();
      if (TermIndex.resemble(shared, own.size(), other.getValue().size())) {
        return Optional.of(other.getKey());
      }
    }
    return Optional.empty();
  }

  private static String quoted(String text) {
    return '"' + text + '"';
  }
}
