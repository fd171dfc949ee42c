package org.casewright.runtime.embedded;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.LocalSimilarity;
import org.casewright.runtime.vocabulary.Notation;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Scoring;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.runtime.vocabulary.Vocabulary;

/** What answering needs of a vocabulary, as tab-separated resources. */
public final class VocabularyResources {
  private static final String ATTRIBUTES = "attributes.tsv";
  private static final String SIMILARITIES = "similarities.tsv";
  private static final String CONCEPTS = "concepts.tsv";
  private static final String DISJOINT = "disjoint.tsv";

  private VocabularyResources() {}

  /** By file name. */
  public static Map<String, String> texts(Vocabulary vocabulary) {
    StringBuilder attributes =
        new StringBuilder(
            Tsv.line(
                "name",
                "side",
                "kind",
                "levels",
                "weight",
                "notation",
                "bounds",
                "missing",
                "counts"));
    StringBuilder similarities = new StringBuilder(Tsv.line("attribute", "similarity"));
    for (Attribute attribute : vocabulary.attributes()) {
      String name = Tsv.cell(attribute.name());
      attributes.append(
          Tsv.line(
              name,
              attribute.side().name(),
              attribute.kind().name(),
              Tsv.cell(attribute.levels()),
              Numbers.exact(attribute.weight().orElse(attribute.usualWeight())),
              attribute.notation().name(),
              attribute.bounds().map(bounds -> Tsv.cell(attribute, bounds)).orElse(""),
              Numbers.exact(attribute.scoring().missing()),
              attribute.scoring().contribution().name()));
      similarities.append(
          Tsv.line(name, String.join("\t", SimilarityCells.of(attribute.similarity()))));
    }
    Taxonomy taxonomy = vocabulary.taxonomy();
    StringBuilder concepts = new StringBuilder(Tsv.line("concept", "parents"));
    for (String concept : taxonomy.concepts()) {
      concepts.append(Tsv.line(Tsv.cell(concept), Tsv.cell(taxonomy.parents(concept))));
    }
    StringBuilder disjoint = new StringBuilder(Tsv.line("concepts"));
    for (Set<String> group : taxonomy.disjointGroups()) {
      disjoint.append(Tsv.line(Tsv.cell(new TreeSet<>(group))));
    }
    return new TreeMap<>(
        Map.of(
            ATTRIBUTES, attributes.toString(),
            SIMILARITIES, similarities.toString(),
            CONCEPTS, concepts.toString(),
            DISJOINT, disjoint.toString()));
  }

  /** Reads the resources beside the class. */
  public static Vocabulary read(Class<?> neighbour) {
    Map<String, LocalSimilarity> similarities = new HashMap<>();
    for (String[] cells : Tsv.rows(neighbour, SIMILARITIES)) {
      similarities.put(
          Tsv.name(cells[0]), SimilarityCells.read(List.of(cells).subList(1, cells.length)));
    }
    List<Attribute> attributes = new ArrayList<>();
    for (String[] cells : Tsv.rows(neighbour, ATTRIBUTES)) {
      String name = Tsv.name(cells[0]);
      Attribute attribute =
          Attribute.of(name, Kind.valueOf(cells[2]), Side.valueOf(cells[1]))
              .withNotation(Notation.valueOf(cells[5]))
              .withScoring(
                  new Scoring(Double.parseDouble(cells[7]), Scoring.Contribution.valueOf(cells[8])))
              .withLevels(Tsv.names(cells[3]))
              .withWeight(Double.parseDouble(cells[4]))
              .withSimilarity(similarities.getOrDefault(name, LocalSimilarity.DEFAULT));
      attributes.add(
          cells[6].isEmpty()
              ? attribute
              : attribute.withBounds((Range) Tsv.value(attribute, cells[6])));
    }
    Map<String, List<String>> parents = new HashMap<>();
    for (String[] cells : Tsv.rows(neighbour, CONCEPTS)) {
      parents.put(Tsv.name(cells[0]), Tsv.names(cells[1]));
    }
    List<Set<String>> disjoint = new ArrayList<>();
    for (String[] cells : Tsv.rows(neighbour, DISJOINT)) {
      disjoint.add(new TreeSet<>(Tsv.names(cells[0])));
    }
    return new Vocabulary(attributes, new Taxonomy(parents, disjoint));
  }
}
