package org.casewright.export;

import java.util.Optional;
import org.casewright.diagnosis.DiagnosisOptions;

/**
 * What to generate.
 *
 * @param packageName for a target that has one; if empty, it is made from the domain's name
 * @param diagnosis as {@code diagnose} takes them, for code that diagnoses
 */
public record ExportOptions(
    Target target, Optional<String> packageName, DiagnosisOptions diagnosis) {
  public ExportOptions(Target target, Optional<String> packageName) {
    this(target, packageName, DiagnosisOptions.DEFAULT);
  }

  public static ExportOptions of(Target target) {
    return new ExportOptions(target, Optional.empty());
  }

  public boolean setsDiagnosis() {
    return !diagnosis.equals(DiagnosisOptions.DEFAULT);
  }
}
