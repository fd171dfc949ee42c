package org.casewright.model;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.casewright.core.FilePaths;
import org.casewright.core.properties.Property;
import org.casewright.discovery.itemsets.Catalogue;
import org.casewright.discovery.itemsets.ItemsetTable;
import org.casewright.discovery.mine.InputFile;
import org.casewright.discovery.mine.MiningRun;
import org.casewright.discovery.settings.MinSupport;
import org.casewright.discovery.settings.MiningSettings;
import org.casewright.domain.CaseSource;
import org.casewright.mining.Items;
import org.casewright.model.run.Concept;
import org.casewright.model.run.Cuts;
import org.casewright.model.run.Fact;
import org.casewright.model.run.FactValue;
import org.casewright.model.run.Feature;
import org.casewright.model.run.FeatureKind;
import org.casewright.model.run.FeatureSide;
import org.casewright.model.run.Input;
import org.casewright.model.run.Interval;
import org.casewright.model.run.Item;
import org.casewright.model.run.ItemMark;
import org.casewright.model.run.Itemset;
import org.casewright.model.run.KeptItemsets;
import org.casewright.model.run.MinedProperty;
import org.casewright.model.run.Note;
import org.casewright.model.run.NoteSeverity;
import org.casewright.model.run.Option;
import org.casewright.model.run.Run;
import org.casewright.model.run.RunFactory;
import org.casewright.model.run.Settings;
import org.casewright.model.run.Source;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Notation;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Value;

/** Makes EMF objects from a run. */
final class ToModel {
  private static final RunFactory FACTORY = RunFactory.eINSTANCE;

  /** So many rows of a run with a stated support are contained, and the rest are packed. */
  private static final int MOST_CONTAINED = 1000;

  private ToModel() {}

  /** Without rows, until it {@linkplain PackedRun#present presents} them. */
  static PackedRun of(MiningRun run, Path runFile) {
    PackedRun model = new PackedRun();
    model.setFormatVersion(RunFile.FORMAT_VERSION);
    model.setCases(run.cases());
    model.setPairs(run.table().pairs());
    model.setSymmetric(run.table().symmetric());
    model.setSource(source(run.source(), runFile));
    model.setSettings(settings(run.settings()));
    for (InputFile file : run.inputs()) {
      Input input = FACTORY.createInput();
      input.setPath(FilePaths.relative(file.path(), runFile));
      input.setSha256(file.sha256());
      model.getInputs().add(input);
    }
    for (Diagnostic diagnostic : run.notes()) {
      Note note = FACTORY.createNote();
      note.setSeverity(NoteSeverity.valueOf(diagnostic.severity().name()));
      note.setCode(diagnostic.code());
      note.setMessage(diagnostic.message());
      note.setRemedy(diagnostic.remedy());
      model.getNotes().add(note);
    }
    addCatalogue(run.table().catalogue(), model);
    return model;
  }

  /** Adds the rows that a file of this run is to contain, and that the model lacks. */
  static void addItemsets(Run model, ItemsetTable table) {
    // A packed row has no room for a found rule.
    int contained =
        MinSupport.parse(model.getSettings().getMinSupport()).isAuto()
                || !table.foundRules().isEmpty()
            ? table.size()
            : Math.min(table.size(), MOST_CONTAINED);
    List<MinedProperty> properties = FromModel.properties(model);
    for (int row = model.getItemsets().size(); row < contained; row++) {
      model.getItemsets().add(itemset(table, row, properties));
    }
  }

  static Itemset itemset(ItemsetTable table, int row, List<MinedProperty> properties) {
    Itemset itemset = FACTORY.createItemset();
    itemset.setSentence(table.sentence(row));
    itemset.setKey(table.key(row));
    itemset.setPairs(table.support(row));
    itemset.setFired(table.score(row).fired());
    itemset.setConfirmed(table.score(row).confirmed());
    itemset.setBaseRate(table.score(row).baseRate());
    table.foundRule(row).map(FoundRules::toModel).ifPresent(itemset::setFoundRule);
    int[] items = table.items(row);
    int[] simplified = table.catalogue().simplified(items);
    for (int number : items) {
      Item item = FACTORY.createItem();
      item.setMark(ItemMark.valueOf(Items.mark(number).name()));
      item.setProperty(properties.get(Items.property(number)));
      item.setImplied(Arrays.binarySearch(simplified, number) < 0);
      itemset.getItems().add(item);
    }
    return itemset;
  }

  private static Source source(CaseSource from, Path runFile) {
    Source source = FACTORY.createSource();
    source.setPath(FilePaths.relative(from.file(), runFile));
    from.ontology().map(path -> FilePaths.relative(path, runFile)).ifPresent(source::setOntology);
    source.getSolution().addAll(from.solution());
    source.getIgnore().addAll(from.ignore());
    source.getInfo().addAll(from.info());
    setReading(source, from.reading());
    return source;
  }

