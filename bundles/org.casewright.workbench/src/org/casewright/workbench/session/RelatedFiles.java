package org.casewright.workbench.session;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.casewright.core.FilePaths;
import org.casewright.domain.CaseSource;
import org.casewright.domain.Domain;
import org.casewright.model.RunFile;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Progress;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.workbench.domain.DomainCache;
import org.casewright.workbench.domain.Sources;

/**
 * Finds the run and the rules that belong to some cases, and never takes another's file for them.
 */
public final class RelatedFiles {
  private RelatedFiles() {}

  /** The table's {@code .cw} namesake if that reads it, since it holds the user's corrections. */
  public static CaseSource bestSource(CaseSource source, Progress progress) {
    Path namesake = Sources.knowledgeFile(source);
    if (namesake.equals(source.file()) || !Files.exists(namesake)) {
      return source;
    }
    Domain declared = DomainCache.open(CaseSource.of(namesake), progress);
    boolean agrees =
        source.equals(CaseSource.of(source.file()))
            || roles(declared).equals(roles(DomainCache.open(source, progress)));
    return agrees && reads(declared.inputs(), source.file()) ? CaseSource.of(namesake) : source;
  }

  /** The saved run of these cases, or else a free name for one. */
  public static Path runFile(CaseSource source, Progress progress) {
    return FilePaths.firstSibling(
        source.file(),
        RunFile.EXTENSION,
        file -> {
          try {
            Path mined = RunFile.read(file).source().file();
            return FilePaths.isSame(mined, source.file())
                || FilePaths.isSame(FilePaths.sibling(mined, ".cw"), source.file())
                    && reads(DomainCache.open(source, progress).inputs(), mined);
          } catch (InputException e) {
            // The editor tells what is wrong with the file, and leaves it alone.
            return true;
          }
        });
  }

  /** A name beside the file that nothing has yet. */
  public static Path freeFile(Path beside, String ending) {
    return FilePaths.firstSibling(beside, ending, file -> false);
  }

  private static boolean reads(List<Path> inputs, Path file) {
    return inputs.stream().anyMatch(input -> FilePaths.isSame(input, file));
  }

  private static Map<String, Side> roles(Domain domain) {
    return domain.vocabulary().attributes().stream()
        .collect(Collectors.toMap(Attribute::name, Attribute::side));
  }
}
