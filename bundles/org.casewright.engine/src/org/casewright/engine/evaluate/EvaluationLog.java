package org.casewright.engine.evaluate;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.casewright.core.AtomicFile;
import org.casewright.core.FileBatch;
import org.casewright.core.FilePaths;
import org.casewright.core.Version;
import org.casewright.domain.Domain;
import org.casewright.engine.consult.Purpose;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Progress;
import org.casewright.runtime.diagnosis.prepared.RecordCodec;

/**
 * The evaluations of one domain, in a folder. Their headlines outlast an upgrade. Their tables and
 * plots do not, and are then worked out again.
 */
public final class EvaluationLog {
  private static final String HEADLINE = ".properties";

  private final Path folder;

  public EvaluationLog(Path folder) {
    this.folder = folder;
  }

  /** The latest first. */
  public List<KeptEvaluation> runs() {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> files = Files.list(folder)) {
      List<KeptEvaluation> runs = new ArrayList<>();
      for (Path file : files.filter(one -> one.toString().endsWith(HEADLINE)).toList()) {
        runs.add(read(file));
      }
      runs.sort(Comparator.comparingInt(KeptEvaluation::number).reversed());
      return runs;
    } catch (IOException e) {
      throw InputException.unreadable(folder, e);
    }
  }

  public KeptEvaluation add(
      Domain domain, String version, Purpose purpose, EvaluateOptions options, Assessment found) {
    KeptEvaluation run =
        new KeptEvaluation(
            runs().stream().mapToInt(KeptEvaluation::number).max().orElse(0) + 1,
            Instant.now(),
            version,
            purpose,
            options,
            domain.cases().size(),
            domain.knowledge().rules().size(),
            found.result());
    keepDetails(run, found);
    Properties headline = new Properties();
    headline.setProperty("when", run.when().toString());
    headline.setProperty("version", version);
    headline.setProperty("purpose", purpose.name());
    headline.setProperty("folds", String.valueOf(options.folds()));
    options.mostRules().ifPresent(most -> headline.setProperty("learning", most.toString()));
    headline.setProperty("cases", String.valueOf(run.cases()));
    headline.setProperty("rules", String.valueOf(run.rules()));
    headline.setProperty("result", run.result());
    AtomicFile.writeText(headlineFile(run), out -> headline.store(out, null));
    return run;
  }

  /**
   * @param version opens the domain as it was, if the details must be worked out again
   */
  public Assessment details(KeptEvaluation run, Supplier<Domain> version, Progress progress) {
    try {
      return RecordCodec.decode(StoredAssessment.class, Files.readAllBytes(detailsFile(run)))
          .assessment();
    } catch (IOException | IllegalArgumentException ofAnotherRelease) {
      Assessment again = Assessment.of(version.get(), run.purpose(), run.options(), progress);
      keepDetails(run, again);
      return again;
    }
  }

  public void delete(KeptEvaluation run) {
    try (FileBatch batch = new FileBatch()) {
      Stream.of(headlineFile(run), detailsFile(run)).filter(Files::exists).forEach(batch::delete);
      batch.commit();
    }
  }

  private void keepDetails(KeptEvaluation run, Assessment found) {
    byte[] encoded = RecordCodec.encode(StoredAssessment.of(found));
    AtomicFile.write(detailsFile(run), out -> out.write(encoded));
  }

  private static KeptEvaluation read(Path file) throws IOException {
    Properties headline = new Properties();
    headline.load(new StringReader(Files.readString(file)));
    return new KeptEvaluation(
        Integer.parseInt(FilePaths.stem(file)),
        Instant.parse(headline.getProperty("when", "")),
        headline.getProperty("version", ""),
        Purpose.valueOf(headline.getProperty("purpose", "")),
        new EvaluateOptions(
            Integer.parseInt(headline.getProperty("folds", "")),
            Optional.ofNullable(headline.getProperty("learning")).map(Integer::valueOf)),
        Integer.parseInt(headline.getProperty("cases", "")),
        Integer.parseInt(headline.getProperty("rules", "")),
        headline.getProperty("result", ""));
  }

  private Path headlineFile(KeptEvaluation run) {
    return folder.resolve(run.number() + HEADLINE);
  }

  private Path detailsFile(KeptEvaluation run) {
    return folder.resolve(run.number() + "-" + Version.NUMBER + ".details");
  }
}
