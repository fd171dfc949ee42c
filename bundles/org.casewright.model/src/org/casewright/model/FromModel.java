package org.casewright.model;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.casewright.core.FilePaths;
import org.casewright.core.properties.Property;
import org.casewright.discovery.itemsets.Catalogue;
import org.casewright.discovery.itemsets.ItemsetScore;
import org.casewright.discovery.itemsets.ItemsetTable;
import org.casewright.discovery.mine.InputFile;
import org.casewright.discovery.mine.MiningRun;
import org.casewright.discovery.settings.MinSupport;
import org.casewright.discovery.settings.MiningSettings;
import org.casewright.discovery.settings.MiningSettings.Around;
import org.casewright.discovery.settings.MiningSettings.CaseFilter;
import org.casewright.discovery.settings.MiningSettings.ItemsetFilter;
import org.casewright.discovery.settings.MiningSettings.PairFilter;
import org.casewright.discovery.settings.MiningSettings.PropertyFilter;
import org.casewright.discovery.settings.PairChoice;
import org.casewright.domain.CaseSource;
import org.casewright.mining.Items;
import org.casewright.mining.Itemsets;
import org.casewright.mining.Keep;
import org.casewright.mining.Mark;
import org.casewright.model.run.FactValue;
import org.casewright.model.run.Feature;
import org.casewright.model.run.Interval;
import org.casewright.model.run.Item;
import org.casewright.model.run.Itemset;
import org.casewright.model.run.MinedProperty;
import org.casewright.model.run.Run;
import org.casewright.model.run.Settings;
import org.casewright.model.run.Source;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.Place;
import org.casewright.runtime.Severity;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Notation;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.runtime.vocabulary.Value;
import org.casewright.runtime.vocabulary.Vocabulary;

/** Makes a run from its EMF objects. Any runtime exception means that they are no sound run. */
final class FromModel {
  private FromModel() {}

  static MiningRun of(Run run, ItemsetTable table, Path runFile) {
    require(run.getCases() >= 0);
    return new MiningRun(
        source(run.getSource(), runFile),
        run.getInputs().stream()
            .map(
                input ->
                    new InputFile(
                        FilePaths.resolve(input.getPath(), runFile),
                        Objects.toString(input.getSha256(), "")))
            .toList(),
        settings(run.getSettings()),
        run.getCases(),
        table,
        run.getNotes().stream()
            .map(
                note ->
                    new Diagnostic(
                        Severity.valueOf(note.getSeverity().name()),
                        Objects.requireNonNull(note.getCode()),
                        Place.NOWHERE,
                        Objects.requireNonNull(note.getMessage()),
                        Objects.toString(note.getRemedy(), "")))
            .toList());
  }

  /** The contained rows, and then the packed ones. */
  static ItemsetTable table(Run run) throws IOException {
    require(run.getPairs() >= 0);
    Catalogue catalogue = catalogue(run);
    Vocabulary vocabulary = catalogue.vocabulary();
    Map<MinedProperty, Integer> numbers = new HashMap<>();
    properties(run).forEach(property -> numbers.put(property, numbers.size()));
    Itemsets itemsets = new Itemsets();
    List<ItemsetScore> scores = new ArrayList<>();
    Map<Integer, Rule> foundRules = new HashMap<>();
    for (Itemset itemset : run.getItemsets()) {
      if (itemset.getFoundRule() != null) {
        foundRules.put(itemsets.size(), FoundRules.fromModel(itemset.getFoundRule(), vocabulary));
      }
      itemsets.add(
          items(itemset, numbers), Objects.checkIndex(itemset.getPairs(), run.getPairs() + 1));
      scores.add(score(itemset));
    }
    PackedItemsets.unpack(run, catalogue, itemsets, scores);
    return new ItemsetTable(
        catalogue, run.getPairs(), run.isSymmetric(), itemsets, scores, foundRules);
  }

  static ItemsetScore score(Itemset itemset) {
    require(itemset.getConfirmed() >= 0 && itemset.getConfirmed() <= itemset.getFired());
    return new ItemsetScore(itemset.getFired(), itemset.getConfirmed(), itemset.getBaseRate());
  }

  private static int[] items(Itemset itemset, Map<MinedProperty, Integer> numbers) {
    int[] items = new int[itemset.getItems().size()];
    for (int at = 0; at < items.length; at++) {
      Item item = itemset.getItems().get(at);
      require(item.isSetMark());
      items[at] =
          Items.of(
              Objects.requireNonNull(numbers.get(item.getProperty())),
              Mark.valueOf(item.getMark().name()));
    }
    Arrays.sort(items);
    for (int at = 1; at < items.length; at++) {
      require(Items.property(items[at - 1]) != Items.property(items[at]));
    }
    return items;
  }

