package org.casewright.server;

import java.util.List;
import java.util.Map;
import org.casewright.reports.Json;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.Place;

/** A request that is not answered, with its HTTP status and the reasons. */
final class Rejection extends RuntimeException {
  private static final long serialVersionUID = 1L;

  final int status;
  private final transient List<Diagnostic> diagnostics;

  Rejection(int status, List<Diagnostic> diagnostics) {
    super(null, null, false, false);
    this.status = status;
    this.diagnostics = diagnostics;
  }

  Rejection(int status, String code, String cause, String remedy) {
    this(status, List.of(Diagnostic.error(code, Place.NOWHERE, cause, remedy)));
  }

  Map<String, Object> body() {
    return Json.object("errors", json(diagnostics));
  }

  static List<Map<String, Object>> json(List<Diagnostic> diagnostics) {
    return diagnostics.stream()
        .map(
            one ->
                Json.object(
                    "code", one.code(),
                    "place", one.place().toString(),
                    "message", one.message(),
                    "remedy", one.remedy()))
        .toList();
  }
}
