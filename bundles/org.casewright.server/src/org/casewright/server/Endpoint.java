package org.casewright.server;

import java.util.List;
import java.util.Locale;

/** What can be asked of the service. Routing and the OpenAPI document both go by this. */
enum Endpoint {
  SOLVE("Retrieves and adapts a solution.", QueryParameter.EXPLAIN, QueryParameter.NEAREST),
  NEAREST("Lists the nearest cases, with each attribute's similarity.", QueryParameter.COUNT),
  DIAGNOSE("Finds all the faults.", QueryParameter.ASK, QueryParameter.NEAREST),
  ASK("Diagnoses, and names the findings most worth asking for.", QueryParameter.COUNT),
  RETAIN("Adds solved queries to the cases, all or none.");

  final String summary;
  final List<QueryParameter> parameters;

  Endpoint(String summary, QueryParameter... parameters) {
    this.summary = summary;
    this.parameters = List.of(parameters);
  }

  String word() {
    return name().toLowerCase(Locale.ROOT);
  }

  String path() {
    return "/" + word();
  }
}
