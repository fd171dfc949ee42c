package org.casewright.cli;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.casewright.core.PlainText;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Place;
import org.casewright.server.Service;
import org.casewright.server.ServiceOptions;

/** {@code casewright serve}. */
final class ServeCommand extends Command {
  private static final int USUAL_PORT = 8080;
  private static final int LAST_PORT = 65_535;
  private static final int SHORTEST_TOKEN = 16;

  private final CaseOptions cases = new CaseOptions(syntax);
  private final Supplier<Optional<Path>> rules =
      syntax.path("--rules", "FILE", "A .cw file with the rules, weights and retrieval to use.");
  private final Supplier<Optional<Integer>> port =
      syntax.count("--port", 0, "The port to listen on (" + USUAL_PORT + "); 0 takes a free one.");
  private final Supplier<Optional<InetAddress>> host =
      syntax.option(
          "--host",
          "ADDRESS",
          "The address to listen on. Any but the loopback address needs a token.",
          ServeCommand::address);
  private final Supplier<Optional<Path>> tokenFile =
      syntax.path("--token-file", "FILE", "Holds the token that each request must bear.");
  private final Supplier<List<String>> origins =
      syntax.repeated(
          "--allow-origin", "ORIGIN", "A web page that may call, such as https://shop.example.");
  private final Supplier<Boolean> retains = syntax.flag("--retain", "Lets requests add cases.");
  private final DiagnosisSettings settings = new DiagnosisSettings(syntax);

  ServeCommand() {
    super(
        "serve",
        "Answers queries over HTTP, and follows changes to the files.",
        "serve examples/bread/bread.cw --port 8080");
  }

  @Override
  int run(Console console) throws IOException {
    Service service =
        new Service(progress -> cases.open(rules.get(), progress), options(), console::tell);
    Runtime.getRuntime()
        .addShutdownHook(
            new Thread(
                () -> {
                  service.close();
                  // A signal is how a service is meant to end, and so no fault.
                  Runtime.getRuntime().halt(SUCCESS);
                }));
    console.println("Serving at " + service.address());
    console.flush();
    try {
      service.awaitClose();
    } catch (InterruptedException e) {
      service.close();
    }
    return SUCCESS;
  }

  private ServiceOptions options() {
    int number = port.get().orElse(USUAL_PORT);
    if (number > LAST_PORT) {
      throw new UsageException("--port takes a number up to " + LAST_PORT + ".");
    }
    if (!origins.get().stream().allMatch(origin -> origin.matches("https?://[^/*\\s]+"))) {
      throw new UsageException(
          "--allow-origin takes a scheme and a host, as in https://shop.example.");
    }
    return new ServiceOptions(
        new InetSocketAddress(host.get().orElse(InetAddress.getLoopbackAddress()), number),
        tokenFile.get().map(ServeCommand::token),
        origins.get(),
        retains.get(),
        settings.options());
  }

  private static InetAddress address(String name) {
    try {
      return InetAddress.getByName(name);
    } catch (UnknownHostException e) {
      throw new IllegalArgumentException("Give an address of this machine, or 0.0.0.0 for all.");
    }
  }

  private static String token(Path file) {
    try {
      String token = PlainText.of(Files.readString(file)).strip();
      if (!token.matches("\\p{Graph}{" + SHORTEST_TOKEN + ",}")) {
        throw new InputException(
            "weak-token",
            Place.of(file),
            "A token is one word of at least " + SHORTEST_TOKEN + " ASCII characters.",
            "Make one with: openssl rand -hex 24");
      }
      return token;
    } catch (IOException e) {
      throw InputException.unreadable(file, e);
    }
  }
}
