package org.casewright.dsl.ide;

import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.inject.Injector;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.BiFunction;
import org.casewright.dsl.assist.FileSearch;
import org.casewright.dsl.assist.Highlight;
import org.casewright.dsl.assist.Highlight.TokenStyle;
import org.casewright.dsl.assist.NameHover;
import org.casewright.dsl.assist.NameNavigation;
import org.casewright.dsl.assist.NameRenamer;
import org.casewright.dsl.assist.Occurrence;
import org.casewright.dsl.assist.Outline;
import org.casewright.dsl.assist.ProblemFixes;
import org.casewright.dsl.assist.ProblemFixes.OfferedFix;
import org.casewright.dsl.assist.Tooltip;
import org.casewright.dsl.format.LayoutFormatter;
import org.casewright.dsl.syntax.CasewrightResource;
import org.casewright.dsl.syntax.Parsed;
import org.casewright.dsl.syntax.Replacement;
import org.casewright.dsl.syntax.Span;
import org.casewright.dsl.syntax.TextChanges;
import org.casewright.dsl.translate.Analysis;
import org.casewright.dsl.validation.AnalysedFile;
import org.casewright.runtime.Progress;
import org.eclipse.core.runtime.OperationCanceledException;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.resource.ResourceSet;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.xtext.ide.editor.contentassist.ContentAssistContext;
import org.eclipse.xtext.ide.editor.contentassist.ContentAssistEntry;
import org.eclipse.xtext.ide.editor.contentassist.IdeContentProposalAcceptor;
import org.eclipse.xtext.ide.editor.contentassist.IdeContentProposalProvider;
import org.eclipse.xtext.ide.editor.contentassist.antlr.ContentAssistContextFactory;
import org.eclipse.xtext.ide.editor.contentassist.antlr.IContentAssistParser;
import org.eclipse.xtext.ide.editor.folding.FoldingRange;
import org.eclipse.xtext.ide.editor.folding.IFoldingRangeProvider;
import org.eclipse.xtext.ide.editor.syntaxcoloring.ISemanticHighlightingCalculator;
import org.eclipse.xtext.resource.IExternalContentSupport;
import org.eclipse.xtext.resource.IExternalContentSupport.IExternalContentProvider;
import org.eclipse.xtext.resource.XtextResourceSet;
import org.eclipse.xtext.service.OperationCanceledError;
import org.eclipse.xtext.util.CancelIndicator;
import org.eclipse.xtext.util.TextRegion;
import org.eclipse.xtext.validation.CheckMode;
import org.eclipse.xtext.validation.IResourceValidator;
import org.eclipse.xtext.validation.Issue;

/**
 * Xtext's services for an editor in this process, over files as they stand in editors or else on
 * disk. Any thread may call any method. Those that take a {@link Progress} may read tables and ask
 * the reasoner, so they belong in the background. An edit interrupts them, and they start again.
 */
public final class Workspace {
  private final Map<URI, String> unsaved = new ConcurrentHashMap<>();
  private final Set<Path> folders = ConcurrentHashMap.newKeySet();
  private final ReentrantReadWriteLock lock = new ReentrantReadWriteLock(true);
  private final AtomicInteger waitingEdits = new AtomicInteger();

  // Xtext takes a moment to start, which the caller's thread need not wait for.
  private final CompletableFuture<Injector> services =
      CompletableFuture.supplyAsync(new CasewrightIdeSetup()::createInjectorAndDoEMFRegistration);
  private final CompletableFuture<ResourceSet> resources = services.thenApply(this::newResourceSet);

  /** Sets a file's text, which counts instead of what is on disk until it is closed. */
  public void edit(Path file, String text) {
    URI uri = CasewrightResource.uriOf(file);
    if (text.equals(unsaved.get(uri))) {
      return;
    }
    waitingEdits.incrementAndGet();
    lock.writeLock().lock();
    waitingEdits.decrementAndGet();
    try {
      if (!unsaved.containsKey(uri)) {
        // It is loaded anew under the editor's own spelling of its path.
        forget(uri);
      }
      unsaved.put(uri, text);
      resource(file).refresh();
    } finally {
      lock.writeLock().unlock();
    }
  }

  public void close(Path file) {
    URI uri = CasewrightResource.uriOf(file);
    unsaved.remove(uri);
    forget(uri);
  }

  /** Makes references and renaming look in all of a folder, not just beside the file. */
  public void addFolder(Path folder) {
    folders.add(folder);
  }

  /** The file's current text, which also converts between offsets and lines. */
  public Parsed parsed(Path file) {
    return read(file, Progress.NONE, (resource, cancel) -> resource.parsed());
  }

  /** The errors, warnings and notes of this file, in the order of its text. */
  public List<Issue> issues(Path file, Progress progress) {
    return read(
        file,
        progress,
        (resource, cancel) ->
            service(IResourceValidator.class).validate(resource, CheckMode.ALL, cancel).stream()
                .sorted(Comparator.comparing(Issue::getOffset))
                .toList());
  }

  public List<OfferedFix> fixes(Path file, Progress progress) {
    return read(
        file,
        progress,
        (resource, cancel) ->
            service(ProblemFixes.class)
                .fixes(resource, new TextRegion(0, resource.parsed().text().length()), cancel));
  }

