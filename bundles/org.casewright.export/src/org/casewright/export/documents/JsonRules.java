package org.casewright.export.documents;

import static org.casewright.export.documents.JsonValues.bytes;
import static org.casewright.export.documents.JsonValues.interval;
import static org.casewright.export.documents.JsonValues.number;
import static org.casewright.export.documents.JsonValues.object;
import static org.casewright.export.documents.JsonValues.value;
import static org.casewright.export.documents.JsonValues.values;
import static org.casewright.export.documents.JsonValues.word;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.casewright.core.similarity.Measure;
import org.casewright.core.similarity.Retrieval;
import org.casewright.core.vocabulary.Attribute;
import org.casewright.core.vocabulary.Description;
import org.casewright.core.vocabulary.Kind;
import org.casewright.core.vocabulary.LocalSimilarity;
import org.casewright.core.vocabulary.Vocabulary;
import org.casewright.export.Blueprint;
import org.casewright.export.GeneratedFile;
import org.casewright.export.Template;
import org.casewright.rules.Change;
import org.casewright.rules.Condition;
import org.casewright.rules.Constraint;
import org.casewright.rules.Rule;
import org.casewright.rules.RuleTest;
import org.casewright.rules.Subject;
import org.casewright.rules.Words;
import org.casewright.rules.effects.Shift;
import org.casewright.rules.lower.LoweredRule;

/** The lowered domain as JSON, after {@code rules.schema.json}. */
public final class JsonRules {
  private static final String SCHEMA = "rules.schema.json";

  private final Blueprint blueprint;
  private final Vocabulary vocabulary;

  public JsonRules(Blueprint blueprint) {
    this.blueprint = blueprint;
    this.vocabulary = blueprint.vocabulary();
  }

  public static List<GeneratedFile> generate(Blueprint blueprint) {
    JsonRules json = new JsonRules(blueprint);
    Map<String, Object> document =
        object("$schema", SCHEMA, "format", 1, "domain", blueprint.name());
    document.putAll(json.vocabulary());
    document.put("rules", blueprint.rules().stream().map(json::rule).toList());
    document.put("tests", blueprint.tests().stream().map(json::test).toList());
    return List.of(
        new GeneratedFile("rules.json", bytes(document)),
        GeneratedFile.of(SCHEMA, Template.read("documents/" + SCHEMA)));
  }

  /** All but the rules and the tests. */
  public Map<String, Object> vocabulary() {
    Map<String, Measure> measures = blueprint.measures();
    Retrieval retrieval = blueprint.retrieval();
    return object(
        "attributes",
            vocabulary.attributes().stream()
                .map(one -> attribute(one, Optional.ofNullable(measures.get(one.name()))))
                .toList(),
        "concepts", blueprint.ancestors(),
        "assumedClasses", blueprint.assumedClasses(),
        "inferences",
            blueprint.implications().stream()
                .map(
                    one ->
                        object(
                            "when", conditions(one.conditions()),
                            "attribute", one.attribute(),
                            "value", value(vocabulary.attribute(one.attribute()), one.value())))
                .toList(),
        "retrieval",
            object(
                "neighbours", retrieval.neighbours(),
                "sharpness", number(retrieval.sharpness()),
                "average", word(retrieval.average()),
                "guided", blueprint.guided()));
  }

  private Map<String, Object> attribute(Attribute attribute, Optional<Measure> measure) {
    Map<String, Object> fields =
        object(
            "name",
            attribute.name(),
            "side",
            word(attribute.side()),
            "kind",
            word(attribute.kind()));
    if (attribute.kind() == Kind.ORDERED) {
      fields.put("levels", attribute.levels());
    }
    measure.ifPresent(
        known ->
            fields.put(
                "similarity",
                object(
                    "weight",
                    number(known.weight()),
                    "span",
                    number(known.span()),
                    "exact",
                    attribute.similarity() instanceof LocalSimilarity.Exact,
                    "pairs",
                    attribute.similarity() instanceof LocalSimilarity.Table table
                        ? table.entries().stream()
                            .map(
                                pair ->
                                    object(
                                        "first",
                                        pair.first(),
                                        "second",
                                        pair.second(),
                                        "similarity",
                                        number(pair.similarity())))
                            .toList()
                        : List.of())));
    return fields;
  }

