package org.casewright.server;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import org.casewright.reports.Json;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpMethod;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;

/** One request, and the means to answer it in JSON. */
record Exchange(Request request, Response response, Callback callback) {
  void require(HttpMethod method) {
    boolean isHead = method == HttpMethod.GET && HttpMethod.HEAD.is(request.getMethod());
    if (!method.is(request.getMethod()) && !isHead) {
      response.getHeaders().put(HttpHeader.ALLOW, method.asString());
      throw new Rejection(
          HttpStatus.METHOD_NOT_ALLOWED_405,
          "wrong-method",
          "This path does not take that method.",
          "Use " + method + ".");
    }
  }

  void reject(Rejection rejection) {
    send(rejection.status, rejection.body());
  }

  /** For what the server library itself turns away, and for our own failures. */
  void rejectByStatus() {
    int status = response.getStatus();
    boolean isOurs = status == HttpStatus.INTERNAL_SERVER_ERROR_500;
    reject(
        new Rejection(
            status,
            isOurs ? "internal-error" : "bad-request",
            isOurs ? "Casewright itself failed." : HttpStatus.getMessage(status) + ".",
            isOurs ? "Please report this, with the service's log." : ""));
  }

  void send(int status, Object json) {
    write(status, bytes(json));
  }

  void write(int status, byte[] json) {
    response.setStatus(status);
    response
        .getHeaders()
        .put(HttpHeader.CONTENT_TYPE, "application/json")
        .put(HttpHeader.CACHE_CONTROL, "no-store")
        .put("X-Content-Type-Options", "nosniff");
    response.write(true, ByteBuffer.wrap(json), callback);
  }

  static byte[] bytes(Object value) {
    StringWriter text = new StringWriter();
    try (JsonGenerator json = Json.generator(text)) {
      Json.write(json, value);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return (text + "\n").getBytes(StandardCharsets.UTF_8);
  }
}