  static void setReading(Source source, Map<String, String> options) {
    source.getReading().clear();
    new TreeMap<>(options)
        .forEach(
            (name, value) -> {
              Option option = FACTORY.createOption();
              option.setName(name);
              option.setValue(value);
              source.getReading().add(option);
            });
  }

  private static Settings settings(MiningSettings from) {
    Settings settings = FACTORY.createSettings();
    settings.setMinSupport(from.support().toString());
    settings.setKeep(KeptItemsets.valueOf(from.keep().name()));
    settings.setPairs(from.pairs().choice().toString());
    settings.getCasesWhere().addAll(from.cases().where());
    settings.getWithoutCases().addAll(from.cases().without());
    from.cases()
        .around()
        .ifPresent(
            around -> {
              settings.setAroundCases(around.cases());
              around
                  .target()
                  .values()
                  .forEach(
                      (name, value) -> {
                        Fact fact = filled(FACTORY.createFact(), value);
                        fact.setName(name);
                        settings.getTarget().add(fact);
                      });
            });
    new TreeMap<>(from.cuts())
        .forEach(
            (name, points) -> {
              Cuts cuts = FACTORY.createCuts();
              cuts.setName(name);
              cuts.getPoints().addAll(points);
              settings.getCuts().add(cuts);
            });
    settings.getOnlyProperties().addAll(from.properties().only());
    settings.getWithoutProperties().addAll(from.properties().without());
    settings.getWithoutChanges().addAll(from.pairs().withoutChanges());
    settings.getWithoutKept().addAll(from.pairs().withoutKept());
    settings.getChanging().addAll(from.itemsets().changing());
    settings.setMostChanges(from.itemsets().mostChanges());
    settings.setMinConfidence(from.itemsets().minConfidence());
    settings.setHideKnown(from.itemsets().hideKnown());
    return settings;
  }

  /** Of the taxonomy, only what lies above some property is kept. */
  private static void addCatalogue(Catalogue catalogue, Run model) {
    Map<String, Feature> features = new LinkedHashMap<>();
    List<String> named = new ArrayList<>();
    for (Property property : catalogue.properties()) {
      features
          .computeIfAbsent(property.attribute().name(), name -> feature(property.attribute()))
          .getProperties()
          .add(filled(FACTORY.createMinedProperty(), property.value()));
      if (property.value() instanceof Symbols symbols) {
        named.addAll(symbols.names());
      }
    }
    model.getFeatures().addAll(features.values());
    nameProperties(model, catalogue);
    for (String name : new TreeSet<>(catalogue.taxonomy().closure(new Symbols(named)))) {
      if (!catalogue.taxonomy().parents(name).isEmpty()) {
        Concept concept = FACTORY.createConcept();
        concept.setName(name);
        concept.getParents().addAll(catalogue.taxonomy().parents(name));
        model.getConcepts().add(concept);
      }
    }
  }

  /** Gives each property its label, and a name that XML takes as an identifier. */
  static void nameProperties(Run model, Catalogue catalogue) {
    List<MinedProperty> properties = FromModel.properties(model);
    Set<String> taken = new HashSet<>();
    for (int number = 0; number < properties.size(); number++) {
      String label = catalogue.properties().get(number).label();
      String plain =
          label
              .replace(">=", "from")
              .replace("<=", "up to")
              .replace(">", "above")
              .replace("<", "below")
              .replace("=", "is")
              .replaceAll("[^\\p{L}\\p{Nd}.-]+", "_")
              .replaceFirst("^(?![\\p{L}_])", "_");
      String name = plain;
      for (int copy = 2; !taken.add(name); copy++) {
        name = plain + "_" + copy;
      }
      properties.get(number).setName(name);
      properties.get(number).setLabel(label);
      properties.get(number).setUniversal(catalogue.universal().contains(number));
    }
  }

  private static Feature feature(Attribute attribute) {
    Feature feature = FACTORY.createFeature();
    feature.setName(attribute.name());
    feature.setKind(
        FeatureKind.valueOf(
            attribute.notation() == Notation.PLAIN
                ? attribute.kind().name()
                : attribute.notation().name()));
    feature.setSide(FeatureSide.valueOf(attribute.side().name()));
    feature.getLevels().addAll(attribute.levels());
    feature.getCuts().addAll(attribute.cuts());
    return feature;
  }

  static <F extends FactValue> F filled(F fact, Value value) {
    if (value instanceof Range range) {
      Interval interval = FACTORY.createInterval();
      interval.setLow(range.low());
      interval.setLowClosed(range.lowClosed());
      interval.setHigh(range.high());
      interval.setHighClosed(range.highClosed());
      fact.setInterval(interval);
    } else {
      fact.getSymbols().addAll(((Symbols) value).names());
    }
    return fact;
  }
}
