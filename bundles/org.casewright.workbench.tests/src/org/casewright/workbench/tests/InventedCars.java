package org.casewright.workbench.tests;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** A seeded table of used cars, whose price goes by model, age, distance and gears. */
final class InventedCars {
  private static final List<String> MODELS = List.of("hatchback", "estate", "van", "coupe");
  private static final List<String> COLOURS = List.of("red", "grey", "blue", "white", "black");

  private InventedCars() {}

  /** With a misspelt fuel, an impossible age, and a row that stands twice. */
  static String untidy(int count) {
    Random random = new Random(21);
    List<String> rows = new ArrayList<>();
    for (int row = 0; row < count; row++) {
      int model = random.nextInt(MODELS.size());
      int age = 1 + random.nextInt(12);
      int km = 1000 * (age * 8 + random.nextInt(60));
      boolean automatic = random.nextInt(3) == 0;
      double price =
          (18_000 + 5000 * model)
              * Math.pow(0.9, age)
              * (1 - km / 6e5)
              * (automatic ? 1.15 : 1)
              * (1 + 0.02 * random.nextGaussian());
      rows.add(
          String.join(
              ",",
              MODELS.get(model),
              row == 7 ? "deisel" : random.nextBoolean() ? "diesel" : "petrol",
              row == 11 ? "999" : String.valueOf(age),
              String.valueOf(km),
              automatic ? "automatic" : "manual",
              COLOURS.get(random.nextInt(COLOURS.size())),
              String.valueOf(Math.round(price / 50) * 50)));
    }
    rows.add(rows.get(3));
    return "model,fuel,age,km,gears,colour,price\n" + String.join("\n", rows) + "\n";
  }
}
