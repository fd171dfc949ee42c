package org.casewright.server;

import static org.casewright.reports.Json.object;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.casewright.domain.Domain;
import org.casewright.runtime.demands.DemandReader;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Side;

/** The shapes of a domain's queries and answers. Fields may be added, so all are open. */
record JsonSchemas(Domain domain) {
  private static final Map<String, Object> TEXT = object("type", "string");
  private static final Map<String, Object> NUMBER = object("type", "number", "nullable", true);
  private static final Map<String, Object> TRUTH = object("type", "boolean");
  private static final Map<String, Object> TEXTS = arrayOf(TEXT);
  private static final Map<String, Object> OBJECTS = arrayOf(object("type", "object"));
  private static final Map<String, Object> DIAGNOSTICS = arrayOf(named("Diagnostic"));

  static Map<String, Object> named(String name) {
    return object("$ref", "#/components/schemas/" + name);
  }

  static Map<String, Object> arrayOf(Map<String, Object> item) {
    return object("type", "array", "items", item);
  }

  Map<String, Object> all() {
    Map<String, Object> query = byAttribute(Side.PROBLEM, JsonSchemas::stated);
    Map<String, Object> solved = new LinkedHashMap<>(query);
    solved.putAll(byAttribute(Side.SOLUTION, JsonSchemas::stated));
    solved.putAll(byAttribute(Side.INFO, JsonSchemas::stated));
    query.putIfAbsent(DemandReader.COLUMN, object("oneOf", List.of(TEXT, TEXTS)));
    Map<String, Object> ranked =
        object(
            "case",
            TEXT,
            "similarity",
            NUMBER,
            "solution",
            named("Solution"),
            "attributes",
            object("type", "object"));
    return object(
        "Query", fields(query),
        "Case", fields(solved),
        "Solution", fields(byAttribute(Side.SOLUTION, JsonSchemas::answered)),
        "RankedCase", fields(ranked),
        "Answer", line(answer()),
        "Ranking", line(object("nearest", arrayOf(named("RankedCase")))),
        "Diagnosis", line(diagnosis()),
        "Retained", fields(object("case", TEXT, "version", TEXT)),
        "Health", fields(object("status", choice(List.of("ok", "stale")), "version", TEXT)),
        "Diagnostic", fields(object("code", TEXT, "place", TEXT, "message", TEXT, "remedy", TEXT)),
        "Errors", fields(object("errors", DIAGNOSTICS)));
  }

  private Map<String, Object> answer() {
    return object(
        "solved", TRUTH,
        "declined", TEXT,
        "solution", named("Solution"),
        "interval", fields(byAttribute(Side.SOLUTION, one -> arrayOf(answered(one)))),
        "chance", fields(byAttribute(Side.SOLUTION, one -> NUMBER)),
        "sources", TEXTS,
        "rules", TEXTS,
        "similarity", NUMBER,
        "unhandled", TEXTS,
        "undecided", TEXTS,
        "tied", fields(byAttribute(Side.SOLUTION, one -> arrayOf(answered(one)))),
        "outside", TEXTS,
        "bounded", TEXTS,
        "unmet", TEXTS,
        "nearest", arrayOf(named("RankedCase")),
        "explanation", object("type", "object"));
  }

  private static Map<String, Object> diagnosis() {
    return object(
        "solved", TRUTH,
        "diagnoses", TEXTS,
        "outcome", TEXT,
        "similarity", NUMBER,
        "confidence", NUMBER,
        "coverage", NUMBER,
        "sources", OBJECTS,
        "alternatives", OBJECTS,
        "explanations", OBJECTS,
        "unexplained", TEXTS,
        "unexamined", TEXTS,
        "ask", TEXTS,
        "questions", OBJECTS,
        "nearest", arrayOf(named("RankedCase")));
  }

  private static Map<String, Object> line(Map<String, Object> own) {
    own.putAll(object("query", TEXT, "version", TEXT, "warnings", DIAGNOSTICS));
    Map<String, Object> schema = fields(own);
    schema.put("required", List.of("query", "version"));
    return schema;
  }

  /** A text is always allowed, and is read as a query file's cell. */
  private static Map<String, Object> stated(Attribute attribute) {
    Map<String, Object> text = object("type", "string", "nullable", true);
    Map<String, Object> schema =
        switch (attribute.kind()) {
          case SET -> object("anyOf", List.of(TEXTS, text));
          case YES_NO -> object("anyOf", List.of(TRUTH, text));
          default -> attribute.isPlainNumber() ? object("anyOf", List.of(NUMBER, text)) : text;
        };
    schema.put("description", description(attribute));
    return schema;
  }

  private static String description(Attribute attribute) {
    String values =
        attribute.levels().isEmpty() ? "" : ": " + String.join(", ", attribute.levels());
    return switch (attribute.kind()) {
      case SET -> "Any number of values" + values + ".";
      case YES_NO -> "Yes or no.";
      case DATE -> "A date, such as 2031-12-24.";
      case ORDERED -> "A level, from low to high" + values + ".";
      case NUMBER -> "A value such as " + attribute.notation().example() + ", or an interval.";
      case SYMBOL -> attribute.isText() ? "Free text." : "One value" + values + ".";
    };
  }

  /** A number is a text where it is an interval. */
  private static Map<String, Object> answered(Attribute attribute) {
    if (attribute.isPlainNumber()) {
      return object("anyOf", List.of(NUMBER, TEXT));
    }
    return attribute.kind() == Kind.SET ? TEXTS : TEXT;
  }

  private Map<String, Object> byAttribute(Side side, Function<Attribute, Object> schema) {
    Map<String, Object> schemas = new LinkedHashMap<>();
    domain.vocabulary().attributes(side).forEach(one -> schemas.put(one.name(), schema.apply(one)));
    return schemas;
  }

  private static Map<String, Object> choice(List<String> values) {
    return object("type", "string", "enum", values);
  }

  private static Map<String, Object> fields(Map<String, Object> properties) {
    return object("type", "object", "properties", properties);
  }
}
