package org.casewright.engine.diagnose;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.casewright.diagnosis.cases.CaseDiagnoses;
import org.casewright.domain.Domain;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Place;
import org.casewright.runtime.Spelling;
import org.casewright.runtime.cases.Case;
import org.casewright.runtime.diagnosis.cases.Solutions;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Value;

/** Puts confirmed diagnoses in the place of a query's solution. */
public final class ConfirmedDiagnoses {
  private final Domain domain;
  private final Solutions solutions;
  private final Set<String> known = new TreeSet<>();

  public ConfirmedDiagnoses(Domain domain) {
    this.domain = domain;
    solutions = new Solutions(domain.vocabulary());
    known.addAll(CaseDiagnoses.of(domain.stated()).names());
    known.addAll(domain.vocabulary().taxonomy().concepts());
    for (Attribute attribute : domain.vocabulary().attributes(Side.SOLUTION)) {
      known.addAll(
          attribute.kind() == Kind.YES_NO ? List.of(attribute.name()) : attribute.levels());
    }
  }

  /** The diagnoses that a query's own file gives it. */
  public List<String> statedBy(Case query) {
    return solutions.diagnosesOf(query.values());
  }

  /**
   * The query's findings and extra information, with the diagnoses.
   *
   * @param diagnoses none for a healthy case
   * @param newAllowed whether a diagnosis may be one that the domain has never had, and so perhaps
   *     a typo
   */
  public Description valuesOf(Case query, List<String> diagnoses, boolean newAllowed) {
    for (String diagnosis : diagnoses) {
      if (!newAllowed && !known.contains(diagnosis)) {
        throw new InputException(
            "unknown-diagnosis",
            Place.of(domain.source().file()),
            "No case has the diagnosis \"" + diagnosis + "\", so nothing is retained.",
            Spelling.suggest(diagnosis, known)
                + " A new one needs casewright retain --new-diagnoses.");
      }
    }
    return side(query, Side.PROBLEM)
        .with(solutions.solutionOf(diagnoses))
        .with(side(query, Side.INFO));
  }

  private Description side(Case query, Side side) {
    Map<String, Value> values = new LinkedHashMap<>();
    for (Attribute attribute : domain.vocabulary().attributes(side)) {
      query.values().get(attribute.name()).ifPresent(value -> values.put(attribute.name(), value));
    }
    return new Description(values);
  }
}
