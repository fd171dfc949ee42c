package org.casewright.benchmarks.interfaces;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;

/** Just enough of an editor to time the language server's answers. */
final class ServerClient implements AutoCloseable {
  private final Process server =
      new ProcessBuilder(Launcher.command("lsp"))
          .redirectError(ProcessBuilder.Redirect.DISCARD)
          .start();
  private final String document;
  private int requests;

  ServerClient(Path file) throws IOException {
    document = "\"textDocument\":{\"uri\":\"" + file.toUri() + "\"";
    request("initialize", "\"capabilities\":{}");
    send("initialized", "", "");
  }

  /** Sends the text, and waits for its diagnostics. */
  void show(String text, boolean first) throws IOException {
    String quoted =
        "\"text\":\""
            + text.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n")
            + "\"";
    String versioned = document + ",\"version\":" + ++requests;
    send(
        first ? "textDocument/didOpen" : "textDocument/didChange",
        "",
        first
            ? versioned + ",\"languageId\":\"casewright\"," + quoted + "}"
            : versioned + "},\"contentChanges\":[{" + quoted + "}]");
    await("publishDiagnostics");
  }

  /** Asks for one of the services that take a position. */
  void ask(String service, int line, int character) throws IOException {
    request(
        "textDocument/" + service,
        document
            + "},\"position\":{\"line\":"
            + line
            + ",\"character\":"
            + character
            + "},\"context\":{\"includeDeclaration\":true,\"triggerKind\":1},\"options\":{\"tabSize\":2,\"insertSpaces\":true}");
  }

  @Override
  public void close() {
    server.destroy();
  }

  private void request(String method, String parameters) throws IOException {
    String id = "\"id\":" + ++requests + ",";
    send(method, id, parameters);
    String answer = await(id);
    if (answer.contains("\"error\":")) {
      throw new IOException(answer);
    }
  }

  private void send(String method, String id, String parameters) throws IOException {
    byte[] body =
        ("{\"jsonrpc\":\"2.0\","
                + id
                + "\"method\":\""
                + method
                + "\",\"params\":{"
                + parameters
                + "}}")
            .getBytes(StandardCharsets.UTF_8);
    server
        .getOutputStream()
        .write(("Content-Length: " + body.length + "\r\n\r\n").getBytes(StandardCharsets.UTF_8));
    server.getOutputStream().write(body);
    server.getOutputStream().flush();
  }

  private String await(String part) throws IOException {
    String message = "";
    while (!message.contains(part)) {
      StringBuilder header = new StringBuilder();
      while (header.indexOf("\r\n\r\n") < 0) {
        int next = server.getInputStream().read();
        if (next < 0) {
          throw new IOException("The server ended before it sent " + part);
        }
        header.append((char) next);
      }
      int length = Integer.parseInt(header.toString().replaceAll("\\D", ""));
      message = new String(server.getInputStream().readNBytes(length), StandardCharsets.UTF_8);
    }
    return message;
  }
}
