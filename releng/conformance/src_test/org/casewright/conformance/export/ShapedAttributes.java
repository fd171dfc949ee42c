package org.casewright.conformance.export;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.DifferenceUnit;
import org.casewright.runtime.vocabulary.Falloff;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.LocalSimilarity;
import org.casewright.runtime.vocabulary.LocalSimilarity.CoveredSet;
import org.casewright.runtime.vocabulary.LocalSimilarity.Cyclic;
import org.casewright.runtime.vocabulary.LocalSimilarity.InnerValue;
import org.casewright.runtime.vocabulary.LocalSimilarity.MemberCover;
import org.casewright.runtime.vocabulary.LocalSimilarity.MemberTotal;
import org.casewright.runtime.vocabulary.LocalSimilarity.PairSimilarity;
import org.casewright.runtime.vocabulary.LocalSimilarity.PartnerUse;
import org.casewright.runtime.vocabulary.LocalSimilarity.PointCurve;
import org.casewright.runtime.vocabulary.LocalSimilarity.ScorePoint;
import org.casewright.runtime.vocabulary.LocalSimilarity.SymbolNode;
import org.casewright.runtime.vocabulary.LocalSimilarity.SymbolTree;
import org.casewright.runtime.vocabulary.LocalSimilarity.TwoSided;
import org.casewright.runtime.vocabulary.Scoring;
import org.casewright.runtime.vocabulary.Side;

/** Attributes with each shape of local similarity. */
final class ShapedAttributes {
  private static final List<ScorePoint> POINTS =
      List.of(
          new ScorePoint(-3, 0.25),
          new ScorePoint(0.5, 1),
          new ScorePoint(2, 0),
          new ScorePoint(4, 0.5));

  /** The members of the set whose cover reads numbers and dates. */
  static final List<String> NUMERIC_MEMBERS =
      List.of("2", "2.5", "-1e1", "1970-01-06", "1970-02-30", "many");

  private static final double NUMERIC_SPAN = 16;

  private final List<Attribute> attributes = new ArrayList<>();

  private ShapedAttributes() {}

  /**
   * @param all whether those are included that myCBR has no counterpart of
   */
  static List<Attribute> of(List<String> symbols, List<String> levels, boolean all) {
    ShapedAttributes made = new ShapedAttributes();
    made.add(
        Kind.NUMBER, new TwoSided(new Falloff.ConstantFall(0.75), new Falloff.PowerFall(6, 2)));
    made.add(Kind.DATE, new TwoSided(new Falloff.StepFall(2), new Falloff.SmoothFall(3, 0.5)));
    made.add(Kind.NUMBER, new PointCurve(POINTS, false));
    made.add(Kind.NUMBER, new Cyclic(12, LocalSimilarity.DEFAULT));
    made.add(Kind.NUMBER, new Cyclic(7, new PointCurve(POINTS, false)));
    made.add(Kind.ORDERED, new Cyclic(levels.size(), new LocalSimilarity.Linear(3)));
    List<SymbolNode> leaves = symbols.stream().map(SymbolNode::leaf).toList();
    SymbolNode inner =
        new SymbolNode(
            Optional.of(symbols.get(0)),
            0.5,
            List.of(leaves.get(1), new SymbolNode(Optional.empty(), 0.75, leaves.subList(2, 4))));
    SymbolNode root = new SymbolNode(Optional.empty(), 0.125, List.of(inner, leaves.get(4)));
    LocalSimilarity tree = new SymbolTree(root, InnerValue.AVERAGE, InnerValue.PESSIMISTIC);
    LocalSimilarity table =
        new LocalSimilarity.PairTable(
            List.of(
                new PairSimilarity(symbols.get(1), symbols.get(5), 0.875, true),
                new PairSimilarity(symbols.get(5), symbols.get(1), 0.25),
                new PairSimilarity(symbols.get(2), symbols.get(2), 0.5)));
    made.add(Kind.SYMBOL, tree);
    made.add(Kind.SYMBOL, table);
    made.add(
        Kind.SET, new MemberCover(CoveredSet.TARGET, MemberTotal.MEAN, LocalSimilarity.DEFAULT));
    made.add(
        Kind.SET, new MemberCover(CoveredSet.LARGER, MemberTotal.MINIMUM, new SymbolTree(root)));
    made.add(Kind.SET, new MemberCover(CoveredSet.SOURCE, MemberTotal.MAXIMUM, table));
    made.add(Kind.SYMBOL, new LocalSimilarity.ByGrams(1));
    made.add(Kind.SET, new MemberCover(CoveredSet.TARGET, MemberTotal.MEAN, PartnerUse.ONCE, tree));
    made.add(
        Kind.SET,
        new MemberCover(
            CoveredSet.LARGER,
            MemberTotal.MEAN,
            PartnerUse.ONCE_IGNORING_SURPLUS,
            new LocalSimilarity.ByEdits(true)));
    made.add(
        Kind.SET,
        new MemberCover(
            CoveredSet.TARGET, MemberTotal.MEAN, new LocalSimilarity.Linear(NUMERIC_SPAN)));
    made.add(
        Kind.NUMBER,
        new PointCurve(List.of(new ScorePoint(0, 0.5), new ScorePoint(3, 0.75)), false));
    if (all) {
      Falloff lowered = new Falloff.PowerFall(150, 2, 0.875);
      made.add(
          Kind.NUMBER,
          new TwoSided(new Falloff.ConstantFall(0.5), lowered, DifferenceUnit.PERCENT));
      made.add(Kind.DATE, new TwoSided(lowered, new Falloff.StepFall(0), DifferenceUnit.MONTHS));
      made.add(Kind.DATE, new TwoSided(lowered, lowered, DifferenceUnit.YEARS));
      made.add(new LocalSimilarity.Linear(9), new Scoring(0.5, Scoring.Contribution.SQUARED), 1);
      made.add(
          new LocalSimilarity.Linear(14), new Scoring(0.75, Scoring.Contribution.LIMITING), 1.25);
      made.add(
          new LocalSimilarity.Linear(1.25), new Scoring(0, Scoring.Contribution.SUFFICIENT), 0.75);
      made.add(Kind.NUMBER, new PointCurve(POINTS, true));
      made.add(Kind.SET, new MemberCover(CoveredSet.PAIRS, MemberTotal.MEAN, tree));
    }
    return made.attributes.stream()
        .map(one -> one.kind() == Kind.ORDERED ? one.withLevels(levels) : one)
        .toList();
  }

  private void add(LocalSimilarity similarity, Scoring scoring, double weight) {
    add(Kind.NUMBER, similarity);
    attributes.add(
        attributes.remove(attributes.size() - 1).withScoring(scoring).withWeight(weight));
  }

  private void add(Kind kind, LocalSimilarity similarity) {
    attributes.add(
        Attribute.of("shape " + attributes.size(), kind, Side.PROBLEM).withSimilarity(similarity));
  }
}
