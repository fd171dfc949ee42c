package org.casewright.server;

import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.casewright.core.ContentHash;
import org.casewright.diagnosis.DiagnosisOptions;
import org.casewright.domain.Domain;
import org.casewright.engine.diagnose.Consultant;
import org.casewright.engine.solve.Answering;
import org.casewright.engine.solve.JsonQueryReader;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Progress;

/** A domain as its files stood at one moment, ready to answer. Safe for any thread. */
final class DomainVersion {
  private static final int NAME_LENGTH = 12;

  final Domain domain;
  final JsonQueryReader reader;

  /** Follows from the files' content alone. */
  final String name;

  private final OnDemand<Answering> answering;
  private final OnDemand<Consultant> consultant;

  DomainVersion(Domain domain, DiagnosisOptions options, Progress progress) {
    this.domain = domain;
    name = nameOf(domain);
    reader = new JsonQueryReader(domain);
    reader.prepare();
    OptionalDouble threshold = options.threshold().stream().mapToDouble(one -> one).findAny();
    answering = new OnDemand<>(() -> new Answering(domain, true, threshold, progress));
    consultant = new OnDemand<>(() -> Consultant.prepare(domain, options, progress));
  }

  /** Whether the files still hold what it was read from. */
  boolean isOfFilesNow() {
    return name.equals(nameOf(domain));
  }

  private static String nameOf(Domain domain) {
    String hashes =
        domain.inputs().stream()
            .flatMap(file -> ContentHash.of(file).stream())
            .collect(Collectors.joining());
    return ContentHash.of(hashes.getBytes(StandardCharsets.UTF_8)).substring(0, NAME_LENGTH);
  }

  Answering answering() {
    return answering.get();
  }

  Consultant consultant() {
    return consultant.get();
  }

  /**
   * Prepares the domain's own job, and any other that the version before it has done.
   *
   * @throws InputException if it cannot do its own
   */
  void prepare(Optional<DomainVersion> before) {
    (domain.isForDiagnosis() ? consultant : answering).get();
    try {
      before.filter(one -> one.consultant.isReady()).ifPresent(one -> consultant.get());
      before.filter(one -> one.answering.isReady()).ifPresent(one -> answering.get());
    } catch (InputException toldToWhoeverAsks) {
      return;
    }
  }

  private static final class OnDemand<T> {
    private final Supplier<T> preparation;
    private volatile Optional<T> prepared = Optional.empty();

    OnDemand(Supplier<T> preparation) {
      this.preparation = preparation;
    }

    boolean isReady() {
      return prepared.isPresent();
    }

    T get() {
      return prepared.orElseGet(this::prepare);
    }

    private synchronized T prepare() {
      if (prepared.isEmpty()) {
        prepared = Optional.of(preparation.get());
      }
      return prepared.orElseThrow();
    }
  }
}
