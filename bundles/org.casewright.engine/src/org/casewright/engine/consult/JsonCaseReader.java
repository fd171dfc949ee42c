package org.casewright.engine.consult;

import java.util.Map;
import org.casewright.domain.Domain;
import org.casewright.engine.diagnose.ConfirmedDiagnoses;
import org.casewright.engine.solve.JsonQuery;
import org.casewright.engine.solve.JsonQueryReader;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.InputException;
import org.casewright.runtime.cases.Case;

/** Reads a JSON query together with the solution that proved right. */
public final class JsonCaseReader {
  private final Domain domain;
  private final JsonQueryReader reader;

  public JsonCaseReader(Domain domain) {
    this.domain = domain;
    this.reader = new JsonQueryReader(domain);
  }

  /**
   * @return without a name, unless the object gives one
   * @throws InputException also for a key that would not be kept, or a diagnosis that no case has
   */
  public Case read(Map<?, ?> object) {
    JsonQuery query = reader.read(object);
    if (!query.diagnostics().isEmpty()) {
      Diagnostic unknown = query.diagnostics().get(0);
      throw new InputException(
          unknown.code(), unknown.place(), unknown.message(), "Leave it out, or declare it.");
    }
    Case read = new Case(query.name().orElse(""), false, query.values());
    query.query().problemAlone(query.name().orElse("to retain"));
    if (domain.isForDiagnosis()) {
      ConfirmedDiagnoses diagnoses = new ConfirmedDiagnoses(domain);
      diagnoses.valuesOf(read, diagnoses.statedBy(read), false);
    }
    return read;
  }
}
