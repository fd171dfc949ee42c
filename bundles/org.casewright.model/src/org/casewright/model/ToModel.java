package org.casewright.model;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import org.casewright.core.FilePaths;
import org.casewright.core.properties.Property;
import org.casewright.discovery.itemsets.Catalogue;
import org.casewright.discovery.itemsets.ItemsetTable;
import org.casewright.discovery.mine.InputFile;
import org.casewright.discovery.mine.MiningRun;
import org.casewright.discovery.settings.MiningSettings;
import org.casewright.domain.CaseSource;
import org.casewright.mining.Items;
import org.casewright.model.run.Concept;
import org.casewright.model.run.Cuts;
import org.casewright.model.run.Fact;
import org.casewright.model.run.Feature;
import org.casewright.model.run.Input;
import org.casewright.model.run.Interval;
import org.casewright.model.run.Item;
import org.casewright.model.run.Itemset;
import org.casewright.model.run.Note;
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

  private ToModel() {}

  static Run of(MiningRun run, Path runFile) {
    Run model = outline(run, runFile);
    model.getPackedItemsets().addAll(PackedItemsets.pack(run.table()));
    model.getFoundRules().addAll(FoundRules.toModel(run.table().foundRules()));
    return model;
  }

  /** All but the itemsets. */
  static Run outline(MiningRun run, Path runFile) {
    Run model = FACTORY.createRun();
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
      note.setSeverity(word(diagnostic.severity()));
      note.setCode(diagnostic.code());
      note.setMessage(diagnostic.message());
      note.setRemedy(diagnostic.remedy());
      model.getNotes().add(note);
    }
    addCatalogue(run.table().catalogue(), model);
    return model;
  }

  static Itemset itemset(ItemsetTable table, int row) {
    int[] items = table.items(row);
    Itemset itemset = FACTORY.createItemset();
    itemset.setRank(row + 1);
    itemset.setKey(table.key(row));
    itemset.setSentence(table.sentence(row));
    itemset.setPairs(table.support(row));
    itemset.setSupport(table.share(row));
    itemset.setFired(table.score(row).fired());
    itemset.setConfirmed(table.score(row).confirmed());
    itemset.setConfidence(table.score(row).confidence());
    itemset.setLift(table.score(row).lift());
    itemset.setMirrored(table.hasMirror(row));
    int[] simplified = table.catalogue().simplified(items);
    for (int number : items) {
      Item item = FACTORY.createItem();
      item.setSide(table.catalogue().property(number).side().word());
      item.setMark(Items.mark(number).sign());
      item.setProperty(table.catalogue().property(number).label());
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
    StoredOptions.toStore(from)
        .forEach(
            (name, value) -> {
              Option option = FACTORY.createOption();
              option.setName(name);
              option.setValue(value);
              source.getReading().add(option);
            });
    return source;
  }

  private static Settings settings(MiningSettings from) {
    Settings settings = FACTORY.createSettings();
    settings.setMinSupport(from.support().toString());
    settings.setKeep(word(from.keep()));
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
                        Fact fact = fact(value);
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
          .add(fact(property.value()));
      if (property.value() instanceof Symbols symbols) {
        named.addAll(symbols.names());
      }
    }
    model.getUniversal().addAll(new TreeSet<>(catalogue.universal()));
    model.getFeatures().addAll(features.values());
    for (String name : new TreeSet<>(catalogue.taxonomy().closure(new Symbols(named)))) {
      if (!catalogue.taxonomy().parents(name).isEmpty()) {
        Concept concept = FACTORY.createConcept();
        concept.setName(name);
        concept.getParents().addAll(catalogue.taxonomy().parents(name));
        model.getConcepts().add(concept);
      }
    }
  }

  private static Feature feature(Attribute attribute) {
    Feature feature = FACTORY.createFeature();
    feature.setName(attribute.name());
    feature.setKind(
        word(attribute.notation() == Notation.PLAIN ? attribute.kind() : attribute.notation()));
    feature.setSide(word(attribute.side()));
    feature.getLevels().addAll(attribute.levels());
    feature.getCuts().addAll(attribute.cuts());
    return feature;
  }

  static Fact fact(Value value) {
    Fact fact = FACTORY.createFact();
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

  private static String word(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }
}
