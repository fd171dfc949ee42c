package org.casewright.benchmarks.learning;

import java.util.List;
import java.util.Locale;
import java.util.Random;

/** Tables of made-up flats: ten mixed attributes, with interactions, a rough map and noise. */
final class GeneratedFlats {
  private static final String HEADER = "area,rooms,age,floor,east,north,heating,state,lift,agent";
  private static final List<String> HEATINGS = List.of("stove", "gas", "district", "pump");
  private static final List<String> STATES = List.of("poor", "worn", "fair", "good", "new");

  /** What is to be foreseen. */
  enum Solution {
    RENT,
    WORKS;

    String column() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  private record Flat(
      int area,
      int rooms,
      int age,
      int floor,
      int east,
      int north,
      int heating,
      int state,
      boolean lift,
      int agent) {
    static Flat draw(Random random) {
      int rooms = 1 + random.nextInt(6);
      return new Flat(
          rooms * 15 + random.nextInt(60),
          rooms,
          random.nextInt(120),
          random.nextInt(9),
          random.nextInt(2000),
          random.nextInt(2000),
          random.nextInt(HEATINGS.size()),
          random.nextInt(STATES.size()),
          random.nextBoolean(),
          random.nextInt(12));
    }

    String row() {
      return String.format(
          Locale.ROOT,
          "%d,%d,%d,%d,%d,%d,%s,%s,%s,agent%d",
          area,
          rooms,
          age,
          floor,
          east,
          north,
          HEATINGS.get(heating),
          STATES.get(state),
          lift ? "yes" : "no",
          agent);
    }

    long rent(Random random) {
      double place = 0.3 * Math.sin(east / 130.0) * Math.cos(north / 170.0);
      double height = floor * (lift ? 0.02 : -0.04);
      double charm = Math.abs(age - 50) * (state >= 3 ? 0.004 : -0.002);
      return Math.round(
          20
              * Math.pow(area, 0.85)
              * Math.exp(
                  place
                      + height
                      + charm
                      + 0.08 * state
                      + 0.03 * heating
                      + 0.08 * random.nextGaussian()));
    }

    String works(Random random) {
      if (random.nextInt(25) == 0) {
        return "paint";
      }
      if (heating <= 1 && age >= 40 && area >= 70) {
        return "heating";
      }
      if (!lift && floor >= 4 && state >= 2) {
        return "lift";
      }
      return state == 0 || state == 1 && age + 10 * rooms >= 90 ? "overhaul" : "none";
    }
  }

  private GeneratedFlats() {}

  static String cases(int count, Solution solution) {
    Random random = new Random(1);
    StringBuilder text = new StringBuilder(HEADER + "," + solution.column() + "\n");
    for (int row = 0; row < count; row++) {
      Flat flat = Flat.draw(random);
      text.append(
          flat.row()
              + ","
              + (solution == Solution.RENT ? Long.toString(flat.rent(random)) : flat.works(random))
              + "\n");
    }
    return text.toString();
  }

  static String problems(int count) {
    Random random = new Random(2);
    StringBuilder text = new StringBuilder(HEADER + "\n");
    for (int row = 0; row < count; row++) {
      text.append(Flat.draw(random).row() + "\n");
    }
    return text.toString();
  }
}
