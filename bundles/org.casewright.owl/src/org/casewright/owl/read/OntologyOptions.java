package org.casewright.owl.read;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Place;

/** What the user allows an ontology to fetch, and to go without. Loads no OWL library. */
public record OntologyOptions(boolean downloads, boolean skipsImports, boolean skipsAxioms) {
  public static final OntologyOptions STRICT = new OntologyOptions(false, false, false);

  /** A reading option that concerns ontologies. The first of its choices is the default. */
  public enum Key {
    IMPORTS(
        "imports",
        "Whether an ontology's imports must be local files, may come from the network, or are optional.",
        List.of("local", "network", "optional")),
    AXIOMS(
        "axioms",
        "Whether all of an ontology's axioms are needed, or only the usable ones: no SWRL rule is usable.",
        List.of("all", "usable"));

    public final String word;
    public final String description;
    public final List<String> choices;

    Key(String word, String description, List<String> choices) {
      this.word = word;
      this.description = description;
      this.choices = choices;
    }

    /** How to give the choice, for a message. */
    public String advice(String choice) {
      return "--"
          + word
          + " "
          + choice
          + " (in a .cw file, after the ontology's name: with "
          + word
          + " = "
          + choice
          + ")";
    }

    private List<String> chosen(Collection<Map<String, String>> readings, Place place) {
      List<String> chosen =
          readings.stream().map(reading -> reading.getOrDefault(word, choices.get(0))).toList();
      for (String choice : chosen) {
        if (!choices.contains(choice)) {
          throw new InputException(
              "unknown-option-value",
              place,
              "\"" + word + "\" cannot be \"" + choice + "\".",
              "Choose from: " + String.join(", ", choices) + ".");
        }
      }
      return chosen;
    }
  }

  /** A domain's ontologies are read as one, so what any of the readings allows is allowed. */
  public static OntologyOptions of(Collection<Map<String, String>> readings, Place place) {
    List<String> imports = Key.IMPORTS.chosen(readings, place);
    return new OntologyOptions(
        imports.contains("network"),
        imports.contains("optional"),
        Key.AXIOMS.chosen(readings, place).contains("usable"));
  }

  public static List<String> keys() {
    return Stream.of(Key.values()).map(key -> key.word).toList();
  }

  /** The reading options that are left for a table. */
  public static Map<String, String> others(Map<String, String> reading) {
    Map<String, String> others = new HashMap<>(reading);
    others.keySet().removeAll(keys());
    return others;
  }
}
