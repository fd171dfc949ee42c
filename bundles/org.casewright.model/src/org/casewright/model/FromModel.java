package org.casewright.model;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.casewright.core.FilePaths;
import org.casewright.core.properties.Property;
import org.casewright.discovery.itemsets.Catalogue;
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
import org.casewright.mining.Keep;
import org.casewright.model.run.Fact;
import org.casewright.model.run.Feature;
import org.casewright.model.run.Interval;
import org.casewright.model.run.Run;
import org.casewright.model.run.Settings;
import org.casewright.model.run.Source;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.Place;
import org.casewright.runtime.Severity;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Notation;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.runtime.vocabulary.Value;

/** Makes a run from its EMF objects. Any runtime exception means that they are no sound run. */
final class FromModel {
  private FromModel() {}

  static MiningRun of(Run run, Path runFile) throws IOException {
    require(run.getCases() >= 0 && run.getPairs() >= 0);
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
        FoundRules.addTo(
            PackedItemsets.unpack(
                run.getPackedItemsets(), catalogue(run), run.getPairs(), run.isSymmetric()),
            run.getFoundRules()),
        run.getNotes().stream()
            .map(
                note ->
                    new Diagnostic(
                        Severity.valueOf(constant(note.getSeverity())),
                        Objects.requireNonNull(note.getCode()),
                        Place.NOWHERE,
                        Objects.requireNonNull(note.getMessage()),
                        Objects.toString(note.getRemedy(), "")))
            .toList());
  }

  private static CaseSource source(Source source, Path runFile) {
    Map<String, String> reading = new TreeMap<>();
    source
        .getReading()
        .forEach(
            option -> reading.put(option.getName(), Objects.requireNonNull(option.getValue())));
    return StoredOptions.restore(
        new CaseSource(
            FilePaths.resolve(source.getPath(), runFile),
            List.copyOf(source.getSolution()),
            List.copyOf(source.getIgnore()),
            List.copyOf(source.getInfo()),
            Optional.ofNullable(source.getOntology()).map(path -> FilePaths.resolve(path, runFile)),
            reading));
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
        Keep.valueOf(constant(settings.getKeep())),
        new ItemsetFilter(
            List.copyOf(settings.getChanging()),
            settings.getMostChanges(),
            settings.getMinConfidence(),
            settings.isHideKnown()));
  }

  private static Catalogue catalogue(Run run) {
    List<Property> properties = new ArrayList<>();
    Set<String> names = new HashSet<>();
    for (Feature feature : run.getFeatures()) {
      String kind = constant(feature.getKind());
      boolean isTime = kind.equals(Notation.TIME.name()) || kind.equals(Notation.TIMESTAMP.name());
      Attribute attribute =
          Attribute.of(
                  Objects.requireNonNull(feature.getName()),
                  isTime ? Kind.NUMBER : Kind.valueOf(kind),
                  Side.valueOf(constant(feature.getSide())))
              .withNotation(isTime ? Notation.valueOf(kind) : Notation.PLAIN)
              .withLevels(feature.getLevels())
              .withCuts(cuts(feature.getCuts()));
      require(names.add(attribute.name()) && attribute.side() != Side.INFO);
      for (Fact fact : feature.getProperties()) {
        Value value = value(fact);
        require(fits(value, attribute));
        properties.add(new Property(attribute, value));
      }
    }
    Map<String, List<String>> parents = new HashMap<>();
    run.getConcepts().forEach(concept -> parents.put(concept.getName(), concept.getParents()));
    return new Catalogue(
        properties, new Taxonomy(parents, List.of()), Set.copyOf(run.getUniversal()));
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

  private static void require(boolean isSound) {
    if (!isSound) {
      throw new IllegalArgumentException("The parts of the run do not fit together");
    }
  }

  static Value value(Fact fact) {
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

  private static String constant(String word) {
    return word.toUpperCase(Locale.ROOT);
  }
}
