package org.casewright.export.documents;

import static org.casewright.export.documents.JsonValues.bytes;
import static org.casewright.export.documents.JsonValues.interval;
import static org.casewright.export.documents.JsonValues.number;
import static org.casewright.export.documents.JsonValues.values;
import static org.casewright.export.documents.JsonValues.word;
import static org.casewright.reports.Json.object;

import com.fasterxml.jackson.databind.util.RawValue;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;
import org.casewright.export.GeneratedFile;
import org.casewright.export.LoweredDomain;
import org.casewright.export.Template;
import org.casewright.export.lowering.LoweredRule;
import org.casewright.rules.RuleTest;
import org.casewright.runtime.effects.Shift;
import org.casewright.runtime.inference.Proposition;
import org.casewright.runtime.limits.AnswerCalibration;
import org.casewright.runtime.limits.ChanceModel;
import org.casewright.runtime.limits.IntervalModel;
import org.casewright.runtime.rules.Change;
import org.casewright.runtime.rules.Condition;
import org.casewright.runtime.rules.Constraint;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.rules.RuleWords;
import org.casewright.runtime.rules.Subject;
import org.casewright.runtime.similarity.Measure;
import org.casewright.runtime.similarity.Retrieval;
import org.casewright.runtime.solve.AnswerBounds;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Notation;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Vocabulary;

/** The lowered domain as JSON, after {@code rules.schema.json}. */
public final class JsonRules {
  private static final String SCHEMA = "rules.schema.json";

  private final LoweredDomain domain;
  private final Vocabulary vocabulary;

  public JsonRules(LoweredDomain domain) {
    this.domain = domain;
    this.vocabulary = domain.vocabulary();
  }

  public static List<GeneratedFile> generate(LoweredDomain domain) {
    JsonRules json = new JsonRules(domain);
    // A program for the first format cannot complete a problem by clauses.
    int format = domain.ontology().clauses().isEmpty() ? 1 : 2;
    Map<String, Object> document =
        object("$schema", SCHEMA, "format", format, "domain", domain.name());
    document.putAll(json.vocabulary());
    document.put("rules", domain.rules().stream().map(json::rule).toList());
    document.put("tests", domain.tests().stream().map(json::test).toList());
    return List.of(
        new GeneratedFile("rules.json", bytes(document)),
        GeneratedFile.of(SCHEMA, Template.read("documents/" + SCHEMA)));
  }

  /** All but the rules and the tests. */
  public Map<String, Object> vocabulary() {
    Map<String, Measure> measures = domain.measures();
    Retrieval retrieval = domain.retrieval();
    return object(
        "attributes",
            vocabulary.attributes().stream()
                .map(one -> attribute(one, Optional.ofNullable(measures.get(one.name()))))
                .toList(),
        "concepts", domain.ancestors(),
        "assumedClasses", domain.assumedClasses(),
        "disjoint",
            vocabulary.taxonomy().disjointGroups().stream()
                .map(group -> new TreeSet<>(group))
                .toList(),
        "individuals", domain.ontology().individuals().links(),
        "impliedIndividuals", domain.ontology().individuals().implied(),
        "unsettledAttributes", domain.ontology().individuals().unsettled(),
        "unsettlingClasses", domain.ontology().individuals().unsettling(),
        "parts", domain.ontology().parts().all().entrySet().stream().map(this::part).toList(),
        "propositions",
            domain.ontology().propositions().stream().map(JsonRules::proposition).toList(),
        "inferences",
            domain.ontology().clauses().stream()
                .map(clause -> new RawValue(clause.toString()))
                .toList(),
        "retrieval",
            object(
                "neighbours", retrieval.neighbours(),
                "sharpness", number(retrieval.sharpness()),
                "average", word(retrieval.average()),
                "guided", domain.guided()));
  }

