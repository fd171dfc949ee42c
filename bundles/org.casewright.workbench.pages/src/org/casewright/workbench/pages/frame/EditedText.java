package org.casewright.workbench.pages.frame;

import java.nio.file.Path;
import org.casewright.domain.Domain;
import org.casewright.dsl.DomainFiles;
import org.casewright.dsl.syntax.Parsed;

/**
 * A domain's file as the editor has it now, for an edit to start from.
 *
 * @param domain what the text means
 */
public record EditedText(Domain domain, Path file, String text) {
  public Parsed parsed() {
    return Parsed.of(file, text);
  }

  /** The text with these printed declarations at its end. */
  public String appended(String declarations) {
    return DomainFiles.appended(text, file, declarations);
  }
}
