package org.casewright.workbench.session;

import org.eclipse.jdt.annotation.NonNullByDefault;

/** A command that has also changed a file. The file goes first, since that may be refused. */
@NonNullByDefault({})
public interface FileCommand {
  /**
   * @param done is run once the file is as it was, and not otherwise
   */
  void undoInFile(Runnable done);

  /**
   * @param done is run once the file has the change again, and not otherwise
   */
  void redoInFile(Runnable done);
}
