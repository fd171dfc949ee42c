package org.casewright.dsl.lsp;

import com.google.common.collect.Streams;
import com.google.inject.Inject;
import com.google.inject.Provider;
import com.google.inject.Singleton;
import java.util.List;
import java.util.Map;
import org.casewright.dsl.assist.FileSearch;
import org.casewright.dsl.protocol.ClientUris;
import org.casewright.dsl.protocol.LineDocument;
import org.casewright.dsl.syntax.CasewrightResource;
import org.casewright.runtime.Progress;
import org.eclipse.emf.common.util.URI;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.lsp4j.WorkspaceFolder;
import org.eclipse.xtext.ide.server.BuildManager.Buildable;
import org.eclipse.xtext.ide.server.Document;
import org.eclipse.xtext.ide.server.WorkspaceManager;
import org.eclipse.xtext.resource.IResourceDescription;
import org.eclipse.xtext.resource.XtextResource;
import org.eclipse.xtext.util.CancelIndicator;
import org.eclipse.xtext.util.Pair;
import org.eclipse.xtext.util.Tuples;
import org.eclipse.xtext.validation.Issue;
import org.eclipse.xtext.workspace.IWorkspaceConfig;
import org.eclipse.xtext.workspace.WorkspaceConfig;
import org.eclipse.xtext.xbase.lib.Procedures.Procedure2;

/**
 * The client's documents and folders. Imports cross folders freely, so all files are one project,
 * and the folders only say where to search.
 */
@Singleton
@NonNullByDefault({})
public class ClientWorkspace extends WorkspaceManager {
  @Inject private FileSearch search;
  @Inject private Provider<CasewrightResource> resources;

  Map<URI, Document> documents() {
    return Map.copyOf(getOpenDocuments());
  }

  /** Brings the index up to date with all files in the folders. */
  Buildable indexFolders() {
    List<URI> found =
        search.inFolders(Progress.NONE).stream().map(CasewrightResource::uriOf).toList();
    List<URI> gone =
        Streams.stream(getIndex().getAllResourceDescriptions())
            .map(IResourceDescription::getURI)
            .filter(uri -> !exists(uri))
            .toList();
    return didChangeFiles(found, gone);
  }

  @Override
  public void initialize(
      URI root, Procedure2<? super URI, ? super Iterable<Issue>> issues, CancelIndicator cancel) {
    initialize(
        root == null ? List.of() : List.of(new WorkspaceFolder(root.toString(), "")),
        issues,
        cancel);
  }

  @Override
  protected IWorkspaceConfig createWorkspaceConfig() {
    search.setFolders(
        getWorkspaceFolders().stream().map(folder -> ClientUris.path(folder.getUri())).toList());
    return new WorkspaceConfig();
  }

  @Override
  public Buildable didOpen(URI uri, Integer version, String text) {
    getOpenDocuments().put(uri, new LineDocument(version, text));
    return didChangeFiles(List.of(uri), List.of());
  }

  /** Unloading frees the file's tables too. An import or a search loads it again. */
  @Override
  public Buildable didClose(URI uri) {
    getOpenDocuments().remove(uri);
    return didChangeFiles(List.of(), List.of(uri));
  }

  @Override
  public Pair<Document, XtextResource> read(URI uri) {
    CasewrightResource resource =
        CasewrightResource.in(
            getProjectManager(uri).getResourceSet(),
            CasewrightResource.fileOf(uri.trimFragment()),
            resources);
    return Tuples.pair(
        getOpenDocuments().containsKey(resource.getURI())
            ? getOpenDocuments().get(resource.getURI())
            : LineDocument.of(resource.parsed()),
        resource);
  }
}
