package org.casewright.runtime.vocabulary;

import java.util.List;

/** How alike two values of one attribute are, from 0 to 1. Equal values always score 1. */
public sealed interface LocalSimilarity {
  LocalSimilarity DEFAULT = new Default();

  /** Linear over the span of the cases' values; for symbols, by the ancestors that they share. */
  record Default() implements LocalSimilarity {}

  /** 1 for equal values, else 0. */
  record Exact() implements LocalSimilarity {}

  /** Falls evenly, and reaches 0 at a difference of {@code span}. */
  record Linear(double span) implements LocalSimilarity {}

  /** Stated for pairs of symbols, in either order. Other pairs get the default. */
  record PairTable(List<PairSimilarity> entries) implements LocalSimilarity {}

  /** One pair of a table. */
  record PairSimilarity(String first, String second, double similarity) {}
}
