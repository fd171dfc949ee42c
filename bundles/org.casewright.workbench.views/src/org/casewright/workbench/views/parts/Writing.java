package org.casewright.workbench.views.parts;

import java.nio.file.Path;
import java.util.function.UnaryOperator;
import org.casewright.core.FilePaths;
import org.casewright.domain.CaseSource;
import org.casewright.domain.Domain;
import org.casewright.dsl.DomainFiles;
import org.casewright.dsl.print.DomainText;
import org.casewright.dsl.syntax.Parsed;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Place;
import org.casewright.runtime.Progress;
import org.casewright.workbench.domain.DomainCache;
import org.casewright.workbench.domain.Sources;
import org.casewright.workbench.kit.Banner;
import org.casewright.workbench.kit.FileEdits;

/** Writes knowledge into the {@code .cw} file of some cases. Call it in the background. */
public final class Writing {
  private static final String UNSAVED =
      " Its editor has unsaved changes; save it to see the effect here.";

  private Writing() {}

  /** Takes back the request to save, once the files have changed. For the UI thread. */
  public static void noteSaved(Banner banner) {
    if (banner.message().endsWith(UNSAVED)) {
      banner.clear();
    }
  }

  /**
   * The domain to work on for these cases: a table's namesake {@code .cw} file, if there is one.
   */
  public static Domain domainOf(CaseSource source, Progress progress) {
    Path file = Sources.knowledgeFile(source);
    if (file.equals(source.file()) || file.toFile().length() == 0) {
      return DomainCache.open(source, progress);
    }
    Domain described = DomainCache.open(CaseSource.of(file), progress);
    if (described.inputs().stream().noneMatch(input -> FilePaths.isSame(input, source.file()))) {
      throw new InputException(
          "other-cases",
          Place.of(file),
          "This file is about other cases than "
              + source.file().getFileName()
              + ", and is left as it was.",
          "Rename one of the two.");
    }
    return described;
  }

  /** The name of the file that takes the domain's new knowledge. */
  public static String fileName(CaseSource source) {
    return Sources.knowledgeFile(source).getFileName().toString();
  }

  /** Adds printed declarations, and gives a sentence on where they went. */
  public static String append(Domain domain, String what, String declarations) {
    Path file = Sources.knowledgeFile(domain.source());
    return change(
        file,
        "Added " + what + " to",
        text ->
            DomainFiles.appended(
                text.isEmpty() ? DomainText.header(domain, file) : text, file, declarations));
  }

  /**
   * @param action the start of the sentence that is given back, up to the file's name
   */
  public static String change(Path file, String action, UnaryOperator<String> change) {
    String text = FileEdits.change(file, change);
    boolean saved = text.equals(Parsed.readText(file));
    return action + " " + file.getFileName() + "." + (saved ? "" : UNSAVED);
  }
}
