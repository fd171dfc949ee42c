package org.casewright.domain.attributes;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.similarity.Measure;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.LocalSimilarity;
import org.casewright.runtime.vocabulary.LocalSimilarity.PairSimilarity;
import org.casewright.runtime.vocabulary.LocalSimilarity.PairTable;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Scoring;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Value;

/**
 * What each symbol of a case scores against each of a query, whatever the attribute's similarity.
 */
public final class SimilarityMatrix {
  /** Of more symbols, the scores of another form would make a table too long to read. */
  private static final int MOST_COPIED = 40;

  private final Attribute attribute;
  private final CaseBase cases;
  private final Measure measure;
  private final List<PairSimilarity> entries;
  private final Set<List<String>> stated = new HashSet<>();

  public SimilarityMatrix(Attribute attribute, CaseBase cases) {
    this.attribute = attribute;
    this.cases = cases;
    measure = new Measure(attribute.withScoring(Scoring.DEFAULT), cases);
    entries = attribute.similarity() instanceof PairTable table ? table.entries() : List.of();
    for (PairSimilarity entry : entries) {
      stated.add(List.of(entry.first(), entry.second()));
      if (!entry.directed()) {
        stated.add(List.of(entry.second(), entry.first()));
      }
    }
  }

  public LocalSimilarity similarity() {
    return attribute.similarity();
  }

  public double score(String source, String query) {
    return measure.between(value(source), value(query), false);
  }

  /** Whether a table gives the score, and not the default. */
  public boolean isStated(String source, String query) {
    return stated.contains(List.of(source, query));
  }

  /** Each as the case's symbol and the query's. */
  public Set<List<String>> statedPairs() {
    return Set.copyOf(stated);
  }

  public boolean isDirected() {
    return entries.stream().anyMatch(PairSimilarity::directed);
  }

  /** A table to start from, which keeps the scores of a few symbols. */
  public PairTable asTable(List<String> symbols) {
    SimilarityMatrix usual = under(LocalSimilarity.DEFAULT);
    List<PairSimilarity> copied = new ArrayList<>();
    for (int first = 0; first < symbols.size() && symbols.size() <= MOST_COPIED; first++) {
      String one = symbols.get(first);
      for (String other : symbols.subList(first + 1, symbols.size())) {
        double there = SimilarityCurve.hundredths(score(one, other));
        double back = SimilarityCurve.hundredths(score(other, one));
        if (there != back) {
          copied.add(new PairSimilarity(one, other, there, true));
          copied.add(new PairSimilarity(other, one, back, true));
        } else if (score(one, other) != usual.score(one, other)) {
          copied.add(new PairSimilarity(one, other, there));
        }
      }
    }
    return new PairTable(copied);
  }

  /**
   * @param score empty for the default
   * @param directed whether the score of the opposite direction stays as it is
   */
  public SimilarityMatrix with(
      String source, String query, OptionalDouble score, boolean directed) {
    List<PairSimilarity> next = new ArrayList<>();
    int place = -1;
    for (PairSimilarity entry : entries) {
      if (entry.first().equals(source) && entry.second().equals(query)
          || entry.first().equals(query) && entry.second().equals(source)) {
        place = place < 0 ? next.size() : place;
      } else {
        next.add(entry);
      }
    }
    place = place < 0 ? next.size() : place;
    boolean keepsOpposite = directed && isStated(query, source);
    boolean isMutual =
        !directed
            || source.equals(query)
            || keepsOpposite && score.equals(OptionalDouble.of(score(query, source)));
    if (keepsOpposite && !isMutual) {
      next.add(place, new PairSimilarity(query, source, score(query, source), true));
    }
    if (score.isPresent()) {
      next.add(place, new PairSimilarity(source, query, score.getAsDouble(), !isMutual));
    }
    return under(new PairTable(next));
  }

  private SimilarityMatrix under(LocalSimilarity other) {
    return new SimilarityMatrix(attribute.withSimilarity(other), cases);
  }

  private Value value(String symbol) {
    return attribute.kind() == Kind.ORDERED
        ? Range.point(attribute.rank(symbol))
        : Symbols.of(symbol);
  }
}
