package org.casewright.discovery.mine;

import java.util.List;
import java.util.Optional;
import org.casewright.discovery.input.MiningInput;
import org.casewright.discovery.settings.MinSupport;
import org.casewright.discovery.settings.MiningSettings;
import org.casewright.discovery.support.SupportLevels;
import org.casewright.mining.Items;
import org.casewright.mining.Keep;
import org.casewright.mining.Transactions;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.Place;
import org.casewright.runtime.Progress;
import org.casewright.runtime.vocabulary.Side;

/** Says why a run found nothing or too much, and what to change. */
final class Advice {
  private static final int REVIEWABLE = 100_000;

  private Advice() {}

  static Diagnostic whyNothing(MiningInput input, MiningSettings settings, Progress progress) {
    Transactions pairs = input.transactions();
    if (pairs.cases() < 2) {
      return nothing(
          "Mining compares cases, and there is " + (pairs.cases() == 0 ? "none." : "only one."),
          "Add cases, or loosen the filter on cases.");
    }
    if (pairs.pairs() == 0) {
      return nothing(
          "No pair of cases is kept by " + settings.pairs().choice() + ".",
          "Lower its number, or mine all pairs.");
    }
    if (settings.keep() == Keep.CHANGING) {
      for (Side side : List.of(Side.SOLUTION, Side.PROBLEM)) {
        if (!varies(input, side)) {
          return nothing(
              "No property of the " + side.word() + " differs between these cases.",
              "Check which columns are the solution, and the filters.");
        }
      }
    }
    Optional<MinSupport> highest =
        new SupportLevels(pairs, settings.keep()).highestWithAny(progress);
    if (highest.isEmpty()) {
      return nothing(
          settings.keep() == Keep.CHANGING
              ? "No pair differs in both its problem and its solution."
              : "No pair has any item.",
          "Mine more pairs, or loosen the filters.");
    }
    if (settings.support().isAuto()) {
      return nothing(
          "The solution follows no attribute in a way that is still unexplained.",
          "To list the itemsets of its cut points, add --min-support " + highest.get() + ".");
    }
    return nothing(
        "No "
            + (settings.keep() == Keep.CHANGING ? "changing " : "")
            + "itemset reaches a support of "
            + settings.support()
            + ".",
        "The first appear at --min-support " + highest.get() + "; auto finds rare changes too.");
  }

  static Diagnostic allFilteredOut(long mined) {
    return nothing(
        "The filter on itemsets leaves none of the " + Numbers.grouped(mined) + " that were mined.",
        "Loosen it, or lower the support.");
  }

  static InputException flood(
      MiningInput input, MiningSettings settings, long seen, Progress progress) {
    String support =
        new SupportLevels(input.transactions(), settings.keep())
            .lowestWithin(REVIEWABLE, progress)
            .filter(level -> level.itemsets() > 0)
            .map(
                level ->
                    "--min-support "
                        + level.support()
                        + " gives "
                        + Numbers.grouped(level.itemsets())
                        + ", and auto a few hundred. ")
            .orElse("--min-support auto gives a few hundred. ");
    return new InputException(
        "too-many-itemsets",
        Place.NOWHERE,
        "A support of "
            + settings.support()
            + " gives more than "
            + Numbers.count(seen, "itemset")
            + ", too many to hold and rank.",
        support + "Or filter properties; or use --count or --format jsonl, which hold none.");
  }

  private static boolean varies(MiningInput input, Side side) {
    Transactions pairs = input.transactions();
    return pairs.items().stream()
        .filter(item -> Items.isChange(item) && input.catalogue().property(item).side() == side)
        .anyMatch(item -> pairs.holders().get(Items.property(item)).cardinality() < pairs.cases());
  }

  private static Diagnostic nothing(String cause, String remedy) {
    return Diagnostic.warning("no-itemsets", Place.NOWHERE, cause, remedy);
  }
}
