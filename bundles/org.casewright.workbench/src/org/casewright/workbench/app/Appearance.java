package org.casewright.workbench.app;

import java.util.Arrays;
import java.util.Optional;
import org.casewright.workbench.kit.Widgets;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.core.runtime.ILog;
import org.eclipse.e4.ui.css.swt.theme.IThemeEngine;
import org.eclipse.jface.text.ITextOperationTarget;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.ui.IEditorReference;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.texteditor.ITextEditor;

/**
 * Switches between the light and the dark theme, for the stylesheets and the native widgets alike.
 */
public final class Appearance {
  private static final String LIGHT = "org.eclipse.e4.ui.css.theme.e4_default";
  private static final String DARK = "org.eclipse.e4.ui.css.theme.e4_dark";

  /** Until the native widgets have switched, SWT hands out the old theme's colours. */
  private static final int NATIVE_SWITCH_MILLIS = 400;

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
    Display.getCurrent().timerExec(NATIVE_SWITCH_MILLIS, () -> restyle(dark));
  }

  private static void restyle(boolean dark) {
    Arrays.stream(Display.getCurrent().getShells()).forEach(Appearance::resetColours);
    engine().ifPresent(engine -> engine.setTheme(dark ? DARK : LIGHT, true));
    Widgets.later(Appearance::recolourEditors);
  }

  /** The light stylesheets leave most colours unsaid, so the dark ones would stay. */
  private static void resetColours(Control control) {
    control.setForeground(null);
    control.setBackground(null);
    if (control instanceof Table table) {
      table.setHeaderBackground(null);
      table.setHeaderForeground(null);
    } else if (control instanceof Tree tree) {
      tree.setHeaderBackground(null);
      tree.setHeaderForeground(null);
    }
    if (control instanceof Composite parent) {
      Arrays.stream(parent.getChildren()).forEach(Appearance::resetColours);
    }
  }

  private static void recolourEditors() {
    for (IEditorReference editor : Widgets.page().getEditorReferences()) {
      // An editor with pages gives its viewer only while that page is in front.
      ITextEditor text = Adapters.adapt(editor.getEditor(false), ITextEditor.class);
      if (Adapters.adapt(text, ITextOperationTarget.class) instanceof ITextViewer viewer) {
        viewer.invalidateTextPresentation();
      }
    }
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
