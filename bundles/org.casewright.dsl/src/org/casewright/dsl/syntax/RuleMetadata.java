package org.casewright.dsl.syntax;

import java.util.List;
import org.casewright.dsl.ast.DisabledRemark;
import org.casewright.dsl.ast.LearnedRemark;
import org.casewright.dsl.ast.Remark;
import org.casewright.dsl.ast.RuleDecl;

/** What a rule says about itself, whether it is written out or composed. */
public final class RuleMetadata {
  private RuleMetadata() {}

  public static List<Remark> of(RuleDecl rule) {
    return rule.getBody() == null ? rule.getRemarks() : rule.getBody().getRemarks();
  }

  /** Whether learning again replaces it. It leaves a disabled rule, as the analyst's decision. */
  public static boolean isLearned(RuleDecl rule) {
    return !isDisabled(rule) && of(rule).stream().anyMatch(LearnedRemark.class::isInstance);
  }

  public static boolean isDisabled(RuleDecl rule) {
    return of(rule).stream().anyMatch(DisabledRemark.class::isInstance);
  }
}
