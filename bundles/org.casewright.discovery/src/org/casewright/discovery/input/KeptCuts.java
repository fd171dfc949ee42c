package org.casewright.discovery.input;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.casewright.core.properties.CutPoints;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Vocabulary;

/**
 * Cut points that were chosen once, and are used from then on, so that itemsets keep their
 * verdicts.
 */
public final class KeptCuts {
  private KeptCuts() {}

  /** Declared cuts, else kept ones, else ones chosen from all the cases, whatever the filters. */
  public static Vocabulary apply(CaseBase cases, Map<String, List<Double>> kept) {
    List<Attribute> attributes = new ArrayList<>();
    for (Attribute attribute : cases.vocabulary().attributes()) {
      boolean open = attribute.kind().isRanged() && attribute.cuts().isEmpty();
      attributes.add(
          open ? attribute.withCuts(kept.getOrDefault(attribute.name(), List.of())) : attribute);
    }
    return CutPoints.choose(
        cases.withVocabulary(new Vocabulary(attributes, cases.vocabulary().taxonomy())));
  }

  /** By attribute, the cuts that were used without being declared. */
  public static Map<String, List<Double>> chosen(Vocabulary declared, Vocabulary used) {
    Map<String, List<Double>> chosen = new TreeMap<>();
    for (Attribute attribute : used.attributes()) {
      if (!attribute.cuts().isEmpty() && declared.attribute(attribute.name()).cuts().isEmpty()) {
        chosen.put(attribute.name(), attribute.cuts());
      }
    }
    return chosen;
  }
}
