package org.casewright.runtime.words;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.casewright.runtime.cases.Case;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.SymbolColumn;
import org.casewright.runtime.similarity.Neighbour;
import org.casewright.runtime.similarity.Neighbours;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.LocalSimilarity;
import org.casewright.runtime.vocabulary.Notation;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.runtime.vocabulary.Vocabulary;
import org.junit.jupiter.api.Test;

class TextMeasureTest {
  private static final List<String> WORDS =
      List.of("a no log login logged print printer prints toner pale paper 42 420".split(" "));
  private static final Map<String, Map<String, Double>> TOPICS =
      Map.of(
          "ink", Map.of("toner", 2.0, "pale", 1.0, "no print", 0.3),
          "entry", Map.of("login", 1.5, "no", 0.2, "a pale paper", 1.0));

  @Test
  void wordsAreTheSameWhateverTheirCaseAndAccents() {
    assertEquals(Words.of("ecran casse a lodz"), Words.of("Écran CASSE\u0301, à Łódź!"));
    assertEquals(Words.of("STRASSE ΟΔΟΣ istanbul"), Words.of("Straße οδός İSTANBUL"));
    assertEquals(List.of("vpn", "连", "不", "上", "2", "次"), Words.of("ＶＰＮ连不上，2次。"));
    assertEquals(List.of("प्रिंटर", "खराब", "프린터", "고장"), Words.of("प्रिंटर खराब 프린터 고장"));
    assertEquals(List.of("プ", "リ", "ปิ", "ด"), Words.of("ﾌﾟﾘ ปิด"));
    assertEquals(List.of(), Words.of(" ?! \u0301"));
  }

  @Test
  void aConditionNamesWholeWordsInTheirOrder() {
    Symbols text = Symbols.of("Can't LOG in; 打印机坏了");
    for (String phrase : List.of("log in", "Log-In", "can't", "打印机", "坏")) {
      assertTrue(Words.containsAny(text, List.of("other", phrase)), phrase);
    }
    assertFalse(Words.containsAny(text, List.of("lo", "in log", "印打", "?")));
  }

  @Test
  void theIndexAgreesWithTheDefinition() {
    Random random = new Random(1);
    for (int trial = 0; trial < 20; trial++) {
      List<String> texts = Stream.generate(() -> sentence(random)).distinct().limit(30).toList();
      // The last ten stay in the dictionary, but no case has them.
      List<String> held = texts.subList(0, 20);
      SymbolColumn column = column(texts).select(random.ints(200, 0, 20).toArray());
      Map<String, Map<String, Double>> topics = trial % 2 == 0 ? TOPICS : Map.of();
      List<String> used =
          held.stream().filter(text -> column.counts()[texts.indexOf(text)] > 0).toList();
      WordSimilarity measure = new WordSimilarity(column, written(topics));
      String query = sentence(random) + (trial % 3 == 0 ? " printing" : "");
      double[] scores = measure.toEach(Symbols.of(query));
      for (String text : used) {
        Map<String, Double> first = naiveVector(text, used, topics);
        Map<String, Double> second = naiveVector(query, used, topics);
        double expected =
            product(first, second) / Math.sqrt(product(first, first) * product(second, second));
        assertEquals(expected, scores[texts.indexOf(text)], 1e-12, text + " | " + query);
        assertEquals(expected, measure.between(Symbols.of(text), Symbols.of(query)), 1e-12);
      }
    }
  }

  @Test
  void editDistanceAgreesWithItsRecurrence() {
    Random random = new Random(2);
    for (int longest : new int[] {3, 12, 66, 90}) {
      List<String> names =
          Stream.generate(() -> name(random, longest)).distinct().limit(25).toList();
      EditSimilarity measure = new EditSimilarity(column(names), false);
      EditSimilarity verbatim = new EditSimilarity(column(names), true);
      for (int trial = 0; trial < 25; trial++) {
        String query = name(random, longest) + (trial % 4 == 0 ? "z" : "");
        double[] scores = measure.toEach(Symbols.of(query.replace('a', 'Ä')));
        for (int code = 0; code < scores.length; code++) {
          String name = names.get(code);
          double expected =
              1 - naiveEdits(name, query) / Math.max(1.0, Math.max(name.length(), query.length()));
          assertEquals(expected, scores[code], 1e-12, name + " | " + query);
          assertEquals(expected, measure.between(Symbols.of(name), Symbols.of(query)), 1e-12);
          String capitals = query.replace('a', 'A');
          assertEquals(
              1
                  - naiveEdits(name, capitals)
                      / Math.max(1.0, Math.max(name.length(), query.length())),
              verbatim.between(Symbols.of(name), Symbols.of(capitals)),
              1e-12);
        }
      }
    }
  }

