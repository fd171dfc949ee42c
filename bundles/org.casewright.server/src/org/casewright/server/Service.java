package org.casewright.server;

import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import org.casewright.domain.Domain;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Place;
import org.casewright.runtime.Progress;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.server.handler.GracefulHandler;
import org.eclipse.jetty.util.HostPort;
import org.eclipse.jetty.util.component.LifeCycle;

/** A running HTTP service for one domain. */
public final class Service implements AutoCloseable {
  private static final Duration POLL = Duration.ofMillis(200);
  private static final Duration IDLE = Duration.ofSeconds(30);
  private static final Duration LONGEST_STOP = Duration.ofSeconds(10);
  private static final int WAITING_CONNECTIONS = 1024;

  private final Server server = new Server();
  private final ServerConnector connector;
  private final ScheduledExecutorService watcher = Executors.newSingleThreadScheduledExecutor();

  /**
   * Opens and prepares the domain, and listens.
   *
   * @param opener is called again whenever the files have changed
   * @param log is given nothing of cases or queries
   * @throws InputException if the domain cannot answer, or the address cannot be used
   */
  public Service(Function<Progress, Domain> opener, ServiceOptions options, Consumer<String> log) {
    if (options.token().isEmpty() && !options.address().getAddress().isLoopbackAddress()) {
      throw new InputException(
          "needs-token",
          Place.NOWHERE,
          "Other machines can reach this address, and could read the cases.",
          "Name a file with a long random token by --token-file.");
    }
    FollowedDomain followed =
        new FollowedDomain(
            opener, options.diagnosis(), log, Progress.cancelledWhen(watcher::isShutdown));
    HttpConfiguration http = new HttpConfiguration();
    http.setSendServerVersion(false);
    connector = new ServerConnector(server, new HttpConnectionFactory(http));
    connector.setHost(options.address().getAddress().getHostAddress());
    connector.setPort(options.address().getPort());
    connector.setIdleTimeout(IDLE.toMillis());
    connector.setAcceptQueueSize(WAITING_CONNECTIONS);
    server.addConnector(connector);
    server.setHandler(new GracefulHandler(new RequestHandler(followed, options, log)));
    server.setErrorHandler(
        (request, response, callback) -> {
          new Exchange(request, response, callback).rejectByStatus();
          return true;
        });
    server.setStopTimeout(LONGEST_STOP.toMillis());
    listen();
    watcher.scheduleWithFixedDelay(
        followed::poll, POLL.toMillis(), POLL.toMillis(), TimeUnit.MILLISECONDS);
  }

  public URI address() {
    return URI.create(
        "http://" + HostPort.normalizeHost(connector.getHost()) + ":" + connector.getLocalPort());
  }

  public void awaitClose() throws InterruptedException {
    server.join();
  }

  /** Takes no more requests, and lets those under way finish. */
  @Override
  public void close() {
    try {
      server.stop();
    } catch (Exception unfinished) {
      // Whoever still sends or reads after the time allowed is cut off.
      connector.close();
    }
    watcher.shutdown();
  }

  private void listen() {
    try {
      connector.open();
    } catch (IOException e) {
      throw new InputException(
          "cannot-listen",
          Place.NOWHERE,
          ("Port " + connector.getPort() + " of " + connector.getHost() + " cannot be used: ")
              + (e.getCause() == null ? e : e.getCause()).getMessage()
              + ".",
          "Choose another with --port or --host.");
    }
    LifeCycle.start(server);
  }
}
