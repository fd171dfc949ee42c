package org.casewright.domain.attributes;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.LocalSimilarity;
import org.casewright.runtime.vocabulary.LocalSimilarity.CoveredSet;
import org.casewright.runtime.vocabulary.LocalSimilarity.MemberTotal;

/** The ways to compare values among which a user chooses. */
public enum SimilarityForm {
  SPAN("the span of the values", "", LocalSimilarity.DEFAULT),
  CONCEPTS(
      "shared concepts",
      "Values score by the concepts that they share, and else 0.",
      LocalSimilarity.DEFAULT),
  MEMBERS(
      "shared members",
      "Two sets score by the share of their members, and of the concepts above those, that they have in common.",
      LocalSimilarity.DEFAULT),
  WORDS("shared words", "Two texts score by the words that they share.", LocalSimilarity.DEFAULT),
  EXACT("equality", "Equal values score 1, and all others 0.", new LocalSimilarity.Exact()),
  EDITS(
      "spelling",
      "Two names score by the share of their letters that need not change.",
      new LocalSimilarity.ByEdits(false)),
  COVER(
      "cover of the query",
      "The score is the share of the query's members that the case has. A further member costs nothing.",
      cover(CoveredSet.TARGET, MemberTotal.MEAN)),
  COVER_OF_SOURCE(
      "cover of the case",
      "The score is the share of the case's members that the query has.",
      cover(CoveredSet.SOURCE, MemberTotal.MEAN)),
  COVER_OF_LARGER(
      "cover of the larger set",
      "The score is the share of the larger set's members that the other has.",
      cover(CoveredSet.LARGER, MemberTotal.MEAN)),
  ALL_MEMBERS(
      "all of the query's members",
      "A case scores 1 if it has all of the query's members, and else 0.",
      cover(CoveredSet.TARGET, MemberTotal.MINIMUM)),
  ANY_MEMBER(
      "any of the query's members",
      "A case scores 1 if it has any of the query's members, and else 0.",
      cover(CoveredSet.TARGET, MemberTotal.MAXIMUM)),
  CURVE("a curve", ""),
  MATRIX("a matrix", "Stated scores are bold."),
  ORDER("an order", "The values become levels, which score by the steps between them."),
  TREE(
      "a tree",
      "Two values score as the smallest group that holds both. Select some, and group them."),
  /** Any that only the text can state. */
  WRITTEN("what the text says", "This form is edited in Source.");

  private static final int SAMPLED_POINTS = 6;

  private final String label;
  private final String explanation;
  private final Optional<LocalSimilarity> fixed;

  SimilarityForm(String label, String explanation, LocalSimilarity fixed) {
    this.label = label;
    this.explanation = explanation;
    this.fixed = Optional.of(fixed);
  }

  SimilarityForm(String label, String explanation) {
    this.label = label;
    this.explanation = explanation;
    this.fixed = Optional.empty();
  }

  /** Those that suit the attribute's type, the default first. */
  public static List<SimilarityForm> choices(Attribute attribute) {
    return switch (attribute.kind()) {
      case NUMBER, DATE -> List.of(SPAN, CURVE, EXACT);
      case ORDERED -> List.of(SPAN, CURVE, MATRIX, TREE, EXACT);
      case YES_NO -> List.of(CONCEPTS, MATRIX);
      case SET ->
          List.of(MEMBERS, COVER, COVER_OF_SOURCE, COVER_OF_LARGER, ALL_MEMBERS, ANY_MEMBER, EXACT);
      case SYMBOL ->
          attribute.isText()
              ? List.of(WORDS, EDITS, EXACT)
              : List.of(CONCEPTS, MATRIX, ORDER, TREE, EDITS, EXACT);
    };
  }

  /** The one that the attribute has. */
  public static SimilarityForm of(Attribute attribute, CaseBase cases) {
    LocalSimilarity similarity = attribute.similarity();
    return choices(attribute).stream()
        .filter(
            form ->
                switch (form) {
                  case CURVE -> SimilarityCurve.of(attribute, cases).isPresent();
                  case MATRIX -> similarity instanceof LocalSimilarity.PairTable;
                  case TREE -> similarity instanceof LocalSimilarity.SymbolTree;
                  default -> form.fixed.equals(Optional.of(similarity));
                })
        .findFirst()
        .orElse(WRITTEN);
  }

  /** Ends the sentence "Compare by". */
  public String label() {
    return label;
  }

  public String explanation() {
    return explanation;
  }

  /** A similarity of this form, which keeps what it can of the attribute's own. */
  public LocalSimilarity startingFrom(Attribute attribute, CaseBase cases) {
    Supplier<Set<String>> symbols = () -> AttributeValues.counts(attribute, cases).keySet();
    return switch (this == of(attribute, cases) ? WRITTEN : this) {
      case WRITTEN -> attribute.similarity();
      case CURVE ->
          SimilarityCurve.of(attribute, cases)
              .or(() -> SimilarityCurve.sampled(attribute, cases, SAMPLED_POINTS))
              .or(
                  () ->
                      SimilarityCurve.of(attribute.withSimilarity(LocalSimilarity.DEFAULT), cases))
              .orElseThrow()
              .similarity();
      case MATRIX -> new SimilarityMatrix(attribute, cases).asTable(List.copyOf(symbols.get()));
      case TREE -> SimilarityTree.of(attribute, cases, symbols.get());
      default -> fixed.orElse(LocalSimilarity.DEFAULT);
    };
  }

  private static LocalSimilarity cover(CoveredSet covered, MemberTotal total) {
    return new LocalSimilarity.MemberCover(covered, total, LocalSimilarity.DEFAULT);
  }
}
