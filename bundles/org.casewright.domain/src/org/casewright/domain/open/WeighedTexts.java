package org.casewright.domain.open;

import java.util.ArrayList;
import java.util.List;
import org.casewright.core.properties.TextWeights;
import org.casewright.domain.Domain;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.Place;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.LocalSimilarity;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Vocabulary;

/** Gives an opened domain's texts their weights, and tells of those that get none. */
public final class WeighedTexts {
  private WeighedTexts() {}

  /**
   * @param declared the attributes to which a domain file gives a type
   */
  public static Domain of(Domain opened, List<Attribute> declared) {
    List<Attribute> problem = opened.vocabulary().attributes(Side.PROBLEM);
    if (problem.stream().noneMatch(one -> one.isText() && one.weight().isEmpty())) {
      return opened;
    }
    // Weights and rules that were learned without a text hold only without it.
    boolean isLearned = problem.stream().anyMatch(Attribute::learnedWeight);
    List<Attribute> unseen =
        problem.stream().filter(one -> isLearned && isUnmentioned(one, declared)).toList();
    Vocabulary known =
        opened.vocabulary().map(one -> unseen.contains(one) ? one.withLearnedWeight(0) : one);
    Domain weighed = opened.with(TextWeights.choose(opened.cases().withVocabulary(known)));
    List<Diagnostic> notes = new ArrayList<>();
    for (Attribute text : problem) {
      if (text.weight().isEmpty()
          && weighed.vocabulary().attribute(text.name()).weight().orElse(1) == 0) {
        notes.add(note(text, unseen.contains(text), Place.of(opened.source().file())));
      }
    }
    return weighed.noting(notes);
  }

  private static boolean isUnmentioned(Attribute attribute, List<Attribute> declared) {
    return attribute.isText()
        && attribute.weight().isEmpty()
        && attribute.similarity() instanceof LocalSimilarity.Default
        && declared.stream().noneMatch(one -> one.name().equals(attribute.name()));
  }

  private static Diagnostic note(Attribute text, boolean isUnseen, Place place) {
    return Diagnostic.note(
        "text-not-compared",
        place,
        "The text \""
            + text.name()
            + "\" is not compared, since "
            + (isUnseen
                ? "the weights were learned without it. To compare it, learn again."
                : "the cases are answered better without it. To compare it, give it a weight in a"
                    + " .cw file."));
  }
}
