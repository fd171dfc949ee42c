package org.casewright.benchmarks.mining;

import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.casewright.discovery.mine.MiningPipeline;
import org.casewright.mining.Keep;
import org.casewright.mining.Miner;
import org.casewright.mining.Transactions;
import org.casewright.runtime.Progress;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;

/**
 * The warm miner under JMH, from the cases' properties to the number of closed itemsets. If
 * FIM_PYTHON names a Python with pyfim 6.28, FP-growth counts the same on the written-out pairs.
 */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(1)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
public class MiningSpeedup {
  /** A table, how many of its cases, and the support. */
  @Param({"mushroom 647 10%", "mushroom 647 2%", "breast-cancer 286 0.1%"})
  public String task = "";

  private Optional<Miner> miner = Optional.empty();

  @Setup
  public void read() {
    miner = Optional.of(minerFor(task));
  }

  @Benchmark
  public long count() {
    return miner.orElseThrow().count(Progress.NONE);
  }

  public static void main(String[] arguments) throws RunnerException, IOException {
    if (!MiningData.isAvailable()) {
      return;
    }
    String python = System.getenv("FIM_PYTHON");
    for (RunResult result :
        new Runner(
                new OptionsBuilder()
                    .include(MiningSpeedup.class.getName())
                    .shouldFailOnError(true)
                    .build())
            .run()) {
      String task = result.getParams().getParam("task");
      double milliseconds = result.getPrimaryResult().getScore();
      Miner miner = minerFor(task);
      System.out.printf(
          "%s: %,d itemsets in %.2f ms%n", task, miner.count(Progress.NONE), milliseconds);
      if (python != null) {
        String[] peer = askPeer(python, miner);
        double theirs = 1000 * Double.parseDouble(peer[1]);
        System.out.printf(
            "  FP-growth: %,d itemsets in %.0f ms, %.1f times as long%n",
            Long.valueOf(peer[0]), theirs, theirs / milliseconds);
      }
    }
  }

  private static Miner minerFor(String task) {
    String[] parts = task.split(" ");
    MiningPipeline pipeline = MiningData.pipeline(parts[0], Integer.parseInt(parts[1]), parts[2]);
    Transactions pairs = pipeline.pairs(Progress.NONE).transactions();
    return new Miner(pairs, pipeline.settings().support().of(pairs.pairs()), Keep.ALL);
  }

  private static String[] askPeer(String python, Miner miner) throws IOException {
    Path script =
        Path.of(System.getProperty("casewright.home"), "releng/benchmarks/peers/closed_pairs.py");
    Process peer =
        new ProcessBuilder(python, script.toString(), Long.toString(miner.minSupport()))
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    List<BitSet> holders = miner.transactions().holders();
    try (Writer in = peer.outputWriter()) {
      for (int row = 0; row < miner.transactions().cases(); row++) {
        for (int property = 0; property < holders.size(); property++) {
          in.write(holders.get(property).get(row) ? property + " " : "");
        }
        in.write('\n');
      }
    }
    return new String(peer.getInputStream().readAllBytes(), StandardCharsets.UTF_8)
        .strip()
        .split(" ");
  }
}
