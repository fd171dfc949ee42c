package org.casewright.export;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.casewright.export.lowering.LoweredRule;
import org.casewright.rules.RuleTest;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.Place;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.Column;
import org.casewright.runtime.inference.CompiledOntology;
import org.casewright.runtime.limits.AnswerCalibration;
import org.casewright.runtime.similarity.Measure;
import org.casewright.runtime.similarity.Retrieval;
import org.casewright.runtime.similarity.Similarity;
import org.casewright.runtime.solve.AnswerBounds;
import org.casewright.runtime.text.QuerySpelling;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.runtime.vocabulary.Value;
import org.casewright.runtime.vocabulary.Vocabulary;

/**
 * A domain as plain data, from which every target is written.
 *
 * @param cases completed by the ontology
 * @param rules in the order of their names
 * @param viaValues by rule, the values through which a chain may pass
 * @param inferred the attributes to which the ontology can add
 * @param assumedClasses what every query is, without saying so
 * @param guided whether retrieval prefers adaptable cases and chains rules
 * @param tests each with its whole target problem
 * @param example a problem to show in the example program
 */
public record LoweredDomain(
    String name,
    CaseBase cases,
    List<LoweredRule> rules,
    Map<String, Map<String, Value>> viaValues,
    CompiledOntology ontology,
    Set<String> inferred,
    QuerySpelling spelling,
    List<String> assumedClasses,
    Retrieval retrieval,
    boolean guided,
    AnswerBounds bounds,
    AnswerCalibration calibration,
    List<RuleTest> tests,
    Description example) {
  private static final int MOST_ANCESTORS = 5_000_000;

  public Vocabulary vocabulary() {
    return cases.vocabulary();
  }

  public Map<String, Value> viaValuesOf(LoweredRule rule) {
    return viaValues.getOrDefault(rule.name(), Map.of());
  }

  /** By attribute. The spans come from the cases that can be retrieved. */
  public Map<String, Measure> measures() {
    return new Similarity(cases.solved())
        .measures().stream()
            .collect(Collectors.toMap(measure -> measure.attribute().name(), measure -> measure));
  }

  /** For each concept that entails others, these, the nearest first. */
  public Map<String, List<String>> ancestors() {
    long entries = 0;
    Taxonomy taxonomy = vocabulary().taxonomy();
    Map<String, List<String>> table = new TreeMap<>();
    for (String concept : taxonomy.concepts()) {
      if (!taxonomy.parents(concept).isEmpty()) {
        List<String> above = taxonomy.ancestors(concept).stream().skip(1).toList();
        table.put(concept, above);
        entries += above.size();
        if (entries > MOST_ANCESTORS) {
          throw new InputException(
              "too-large",
              Place.NOWHERE,
              "This export lists all that each concept entails, which here passes the limit of "
                  + Numbers.grouped(MOST_ANCESTORS)
                  + " entries.",
              "Flatten the hierarchy, or export to Java.");
        }
      }
    }
    return table;
  }

  /** Whether the value is one exact number, one symbol or a set, as any language can hold it. */
  public static boolean isPlain(Attribute attribute, Value value) {
    return switch (attribute.kind()) {
      case SET -> true;
      case YES_NO -> value.equals(Symbols.YES) || value.equals(Symbols.NO);
      case SYMBOL -> ((Symbols) value).names().size() == 1;
      case NUMBER, DATE, ORDERED -> ((Range) value).isPoint();
    };
  }

  /** Whether all its {@link #valuesOf values} are plain, and the ontology cannot add to them. */
  public boolean isAlwaysPlain(Attribute attribute) {
    return attribute.kind() == Kind.SET
        || !inferred.contains(attribute.name())
            && valuesOf(attribute).stream().allMatch(value -> isPlain(attribute, value));
  }

  /** The values that the cases, the tests and the rules give to the attribute. */
  public Set<Value> valuesOf(Attribute attribute) {
    Set<Value> values = new LinkedHashSet<>();
    Column column = cases.column(attribute.name());
    IntStream.range(0, cases.size()).forEach(row -> column.value(row).ifPresent(values::add));
    tests.forEach(test -> test.target().get(attribute.name()).ifPresent(values::add));
    rules.stream()
        .flatMap(rule -> rule.edits().stream())
        .filter(edit -> edit.attribute().name().equals(attribute.name()) && !edit.added().isEmpty())
        .forEach(edit -> values.add(edit.newValue()));
    return values;
  }
}