  private void addLimits(Attribute attribute, Map<String, Object> fields) {
    AnswerBounds bounds = domain.bounds();
    if (attribute.side() == Side.PROBLEM) {
      bounds.ranges().of(attribute.name()).ifPresent(seen -> fields.put("seen", interval(seen)));
    } else if (attribute.side() == Side.SOLUTION && attribute.kind().isRanged()) {
      fields.put(
          "bounds",
          object(
              "declared",
              attribute.bounds().isPresent(),
              "possible",
              interval(bounds.possible(attribute)),
              "supported",
              interval(bounds.supported(attribute))));
    }
    addModels(attribute, domain.calibration(), fields);
    if (attribute.side() == Side.SOLUTION && !domain.calibration().partial().isEmpty()) {
      List<Object> bands = new ArrayList<>();
      domain
          .calibration()
          .partial()
          .forEach(
              (below, band) -> {
                Map<String, Object> models = object("statedBelow", number(below));
                addModels(attribute, band, models);
                bands.add(models);
              });
      fields.put("partial", bands);
    }
  }

  private static void addModels(
      Attribute attribute, AnswerCalibration calibration, Map<String, Object> fields) {
    IntervalModel width = calibration.intervals().get(attribute.name());
    if (width != null) {
      fields.put(
          "interval",
          object(
              "multiple",
              number(width.multiple()),
              "disagreement",
              power(width.disagreement()),
              "distance",
              power(width.distance()),
              "size",
              power(width.size())));
    }
    ChanceModel chance = calibration.chances().get(attribute.name());
    if (chance != null) {
      fields.put(
          "chance",
          object(
              "intercept",
              number(chance.intercept()),
              "byAgreement",
              number(chance.byAgreement()),
              "byNearness",
              number(chance.byNearness()),
              "usualDistance",
              number(chance.usualDistance()),
              "leastSimilarity",
              number(chance.leastSimilarity())));
    }
  }

  private static Map<String, Object> power(IntervalModel.Power power) {
    return object("unit", number(power.unit()), "exponent", number(power.exponent()));
  }

  private Map<String, Object> part(Map.Entry<List<String>, Description> part) {
    return object(
        "attribute", part.getKey().get(0),
        "name", part.getKey().get(1),
        "values", values(part.getValue(), vocabulary));
  }

  private static Map<String, Object> proposition(Proposition one) {
    return object(
        "variable", one.variable(),
        "meaning", word(one.meaning()),
        "attribute", one.attribute(),
        "value",
            one.value() instanceof Range range ? interval(range) : ((Symbols) one.value()).names());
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
    if (attribute.notation() != Notation.PLAIN) {
      fields.put("notation", word(attribute.notation()));
    }
    addLimits(attribute, fields);
    measure.ifPresent(known -> fields.put("similarity", JsonSimilarity.of(known)));
    return fields;
  }

  private Map<String, Object> rule(LoweredRule lowered) {
    Rule rule = lowered.rule();
    Map<String, Object> fields =
        object(
            "name",
            rule.name(),
            "text",
            new RuleWords(vocabulary).rule(rule),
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
            "via", values(new Description(domain.viaValuesOf(lowered)), vocabulary),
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
    if (!test.demands().isEmpty()) {
      fields.put("where", test.demands());
    }
    test.source()
        .ifPresent(
            id -> {
              int row = domain.cases().ids().indexOf(id);
              fields.put(
                  "source",
                  object(
                      "id",
                      id,
                      "general",
                      domain.cases().isGeneral(row),
                      "problem",
                      values(domain.cases().problem(row), vocabulary),
                      "solution",
                      values(domain.cases().solution(row), vocabulary)));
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
      } else if (condition.constraint() instanceof Constraint.Unstated) {
        fields.put("unknown", true);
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
    } else if (change instanceof Change.BySymbol table) {
      fields.put(key(table), new TreeMap<>(table.entries()));
    } else if (change instanceof Change.ByCurve curve) {
      String height = Shift.multiplies(change) ? "factor" : "amount";
      fields.put(
          Shift.multiplies(change) ? "curve" : "amountCurve",
          curve.knots().stream()
              .map(knot -> object("at", number(knot.at()), height, number(knot.height())))
              .toList());
    }
    Shift.unknownEntry(change).ifPresent(entry -> fields.put("ifUnknown", number(entry)));
    return fields;
  }

  /** A reader that knows only plain tables must not take one of members for them. */
  private static String key(Change.BySymbol table) {
    if (table.eachMember()) {
      return Shift.multiplies(table) ? "memberFactors" : "memberAmounts";
    }
    return Shift.multiplies(table) ? "table" : "amountTable";
  }
}
