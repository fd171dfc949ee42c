package org.casewright.export;

import java.util.List;

/** Makes the files of one {@link Target}. */
public interface Generator {
  /**
   * @param nextStep what to do with the files, as a sentence
   */
  record Generated(List<GeneratedFile> files, String nextStep) {}

  /**
   * @throws InputException if a rule has an error, a test fails, or the target cannot express a
   *     rule
   */
  Generated generate(ExportJob job);
}
