package org.casewright.workbench.pages.partitions;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.casewright.dsl.edit.PartitionEdits;
import org.casewright.engine.diagnose.PartitionSurvey;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Partition;
import org.casewright.workbench.pages.frame.DomainSession;
import org.casewright.workbench.pages.parts.Parts;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Composite;

/** One partition's diagnoses, and all findings against them, to tick. */
final class PartitionTicks {
  private static final int MOST_COLUMNS = 24;

  private final DomainSession session;
  private final TickTable diagnoses;
  private final TickTable findings;
  private Optional<Shown> shown = Optional.empty();

  private record Shown(PartitionSurvey survey, Partition partition) {}

  PartitionTicks(Composite parent, DomainSession session) {
    this.session = session;
    SashForm sash = Parts.sash(parent, SWT.HORIZONTAL);
    diagnoses = new TickTable(sash, "diagnoses", this::tickDiagnosis);
    findings = new TickTable(sash, "findings", this::tickFinding);
    sash.setWeights(2, 3);
  }

  void show(PartitionSurvey survey, Partition partition) {
    shown = Optional.of(new Shown(survey, partition));
    List<String> held = survey.diagnosesOf(partition);
    diagnoses.show(
        new TickTable.TickRows(
            List.of("Diagnosis", "Cases", "Partition"),
            survey.diagnoses(),
            Set.copyOf(held),
            (name, column) ->
                column == 1
                    ? Numbers.grouped(survey.count(name))
                    : holders(survey.holdersOf(name))));
    List<String> columns =
        held.stream()
            .sorted(Comparator.comparingInt(survey::count).reversed())
            .limit(MOST_COLUMNS)
            .toList();
    Map<String, Attribute> attributes = new LinkedHashMap<>();
    survey.findings().forEach(finding -> attributes.put(finding.name(), finding));
    findings.show(
        new TickTable.TickRows(
            Stream.concat(Stream.of("Finding"), columns.stream()).toList(),
            List.copyOf(attributes.keySet()),
            partition.findings().stream()
                .map(Partition.FindingSelector::attribute)
                .collect(Collectors.toSet()),
            (name, column) ->
                sign(
                    survey,
                    columns.get(column - 1),
                    Objects.requireNonNull(attributes.get(name)))));
  }

  private static String holders(List<String> names) {
    return names.isEmpty() ? "(none)" : String.join(", ", names);
  }

  private static String sign(PartitionSurvey survey, String diagnosis, Attribute finding) {
    return survey
        .sign(diagnosis, finding)
        .map(
            relation ->
                finding.show(relation.value()) + ": " + Numbers.percent(relation.frequency()))
        .orElse("");
  }

  private void tickDiagnosis(String diagnosis, boolean held) {
    Shown now = shown.orElseThrow();
    edit(
        edits ->
            edits.setDiagnosis(now.partition().name(), diagnosis, held, now.survey().diagnoses()));
  }

  private void tickFinding(String attribute, boolean held) {
    String partition = shown.orElseThrow().partition().name();
    edit(edits -> edits.setFinding(partition, attribute, held));
  }

  private void edit(Function<PartitionEdits, String> change) {
    session.edit(
        "Changing the partition",
        text -> change.apply(new PartitionEdits(text.parsed(), text.domain())),
        made -> shown.filter(now -> !made).ifPresent(now -> show(now.survey(), now.partition())));
  }
}
