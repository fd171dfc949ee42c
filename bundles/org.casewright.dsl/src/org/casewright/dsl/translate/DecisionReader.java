package org.casewright.dsl.translate;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.casewright.domain.decisions.CaseDecision;
import org.casewright.domain.decisions.DecidedCases;
import org.casewright.domain.open.CaseReferences;
import org.casewright.dsl.ast.DecisionDecl;
import org.casewright.dsl.ast.Fact;
import org.casewright.dsl.ast.Setting;
import org.casewright.dsl.ast.UnknownValue;
import org.casewright.dsl.edit.Edits;
import org.casewright.dsl.names.Report;
import org.casewright.dsl.names.Resolver;
import org.casewright.dsl.names.Symbol;
import org.casewright.dsl.syntax.Parsed;
import org.casewright.dsl.syntax.TextFix;
import org.casewright.runtime.Severity;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Value;

/** Reads the decisions about single cases, and warns of those that meet none any more. */
final class DecisionReader {
  private final Resolver resolver;
  private final Report report;
  private final List<DecisionDecl> declarations = new ArrayList<>();
  private final List<CaseDecision> decisions = new ArrayList<>();

  /** They go by values, so those of all files hold, whichever table is read. */
  DecisionReader(Resolver resolver, CaseReferences references) {
    this.resolver = resolver;
    this.report = resolver.report();
    for (DecisionDecl declaration : report.files().declarations(DecisionDecl.class)) {
      report
          .attempt(() -> read(declaration, references))
          .ifPresent(
              decision -> {
                declarations.add(declaration);
                decisions.add(decision);
              });
    }
  }

  List<CaseDecision> decisions() {
    return decisions;
  }

  /** A decision that was made about other cases is not expected to meet any of these. */
  void warnOfLapsed(DecidedCases outcome, DeclaredSources origin) {
    for (int position : outcome.lapsed()) {
      DecisionDecl declaration = declarations.get(position);
      Parsed file = report.files().fileOf(declaration);
      if (origin.hasCasesOf(file, report.files())) {
        report.add(
            Severity.WARNING,
            declaration.getTitle(),
            "lapsed-decision",
            "The case that was \""
                + Report.text(declaration.getTitle())
                + "\" has changed or is gone, so this has no effect.",
            "Delete it, and run casewright audit to see whether the case is still suspect.",
            () ->
                List.of(
                    new TextFix(
                        "Delete the decision", List.of(new Edits(file).delete(declaration)))));
      }
    }
  }

  private CaseDecision read(DecisionDecl declaration, CaseReferences references) {
    CaseDecision.Action action =
        Stream.of(CaseDecision.Action.values())
            .filter(one -> one.keyword().equals(declaration.getAction()))
            .findFirst()
            .orElseThrow();
    if (declaration.getCorrections().isEmpty() == (action == CaseDecision.Action.CORRECT)) {
      throw report.error(
          declaration.getTitle(),
          "missing-value",
          "A correction gives the right values after \"to\", and no other decision does.",
          "Write: correct CASE { values … to age = 52 }");
    }
    Map<String, String> values = new LinkedHashMap<>();
    for (Setting value : declaration.getValues()) {
      String name = Report.text(value.getKey());
      report.mention(new Symbol(Symbol.Sort.ATTRIBUTE, name), value.getKey(), false);
      values.put(name, Report.text(value.getValue()));
    }
    return new CaseDecision(
        action,
        references.present(Report.text(declaration.getTitle())),
        values,
        declaration.getCopies() == null
            ? 1
            : (int)
                new NumberReader(report)
                    .whole(declaration.getCopies(), "The number of copies", 1, Integer.MAX_VALUE),
        corrections(declaration),
        declaration.getReason() == null ? "" : Report.text(declaration.getReason()));
  }

  private Map<String, Optional<Value>> corrections(DecisionDecl declaration) {
    Map<String, Optional<Value>> corrections = new LinkedHashMap<>();
    for (Fact fact : declaration.getCorrections()) {
      Attribute attribute = resolver.attribute(fact.getSubject(), Set.of(Side.values()));
      boolean isUnknown =
          fact.getClaim() != null && fact.getClaim().getOperand() instanceof UnknownValue;
      corrections.put(
          attribute.name(),
          isUnknown
              ? Optional.empty()
              : FactReader.stating(resolver)
                  .description(List.of(fact), attribute.side())
                  .get(attribute.name()));
    }
    return corrections;
  }
}
