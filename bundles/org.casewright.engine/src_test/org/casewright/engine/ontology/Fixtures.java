package org.casewright.engine.ontology;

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
import org.casewright.core.Diagnostic;
import org.casewright.core.InputException;
import org.casewright.core.Progress;
import org.casewright.core.cases.Case;
import org.casewright.core.properties.Property;
import org.casewright.core.properties.PropertyTable;
import org.casewright.core.vocabulary.Attribute;
import org.casewright.core.vocabulary.Description;
import org.casewright.core.vocabulary.Side;
import org.casewright.core.vocabulary.Taxonomy;
import org.casewright.core.vocabulary.Vocabulary;
import org.casewright.engine.CaseSource;
import org.casewright.engine.Domain;
import org.casewright.engine.open.Declarations;
import org.casewright.engine.open.Opener;
import org.casewright.owl.Completion;
import org.casewright.owl.PlainReasoner;

/** Small files and domains for the tests of ontologies. */
final class Fixtures {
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
    Declarations declarations =
        new Declarations("test", ontology, List.of(), attributes, List.of(ontology), List.of());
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
    PlainReasoner hermit = new PlainReasoner((Completion) domain.entailment(), Progress.NONE);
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
