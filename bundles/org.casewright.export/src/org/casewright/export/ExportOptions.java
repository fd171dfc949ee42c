package org.casewright.export;

import java.util.Optional;

/**
 * What to generate.
 *
 * @param packageName for a target that has one; if empty, it is made from the domain's name
 */
public record ExportOptions(Target target, Optional<String> packageName) {
  public static ExportOptions of(Target target) {
    return new ExportOptions(target, Optional.empty());
  }
}
