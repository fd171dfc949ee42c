package org.casewright.server;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import org.casewright.diagnosis.DiagnosisOptions;
import org.casewright.domain.CaseSource;
import org.casewright.dsl.Domains;

/** A small domain in a folder, served on a free port of the loopback address. */
final class ServedParcels implements AutoCloseable {
  static final String RULES = "cases from \"parcels.csv\" solution box\n";

  record Received(int status, JsonNode body) {
    String code() {
      return status + " " + body.at("/errors/0/code").asText();
    }
  }

  final Path rules;
  final List<String> log = new CopyOnWriteArrayList<>();
  final Service service;
  private final HttpClient client =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  ServedParcels(Path folder, Optional<String> token, boolean retains) throws IOException {
    Files.writeString(
        folder.resolve("parcels.csv"),
        "id,weight,fragile,box\np1,1,no,bag\np2,2,yes,carton\np3,8,no,crate\np4,9,yes,crate\n");
    rules = Files.writeString(folder.resolve("parcels.cw"), RULES);
    service =
        new Service(
            progress -> Domains.open(CaseSource.of(rules), progress),
            new ServiceOptions(
                new InetSocketAddress(InetAddress.getLoopbackAddress(), 0),
                token,
                List.of("https://shop.example"),
                retains,
                DiagnosisOptions.DEFAULT),
            log::add);
  }

  Received get(String path) throws IOException, InterruptedException {
    return send(HttpRequest.newBuilder(URI.create(service.address() + path)));
  }

  /** Apostrophes stand for quotation marks. */
  Received post(String path, String json, String... headers)
      throws IOException, InterruptedException {
    HttpRequest.Builder request =
        HttpRequest.newBuilder(URI.create(service.address() + path))
            .POST(HttpRequest.BodyPublishers.ofString(json.replace('\'', '"')));
    return send(headers.length == 0 ? request : request.headers(headers));
  }

  Socket begin(String text) throws IOException {
    Socket socket = new Socket(service.address().getHost(), service.address().getPort());
    socket.getOutputStream().write(text.getBytes(StandardCharsets.UTF_8));
    return socket;
  }

  /** All that a request gets, which a client library would not send so. */
  String raw(String head, String body) throws IOException {
    try (Socket socket = begin(head + "\r\nConnection: close\r\n\r\n" + body)) {
      return new String(socket.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    }
  }

  private Received send(HttpRequest.Builder request) throws IOException, InterruptedException {
    HttpResponse<String> response =
        client.send(request.build(), HttpResponse.BodyHandlers.ofString());
    return new Received(response.statusCode(), new ObjectMapper().readTree(response.body()));
  }

  @Override
  public void close() {
    service.close();
  }
}
