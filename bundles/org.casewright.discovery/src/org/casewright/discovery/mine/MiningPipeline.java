package org.casewright.discovery.mine;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.casewright.core.FileSnapshot;
import org.casewright.core.properties.PropertyTable;
import org.casewright.discovery.accept.GainReview;
import org.casewright.discovery.accept.Provenance;
import org.casewright.discovery.evidence.NearPairMatches;
import org.casewright.discovery.input.CaseSelection;
import org.casewright.discovery.input.KeptCuts;
import org.casewright.discovery.input.MiningInput;
import org.casewright.discovery.itemsets.ItemsetTable;
import org.casewright.discovery.settings.MiningSettings;
import org.casewright.discovery.settings.Step;
import org.casewright.discovery.support.SupportLevels;
import org.casewright.discovery.support.SupportLevels.SupportLevel;
import org.casewright.domain.Domain;
import org.casewright.mining.Transactions;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.Place;
import org.casewright.runtime.Progress;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Mining one domain under one set of settings. Each {@link Step} runs when it is first needed, and
 * its result is kept. One thread may run steps while any other asks for summaries.
 */
public final class MiningPipeline {

  private final Domain domain;
  private final MiningSettings settings;
  private final List<FileSnapshot> opened;
  private volatile @Nullable Domain selected;
  private volatile @Nullable PropertyTable properties;
  private volatile @Nullable MiningInput allPairs;
  private volatile @Nullable MiningInput keptPairs;
  private volatile @Nullable NearPairMatches matches;
  private volatile @Nullable Mined mined;
  private volatile @Nullable GainReview review;
  private volatile @Nullable MiningRun run;

  /** The domain should have been opened just now: the run will vouch for its files as they are. */
  public MiningPipeline(Domain domain, MiningSettings settings) {
    this(domain, settings, domain.inputs().stream().map(FileSnapshot::of).toList());
  }

  private MiningPipeline(Domain domain, MiningSettings settings, List<FileSnapshot> opened) {
    this.domain = domain;
    this.settings = settings;
    this.opened = opened;
  }

  /** Under other settings, with the results of all steps before the first that they change. */
  public MiningPipeline with(MiningSettings others) {
    // Spelling out the cuts that were chosen, as a run's settings do, changes nothing.
    MiningSettings own =
        done(properties)
            .map(this::withChosenCuts)
            .filter(spelt -> spelt.cuts().equals(others.cuts()))
            .orElse(settings);
    MiningPipeline next = new MiningPipeline(domain, others, opened);
    next.selected = Step.CASE_FILTER.isAlike(own, others) ? selected : null;
    next.properties = Step.PROPERTIES.isAlike(own, others) ? properties : null;
    next.allPairs = Step.PAIRS.isAlike(own, others) ? allPairs : null;
    next.keptPairs = Step.PAIR_FILTER.isAlike(own, others) ? keptPairs : null;
    next.matches = Step.PAIR_FILTER.isAlike(own, others) ? matches : null;
    next.mined = Step.MINING.isAlike(own, others) ? mined : null;
    next.review = Step.INTERPRETATION.isAlike(own, others) ? review : null;
    next.run = Step.INTERPRETATION.isAlike(own, others) ? run : null;
    return next;
  }

  public Domain domain() {
    return domain;
  }

  public MiningSettings settings() {
    return settings;
  }

  /** Runs what is missing of the steps up to this one. */
  public void runTo(Step step, Progress progress) {
    switch (step) {
      case INPUT -> progress.checkCancelled();
      case CASE_FILTER -> selectedCases();
      case PROPERTIES -> properties();
      case PROPERTY_FILTER, PAIRS -> allPairs();
      case PAIR_FILTER -> pairs(progress);
      case MINING -> mined(progress);
      case ITEMSET_FILTER, INTERPRETATION -> run(progress);
    }
  }

  /** The step's counts, as in {@code 1,728 cases}; empty until it has run. Does no work. */
  public Optional<String> summary(Step step) {
    return switch (step) {
      case INPUT -> Optional.of(Numbers.count(domain.cases().size(), "case"));
      case CASE_FILTER -> done(selected).map(cases -> Numbers.count(cases.cases().size(), "case"));
      case PROPERTIES ->
          done(properties)
              .map(table -> Numbers.count(table.properties().size(), "property", "properties"));
      case PROPERTY_FILTER ->
          done(allPairs)
              .map(
                  input ->
                      Numbers.count(
                          input.catalogue().properties().size(), "property", "properties"));
      case PAIRS -> done(allPairs).map(MiningPipeline::summary);
      case PAIR_FILTER -> done(keptPairs).map(MiningPipeline::summary);
      case MINING -> done(mined).map(result -> Numbers.count(result.table().count(), "itemset"));
      case ITEMSET_FILTER ->
          done(run).map(result -> Numbers.count(result.table().count(), "itemset"));
      case INTERPRETATION -> done(run).map(result -> Numbers.count(result.table().size(), "row"));
    };
  }

