package org.casewright.benchmarks.retrieval;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.casewright.discovery.learn.words.TopicLearner;
import org.casewright.domain.CaseSource;
import org.casewright.domain.open.Opener;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.Case;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.similarity.Neighbour;
import org.casewright.runtime.similarity.Neighbours;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Notation;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.runtime.vocabulary.Vocabulary;

/**
 * Finds the ten nearest texts here and with Lucene's BM25, one query at a time, and tells how often
 * their vote is wrong. The texts are {@code text/banking77.csv} below {@code CASEWRIGHT_DATA}.
 */
public final class TextRetrieval {
  private static final int MANY = 100_000;
  private static final int QUERIES = 1000;
  private static final int NEAREST = 10;
  private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();
  private static final Attribute TEXT =
      Attribute.of("text", Kind.SYMBOL, Side.PROBLEM).withNotation(Notation.TEXT).withWeight(1);
  private static final Attribute CATEGORY = Attribute.of("category", Kind.SYMBOL, Side.SOLUTION);
  private static final List<Attribute> OTHERS =
      List.of(
          Attribute.of("age", Kind.NUMBER, Side.PROBLEM).withWeight(0.02),
          Attribute.of("balance", Kind.NUMBER, Side.PROBLEM).withWeight(0.02),
          Attribute.of("branch", Kind.SYMBOL, Side.PROBLEM).withWeight(0.02));

  private record BankQuestion(String text, String category) {}

  private TextRetrieval() {}

  public static void main(String[] arguments) throws IOException {
    String data = System.getenv("CASEWRIGHT_DATA");
    if (data == null) {
      System.out.println("Skipped: CASEWRIGHT_DATA does not name the folder of the public data.");
      return;
    }
    List<BankQuestion> all = new ArrayList<>();
    for (Case one :
        Opener.open(CaseSource.of(Path.of(data, "text", "banking77.csv")), Progress.NONE)
            .cases()
            .cases()) {
      all.add(new BankQuestion(valueOf(one.values(), TEXT), valueOf(one.values(), CATEGORY)));
    }
    Collections.shuffle(all, new Random(1));
    List<BankQuestion> queries = all.subList(0, QUERIES);
    List<BankQuestion> real = all.subList(QUERIES, all.size());
    Vocabulary plain = new Vocabulary(List.of(TEXT, CATEGORY), Taxonomy.EMPTY);
    Vocabulary topical = plain.map(TopicLearner.learn(cases(plain, real), Progress.NONE));
    List<Attribute> mixed = new ArrayList<>(topical.attributes());
    mixed.addAll(OTHERS);
    for (List<BankQuestion> base : List.of(real, crossed(real))) {
      System.out.println(base.size() + " cases");
      time("words", base, queries, ours(cases(plain, base)));
      time("words and topics", base, queries, ours(cases(topical, base)));
      time(
          "with three more attributes",
          base,
          queries,
          ours(cases(new Vocabulary(mixed, Taxonomy.EMPTY), base)));
      Bm25Search lucene = new Bm25Search(base.stream().map(BankQuestion::text).toList());
      time("Lucene's BM25", base, queries, query -> lucene.nearest(query.text(), NEAREST));
    }
  }

  /** Adds distinct texts, each the start of one question and the end of another of its category. */
  private static List<BankQuestion> crossed(List<BankQuestion> real) {
    Random random = new Random(2);
    Map<String, List<BankQuestion>> alike =
        real.stream().collect(Collectors.groupingBy(BankQuestion::category));
    Map<String, BankQuestion> all = new LinkedHashMap<>();
    real.forEach(question -> all.put(question.text(), question));
    while (all.size() < MANY) {
      BankQuestion first = real.get(random.nextInt(real.size()));
      List<BankQuestion> others = alike.getOrDefault(first.category(), List.of(first));
      List<String> start = Arrays.asList(first.text().split(" "));
      List<String> end = Arrays.asList(others.get(random.nextInt(others.size())).text().split(" "));
      String text =
          String.join(" ", start.subList(0, (start.size() + 1) / 2))
              + " "
              + String.join(" ", end.subList(end.size() / 2, end.size()));
      all.putIfAbsent(text, new BankQuestion(text, first.category()));
    }
    return List.copyOf(all.values());
  }

  private static CaseBase cases(Vocabulary vocabulary, List<BankQuestion> questions) {
    return CaseBase.of(
        vocabulary,
        questions.stream()
            .map(
                one ->
                    new Case(
                        "", false, problem(one).with(CATEGORY.name(), Symbols.of(one.category()))))
            .toList());
  }

  /** The other attributes are noise, so they cost time and tell nothing. */
  private static Description problem(BankQuestion question) {
    Random random = new Random(question.text().hashCode());
    return Description.EMPTY
        .with(TEXT.name(), Symbols.of(question.text()))
        .with("age", Range.point(18 + random.nextInt(70)))
        .with("balance", Range.point(random.nextInt(10_000)))
        .with("branch", Symbols.of("branch " + random.nextInt(20)));
  }

  private static Function<BankQuestion, int[]> ours(CaseBase cases) {
    Neighbours neighbours = new Neighbours(cases);
    return query ->
        neighbours.nearest(problem(query), NEAREST).stream()
            .limit(NEAREST)
            .mapToInt(Neighbour::row)
            .toArray();
  }

  /** The first round warms up, and the second counts, in the CPU time of the one thread. */
  private static void time(
      String name,
      List<BankQuestion> base,
      List<BankQuestion> queries,
      Function<BankQuestion, int[]> search) {
    queries.forEach(search::apply);
    long[] times = new long[queries.size()];
    int wrong = 0;
    for (int at = 0; at < times.length; at++) {
      long start = THREADS.getCurrentThreadCpuTime();
      int[] rows = search.apply(queries.get(at));
      times[at] = THREADS.getCurrentThreadCpuTime() - start;
      wrong += vote(rows, base).equals(queries.get(at).category()) ? 0 : 1;
    }
    Arrays.sort(times);
    System.out.printf(
        Locale.ROOT,
        "  %s: %.2f ms a query, median %.2f ms; %.1f%% wrong%n",
        name,
        Arrays.stream(times).average().orElse(0) / 1e6,
        times[times.length / 2] / 1e6,
        100.0 * wrong / times.length);
  }

  /** Scores of the two have no common scale, so each text counts by one over its rank. */
  private static String vote(int[] rows, List<BankQuestion> base) {
    Map<String, Double> votes = new HashMap<>();
    for (int rank = 0; rank < rows.length; rank++) {
      votes.merge(base.get(rows[rank]).category(), 1.0 / (rank + 1), Double::sum);
    }
    return votes.entrySet().stream()
        .max(Map.Entry.comparingByValue())
        .map(Map.Entry::getKey)
        .orElse("");
  }

  private static String valueOf(Description values, Attribute attribute) {
    return values.get(attribute.name()).orElseThrow().toString();
  }
}
