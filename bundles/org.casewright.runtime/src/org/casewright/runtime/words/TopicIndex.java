package org.casewright.runtime.words;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.casewright.runtime.vocabulary.LocalSimilarity;

/** How much each text is about each topic, as a vector that stands beside that of its words. */
final class TopicIndex {
  /** The length that the vector nears as the evidence grows; that of the words is 1. */
  private static final double LONGEST = 0.8;

  /** This share of the strongest topic is taken off all, which leaves a text only a few. */
  private static final double FAINT = 0.05;

  private final Map<String, List<TopicEvidence>> evidence = new HashMap<>();
  private final int longestPhrase;
  private final List<Postings> texts;
  private final List<double[]> amounts;
  private final double[] inverseLengths;

  private record TopicEvidence(int topic, double weight) {}

  /**
   * @param words those of each text, by code
   */
  TopicIndex(List<LocalSimilarity.WordTopic> topics, List<List<String>> words) {
    int longest = 0;
    for (int topic = 0; topic < topics.size(); topic++) {
      for (LocalSimilarity.WeightedPhrase entry : topics.get(topic).phrases()) {
        List<String> phrase = Words.of(entry.phrase());
        longest = Math.max(longest, phrase.size());
        evidence
            .computeIfAbsent(Words.join(phrase), fresh -> new ArrayList<>())
            .add(new TopicEvidence(topic, entry.weight()));
      }
    }
    longestPhrase = longest;
    texts = Stream.generate(Postings::new).limit(topics.size()).toList();
    amounts = new ArrayList<>(topics.stream().map(topic -> new double[1]).toList());
    inverseLengths = new double[words.size()];
    for (int code = 0; code < inverseLengths.length; code++) {
      double[] vector = vector(words.get(code));
      inverseLengths[code] = inverseLength(vector);
      for (int topic = 0; topic < vector.length; topic++) {
        if (vector[topic] > 0) {
          enter(topic, code, vector[topic]);
        }
      }
    }
  }

  /** Each topic's weights are summed and then squared, so that the likeliest topic stands out. */
  double[] vector(List<String> words) {
    double[] vector = new double[texts.size()];
    if (vector.length == 0) {
      return vector;
    }
    for (String phrase : Words.phrases(words, longestPhrase)) {
      for (TopicEvidence one : evidence.getOrDefault(phrase, List.of())) {
        vector[one.topic()] += one.weight();
      }
    }
    Arrays.setAll(vector, topic -> vector[topic] * vector[topic]);
    double faint = FAINT * Arrays.stream(vector).max().orElse(0);
    Arrays.setAll(vector, topic -> Math.max(0, vector[topic] - faint));
    double scale = LONGEST * inverseLength(vector);
    Arrays.setAll(vector, topic -> vector[topic] * scale);
    return vector;
  }

  /** The cosine over both words and topics, given that over the words alone. */
  static double cosine(double ofWords, double[] first, double[] second) {
    return (ofWords + product(first, second)) * inverseLength(first) * inverseLength(second);
  }

  /** Does what {@link #cosine} does for each text, in place. */
  void extend(double[] cosines, double[] query) {
    for (int topic = 0; topic < query.length; topic++) {
      if (query[topic] > 0) {
        texts.get(topic).raise(cosines, query[topic], amounts.get(topic));
      }
    }
    double own = inverseLength(query);
    for (int code = 0; code < cosines.length && query.length > 0; code++) {
      cosines[code] *= inverseLengths[code] * own;
    }
  }

  private void enter(int topic, int code, double amount) {
    int at = texts.get(topic).size();
    if (at == amounts.get(topic).length) {
      amounts.set(topic, Arrays.copyOf(amounts.get(topic), 2 * at));
    }
    amounts.get(topic)[at] = amount;
    texts.get(topic).add(code);
  }

  /** Of the vector joined to one of length 1. */
  private static double inverseLength(double[] vector) {
    return 1 / Math.sqrt(1 + product(vector, vector));
  }

  private static double product(double[] first, double[] second) {
    double sum = 0;
    for (int topic = 0; topic < first.length; topic++) {
      sum += first[topic] * second[topic];
    }
    return sum;
  }
}
