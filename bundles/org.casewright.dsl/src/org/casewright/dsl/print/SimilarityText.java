package org.casewright.dsl.print;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.vocabulary.DifferenceUnit;
import org.casewright.runtime.vocabulary.Falloff;
import org.casewright.runtime.vocabulary.LocalSimilarity;

/** Spells a local similarity, in pieces between which a line may break. */
final class SimilarityText {
  /** A group of a tree that is no longer than this stays on one line. */
  private static final int LONGEST_UNBROKEN = 85;

  /** Starts a piece that must stand at the start of a line. */
  static final String NEW_LINE = "\n";

  private final List<String> pieces = new ArrayList<>();

  /** What the next piece starts with. */
  private String opening = "similarity ";

  private SimilarityText() {}

  /** None for the default. */
  static List<String> pieces(LocalSimilarity similarity) {
    SimilarityText text = new SimilarityText();
    text.write(similarity);
    return text.pieces;
  }

  private void write(LocalSimilarity similarity) {
    if (similarity instanceof LocalSimilarity.Exact) {
      add("exact");
    } else if (similarity instanceof LocalSimilarity.ByEdits edits) {
      add(edits.verbatim() ? "verbatim edit distance" : "edit distance");
    } else if (similarity instanceof LocalSimilarity.ByWords words) {
      topics(words.topics());
    } else if (similarity instanceof LocalSimilarity.Linear linear) {
      add("linear " + Numbers.exact(linear.span()));
    } else if (similarity instanceof LocalSimilarity.TwoSided sides) {
      sides(sides);
    } else if (similarity instanceof LocalSimilarity.PointCurve curve) {
      opening += curve.ratio() ? "curve of ratio " : "curve ";
      braced(curve.points(), point -> add(Numbers.exact(point.at()) + score(point.similarity())));
    } else if (similarity instanceof LocalSimilarity.ByGrams grams) {
      add("grams " + grams.length());
    } else if (similarity instanceof LocalSimilarity.Cyclic cyclic) {
      around("cyclic " + Numbers.exact(cyclic.period()), cyclic.within());
    } else if (similarity instanceof LocalSimilarity.PairTable table) {
      braced(table.entries(), this::pair);
    } else if (similarity instanceof LocalSimilarity.SymbolTree tree) {
      opening += "tree ";
      node(tree.root());
      append(unless(LocalSimilarity.InnerValue.OPTIMISTIC, " source ", tree.source()));
      append(unless(LocalSimilarity.InnerValue.OPTIMISTIC, " target ", tree.target()));
    } else if (similarity instanceof LocalSimilarity.MemberCover cover) {
      around(
          "cover"
              + unless(LocalSimilarity.CoveredSet.TARGET, " of ", cover.covered())
              + unless(LocalSimilarity.MemberTotal.MEAN, " by ", cover.total())
              + unless(LocalSimilarity.PartnerUse.SHARED, " ", cover.partners()),
          cover.member());
    }
  }

  private void around(String outer, LocalSimilarity inner) {
    add(outer);
    opening = "with ";
    write(inner);
  }

  private void sides(LocalSimilarity.TwoSided sides) {
    if (sides.below().equals(sides.above())) {
      add(falloff(sides.below()));
    } else {
      add("below " + falloff(sides.below()));
      add("above " + falloff(sides.above()));
    }
    append(unless(DifferenceUnit.PLAIN, " in ", sides.unit()));
  }

  private static String falloff(Falloff falloff) {
    String start = falloff.word() + " " + Numbers.exact(falloff.parameters()[0]);
    if (falloff instanceof Falloff.PowerFall fall) {
      return start
          + (fall.power() == 1 ? "" : " power " + Numbers.exact(fall.power()))
          + (fall.start() == 1 ? "" : " from " + Numbers.exact(fall.start()));
    }
    return falloff instanceof Falloff.SmoothFall smooth
        ? start + " width " + Numbers.exact(smooth.width())
        : start;
  }

  private void topics(List<LocalSimilarity.WordTopic> topics) {
    if (topics.isEmpty()) {
      add("words");
      return;
    }
    add("words {");
    for (int at = 0; at < topics.size(); at++) {
      opening = NEW_LINE + Quoting.name(topics.get(at).name()) + ": ";
      braced(
          topics.get(at).phrases(), one -> add(Quoting.name(one.phrase()) + score(one.weight())));
      append(at < topics.size() - 1 ? "," : "}");
    }
  }

  private void pair(LocalSimilarity.PairSimilarity pair) {
    add(
        Quoting.name(pair.first())
            + (pair.directed() ? " for " : " and ")
            + Quoting.name(pair.second())
            + score(pair.similarity()));
  }

  private void node(LocalSimilarity.SymbolNode node) {
    String name = node.name().map(Quoting::name).orElse("");
    if (node.children().isEmpty()) {
      add(name);
    } else {
      opening += name.isEmpty() ? "" : name + " ";
      int first = pieces.size();
      braced(node.children(), this::node);
      append(score(node.similarity()));
      List<String> group = pieces.subList(first, pieces.size());
      String joined = String.join(" ", group);
      if (joined.length() <= LONGEST_UNBROKEN) {
        group.clear();
        pieces.add(joined);
      }
    }
  }

  private <T> void braced(List<T> items, Consumer<T> writing) {
    opening += "{";
    if (items.isEmpty()) {
      add("");
    }
    for (int at = 0; at < items.size(); at++) {
      writing.accept(items.get(at));
      append(at < items.size() - 1 ? "," : "");
    }
    append("}");
  }

  private void add(String piece) {
    pieces.add(opening + piece);
    opening = "";
  }

  private void append(String more) {
    pieces.set(pieces.size() - 1, pieces.get(pieces.size() - 1) + more);
  }

  private static String score(double similarity) {
    return ": " + Numbers.exact(similarity);
  }

  private static <E extends Enum<E>> String unless(E usual, String lead, E stated) {
    return stated == usual ? "" : lead + stated.name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }
}
