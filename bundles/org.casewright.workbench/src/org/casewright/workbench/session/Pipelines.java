package org.casewright.workbench.session;

import java.util.Optional;
import org.casewright.discovery.mine.MiningPipeline;
import org.casewright.discovery.mine.MiningRun;
import org.casewright.discovery.settings.MiningSettings;
import org.casewright.domain.Domain;
import org.casewright.runtime.Progress;
import org.casewright.workbench.domain.DomainCache;

/** Hands out pipelines that keep all they can of the one before. Safe for any thread. */
public final class Pipelines {
  private volatile Optional<MiningPipeline> latest = Optional.empty();

  public Optional<MiningPipeline> latest() {
    return latest;
  }

  public void adopt(MiningPipeline pipeline) {
    latest = Optional.of(pipeline);
  }

  public MiningPipeline get(Domain domain, MiningSettings settings) {
    MiningPipeline next =
        latest
            .filter(old -> old.domain() == domain)
            .map(old -> old.settings().equals(settings) ? old : old.with(settings))
            .orElseGet(() -> new MiningPipeline(domain, settings));
    adopt(next);
    return next;
  }

  /** Over the run's files as they are now. */
  public MiningPipeline of(MiningRun run, Progress progress) {
    return get(DomainCache.open(run.source(), progress), run.settings());
  }
}
