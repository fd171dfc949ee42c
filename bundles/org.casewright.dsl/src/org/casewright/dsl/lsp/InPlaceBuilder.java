package org.casewright.dsl.lsp;

import org.casewright.dsl.syntax.CasewrightResource;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.resource.Resource;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.xtext.build.IncrementalBuilder;

/**
 * Xtext's builder, which here only indexes. It edits a resource instead of loading it anew, and
 * leaves validation to {@link DiagnosticsPublisher}, since no request is answered during a build.
 */
@NonNullByDefault({})
public class InPlaceBuilder extends IncrementalBuilder.InternalStatefulIncrementalBuilder {
  @Override
  protected void unloadResource(URI uri) {
    if (getRequest().getResourceSet().getResource(uri, false) instanceof CasewrightResource known
        && !getRequest().getDeletedFiles().contains(uri)) {
      known.refresh();
    } else {
      super.unloadResource(uri);
    }
  }

  @Override
  protected boolean validate(Resource resource) {
    return false;
  }
}
