package org.casewright.domain.decisions;

import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Place;
import org.casewright.runtime.vocabulary.Value;

/**
 * Changes the decisions about cases, without piling one upon another. A decision knows its case by
 * the values that the earlier ones left, so it is drafted anew if it would lose its case.
 */
public final class DecisionRevision {
  private final CaseSheet sheet;
  private final int imported;
  private final NavigableMap<Integer, LoggedDecision> log = new TreeMap<>();
  private final Map<Integer, SortedSet<Integer>> positionsByRow = new HashMap<>();
  private final Map<Integer, Map<String, Optional<Value>>> restated = new HashMap<>();
  private int next;

  /**
   * @param imported so many decisions at the start stand in other files, and stay as they are
   */
  public DecisionRevision(CaseSheet sheet, int imported) {
    this.sheet = sheet;
    this.imported = imported;
    sheet.domain().knowledge().decided().log().forEach(this::put);
    next = log.size();
  }

  /** A value that is back where it started needs no correction. */
  public void correct(int row, String attribute, Optional<Value> value, String reason) {
    List<LoggedDecision> corrections = own(row, CaseDecision.Action.CORRECT);
    Optional<LoggedDecision> host =
        corrections.stream()
            .filter(one -> one.decision().corrections().containsKey(attribute))
            .findFirst()
            .or(
                () ->
                    corrections.stream()
                        .filter(one -> one.decision().reason().equals(reason))
                        .findFirst())
            .filter(one -> !value.equals(startOf(row, attribute)));
    corrections.stream()
        .filter(one -> !host.equals(Optional.of(one)))
        .forEach(one -> drop(one, attribute));
    if (host.isPresent()) {
      Map<String, Optional<Value>> values =
          new LinkedHashMap<>(host.get().decision().corrections());
      values.put(attribute, value);
      put(new LoggedDecision(host.get().position(), host.get().decision().correcting(values), row));
    } else if (!value.equals(startOf(row, attribute))) {
      add(row, CaseDecision.Action.CORRECT, Map.of(attribute, value), reason);
    }
  }

  /** The case's table or declaration is going to give this value itself. */
  public void restate(int row, String attribute, Optional<Value> value) {
    restated.computeIfAbsent(row, first -> new HashMap<>()).put(attribute, value);
    own(row, CaseDecision.Action.CORRECT).forEach(one -> drop(one, attribute));
  }

  /** Sets a case aside or confirms it, unless that has been done or it is set aside. */
  public void decide(int row, CaseDecision.Action action, String reason) {
    if (about(row).noneMatch(one -> one.is(action) || one.is(CaseDecision.Action.SET_ASIDE))) {
      add(row, action, Map.of(), reason);
    }
  }

  /**
   * @throws InputException if such a decision stands in an imported file
   */
  public void takeBack(int row, CaseDecision.Action action) {
    if (about(row).anyMatch(one -> one.is(action) && one.position() < imported)) {
      throw new InputException(
          "imported-decision",
          Place.NOWHERE,
          "The decision about \"" + sheet.cases().id(row) + "\" stands in an imported file.",
          "Open that file, and take it back there.");
    }
    own(row, action).forEach(one -> log.remove(one.position()));
  }

  /** The file's own decisions by position. Those that are new follow all that there were. */
  public SortedMap<Integer, CaseDecision> decisions() {
    DecisionLog replay =
        new DecisionLog(sheet.domain(), DecisionLog.replaced(sheet.undecided(), restated));
    SortedMap<Integer, CaseDecision> own = new TreeMap<>();
    for (LoggedDecision one : log.values()) {
      CaseDecision decision = one.decision();
      int row = replay.rowMet(decision);
      if (row != one.row() && one.row() != LoggedDecision.LAPSED && one.position() >= imported) {
        row = one.row();
        decision = replay.draft(row, decision.action(), decision.corrections(), decision.reason());
      }
      replay.take(decision, row);
      own.put(one.position(), decision);
    }
    return own.tailMap(imported);
  }

  /** The value that the file's own decisions start from. */
  private Optional<Value> startOf(int row, String attribute) {
    Optional<Value> value = sheet.undecided().column(attribute).value(row);
    for (LoggedDecision one : about(row).filter(any -> any.position() < imported).toList()) {
      value = one.decision().corrections().getOrDefault(attribute, value);
    }
    return value;
  }

  /** Without values it meets no case, and so is drafted when its turn comes. */
  private void add(
      int row,
      CaseDecision.Action action,
      Map<String, Optional<Value>> corrections,
      String reason) {
    put(
        new LoggedDecision(
            next++, new CaseDecision(action, "", Map.of(), 1, corrections, reason), row));
  }

  private void drop(LoggedDecision one, String attribute) {
    Map<String, Optional<Value>> rest = new LinkedHashMap<>(one.decision().corrections());
    rest.remove(attribute);
    if (rest.isEmpty()) {
      log.remove(one.position());
    } else {
      put(new LoggedDecision(one.position(), one.decision().correcting(rest), one.row()));
    }
  }

  private void put(LoggedDecision one) {
    log.put(one.position(), one);
    positionsByRow.computeIfAbsent(one.row(), first -> new TreeSet<>()).add(one.position());
  }

  private List<LoggedDecision> own(int row, CaseDecision.Action action) {
    return about(row).filter(one -> one.is(action) && one.position() >= imported).toList();
  }

  private Stream<LoggedDecision> about(int row) {
    return positionsByRow.getOrDefault(row, Collections.emptySortedSet()).stream()
        .flatMap(position -> Stream.ofNullable(log.get(position)));
  }
}
