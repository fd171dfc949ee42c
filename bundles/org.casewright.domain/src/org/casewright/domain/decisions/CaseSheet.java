package org.casewright.domain.decisions;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.casewright.domain.Domain;
import org.casewright.domain.forms.Form;
import org.casewright.runtime.Place;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Value;

/**
 * Every case of a domain with its corrections, those that are set aside included. Rows count all of
 * them. Safe for any thread.
 */
public final class CaseSheet {
  private final Domain domain;
  private final CaseBase undecided;
  private final CaseBase cases;
  private final Map<String, Integer> rowsById = new HashMap<>();
  private final Map<Integer, List<LoggedDecision>> decisions = new HashMap<>();
  private final int[] rowsInDomain;

  public CaseSheet(Domain domain) {
    this.domain = domain;
    undecided = domain.knowledge().decided().undecided().orElse(domain.stated());
    Map<Integer, Map<String, Optional<Value>>> corrected = new HashMap<>();
    for (LoggedDecision one : domain.knowledge().decided().log()) {
      decisions.computeIfAbsent(one.row(), first -> new ArrayList<>()).add(one);
      corrected
          .computeIfAbsent(one.row(), first -> new HashMap<>())
          .putAll(one.decision().corrections());
    }
    corrected.remove(LoggedDecision.LAPSED);
    cases = DecisionLog.replaced(undecided, corrected);
    rowsInDomain = new int[cases.size()];
    int counted = 0;
    for (int row = 0; row < cases.size(); row++) {
      rowsById.put(cases.id(row), row);
      rowsInDomain[row] = isSetAside(row) ? -1 : counted++;
    }
  }

  public Domain domain() {
    return domain;
  }

  public CaseBase cases() {
    return cases;
  }

  /** The same rows as their tables and declarations give them. */
  public CaseBase undecided() {
    return undecided;
  }

  public Optional<Integer> rowOf(String id) {
    return Optional.ofNullable(rowsById.get(id));
  }

  /** The row among the domain's own cases, unless it is set aside. */
  public Optional<Integer> rowInDomain(int row) {
    return Optional.of(rowsInDomain[row]).filter(found -> found >= 0);
  }

  public List<LoggedDecision> decisionsAbout(int row) {
    return decisions.getOrDefault(row, List.of());
  }

  public boolean isSetAside(int row) {
    return domain.knowledge().decided().setAside().contains(cases.id(row));
  }

  /** Whether it stands in a {@code .cw} file, and not in a table or an ontology. */
  public boolean isWritten(int row) {
    return !domain.knowledge().placeOf("case", cases.id(row)).equals(Place.NOWHERE);
  }

  public boolean isCorrected(int row, String attribute) {
    return decisionsAbout(row).stream()
        .anyMatch(one -> one.decision().corrections().containsKey(attribute));
  }

  /** The value as it is typed; empty if it is unknown. */
  public String text(int row, String attribute) {
    return textIn(cases, row, attribute);
  }

  /** As {@link #text}, before any correction. */
  public String uncorrectedText(int row, String attribute) {
    return textIn(undecided, row, attribute);
  }

  private static String textIn(CaseBase base, int row, String name) {
    Attribute attribute = base.vocabulary().attribute(name);
    return base.column(name).value(row).map(value -> Form.text(attribute, value)).orElse("");
  }

  /** Names for so many more cases. */
  public List<String> freeNames(int count) {
    return IntStream.iterate(cases.size() + 1, number -> number + 1)
        .mapToObj(number -> "case" + number)
        .filter(name -> !rowsById.containsKey(name))
        .limit(count)
        .toList();
  }
}
