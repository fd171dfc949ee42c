package org.casewright.benchmarks.ontology;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.casewright.core.properties.Property;
import org.casewright.core.properties.PropertyTable;
import org.casewright.domain.CaseSource;
import org.casewright.domain.Domain;
import org.casewright.dsl.Domains;
import org.casewright.owl.CaseCompletion;
import org.casewright.owl.CompletedCases;
import org.casewright.owl.Naming;
import org.casewright.owl.Ontology;
import org.casewright.owl.PlainReasoner;
import org.casewright.owl.Theory;
import org.casewright.owl.read.OntologyOptions;
import org.casewright.runtime.Place;
import org.casewright.runtime.Progress;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Side;

/**
 * Times Φ of the breast-cancer example against asking HermiT about each case and property, and
 * checks that both agree. Both start from the parsed ontology and cases, with nothing remembered.
 * Run it from the repository's root.
 */
public final class PropertySpeedup {
  private static final Path EXAMPLE = Path.of("examples", "breast-cancer");
  private static final int RUNS = 5;

  private PropertySpeedup() {}

  public static void main(String[] arguments) {
    Domain domain = Domains.open(CaseSource.of(EXAMPLE.resolve("breast-cancer.cw")), Progress.NONE);
    Ontology ontology =
        Ontology.read(
            List.of(EXAMPLE.resolve("oncology.omn")), OntologyOptions.STRICT, Progress.NONE);
    PropertyTable table = PropertyTable.of(domain.cases());
    double[] seconds = new double[RUNS];
    for (int run = 0; run < RUNS; run++) {
      long start = System.nanoTime();
      Naming naming =
          new Naming(
              new Theory(ontology, List.of(), List.of(), Place.NOWHERE, Progress.NONE),
              Set.of(),
              name -> true);
      table =
          PropertyTable.of(
              new CompletedCases(naming, domain.stated(), List.of(), Map.of(), Progress.NONE)
                  .cases());
      seconds[run] = (System.nanoTime() - start) / 1e9;
    }
    Arrays.sort(seconds);
    long start = System.nanoTime();
    long questions = askOneAtATime(domain, table);
    double plain = (System.nanoTime() - start) / 1e9;
    System.out.printf(
        Locale.ROOT,
        "%d cases: %.3f s (median of %d); %d questions one at a time, same answers: %.1f s; %.0f times faster%n",
        domain.cases().size(),
        seconds[RUNS / 2],
        RUNS,
        questions,
        plain,
        plain / seconds[RUNS / 2]);
  }

  /**
   * Only about problems, and only about properties that some case has: both favour the baseline.
   */
  private static long askOneAtATime(Domain domain, PropertyTable table) {
    PlainReasoner hermit = new PlainReasoner((CaseCompletion) domain.entailment(), Progress.NONE);
    long questions = 0;
    for (int row = 0; row < domain.cases().size(); row++) {
      Description problem = domain.stated().problem(row);
      for (int index = 0; index < table.properties().size(); index++) {
        Property property = table.properties().get(index);
        if (property.side() == Side.PROBLEM) {
          questions++;
          if (hermit.entails(domain.cases().id(row), problem, property) != table.has(row, index)) {
            throw new IllegalStateException(
                "HermiT disagrees on " + property.label() + " of " + domain.cases().id(row));
          }
        }
      }
    }
    return questions;
  }
}
