package org.casewright.discovery.learn.words;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.casewright.core.properties.SolutionLabels;
import org.casewright.core.sampling.ReservedCases;
import org.casewright.core.sampling.Sample;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.SymbolColumn;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.LocalSimilarity;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Vocabulary;
import org.casewright.runtime.words.Words;

/**
 * Gives a text a topic for each solution: the words and pairs of words that point to it. It never
 * sees the {@link ReservedCases}.
 */
public final class TopicLearner {
  private static final int MOST_CASES = 20_000;
  private static final int MOST_TOPICS = 200;

  /** Keeps the file to a size that people can still read. */
  private static final int MOST_PHRASES = 2500;

  private static final int MOST_PHRASES_A_TOPIC = 400;

  /** A term that only one case has with a solution may be chance. */
  private static final int LEAST_SUPPORT = 2;

  /** About what a word has in a short text's vector of length 1. */
  private static final double WORD_INPUT = 0.25;

  /** A pair must tell more than its words do. */
  private static final double PAIR_INPUT = 0.12;

  /** The log odds that a written weight of 1 stands for. */
  private static final double UNIT = 2;

  private TopicLearner() {}

  /** What gives topics to each text whose similarity is open, and leaves other attributes alone. */
  public static UnaryOperator<Attribute> learn(CaseBase cases, Progress progress) {
    Map<String, List<LocalSimilarity.WordTopic>> learned = new HashMap<>();
    for (Attribute attribute : cases.vocabulary().attributes(Side.PROBLEM)) {
      if (attribute.isText()
          && attribute.similarity() instanceof LocalSimilarity.Default
          && attribute.weight().orElse(1) > 0) {
        learned.put(attribute.name(), topics(cases, attribute, progress));
      }
    }
    return attribute -> {
      List<LocalSimilarity.WordTopic> topics = learned.getOrDefault(attribute.name(), List.of());
      return topics.isEmpty() || attribute.weight().orElse(1) == 0
          ? attribute
          : attribute.withLearnedSimilarity(new LocalSimilarity.ByWords(topics));
    };
  }

  /** The cases' vocabulary, with each learned list of topics learned anew from these cases only. */
  public static Vocabulary relearn(CaseBase cases, Progress progress) {
    return cases
        .vocabulary()
        .map(
            attribute ->
                ReservedCases.hasLearnedTopics(attribute)
                    ? attribute.withLearnedSimilarity(
                        new LocalSimilarity.ByWords(topics(cases, attribute, progress)))
                    : attribute);
  }

  private static List<LocalSimilarity.WordTopic> topics(
      CaseBase all, Attribute attribute, Progress progress) {
    CaseBase cases =
        all.select(
            Sample.of(
                IntStream.range(0, all.size())
                    .filter(all.column(attribute.name())::isKnown)
                    .filter(ReservedCases.of(all).negate())
                    .toArray(),
                MOST_CASES));
    SolutionLabels labels = SolutionLabels.of(cases).commonest(MOST_TOPICS, LEAST_SUPPORT);
    int other = labels.names().size();
    SymbolColumn column = (SymbolColumn) cases.column(attribute.name());
    Map<String, Integer> numbers = new LinkedHashMap<>();
    // Copies of a case are no further evidence.
    Map<List<Object>, SparseSoftmax.LabelledText> distinct = new LinkedHashMap<>();
    for (int row = 0; row < cases.size(); row++) {
      List<String> words = Words.of(Words.textOf(column.dictionary().get(column.codes()[row])));
      int[] own = labels.byRow()[row];
      distinct.putIfAbsent(
          List.of(words, Arrays.toString(own)),
          new SparseSoftmax.LabelledText(
              Words.phrases(words, 2).stream()
                  .mapToInt(term -> numbers.computeIfAbsent(term, fresh -> numbers.size()))
                  .toArray(),
              own.length == 0 ? new int[] {other} : own));
    }
    List<SparseSoftmax.LabelledText> texts = List.copyOf(distinct.values());
    List<String> terms = List.copyOf(numbers.keySet());
    List<SparseSoftmax.TermLink> links =
        SparseSoftmax.fit(
            texts,
            terms.size(),
            other + 1,
            candidates(texts, terms, other),
            Math.min(MOST_PHRASES, MOST_PHRASES_A_TOPIC * other),
            progress);
    return written(links, terms, labels.names());
  }

  private static List<SparseSoftmax.TermLink> candidates(
      List<SparseSoftmax.LabelledText> texts, List<String> terms, int labels) {
    Map<Long, Integer> supports = new LinkedHashMap<>();
    for (SparseSoftmax.LabelledText text : texts) {
      for (int label : text.labels()) {
        for (int term : label < labels ? text.terms() : new int[0]) {
          supports.merge((long) term * labels + label, 1, Integer::sum);
        }
      }
    }
    List<SparseSoftmax.TermLink> links = new ArrayList<>();
    supports.forEach(
        (key, support) -> {
          int term = (int) (key / labels);
          if (support >= LEAST_SUPPORT) {
            double input = terms.get(term).contains(" ") ? PAIR_INPUT : WORD_INPUT;
            links.add(new SparseSoftmax.TermLink(term, (int) (key % labels), support, input));
          }
        });
    return links;
  }

  /** The topics by name, each with its heaviest phrase first, and weights to one decimal. */
  private static List<LocalSimilarity.WordTopic> written(
      List<SparseSoftmax.TermLink> links, List<String> terms, List<String> labels) {
    Map<String, List<LocalSimilarity.WeightedPhrase>> phrases = new TreeMap<>();
    for (SparseSoftmax.TermLink link : links) {
      double weight = Math.rint(10 * link.effect() / UNIT) / 10;
      if (weight > 0) {
        phrases
            .computeIfAbsent(labels.get(link.label), name -> new ArrayList<>())
            .add(new LocalSimilarity.WeightedPhrase(terms.get(link.term), weight));
      }
    }
    Comparator<LocalSimilarity.WeightedPhrase> order =
        Comparator.comparingDouble((LocalSimilarity.WeightedPhrase one) -> -one.weight())
            .thenComparing(LocalSimilarity.WeightedPhrase::phrase);
    return phrases.entrySet().stream()
        .map(
            topic ->
                new LocalSimilarity.WordTopic(
                    topic.getKey(), topic.getValue().stream().sorted(order).toList()))
        .toList();
  }
}
