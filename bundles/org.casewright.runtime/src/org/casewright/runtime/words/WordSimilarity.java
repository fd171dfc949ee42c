package org.casewright.runtime.words;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.casewright.runtime.cases.SymbolColumn;
import org.casewright.runtime.vocabulary.LocalSimilarity;
import org.casewright.runtime.vocabulary.Symbols;
import org.eclipse.jdt.annotation.Nullable;

/**
 * The cosine between two texts over their words, parts of words, pairs of words and topics. How
 * rare a word is counts among the distinct texts of the cases, so copies of a case change nothing.
 */
public final class WordSimilarity implements TextMeasure {
  /** One answer compares its query with each source several times. */
  private static final int MOST_REMEMBERED = 512;

  /** A topic that adds less than this to a cosine is not worth a mention. */
  private static final double NOTABLE = 0.05;

  /** About what a topic adds if both texts have one phrase of weight 1. */
  private static final double CLEAR = 0.2;

  private final SymbolColumn column;
  private final List<LocalSimilarity.WordTopic> topics;
  private final Map<Symbols, TextVector> vectors = new ConcurrentHashMap<>();
  private volatile @Nullable TextIndexes built;

  private record TextIndexes(TermIndex terms, TopicIndex topics) {}

  private record TextVector(Map<String, Double> parts, double[] topics) {}

  WordSimilarity(SymbolColumn column, List<LocalSimilarity.WordTopic> topics) {
    this.column = column;
    this.topics = topics;
  }

  @Override
  public double between(Symbols source, Symbols query) {
    if (source.equals(query)) {
      return 1;
    }
    TextVector first = vector(source);
    TextVector second = vector(query);
    double cosine = 0;
    for (Map.Entry<String, Double> part : second.parts().entrySet()) {
      cosine += part.getValue() * first.parts().getOrDefault(part.getKey(), 0.0);
    }
    return Math.min(1, TopicIndex.cosine(cosine, first.topics(), second.topics()));
  }

  @Override
  public double[] toEach(Symbols query) {
    TextVector vector = vector(query);
    double[] cosines = indexes().terms().cosines(vector.parts());
    indexes().topics().extend(cosines, vector.topics());
    int same = vector.parts().isEmpty() ? column.dictionary().indexOf(query) : -1;
    if (same >= 0) {
      cosines[same] = 1;
    }
    return cosines;
  }

  @Override
  public boolean resemblesAny(Symbols query) {
    if (indexes().terms().knowsEnoughOf(words(query))) {
      return true;
    }
    double[] byTopics = new double[column.dictionary().size()];
    indexes().topics().extend(byTopics, vector(query).topics());
    return Arrays.stream(byTopics).anyMatch(cosine -> cosine >= CLEAR);
  }

  /** The names of the topics that both are clearly about. */
  public List<String> sharedTopics(Symbols source, Symbols query) {
    double[] first = vector(source).topics();
    double[] second = vector(query).topics();
    List<String> shared = new ArrayList<>();
    for (int topic = 0; topic < first.length; topic++) {
      if (first[topic] * second[topic] >= NOTABLE) {
        shared.add(topics.get(topic).name());
      }
    }
    return shared;
  }

  private TextVector vector(Symbols text) {
    TextIndexes indexes = indexes();
    if (vectors.size() > MOST_REMEMBERED) {
      vectors.clear();
    }
    return vectors.computeIfAbsent(
        text,
        fresh -> {
          List<String> words = words(fresh);
          return new TextVector(indexes.terms().vector(words), indexes.topics().vector(words));
        });
  }

  /** Built when first needed, since many who hold a measure only ask for its weight. */
  private TextIndexes indexes() {
    TextIndexes known = built;
    return known != null ? known : build();
  }

  private synchronized TextIndexes build() {
    TextIndexes known = built;
    if (known == null) {
      int[] counts = column.counts();
      Map<String, String> spellings = new HashMap<>();
      List<List<String>> texts = new ArrayList<>(counts.length);
      for (int code = 0; code < counts.length; code++) {
        List<String> words = new ArrayList<>();
        if (counts[code] > 0) {
          // One copy of each word keeps a large base small.
          words(column.dictionary().get(code))
              .forEach(word -> words.add(spellings.computeIfAbsent(word, fresh -> fresh)));
        }
        texts.add(words);
      }
      known = new TextIndexes(new TermIndex(texts), new TopicIndex(topics, texts));
      built = known;
    }
    return known;
  }

  private static List<String> words(Symbols value) {
    return Words.of(Words.textOf(value));
  }
}
