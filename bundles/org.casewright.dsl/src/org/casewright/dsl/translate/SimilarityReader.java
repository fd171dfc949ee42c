package org.casewright.dsl.translate;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.casewright.dsl.ast.CoverMeasure;
import org.casewright.dsl.ast.CurveMeasure;
import org.casewright.dsl.ast.CyclicMeasure;
import org.casewright.dsl.ast.EditMeasure;
import org.casewright.dsl.ast.ExactMeasure;
import org.casewright.dsl.ast.FallingMeasure;
import org.casewright.dsl.ast.GramMeasure;
import org.casewright.dsl.ast.MeasurePoint;
import org.casewright.dsl.ast.SidedMeasure;
import org.casewright.dsl.ast.SimilarGroup;
import org.casewright.dsl.ast.SimilarNode;
import org.casewright.dsl.ast.StatedMeasure;
import org.casewright.dsl.ast.TableMeasure;
import org.casewright.dsl.ast.TreeMeasure;
import org.casewright.dsl.ast.Word;
import org.casewright.dsl.ast.WordMeasure;
import org.casewright.dsl.names.Report;
import org.casewright.dsl.names.Resolver;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.DifferenceUnit;
import org.casewright.runtime.vocabulary.Falloff;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.LocalSimilarity;
import org.casewright.runtime.vocabulary.Notation;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.jdt.annotation.Nullable;

/** Reads the local similarity of one attribute. */
final class SimilarityReader {
  private static final int LONGEST_GRAM = 100;
  private static final double HOURS_A_DAY = 24;

  private final Resolver resolver;
  private final Report report;
  private final NumberReader numbers;
  private final Attribute attribute;
  private final Set<String> inTree = new HashSet<>();

  SimilarityReader(Resolver resolver, Attribute attribute) {
    this.resolver = resolver;
    this.report = resolver.report();
    this.numbers = new NumberReader(report);
    this.attribute = attribute;
  }

  LocalSimilarity read(StatedMeasure measure) {
    if (measure instanceof ExactMeasure) {
      return new LocalSimilarity.Exact();
    }
    if (measure instanceof EditMeasure edits && isOfMembers(measure)) {
      return new LocalSimilarity.ByEdits(edits.isVerbatim());
    }
    if (measure instanceof WordMeasure || measure instanceof EditMeasure) {
      return new TextMeasureReader(report).read(measure, attribute);
    }
    if (measure instanceof GramMeasure grams) {
      require(
          !attribute.kind().isRanged(),
          measure,
          "Only names have letters to compare.",
          "Declare it as a symbol, or give it another similarity.");
      return new LocalSimilarity.ByGrams(
          (int) numbers.whole(grams.getLength(), "A length", 1, LONGEST_GRAM));
    }
    if (measure instanceof CoverMeasure cover) {
      return cover(cover);
    }
    if (measure instanceof TableMeasure || measure instanceof TreeMeasure) {
      return ofSymbols(measure);
    }
    require(
        attribute.kind().isRanged() || isOfMembers(measure),
        measure,
        "The values of \""
            + attribute.name()
            + "\" have no order, so their similarity cannot go by a difference.",
        "Declare it as a number, a date, or with levels, as in low < high.");
    if (measure instanceof CyclicMeasure cyclic) {
      return cyclic(cyclic);
    }
    if (measure instanceof CurveMeasure curve) {
      return curve(curve);
    }
    return sides((SidedMeasure) measure);
  }

  private static boolean isOfMembers(StatedMeasure measure) {
    return measure.eContainer() instanceof CoverMeasure;
  }

  private LocalSimilarity sides(SidedMeasure sides) {
    Falloff below = falloff(sides.getBoth() == null ? sides.getBelow() : sides.getBoth());
    Falloff above = sides.getBoth() == null ? falloff(sides.getAbove()) : below;
    DifferenceUnit unit = constant(sides.getUnit(), DifferenceUnit.PLAIN);
    if (unit == DifferenceUnit.PLAIN) {
      return LocalSimilarity.TwoSided.of(below, above);
    }
    boolean ofNumbers = unit == DifferenceUnit.PERCENT;
    require(
        isOfMembers(sides)
            || (ofNumbers ? attribute.isPlainNumber() : attribute.kind() == Kind.DATE),
        sides,
        "Only " + (ofNumbers ? "plain numbers" : "dates") + " differ in " + sides.getUnit() + ".",
        "Leave out \"in " + sides.getUnit() + "\".");
    return new LocalSimilarity.TwoSided(below, above, unit);
  }

  private Falloff falloff(FallingMeasure measure) {
    Word amount = measure.getAmount();
    Word second = measure.getSecond();
    Word start = measure.getStart();
    return switch (measure.getShape()) {
      case "linear" ->
          new Falloff.PowerFall(
              numbers.positive(amount, "A span"),
              second == null ? 1 : numbers.positive(second, "A power"),
              start == null ? 1 : numbers.share(start, "A similarity"));
      case "smooth" ->
          new Falloff.SmoothFall(numbers.any(amount), numbers.positive(second, "A width"));
      case "step" -> new Falloff.StepFall(numbers.atLeastZero(amount, "A distance"));
      default -> new Falloff.ConstantFall(numbers.share(amount, "A similarity"));
    };
  }

