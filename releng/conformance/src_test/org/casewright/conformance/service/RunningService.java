package org.casewright.conformance.service;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.casewright.conformance.Launch;

/** {@code casewright serve} in a process of its own. Closing it checks that it ends cleanly. */
public final class RunningService implements AutoCloseable {
  private final Process process;
  private final URI address;

  public RunningService(Path cases, String... options) throws IOException {
    List<String> call =
        new ArrayList<>(
            List.of(Launch.SCRIPT.toString(), "serve", cases.toString(), "--port", "0"));
    call.addAll(List.of(options));
    process = new ProcessBuilder(call).redirectError(ProcessBuilder.Redirect.DISCARD).start();
    String line = String.valueOf(process.inputReader().readLine());
    assertTrue(line.startsWith("Serving at "), line);
    address = URI.create(line.substring(line.indexOf("http")));
  }

  int port() {
    return address.getPort();
  }

  JsonNode get(String path) throws IOException, InterruptedException {
    return send(HttpRequest.newBuilder(address.resolve(path)).build());
  }

  public JsonNode post(String path, String json) throws IOException, InterruptedException {
    return send(
        HttpRequest.newBuilder(address.resolve(path))
            .POST(HttpRequest.BodyPublishers.ofString(json))
            .build());
  }

  private static JsonNode send(HttpRequest request) throws IOException, InterruptedException {
    HttpResponse<String> response =
        HttpClient.newHttpClient().send(request, HttpResponse.BodyHandlers.ofString());
    assertEquals(200, response.statusCode(), response.body());
    return new ObjectMapper().readTree(response.body());
  }

  @Override
  public void close() {
    process.destroy();
    try {
      assertEquals(0, process.onExit().orTimeout(1, TimeUnit.MINUTES).join().exitValue());
    } finally {
      process.destroyForcibly();
    }
  }
}
