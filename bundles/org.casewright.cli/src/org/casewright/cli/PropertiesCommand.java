package org.casewright.cli;

import java.io.IOException;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.casewright.domain.Domain;
import org.casewright.domain.ontology.CaseProperties;
import org.casewright.reports.Csv;
import org.casewright.reports.Json;

/** Shows the properties that mining sees in each case. */
final class PropertiesCommand extends Command {
  private final CaseOptions cases = new CaseOptions(syntax);
  private final Supplier<List<String>> ids =
      syntax.repeated("--case", "ID", "Shows only this case; may be repeated.");
  private final Supplier<Boolean> explain =
      syntax.flag("--explain", "Gives the axioms behind each inferred property.");
  private final Supplier<Format> format = syntax.format();

  PropertiesCommand() {
    super(
        "properties",
        "Shows the stated and inferred properties of cases.",
        "properties examples/breast-cancer/breast-cancer.cw --case c12 --explain");
  }

  @Override
  int run(Console console) throws IOException {
    Domain domain = cases.open(console);
    CaseProperties properties = new CaseProperties(domain);
    int[] rows =
        ids.get().isEmpty()
            ? IntStream.range(0, domain.cases().size()).toArray()
            : ids.get().stream().mapToInt(properties::rowOf).toArray();
    if (format.get() == Format.CSV) {
      Csv.writeRow(console.out(), List.of("case", "side", "property", "origin", "because"));
    }
    for (int row : rows) {
      String id = domain.cases().id(row);
      if (format.get() == Format.TEXT) {
        console.println("case " + id);
      }
      for (CaseProperties.CaseProperty entry : properties.of(row)) {
        print(
            console,
            id,
            entry,
            explain.get() ? properties.explain(entry, console.progress()) : List.of());
      }
    }
    return SUCCESS;
  }

  private void print(
      Console console, String id, CaseProperties.CaseProperty entry, List<String> axioms)
      throws IOException {
    String side = entry.property().side().word();
    String label = entry.property().label();
    if (format.get() == Format.JSONL) {
      console.printJson(
          Json.object(
              "case",
              id,
              "side",
              side,
              "property",
              label,
              "origin",
              entry.origin().word(),
              "because",
              axioms));
    } else if (format.get() == Format.CSV) {
      Csv.writeRow(
          console.out(),
          List.of(id, side, label, entry.origin().word(), String.join("; ", axioms)));
    } else {
      console.println(
          "  "
              + (side + " ").substring(0, "solution".length())
              + "  "
              + label
              + (entry.origin() == CaseProperties.Origin.STATED ? "" : "  (inferred)"));
      for (String axiom : axioms) {
        console.println("                " + axiom);
      }
    }
  }
}
