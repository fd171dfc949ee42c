package org.casewright.domain.ontology;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.casewright.core.AtomicFile;
import org.casewright.core.properties.Property;
import org.casewright.core.properties.PropertyTable;
import org.casewright.domain.CaseSource;
import org.casewright.domain.Domain;
import org.casewright.domain.open.Declarations;
import org.casewright.domain.open.Opener;
import org.casewright.owl.CaseCompletion;
import org.casewright.owl.PlainReasoner;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.Case;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.runtime.vocabulary.Vocabulary;
import org.casewright.tables.options.OptionStyle;

/** Small files and domains for the tests of ontologies. */
final class Fixtures {
  static final String PREFIXES =
      """
      PREFIX : <http://example.invalid/o#> PREFIX owl: <http://www.w3.org/2002/07/owl#>
      PREFIX rdfs: <http://www.w3.org/2000/01/rdf-schema#> PREFIX xsd: <http://www.w3.org/2001/XMLSchema#>
      PREFIX skos: <http://www.w3.org/2004/02/skos/core#> PREFIX xl: <http://www.w3.org/2008/05/skos-xl#>
      """;

  private Fixtures() {}

  static Path write(Path folder, String name, String text) {
    Path file = folder.resolve(name);
    AtomicFile.writeString(file, text);
    return file;
  }

  /** A file in functional syntax. */
  static Path ontology(Path folder, String axioms) {
    return write(
        folder,
        "ontology.ofn",
        "Prefix(:=<http://example.invalid/o#>)\nPrefix(other:=<http://example.invalid/other#>)\n"
            + "Ontology(<http://example.invalid/o>\n"
            + axioms
            + "\n)");
  }

  /** A file in Turtle. */
  static Path turtle(Path folder, String triples) {
    return write(folder, "food.ttl", PREFIXES + triples);
  }

  /** A table whose last column is the solution, under an ontology. */
  static Domain open(String table, Path ontology) {
    return open(table, ontology, Map.of());
  }

  static Domain open(String table, Path ontology, Map<String, String> reading) {
    String header = table.lines().findFirst().orElseThrow();
    return Opener.open(
        new CaseSource(
            write(ontology.getParent(), "cases.csv", table),
            List.of(header.substring(header.lastIndexOf(',') + 1)),
            List.of(),
            List.of(),
            Optional.of(ontology),
            reading),
        Progress.NONE);
  }

  static Domain withCases(Path ontology, List<Attribute> attributes, List<Case> cases) {
    return withCases(ontology, attributes, cases, Map.of());
  }

  static Domain withCases(
      Path ontology, List<Attribute> attributes, List<Case> cases, Map<String, String> reading) {
    Declarations declarations =
        new Declarations(
            "test",
            ontology,
            List.of(),
            attributes,
            List.of(ontology),
            List.of(),
            OptionStyle.FLAG,
            List.of(reading));
    return Opener.withCases(
        declarations, new Vocabulary(attributes, Taxonomy.EMPTY), cases, Map.of(), Progress.NONE);
  }

  static Set<String> phi(Domain domain, int row, Side side) {
    return PropertyTable.of(domain.cases()).propertiesOf(row).stream()
        .filter(property -> property.side() == side)
        .map(Property::label)
        .collect(Collectors.toCollection(TreeSet::new));
  }

  static Diagnostic refusal(Runnable opening) {
    return assertThrows(InputException.class, opening::run).diagnostics().get(0);
  }

  static String diagnostic(Domain domain, String code) {
    return domain.diagnostics().stream()
        .filter(one -> one.code().equals(code))
        .map(Diagnostic::message)
        .collect(Collectors.joining("\n"));
  }

  /** Asks HermiT about each of the properties for each case, and returns how many it entails. */
  static int assertAgreesWithHermit(
      Domain domain, Collection<Property> properties, String context) {
    PlainReasoner hermit = new PlainReasoner((CaseCompletion) domain.entailment(), Progress.NONE);
    int entailed = 0;
    for (int row = 0; row < domain.cases().size(); row++) {
      Description problem = domain.stated().problem(row);
      Description completed = domain.cases().problem(row);
      for (Property property : properties) {
        if (property.side() == Side.PROBLEM && hermit.canAsk(property)) {
          boolean expected = hermit.entails(domain.cases().id(row), problem, property);
          assertEquals(
              expected,
              property.holdsFor(completed, domain.vocabulary().taxonomy()),
              () -> property.label() + " of " + problem + "\n" + context);
          entailed += expected ? 1 : 0;
        }
      }
    }
    return entailed;
  }

  static void assertExportKeepsProperties(Domain domain, Path file) {
    OntologyExport.write(domain, file, Progress.NONE);
    Domain reloaded = Opener.open(CaseSource.of(file), Progress.NONE);
    assertEquals(labels(domain), labels(reloaded));
    assertEquals(domain.cases().hasGeneralCases(), reloaded.cases().hasGeneralCases());
  }

  private static List<String> labels(Domain domain) {
    PropertyTable table = PropertyTable.of(domain.cases());
    return IntStream.range(0, domain.cases().size())
        .mapToObj(
            row ->
                domain.cases().id(row)
                    + " "
                    + table.propertiesOf(row).stream()
                        .map(property -> property.side() + " " + property.label())
                        .sorted()
                        .toList())
        .toList();
  }
}
