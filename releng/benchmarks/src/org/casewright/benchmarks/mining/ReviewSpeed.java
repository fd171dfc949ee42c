package org.casewright.benchmarks.mining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.casewright.discovery.accept.GainReview;
import org.casewright.discovery.mine.MiningRun;
import org.casewright.domain.Domain;
import org.casewright.domain.open.Opener;
import org.casewright.model.RunFile;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.Progress;

/** A default run on 50,000 made-up cases, and ranking its rows anew after each accepted one. */
public final class ReviewSpeed {
  private static final int CASES = 50_000;
  private static final int TURNS = 10;

  private ReviewSpeed() {}

  public static void main(String[] arguments) throws IOException, InterruptedException {
    Path folder = Files.createTempDirectory("casewright-review");
    Path table = Files.write(folder.resolve("loans.csv"), loans());
    Path run = folder.resolve("loans.fci");
    try {
      for (List<String> roles : List.of(List.of("decision", "rate"), List.of("rate", "decision"))) {
        String solution = roles.get(0);
        MiningAtScale.measure(
            "Mine " + solution + " by default",
            "",
            table,
            "--solution",
            solution,
            "--ignore",
            roles.get(1),
            "-o",
            run);
        rankAnew(RunFile.read(run));
        Files.delete(run);
      }
    } finally {
      Files.deleteIfExists(run);
      Files.delete(table);
      Files.delete(folder);
    }
  }

  private static void rankAnew(MiningRun run) {
    Domain domain = Opener.open(run.source(), Progress.NONE);
    GainReview review =
        GainReview.crossFitted(run.table(), domain, run.provenance(), Progress.NONE);
    long[] millis = new long[TURNS];
    for (int turn = 0; turn < TURNS; turn++) {
      int[] top = {review.order()[0]};
      long start = System.nanoTime();
      review = review.accept(top, Progress.NONE).after();
      millis[turn] = (System.nanoTime() - start) / 1_000_000;
    }
    System.out.printf(
        "  Accept the top row of %,d and rank anew, in ms: %s%n",
        run.table().size(), Arrays.toString(millis));
  }

  /** Six numbers and six symbols, of which some set a rate and a decision, with noise. */
  private static List<String> loans() {
    Random random = new Random(1);
    List<String> lines =
        new ArrayList<>(
            List.of(
                "income,amount,age,months,debts,children,job,home,region,purpose,bank,channel,rate,decision"));
    for (int row = 0; row < CASES; row++) {
      long income = Math.round(3000 * Math.exp(0.4 * random.nextGaussian()));
      int amount = 1000 + random.nextInt(40_000);
      int months = 6 * (1 + random.nextInt(12));
      int debts = random.nextInt(5);
      int[] symbols = IntStream.of(5, 3, 8, 6, 4, 2).map(random::nextInt).toArray();
      double burden = (double) amount / months / income + 0.05 * debts + 0.03 * symbols[0];
      double risk = burden * (symbols[1] == 0 ? 0.7 : 1) * Math.exp(0.1 * random.nextGaussian());
      lines.add(
          Stream.of(
                  Stream.of(
                      income, amount, 18 + random.nextInt(60), months, debts, random.nextInt(4)),
                  Arrays.stream(symbols).mapToObj(symbol -> "type " + (char) ('A' + symbol)),
                  Stream.of(
                      Numbers.round(2 + 3 * Math.sqrt(risk), 3),
                      risk < 0.3 ? "grant" : risk < 0.6 ? "refer" : "refuse"))
              .flatMap(cells -> cells.map(Object::toString))
              .collect(Collectors.joining(",")));
    }
    return lines;
  }
}
