package org.casewright.discovery.learn.words;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.casewright.runtime.Progress;

/**
 * Multinomial logistic regression from terms to labels, with few weights and none below 0. Each
 * label has a bias, so that common terms need not stand in for common labels.
 */
final class SparseSoftmax {
  private static final int ROUNDS_BEFORE_PRUNING = 60;
  private static final int ROUNDS_AFTER_PRUNING = 40;
  private static final double RATE = 2;
  private static final double LASSO = 0.1;
  private static final double RIDGE = 0.01;

  /** Keeps the first steps of a weight with a tiny gradient small. */
  private static final double FIRST_SQUARES = 0.001;

  /** One case: its terms, and the labels that share its chance equally. It has at least one. */
  record LabelledText(int[] terms, int[] labels) {}

  /** How strongly a term points to a label. */
  static final class TermLink {
    final int term;
    final int label;

    /** How many cases have both. */
    final int support;

    /** The value of the term as an input. A lower one makes its weight dearer. */
    private final double input;

    private double weight;
    private double gradient;
    private double squares = FIRST_SQUARES;

    TermLink(int term, int label, int support, double input) {
      this.term = term;
      this.label = label;
      this.support = support;
      this.input = input;
    }

    /** What the term adds to the label's log odds. */
    double effect() {
      return weight * input;
    }

    /** One step of AdaGrad. */
    private void step(double lasso, double least) {
      double slope = gradient * input - RIDGE * weight;
      squares += slope * slope;
      weight = Math.max(least, weight + RATE * (slope - lasso) / Math.sqrt(squares));
      gradient = 0;
    }
  }

  private final List<LabelledText> texts;
  private final int terms;
  private final TermLink[] biases;

  private SparseSoftmax(List<LabelledText> texts, int terms, int labels) {
    this.texts = texts;
    this.terms = terms;
    this.biases =
        IntStream.range(0, labels)
            .mapToObj(label -> new TermLink(-1, label, 0, 1 / (2 * RATE)))
            .toArray(TermLink[]::new);
  }

  /** Fits the links, and keeps at most so many of them, the weightiest first. */
  static List<TermLink> fit(
      List<LabelledText> texts,
      int terms,
      int labels,
      List<TermLink> links,
      int most,
      Progress progress) {
    SparseSoftmax model = new SparseSoftmax(texts, terms, labels);
    model.train(links, ROUNDS_BEFORE_PRUNING, progress);
    List<TermLink> kept = weightiest(links, most);
    model.train(kept, ROUNDS_AFTER_PRUNING, progress);
    return weightiest(kept, most);
  }

  private static List<TermLink> weightiest(List<TermLink> links, int most) {
    return links.stream()
        .filter(link -> link.weight > 0)
        .sorted(Comparator.comparingDouble(link -> -link.weight * Math.sqrt(link.support)))
        .limit(most)
        .toList();
  }

  private void train(List<TermLink> links, int rounds, Progress progress) {
    int[] counts = new int[terms];
    links.forEach(link -> counts[link.term]++);
    TermLink[][] byTerm =
        Arrays.stream(counts).mapToObj(TermLink[]::new).toArray(TermLink[][]::new);
    links.forEach(link -> byTerm[link.term][--counts[link.term]] = link);
    for (int round = 0; round < rounds; round++) {
      progress.checkCancelled();
      for (LabelledText text : texts) {
        push(text, byTerm);
      }
      links.forEach(link -> link.step(LASSO, 0));
      Arrays.stream(biases).forEach(bias -> bias.step(0, Double.NEGATIVE_INFINITY));
    }
  }

  private void push(LabelledText text, TermLink[][] byTerm) {
    double[] odds = Arrays.stream(biases).mapToDouble(TermLink::effect).toArray();
    for (int term : text.terms()) {
      for (TermLink link : byTerm[term]) {
        odds[link.label] += link.effect();
      }
    }
    double highest = Arrays.stream(odds).max().orElse(0);
    double sum = 0;
    for (int label = 0; label < odds.length; label++) {
      odds[label] = Math.exp(odds[label] - highest);
      sum += odds[label];
    }
    double[] missed = new double[odds.length];
    for (int label : text.labels()) {
      missed[label] += 1.0 / text.labels().length;
    }
    for (int label = 0; label < odds.length; label++) {
      missed[label] -= odds[label] / sum;
      biases[label].gradient += missed[label];
    }
    for (int term : text.terms()) {
      for (TermLink link : byTerm[term]) {
        link.gradient += missed[link.label];
      }
    }
  }
}
