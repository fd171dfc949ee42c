package org.casewright.benchmarks.interfaces;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.Socket;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.LongStream;

/**
 * Puts {@code serve} under load on 20,000 cases with learned rules: one query a request, over
 * several connections that each wait for the answer. The argument is the number of minutes during
 * which the rules are also edited, every fourth time into a broken file.
 */
public final class ServiceLoad {
  private static final int CASES = 20_000;
  private static final int CONNECTIONS = 4;
  private static final Duration BETWEEN_EDITS = Duration.ofSeconds(5);

  private final URI address;
  private final List<byte[]> requests = requests();
  private final Set<String> versions = ConcurrentHashMap.newKeySet();
  private final AtomicLong failures = new AtomicLong();
  private final ExecutorService clients = Executors.newFixedThreadPool(CONNECTIONS);

  private ServiceLoad(URI address) {
    this.address = address;
  }

  public static void main(String[] arguments) throws IOException, InterruptedException {
    Path folder = Files.createTempDirectory("service");
    Files.writeString(folder.resolve("cases.csv"), GeneratedRepairs.cases(CASES));
    Launcher.run(
        folder,
        Launcher.command("learn cases.csv --solution cost --ignore advice,faults -o cost.cw"));
    Process service =
        new ProcessBuilder(Launcher.command("serve cost.cw --port 0"))
            .directory(folder.toFile())
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    ServiceLoad load =
        new ServiceLoad(
            URI.create(
                String.valueOf(service.inputReader().readLine()).replace("Serving at ", "")));
    try {
      load.report("the first 10 s", 10, () -> {}, service);
      load.report("warm", 10, () -> {}, service);
      Path rules = folder.resolve("cost.cw");
      String text = Files.readString(rules);
      for (int minute = 1;
          minute <= (arguments.length == 0 ? 1 : Integer.parseInt(arguments[0]));
          minute++) {
        load.report("with edits, minute " + minute, 60, () -> edit(rules, text), service);
      }
    } finally {
      load.clients.shutdown();
      service.destroy();
    }
  }

  private static void edit(Path rules, String text) {
    try {
      for (int edit = 1; edit < Duration.ofMinutes(1).dividedBy(BETWEEN_EDITS); edit++) {
        String changed = text.replaceFirst("because \"", "because \"" + System.nanoTime() + " ");
        Files.writeString(rules, edit % 4 == 0 ? changed + "rule {" : changed);
        Thread.sleep(BETWEEN_EDITS.toMillis());
      }
    } catch (IOException | InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }

  private void report(String stage, int seconds, Runnable meanwhile, Process service)
      throws IOException {
    long end = System.nanoTime() + Duration.ofSeconds(seconds).toNanos();
    List<CompletableFuture<long[]>> running = new ArrayList<>();
    for (int client = 0; client < CONNECTIONS; client++) {
      int first = client * requests.size() / CONNECTIONS;
      running.add(CompletableFuture.supplyAsync(() -> ask(first, end), clients));
    }
    meanwhile.run();
    long[] nanos =
        running.stream().flatMapToLong(one -> Arrays.stream(one.join())).sorted().toArray();
    System.out.printf(
        "%s: %d answers a second; 99%% within %.1f ms, the slowest %.0f ms; %d failed; %d versions; %s%n",
        stage,
        nanos.length / seconds,
        nanos[nanos.length * 99 / 100] / 1e6,
        nanos[nanos.length - 1] / 1e6,
        failures.get(),
        versions.size(),
        memory(service));
  }

  /** By hand, since the JDK's client would take more of the cores than the service. */
  private long[] ask(int first, long end) {
    LongStream.Builder nanos = LongStream.builder();
    try (Socket socket = new Socket(address.getHost(), address.getPort())) {
      socket.setTcpNoDelay(true);
      InputStream in = new BufferedInputStream(socket.getInputStream());
      for (int next = first; System.nanoTime() < end; next++) {
        long start = System.nanoTime();
        socket.getOutputStream().write(requests.get(next % requests.size()));
        String body = body(in);
        nanos.add(System.nanoTime() - start);
        if (body.contains("\"solved\":true")) {
          versions.add(body.substring(body.lastIndexOf("\"version\"")));
        } else {
          failures.incrementAndGet();
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return nanos.build().toArray();
  }

  private static String body(InputStream in) throws IOException {
    int length = 0;
    for (String line = line(in); !line.isEmpty(); line = line(in)) {
      length = line.startsWith("Content-Length: ") ? Integer.parseInt(line.split(" ")[1]) : length;
    }
    return new String(in.readNBytes(length), StandardCharsets.UTF_8);
  }

  private static String line(InputStream in) throws IOException {
    StringBuilder line = new StringBuilder();
    for (int next = in.read(); next != '\n'; next = in.read()) {
      if (next < 0) {
        throw new IOException("The service has closed the connection.");
      }
      line.append((char) next);
    }
    return line.toString().strip();
  }

  private static List<byte[]> requests() {
    List<String[]> rows =
        GeneratedRepairs.queries(CASES).lines().map(line -> line.split(",", -1)).toList();
    List<byte[]> requests = new ArrayList<>();
    for (String[] row : rows.subList(1, rows.size())) {
      List<String> fields = new ArrayList<>();
      for (int column = 0; column < row.length; column++) {
        fields.add("\"" + rows.get(0)[column] + "\":\"" + row[column] + "\"");
      }
      String json = "{" + String.join(",", fields) + "}";
      String head = "POST /solve HTTP/1.1\r\nHost: localhost\r\nContent-Length: " + json.length();
      requests.add((head + "\r\n\r\n" + json).getBytes(StandardCharsets.UTF_8));
    }
    return requests;
  }

  private static String memory(Process service) throws IOException {
    Path status = Path.of("/proc/" + service.pid() + "/status");
    return Files.exists(status)
        ? Files.readString(status).replaceAll("(?s).*VmRSS:\\s*(\\d+).*", "$1 KiB resident")
        : "memory unknown";
  }
}