  /** In the order in which items number them. */
  static List<MinedProperty> properties(Run run) {
    return run.getFeatures().stream().flatMap(feature -> feature.getProperties().stream()).toList();
  }

  private static CaseSource source(Source source, Path runFile) {
    return new CaseSource(
        FilePaths.resolve(source.getPath(), runFile),
        List.copyOf(source.getSolution()),
        List.copyOf(source.getIgnore()),
        List.copyOf(source.getInfo()),
        Optional.ofNullable(source.getOntology()).map(path -> FilePaths.resolve(path, runFile)),
        reading(source));
  }

  static Map<String, String> reading(Source source) {
    Map<String, String> reading = new TreeMap<>();
    source
        .getReading()
        .forEach(
            option -> reading.put(option.getName(), Objects.requireNonNull(option.getValue())));
    return reading;
  }

  private static MiningSettings settings(Settings settings) {
    Map<String, Value> target = new LinkedHashMap<>();
    settings
        .getTarget()
        .forEach(fact -> target.put(Objects.requireNonNull(fact.getName()), value(fact)));
    Optional<Around> around =
        settings.getAroundCases() > 0
            ? Optional.of(new Around(new Description(target), settings.getAroundCases()))
            : Optional.empty();
    Map<String, List<Double>> cuts = new TreeMap<>();
    settings.getCuts().forEach(kept -> cuts.put(kept.getName(), cuts(kept.getPoints())));
    return new MiningSettings(
        new CaseFilter(
            List.copyOf(settings.getCasesWhere()), List.copyOf(settings.getWithoutCases()), around),
        cuts,
        new PropertyFilter(
            List.copyOf(settings.getOnlyProperties()),
            List.copyOf(settings.getWithoutProperties())),
        new PairFilter(
            PairChoice.parse(settings.getPairs()),
            List.copyOf(settings.getWithoutChanges()),
            List.copyOf(settings.getWithoutKept())),
        MinSupport.parse(settings.getMinSupport()),
        Keep.valueOf(settings.getKeep().name()),
        new ItemsetFilter(
            List.copyOf(settings.getChanging()),
            settings.getMostChanges(),
            settings.getMinConfidence(),
            settings.isHideKnown()));
  }

  static Catalogue catalogue(Run run) {
    List<Property> properties = new ArrayList<>();
    Set<Integer> universal = new HashSet<>();
    Set<String> names = new HashSet<>();
    for (Feature feature : run.getFeatures()) {
      require(feature.isSetKind() && feature.isSetSide());
      String kind = feature.getKind().name();
      boolean isTime = kind.equals(Notation.TIME.name()) || kind.equals(Notation.TIMESTAMP.name());
      boolean isText = kind.equals(Notation.TEXT.name());
      Attribute attribute =
          Attribute.of(
                  Objects.requireNonNull(feature.getName()),
                  isTime ? Kind.NUMBER : isText ? Kind.SYMBOL : Kind.valueOf(kind),
                  Side.valueOf(feature.getSide().name()))
              .withNotation(isTime || isText ? Notation.valueOf(kind) : Notation.PLAIN)
              .withLevels(feature.getLevels())
              .withCuts(cuts(feature.getCuts()));
      require(names.add(attribute.name()));
      for (MinedProperty fact : feature.getProperties()) {
        Value value = value(fact);
        require(fits(value, attribute));
        if (fact.isUniversal()) {
          universal.add(properties.size());
        }
        properties.add(new Property(attribute, value));
      }
    }
    Map<String, List<String>> parents = new HashMap<>();
    run.getConcepts().forEach(concept -> parents.put(concept.getName(), concept.getParents()));
    return new Catalogue(properties, new Taxonomy(parents, List.of()), universal);
  }

  private static boolean fits(Value value, Attribute attribute) {
    // Showing a date fails if it lies beyond the calendar.
    attribute.show(value);
    return value instanceof Symbols symbols
        ? !attribute.kind().isRanged() && symbols.names().size() == 1
        : attribute.kind().isRanged() && !value.equals(Range.ALL);
  }

  private static List<Double> cuts(List<Double> points) {
    require(points.stream().allMatch(Double::isFinite));
    return points.stream().sorted().distinct().toList();
  }

  static void require(boolean isSound) {
    if (!isSound) {
      throw new IllegalArgumentException("The parts of the run do not fit together");
    }
  }

  static Value value(FactValue fact) {
    Interval interval = fact.getInterval();
    require(
        interval == null
            || interval.getLow() <= interval.getHigh()
                && interval.getLow() < Double.POSITIVE_INFINITY
                && interval.getHigh() > Double.NEGATIVE_INFINITY);
    return interval == null
        ? new Symbols(fact.getSymbols())
        : new Range(
            interval.getLow(), interval.isLowClosed(), interval.getHigh(), interval.isHighClosed());
  }
}
