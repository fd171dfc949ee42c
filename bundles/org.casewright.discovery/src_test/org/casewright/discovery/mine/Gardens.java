package org.casewright.discovery.mine;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import org.casewright.discovery.itemsets.ItemsetTable;
import org.casewright.discovery.settings.MinSupport;
import org.casewright.discovery.settings.MiningSettings;
import org.casewright.domain.CaseSource;
import org.casewright.domain.Domain;
import org.casewright.domain.Knowledge;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.Case;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Entailment;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.runtime.vocabulary.Vocabulary;

/** Made-up plants: light decides the bed, and a tall one gets a stake. */
final class Gardens {
  static final Attribute BED = Attribute.of("bed", Kind.SYMBOL, Side.SOLUTION);
  static final Attribute CARE = Attribute.of(Attribute.DECISIONS, Kind.SET, Side.SOLUTION);
  static final Attribute PRICE = Attribute.of("price", Kind.NUMBER, Side.SOLUTION);
  static final Taxonomy TAXONOMY =
      new Taxonomy(
          Map.of(
              "rose",
              List.of("shrub"),
              "box",
              List.of("shrub"),
              "shrub",
              List.of("plant"),
              "fern",
              List.of("plant")),
          List.of());

  private Gardens() {}

  static Domain of(int size, long seed, Attribute solution) {
    Random random = new Random(seed);
    List<Case> cases = new ArrayList<>();
    for (int row = 0; row < size; row++) {
      // One plant in forty stands in the dark, which calls for a rare solution.
      String light = row % 40 == 0 ? "dark" : pick(random, "sun", "shade");
      int height = 10 + random.nextInt(190);
      Description values =
          new Description(
              Map.of(
                  "light",
                  Symbols.of(light),
                  "height",
                  Range.point(height),
                  "kind",
                  Symbols.of(pick(random, "rose", "box", "fern")),
                  "soil",
                  Symbols.of(pick(random, "clay", "sand", "peat", "chalk")),
                  "bed",
                  Symbols.of(light + "_bed"),
                  "price",
                  Range.point(height * 2),
                  Attribute.DECISIONS,
                  height >= 100 ? Symbols.of("water", "stake") : Symbols.of("water")));
      cases.add(
          new Case(
              "p" + row,
              false,
              random.nextInt(10) == 0
                  ? values.without(pick(random, "soil", "kind", "height", solution.name()))
                  : values));
    }
    Vocabulary vocabulary =
        new Vocabulary(
            List.of(
                Attribute.of("light", Kind.SYMBOL, Side.PROBLEM),
                Attribute.of("height", Kind.NUMBER, Side.PROBLEM),
                Attribute.of("kind", Kind.SYMBOL, Side.PROBLEM),
                Attribute.of("soil", Kind.SYMBOL, Side.PROBLEM),
                solution),
            TAXONOMY);
    return domain(CaseBase.of(vocabulary, cases));
  }

  static Domain domain(CaseBase base) {
    return new Domain(
        "garden",
        CaseSource.of(Path.of("garden.csv")),
        List.of(),
        base,
        base,
        Entailment.STRUCTURAL,
        Knowledge.NONE,
        List.of(),
        List.of());
  }

  static MiningSettings at(String support) {
    return MiningSettings.DEFAULT.with(MinSupport.parse(support));
  }

  static MiningRun mine(Domain domain, MiningSettings settings) {
    return new MiningPipeline(domain, settings).run(Progress.NONE);
  }

  /** The keys of all readings. */
  static Set<String> keys(ItemsetTable table) {
    return Arrays.stream(table.rows())
        .mapToObj(table::keys)
        .flatMap(List::stream)
        .collect(Collectors.toSet());
  }

  private static String pick(Random random, String... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
