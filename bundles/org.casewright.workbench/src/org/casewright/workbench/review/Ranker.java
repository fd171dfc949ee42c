package org.casewright.workbench.review;

import java.util.Optional;
import org.casewright.discovery.mine.MiningRun;
import org.casewright.workbench.domain.CurrentDomain;
import org.casewright.workbench.kit.Banner;
import org.casewright.workbench.kit.Runner;
import org.casewright.workbench.session.Ranking;
import org.casewright.workbench.session.ReviewSession;
import org.eclipse.swt.widgets.Composite;

/** Ranks the session's rows in the background, and anew whenever their rules file has changed. */
final class Ranker {
  private final ReviewSession session;
  private final Runner runner;
  private boolean isCheckDue;

  /**
   * @param parent has a grid layout of one column, and gets a banner for progress and faults
   */
  Ranker(Composite parent, ReviewSession session) {
    this.session = session;
    Banner banner = new Banner(parent);
    runner = new Runner(banner);
    runner.onFailure(() -> session.rank(Optional.empty()));
    CurrentDomain.follow(banner, this::check);
  }

  /** For when the files may have changed. A ranking that is under way is not started over. */
  void check() {
    if (runner.isBusy()) {
      isCheckDue = true;
    } else {
      refresh();
    }
  }

  /** Whatever freezes the session is about to change the run or the rules, so it is waited for. */
  void refresh() {
    if (session.isFrozen() || session.review().isEmpty()) {
      return;
    }
    MiningRun run = session.review().get().run();
    Optional<Ranking> earlier = session.ranking();
    isCheckDue = false;
    runner.run(
        "Ranking by gain",
        progress -> Ranking.of(run, earlier, progress),
        ranking -> {
          session.rank(Optional.of(ranking));
          if (isCheckDue) {
            refresh();
          }
        });
  }
}
