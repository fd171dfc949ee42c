package org.casewright.cli;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Arguments such as {@code age=52}. */
final class Assignments {
  private Assignments() {}

  /** Mends a list that was also split at the commas within its values, as of 8900,50 or a set. */
  static List<String> rejoined(List<String> pieces) {
    return pieces.isEmpty() ? pieces : List.of(String.join(",", pieces).split(",(?=[^,]*=)"));
  }

  /**
   * @param implied the attribute that a value without a name is for, if there can be only one
   */
  static Map<String, String> of(String option, List<String> arguments, Optional<String> implied) {
    Map<String, String> texts = new LinkedHashMap<>();
    for (String argument : arguments) {
      String[] parts = argument.split("=", 2);
      if (parts.length < 2 && implied.isEmpty()) {
        throw new UsageException(
            option + " cannot be \"" + argument + "\". Name the attribute, as in age=52.");
      }
      String name = parts.length < 2 ? implied.orElseThrow() : parts[0].strip();
      if (texts.put(name, parts[parts.length - 1].strip()) != null) {
        throw new UsageException(option + " gives " + name + " two values. Give it one.");
      }
    }
    return texts;
  }
}
