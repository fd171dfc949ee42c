package org.casewright.rules.compose;

import java.util.function.Supplier;

/** Ends a composition that cannot go on. A search meets many, so it carries no stack trace. */
final class CompositionException extends Exception {
  private static final long serialVersionUID = 1L;
  private final transient Supplier<String> reason;

  CompositionException(Supplier<String> reason) {
    super(null, null, false, false);
    this.reason = reason;
  }

  String reason() {
    return reason.get();
  }
}