  /** What the file and its imports declare, as far as it is free of errors. */
  public Analysis analysis(Path file, Progress progress) {
    return read(
        file,
        progress,
        (resource, cancel) ->
            AnalysedFile.of(resource).analysis(Progress.cancelledWhen(cancel::isCanceled)));
  }

  public List<Highlight> highlights(Path file) {
    Map<String, TokenStyle> styles = Maps.uniqueIndex(List.of(TokenStyle.values()), TokenStyle::id);
    return read(
        file,
        Progress.NONE,
        (resource, cancel) -> {
          List<Highlight> highlights = new ArrayList<>();
          service(ISemanticHighlightingCalculator.class)
              .provideHighlightingFor(
                  resource,
                  (offset, length, ids) ->
                      highlights.add(
                          new Highlight(
                              new Span(file, offset, length),
                              Objects.requireNonNull(styles.get(ids[0])))),
                  cancel);
          return highlights;
        });
  }

  public List<Outline> outline(Path file) {
    return read(file, Progress.NONE, (resource, cancel) -> Outline.of(resource.parsed()));
  }

  public SortedSet<FoldingRange> folds(Path file) {
    return read(file, Progress.NONE, service(IFoldingRangeProvider.class)::getFoldingRanges);
  }

  /**
   * Changes white space only.
   *
   * @throws InputException if the file has syntax errors
   */
  public TextChanges format(Path file) {
    return read(
        file,
        Progress.NONE,
        (resource, cancel) -> {
          Parsed text = resource.parsed().requireSound();
          return TextChanges.of(
              "Format", service(LayoutFormatter.class).changes(resource, List.of()), List.of(text));
        });
  }

  /** What can be written at the cursor, the likeliest first. */
  public List<ContentAssistEntry> complete(Path file, int cursor, Progress progress) {
    return read(
        file,
        progress,
        (resource, cancel) -> {
          String text = resource.parsed().text();
          int offset = Math.min(cursor, text.length());
          ContentAssistContext[] contexts =
              service(ContentAssistContextFactory.class)
                  .create(text, new TextRegion(offset, 0), offset, resource);
          IdeContentProposalAcceptor acceptor = service(IdeContentProposalAcceptor.class);
          acceptor.setCancelIndicator(cancel);
          service(IdeContentProposalProvider.class).createProposals(List.of(contexts), acceptor);
          return Lists.newArrayList(acceptor.getEntries());
        });
  }

  public Optional<Tooltip> hover(Path file, int offset, Progress progress) {
    return read(
        file,
        progress,
        (resource, cancel) -> service(NameHover.class).tooltip(resource, offset, cancel));
  }

  /** See {@link NameNavigation#definitions}. */
  public List<Span> definitions(Path file, int offset, Progress progress) {
    return read(
        file,
        progress,
        (resource, cancel) -> service(NameNavigation.class).definitions(resource, offset, cancel));
  }

  /** See {@link NameNavigation#references}. */
  public List<Occurrence> references(Path file, int offset, Progress progress) {
    return read(
        file,
        progress,
        (resource, cancel) -> service(NameNavigation.class).references(resource, offset, cancel));
  }

  /** See {@link NameRenamer#current}. */
  public Replacement renameable(Path file, int offset, Progress progress) {
    return read(
        file,
        progress,
        (resource, cancel) -> service(NameRenamer.class).current(resource, offset, cancel));
  }

  /** See {@link NameRenamer#changes}. */
  public TextChanges rename(Path file, int offset, String name, Progress progress) {
    return read(
        file,
        progress,
        (resource, cancel) -> service(NameRenamer.class).changes(resource, offset, name, cancel));
  }

  private <T> T read(
      Path file, Progress progress, BiFunction<CasewrightResource, CancelIndicator, T> work) {
    service(FileSearch.class).setFolders(folders);
    while (true) {
      lock.readLock().lock();
      try {
        return work.apply(resource(file), () -> progress.isCancelled() || waitingEdits.get() > 0);
      } catch (OperationCanceledError | OperationCanceledException | CancellationException e) {
        progress.checkCancelled();
      } finally {
        lock.readLock().unlock();
      }
    }
  }

  private CasewrightResource resource(Path file) {
    return CasewrightResource.in(
        resources.join(), file, services.join().getProvider(CasewrightResource.class));
  }

  private void forget(URI uri) {
    ResourceSet set = resources.join();
    synchronized (set) {
      set.getResources().remove(set.getResource(uri, false));
    }
  }

  private <T> T service(Class<T> type) {
    return services.join().getInstance(type);
  }

  private ResourceSet newResourceSet(Injector injector) {
    ResourceSet set = injector.getInstance(XtextResourceSet.class);
    injector
        .getInstance(IExternalContentSupport.class)
        .configureResourceSet(set, new UnsavedTexts(unsaved));
    // The first completion would wait for this parser to load.
    CompletableFuture.runAsync(
        () -> injector.getInstance(IContentAssistParser.class).getFollowElements("", true));
    return set;
  }

  @NonNullByDefault({})
  private record UnsavedTexts(Map<URI, String> texts) implements IExternalContentProvider {
    @Override
    public String getContent(URI uri) {
      return texts.get(uri);
    }

    @Override
    public boolean hasContent(URI uri) {
      return texts.containsKey(uri);
    }

    @Override
    public IExternalContentProvider getActualContentProvider() {
      return this;
    }
  }
}
