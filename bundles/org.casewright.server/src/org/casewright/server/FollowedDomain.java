package org.casewright.server;

import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.Function;
import org.casewright.core.FileSnapshots;
import org.casewright.diagnosis.DiagnosisOptions;
import org.casewright.domain.Domain;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.Progress;

/** Holds the last good version of a domain, and replaces it when the files have changed. */
final class FollowedDomain {
  /** The cure for a broken edit may lie in a file that no good version has named. */
  private static final Duration RETRY = Duration.ofSeconds(5);

  private final Function<Progress, Domain> opener;
  private final DiagnosisOptions options;
  private final Consumer<String> log;
  private final Progress progress;

  private volatile DomainVersion current;
  private volatile List<String> faults = List.of();
  private FileSnapshots opened = new FileSnapshots();
  private Optional<FileSnapshots> settling = Optional.empty();
  private Instant tried = Instant.now();

  /**
   * @throws InputException if there is no good version to begin with
   */
  FollowedDomain(
      Function<Progress, Domain> opener,
      DiagnosisOptions options,
      Consumer<String> log,
      Progress progress) {
    this.opener = opener;
    this.options = options;
    this.log = log;
    this.progress = progress;
    Domain domain = opener.apply(progress);
    opened.addAlreadyRead(domain.inputs());
    current = new DomainVersion(domain, options, progress);
    current.prepare(Optional.empty());
    announce();
  }

  DomainVersion current() {
    return current;
  }

  /** Whether the files hold an edit that cannot be served. */
  boolean isStale() {
    return !faults.isEmpty();
  }

  /**
   * Many programs write a file in place, so a change counts once it has lasted from call to call.
   */
  synchronized void poll() {
    if (!opened.haveChanged() && !(isStale() && tried.plus(RETRY).isBefore(Instant.now()))) {
      settling = Optional.empty();
    } else if (settling.filter(before -> !before.haveChanged()).isPresent()) {
      reopen();
    } else {
      settling = Optional.of(snapshots());
    }
  }

  /** The files as they stand, for an edit that must not overlook another. */
  Domain asItStands() {
    DomainVersion served = current;
    return served.isOfFilesNow() ? served.domain : opener.apply(progress);
  }

  /**
   * Takes in the service's own edit. Another request may write meanwhile, but only once before it
   * waits here too.
   */
  synchronized void catchUp(Progress request) {
    while (opened.haveChanged() && !request.isCancelled()) {
      reopen();
    }
  }

  private void reopen() {
    settling = Optional.empty();
    opened = snapshots();
    try {
      Domain domain = opener.apply(progress);
      opened.addAlreadyRead(domain.inputs());
      DomainVersion next = new DomainVersion(domain, options, progress);
      if (!opened.haveChanged()) {
        adopt(next);
      }
    } catch (InputException e) {
      fail(
          e.diagnostics().stream().filter(Diagnostic::isError).map(FollowedDomain::brief).toList());
    } catch (CancellationException stopping) {
      return;
    } catch (RuntimeException | OutOfMemoryError | StackOverflowError e) {
      fail(List.of("error: " + e.getClass().getName() + " [internal-error]"));
    }
    tried = Instant.now();
  }

  private void adopt(DomainVersion next) {
    next.prepare(Optional.of(current));
    current = next;
    faults = List.of();
    announce();
  }

  private void fail(List<String> found) {
    if (!found.equals(faults)) {
      found.forEach(log);
      log.accept("Still serving version " + current.name + ". casewright check tells more.");
    }
    faults = found;
  }

  private FileSnapshots snapshots() {
    List<Path> inputs = current.domain.inputs();
    FileSnapshots snapshots = new FileSnapshots();
    snapshots.add(inputs);
    return snapshots;
  }

  private void announce() {
    Domain domain = current.domain;
    domain.diagnostics().stream().map(FollowedDomain::brief).distinct().forEach(log);
    log.accept(
        ("Version " + current.name + " has " + Numbers.count(domain.cases().size(), "case"))
            + (" and " + Numbers.count(domain.knowledge().rules().size(), "rule") + "."));
  }

  /** Without the message, which may quote a case. */
  private static String brief(Diagnostic one) {
    return one.place() + ": " + one.severity().word() + " [" + one.code() + "]";
  }
}
