package org.casewright.discovery.learn;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.casewright.core.properties.TellingWords;
import org.casewright.core.sampling.ReservedCases;
import org.casewright.discovery.learn.words.TopicLearner;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.Case;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.similarity.Retrieval;
import org.casewright.runtime.solve.Solver;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Notation;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.runtime.vocabulary.Vocabulary;
import org.junit.jupiter.api.Test;

class TopicLearningTest {
  private static final Attribute TEXT =
      Attribute.of("text", Kind.SYMBOL, Side.PROBLEM).withNotation(Notation.TEXT);
  private static final Vocabulary VOCABULARY =
      new Vocabulary(
          List.of(TEXT, Attribute.of("fix", Kind.SYMBOL, Side.SOLUTION)), Taxonomy.EMPTY);
  private static final List<List<String>> TELLING =
      List.of(
          List.of("toner", "pale", "ink"),
          List.of("login", "locked", "secret"),
          List.of("cable", "offline", "plug"));

  @Test
  void topicsAnswerNewCasesBetterThanWordsAlone() {
    Random random = new Random(1);
    CaseBase cases = CaseBase.of(VOCABULARY, tickets(random, 400));
    Learned learned =
        Learner.learn(cases, List.of(), Optional.empty(), 0, Progress.NONE).adapting();
    List<Case> fresh = tickets(random, 200);
    long with = wrong(cases.withVocabulary(learned.vocabulary()), learned.retrieval(), fresh);
    long without = wrong(cases, learned.retrieval(), fresh);
    assertTrue(3 * with < without, with + " against " + without);
  }

  @Test
  void theSolutionsOfReservedCasesChangeNoTopic() {
    List<Case> tickets = tickets(new Random(2), 300);
    CaseBase cases = CaseBase.of(VOCABULARY, tickets);
    IntPredicate isReserved = ReservedCases.of(cases);
    List<Case> changed = new ArrayList<>(tickets);
    int[] reserved = IntStream.range(0, cases.size()).filter(isReserved).toArray();
    for (int row : reserved) {
      changed.set(row, new Case("", false, cases.problem(row).with("fix", Symbols.of("other"))));
    }
    Attribute learned = TopicLearner.learn(cases, Progress.NONE).apply(TEXT);
    assertTrue(ReservedCases.hasLearnedTopics(learned) && reserved.length > 40);
    assertEquals(
        learned, TopicLearner.learn(CaseBase.of(VOCABULARY, changed), Progress.NONE).apply(TEXT));

    Collections.reverse(changed);
    changed.addAll(tickets(new Random(3), 50));
    IntPredicate isStill = ReservedCases.of(CaseBase.of(VOCABULARY, changed));
    for (int row = 0; row < cases.size(); row++) {
      assertEquals(isReserved.test(row), isStill.test(cases.size() - 1 - row));
    }
  }

  @Test
  void tellingWordsAreThoseThatGoWithASolution() {
    CaseBase cases = CaseBase.of(VOCABULARY, tickets(new Random(4), 400));
    List<String> found = List.copyOf(TellingWords.of(cases, TEXT).keySet());
    assertEquals(
        Set.copyOf(TELLING.stream().flatMap(List::stream).toList()),
        Set.copyOf(found.subList(0, 9)));
    assertFalse(found.size() > 12, found.toString());
  }

  private static long wrong(CaseBase cases, Retrieval retrieval, List<Case> fresh) {
    Solver solver = new Solver(cases, List.of(), retrieval);
    CaseBase queries = CaseBase.of(VOCABULARY, fresh);
    return IntStream.range(0, queries.size())
        .filter(row -> !solver.solve(queries.problem(row)).solution().equals(queries.solution(row)))
        .count();
  }

  /** One word tells the fix, and many tell nothing. */
  private static List<Case> tickets(Random random, int count) {
    return Stream.generate(
            () -> {
              int fix = random.nextInt(TELLING.size());
              List<String> words =
                  new ArrayList<>(List.of(TELLING.get(fix).get(random.nextInt(3))));
              random
                  .ints(40, 0, 120)
                  .forEach(
                      word ->
                          words.add(
                              Integer.toString(100_000 + 77_777 * word, Character.MAX_RADIX)));
              Collections.shuffle(words, random);
              return new Case(
                  "",
                  false,
                  Description.EMPTY
                      .with("text", Symbols.of(String.join(" ", words)))
                      .with("fix", Symbols.of("fix " + fix)));
            })
        .limit(count)
        .toList();
  }
}
