package org.casewright.dsl.edit;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.casewright.checking.audit.Suspicion;
import org.casewright.domain.Domain;
import org.casewright.domain.decisions.CaseDecision;
import org.casewright.domain.decisions.CaseSheet;
import org.casewright.domain.decisions.DecisionRevision;
import org.casewright.domain.decisions.LoggedDecision;
import org.casewright.domain.forms.Form;
import org.casewright.dsl.ast.CaseDecl;
import org.casewright.dsl.ast.DecisionDecl;
import org.casewright.dsl.ast.Fact;
import org.casewright.dsl.names.Report;
import org.casewright.dsl.print.Printer;
import org.casewright.dsl.syntax.Parsed;
import org.casewright.dsl.syntax.Replacement;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Place;
import org.casewright.runtime.cases.Case;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Value;
import org.eclipse.xtext.EcoreUtil2;

/**
 * Changes to a domain's cases, gathered into one new text of its file. A case that the file itself
 * declares is changed in place. Any other gets decisions.
 */
public final class CaseEdits {
  private final CaseSheet sheet;
  private final Parsed file;
  private final Edits edits;
  private final Printer printer;
  private final List<DecisionDecl> declared;
  private final List<LoggedDecision> log;
  private final int imported;
  private final DecisionRevision revision;
  private final Map<String, CaseDecl> written = new HashMap<>();
  private final Map<String, Map<String, Optional<Value>>> rewritten = new HashMap<>();
  private final List<Replacement> deletions = new ArrayList<>();
  private final List<Case> added = new ArrayList<>();

  /**
   * @param domain what the file's text means
   */
  public CaseEdits(Domain domain, Parsed file) {
    this.sheet = new CaseSheet(domain);
    this.file = file;
    this.edits = new Edits(file);
    this.printer = new Printer(domain.vocabulary());
    this.declared = file.declarations(DecisionDecl.class);
    this.log = domain.knowledge().decided().log();
    // A file is read after all that it imports.
    this.imported = log.size() - declared.size();
    this.revision = new DecisionRevision(sheet, imported);
    file.declarations(CaseDecl.class).forEach(one -> written.put(Report.text(one.getTitle()), one));
  }

  /**
   * Takes what was typed or pasted into cells. A name that no case has makes a new case.
   *
   * @param texts by case and attribute, as a {@link Form} reads them; "?" is unknown too
   * @throws InputException if a text is no value of its attribute, or changes a case that is set
   *     aside
   */
  public CaseEdits enter(Map<String, Map<String, String>> texts) {
    Form form = new Form(sheet.domain(), sheet.cases());
    texts.forEach(
        (id, cells) -> {
          Optional<Integer> row = sheet.rowOf(id);
          Map<String, String> changed = new LinkedHashMap<>(cells);
          row.ifPresent(
              at ->
                  changed
                      .entrySet()
                      .removeIf(cell -> cell.getValue().equals(sheet.text(at, cell.getKey()))));
          changed.replaceAll((name, text) -> text.strip().equals("?") ? "" : text);
          Description values = form.read(changed);
          if (row.isPresent()) {
            changed.keySet().forEach(name -> set(id, name, values.get(name), ""));
          } else if (!values.values().isEmpty()) {
            added.add(new Case(id, false, values));
          }
        });
    return this;
  }

  /** Gives the suspects their likely value, or sets copies aside. Other findings have no fix. */
  public CaseEdits fix(List<Suspicion> findings) {
    for (Suspicion finding : findings) {
      if (finding.likely().isPresent()) {
        String attribute = finding.attribute().orElseThrow().name();
        finding.suspects().stream()
            .filter(id -> !sheet.isSetAside(rowOf(id)))
            .forEach(id -> set(id, attribute, finding.likely(), finding.evidence()));
      }
    }
    // A correction must come while its case still counts.
    findings.stream()
        .filter(finding -> finding.fault() == Suspicion.Fault.DUPLICATE)
        .forEach(
            finding ->
                decide(finding.suspects(), CaseDecision.Action.SET_ASIDE, finding.evidence()));
    return this;
  }

  /** Whether {@link #fix} knows what to do about it. */
  public static boolean canFix(Suspicion finding) {
    return finding.likely().isPresent() || finding.fault() == Suspicion.Fault.DUPLICATE;
  }

