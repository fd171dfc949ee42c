package org.casewright.workbench.kit;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.casewright.core.AtomicFile;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Place;
import org.eclipse.core.resources.IContainer;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IProjectDescription;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IWorkspace;
import org.eclipse.core.resources.IWorkspaceRoot;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.Platform;

/** Brings folders into the workspace. Best called in the background. */
public final class Projects {
  private Projects() {}

  public static Path workspaceFolder() {
    return ResourcesPlugin.getWorkspace().getRoot().getLocation().toPath();
  }

  public static Path examplesFolder() {
    return shipped("examples");
  }

  public static Path manualFolder() {
    return shipped("docs");
  }

  private static Path shipped(String folder) {
    String home = System.getProperty("casewright.home");
    return Path.of(home == null ? Platform.getInstallLocation().getURL().getPath() : home, folder);
  }

  /** Copies an example, unless the workspace has it already, with whatever the user did to it. */
  public static Path copyExample(Path example) {
    Path copy = workspaceFolder().resolve(example.getFileName().toString());
    if (!Files.exists(copy)) {
      try (Stream<Path> files = Files.walk(example)) {
        for (Path file : files.filter(Files::isRegularFile).toList()) {
          copy(file, copy.resolve(example.relativize(file)));
        }
      } catch (IOException e) {
        throw InputException.unreadable(example, e);
      }
    }
    return ensure(copy);
  }

  public static void copy(Path file, Path target) {
    AtomicFile.write(target, out -> Files.copy(file, out));
  }

  /** A name for a new project, which is the wanted one if that is free. */
  public static String freeName(String wanted) {
    IWorkspaceRoot root = ResourcesPlugin.getWorkspace().getRoot();
    String name = wanted;
    for (int number = 2;
        root.getProject(name).exists() || Files.exists(workspaceFolder().resolve(name));
        number++) {
      name = wanted + "-" + number;
    }
    return name;
  }

  /** Makes a folder show in the Project Explorer, where it lies, and gives it back. */
  public static Path ensure(Path folder) {
    IWorkspace workspace = ResourcesPlugin.getWorkspace();
    IContainer[] known = workspace.getRoot().findContainersForLocationURI(folder.toUri());
    try {
      IContainer container =
          known.length > 0 && known[0].getProject() != null && known[0].getProject().exists()
              ? known[0]
              : create(folder);
      container.getProject().open(null);
      container.refreshLocal(IResource.DEPTH_INFINITE, null);
      return folder;
    } catch (CoreException e) {
      throw new InputException(
          "unusable-folder",
          Place.of(folder),
          "The folder cannot be a project: " + e.getMessage(),
          "Choose another folder, or copy its files into the workspace.");
    }
  }

  private static IProject create(Path folder) throws CoreException {
    IWorkspace workspace = ResourcesPlugin.getWorkspace();
    boolean inside = workspaceFolder().equals(folder.getParent());
    String name = folder.getFileName() == null ? "files" : folder.getFileName().toString();
    IProjectDescription description =
        workspace.newProjectDescription(inside ? name : freeName(name));
    if (!inside) {
      description.setLocationURI(folder.toUri());
    }
    IProject project = workspace.getRoot().getProject(description.getName());
    project.create(description, null);
    return project;
  }
}
