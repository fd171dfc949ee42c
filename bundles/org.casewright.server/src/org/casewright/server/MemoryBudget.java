package org.casewright.server;

import java.util.concurrent.atomic.AtomicLong;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.Request;

/** Bounds what slow clients can make the service hold. A small request always passes. */
final class MemoryBudget {
  private static final int SMALL = 64 << 10;

  private final AtomicLong free;

  MemoryBudget(long bytes) {
    free = new AtomicLong(bytes);
  }

  /** Holds the bytes until the request is over. */
  void reserve(Request request, long bytes) {
    if (bytes > SMALL) {
      Request.addCompletionListener(request, failure -> free.addAndGet(bytes));
      if (free.addAndGet(-bytes) < 0) {
        throw new Rejection(
            HttpStatus.TOO_MANY_REQUESTS_429,
            "busy",
            "The large requests under way take all the memory that is set aside for them.",
            "Try again later, or send smaller batches.");
      }
    }
  }
}
