package org.casewright.workbench.mining;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.casewright.core.FilePaths;
import org.casewright.core.FileSnapshot;
import org.casewright.discovery.mine.MiningRun;
import org.casewright.workbench.domain.CurrentDomain;
import org.casewright.workbench.kit.Banner;
import org.casewright.workbench.kit.Icon;
import org.casewright.workbench.kit.Runner;
import org.casewright.workbench.session.ReviewSession;
import org.eclipse.swt.widgets.Composite;

/** Says when the files that a run was made from have changed. */
final class Staleness {
  private final ReviewSession session;
  private final Banner banner;
  private final Runner runner;
  private final Runnable mineAgain;
  private final Map<Path, FileSnapshot> ownWrites = new HashMap<>();
  private List<Path> changed = List.of();

  Staleness(Composite parent, ReviewSession session, Runnable mineAgain) {
    this.session = session;
    this.mineAgain = mineAgain;
    banner = new Banner(parent);
    runner = Runner.quiet(banner);
    CurrentDomain.follow(banner, this::check);
  }

  /** A rule accepted here changes no itemset, so that write is not held against the run. */
  void excuse(Path file) {
    if (changed.stream().noneMatch(other -> FilePaths.isSame(other, file))) {
      ownWrites.put(FilePaths.real(file), FileSnapshot.of(file));
    }
    check();
  }

  void check() {
    if (session.review().isEmpty() || session.isFrozen()) {
      return;
    }
    MiningRun run = session.review().get().run();
    Map<Path, FileSnapshot> excused = Map.copyOf(ownWrites);
    runner.run(
        "Checking the inputs",
        progress ->
            run.changedInputs().stream()
                .filter(
                    file ->
                        Optional.ofNullable(excused.get(FilePaths.real(file)))
                            .map(FileSnapshot::hasChanged)
                            .orElse(true))
                .toList(),
        this::show);
  }

  private void show(List<Path> files) {
    if (session.isFrozen()) {
      return;
    }
    changed = files;
    if (files.isEmpty()) {
      banner.clear();
    } else {
      String names =
          files.stream()
              .map(file -> file.getFileName().toString())
              .collect(Collectors.joining(", "));
      banner.show(
          Icon.WARNING,
          "This run is stale. Changed since it was mined: " + names + ".",
          "Mine Again",
          mineAgain);
    }
  }
}
