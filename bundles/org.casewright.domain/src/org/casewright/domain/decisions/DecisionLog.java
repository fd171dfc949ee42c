package org.casewright.domain.decisions;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.casewright.domain.Domain;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Place;
import org.casewright.runtime.Progress;
import org.casewright.runtime.Spelling;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.Column;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Value;

/** Applies decisions to a domain in turn. Each meets the cases as the earlier ones left them. */
public final class DecisionLog {
  /** What is added to a name to keep it apart from others: its file's name, or its row's number. */
  private static final Pattern QUALIFIERS = Pattern.compile("^[^:]*\\.\\w+:| \\([\\d.]+\\)$");

  private static final Pattern BY_POSITION = Pattern.compile("case[\\d.]+");
  private static final int FEW_CANDIDATES = 50;

  private final Domain domain;
  private final CaseBase stated;
  private final BitSet setAside = new BitSet();
  private final BitSet confirmed = new BitSet();
  private final Map<Integer, Map<String, Optional<Value>>> corrected = new TreeMap<>();
  private final Map<String, Map<String, List<Integer>>> rowsByValue = new HashMap<>();

  private DecisionLog(Domain domain) {
    this(domain, domain.stated());
  }

  /** For trying decisions on other cases than the domain's own. */
  DecisionLog(Domain domain, CaseBase stated) {
    this.domain = domain;
    this.stated = stated;
  }

  /** The domain that is left, whose knowledge tells what the decisions came to. */
  public static Domain apply(Domain domain, List<CaseDecision> decisions, Progress progress) {
    if (decisions.isEmpty()) {
      return domain;
    }
    DecisionLog log = new DecisionLog(domain);
    List<LoggedDecision> logged = new ArrayList<>();
    for (CaseDecision decision : decisions) {
      progress.checkCancelled();
      int row = log.rowMet(decision);
      log.take(decision, row);
      logged.add(new LoggedDecision(logged.size(), decision, row));
    }
    DecidedCases outcome =
        new DecidedCases(
            log.ids(log.confirmed),
            log.ids(log.setAside),
            logged.stream()
                .filter(one -> one.row() == LoggedDecision.LAPSED)
                .map(LoggedDecision::position)
                .toList(),
            Optional.of(log.stated),
            List.copyOf(logged));
    return log.withCorrections(progress)
        .select(
            IntStream.range(0, log.stated.size()).filter(row -> !log.setAside.get(row)).toArray())
        .with(domain.knowledge().withDecided(outcome));
  }

  /**
   * The same decision about each of the named cases, to follow those that the domain has.
   *
   * @throws InputException if it has no such case
   */
  public static List<CaseDecision> draft(
      Domain domain,
      CaseDecision.Action action,
      List<String> ids,
      Map<String, Optional<Value>> corrections,
      String reason) {
    DecisionLog log = new DecisionLog(domain);
    List<CaseDecision> drafts = new ArrayList<>();
    for (String id : new LinkedHashSet<>(ids)) {
      int row = log.rowOf(id);
      CaseDecision draft = log.draft(row, action, corrections, reason);
      log.take(draft, row);
      drafts.add(draft);
    }
    return drafts;
  }

  CaseDecision draft(
      int row,
      CaseDecision.Action action,
      Map<String, Optional<Value>> corrections,
      String reason) {
    Map<String, String> values = valuesOf(row);
    int copies = rowsLike(stated.id(row), values).size();
    return new CaseDecision(action, stated.id(row), values, copies, corrections, reason);
  }

  private int rowOf(String id) {
    int row = stated.ids().indexOf(id);
    if (row < 0) {
      boolean isSetAside = domain.knowledge().decided().setAside().contains(id);
      throw new InputException(
          "unknown-case",
          Place.of(domain.source().file()),
          isSetAside
              ? "The case \"" + id + "\" is set aside already."
              : "There is no case \"" + id + "\".",
          isSetAside
              ? "To take it back, delete that decision from the file."
              : Spelling.suggest(id, stated.ids()));
    }
    return row;
  }

  private Map<String, String> valuesOf(int row) {
    Map<String, String> values = new LinkedHashMap<>();
    for (Attribute attribute : stated.vocabulary().attributes()) {
      if (attribute.side() != Side.INFO) {
        values.put(attribute.name(), shown(row, attribute.name()));
      }
    }
    return values;
  }

  /** {@link LoggedDecision#LAPSED} if it meets no case, or cannot be sure which. */
  int rowMet(CaseDecision decision) {
    Map<String, String> compared = compared(decision);
    if (2 * compared.size() <= decision.values().size()) {
      return LoggedDecision.LAPSED;
    }
    List<Integer> rows = rowsLike(decision.id(), compared);
    // With fewer copies, the one that was meant may be gone. With fewer columns, others look alike.
    if (rows.size() < decision.copies()
        || rows.size() > decision.copies() && compared.size() < decision.values().size()) {
      return LoggedDecision.LAPSED;
    }
    return rows.stream()
        .filter(one -> stated.id(one).equals(decision.id()))
        .findFirst()
        .orElse(rows.get(rows.size() - 1));
  }

