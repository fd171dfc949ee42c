package org.casewright.discovery.settings;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.casewright.mining.Keep;
import org.casewright.runtime.vocabulary.Description;

/**
 * All that decides a run besides its input files. Wherever a filter takes names, each is an
 * attribute, such as {@code age}, or one property, such as {@code age >= 45}.
 *
 * @param cuts by attribute, the cut points to use where the domain declares none
 */
public record MiningSettings(
    CaseFilter cases,
    Map<String, List<Double>> cuts,
    PropertyFilter properties,
    PairFilter pairs,
    MinSupport support,
    Keep keep,
    ItemsetFilter itemsets) {

  public static final MiningSettings DEFAULT =
      new MiningSettings(
          CaseFilter.NONE,
          Map.of(),
          PropertyFilter.NONE,
          PairFilter.NONE,
          MinSupport.AUTO,
          Keep.CHANGING,
          ItemsetFilter.NONE);

  /**
   * The cases to mine.
   *
   * @param where conditions that a case must all meet, as in {@code age >= 45} or {@code odor !=
   *     foul}
   * @param without names of cases to leave out
   */
  public record CaseFilter(List<String> where, List<String> without, Optional<Around> around) {
    public static final CaseFilter NONE = new CaseFilter(List.of(), List.of(), Optional.empty());
  }

  /** Only so many cases, the nearest to one target problem, and all that tie with the last. */
  public record Around(Description target, int cases) {
    public static final int USUAL_CASES = 100;
  }

  /**
   * The properties to mine.
   *
   * @param only if it names any of the problem's, the problem's others are left out; likewise for
   *     the solution
   */
  public record PropertyFilter(List<String> only, List<String> without) {
    public static final PropertyFilter NONE = new PropertyFilter(List.of(), List.of());
  }

  /**
   * The pairs to mine, and their items.
   *
   * @param withoutChanges whose items marked - and + are left out
   * @param withoutKept whose items marked = are left out
   */
  public record PairFilter(
      PairChoice choice, List<String> withoutChanges, List<String> withoutKept) {
    public static final PairFilter NONE = new PairFilter(PairChoice.ALL, List.of(), List.of());
  }

  /**
   * The itemsets to show.
   *
   * @param changing an itemset must change each of these
   * @param mostChanges in how many attributes of the problem it may have a change; 0 for any number
   * @param minConfidence from 0 to 1
   * @param hideKnown whether to leave out what the domain's rules already cover
   */
  public record ItemsetFilter(
      List<String> changing, int mostChanges, double minConfidence, boolean hideKnown) {
    public static final ItemsetFilter NONE = new ItemsetFilter(List.of(), 0, 0, false);

    public boolean needsRanking() {
      return minConfidence > 0 || hideKnown;
    }

    public boolean keepsAll() {
      return changing.isEmpty() && mostChanges == 0 && !needsRanking();
    }
  }

  public MiningSettings with(CaseFilter other) {
    return new MiningSettings(other, cuts, properties, pairs, support, keep, itemsets);
  }

  public MiningSettings withCuts(Map<String, List<Double>> others) {
    return new MiningSettings(cases, others, properties, pairs, support, keep, itemsets);
  }

  public MiningSettings with(PropertyFilter other) {
    return new MiningSettings(cases, cuts, other, pairs, support, keep, itemsets);
  }

  public MiningSettings with(PairFilter other) {
    return new MiningSettings(cases, cuts, properties, other, support, keep, itemsets);
  }

  public MiningSettings with(MinSupport other) {
    return new MiningSettings(cases, cuts, properties, pairs, other, keep, itemsets);
  }

  public MiningSettings with(Keep other) {
    return new MiningSettings(cases, cuts, properties, pairs, support, other, itemsets);
  }

  public MiningSettings with(ItemsetFilter other) {
    return new MiningSettings(cases, cuts, properties, pairs, support, keep, other);
  }
}
