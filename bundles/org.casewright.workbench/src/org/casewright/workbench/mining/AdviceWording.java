package org.casewright.workbench.mining;

import java.util.List;
import org.casewright.runtime.Diagnostic;
import org.casewright.workbench.kit.Banner;

/** The engine's advice names options of the command line; here it names the steps' fields. */
final class AdviceWording {
  private AdviceWording() {}

  static String of(List<Diagnostic> notes) {
    return Banner.text(reworded(notes)).replace("\n", "\n\n");
  }

  static List<Diagnostic> reworded(List<Diagnostic> notes) {
    return notes.stream()
        .map(
            one ->
                new Diagnostic(
                    one.severity(),
                    one.code(),
                    one.place(),
                    reworded(one.message()),
                    reworded(one.remedy())))
        .toList();
  }

  private static String reworded(String text) {
    return text.replaceFirst("^--min-support", "In step 7, a least support of")
        .replace("--min-support", "a least support of")
        .replaceFirst("; or use --.*", ".");
  }
}
