package org.casewright.workbench.mining;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.casewright.discovery.settings.MinSupport;
import org.casewright.discovery.settings.MiningSettings;
import org.casewright.discovery.settings.MiningSettings.Around;
import org.casewright.discovery.settings.MiningSettings.CaseFilter;
import org.casewright.discovery.settings.MiningSettings.ItemsetFilter;
import org.casewright.discovery.settings.MiningSettings.PairFilter;
import org.casewright.discovery.settings.MiningSettings.PropertyFilter;
import org.casewright.discovery.settings.PairChoice;
import org.casewright.discovery.settings.Step;
import org.casewright.domain.Domain;
import org.casewright.mining.Keep;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Place;
import org.casewright.runtime.vocabulary.Description;

/** One setting of a step, and how it is written in its field. A switch is "yes" or empty. */
enum Setting {
  WHERE(Step.CASE_FILTER, "Only cases where", "age >= 45, odor != foul"),
  WITHOUT_CASES(Step.CASE_FILTER, "Leave out the cases", "names of cases"),
  AROUND(Step.CASE_FILTER, "Only those near the case", "name of a case"),
  AROUND_CASES(Step.CASE_FILTER, "How many near ones", String.valueOf(Around.USUAL_CASES)),
  NEW_CUTS(Step.PROPERTIES, "Choose cut points anew; verdicts may lose their itemsets", ""),
  ONLY(Step.PROPERTY_FILTER, "Only", "attributes or properties"),
  WITHOUT(Step.PROPERTY_FILTER, "Leave out", "attributes or properties"),
  PAIRS(Step.PAIR_FILTER, "Pairs", "all, sharing:3 or nearest:5"),
  WITHOUT_CHANGES(Step.PAIR_FILTER, "Ignore changes of", "attributes or properties"),
  WITHOUT_KEPT(Step.PAIR_FILTER, "Ignore agreement on", "attributes or properties"),
  SUPPORT(Step.MINING, "Least support", "auto, or a share such as 2%"),
  KEEP_ALL(Step.MINING, "Also keep itemsets that do not change both sides", ""),
  CHANGING(Step.ITEMSET_FILTER, "Must change", "attributes or properties"),
  MOST_CHANGES(Step.ITEMSET_FILTER, "Most changed attributes", "any number"),
  CONFIDENCE(Step.ITEMSET_FILTER, "Least confidence", "a share such as 80%"),
  HIDE_KNOWN(Step.ITEMSET_FILTER, "Leave out what the rules already cover", "");

  static final String ON = "yes";

  private final Step step;
  private final String label;
  private final String hint;

  Setting(Step step, String label, String hint) {
    this.step = step;
    this.label = label;
    this.hint = hint;
  }

  Step step() {
    return step;
  }

  String label() {
    return label;
  }

  String hint() {
    return hint;
  }

  boolean isSwitch() {
    return hint.isEmpty();
  }

  static Map<Setting, String> texts(MiningSettings settings) {
    Map<Setting, String> texts = new EnumMap<>(Setting.class);
    Optional<Around> around = settings.cases().around();
    ItemsetFilter itemsets = settings.itemsets();
    texts.put(WHERE, join(settings.cases().where()));
    texts.put(WITHOUT_CASES, join(settings.cases().without()));
    texts.put(AROUND, around.isPresent() ? "(the run's own problem)" : "");
    texts.put(AROUND_CASES, around.map(near -> String.valueOf(near.cases())).orElse(""));
    texts.put(NEW_CUTS, "");
    texts.put(ONLY, join(settings.properties().only()));
    texts.put(WITHOUT, join(settings.properties().without()));
    texts.put(PAIRS, settings.pairs().choice().toString());
    texts.put(WITHOUT_CHANGES, join(settings.pairs().withoutChanges()));
    texts.put(WITHOUT_KEPT, join(settings.pairs().withoutKept()));
    texts.put(SUPPORT, settings.support().toString());
    texts.put(KEEP_ALL, settings.keep() == Keep.ALL ? ON : "");
    texts.put(CHANGING, join(itemsets.changing()));
    texts.put(
        MOST_CHANGES, itemsets.mostChanges() == 0 ? "" : String.valueOf(itemsets.mostChanges()));
    texts.put(
        CONFIDENCE,
        itemsets.minConfidence() == 0
            ? ""
            : BigDecimal.valueOf(itemsets.minConfidence())
                    .movePointRight(2)
                    .stripTrailingZeros()
                    .toPlainString()
                + "%");
    texts.put(HIDE_KNOWN, itemsets.hideKnown() ? ON : "");
    return texts;
  }

