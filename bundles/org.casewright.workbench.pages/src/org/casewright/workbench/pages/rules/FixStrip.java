package org.casewright.workbench.pages.rules;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.casewright.dsl.edit.RuleRevisions;
import org.casewright.rules.analysis.Finding;
import org.casewright.workbench.kit.Icon;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.pages.frame.DomainSession;
import org.casewright.workbench.pages.parts.Parts;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/** A button for each way to mend some findings. It takes no room if there is none. */
final class FixStrip {
  private static final int MOST = 3;

  private final Composite strip;
  private final DomainSession session;

  FixStrip(Composite parent, DomainSession session) {
    this.session = session;
    strip = Parts.flow(parent);
    Widgets.setShown(strip, false);
  }

  /**
   * @param findings the gravest first
   */
  void show(List<Finding> findings) {
    Arrays.stream(strip.getChildren()).forEach(Control::dispose);
    Map<String, Function<RuleRevisions, String>> fixes = new LinkedHashMap<>();
    for (Finding finding : findings) {
      finding
          .fixes()
          .forEach(fix -> fixes.putIfAbsent(fix.label(), revisions -> revisions.mend(fix)));
      if (finding.code().equals("harmful")) {
        fixes.put(
            "Disable " + finding.rule(),
            revisions -> revisions.setEnabled(List.of(finding.rule()), false));
      }
    }
    fixes.entrySet().stream()
        .limit(MOST)
        .forEach(
            fix ->
                Widgets.button(
                    strip,
                    Icon.EDIT,
                    Widgets.literal(fix.getKey()),
                    () ->
                        session.edit(
                            fix.getKey(),
                            text ->
                                fix.getValue()
                                    .apply(new RuleRevisions(text.parsed(), text.domain())),
                            made -> {})));
    Widgets.setShown(strip, !fixes.isEmpty());
    strip.getParent().layout(true, true);
  }
}
