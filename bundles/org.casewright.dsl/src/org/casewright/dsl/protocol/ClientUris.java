package org.casewright.dsl.protocol;

import com.google.inject.Singleton;
import java.nio.file.FileSystemNotFoundException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.casewright.dsl.syntax.CasewrightResource;
import org.casewright.dsl.syntax.TextChanges;
import org.eclipse.emf.common.util.URI;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.xtext.ide.server.UriExtensions;

/**
 * Gives each file one address within the server, and answers with the client's own spelling of it.
 */
@Singleton
@NonNullByDefault({})
public class ClientUris extends UriExtensions {
  private final Map<URI, String> spellings = new ConcurrentHashMap<>();

  /** A document that was never saved is taken to lie in the current folder. */
  public static Path path(String address) {
    try {
      return Path.of(java.net.URI.create(address.replace(" ", "%20")));
    } catch (IllegalArgumentException | FileSystemNotFoundException e) {
      return Path.of(address.replaceAll("\\W", "_")).toAbsolutePath();
    }
  }

  /** Xtext tells a document's language by its extension. */
  @Override
  public URI toUri(String address) {
    URI own = CasewrightResource.uriOf(path(address));
    URI uri = "cw".equals(own.fileExtension()) ? own : URI.createURI(own + ".cw");
    spellings.put(uri, address);
    return uri;
  }

  @Override
  public String toUriString(URI uri) {
    return spellings.getOrDefault(uri, super.toUriString(uri));
  }

  public String address(Path file) {
    return toUriString(CasewrightResource.uriOf(file));
  }

  public WorkspaceEdit edit(TextChanges changes) {
    Map<String, List<TextEdit>> edits = new TreeMap<>();
    changes
        .texts()
        .forEach(
            (file, text) -> {
              LineDocument document =
                  changes.fromDisk().contains(file)
                      ? LineDocument.onDisk(text)
                      : new LineDocument(0, text);
              edits.put(
                  address(file),
                  changes.replacements().stream()
                      .filter(one -> one.span().file().equals(file))
                      .map(one -> new TextEdit(document.range(one.span()), one.text()))
                      .toList());
            });
    return new WorkspaceEdit(edits);
  }
}
