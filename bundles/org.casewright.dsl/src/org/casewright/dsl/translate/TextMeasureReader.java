package org.casewright.dsl.translate;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.casewright.dsl.ast.EditMeasure;
import org.casewright.dsl.ast.StatedMeasure;
import org.casewright.dsl.ast.TopicListing;
import org.casewright.dsl.ast.TopicPhrase;
import org.casewright.dsl.ast.WordMeasure;
import org.casewright.dsl.names.Report;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.LocalSimilarity;
import org.casewright.runtime.words.Words;

/** Reads a similarity by words, with its topics, or by edit distance. */
final class TextMeasureReader {
  private final Report report;
  private final Set<String> titles = new HashSet<>();

  TextMeasureReader(Report report) {
    this.report = report;
  }

  LocalSimilarity read(StatedMeasure measure, Attribute attribute) {
    if (attribute.kind() != Kind.SYMBOL) {
      throw report.error(
          measure,
          "wrong-type",
          "Only a text or a symbol can be compared by its words or letters, and \""
              + attribute.name()
              + "\" is neither.",
          "Declare it as text or as a symbol.");
    }
    return measure instanceof WordMeasure words
        ? new LocalSimilarity.ByWords(report.all(words.getTopics(), this::topic))
        : new LocalSimilarity.ByEdits(((EditMeasure) measure).isVerbatim());
  }

  private LocalSimilarity.WordTopic topic(TopicListing topic) {
    String title = Report.text(topic.getTitle());
    if (!titles.add(title)) {
      throw report.error(
          topic.getTitle(),
          "duplicate-name",
          "Two topics are named \"" + title + "\".",
          "Join them, or rename one.");
    }
    Set<List<String>> listed = new HashSet<>();
    return new LocalSimilarity.WordTopic(
        title, report.all(topic.getPhrases(), entry -> phrase(entry, listed)));
  }

  private LocalSimilarity.WeightedPhrase phrase(TopicPhrase entry, Set<List<String>> listed) {
    String phrase = Report.text(entry.getPhrase());
    List<String> words = Words.of(phrase);
    if (words.isEmpty()) {
      throw report.error(
          entry.getPhrase(),
          "not-a-value",
          "\"" + phrase + "\" has no word, so no text can have it.",
          "Only letters and digits count. Remove it.");
    }
    if (!listed.add(words)) {
      throw report.error(
          entry.getPhrase(),
          "duplicate-name",
          "The topic lists \"" + phrase + "\" twice; case, accents and punctuation do not count.",
          "Remove one of them.");
    }
    return new LocalSimilarity.WeightedPhrase(
        phrase,
        entry.getStrength() == null
            ? 1
            : new NumberReader(report).positive(entry.getStrength(), "A weight"));
  }
}