  /** The settings that the fields spell. The former ones supply the cuts, and their problem. */
  static MiningSettings parse(Map<Setting, String> texts, MiningSettings former, Domain domain) {
    return new MiningSettings(
        new CaseFilter(WHERE.list(texts), WITHOUT_CASES.list(texts), around(texts, former, domain)),
        NEW_CUTS.isOn(texts) ? Map.of() : former.cuts(),
        new PropertyFilter(ONLY.list(texts), WITHOUT.list(texts)),
        new PairFilter(
            PAIRS.value(texts, PairChoice::parse, PairChoice.ALL),
            WITHOUT_CHANGES.list(texts),
            WITHOUT_KEPT.list(texts)),
        SUPPORT.value(texts, MinSupport::parse, MinSupport.AUTO),
        KEEP_ALL.isOn(texts) ? Keep.ALL : Keep.CHANGING,
        new ItemsetFilter(
            CHANGING.list(texts),
            MOST_CHANGES.value(texts, Setting::count, 0),
            CONFIDENCE.value(texts, Setting::share, 0.0),
            HIDE_KNOWN.isOn(texts)));
  }

  /** Commas part the entries, or semicolons where an entry holds a comma. */
  static List<String> split(String text) {
    return Arrays.stream(text.split(text.contains(";") ? ";" : ","))
        .map(String::strip)
        .filter(entry -> !entry.isEmpty())
        .toList();
  }

  static String join(List<String> entries) {
    return entries.stream().anyMatch(entry -> entry.contains(","))
        ? String.join("; ", entries) + ";"
        : String.join(", ", entries);
  }

  private static Optional<Around> around(
      Map<Setting, String> texts, MiningSettings former, Domain domain) {
    Optional<Description> target =
        AROUND.value(
            texts,
            name -> {
              if (name.equals(texts(former).get(AROUND))) {
                return former.cases().around().map(Around::target);
              }
              int row = domain.cases().ids().indexOf(name);
              if (row < 0) {
                throw new IllegalArgumentException("No case has this name.");
              }
              return Optional.of(domain.cases().problem(row));
            },
            Optional.empty());
    return target.map(
        problem ->
            new Around(problem, AROUND_CASES.value(texts, Setting::count, Around.USUAL_CASES)));
  }

  private static int count(String text) {
    if (!text.matches("[1-9]\\d{0,8}")) {
      throw new IllegalArgumentException("Give a whole number from 1.");
    }
    return Integer.parseInt(text);
  }

  private static double share(String text) {
    if (!text.matches("(100|\\d{1,2}(\\.\\d+)?) ?%")) {
      throw new IllegalArgumentException("Give a share from 0% to 100%.");
    }
    return new BigDecimal(text.replace("%", "").strip()).movePointLeft(2).doubleValue();
  }

  private List<String> list(Map<Setting, String> texts) {
    return split(texts.getOrDefault(this, ""));
  }

  private boolean isOn(Map<Setting, String> texts) {
    return texts.getOrDefault(this, "").equals(ON);
  }

  private <T> T value(Map<Setting, String> texts, Function<String, T> parser, T blank) {
    String text = texts.getOrDefault(this, "").strip();
    try {
      return text.isEmpty() ? blank : parser.apply(text);
    } catch (IllegalArgumentException e) {
      throw new InputException(
          "bad-setting",
          Place.NOWHERE,
          "In step " + (step.ordinal() + 1) + ", \"" + label + "\" cannot be \"" + text + "\".",
          String.valueOf(e.getMessage()));
    }
  }
}
