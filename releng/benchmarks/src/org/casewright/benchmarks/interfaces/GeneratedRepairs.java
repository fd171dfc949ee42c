package org.casewright.benchmarks.interfaces;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;

/** A seeded table of bicycle repairs, with a number, a symbol and a set to serve as solutions. */
final class GeneratedRepairs {
  private static final String PROBLEM =
      "kind,frame,years,distance,gears,noise,wobble,braking,storage,brand";
  private static final List<String> KINDS = List.of("city", "road", "cargo", "folding", "mountain");
  private static final List<String> FRAMES = List.of("steel", "alloy", "carbon");

  private GeneratedRepairs() {}

  static String cases(int size) {
    return table(size, 1, true);
  }

  static String queries(int size) {
    return table(size, 2, false);
  }

  private static String table(int size, long seed, boolean solved) {
    Random random = new Random(seed);
    StringBuilder text = new StringBuilder(PROBLEM + (solved ? ",cost,advice,faults\n" : "\n"));
    for (int row = 0; row < size; row++) {
      int kind = random.nextInt(KINDS.size());
      int frame = random.nextInt(FRAMES.size());
      int years = random.nextInt(25);
      int distance = 200 + random.nextInt(1500) * (years + 1);
      boolean outside = random.nextBoolean();
      List<String> faults = faults(random, distance, outside);
      text.append(
          String.join(
              ",",
              KINDS.get(kind),
              FRAMES.get(frame),
              "" + years,
              random.nextInt(20) == 0 ? "" : "" + distance,
              "" + (1 + random.nextInt(27)),
              noise(random, faults),
              "" + random.nextInt(faults.contains("spoke") ? 12 : 4),
              faults.contains("pads") == random.nextInt(10) > 0 ? "weak" : "firm",
              outside ? "outside" : "inside",
              "brand" + random.nextInt(40)));
      long cost =
          Math.round(
              (30 + 45 * faults.size() + 2 * years)
                  * (1 + 0.2 * kind)
                  * (frame == 2 ? 1.6 : 1)
                  * Math.exp(random.nextGaussian() / 12));
      String advice = cost > 260 ? "replace" : cost > 120 ? "repair" : "adjust";
      text.append(
          solved ? "," + cost + "," + advice + "," + String.join(";", faults) + "\n" : "\n");
    }
    return text.toString();
  }

  private static List<String> faults(Random random, int distance, boolean outside) {
    Map<String, Double> chances =
        new TreeMap<>(
            Map.of(
                "chain",
                distance / 30_000.0,
                "rust",
                outside ? 0.5 : 0.05,
                "spoke",
                0.2,
                "pads",
                0.3,
                "bearing",
                0.15));
    return chances.entrySet().stream()
        .filter(fault -> random.nextDouble() < fault.getValue())
        .map(Map.Entry::getKey)
        .toList();
  }

  private static String noise(Random random, List<String> faults) {
    if (faults.contains("bearing") && random.nextInt(8) > 0) {
      return "grinding";
    }
    return faults.contains("chain") && random.nextInt(8) > 0 ? "rattle" : "quiet";
  }
}
