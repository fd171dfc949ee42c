package org.casewright.conformance.export;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import org.casewright.runtime.rules.Change;
import org.casewright.runtime.rules.Condition;
import org.casewright.runtime.rules.Constraint;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.LocalSimilarity;
import org.casewright.runtime.vocabulary.LocalSimilarity.WeightedPhrase;
import org.casewright.runtime.vocabulary.LocalSimilarity.WordTopic;
import org.casewright.runtime.vocabulary.Notation;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;

/** Attributes with each measure for texts, and values for them in many scripts. */
final class RandomTexts {
  private static final List<String> WORDS =
      List.of(
          ("printer Prints PRINTING toner no a log-in can't 42 420 ٤٢ x2 ?! Écran ecran e\u0301cran"
                  + " Straße STRASSE ẞ Łódź Œuf ΟΔΟΣ οδός İz ız ёлка ＶＰＮ ﬁle ½ Ⅳ 打印机 打印 坏了 𠀀野"
                  + " プリンター ﾌﾟﾘﾝﾀ ปิดเครื่อง 프린터가 프린터 प्रिंटर طَابِعَة طابعة מַדְפֶּסֶת so\u00ADft 𝐚𝐛 🙂 \u20DD")
              .split(" "));
  private static final List<WordTopic> TOPICS =
      List.of(
          new WordTopic(
              "*/ \"ink\"\t",
              List.of(
                  new WeightedPhrase("Toner", 1.5),
                  new WeightedPhrase("打印机", 1),
                  new WeightedPhrase("unseen", 1),
                  new WeightedPhrase("no", 0.2))),
          new WordTopic(
              "screen",
              List.of(new WeightedPhrase("écran", 0.7), new WeightedPhrase("log in", 2))));
  private static final Attribute PLAIN =
      Attribute.of("plain text", Kind.SYMBOL, Side.PROBLEM)
          .withNotation(Notation.TEXT)
          .withWeight(4);

  static final List<Attribute> ATTRIBUTES =
      List.of(
          PLAIN,
          Attribute.of("topical", Kind.SYMBOL, Side.PROBLEM)
              .withNotation(Notation.TEXT)
              .withWeight(6)
              .withSimilarity(new LocalSimilarity.ByWords(TOPICS)),
          Attribute.of("title", Kind.SYMBOL, Side.PROBLEM)
              .withSimilarity(new LocalSimilarity.ByWords(List.of())),
          Attribute.of("model", Kind.SYMBOL, Side.PROBLEM)
              .withWeight(3)
              .withSimilarity(new LocalSimilarity.ByEdits(false)),
          Attribute.of("maker", Kind.SYMBOL, Side.PROBLEM)
              .withSimilarity(new LocalSimilarity.ByEdits(true)));

  /** No case has them, but some resemble what cases have. */
  static final List<String> STRANGE = List.of("qqqq zzzz", "printerr", "unseen", "tonex", "...");

  private RandomTexts() {}

  static Symbols value(Attribute attribute, Random random) {
    return Symbols.of(
        random
            .ints(1 + random.nextInt(attribute.isText() ? 9 : 2), 0, WORDS.size())
            .mapToObj(WORDS::get)
            .collect(Collectors.joining(random.nextInt(5) == 0 ? "" : " ")));
  }

  /** Each asks for a word or a phrase that the target has and the source lacks. */
  static List<Rule> rules(String number) {
    List<Rule> rules = new ArrayList<>();
    for (String phrase : List.of("ECRAN", "log in", "打印", "strasse", "?!", "a")) {
      rules.add(
          Rule.named("word " + rules.size())
              .when(
                  Condition.target(PLAIN, Constraint.anyOf(phrase, "42")),
                  Condition.source(PLAIN, Constraint.lacks(phrase)))
              .then(new Change.Amount(number, 1 << rules.size()))
              .because("One word."));
    }
    Map<String, Double> amounts = Map.of("ECRAN", 0.5, "log in", -0.25, "打印", 0.125);
    rules.add(
        Rule.named("each word")
            .then(new Change.AmountTable(number, PLAIN.name(), amounts).forEachMember())
            .because("Every word."));
    return rules;
  }
}
