package org.casewright.dsl.lsp;

import org.eclipse.lsp4j.jsonrpc.MessageConsumer;
import org.eclipse.lsp4j.jsonrpc.json.StreamMessageConsumer;
import org.eclipse.lsp4j.jsonrpc.messages.Message;

/** Lets the server end between two messages, and never within one. */
final class OutgoingMessages {
  private boolean isClosed;

  /** LSP4J offers the consumers of both directions. */
  MessageConsumer guard(MessageConsumer consumer) {
    return consumer instanceof StreamMessageConsumer
        ? message -> send(message, consumer)
        : consumer;
  }

  /** Waits for the message that is being written, and drops all later ones. */
  synchronized void close() {
    isClosed = true;
  }

  private synchronized void send(Message message, MessageConsumer writer) {
    if (!isClosed) {
      writer.consume(message);
    }
  }
}
