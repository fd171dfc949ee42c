package org.casewright.workbench.pages.rules;

import java.util.List;
import java.util.Optional;
import org.casewright.checking.CheckOptions;
import org.casewright.checking.CheckResult;
import org.casewright.checking.Checker;
import org.casewright.checking.Gap;
import org.casewright.domain.Domain;
import org.casewright.runtime.Progress;

/** The checks of one view, which its tabs share. Safe for any thread. */
final class Checks {
  private static final CheckOptions GAPS = new CheckOptions(false, false, false, true, false);

  private final Checker checker = new Checker();
  private volatile Optional<Checked> last = Optional.empty();

  private record Checked(Domain domain, CheckResult result) {}

  CheckResult of(Domain domain, Progress progress) {
    Checked checked =
        last.filter(known -> known.domain() == domain)
            .orElseGet(
                () -> {
                  boolean hasRules = !domain.knowledge().rules().isEmpty();
                  return new Checked(
                      domain,
                      checker.check(
                          domain, new CheckOptions(true, true, hasRules, false, true), progress));
                });
    last = Optional.of(checked);
    return checked.result();
  }

  List<Gap> gaps(Domain domain, Progress progress) {
    return checker.check(domain, GAPS, progress).gaps();
  }
}
