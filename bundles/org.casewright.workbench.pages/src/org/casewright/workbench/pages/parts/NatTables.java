package org.casewright.workbench.pages.parts;

import java.util.List;
import org.eclipse.core.runtime.Platform;
import org.osgi.framework.wiring.BundleWiring;

/** What a NatTable needs before it can paint. Without it the grid stays blank, and logs nothing. */
public final class NatTables {
  private static final List<String> FACTORIES =
      List.of(
          "Lists",
          "Maps",
          "Sets",
          "primitive.IntLists",
          "primitive.IntSets",
          "primitive.IntIntMaps",
          "primitive.IntObjectMaps");

  private NatTables() {}

  /**
   * Call it before making a NatTable, from any thread. The factories of Eclipse Collections look
   * for their implementations once, through the thread's class loader, which under OSGi sees none.
   */
  public static void prepare() {
    ClassLoader implementations =
        Platform.getBundle("org.eclipse.collections.impl")
            .adapt(BundleWiring.class)
            .getClassLoader();
    Thread thread = Thread.currentThread();
    ClassLoader own = thread.getContextClassLoader();
    thread.setContextClassLoader(implementations);
    try {
      for (String factory : FACTORIES) {
        Class.forName("org.eclipse.collections.api.factory." + factory, true, implementations);
      }
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException(e);
    } finally {
      thread.setContextClassLoader(own);
    }
  }
}
