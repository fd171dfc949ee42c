package org.casewright.dsl;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.casewright.domain.Domain;
import org.casewright.dsl.edit.RuleEdits;
import org.casewright.dsl.print.Printer;
import org.casewright.rules.RuleTest;
import org.casewright.runtime.rules.Rule;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** Writes a correcting rule together with the test of the query that it corrects. */
@NonNullByDefault
public final class CorrectedFile {
  private CorrectedFile() {}

  /**
   * @param domain as opened from its {@code .cw} file, which gets both in one step
   */
  public static void add(Domain domain, Rule rule, RuleTest test) {
    DomainFiles.edit(domain.source().file(), text -> added(text, domain, rule, test));
  }

  /** What {@link #add} makes of the file's text, for a file that is open in an editor. */
  public static String added(String text, Domain domain, Rule rule, RuleTest test) {
    Path file = domain.source().file();
    return DomainFiles.appended(
        new RuleEdits(domain, file, Map.of()).add(text, List.of(rule)).text(),
        file,
        new Printer(domain.vocabulary()).test(test));
  }
}
