package org.casewright.dsl.validation;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.casewright.domain.Knowledge;
import org.casewright.dsl.ast.BecauseRemark;
import org.casewright.dsl.ast.PriorityRemark;
import org.casewright.dsl.ast.RuleDecl;
import org.casewright.dsl.edit.Edits;
import org.casewright.dsl.print.Printer;
import org.casewright.dsl.print.Quoting;
import org.casewright.dsl.syntax.Replacement;
import org.casewright.dsl.syntax.TextFix;
import org.casewright.dsl.translate.Analysis;
import org.casewright.rules.analysis.Finding;
import org.casewright.rules.analysis.Fix.Delete;
import org.casewright.rules.analysis.Fix.Explain;
import org.casewright.rules.analysis.Fix.Replace;
import org.casewright.rules.analysis.Fix.SetPriority;

/** Turns the fixes that rule analysis proposes into changes of the text. */
final class RuleFixes {
  private RuleFixes() {}

  static List<TextFix> of(Finding finding, Analysis analysis) {
    List<TextFix> fixes = new ArrayList<>();
    for (org.casewright.rules.analysis.Fix proposed : finding.fixes()) {
      Optional.ofNullable(analysis.report().titles().get(Knowledge.key("rule", proposed.rule())))
          .filter(title -> !(proposed instanceof Delete) || !isStep(proposed.rule(), analysis))
          .ifPresent(
              title ->
                  fixes.add(
                      new TextFix(
                          proposed.label(),
                          List.of(change(proposed, (RuleDecl) title.eContainer(), analysis)))));
    }
    return fixes;
  }

  private static boolean isStep(String rule, Analysis analysis) {
    return analysis.knowledge().rules().stream().anyMatch(other -> other.steps().contains(rule));
  }

  private static Replacement change(
      org.casewright.rules.analysis.Fix proposed, RuleDecl rule, Analysis analysis) {
    Edits edits = new Edits(analysis.files().fileOf(rule));
    if (proposed instanceof SetPriority priority) {
      return edits.remark(rule, PriorityRemark.class, "priority " + priority.priority());
    }
    if (proposed instanceof Explain explain) {
      return edits.remark(
          rule, BecauseRemark.class, "because " + Quoting.quote(explain.explanation()));
    }
    return proposed instanceof Replace replace
        ? edits.replace(rule, new Printer(analysis.scope().vocabulary()).expanded(replace.with()))
        : edits.delete(rule);
  }
}
