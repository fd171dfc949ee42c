package org.casewright.dsl.syntax;

import com.google.common.base.Strings;
import com.google.common.collect.Iterables;
import com.google.common.collect.Streams;
import com.google.common.io.CharStreams;
import com.google.inject.Inject;
import com.google.inject.Provider;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.casewright.core.FilePaths;
import org.casewright.core.FileSnapshot;
import org.casewright.dsl.ast.Word;
import org.casewright.runtime.InputException;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.InternalEObject;
import org.eclipse.emf.ecore.resource.ResourceSet;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.xtext.diagnostics.DiagnosticMessage;
import org.eclipse.xtext.linking.lazy.LazyLinkingResource;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.eclipse.xtext.resource.XtextSyntaxDiagnosticWithRange;
import org.eclipse.xtext.util.CancelIndicator;
import org.eclipse.xtext.util.LazyStringInputStream;
import org.eclipse.xtext.util.Triple;

/**
 * A {@code .cw} file in Xtext. Several threads may read it at once, but none while it is refreshed.
 */
@NonNullByDefault({})
public class CasewrightResource extends LazyLinkingResource {
  @Inject private Provider<CasewrightResource> resources;

  private Path file;
  private volatile Parsed parsed;
  private Optional<String> refusedText = Optional.empty();
  private Optional<InputException> refusal = Optional.empty();
  private volatile Optional<FileSnapshot> onDisk = Optional.empty();
  private List<Parsed> linkedAgainst = List.of();

  /** The one address of a file in a resource set. */
  public static URI uriOf(Path file) {
    return URI.createURI(FilePaths.real(file).toUri().toString());
  }

  /** What is no file on disk is taken to lie in the current folder. */
  public static Path fileOf(URI uri) {
    return uri.isFile()
        ? new File(uri.toFileString()).toPath()
        : Path.of(uri.toString().replaceAll("[^\\w.]", "_"));
  }

  /**
   * The set's resource for a file. One that has changed on disk is replaced, not refreshed, since
   * another thread may be reading it.
   *
   * @throws InputException if the file cannot be read
   */
  public static CasewrightResource in(
      ResourceSet set, Path file, Provider<CasewrightResource> resources) {
    URI uri = uriOf(file);
    synchronized (set) {
      if (set.getResource(uri, false) instanceof CasewrightResource known) {
        if (known.isLoaded() && known.isCurrent()) {
          return known.requireReadable();
        }
        set.getResources().remove(known);
      }
      CasewrightResource resource = resources.get();
      resource.file = file;
      resource.setURI(uri);
      set.getResources().add(resource);
      resource.refresh();
      return resource.requireReadable();
    }
  }

  /** Makes this the given text of a file, whatever the disk holds. */
  Parsed loadText(Path named, String text) {
    file = named;
    setURI(URI.createFileURI(named.toAbsolutePath().toString()));
    setText(text);
    return parsed;
  }

  /** The present text and its declarations. */
  public Parsed parsed() {
    return parsed;
  }

  /** Whether the text is the disk's, and not an editor's. */
  public boolean isFromDisk() {
    return onDisk.isPresent();
  }

  /** This file and all that it imports, as its resource set has them. */
  public FileSet files() {
    FileSet files = new FileSet(List.of(file()), this::read);
    synchronized (this) {
      if (!linkedAgainst.equals(files.files())) {
        linkedAgainst = files.files();
        clearCache();
        doLinking();
      }
    }
    return files;
  }

  /** Takes the text that an editor or else the disk now has, and parses what has changed. */
  public void refresh() {
    onDisk = Optional.empty();
    Optional<String> unsaved = unsavedText();
    try {
      if (unsaved.isEmpty()) {
        onDisk = Optional.of(FileSnapshot.of(file()));
      }
      setText(unsaved.orElseGet(() -> Parsed.readText(file())));
    } catch (InputException e) {
      refuse("", e);
    }
  }

  @Override
  public void load(Map<?, ?> options) throws IOException {
    if (!isLoaded() && uri.isFile()) {
      refresh();
    } else {
      super.load(options);
    }
  }

  @Override
  protected void doLoad(InputStream bytes, Map<?, ?> options) throws IOException {
    setText(CharStreams.toString(createReader(bytes)));
  }

  @Override
  public String getEncoding() {
    return "UTF-8";
  }

  /** Proxies that would stand for the old elements are of no use, since importers link anew. */
  @Override
  protected void unload(EObject oldRoot) {}