  void take(CaseDecision decision, int row) {
    if (row == LoggedDecision.LAPSED) {
      return;
    }
    switch (decision.action()) {
      case SET_ASIDE -> setAside.set(row);
      case CONFIRM -> rowsLike(decision.id(), compared(decision)).forEach(confirmed::set);
      case CORRECT -> correct(row, decision.corrections());
    }
  }

  private Map<String, String> compared(CaseDecision decision) {
    Map<String, String> compared = new LinkedHashMap<>(decision.values());
    compared.keySet().removeIf(name -> stated.vocabulary().indexOf(name) < 0);
    return compared;
  }

  /** The row stays listed under its old values too, since each candidate is compared anyway. */
  private void correct(int row, Map<String, Optional<Value>> corrections) {
    corrected.computeIfAbsent(row, first -> new HashMap<>()).putAll(corrections);
    corrections.keySet().stream()
        .filter(rowsByValue::containsKey)
        .forEach(
            name ->
                index(name).computeIfAbsent(shown(row, name), first -> new ArrayList<>()).add(row));
  }

  /** The rows that have these values, and this name unless it only tells a position. */
  private List<Integer> rowsLike(String id, Map<String, String> values) {
    List<Integer> candidates = List.of();
    int fewest = Integer.MAX_VALUE;
    for (Map.Entry<String, String> value : values.entrySet()) {
      if (fewest > FEW_CANDIDATES) {
        List<Integer> having = index(value.getKey()).getOrDefault(value.getValue(), List.of());
        if (having.size() < fewest) {
          candidates = having;
          fewest = having.size();
        }
      }
    }
    String name = ownName(id);
    return candidates.stream()
        .filter(row -> !setAside.get(row))
        .filter(
            row ->
                values.entrySet().stream()
                    .allMatch(value -> shown(row, value.getKey()).equals(value.getValue())))
        .filter(row -> ownName(stated.id(row)).equals(name))
        .distinct()
        .sorted()
        .toList();
  }

  /** Whether the name only tells where a case stands. */
  public static boolean isPositional(String id) {
    return ownName(id).isEmpty();
  }

  private static String ownName(String id) {
    String name = QUALIFIERS.matcher(id).replaceAll("");
    return BY_POSITION.matcher(name).matches() ? "" : name;
  }

  private Map<String, List<Integer>> index(String attribute) {
    return rowsByValue.computeIfAbsent(
        attribute,
        name ->
            IntStream.range(0, stated.size())
                .boxed()
                .collect(Collectors.groupingBy(row -> shown(row, name))));
  }

  private String shown(int row, String attribute) {
    return CaseDecision.shown(stated.vocabulary().attribute(attribute), value(row, attribute));
  }

  private Optional<Value> value(int row, String attribute) {
    return corrected
        .getOrDefault(row, Map.of())
        .getOrDefault(attribute, stated.column(attribute).value(row));
  }

  private Set<String> ids(BitSet rows) {
    return rows.stream().mapToObj(stated::id).collect(Collectors.toUnmodifiableSet());
  }

  private Domain withCorrections(Progress progress) {
    CaseBase restated = replaced(stated, corrected);
    Map<Integer, Map<String, Optional<Value>>> completed = new HashMap<>();
    corrected.forEach(
        (row, values) -> {
          Map<String, Optional<Value>> all = new HashMap<>(values);
          List<Attribute> problem = stated.vocabulary().attributes(Side.PROBLEM);
          if (problem.stream().anyMatch(attribute -> values.containsKey(attribute.name()))) {
            Description entailed = complete(restated, row, progress);
            problem.forEach(attribute -> all.put(attribute.name(), entailed.get(attribute.name())));
          }
          completed.put(row, all);
        });
    return domain.withCases(
        restated,
        domain.cases() == stated && domain.entailment().isStructural()
            ? restated
            : replaced(domain.cases(), completed));
  }

  private Description complete(CaseBase cases, int row, Progress progress) {
    return domain
        .entailment()
        .complete(cases.problem(row), progress)
        .orElseThrow(
            () ->
                new InputException(
                    "impossible-case",
                    Place.of(domain.source().file()),
                    "The ontology rules out the corrected problem of \"" + cases.id(row) + "\".",
                    "Change the correction or the ontology."));
  }

  static CaseBase replaced(CaseBase cases, Map<Integer, Map<String, Optional<Value>>> changes) {
    List<Column> columns = new ArrayList<>();
    for (Attribute attribute : cases.vocabulary().attributes()) {
      String name = attribute.name();
      Column column = cases.column(name);
      columns.add(
          changes.values().stream().noneMatch(values -> values.containsKey(name))
              ? column
              : Column.of(
                  attribute.kind(),
                  IntStream.range(0, cases.size())
                      .mapToObj(
                          row ->
                              changes
                                  .getOrDefault(row, Map.of())
                                  .getOrDefault(name, column.value(row)))
                      .toList()));
    }
    return cases.withColumns(columns);
  }
}