  /** Sets cases aside, or confirms them. */
  public CaseEdits decide(Collection<String> ids, CaseDecision.Action action, String reason) {
    ids.forEach(id -> revision.decide(rowOf(id), action, reason));
    return this;
  }

  public CaseEdits takeBack(Collection<String> ids, CaseDecision.Action action) {
    ids.forEach(id -> revision.takeBack(rowOf(id), action));
    return this;
  }

  /**
   * Deletes cases with the decisions about them.
   *
   * @throws InputException for a case that the file does not declare
   */
  public CaseEdits delete(Collection<String> ids) {
    for (String id : ids) {
      if (!written.containsKey(id)) {
        throw new InputException(
            "not-written-here",
            Place.NOWHERE,
            "The case \"" + id + "\" stands in another file, so it cannot be deleted here.",
            "Set it aside.");
      }
      Stream.of(CaseDecision.Action.values())
          .forEach(action -> revision.takeBack(rowOf(id), action));
      deletions.add(edits.delete(written.get(id)));
    }
    return this;
  }

  /** The file's text with all these changes. */
  public String text() {
    List<Replacement> changes = new ArrayList<>(deletions);
    rewritten.forEach((id, values) -> changes.addAll(rewrite(id, values)));
    SortedMap<Integer, CaseDecision> decisions = revision.decisions();
    for (int position = imported; position < log.size(); position++) {
      DecisionDecl declaration = declared.get(position - imported);
      if (!decisions.containsKey(position)) {
        changes.add(edits.delete(declaration));
      } else if (!decisions.get(position).equals(log.get(position).decision())) {
        changes.add(edits.replace(declaration, printer.decision(decisions.get(position))));
      }
    }
    String text = Replacement.apply(file.text(), changes);
    if (changes.stream().anyMatch(change -> change.span().end() == file.text().length())) {
      text = text.stripTrailing() + file.lineBreak();
    }
    return edits.appended(
        text,
        Stream.concat(
                added.stream().map(printer::singleCase),
                decisions.tailMap(log.size()).values().stream().map(printer::decision))
            .collect(Collectors.joining("\n")));
  }

  CaseSheet sheet() {
    return sheet;
  }

  DecisionRevision revision() {
    return revision;
  }

  boolean declares(String id) {
    return written.containsKey(id);
  }

  boolean declares(LoggedDecision decision) {
    return decision.position() >= imported;
  }

  private void set(String id, String attribute, Optional<Value> value, String reason) {
    int row = rowOf(id);
    if (value.equals(sheet.cases().column(attribute).value(row))) {
      return;
    }
    if (sheet.isSetAside(row)) {
      throw new InputException(
          "case-set-aside",
          Place.NOWHERE,
          "The case \"" + id + "\" is set aside.",
          "Bring it back before you change it.");
    }
    if (written.containsKey(id)) {
      rewritten.computeIfAbsent(id, first -> new HashMap<>()).put(attribute, value);
      revision.restate(row, attribute, value);
    } else {
      revision.correct(row, attribute, value, reason);
    }
  }

  /** Only the facts concerned, if each has one to replace; otherwise the whole case. */
  private List<Replacement> rewrite(String id, Map<String, Optional<Value>> values) {
    CaseDecl declaration = written.get(id);
    Case before = sheet.undecided().get(rowOf(id));
    Description after = before.values();
    List<Replacement> facts = new ArrayList<>();
    for (String name : values.keySet()) {
      Optional<Value> value = values.get(name);
      after = value.isPresent() ? after.with(name, value.get()) : after.without(name);
      List<Fact> stating =
          EcoreUtil2.getAllContentsOfType(declaration, Fact.class).stream()
              .filter(
                  fact -> fact.getClaim() != null && Report.text(fact.getSubject()).equals(name))
              .toList();
      // The members of a set may also stand alone.
      boolean isSet = sheet.cases().vocabulary().attribute(name).kind() == Kind.SET;
      if (value.isPresent() && stating.size() == 1 && !isSet) {
        facts.add(edits.replace(stating.get(0), printer.facts(name, value.get())));
      }
    }
    return facts.size() == values.size()
        ? facts
        : List.of(
            edits.replace(declaration, printer.singleCase(new Case(id, before.general(), after))));
  }

  private int rowOf(String id) {
    return sheet
        .rowOf(id)
        .orElseThrow(
            () ->
                new InputException(
                    "unknown-case",
                    Place.NOWHERE,
                    "There is no case \"" + id + "\" any more.",
                    ""));
  }
}