  @Test
  void retrievalAmongOtherAttributesFindsWhatComparingEachCaseFinds() {
    Random random = new Random(3);
    Vocabulary vocabulary =
        new Vocabulary(
            List.of(
                Attribute.of("text", Kind.SYMBOL, Side.PROBLEM)
                    .withNotation(Notation.TEXT)
                    .withWeight(3)
                    .withSimilarity(new LocalSimilarity.ByWords(written(TOPICS))),
                Attribute.of("name", Kind.SYMBOL, Side.PROBLEM)
                    .withSimilarity(new LocalSimilarity.ByEdits(false)),
                Attribute.of("size", Kind.NUMBER, Side.PROBLEM)),
            Taxonomy.EMPTY);
    List<Case> cases =
        IntStream.range(0, 150)
            .mapToObj(row -> new Case("c" + row, row % 40 == 0, problem(random)))
            .toList();
    Neighbours neighbours = new Neighbours(CaseBase.of(vocabulary, cases));
    for (int trial = 0; trial < 100; trial++) {
      Description query = problem(random);
      List<Double> expected =
          IntStream.range(0, cases.size())
              .mapToObj(row -> neighbours.similarity().between(row, query))
              .sorted(Comparator.reverseOrder())
              .toList();
      List<Neighbour> found = neighbours.nearest(query, 5);
      assertTrue(found.size() >= 5);
      for (int rank = 0; rank < found.size(); rank++) {
        assertEquals(expected.get(rank), found.get(rank).similarity(), 2e-9);
      }
    }
  }

  @Test
  void tellsWhatTwoTextsShare() {
    Symbols source = Symbols.of("The printer is out of toner; 打印机坏了");
    WordSimilarity measure =
        new WordSimilarity(column(List.of(source.toString())), written(TOPICS));
    assertEquals(
        "shares \"printers\" (as \"printer\"), \"out of\", \"打印机\" and the topic \"ink\"",
        MatchedWords.describe(measure, source, Symbols.of("Pale printers, OUT OF order 打印机")));
    assertEquals("shares no word", MatchedWords.describe(measure, source, Symbols.of("Hi")));
    assertTrue(measure.resemblesAny(Symbols.of("my printerr")));
    assertTrue(measure.resemblesAny(Symbols.of("pale")));
    assertFalse(measure.resemblesAny(Symbols.of("summer theatre login")));
  }

  @Test
  void whatLongTextsShareIsCutShort() {
    List<String> words = IntStream.range(0, 500).mapToObj(at -> "w" + at).toList();
    Symbols source = Symbols.of(String.join(" ", words));
    WordSimilarity measure = new WordSimilarity(column(List.of(source.toString())), List.of());
    assertTrue(MatchedWords.describe(measure, source, source).endsWith("w10 w11 ...\""));
    assertTrue(
        MatchedWords.describe(measure, source, Symbols.of(String.join(" and ", words)))
            .endsWith("\"w111\" and 488 more"));
  }

  @Test
  void commonWordsAloneMakeNoTextFamiliar() {
    List<String> texts =
        List.of("the printer is jammed", "the printer is pale", "my login is jammed", "my login");
    WordSimilarity measure = new WordSimilarity(column(texts), written(TOPICS));
    String idle = "there is no weather forecast for the weekend at my seaside cottage, ";
    assertFalse(measure.resemblesAny(Symbols.of(idle)));
    assertFalse(measure.resemblesAny(Symbols.of(idle.repeat(5))));
    assertTrue(
        measure.resemblesAny(
            Symbols.of(idle.repeat(5) + "the printer is jammed and my login too")));
    assertTrue(measure.resemblesAny(Symbols.of("jammed 8f3a9c0b7d2e4f6a8b1c3d5e7f9a0b2c")));
  }

  @Test
  void theIndexOfPhrasesFindsWhatReadingEachTextFinds() {
    Random random = new Random(4);
    List<Symbols> texts =
        Stream.concat(Stream.generate(() -> sentence(random)).limit(200), Stream.of("?!"))
            .map(Symbols::of)
            .toList();
    PhraseIndex index = new PhraseIndex(texts);
    Stream<String> drawn =
        Stream.generate(
            () ->
                String.join(
                    "-",
                    random
                        .ints(1 + random.nextInt(3), 0, WORDS.size())
                        .mapToObj(WORDS::get)
                        .toList()));
    for (String phrase :
        Stream.concat(drawn.limit(300), Stream.of("?!", "!", "a unseen")).toList()) {
      assertEquals(
          IntStream.range(0, texts.size())
              .filter(code -> Words.containsAny(texts.get(code), List.of(phrase)))
              .boxed()
              .toList(),
          index.having(phrase).stream().boxed().toList(),
          phrase);
    }
  }

