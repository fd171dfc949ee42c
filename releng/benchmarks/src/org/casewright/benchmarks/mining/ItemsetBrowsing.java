package org.casewright.benchmarks.mining;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Supplier;
import org.casewright.discovery.itemsets.ItemsetTable;
import org.casewright.discovery.mine.MiningRun;
import org.casewright.discovery.review.ItemsetHierarchy;
import org.casewright.discovery.review.RowFilter;
import org.casewright.discovery.review.RowGroups;
import org.casewright.discovery.review.RowOrder;
import org.casewright.discovery.review.RunComparison;
import org.casewright.model.Review;
import org.casewright.model.RunFile;
import org.casewright.runtime.Progress;
import org.eclipse.emf.ecore.resource.Resource;
import org.eclipse.emf.ecore.resource.impl.BinaryResourceImpl;
import org.eclipse.emf.ecore.util.EcoreUtil;

/**
 * Opening, sorting and filtering a saved run of over 200,000 rows, each timed on its first call.
 */
public final class ItemsetBrowsing {
  private ItemsetBrowsing() {}

  public static void main(String[] arguments) throws IOException {
    if (!MiningData.isAvailable()) {
      return;
    }
    Path file = Files.createTempFile("casewright", RunFile.EXTENSION);
    try {
      MiningRun run =
          time(
              "Mine and rank",
              () -> MiningData.pipeline("mushroom", 647, "1.3%").run(Progress.NONE));
      time(
          "Save",
          () -> {
            RunFile.write(run, file);
            return file;
          });
      ItemsetTable table = time("Open", () -> Review.open(file)).run().table();
      System.out.printf("%,d rows in %,d KiB%n", table.size(), Files.size(file) >> 10);
      int[] rows = table.rows();
      for (RowOrder order : RowOrder.values()) {
        time("Sort by " + order, () -> order.sort(table, rows, true));
      }
      time("Search and filter", () -> new RowFilter("odor !gill", 0.02, 0.5, 0).apply(table, rows));
      time("Themes by solution change", () -> RowGroups.bySolutionChange(table, rows));
      time("Themes by branch", () -> RowGroups.byBranch(table, rows));
      time("Roots of the hierarchy", () -> new ItemsetHierarchy(table, rows).roots(Progress.NONE));
      time("Compare with the previous run", () -> RunComparison.of(run.table(), table));
      compareWithBinary(file);
    } finally {
      Files.delete(file);
    }
  }

  /** What EMF's own binary form would cost, in which every item is an object. */
  private static void compareWithBinary(Path file) throws IOException {
    Resource whole = new BinaryResourceImpl();
    whole
        .getContents()
        .add(time("Unpack every row", () -> EcoreUtil.copy(Review.open(file).model())));
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    Moment start = Moment.now();
    whole.save(bytes, Map.of());
    report("Save as binary, " + (bytes.size() >> 10) + " KiB", start);
    whole.getContents().clear();
    start = Moment.now();
    new BinaryResourceImpl().load(new ByteArrayInputStream(bytes.toByteArray()), Map.of());
    report("Open as binary", start);
  }

  /** Both in nanoseconds; the second counts every thread of the process. */
  private record Moment(long clock, long processor) {
    static Moment now() {
      return new Moment(
          System.nanoTime(),
          ProcessHandle.current().info().totalCpuDuration().orElseThrow().toNanos());
    }
  }

  private static void report(String title, Moment start) {
    Moment end = Moment.now();
    System.out.printf(
        "%s: %,d ms (%,d ms on the processor)%n",
        title,
        (end.clock() - start.clock()) / 1_000_000,
        (end.processor() - start.processor()) / 1_000_000);
  }

  private static <T> T time(String title, Supplier<T> work) {
    Moment start = Moment.now();
    T result = work.get();
    report(title, start);
    return result;
  }
}
