package org.casewright.workbench.pages.rules;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.casewright.checking.CheckResult;
import org.casewright.checking.RuleCoverage;
import org.casewright.checking.RuleStatus;
import org.casewright.domain.Domain;
import org.casewright.runtime.Place;
import org.casewright.runtime.rules.RuleWords;
import org.casewright.workbench.kit.Icon;
import org.casewright.workbench.kit.Rows;
import org.casewright.workbench.pages.parts.ListRows;

/**
 * One rule of the list. Rows arrive a moment after their domain, so each one brings its own.
 *
 * @param standing empty if the rule is disabled
 */
record RuleRow(
    String name,
    String reading,
    Place place,
    Optional<RuleStatus> standing,
    Domain domain,
    RuleCoverage coverage) {
  /** Those with the gravest flaw come first, and the disabled ones last. */
  static List<RuleRow> all(Domain domain, CheckResult check) {
    RuleWords words = new RuleWords(domain.vocabulary());
    RuleCoverage coverage = new RuleCoverage(domain);
    return Stream.concat(
            RuleStatus.ofAll(check).stream()
                .sorted(RuleStatus.WORST_FIRST)
                .map(
                    one ->
                        new RuleRow(
                            one.rule().name(),
                            words.rule(one.rule()),
                            domain.knowledge().placeOf("rule", one.rule().name()),
                            Optional.of(one),
                            domain,
                            coverage)),
            domain.knowledge().disabled().stream()
                .map(
                    one ->
                        new RuleRow(
                            one.name(),
                            words.rule(one),
                            domain.knowledge().placeOf("rule", one.name()),
                            Optional.empty(),
                            domain,
                            coverage)))
        .toList();
  }

  static Rows table(List<RuleRow> rows) {
    return new ListRows<>(rows)
        .icons(
            row ->
                Optional.of(
                    row.standing
                        .map(one -> one.severity().map(Icon::of).orElse(Icon.ACCEPT))
                        .orElse(Icon.POSTPONE)))
        .column("Rule", RuleRow::name)
        .column("Status", row -> row.standing.map(RuleStatus::status).orElse("disabled"))
        .column("Gain", row -> row.cell(one -> one.evidence().gain().describe()))
        .column("Origin", row -> row.cell(RuleStatus::origin))
        .column(
            "Priority",
            row -> row.standing.<Object>map(one -> one.rule().priority()).orElse(Double.NaN))
        .column("Reading", RuleRow::reading);
  }

  private Object cell(Function<RuleStatus, Object> of) {
    return standing.map(of).orElse("");
  }
}
