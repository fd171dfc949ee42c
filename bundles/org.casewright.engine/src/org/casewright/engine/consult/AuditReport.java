package org.casewright.engine.consult;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.casewright.checking.audit.Audit;
import org.casewright.checking.audit.Suspicion;
import org.casewright.domain.Domain;
import org.casewright.domain.decisions.DecidedCases;
import org.casewright.reports.Json;
import org.casewright.reports.ResultTable;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.Progress;
import org.casewright.runtime.Spelling;
import org.casewright.runtime.vocabulary.Attribute;

/** An audit's findings as sentences, a table and JSON objects. */
public record AuditReport(Domain domain, List<Suspicion> findings) {
  private static final double HUNDREDTHS = 100;

  public static AuditReport of(Domain domain, Progress progress) {
    return new AuditReport(domain, Audit.of(domain, progress));
  }

  /** As in {@code 3 findings among 120 cases: 2 outlier, 1 duplicate.} */
  public String summary() {
    Map<Suspicion.Fault, Integer> counts = new TreeMap<>();
    findings.forEach(one -> counts.merge(one.fault(), 1, Integer::sum));
    List<String> kinds = new ArrayList<>();
    counts.forEach((fault, count) -> kinds.add(Numbers.grouped(count) + " " + fault.code()));
    DecidedCases decided = domain.knowledge().decided();
    return (findings.isEmpty() ? "No finding" : Numbers.count(findings.size(), "finding"))
        + " among "
        + Numbers.count(domain.stated().size(), "case")
        + (kinds.isEmpty() ? "." : ": " + String.join(", ", kinds) + ".")
        + (decided.setAside().isEmpty() && decided.confirmed().isEmpty()
            ? ""
            : " Set aside: "
                + decided.setAside().size()
                + ". Confirmed: "
                + decided.confirmed().size()
                + ".");
  }

  /** The code and the cases, then the evidence and the fix on a line each. */
  public static String text(Suspicion finding) {
    return finding.fault().code()
        + ": "
        + Spelling.list(finding.cases())
        + "\n  "
        + finding.evidence()
        + "\n  "
        + finding.fix();
  }

  public static Map<String, Object> json(Suspicion finding) {
    Map<String, Object> fields =
        Json.object("code", finding.fault().code(), "cases", finding.cases());
    finding.attribute().ifPresent(attribute -> fields.put("attribute", attribute.name()));
    fields.put("suspects", finding.suspects());
    finding
        .likely()
        .ifPresent(
            value -> fields.put("likely", Json.of(finding.attribute().orElseThrow(), value)));
    fields.put("certainty", certainty(finding));
    fields.put("evidence", finding.evidence());
    fields.put("fix", finding.fix());
    return fields;
  }

  public ResultTable table() {
    return new ResultTable(
        "Suspect cases",
        List.of("code", "cases", "attribute", "certainty", "evidence", "fix"),
        findings.stream()
            .map(
                one ->
                    List.<Object>of(
                        one.fault().code(),
                        String.join(", ", one.cases()),
                        one.attribute().map(Attribute::name).orElse(""),
                        certainty(one),
                        one.evidence(),
                        one.fix()))
            .toList());
  }

  private static double certainty(Suspicion finding) {
    return Math.floor(finding.certainty() * HUNDREDTHS) / HUNDREDTHS;
  }
}
