package org.casewright.server;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.casewright.diagnosis.DiagnosisOptions;
import org.casewright.domain.CaseSource;
import org.casewright.dsl.Domains;
import org.casewright.runtime.InputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class ServiceTest {
  private static final String LIGHT = "{'weight': 1.2, 'fragile': 'N'}";
  private static final String TOKEN = "0123456789abcdef";
  private static final String UNFINISHED =
      "POST /solve HTTP/1.1\r\nHost: localhost\r\nContent-Length: 13\r\n\r\n{\"weight\": ";

  @TempDir Path folder = Path.of("");

  private ServedParcels serve() throws Exception {
    return new ServedParcels(folder, Optional.empty(), false);
  }

  @Test
  void answersOneQueryOrSeveral() throws Exception {
    try (ServedParcels served = serve()) {
      JsonNode one = served.post("/solve?nearest=2", LIGHT).body();
      assertEquals("bag", one.at("/solution/box").asText());
      assertEquals(2, one.path("nearest").size());
      assertEquals(served.get("/health").body().path("version"), one.path("version"));
      JsonNode several =
          served
              .post("/solve", "[{'id': 'big', 'weight': '9 '}, {}, {'weight': 1, 'sender': 'x'}]")
              .body();
      assertEquals(List.of("big", "query2", "query3"), several.findValuesAsText("query"));
      assertEquals(List.of("true", "false", "true"), several.findValuesAsText("solved"));
      assertEquals("unknown-column", several.at("/2/warnings/0/code").asText());
      assertEquals(
          List.of("p3"),
          served
              .post("/nearest?count=1", "{'weight': 1, 'where': 'box = crate'}")
              .body()
              .findValuesAsText("case"));
      assertEquals(
          "[\"crate\"]",
          served.post("/diagnose", "{'weight': 9}").body().path("diagnoses").toString());
      assertTrue(served.post("/ask", "{}").body().path("ask").isArray());
    }
  }

  @Test
  void readsValuesAsAQueryFileDoes() throws Exception {
    try (ServedParcels served = new ServedParcels(folder, Optional.empty(), true)) {
      Files.writeString(
          folder.resolve("laps.csv"),
          """
          load;day;lap (mm:ss);icd9;size;car.fuel;seen by;fault.leak;fault.wear
          1,5 kg;25/03/2024;3:45;250.1;small;gas;Ida;yes;no
          20 kg;03/04/2024;9:10;250.10;large;oil;Kim;no;yes
          """);
      Files.writeString(
          served.rules,
          "cases from \"laps.csv\" solution fault ignore \"seen by\" with types = \"size=small<large\"");
      await(() -> served.post("/nearest", "{'load': 2}").status() == 200);
      for (String json :
          List.of(
              "{'load': '20,0 kg'}",
              "{'day': '03/04/2024'}",
              "{'lap (mm:ss)': '9:10'}",
              "{'icd9': 250.10}",
              "{'car': [{'fuel': 'oil'}], 'size': 'huge'}")) {
        JsonNode nearest = served.post("/nearest", json).body().at("/nearest/0");
        assertEquals(
            "case2 1", nearest.path("case").asText() + " " + nearest.path("similarity"), json);
      }
      String faults = "'fault': {'leak': true, 'wear': 'x'}}";
      assertEquals(
          "400 unseen-value",
          served.post("/retain", "{'load': 9, 'size': 'huge', " + faults).code());
      assertEquals(
          "400 unknown-column",
          served.post("/retain", "{'load': 9, 'seen by': 'Al', " + faults).code());
      assertEquals(200, served.post("/retain", "{'load': 9, " + faults).status());
      assertEquals(2, served.post("/diagnose", "{'load': 9}").body().path("diagnoses").size());
    }
  }

  @Test
  void namesTheFaultOfABadRequest() throws Exception {
    try (ServedParcels served = serve()) {
      for (String json : List.of("", "{'weight': ", "{} {}", "{'a': 1, 'a': 2}", "[".repeat(99))) {
        assertEquals("400 json-syntax", served.post("/solve", json).code(), json);
      }
      for (String json : List.of("null", "3", "[1]", "[null]", "[[]]")) {
        assertEquals("400 not-a-query", served.post("/solve", json).code(), json);
      }
      for (String json : List.of("{'weight': 'heavy'}", "{'weight': [1, 200]}")) {
        assertEquals("400 unfit-cell", served.post("/solve", json).code(), json);
      }
      assertEquals("400 too-large", served.post("/solve", "{'weight': 1e999}").code());
      ServedParcels.Received misspelt = served.post("/solve", "[{}, {'wieght': 1}]");
      assertEquals("400 unknown-column", misspelt.code());
      assertEquals("query 2", misspelt.body().at("/errors/0/place").asText());
      assertEquals("400 bad-parameter", served.post("/solve?nearest=0", LIGHT).code());
      assertEquals("400 unknown-parameter", served.post("/solve?rules=x.cw", LIGHT).code());
      assertEquals("404 unknown-path", served.get("/parcels.csv").code());
      assertEquals("405 wrong-method", served.get("/solve").code());
      assertEquals("413 too-large", served.post("/solve", "[" + "{},".repeat(1000) + "{}]").code());
      assertTrue(
          served
              .raw("POST /solve HTTP/1.1\r\nHost: localhost\r\nContent-Length: 99999999", "")
              .contains("too-large"));
      assertTrue(
          served.raw("POST /solve?a=%zz HTTP/1.1\r\nHost: localhost", "").contains("bad-request"));
      assertTrue(served.raw("nonsense", "").contains("bad-request"));
      assertEquals(
          1,
          served.log.stream().filter(line -> !line.contains(": note ")).count(),
          served.log.toString());
    }
  }

  @Test
  void turnsAwayOtherHostsAndPages() throws Exception {
    try (ServedParcels served = serve()) {
      assertTrue(
          served.raw("GET /health HTTP/1.1\r\nHost: other.example", "").contains("foreign-host"));
      assertEquals(
          "403 foreign-origin",
          served.post("/solve", LIGHT, "Origin", "https://other.example").code());
      assertEquals("403 foreign-origin", served.post("/solve", LIGHT, "Origin", "null").code());
      assertTrue(
          served
              .raw("OPTIONS /solve HTTP/1.1\r\nHost: localhost\r\nOrigin: https://shop.example", "")
              .contains("Access-Control-Allow-Origin: https://shop.example"));
      assertEquals(
          "403 retaining-off", served.post("/retain", "{'weight': 5, 'box': 'bag'}").code());
    }
  }

  @Test
  void asksForItsToken() throws Exception {
    try (ServedParcels served = new ServedParcels(folder, Optional.of(TOKEN), false)) {
      assertEquals("401 no-token", served.post("/solve", LIGHT).code());
      assertEquals("401 no-token", served.get("/openapi.json").code());
      assertEquals(
          "401 no-token", served.post("/solve", LIGHT, "Authorization", "Bearer 0123").code());
      assertEquals(200, served.post("/solve", LIGHT, "Authorization", "Bearer " + TOKEN).status());
      assertEquals(200, served.get("/health").status());
      ServiceOptions open =
          new ServiceOptions(
              new InetSocketAddress(0),
              Optional.empty(),
              List.of(),
              false,
              DiagnosisOptions.DEFAULT);
      InputException refusal =
          assertThrows(
              InputException.class,
              () ->
                  new Service(
                          progress -> Domains.open(CaseSource.of(served.rules), progress),
                          open,
                          served.log::add)
                      .close());
      assertEquals("needs-token", refusal.diagnostics().get(0).code());
    }
  }

  @Test
  void followsEditsAndOutlivesABrokenOne() throws Exception {
    try (ServedParcels served = serve()) {
      JsonNode first = served.post("/solve", LIGHT).body();
      Files.writeString(
          served.rules, ServedParcels.RULES + "case secret_name { problem weight = secret }");
      await(() -> served.get("/health").body().path("status").asText().equals("stale"));
      assertEquals(first, served.post("/solve", LIGHT).body());
      assertFalse(served.log.toString().contains("secret"), served.log.toString());

      Files.writeString(
          served.rules,
          ServedParcels.RULES
              + "case new { problem weight = 1.2, fragile = no solution box = tube }");
      await(() -> served.post("/solve", LIGHT).body().at("/solution/box").asText().equals("tube"));
      JsonNode health = served.get("/health").body();
      assertEquals("ok", health.path("status").asText());
      assertNotEquals(first.path("version"), health.path("version"));

      Files.writeString(served.rules, ServedParcels.RULES);
      await(() -> served.post("/solve", LIGHT).body().equals(first));
    }
  }

  @Test
  void aRetainedBatchIsWholeAndCountsAtOnce() throws Exception {
    try (ServedParcels served = new ServedParcels(folder, Optional.empty(), true)) {
      String tube = "{'id': 'long', 'weight': 1.2, 'fragile': false, 'box': 'tube'}";
      assertEquals(
          "400 no-solution", served.post("/retain", "[" + tube + ", {'weight': 3}]").code());
      assertEquals(
          "400 unknown-column",
          served.post("/retain", "{'weight': 3, 'box': 'bag', 'sender': 'x'}").code());
      assertEquals(ServedParcels.RULES, Files.readString(served.rules));
      JsonNode retained = served.post("/retain", tube).body();
      JsonNode answer = served.post("/solve", LIGHT).body();
      assertEquals("[\"long\"]", answer.path("sources").toString());
      assertEquals(retained.path("version"), answer.path("version"));
      assertEquals("400 duplicate-name", served.post("/retain", tube).code());
    }
  }

  @Test
  void casesRetainedAtTheSameTimeEachCountAtOnce() throws Exception {
    try (ServedParcels served = new ServedParcels(folder, Optional.empty(), true)) {
      ExecutorService clients = Executors.newFixedThreadPool(4);
      List<Future<String>> sources = new ArrayList<>();
      for (int weight = 20; weight < 28; weight++) {
        String parcel = "{'id': 'w%d', 'weight': %<d, 'box': 'tube'}".formatted(weight);
        sources.add(
            clients.submit(
                () -> {
                  served.post("/retain", parcel);
                  return served.post("/nearest", parcel).body().at("/nearest/0/case").asText();
                }));
      }
      clients.shutdown();
      for (int at = 0; at < sources.size(); at++) {
        assertEquals("w" + (20 + at), sources.get(at).get());
      }
    }
  }

  @Test
  void slowClientsStarveNobodyAndMayFinishWhenItStops() throws Exception {
    List<Socket> slow = new ArrayList<>();
    try (ServedParcels served = serve()) {
      // More than the server has threads.
      for (int count = 0; count < 300; count++) {
        slow.add(served.begin(count % 2 == 0 ? UNFINISHED : "POST /sol"));
      }
      assertEquals(200, served.post("/solve", LIGHT).status());
      for (Socket socket : slow.subList(1, slow.size())) {
        socket.close();
      }
      CompletableFuture<?> stopped = CompletableFuture.runAsync(served::close);
      // Longer than Jetty lets a connection be silent while it stops.
      Thread.sleep(1200);
      slow.get(0).getOutputStream().write("9}".getBytes(StandardCharsets.UTF_8));
      assertTrue(
          new String(slow.get(0).getInputStream().readAllBytes(), StandardCharsets.UTF_8)
              .contains("crate"));
      stopped.join();
    }
  }

  private static void await(Callable<Boolean> condition) throws Exception {
    while (!condition.call()) {
      Thread.sleep(20);
    }
  }
}
