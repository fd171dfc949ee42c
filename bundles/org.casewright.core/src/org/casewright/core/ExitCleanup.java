package org.casewright.core;

/** Removes drafts and lock files when the program is stopped, as by Ctrl-C. */
final class ExitCleanup {
  private static boolean isInstalled;

  private ExitCleanup() {}

  static synchronized void install() {
    if (!isInstalled) {
      isInstalled = true;
      Runtime.getRuntime().addShutdownHook(new Thread(ExitCleanup::run));
    }
  }

  /** An edit that is cut short must be over before its lock goes. */
  private static void run() {
    FileBatch.closeAll();
    EditLock.removeAll();
  }
}
