package org.casewright.adaptation.learn.retrieval;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.casewright.adaptation.learn.pairs.Feature;
import org.casewright.adaptation.learn.pairs.Features;
import org.casewright.adaptation.learn.pairs.Profiles;
import org.casewright.core.cases.CaseBase;
import org.casewright.core.vocabulary.Attribute;
import org.casewright.core.vocabulary.Side;
import org.casewright.core.vocabulary.Vocabulary;

/**
 * A first look at the problem's attributes: which are worth comparing and testing, and how much.
 */
public final class Survey {
  /** Of a wider table, only the most telling attributes are used, and those given a weight. */
  public static final int MOST_ATTRIBUTES = 100;

  private final Map<String, List<Feature>> features = new HashMap<>();
  private final Map<Feature, Profiles> profiles = new HashMap<>();
  private final Map<String, Double> relevances = new HashMap<>();
  private final List<Attribute> attributes = new ArrayList<>();
  private final List<Attribute> passedOver = new ArrayList<>();

  /**
   * @param solutions each row's solution as a point
   */
  public Survey(CaseBase cases, double[][] solutions) {
    List<Attribute> ranked = new ArrayList<>();
    for (Attribute attribute : cases.vocabulary().attributes(Side.PROBLEM)) {
      List<Feature> own = Features.of(cases, attribute);
      own.forEach(feature -> profiles.put(feature, new Profiles(feature, solutions)));
      features.put(attribute.name(), own);
      relevances.put(
          attribute.name(),
          own.stream().mapToDouble(feature -> profiles(feature).relevance()).max().orElse(0));
      if (attribute.weight().orElse(own.size()) > 0) {
        ranked.add(attribute);
      }
    }
    ranked.sort(Comparator.comparingDouble(attribute -> -explained(attribute)));
    for (Attribute attribute : ranked) {
      (attributes.size() < MOST_ATTRIBUTES || attribute.weight().isPresent()
              ? attributes
              : passedOver)
          .add(attribute);
    }
  }

  /** Those to compare, the most telling first. */
  public List<Attribute> attributes() {
    return attributes;
  }

  public List<Attribute> passedOver() {
    return passedOver;
  }

  /** Those that rules may test: also of attributes that the analyst keeps out of retrieval. */
  public List<Feature> features(Vocabulary vocabulary) {
    Set<Attribute> unused = new HashSet<>(passedOver);
    return vocabulary.attributes(Side.PROBLEM).stream()
        .filter(attribute -> !unused.contains(attribute))
        .flatMap(attribute -> features(attribute).stream())
        .toList();
  }

  List<Feature> features(Attribute attribute) {
    return features.getOrDefault(attribute.name(), List.of());
  }

  Profiles profiles(Feature feature) {
    return Objects.requireNonNull(profiles.get(feature));
  }

  /** From 0 to 1 for the most telling attribute. */
  double relevance(Attribute attribute) {
    double most = explained(attributes.get(0));
    return most > 0 ? explained(attribute) / most : 1;
  }

  private double explained(Attribute attribute) {
    return relevances.getOrDefault(attribute.name(), 0.0);
  }
}
