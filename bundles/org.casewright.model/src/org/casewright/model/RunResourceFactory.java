package org.casewright.model;

import org.casewright.model.run.RunPackage;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.resource.Resource;
import org.eclipse.emf.ecore.resource.ResourceSet;
import org.eclipse.emf.ecore.resource.impl.ResourceFactoryImpl;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** Makes the resources of {@code .fci} files. Under OSGi, {@code plugin.xml} registers it. */
@NonNullByDefault({})
public final class RunResourceFactory extends ResourceFactoryImpl {
  /** Registers the package and this factory, for a program that runs without OSGi. */
  public static void register(ResourceSet resources) {
    resources.getPackageRegistry().put(RunPackage.eNS_URI, RunPackage.eINSTANCE);
    resources
        .getResourceFactoryRegistry()
        .getExtensionToFactoryMap()
        .put(RunFile.EXTENSION.substring(1), new RunResourceFactory());
  }

  @Override
  public Resource createResource(URI uri) {
    return new RunResource(uri);
  }
}
