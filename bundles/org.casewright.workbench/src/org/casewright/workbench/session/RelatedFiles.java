package org.casewright.workbench.session;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.casewright.core.FilePaths;
import org.casewright.domain.CaseSource;
import org.casewright.domain.Domain;
import org.casewright.dsl.DescribingFiles;
import org.casewright.dsl.RulesFile;
import org.casewright.dsl.print.DomainText;
import org.casewright.model.RunFile;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Progress;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.workbench.domain.DomainCache;

/**
 * Finds the run and the rules that belong to some cases, and never takes another's file for them.
 */
public final class RelatedFiles {
  private RelatedFiles() {}

  /** The {@code .cw} file that describes the table, since it holds the user's corrections. */
  public static CaseSource bestSource(CaseSource source, Progress progress) {
    return describing(source)
        .filter(
            declared ->
                source.equals(CaseSource.of(source.file()))
                    || roles(DomainCache.open(declared, progress))
                        .equals(roles(DomainCache.open(source, progress))))
        .orElse(source);
  }

  /** For accepted rules: the file that the domain editor shows, unless it solves something else. */
  static Path rulesFile(Domain mined, Progress progress) {
    return describing(mined.source())
        .filter(declared -> solution(DomainCache.open(declared, progress)).equals(solution(mined)))
        .map(CaseSource::file)
        .orElseGet(() -> RulesFile.of(mined, source -> DomainCache.open(source, progress)));
  }

  /** The saved run of these cases, under whatever name, or else a free name for one. */
  public static Path runFile(CaseSource source) {
    Path namesake =
        FilePaths.firstSibling(
            source.file(),
            RunFile.EXTENSION,
            // The editor tells what is wrong with a file, and leaves it alone.
            file -> isRunOf(file, source).orElse(true));
    if (Files.exists(namesake)) {
      return namesake;
    }
    try (Stream<Path> siblings = Files.list(namesake.toAbsolutePath().getParent())) {
      return siblings
          .filter(file -> file.toString().endsWith(RunFile.EXTENSION))
          .sorted()
          .filter(file -> isRunOf(file, source).orElse(false))
          .findFirst()
          .orElse(namesake);
    } catch (IOException e) {
      throw InputException.unreadable(namesake, e);
    }
  }

  /** Empty if the run cannot be read. */
  private static Optional<Boolean> isRunOf(Path run, CaseSource source) {
    try {
      CaseSource mined = RunFile.read(run).source();
      return Optional.of(
          Stream.concat(Stream.of(mined), describing(mined).stream())
              .anyMatch(one -> FilePaths.isSame(one.file(), source.file())));
    } catch (InputException e) {
      return Optional.empty();
    }
  }

  private static Optional<CaseSource> describing(CaseSource source) {
    return DomainText.isDomainFile(source.file())
        ? Optional.empty()
        : DescribingFiles.of(source.file()).map(CaseSource::of);
  }

  /** A name beside the file that nothing has yet. */
  public static Path freeFile(Path beside, String ending) {
    return FilePaths.firstSibling(beside, ending, file -> false);
  }

  private static Set<String> solution(Domain domain) {
    return domain.vocabulary().attributes(Side.SOLUTION).stream()
        .map(Attribute::name)
        .collect(Collectors.toSet());
  }

  private static Map<String, Side> roles(Domain domain) {
    return domain.vocabulary().attributes().stream()
        .collect(Collectors.toMap(Attribute::name, Attribute::side));
  }
}
