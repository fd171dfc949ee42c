package org.casewright.workbench.pages.cases;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.casewright.checking.audit.Suspicion;
import org.casewright.domain.decisions.CaseDecision;
import org.casewright.domain.decisions.LoggedDecision;
import org.casewright.runtime.vocabulary.Attribute;

/** What the grid's cells say, and what is to be said about them. For one thread at a time. */
final class GridCells {
  /** What was entered shows at once, though the domain takes a moment to follow. */
  private final List<Map<String, Map<String, String>>> pending = new ArrayList<>();

  private GridContent content;
  private Map<String, List<Suspicion>> findings = Map.of();

  private String typedCase = "";
  private String typedAttribute = "";

  GridCells(GridContent content) {
    this.content = content;
  }

  /** The cells as they show now, for another thread to read. */
  GridCells snapshot() {
    GridCells copy = new GridCells(content);
    copy.pending.addAll(pending);
    return copy;
  }

  GridContent content() {
    return content;
  }

  void setContent(GridContent next) {
    content = next;
  }

  /**
   * @param byCase the findings of which each case is a suspect
   */
  void setFindings(Map<String, List<Suspicion>> byCase) {
    findings = byCase;
  }

  /** The cell is known by name from now on, since the grid may scroll before the typing ends. */
  void startTyping(int position, int column) {
    typedCase = content.idAt(position);
    typedAttribute = attribute(column).name();
  }

  /** By case and attribute, what has been typed. */
  Map<String, Map<String, String>> typed(String text) {
    return Map.of(typedCase, Map.of(typedAttribute, text));
  }

  void expect(Map<String, Map<String, String>> entered) {
    pending.add(0, entered);
  }

  void forget(Map<String, Map<String, String>> entered) {
    pending.removeIf(one -> one == entered);
  }

  Attribute attribute(int column) {
    return content.rows().attributes().get(column);
  }

  String text(int position, int column) {
    String name = attribute(column).name();
    return pending.stream()
        .flatMap(
            entered ->
                Stream.ofNullable(entered.getOrDefault(content.idAt(position), Map.of()).get(name)))
        .findFirst()
        .orElseGet(() -> content.text(position, name));
  }

  boolean isCorrected(int position, int column) {
    return content
        .rowAt(position)
        .filter(row -> content.sheet().isCorrected(row, attribute(column).name()))
        .isPresent();
  }

  List<Suspicion> findingsAt(int position) {
    return content.isSetAside(position)
        ? List.of()
        : findings.getOrDefault(content.idAt(position), List.of());
  }

  boolean isSuspect(int position, int column) {
    return findingsAt(position).stream().anyMatch(one -> isAbout(one, column));
  }

  /** The decisions and findings that bear on a cell; for column -1, on the whole case. */
  String note(int position, int column) {
    if (content.rowAt(position).isEmpty()) {
      return "Type or paste in this row to add a case.";
    }
    int row = content.rowAt(position).get();
    List<String> sentences = new ArrayList<>();
    for (LoggedDecision one : content.sheet().decisionsAbout(row)) {
      String reason = one.decision().reason();
      if (!one.is(CaseDecision.Action.CORRECT)) {
        sentences.add(
            (one.is(CaseDecision.Action.CONFIRM) ? "Confirmed. " : "Set aside. ") + reason);
      } else if (column >= 0
          && one.decision().corrections().containsKey(attribute(column).name())) {
        String before = content.sheet().uncorrectedText(row, attribute(column).name());
        sentences.add("Corrected from " + (before.isEmpty() ? "unknown" : before) + ". " + reason);
      }
    }
    findingsAt(position).stream()
        .filter(one -> column < 0 || one.attribute().isEmpty() || isAbout(one, column))
        .forEach(one -> sentences.add(one.evidence()));
    return String.join(" ", sentences).strip();
  }

  private boolean isAbout(Suspicion finding, int column) {
    return finding
        .attribute()
        .filter(one -> one.name().equals(attribute(column).name()))
        .isPresent();
  }
}