  private LocalSimilarity curve(CurveMeasure curve) {
    require(
        !curve.isRatio() || attribute.isPlainNumber() || isOfMembers(curve),
        curve,
        "Only plain numbers have a ratio.",
        "Leave out \"of ratio\", and give the curve by differences.");
    SortedMap<Double, LocalSimilarity.ScorePoint> points = new TreeMap<>();
    for (MeasurePoint point : curve.getPoints()) {
      double at = numbers.any(point.getAt());
      double similarity = numbers.share(point.getSimilarity(), "A similarity");
      if (points.put(at, new LocalSimilarity.ScorePoint(at, similarity)) != null) {
        throw report.error(
            point,
            "repeated-clause",
            "The curve has two points at " + Numbers.exact(at) + ".",
            "Keep one of them.");
      }
    }
    return new LocalSimilarity.PointCurve(List.copyOf(points.values()), curve.isRatio());
  }

  private LocalSimilarity cyclic(CyclicMeasure cyclic) {
    StatedMeasure within = cyclic.getWithin();
    require(
        !(within instanceof TableMeasure
            || within instanceof TreeMeasure
            || within instanceof SidedMeasure sides && sides.getUnit() != null
            || within instanceof CurveMeasure curve && curve.isRatio()),
        cyclic,
        "On a cycle, similarity goes by the plain difference.",
        "Write one such as cyclic 24 with linear 6.");
    return new LocalSimilarity.Cyclic(
        period(cyclic), within == null ? LocalSimilarity.DEFAULT : read(within));
  }

  private double period(CyclicMeasure cyclic) {
    if (cyclic.getPeriod() != null) {
      return numbers.positive(cyclic.getPeriod(), "A period");
    }
    require(
        attribute.kind() == Kind.ORDERED || attribute.notation() == Notation.TIME,
        cyclic,
        "It is not said after how much \"" + attribute.name() + "\" repeats.",
        "Give the period, as in cyclic 360; for dates, in days.");
    return attribute.kind() == Kind.ORDERED ? attribute.levels().size() : HOURS_A_DAY;
  }

  private LocalSimilarity cover(CoverMeasure cover) {
    require(
        attribute.kind() == Kind.SET,
        cover,
        "Only a set can cover another, and \"" + attribute.name() + "\" is none.",
        "Declare it as a set, or give it another similarity.");
    require(
        !(cover.isOnce() && "pairs".equals(cover.getCovered())),
        cover,
        "Where all pairs count, no member chooses a partner.",
        "Leave out \"once\" or \"of pairs\".");
    LocalSimilarity.PartnerUse once =
        cover.isIgnoring()
            ? LocalSimilarity.PartnerUse.ONCE_IGNORING_SURPLUS
            : LocalSimilarity.PartnerUse.ONCE;
    return new LocalSimilarity.MemberCover(
        constant(cover.getCovered(), LocalSimilarity.CoveredSet.TARGET),
        constant(cover.getTotal(), LocalSimilarity.MemberTotal.MEAN),
        cover.isOnce() ? once : LocalSimilarity.PartnerUse.SHARED,
        cover.getMember() == null ? LocalSimilarity.DEFAULT : read(cover.getMember()));
  }

  private LocalSimilarity ofSymbols(StatedMeasure measure) {
    require(
        attribute.kind() != Kind.NUMBER && attribute.kind() != Kind.DATE,
        measure,
        "Only symbols can have a table or a tree of similarities.",
        "Write similarity linear SPAN, similarity curve {…} or similarity exact.");
    if (measure instanceof TreeMeasure tree) {
      return new LocalSimilarity.SymbolTree(
          group(Optional.empty(), tree.getRoot()),
          constant(tree.getSource(), LocalSimilarity.InnerValue.OPTIMISTIC),
          constant(tree.getTarget(), LocalSimilarity.InnerValue.OPTIMISTIC));
    }
    return new LocalSimilarity.PairTable(
        report.all(
            ((TableMeasure) measure).getPairs(),
            pair ->
                new LocalSimilarity.PairSimilarity(
                    symbol(pair.getFirst()),
                    symbol(pair.getSecond()),
                    numbers.share(pair.getSimilarity(), "A similarity"),
                    pair.isDirected())));
  }

  private LocalSimilarity.SymbolNode group(Optional<String> name, SimilarGroup group) {
    return new LocalSimilarity.SymbolNode(
        name,
        numbers.share(group.getSimilarity(), "A similarity"),
        report.all(group.getNodes(), this::node));
  }

  private LocalSimilarity.SymbolNode node(SimilarNode node) {
    Word word = node.getSymbol();
    if (word == null) {
      return group(Optional.empty(), node.getGroup());
    }
    // A group may be named for the reader alone.
    String name = node.getGroup() == null ? symbol(word) : Report.text(word);
    if (!inTree.add(name)) {
      throw report.error(
          word,
          "repeated-clause",
          "\"" + name + "\" stands twice in the tree.",
          "Keep one of them.");
    }
    if (node.getGroup() == null) {
      return LocalSimilarity.SymbolNode.leaf(name);
    }
    if (resolver.scope().isValue(attribute, name)) {
      symbol(word);
    }
    return group(Optional.of(name), node.getGroup());
  }

  private String symbol(Word word) {
    return new RangeReader(resolver).symbolOrLevel(word, attribute);
  }

  private static <E extends Enum<E>> E constant(@Nullable String word, E unstated) {
    return word == null
        ? unstated
        : Enum.valueOf(unstated.getDeclaringClass(), word.toUpperCase(Locale.ROOT));
  }

  private void require(boolean holds, EObject where, String message, String remedy) {
    if (!holds) {
      throw report.error(where, "wrong-type", message, remedy);
    }
  }
}
