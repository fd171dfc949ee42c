package org.casewright.workbench.mining;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.casewright.core.ContentHash;
import org.casewright.core.FilePaths;
import org.casewright.core.FileSnapshot;
import org.casewright.discovery.mine.InputFile;
import org.casewright.discovery.mine.MiningRun;
import org.casewright.model.RunFile;
import org.casewright.workbench.domain.CurrentDomain;
import org.casewright.workbench.kit.Banner;
import org.casewright.workbench.kit.Icon;
import org.casewright.workbench.kit.Runner;
import org.casewright.workbench.kit.WorkspaceFiles;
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

  /** The hashes that the saved run has by now. Written in the background. */
  private final Map<InputFile, String> followed = new ConcurrentHashMap<>();

  Staleness(Composite parent, ReviewSession session, Runnable mineAgain) {
    this.session = session;
    this.mineAgain = mineAgain;
    banner = new Banner(parent);
    runner = Runner.quiet(banner);
    CurrentDomain.follow(banner, this::check);
  }

  /** A run that was just mined or read has its own hashes. */
  void restart() {
    ownWrites.clear();
    followed.clear();
    check();
  }

  /** A rule accepted here changes no itemset, so that write is not held against the run. */
  void excuse(Path file) {
    if (changed.stream().noneMatch(other -> FilePaths.isSame(other, file))) {
      ownWrites.put(FilePaths.real(file), FileSnapshot.of(file));
    }
    check();
  }

  private void check() {
    if (session.review().isEmpty() || session.isFrozen()) {
      return;
    }
    MiningRun run = session.review().get().run();
    Map<Path, FileSnapshot> excused = Map.copyOf(ownWrites);
    runner.run(
        "Checking the inputs",
        progress ->
            run.inputs().stream()
                .filter(input -> isStale(input, excused))
                .map(InputFile::path)
                .toList(),
        this::show);
  }

  private boolean isStale(InputFile input, Map<Path, FileSnapshot> excused) {
    Optional<String> hash = ContentHash.of(input.path());
    boolean isOwnWrite =
        Optional.ofNullable(excused.get(FilePaths.real(input.path())))
            .filter(written -> !written.hasChanged())
            .isPresent();
    if (isOwnWrite && hash.isPresent()) {
      followed.compute(
          input, (same, saved) -> follow(saved == null ? input.sha256() : saved, hash.get()));
    }
    return !isOwnWrite && !hash.equals(Optional.of(followed.getOrDefault(input, input.sha256())));
  }

  /** So that the run is not stale when it is opened again. */
  private String follow(String before, String after) {
    if (!before.equals(after)) {
      RunFile.followInput(session.file(), before, after);
      WorkspaceFiles.refresh(session.file());
    }
    return after;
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
