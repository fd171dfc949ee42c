package org.casewright.dsl.validation;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.casewright.domain.Knowledge;
import org.casewright.dsl.ast.RuleDecl;
import org.casewright.dsl.edit.Edits;
import org.casewright.dsl.edit.RuleRevisions;
import org.casewright.dsl.syntax.TextFix;
import org.casewright.dsl.translate.Analysis;
import org.casewright.rules.analysis.Finding;
import org.casewright.rules.analysis.Fix.Delete;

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
                          List.of(
                              RuleRevisions.change(
                                  proposed,
                                  (RuleDecl) title.eContainer(),
                                  new Edits(analysis.files().fileOf(title)),
                                  analysis.scope().vocabulary())))));
    }
    return fixes;
  }

  private static boolean isStep(String rule, Analysis analysis) {
    return analysis.knowledge().rules().stream().anyMatch(other -> other.steps().contains(rule));
  }
}
