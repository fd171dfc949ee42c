package org.casewright.server;

import java.io.ByteArrayOutputStream;
import java.time.Duration;
import java.util.function.Consumer;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.util.BufferUtil;

/** Collects a request's body as it arrives, within the limits of size, memory and time. */
final class BodyReceiver implements Runnable {
  private static final Duration LONGEST = Duration.ofSeconds(30);

  private final Request request;
  private final MemoryBudget budget;
  private final Consumer<byte[]> whenWhole;
  private final Consumer<Rejection> otherwise;
  private final ByteArrayOutputStream received = new ByteArrayOutputStream();
  private int reserved;

  BodyReceiver(
      Request request,
      MemoryBudget budget,
      Consumer<byte[]> whenWhole,
      Consumer<Rejection> otherwise) {
    this.request = request;
    this.budget = budget;
    this.whenWhole = whenWhole;
    this.otherwise = otherwise;
  }

  @Override
  public void run() {
    try {
      for (Content.Chunk chunk = request.read(); chunk != null; chunk = request.read()) {
        add(chunk);
        if (chunk.isLast()) {
          whenWhole.accept(received.toByteArray());
          return;
        }
      }
      request.demand(this);
    } catch (Rejection rejection) {
      otherwise.accept(rejection);
    }
  }

  private void add(Content.Chunk chunk) {
    received.writeBytes(BufferUtil.toArray(chunk.getByteBuffer()));
    chunk.release();
    // While it stops, Jetty reports each second of silence as a passing failure.
    if (Content.Chunk.isFailure(chunk, true)
        || System.nanoTime() - request.getHeadersNanoTime() > LONGEST.toNanos()) {
      throw new Rejection(
          HttpStatus.REQUEST_TIMEOUT_408,
          "unfinished-request",
          "The body did not arrive whole within " + LONGEST.toSeconds() + " seconds.",
          "Send it again.");
    }
    if (received.size() > RequestBody.MOST_BYTES) {
      throw RequestBody.tooLarge();
    }
    // The buffer grows by doubling too.
    if (received.size() > reserved) {
      budget.reserve(request, 2L * received.size() - reserved);
      reserved = 2 * received.size();
    }
  }
}
