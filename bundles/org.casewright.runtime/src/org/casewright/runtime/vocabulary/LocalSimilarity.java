package org.casewright.runtime.vocabulary;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * How well a case's value serves a query's, from 0 to 1. Equal values score 1, unless a table or a
 * curve states otherwise, or a {@link MemberCover} pairs their members otherwise.
 */
public sealed interface LocalSimilarity {
  LocalSimilarity DEFAULT = new Default();

  /** Linear over the span of the cases' values; for symbols, by the ancestors that they share. */
  record Default() implements LocalSimilarity {}

  /** By words and their parts, as a text is by default, and by the topics that they point to. */
  record ByWords(List<WordTopic> topics) implements LocalSimilarity {}

  /** Words and phrases that make two texts alike even if each has different ones of them. */
  record WordTopic(String name, List<WeightedPhrase> phrases) {}

  /** A word or a phrase, and how strongly it points to a topic. */
  record WeightedPhrase(String phrase, double weight) {}

  /**
   * By the share of letters that need not change to make one name of the other.
   *
   * @param verbatim whether capitals and accents count
   */
  record ByEdits(boolean verbatim) implements LocalSimilarity {}

  /** 1 for equal values, else 0. */
  record Exact() implements LocalSimilarity {}

  /** Falls evenly, and reaches 0 at a difference of {@code span}. */
  record Linear(double span) implements LocalSimilarity {}

  /** Falls in one way for a case's number below the query's, and in another for one above. */
  record TwoSided(Falloff below, Falloff above, DifferenceUnit unit) implements LocalSimilarity {
    public TwoSided(Falloff below, Falloff above) {
      this(below, above, DifferenceUnit.PLAIN);
    }

    /** The simplest similarity that falls so. */
    public static LocalSimilarity of(Falloff below, Falloff above) {
      return below.equals(above) && below instanceof Falloff.PowerFall fall && fall.isEven()
          ? new Linear(fall.span())
          : new TwoSided(below, above);
    }
  }

  /**
   * Straight between its points, and flat beyond them.
   *
   * @param points by the case's number minus the query's; ascending, and at least one. Only a point
   *     for equal numbers keeps them from scoring 1
   * @param ratio whether they are by the case's number divided by the query's instead
   */
  record PointCurve(List<ScorePoint> points, boolean ratio) implements LocalSimilarity {}

  /** One point of a curve. */
  record ScorePoint(double at, double similarity) {}

  /**
   * Numbers that repeat after a period, and so differ by the shorter way round.
   *
   * @param within scores that difference; the default reaches 0 at half the period
   */
  record Cyclic(double period, LocalSimilarity within) implements LocalSimilarity {
    /** The whole periods that are nearest to a difference. */
    public static double turns(double difference, double period) {
      return period == 0 ? 0 : period * Math.floor(difference / period + 0.5);
    }

    /** A range, moved by whole periods to lie nearest to another. An open one stays. */
    public static Range nearestTurn(Range moved, Range fixed, double period) {
      if (period == 0
          || !Double.isFinite(fixed.high() - fixed.low() + (moved.high() - moved.low()))) {
        return moved;
      }
      double shift = turns(fixed.middle() - moved.middle(), period);
      return new Range(
          moved.low() + shift, moved.lowClosed(), moved.high() + shift, moved.highClosed());
    }
  }

  /** By the share of their runs of so many letters that two names have in common, as written. */
  record ByGrams(int length) implements LocalSimilarity {
    public Set<String> of(String name) {
      int[] letters = name.codePoints().toArray();
      Set<String> grams = new HashSet<>();
      for (int at = 0; at + length <= letters.length; at++) {
        grams.add(new String(letters, at, length));
      }
      return grams;
    }
  }

  /** Stated for pairs of symbols. Other pairs get the default. */
  record PairTable(List<PairSimilarity> entries) implements LocalSimilarity {}

  /**
   * One pair of a table.
   *
   * @param directed whether it holds only if the case has the first symbol and the query the
   *     second; then it wins over an entry for either order
   */
  record PairSimilarity(String first, String second, double similarity, boolean directed) {
    public PairSimilarity(String first, String second, double similarity) {
      this(first, second, similarity, false);
    }
  }

  /**
   * Two symbols score as the lowest node that holds both. Symbols outside get the default.
   *
   * @param source how a case's value scores against the values below it
   * @param target how a query's does
   */
  record SymbolTree(SymbolNode root, InnerValue source, InnerValue target)
      implements LocalSimilarity {
    public SymbolTree(SymbolNode root) {
      this(root, InnerValue.OPTIMISTIC, InnerValue.OPTIMISTIC);
    }
  }

  /** A symbol, a group of nodes, or a symbol that stands for such a group. */
  record SymbolNode(Optional<String> name, double similarity, List<SymbolNode> children) {
    public static SymbolNode leaf(String name) {
      return new SymbolNode(Optional.of(name), 1, List.of());
    }
  }

  /** What the symbol of an inner node scores against one below it. */
  enum InnerValue {
    /** 1, since it may be just that one. */
    OPTIMISTIC,
    /** The node's similarity. */
    PESSIMISTIC,
    /** As if one of the node's leaves scored 1, and each other the node's similarity. */
    AVERAGE
  }

  /**
   * Each member of one set scores as its best partner in the other.
   *
   * @param member scores how well a partner serves a member; by default 1 if it is that, or a kind
   *     of it
   */
  record MemberCover(
      CoveredSet covered, MemberTotal total, PartnerUse partners, LocalSimilarity member)
      implements LocalSimilarity {
    public MemberCover(CoveredSet covered, MemberTotal total, LocalSimilarity member) {
      this(covered, total, PartnerUse.SHARED, member);
    }

    /** Whether its members are read as numbers or dates. */
    public boolean isOfNumbers() {
      return member instanceof Linear || member instanceof TwoSided || member instanceof PointCurve;
    }
  }

  /** How many members one partner may serve. */
  enum PartnerUse {
    SHARED,
    /** One. The members choose in the order of their names, and those left over score 0. */
    ONCE,
    /** Likewise, but those left over do not count. */
    ONCE_IGNORING_SURPLUS
  }

  /** Whose members need a partner. */
  enum CoveredSet {
    TARGET,
    SOURCE,
    /** The query's, unless the case has more. */
    LARGER,
    /** No partner is chosen, and every pair counts. */
    PAIRS
  }

  /** How the members' scores make one. */
  enum MemberTotal {
    MEAN,
    MINIMUM,
    MAXIMUM
  }

  /** After which the numbers repeat; 0 if they do not. */
  default double period() {
    return 0;
  }

  /** Without the cycle or the cover around it. */
  default LocalSimilarity inner() {
    if (this instanceof Cyclic cyclic) {
      return cyclic.within();
    }
    return this instanceof MemberCover cover ? cover.member() : this;
  }
}
