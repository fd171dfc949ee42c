package org.casewright.benchmarks.ontology;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.regex.Pattern;
import org.casewright.core.properties.PropertyTable;
import org.casewright.domain.CaseSource;
import org.casewright.domain.Domain;
import org.casewright.domain.open.Opener;
import org.casewright.runtime.Progress;

/**
 * Times opening 10,000 generated cases over the cancer ontology, from the files to Φ. With the
 * argument {@code defined}, two defined classes are added, so that HermiT must see every case.
 * {@code CASEWRIGHT_DATA} names the folder that holds {@code ontologies/DO_cancer_slim.owl}.
 */
public final class ManyCases {
  private static final int CASES = 10_000;
  private static final String DEFINITIONS =
      """
      Prefix(:=<urn:example:patients#>)
      Prefix(obo:=<http://purl.obolibrary.org/obo/>)
      Ontology(Import(<%s>)
        FunctionalDataProperty(:age)
        EquivalentClasses(:Elderly DataSomeValuesFrom(:age DatatypeRestriction(xsd:decimal xsd:minInclusive "70"^^xsd:decimal)))
        EquivalentClasses(:AtRisk ObjectUnionOf(ObjectSomeValuesFrom(:history obo:DOID_1612)
          ObjectIntersectionOf(:Elderly ObjectSomeValuesFrom(:diagnosis obo:DOID_305)))))
      """;

  private ManyCases() {}

  public static void main(String[] arguments) throws IOException {
    Path cancer =
        Path.of(
            Objects.requireNonNull(System.getenv("CASEWRIGHT_DATA"), "Set CASEWRIGHT_DATA"),
            "ontologies",
            "DO_cancer_slim.owl");
    Path folder = Files.createTempDirectory("casewright");
    Path table = Files.writeString(folder.resolve("patients.csv"), patients(cancer));
    Path definitions =
        Files.writeString(folder.resolve("patients.ofn"), DEFINITIONS.formatted(cancer.toUri()));
    try {
      long start = System.nanoTime();
      Optional<Path> ontology =
          Optional.of(List.of(arguments).contains("defined") ? definitions : cancer);
      Domain domain =
          Opener.open(
              new CaseSource(table, List.of("care"), List.of(), List.of(), ontology, Map.of()),
              Progress.NONE);
      int properties = PropertyTable.of(domain.cases()).properties().size();
      System.out.printf(
          Locale.ROOT,
          "%d cases, %d properties, %s: %.2f s in a fresh JVM%n",
          domain.cases().size(),
          properties,
          domain.entailment().isStructural() ? "structural" : "with HermiT",
          (System.nanoTime() - start) / 1e9);
    } finally {
      for (Path made : List.of(table, definitions, folder)) {
        Files.delete(made);
      }
    }
  }

  /** Takes the labels from the text, so that no OWL class is loaded before the clock starts. */
  private static String patients(Path cancer) throws IOException {
    List<String> diseases =
        Pattern.compile("(?s)<owl:Class .*?<rdfs:label[^>]*>([^<]+)<")
            .matcher(Files.readString(cancer))
            .results()
            .map(found -> '"' + found.group(1) + '"')
            .toList();
    Random random = new Random(1);
    StringBuilder text = new StringBuilder("diagnosis,history,age,care\n");
    for (int row = 0; row < CASES; row++) {
      text.append(
              String.join(
                  ",",
                  diseases.get(random.nextInt(diseases.size())),
                  diseases.get(random.nextInt(diseases.size())),
                  Integer.toString(20 + random.nextInt(70)),
                  "plan " + (char) ('A' + random.nextInt(5))))
          .append('\n');
    }
    return text.toString();
  }
}
