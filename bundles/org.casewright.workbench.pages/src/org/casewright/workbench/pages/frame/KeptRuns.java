package org.casewright.workbench.pages.frame;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.casewright.domain.CaseSource;
import org.casewright.domain.Domain;
import org.casewright.dsl.DomainVersions;
import org.casewright.engine.consult.Purpose;
import org.casewright.engine.evaluate.Assessment;
import org.casewright.engine.evaluate.EvaluateOptions;
import org.casewright.engine.evaluate.EvaluationLog;
import org.casewright.engine.evaluate.KeptEvaluation;
import org.casewright.runtime.Progress;
import org.casewright.workbench.kit.FileEdits;

/** The evaluations of an editor's domain, each with the files as they were. For the background. */
public final class KeptRuns {
  private final DomainSession session;

  KeptRuns(DomainSession session) {
    this.session = session;
  }

  /** The latest first. */
  public List<KeptEvaluation> all() {
    return log().runs();
  }

  /** The {@link KeptEvaluation#version} of the files as they stand. */
  public String versionOf(Domain current) {
    return DomainVersions.nameOf(current, FileEdits::read);
  }

  /** Evaluates the domain as it stands, and keeps the run. */
  public synchronized KeptEvaluation evaluate(
      Purpose purpose, EvaluateOptions options, Progress progress) {
    Domain domain;
    String version;
    do {
      domain = session.open(progress);
      version = versions().keep(domain, FileEdits::read);
      // The copies are those of the domain only if no file has changed meanwhile.
    } while (domain != session.open(progress));
    return log()
        .add(domain, version, purpose, options, Assessment.of(domain, purpose, options, progress));
  }

  public Assessment details(KeptEvaluation run, Progress progress) {
    return log().details(run, () -> domainOf(run, progress), progress);
  }

  /** The domain that the run evaluated, under the run's title. */
  public Domain domainOf(KeptEvaluation run, Progress progress) {
    return versions().open(run.version(), progress).from(CaseSource.of(Path.of(run.title())));
  }

  public synchronized void delete(List<KeptEvaluation> runs) {
    runs.forEach(log()::delete);
    versions().retainOnly(all().stream().map(KeptEvaluation::version).collect(Collectors.toSet()));
  }

  private EvaluationLog log() {
    return new EvaluationLog(session.kept().folder().resolve("runs"));
  }

  private DomainVersions versions() {
    return new DomainVersions(session.kept().folder().resolve("versions"));
  }
}
