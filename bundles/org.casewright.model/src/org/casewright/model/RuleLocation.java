package org.casewright.model;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.casewright.core.FilePaths;
import org.casewright.domain.Domain;
import org.casewright.runtime.rules.Rule;

/** A rule of a {@code .cw} file, or of that file's imports. */
public record RuleLocation(Path file, String name) {
  /**
   * By row, where its rule stands.
   *
   * @param names of the rules in the file, in the order of the rows; more may follow
   */
  public static Map<Integer, RuleLocation> byRow(
      List<Integer> rows, Path file, List<String> names) {
    Map<Integer, RuleLocation> byRow = new HashMap<>();
    for (int at = 0; at < rows.size(); at++) {
      byRow.put(rows.get(at), new RuleLocation(file, names.get(at)));
    }
    return byRow;
  }

  /** By row, those of the rules that the domain still has. */
  public static Map<Integer, Rule> presentIn(Domain domain, Map<Integer, RuleLocation> byRow) {
    Map<Integer, Rule> present = new HashMap<>();
    byRow.forEach((row, location) -> location.in(domain).ifPresent(rule -> present.put(row, rule)));
    return present;
  }

  private Optional<Rule> in(Domain domain) {
    return domain.knowledge().rules().stream()
        .filter(rule -> rule.name().equals(name))
        .findFirst()
        .filter(rule -> domain.inputs().stream().anyMatch(input -> FilePaths.isSame(input, file)));
  }
}
