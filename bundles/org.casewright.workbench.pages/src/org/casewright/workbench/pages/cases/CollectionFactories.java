package org.casewright.workbench.pages.cases;

import java.util.List;
import org.eclipse.core.runtime.Platform;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.osgi.framework.wiring.BundleWiring;

/**
 * Lets NatTable use Eclipse Collections under OSGi. Each factory of that library's API looks for
 * its implementation once, through the thread's class loader, which does not see the other bundle.
 * Without this, the grid stays blank and logs nothing.
 */
@NonNullByDefault({})
final class CollectionFactories {
  private static final List<String> USED =
      List.of(
          "Lists",
          "Maps",
          "Sets",
          "primitive.IntLists",
          "primitive.IntSets",
          "primitive.IntIntMaps",
          "primitive.IntObjectMaps");

  private CollectionFactories() {}

  static void connect() {
    ClassLoader implementation =
        Platform.getBundle("org.eclipse.collections.impl")
            .adapt(BundleWiring.class)
            .getClassLoader();
    Thread thread = Thread.currentThread();
    ClassLoader usual = thread.getContextClassLoader();
    thread.setContextClassLoader(implementation);
    try {
      for (String factory : USED) {
        Class.forName("org.eclipse.collections.api.factory." + factory, true, implementation);
      }
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException(e);
    } finally {
      thread.setContextClassLoader(usual);
    }
  }
}
