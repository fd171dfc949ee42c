package org.casewright.workbench.pages.cases;

import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import org.casewright.checking.audit.Suspicion;
import org.casewright.domain.decisions.CaseDecision;
import org.casewright.domain.decisions.CaseSheet;

/** Which cases the grid lists, before any filter. */
enum CaseScope {
  ALL("All cases"),
  SUSPECT("With findings"),
  OF_FINDING("Of selected findings"),
  CHANGED("Corrected or written"),
  SET_ASIDE("Set aside");

  private final String label;

  CaseScope(String label) {
    this.label = label;
  }

  String label() {
    return label;
  }

  boolean followsFindings() {
    return this == SUSPECT || this == OF_FINDING;
  }

  /** Tells by the sheet's row whether a case is listed. */
  IntPredicate on(CaseSheet sheet, Set<String> suspects, List<Suspicion> selected) {
    return switch (this) {
      case ALL -> row -> true;
      case SUSPECT -> row -> suspects.contains(sheet.cases().id(row));
      case OF_FINDING -> {
        Set<String> named =
            selected.stream().flatMap(one -> one.cases().stream()).collect(Collectors.toSet());
        yield row -> named.contains(sheet.cases().id(row));
      }
      case CHANGED ->
          row ->
              sheet.isWritten(row)
                  || sheet.decisionsAbout(row).stream()
                      .anyMatch(one -> one.is(CaseDecision.Action.CORRECT));
      case SET_ASIDE -> sheet::isSetAside;
    };
  }
}
