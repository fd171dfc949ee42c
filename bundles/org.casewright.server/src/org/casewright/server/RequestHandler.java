package org.casewright.server;

import java.time.Duration;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.casewright.reports.Json;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Progress;
import org.casewright.runtime.Spelling;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jetty.http.HttpException;
import org.eclipse.jetty.http.HttpMethod;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.Fields;

/** Routes a request. Bodies are read and written without a thread, so a slow client holds none. */
final class RequestHandler extends Handler.Abstract {
  static final String HEALTH = "/health";
  static final String DOCUMENT = "/openapi.json";
  private static final Duration LONGEST_WORK = Duration.ofSeconds(60);

  private final FollowedDomain followed;
  private final ServiceOptions options;
  private final AccessRules access;
  private final Consumer<String> log;
  private final MemoryBudget budget = new MemoryBudget(Runtime.getRuntime().maxMemory() / 8);

  RequestHandler(FollowedDomain followed, ServiceOptions options, Consumer<String> log) {
    this.followed = followed;
    this.options = options;
    this.access = new AccessRules(options);
    this.log = log;
  }

  @Override
  @NonNullByDefault({})
  public boolean handle(Request request, Response response, Callback callback) {
    Exchange exchange = new Exchange(request, response, callback);
    guarded(exchange, () -> route(exchange));
    return true;
  }

  private void route(Exchange exchange) {
    Request request = exchange.request();
    access.checkHost(request);
    access.checkOrigin(request, exchange.response());
    String path = Request.getPathInContext(request);
    if (HttpMethod.OPTIONS.is(request.getMethod())) {
      exchange.send(HttpStatus.OK_200, Map.of());
    } else if (path.equals(HEALTH)) {
      exchange.require(HttpMethod.GET);
      String status = followed.isStale() ? "stale" : "ok";
      exchange.send(
          HttpStatus.OK_200, Json.object("status", status, "version", followed.current().name));
    } else {
      access.checkToken(request, exchange.response());
      if (path.equals(DOCUMENT)) {
        exchange.require(HttpMethod.GET);
        exchange.send(HttpStatus.OK_200, new OpenApiDocument(followed.current(), options).json());
      } else {
        receive(endpoint(path), exchange);
      }
    }
  }

  private Endpoint endpoint(String path) {
    List<String> paths = Stream.of(Endpoint.values()).map(Endpoint::path).toList();
    if (!paths.contains(path)) {
      throw new Rejection(
          HttpStatus.NOT_FOUND_404,
          "unknown-path",
          "The service has no such path.",
          "It has " + Spelling.list(paths) + ", which " + DOCUMENT + " describes.");
    }
    if (path.equals(Endpoint.RETAIN.path()) && !options.retains()) {
      throw new Rejection(
          HttpStatus.FORBIDDEN_403,
          "retaining-off",
          "This service adds no cases.",
          "Start it with --retain.");
    }
    return Endpoint.values()[paths.indexOf(path)];
  }

  private void receive(Endpoint endpoint, Exchange exchange) {
    exchange.require(HttpMethod.POST);
    Request request = exchange.request();
    Map<QueryParameter, Integer> parameters = parameters(endpoint, request);
    if (request.getLength() > RequestBody.MOST_BYTES) {
      throw RequestBody.tooLarge();
    }
    new BodyReceiver(
            request,
            budget,
            bytes -> guarded(exchange, () -> answer(endpoint, parameters, bytes, exchange)),
            exchange::reject)
        .run();
  }

  private static Map<QueryParameter, Integer> parameters(Endpoint endpoint, Request request) {
    Map<QueryParameter, Integer> given = new EnumMap<>(QueryParameter.class);
    List<String> known = endpoint.parameters.stream().map(QueryParameter::word).toList();
    for (Fields.Field field : Request.extractQueryParameters(request)) {
      if (!known.contains(field.getName())) {
        throw new Rejection(
            HttpStatus.BAD_REQUEST_400,
            "unknown-parameter",
            endpoint.path() + " has no such parameter.",
            known.isEmpty() ? "It has none." : "It has " + Spelling.list(known) + ".");
      }
      QueryParameter parameter = endpoint.parameters.get(known.indexOf(field.getName()));
      given.put(parameter, parameter.read(field.getValue()));
    }
    return given;
  }

  private void answer(
      Endpoint endpoint, Map<QueryParameter, Integer> parameters, byte[] bytes, Exchange exchange) {
    RequestBody body = RequestBody.parse(bytes);
    long deadline = System.nanoTime() + LONGEST_WORK.toNanos();
    Progress progress = Progress.cancelledWhen(() -> System.nanoTime() - deadline > 0);
    List<Map<String, Object>> lines =
        new Operations(followed, parameters, progress).run(endpoint, body.objects());
    byte[] answer = Exchange.bytes(body.isBatch() ? lines : lines.get(0));
    budget.reserve(exchange.request(), endpoint == Endpoint.RETAIN ? 0 : answer.length);
    exchange.write(HttpStatus.OK_200, answer);
  }

  private void guarded(Exchange exchange, Runnable work) {
    try {
      work.run();
    } catch (Rejection rejection) {
      exchange.reject(rejection);
    } catch (InputException e) {
      exchange.reject(new Rejection(HttpStatus.UNPROCESSABLE_ENTITY_422, e.diagnostics()));
    } catch (CancellationException e) {
      exchange.reject(
          new Rejection(
              HttpStatus.SERVICE_UNAVAILABLE_503,
              "too-slow",
              "The request was given up after " + LONGEST_WORK.toSeconds() + " seconds.",
              "Send smaller batches."));
    } catch (RuntimeException | StackOverflowError | OutOfMemoryError e) {
      if (!(e instanceof HttpException)) {
        // An exception's message may quote a query.
        log.accept(
            "error: "
                + e.getClass().getName()
                + " at "
                + Stream.of(e.getStackTrace()).limit(1).toList()
                + " [internal-error]");
      }
      exchange.callback().failed(e);
    }
  }
}
