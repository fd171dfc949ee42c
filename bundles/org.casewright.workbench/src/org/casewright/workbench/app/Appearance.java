package org.casewright.workbench.app;

import java.util.Optional;
import org.eclipse.core.runtime.ILog;
import org.eclipse.e4.ui.css.swt.theme.IThemeEngine;
import org.eclipse.swt.SWT;
import org.eclipse.ui.PlatformUI;

/**
 * Switches between the light and the dark theme, for the stylesheets and the native widgets alike.
 */
public final class Appearance {
  private static final String LIGHT = "org.eclipse.e4.ui.css.theme.e4_default";
  private static final String DARK = "org.eclipse.e4.ui.css.theme.e4_dark";

  private Appearance() {}

  public static boolean isDark() {
    return engine()
        .map(IThemeEngine::getActiveTheme)
        .filter(theme -> theme.getId().startsWith(DARK))
        .isPresent();
  }

  /** The choice is kept with the workspace. */
  public static void setDark(boolean dark) {
    setNativeTheme(dark);
    engine().ifPresent(engine -> engine.setTheme(dark ? DARK : LIGHT, true));
  }

  /** SWT has this switch on every platform, but only in a class named after the platform. */
  static void setNativeTheme(boolean dark) {
    try {
      Class.forName(
              "org.eclipse.swt.internal." + SWT.getPlatform() + ".OS",
              true,
              SWT.class.getClassLoader())
          .getMethod("setTheme", boolean.class)
          .invoke(null, dark);
    } catch (ReflectiveOperationException e) {
      ILog.of(Appearance.class).warn("Native widgets keep their colours", e);
    }
  }

  private static Optional<IThemeEngine> engine() {
    return Optional.ofNullable(PlatformUI.getWorkbench().getService(IThemeEngine.class));
  }
}