  private Map<String, Object> rule(LoweredRule lowered) {
    Rule rule = lowered.rule();
    Map<String, Object> fields =
        object(
            "name",
            rule.name(),
            "text",
            new Words(vocabulary).rule(rule),
            "because",
            rule.explanation());
    for (Subject subject : Subject.values()) {
      fields.put(word(subject), conditions(lowered.conditions(subject)));
    }
    fields.putAll(
        object(
            "edits",
                lowered.edits().stream()
                    .map(
                        edit ->
                            object(
                                "attribute",
                                edit.attribute().name(),
                                "remove",
                                edit.removed(),
                                "add",
                                edit.added(),
                                "keep",
                                edit.kept()))
                    .toList(),
            "shifts", lowered.shifts().stream().map(JsonRules::shift).toList(),
            "priority", rule.priority(),
            "moreSpecificThan", lowered.moreSpecificThan(),
            "composedOf", lowered.replaces(),
            "via", values(new Description(blueprint.stonesOf(lowered)), vocabulary),
            "learned", rule.learned()));
    rule.evidence()
        .ifPresent(
            known ->
                fields.put(
                    "evidence", object("confirmed", known.confirmed(), "pairs", known.pairs())));
    return fields;
  }

  private Map<String, Object> test(RuleTest test) {
    Map<String, Object> fields = object("name", test.name());
    test.source()
        .ifPresent(
            id -> {
              int row = blueprint.cases().ids().indexOf(id);
              fields.put(
                  "source",
                  object(
                      "id",
                      id,
                      "general",
                      blueprint.cases().isGeneral(row),
                      "problem",
                      values(blueprint.cases().problem(row), vocabulary),
                      "solution",
                      values(blueprint.cases().solution(row), vocabulary)));
            });
    fields.putAll(
        object(
            "target",
            values(test.target(), vocabulary),
            "expected",
            values(test.expected(), vocabulary)));
    return fields;
  }

  private static List<Map<String, Object>> conditions(List<Condition> conditions) {
    List<Map<String, Object>> all = new ArrayList<>();
    for (Condition condition : conditions) {
      Map<String, Object> fields = object("attribute", condition.attribute());
      if (condition.constraint() instanceof Constraint.AnyOf any) {
        fields.put("anyOf", any.concepts());
      } else if (condition.constraint() instanceof Constraint.NoneOf none) {
        fields.put("noneOf", none.concepts());
      } else {
        fields.put("within", interval(((Constraint.Within) condition.constraint()).range()));
      }
      all.add(fields);
    }
    return all;
  }

  private static Map<String, Object> shift(Change change) {
    Map<String, Object> fields = object("attribute", change.attribute());
    Shift.by(change).ifPresent(by -> fields.put("by", by));
    if (change instanceof Change.Amount amount) {
      fields.put("amount", number(amount.amount()));
    } else if (change instanceof Change.Factor factor) {
      fields.put("factor", number(factor.factor()));
    } else if (change instanceof Change.PerUnit perUnit) {
      fields.put("perUnit", number(perUnit.amount()));
    } else if (change instanceof Change.Ratio ratio) {
      fields.put("power", number(ratio.power()));
    } else if (change instanceof Change.FactorTable table) {
      fields.put("table", new TreeMap<>(table.factors()));
    } else if (change instanceof Change.FactorCurve curve) {
      fields.put(
          "curve",
          curve.knots().stream()
              .map(knot -> object("at", number(knot.at()), "factor", number(knot.factor())))
              .toList());
    }
    return fields;
  }
}
