package org.casewright.dsl.lsp;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import com.google.inject.Guice;
import com.google.inject.Injector;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ThreadFactory;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.apache.log4j.LogManager;
import org.casewright.dsl.assist.FileSearch;
import org.casewright.dsl.ide.CasewrightIdeSetup;
import org.casewright.dsl.protocol.ClientUris;
import org.casewright.dsl.syntax.CasewrightResource;
import org.casewright.runtime.InputException;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.xtext.build.IncrementalBuilder.InternalStatefulIncrementalBuilder;
import org.eclipse.xtext.ide.server.ServerModule;
import org.eclipse.xtext.ide.server.UriExtensions;
import org.eclipse.xtext.ide.server.WorkspaceManager;
import org.eclipse.xtext.resource.IResourceServiceProvider;
import org.eclipse.xtext.resource.impl.ResourceServiceProviderRegistryImpl;
import org.eclipse.xtext.util.Modules2;

/** Runs the language server on a pair of streams. */
public final class Serving {
  /**
   * LSP4J logs each refused request and bad message with a stack trace; the client is told anyway.
   */
  private static final Logger PROTOCOL_LOG = Logger.getLogger("org.eclipse.lsp4j");

  private static final ThreadFactory DAEMONS =
      new ThreadFactoryBuilder().setDaemon(true).setNameFormat("language server %d").build();

  private Serving() {}

  /**
   * Returns once the client says exit, hangs up or dies; true if it had asked for a shutdown
   * before.
   */
  public static boolean serve(InputStream in, OutputStream out, Optional<ProcessHandle> client) {
    PROTOCOL_LOG.setLevel(Level.OFF);
    // Xtext logs to standard output, which carries the protocol.
    LogManager.getLoggerRepository().setThreshold("OFF");
    ExecutorService threads = Executors.newCachedThreadPool(DAEMONS);
    ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor(DAEMONS);
    Server server = newServer(threads, timer);
    client.ifPresent(process -> process.onExit().thenRun(server::exit));
    OutgoingMessages outgoing = new OutgoingMessages();
    Launcher<LanguageClient> launcher =
        new Launcher.Builder<LanguageClient>()
            .setLocalService(server)
            .setRemoteInterface(LanguageClient.class)
            .setInput(in)
            .setOutput(out)
            .wrapMessages(outgoing::guard)
            .setExecutorService(threads)
            .setExceptionHandler(Serving::refusal)
            .create();
    server.connect(launcher.getRemoteProxy());
    Future<?> listening = launcher.startListening();
    CompletableFuture.runAsync(() -> await(listening), threads)
        .whenComplete((nothing, failure) -> server.exit());
    boolean wasOrderly = server.ended().join();
    // Interrupting a thread that still writes would close the stream.
    outgoing.close();
    timer.shutdownNow();
    threads.shutdownNow();
    return wasOrderly;
  }

  private static Server newServer(ExecutorService threads, ScheduledExecutorService timer) {
    Injector language = new CasewrightIdeSetup().createInjectorAndDoEMFRegistration();
    IResourceServiceProvider.Registry languages = new ResourceServiceProviderRegistryImpl();
    languages
        .getExtensionToFactoryMap()
        .put("cw", language.getInstance(IResourceServiceProvider.class));
    return Guice.createInjector(
            Modules2.mixin(
                new ServerModule(),
                binder -> {
                  binder.bind(ExecutorService.class).toInstance(threads);
                  binder.bind(ScheduledExecutorService.class).toInstance(timer);
                  binder.bind(IResourceServiceProvider.Registry.class).toInstance(languages);
                  binder.bind(WorkspaceManager.class).to(ClientWorkspace.class);
                  binder.bind(InternalStatefulIncrementalBuilder.class).to(InPlaceBuilder.class);
                  binder.bind(UriExtensions.class).to(ClientUris.class);
                  binder.bind(ClientUris.class).toProvider(language.getProvider(ClientUris.class));
                  binder.bind(FileSearch.class).toProvider(language.getProvider(FileSearch.class));
                  binder
                      .bind(CasewrightResource.class)
                      .toProvider(language.getProvider(CasewrightResource.class));
                }))
        .getInstance(Server.class);
  }

  /** Words a failed request for the client, which shows it to the user. */
  private static ResponseError refusal(Throwable failure) {
    Throwable cause = Throwables.getRootCause(failure);
    if (cause instanceof InputException fault) {
      return new ResponseError(
          ResponseErrorCode.RequestFailed, fault.diagnostics().get(0).text(), null);
    }
    return new ResponseError(
        cause instanceof UnsupportedOperationException
            ? ResponseErrorCode.MethodNotFound
            : ResponseErrorCode.InternalError,
        String.valueOf(cause.getMessage()),
        null);
  }

  private static void await(Future<?> listening) {
    try {
      listening.get();
    } catch (InterruptedException | ExecutionException e) {
      throw new IllegalStateException(e);
    }
  }
}