  /** The cases that pass their filter. */
  public Domain selectedCases() {
    Domain result = selected;
    if (result == null) {
      result = CaseSelection.select(domain, settings.cases());
      selected = result;
    }
    return result;
  }

  /** The properties of those cases, before their filter. */
  public PropertyTable properties() {
    PropertyTable result = properties;
    if (result == null) {
      result =
          PropertyTable.of(
              selectedCases()
                  .cases()
                  .withVocabulary(KeptCuts.apply(domain.cases(), settings.cuts())));
      properties = result;
    }
    return result;
  }

  /** What is mined, after the filters on cases, properties, pairs and items. */
  public MiningInput pairs(Progress progress) {
    MiningInput result = keptPairs;
    if (result == null) {
      result = allPairs().filter(settings.pairs(), progress);
      keptPairs = result;
    }
    return result;
  }

  /** The pairs that itemsets are ranked on, and how each does on them. */
  public NearPairMatches matches(Progress progress) {
    NearPairMatches result = matches;
    if (result == null) {
      result = new NearPairMatches(pairs(progress), pairs(progress).nearPairs(progress), progress);
      matches = result;
    }
    return result;
  }

  /** The number of itemsets at falling supports, for as long as it is at most {@code most}. */
  public List<SupportLevel> supportCurve(long most, Progress progress) {
    Transactions transactions = pairs(progress).transactions();
    progress.begin("Counting itemsets", 0);
    return new SupportLevels(transactions, settings.keep()).descend(most, progress);
  }

  /** All nine steps. Throws an {@link InputException} if the itemsets would flood the memory. */
  public MiningRun run(Progress progress) {
    MiningRun result = run;
    if (result == null) {
      MiningInput input = pairs(progress);
      GainReview ranked = review(progress);
      ItemsetTable table = ranked.table();
      Mined all = mined(progress);
      List<Diagnostic> notes = new ArrayList<>(all.notes());
      if (table.size() > 0) {
        notes.add(Diagnostic.note("gain", Place.NOWHERE, ranked.summary()));
      } else if (all.table().size() > 0) {
        notes.add(Advice.allFilteredOut(all.table().count()));
      }

      result =
          new MiningRun(
              domain.source(),
              opened.stream().map(InputFile::of).toList(),
              withChosenCuts(properties()),
              input.cases().size(),
              table,
              notes);
      run = result;
    }
    return result;
  }

  /** The run's rows with their gains for the mined domain, in the run's order. */
  public GainReview review(Progress progress) {
    GainReview result = review;
    if (result == null) {
      ItemsetSelection filter = new ItemsetSelection(settings.itemsets(), pairs(progress));
      ItemsetTable table = filter.apply(mined(progress).table(), domain, progress);
      boolean minesAll =
          settings.cases().equals(MiningSettings.CaseFilter.NONE)
              && settings.properties().equals(MiningSettings.PropertyFilter.NONE);
      Provenance provenance = Provenance.of(settings, mined(progress).notes());
      GainReview all =
          minesAll && table.size() > 0
              ? GainReview.crossFitted(table, domain, provenance, matches(progress), progress)
              : GainReview.crossFitted(table, domain, provenance, progress);
      // A stated support promises every itemset.
      BitSet dropped = settings.support().isAuto() ? all.repeatedRows() : new BitSet();
      result = all.renumbered(rule -> matches(progress).score(rule), filter::admits, dropped);
      review = result;
    }
    return result;
  }

  private MiningSettings withChosenCuts(PropertyTable table) {
    return settings.withCuts(KeptCuts.chosen(domain.vocabulary(), table.cases().vocabulary()));
  }

  private MiningInput allPairs() {
    MiningInput result = allPairs;
    if (result == null) {
      result = MiningInput.of(properties(), settings.properties());
      allPairs = result;
    }
    return result;
  }

  private Mined mined(Progress progress) {
    Mined result = mined;
    if (result == null) {
      result =
          Mined.of(
              pairs(progress),
              () -> matches(progress),
              domain.knowledge().rules(),
              settings,
              progress);
      mined = result;
    }
    return result;
  }

  private static String summary(MiningInput input) {
    return Numbers.count(input.transactions().pairs(), "pair")
        + ", "
        + Numbers.count(input.transactions().items().cardinality(), "item");
  }

  private static <T> Optional<T> done(@Nullable T result) {
    return result == null ? Optional.empty() : Optional.of(result);
  }
}
