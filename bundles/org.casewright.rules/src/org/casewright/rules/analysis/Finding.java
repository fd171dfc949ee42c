package org.casewright.rules.analysis;

import java.util.List;
import java.util.Optional;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.Place;
import org.casewright.runtime.Severity;
import org.casewright.runtime.rules.Rule;

/**
 * A diagnostic about a rule, a test or a case.
 *
 * @param rule the name of the rule that it is about; empty if it is about something else
 * @param others the other rules or cases involved
 * @param counterexample shows the flaw, with the first of the others
 */
public record Finding(
    Diagnostic diagnostic,
    String rule,
    List<String> others,
    Optional<Counterexample> counterexample,
    List<Fix> fixes) {

  public static Finding of(Diagnostic diagnostic) {
    return new Finding(diagnostic, "", List.of(), Optional.empty(), List.of());
  }

  public String code() {
    return diagnostic.code();
  }

  public Finding at(Place place) {
    return new Finding(diagnostic.at(place), rule, others, counterexample, fixes);
  }

  static Finding about(
      Rule rule, Severity severity, String code, String message, String remedy, Fix... fixes) {
    return new Finding(
        new Diagnostic(severity, code, Place.NOWHERE, message, remedy),
        rule.name(),
        List.of(),
        Optional.empty(),
        List.of(fixes));
  }

  Finding involving(List<String> names, Optional<Counterexample> shown) {
    return new Finding(diagnostic, rule, names, shown, fixes);
  }
}
