package org.casewright.server;

import static org.casewright.reports.Json.object;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.diagnosis.cases.Solutions;

/** Describes the service for one version of its domain, in OpenAPI 3.0. */
record OpenApiDocument(DomainVersion version, ServiceOptions options) {
  Map<String, Object> json() {
    Map<String, Object> paths = new LinkedHashMap<>();
    for (Endpoint endpoint : Endpoint.values()) {
      if (isOffered(endpoint)) {
        paths.put(endpoint.path(), object("post", operation(endpoint)));
      }
    }
    paths.put(
        RequestHandler.HEALTH,
        object(
            "get",
            object(
                "operationId",
                "health",
                "summary",
                "Tells whether the service is up, and has the files' latest state.",
                "security",
                List.of(),
                "responses",
                object("200", body("The state.", JsonSchemas.named("Health"))))));
    Map<String, Object> components = object("schemas", new JsonSchemas(version.domain).all());
    Map<String, Object> document =
        object(
            "openapi",
            "3.0.3",
            "info",
            object("title", version.domain.name(), "version", version.name),
            "paths",
            paths,
            "components",
            components);
    if (options.token().isPresent()) {
      components.put(
          "securitySchemes", object("token", object("type", "http", "scheme", "bearer")));
      document.put("security", List.of(object("token", List.of())));
    }
    return document;
  }

  private boolean isOffered(Endpoint endpoint) {
    return switch (endpoint) {
      case SOLVE, NEAREST -> true;
      case DIAGNOSE, ASK -> Solutions.canHoldDiagnoses(version.domain.vocabulary());
      case RETAIN -> options.retains();
    };
  }

  private static Map<String, Object> operation(Endpoint endpoint) {
    String answer =
        switch (endpoint) {
          case SOLVE -> "Answer";
          case NEAREST -> "Ranking";
          case DIAGNOSE, ASK -> "Diagnosis";
          case RETAIN -> "Retained";
        };
    Map<String, Object> request =
        body(
            "One, or an array of at most " + Numbers.grouped(RequestBody.MOST_QUERIES) + ".",
            oneOrSeveral(endpoint == Endpoint.RETAIN ? "Case" : "Query"));
    request.put("required", true);
    return object(
        "operationId", endpoint.word(),
        "summary", endpoint.summary,
        "parameters", endpoint.parameters.stream().map(OpenApiDocument::parameter).toList(),
        "requestBody", request,
        "responses",
            object(
                "200",
                    body(
                        "An object for an object, and an array for an array.",
                        oneOrSeveral(answer)),
                "default", body("Why nothing was answered.", JsonSchemas.named("Errors"))));
  }

  private static Map<String, Object> parameter(QueryParameter parameter) {
    return object(
        "name",
        parameter.word(),
        "in",
        "query",
        "description",
        parameter.description,
        "schema",
        parameter.isFlag()
            ? object("type", "boolean")
            : object("type", "integer", "minimum", 1, "maximum", QueryParameter.MOST));
  }

  private static Map<String, Object> oneOrSeveral(String name) {
    Map<String, Object> one = JsonSchemas.named(name);
    return object("oneOf", List.of(one, JsonSchemas.arrayOf(one)));
  }

  private static Map<String, Object> body(String description, Map<String, Object> schema) {
    return object(
        "description",
        description,
        "content",
        object("application/json", object("schema", schema)));
  }
}
