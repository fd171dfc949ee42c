package org.casewright.runtime.vocabulary;

import java.util.List;

/** How alike two values of one attribute are, from 0 to 1. Equal values always score 1. */
public sealed interface LocalSimilarity {
  LocalSimilarity DEFAULT = new Default();

  /** Linear over the span of the cases' values; for symbols, by the ancestors that they share. */
  record Default() implements LocalSimilarity {}

  /** By words and their parts, as a text is by default, and by the topics that they point to. */
  record ByWords(List<WordTopic> topics) implements LocalSimilarity {}

  /** Words and phrases that make two texts alike even if each has different ones of them. */
  record WordTopic(String name, List<WeightedPhrase> phrases) {}

  /** A word or a phrase, and how strongly it points to a topic. */
  record WeightedPhrase(String phrase, double weight) {}

  /** By the share of letters that need not change to make one name of the other. */
  record ByEdits() implements LocalSimilarity {}

  /** 1 for equal values, else 0. */
  record Exact() implements LocalSimilarity {}

  /** Falls evenly, and reaches 0 at a difference of {@code span}. */
  record Linear(double span) implements LocalSimilarity {}

  /** Stated for pairs of symbols, in either order. Other pairs get the default. */
  record PairTable(List<PairSimilarity> entries) implements LocalSimilarity {}

  /** One pair of a table. */
  record PairSimilarity(String first, String second, double similarity) {}
}
