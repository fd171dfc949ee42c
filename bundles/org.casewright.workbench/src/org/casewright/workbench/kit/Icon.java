package org.casewright.workbench.kit;

import java.util.Locale;
import org.casewright.runtime.Severity;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.jface.resource.ImageRegistry;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.graphics.Image;
import org.osgi.framework.FrameworkUtil;

/** Every icon of the workbench. Each is one SVG file, in colours that suit both themes. */
public enum Icon {
  ACCEPT,
  ADD,
  CASES,
  CASEWRIGHT,
  COMPOSE,
  CONSULT,
  EDIT,
  ERROR,
  EVALUATE,
  EXPORT,
  FILTER,
  FOLDER,
  HELP,
  HOME,
  IMPORT,
  INFO,
  ITEMSETS,
  LEARN,
  NEXT,
  ONTOLOGY,
  OPEN,
  POSTPONE,
  PREVIOUS,
  REJECT,
  RULE,
  RUN,
  STOP,
  WARNING,
  WITHDRAW;

  public static Icon of(Severity severity) {
    return switch (severity) {
      case ERROR -> ERROR;
      case WARNING -> WARNING;
      case NOTE -> INFO;
    };
  }

  public ImageDescriptor descriptor() {
    String path = "icons/" + name().toLowerCase(Locale.ROOT) + ".svg";
    return ImageDescriptor.createFromURL(FrameworkUtil.getBundle(Icon.class).getEntry(path));
  }

  /** A shared image, which nobody disposes. */
  public Image image() {
    ImageRegistry images = JFaceResources.getImageRegistry();
    String key = "org.casewright." + name();
    if (images.getDescriptor(key) == null) {
      images.put(key, descriptor());
    }
    return images.get(key);
  }
}
