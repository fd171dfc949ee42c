package org.casewright.dsl.lsp;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import org.casewright.dsl.syntax.CasewrightResource;
import org.casewright.dsl.syntax.FileSet;
import org.casewright.dsl.validation.AnalysedFile;
import org.casewright.runtime.Progress;
import org.eclipse.emf.common.util.URI;
import org.eclipse.xtext.util.CancelIndicator;
import org.eclipse.xtext.validation.CheckMode;
import org.eclipse.xtext.validation.Issue;

/** Validates the open documents when they, their imports, tables or ontologies have changed. */
final class DiagnosticsPublisher {
  private final ClientWorkspace workspace;
  private final BiConsumer<URI, List<Issue>> client;
  private final Map<URI, FileSet> validated = new HashMap<>();

  DiagnosticsPublisher(ClientWorkspace workspace, BiConsumer<URI, List<Issue>> client) {
    this.workspace = workspace;
    this.client = client;
  }

  /** What a cancellation leaves undone is done by the next call. */
  synchronized void publishChanged(CancelIndicator cancel) {
    Set<URI> open = workspace.documents().keySet();
    validated.keySet().retainAll(open);
    for (URI uri : open) {
      CasewrightResource resource = (CasewrightResource) workspace.read(uri).getSecond();
      FileSet files = resource.files();
      if (files.isSound()) {
        // A new analysis, which a changed table brings too, has a new set of files.
        files =
            AnalysedFile.of(resource).analysis(Progress.cancelledWhen(cancel::isCanceled)).files();
      }
      FileSet before = validated.getOrDefault(uri, files);
      if (!validated.containsKey(uri)
          || (files.isSound() ? before != files : !before.isSameAs(files))) {
        client.accept(
            uri,
            resource
                .getResourceServiceProvider()
                .getResourceValidator()
                .validate(resource, CheckMode.ALL, cancel)
                .stream()
                .sorted(Comparator.comparing(Issue::getOffset))
                .toList());
      }
      validated.put(uri, files);
    }
  }
}
