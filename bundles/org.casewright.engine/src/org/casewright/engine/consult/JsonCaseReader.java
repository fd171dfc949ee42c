package org.casewright.engine.consult;

import java.util.Map;
import org.casewright.domain.Domain;
import org.casewright.engine.diagnose.ConfirmedDiagnoses;
import org.casewright.engine.solve.JsonQuery;
import org.casewright.engine.solve.JsonQueryReader;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Place;
import org.casewright.runtime.cases.Case;
import org.casewright.runtime.text.CellWords;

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
   * @throws InputException also for a value that would not be kept, or a diagnosis that no case has
   */
  public Case read(Map<?, ?> object) {
    JsonQuery query = reader.read(object);
    if (!query.unread().isEmpty()) {
      throw new InputException(
          "unknown-column",
          Place.NOWHERE,
          "The cases have no attribute " + CellWords.quote(query.unread().get(0)) + ".",
          "Leave it out, or declare it.");
    }
    if (!query.diagnostics().isEmpty()) {
      Diagnostic lost = query.diagnostics().get(0);
      throw new InputException(
          lost.code(), lost.place(), lost.message(), "Correct it, or leave it out.");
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
