package org.casewright.dsl.lsp;

import com.google.common.base.Throwables;
import com.google.inject.Guice;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.apache.log4j.LogManager;
import org.casewright.runtime.InputException;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.xtext.ide.server.ServerModule;
import org.eclipse.xtext.resource.IResourceServiceProvider;
import org.eclipse.xtext.resource.impl.ResourceServiceProviderRegistryImpl;
import org.eclipse.xtext.util.Modules2;

/** Runs the language server on a pair of streams. */
public final class Serving {
  /**
   * LSP4J logs each refused request and bad message with a stack trace; the client is told anyway.
   */
  private static final Logger PROTOCOL_LOG = Logger.getLogger("org.eclipse.lsp4j");

  private Serving() {}

  /** Returns once the client says exit or hangs up; true if it had asked for a shutdown before. */
  public static boolean serve(InputStream in, OutputStream out) {
    PROTOCOL_LOG.setLevel(Level.OFF);
    // Xtext logs to standard output, which carries the protocol.
    LogManager.getLoggerRepository().setThreshold("OFF");
    ExecutorService threads =
        Executors.newCachedThreadPool(
            task -> {
              Thread thread = new Thread(task, "language server");
              thread.setDaemon(true);
              return thread;
            });
    Server server =
        Guice.createInjector(
                Modules2.mixin(
                    new ServerModule(),
                    binder -> {
                      binder.bind(ExecutorService.class).toInstance(threads);
                      binder
                          .bind(IResourceServiceProvider.Registry.class)
                          .to(ResourceServiceProviderRegistryImpl.class);
                    }))
            .getInstance(Server.class);
    Launcher<LanguageClient> launcher =
        new Launcher.Builder<LanguageClient>()
            .setLocalService(server)
            .setRemoteInterface(LanguageClient.class)
            .setInput(in)
            .setOutput(out)
            .setExecutorService(threads)
            .setExceptionHandler(Serving::refusal)
            .create();
    server.connect(launcher.getRemoteProxy());
    Future<?> listening = launcher.startListening();
    CompletableFuture.runAsync(() -> await(listening), threads)
        .whenComplete((nothing, failure) -> server.exit());
    boolean wasOrderly = server.ended().join();
    threads.shutdownNow();
    return wasOrderly;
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
