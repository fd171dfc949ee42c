package org.casewright.dsl;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.casewright.core.FilePaths;
import org.casewright.domain.CaseSource;
import org.casewright.domain.Domain;
import org.casewright.dsl.print.DomainText;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Side;
import org.eclipse.jdt.annotation.NonNullByDefault;

/**
 * Finds the {@code .cw} file for the rules on some cases, and never takes another's file for it.
 */
@NonNullByDefault
public final class RulesFile {
  private RulesFile() {}

  /**
   * The domain's own file, or else the first {@code .cw} namesake of its table that reads the table
   * with the same solution or does not exist yet.
   */
  public static Path of(Domain domain, Function<CaseSource, Domain> opener) {
    Path cases = domain.source().file();
    return DomainText.isDomainFile(cases)
        ? cases
        : FilePaths.firstSibling(
            cases,
            ".cw",
            file -> {
              Domain other = opener.apply(CaseSource.of(file));
              return other.inputs().stream().anyMatch(input -> FilePaths.isSame(input, cases))
                  && solution(other).equals(solution(domain));
            });
  }

  private static List<String> solution(Domain domain) {
    return domain.vocabulary().attributes(Side.SOLUTION).stream()
        .map(Attribute::name)
        .sorted()
        .toList();
  }
}
