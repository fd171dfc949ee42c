package org.casewright.dsl.lsp;

import java.net.URI;
import java.nio.file.FileSystemNotFoundException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.casewright.dsl.assist.Workspace;
import org.casewright.dsl.syntax.Parsed;
import org.casewright.dsl.syntax.Replacement;
import org.casewright.dsl.syntax.Span;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.WorkspaceEdit;

/** The client's documents: their addresses, their text, and which need checking again. */
final class OpenDocuments {
  private final Workspace workspace;
  private final Map<Path, String> uris = new ConcurrentHashMap<>();
  private final Set<Path> stale = new LinkedHashSet<>();

  OpenDocuments(Workspace workspace) {
    this.workspace = workspace;
  }

  /** A document that was never saved is taken to lie in the current folder. */
  Path file(String uri) {
    try {
      return Path.of(URI.create(uri.replace(" ", "%20")));
    } catch (IllegalArgumentException | FileSystemNotFoundException e) {
      return Path.of(uri.replaceAll("\\W", "_") + ".cw").toAbsolutePath();
    }
  }

  /** As the client spelt it, if it has the file open. */
  String uri(Path file) {
    return uris.getOrDefault(file, file.toUri().toString());
  }

  void open(String uri, String text) {
    uris.put(file(uri), uri);
    edit(file(uri), text);
  }

  void change(String uri, List<TextDocumentContentChangeEvent> changes) {
    Path file = file(uri);
    for (TextDocumentContentChangeEvent change : changes) {
      edit(
          file,
          change.getRange() == null
              ? change.getText()
              : Replacement.apply(
                  workspace.parsed(file).text(),
                  List.of(new Replacement(span(file, change.getRange()), change.getText()))));
    }
  }

  void close(String uri) {
    workspace.close(file(uri));
    uris.remove(file(uri));
    markAllStale();
  }

  synchronized void markAllStale() {
    stale.retainAll(uris.keySet());
    stale.addAll(uris.keySet());
  }

  /** Checks the stale documents; those that a cancellation leaves unchecked stay stale. */
  synchronized void refresh(Consumer<Path> check) {
    for (Path file : List.copyOf(stale)) {
      check.accept(file);
      stale.remove(file);
    }
  }

  Span span(Path file, Range range) {
    Parsed parsed = workspace.parsed(file);
    int start = offset(parsed, range.getStart());
    return Span.between(file, start, Math.max(start, offset(parsed, range.getEnd())));
  }

  /** A table or an ontology is not read just to point at its start. */
  Location location(Span span) {
    Position start = new Position(0, 0);
    return new Location(
        uri(span.file()),
        span.end() == 0
            ? new Range(start, start)
            : ProtocolConversions.range(workspace.parsed(span.file()), span));
  }

  WorkspaceEdit edit(List<Replacement> replacements) {
    Map<String, List<TextEdit>> changes = new TreeMap<>();
    for (Replacement replacement : replacements) {
      Location location = location(replacement.span());
      changes
          .computeIfAbsent(location.getUri(), uri -> new ArrayList<>())
          .add(new TextEdit(location.getRange(), replacement.text()));
    }
    return new WorkspaceEdit(changes);
  }

  private synchronized void edit(Path file, String text) {
    workspace.edit(file, text);
    stale.addAll(workspace.affectedBy(file));
  }

  private static int offset(Parsed file, Position position) {
    return file.offset(next(position.getLine()), next(position.getCharacter()));
  }

  /** Some clients send the largest number to mean the end. */
  private static int next(int fromZero) {
    return Math.max(fromZero, fromZero + 1);
  }
}