  @Override
  protected void addSyntaxErrors() {
    parsed =
        new Parsed(
            this, file(), refusedText.orElse(getParseResult().getRootNode().getText()), refusal);
    parsed.syntaxErrors().forEach(problem -> getErrors().add(new SyntaxIssue(parsed, problem)));
  }

  @Override
  public void resolveLazyCrossReferences(CancelIndicator cancel) {
    files();
    for (Word reference : ReferenceLinker.references(getParseResult().getRootASTElement())) {
      operationCanceledManager.checkCanceled(cancel);
      reference
          .eClass()
          .getEReferences()
          .forEach(target -> resolveLazyCrossReference((InternalEObject) reference, target));
    }
  }

  /** A name may come from a table, so the validator tells which ones mean nothing. */
  @Override
  protected DiagnosticMessage createDiagnosticMessage(Triple<EObject, EReference, INode> link) {
    return null;
  }

  private Path file() {
    return file == null ? fileOf(uri) : file;
  }

  /**
   * Another file, as this one's resource set has it.
   *
   * @throws InputException if it cannot be read
   */
  public Parsed read(Path other) {
    if (other.equals(file())) {
      return parsed;
    }
    return resourceSet == null ? Parsed.read(other) : in(resourceSet, other, resources).parsed;
  }

  /** The files of this one's resource set. */
  public List<Path> loadedFiles() {
    if (resourceSet == null) {
      return List.of();
    }
    synchronized (resourceSet) {
      return Streams.stream(Iterables.filter(resourceSet.getResources(), CasewrightResource.class))
          .map(CasewrightResource::file)
          .toList();
    }
  }

  private boolean isCurrent() {
    return onDisk.filter(FileSnapshot::hasChanged).isEmpty();
  }

  private CasewrightResource requireReadable() {
    if (refusedText.filter(String::isEmpty).isPresent()) {
      throw refusal.orElseThrow();
    }
    return this;
  }

  /** Xtext hands over an editor's text as a stream of its own kind. */
  private Optional<String> unsavedText() {
    // Opening a pipe would wait for a writer.
    if (Files.exists(file()) && !Files.isRegularFile(file())) {
      return Optional.empty();
    }
    try (InputStream bytes = getURIConverter().createInputStream(uri)) {
      return bytes instanceof LazyStringInputStream text
          ? Optional.of(text.getString())
          : Optional.empty();
    } catch (IOException toldWhenTheFileIsRead) {
      return Optional.empty();
    }
  }

  private void setText(String text) {
    Optional<InputException> tooLarge =
        SizeLimits.check(file(), text, Runtime.getRuntime().maxMemory())
            .map(List::of)
            .map(InputException::new);
    if (tooLarge.isPresent()) {
      refuse(text, tooLarge.get());
    } else if (getParseResult() == null || refusedText.isPresent()) {
      refusedText = Optional.empty();
      refusal = Optional.empty();
      parseWhole(text);
    } else if (!text.equals(parsed.text())) {
      String old = parsed.text();
      int head = Strings.commonPrefix(old, text).length();
      int tail = Strings.commonSuffix(old.substring(head), text.substring(head)).length();
      update(head, old.length() - head - tail, text.substring(head, text.length() - tail));
    }
  }

  private void refuse(String text, InputException reason) {
    refusedText = Optional.of(text);
    refusal = Optional.of(reason);
    parseWhole("");
  }

  private void parseWhole(String text) {
    updateInternalState(getParseResult(), getParser().parse(new StringReader(text)));
    setLoaded(true);
  }

  /** A syntax error as EMF lists it, on the words that are wrong rather than on a whole node. */
  private static final class SyntaxIssue extends XtextSyntaxDiagnosticWithRange {
    private final Problem problem;

    SyntaxIssue(Parsed file, Problem problem) {
      super(file.root(), problem.span().offset(), problem.span().length(), null);
      this.problem = problem;
    }

    @Override
    public String getCode() {
      return problem.diagnostic().code();
    }

    @Override
    public String getMessage() {
      return problem.message();
    }

    @Override
    public int getLine() {
      return NodeModelUtils.getLineAndColumn(getNode(), getOffset()).getLine();
    }

    @Override
    public int getLineEnd() {
      return NodeModelUtils.getLineAndColumn(getNode(), problem.span().end()).getLine();
    }
  }
}
