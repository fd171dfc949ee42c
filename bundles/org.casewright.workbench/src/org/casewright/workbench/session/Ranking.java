package org.casewright.workbench.session;

import java.util.Optional;
import org.casewright.discovery.accept.GainReview;
import org.casewright.discovery.mine.MiningRun;
import org.casewright.runtime.Progress;

/**
 * A run's rows, rated against one state of its rules file.
 *
 * @param errors the error without any rule, and then with each more of the file's rules
 */
public record Ranking(RuleFile rules, GainReview gains, double[] errors) {
  /** For the background. It is quick after an earlier ranking, and that one if nothing differs. */
  public static Ranking of(MiningRun run, Optional<Ranking> earlier, Progress progress) {
    Optional<Ranking> kept = earlier.filter(old -> old.gains.table() == run.table());
    if (kept.isPresent() && kept.get().rules.isCurrent(run, progress)) {
      return kept.get();
    }
    RuleFile rules = RuleFile.of(run, progress);
    if (kept.isEmpty()) {
      GainReview gains =
          GainReview.crossFitted(run.table(), rules.domain(), run.provenance(), progress);
      return new Ranking(rules, gains, gains.errorCurve(progress));
    }
    Ranking old = kept.get();
    GainReview gains = old.gains.on(rules.domain(), progress);
    return new Ranking(rules, gains, gains.errorCurve(old.gains, old.errors, progress));
  }
}