  private static Map<String, Double> naiveVector(
      String text, List<String> all, Map<String, Map<String, Double>> topics) {
    List<String> words = List.of(text.split(" "));
    Set<String> terms = new HashSet<>(words);
    for (int at = 1; at < words.size(); at++) {
      terms.add(words.get(at - 1) + " " + words.get(at));
    }
    Map<String, Double> vector = new HashMap<>();
    for (String term : terms) {
      String whole = "<" + term + ">";
      Set<String> parts = new HashSet<>(Set.of(whole));
      for (int from = 0; from + 3 <= whole.length() && term.matches("[a-z]+"); from++) {
        parts.add(whole.substring(from, from + 3));
        parts.add(whole.substring(from, Math.min(whole.length(), from + 4)));
      }
      long having = all.stream().filter(other -> has(other, term)).count();
      double weight =
          Math.sqrt(1 + Math.log((all.size() + 1.0) / (having + 1)))
              * Math.pow(parts.size(), -0.25)
              * (term.contains(" ") ? 0.4 : 1);
      parts.forEach(part -> vector.merge(part, weight, Double::sum));
    }
    double length = Math.sqrt(product(vector, vector));
    vector.replaceAll((part, weight) -> weight / length);
    Map<String, Double> about = new HashMap<>();
    topics.forEach(
        (name, phrases) ->
            phrases.forEach(
                (phrase, weight) ->
                    about.merge("#" + name, has(text, phrase) ? weight : 0, Double::sum)));
    double most = about.values().stream().reduce(0.0, Math::max);
    about.replaceAll((name, sum) -> Math.max(0, sum * sum - 0.05 * most * most));
    double beside = Math.sqrt(1 + product(about, about));
    about.forEach((name, amount) -> vector.put(name, 0.8 * amount / beside));
    return vector;
  }

  private static boolean has(String text, String phrase) {
    return (" " + text + " ").contains(" " + phrase + " ");
  }

  private static double product(Map<String, Double> first, Map<String, Double> second) {
    return first.entrySet().stream()
        .mapToDouble(one -> one.getValue() * second.getOrDefault(one.getKey(), 0.0))
        .sum();
  }

  private static int naiveEdits(String first, String second) {
    int[][] table = new int[first.length() + 1][second.length() + 1];
    for (int i = 0; i <= first.length(); i++) {
      for (int j = 0; j <= second.length(); j++) {
        table[i][j] =
            i == 0 || j == 0
                ? i + j
                : Math.min(
                    Math.min(table[i - 1][j], table[i][j - 1]) + 1,
                    table[i - 1][j - 1] + (first.charAt(i - 1) == second.charAt(j - 1) ? 0 : 1));
      }
    }
    return table[first.length()][second.length()];
  }

  private static List<LocalSimilarity.WordTopic> written(Map<String, Map<String, Double>> topics) {
    List<LocalSimilarity.WordTopic> written = new ArrayList<>();
    topics.forEach(
        (name, phrases) ->
            written.add(
                new LocalSimilarity.WordTopic(
                    name,
                    phrases.entrySet().stream()
                        .map(
                            one -> new LocalSimilarity.WeightedPhrase(one.getKey(), one.getValue()))
                        .toList())));
    return written;
  }

  private static SymbolColumn column(List<String> texts) {
    return new SymbolColumn(
        IntStream.range(0, texts.size()).toArray(), texts.stream().map(Symbols::of).toList());
  }

  private static Description problem(Random random) {
    Description problem = Description.EMPTY;
    if (random.nextInt(6) > 0) {
      problem = problem.with("text", Symbols.of(random.nextInt(15) == 0 ? "?!" : sentence(random)));
    }
    if (random.nextInt(6) > 0) {
      problem = problem.with("name", Symbols.of(name(random, 6)));
    }
    return random.nextInt(6) > 0 ? problem.with("size", Range.point(random.nextInt(9))) : problem;
  }

  private static String sentence(Random random) {
    return random
        .ints(1 + random.nextInt(7), 0, WORDS.size())
        .mapToObj(WORDS::get)
        .collect(Collectors.joining(" "));
  }

  private static String name(Random random, int longest) {
    return random
        .ints(Math.max(0, longest - random.nextInt(6)), 'a', 'e')
        .mapToObj(Character::toString)
        .collect(Collectors.joining());
  }
}
