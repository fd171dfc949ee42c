package org.casewright.engine.diagnose;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import org.casewright.checking.diagnose.Preconditions;
import org.casewright.diagnosis.knowledge.DiagnosticProfiles;
import org.casewright.domain.Domain;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Progress;
import org.casewright.runtime.diagnosis.CoveringRelation;
import org.casewright.runtime.diagnosis.cases.DiagnosedCases;
import org.casewright.runtime.diagnosis.cases.Solutions;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Partition;
import org.casewright.runtime.vocabulary.Side;

/** A domain's diagnoses against its findings: what the cases show, to set partitions up by. */
public final class PartitionSurvey {
  private final Domain domain;
  private final DiagnosedCases cases;
  private final DiagnosticProfiles profiles;
  private final Solutions solutions;
  private final Map<String, Integer> numbers = new TreeMap<>();

  /**
   * @throws InputException if the cases have no diagnoses or no findings
   */
  public PartitionSurvey(Domain domain, Progress progress) {
    this(domain, Preconditions.cases(domain, 1), Optional.empty(), progress);
  }

  private PartitionSurvey(
      Domain domain, DiagnosedCases cases, Optional<DiagnosticProfiles> known, Progress progress) {
    this.domain = domain;
    this.cases = cases;
    profiles = known.orElseGet(() -> new DiagnosticProfiles(cases, progress));
    solutions = new Solutions(domain.vocabulary());
    for (int number = 0; number < cases.names().size(); number++) {
      if (cases.count(number) > 0) {
        numbers.put(cases.names().get(number), number);
      }
    }
  }

  /**
   * Of a domain that may be this one's with other partitions, in which case nothing is counted
   * again.
   */
  public PartitionSurvey on(Domain edited, Progress progress) {
    return edited.cases() == domain.cases()
            && edited.knowledge().implications().equals(domain.knowledge().implications())
        ? new PartitionSurvey(edited, cases, Optional.of(profiles), progress)
        : new PartitionSurvey(edited, progress);
  }

  public List<Partition> partitions() {
    return domain.knowledge().partitions();
  }

  /** Those that some case has, by name. */
  public List<String> diagnoses() {
    return List.copyOf(numbers.keySet());
  }

  public List<Attribute> findings() {
    return domain.vocabulary().attributes(Side.PROBLEM);
  }

  public int count(String diagnosis) {
    return cases.count(numberOf(diagnosis));
  }

  public List<String> diagnosesOf(Partition partition) {
    return diagnoses().stream().filter(one -> solutions.isIn(partition, one)).toList();
  }

  /** The names of the partitions that hold the diagnosis. */
  public List<String> holdersOf(String diagnosis) {
    return partitions().stream()
        .filter(partition -> solutions.isIn(partition, diagnosis))
        .map(Partition::name)
        .toList();
  }

  /** Those that no partition holds. */
  public List<String> unplaced() {
    return diagnoses().stream().filter(one -> holdersOf(one).isEmpty()).toList();
  }

  /** The value of the attribute that speaks most for the diagnosis, if any does beyond chance. */
  public Optional<CoveringRelation> sign(String diagnosis, Attribute finding) {
    return profiles.of(numberOf(diagnosis)).stream()
        .filter(relation -> relation.attribute().equals(finding.name()))
        .findFirst();
  }

  /** A partition of these diagnoses, with the findings that speak for any of them. */
  public Partition draft(String name, List<String> diagnoses) {
    return new Partition(
        name,
        diagnoses,
        findings().stream()
            .filter(finding -> diagnoses.stream().anyMatch(one -> sign(one, finding).isPresent()))
            .map(finding -> new Partition.FindingSelector(finding.name(), Optional.empty()))
            .toList());
  }

  private int numberOf(String diagnosis) {
    return Objects.requireNonNull(numbers.get(diagnosis));
  }
}
