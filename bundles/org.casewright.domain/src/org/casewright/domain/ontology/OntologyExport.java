package org.casewright.domain.ontology;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.casewright.core.axioms.Axioms;
import org.casewright.core.properties.CutPoints;
import org.casewright.domain.Domain;
import org.casewright.owl.CaseCompletion;
import org.casewright.owl.CompletedCases;
import org.casewright.owl.Naming;
import org.casewright.owl.Ontology;
import org.casewright.owl.OntologyWriter;
import org.casewright.owl.Theory;
import org.casewright.owl.read.OntologyOptions;
import org.casewright.runtime.Place;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.CaseBase;

/** Writes a domain's concepts, attributes and cases as OWL that opens with the same properties. */
public final class OntologyExport {
  private OntologyExport() {}

  /** Replaces the file with one in RDF/XML that imports nothing. */
  public static void write(Domain domain, Path file, Progress progress) {
    // Cuts that were chosen from the data are written down, so that they stay when cases are added.
    CaseBase cases = domain.cases().withVocabulary(CutPoints.choose(domain.cases()));
    CaseCompletion completion =
        domain.entailment() instanceof CaseCompletion known ? known : ofTaxonomy(domain, progress);
    OntologyWriter.write(domain.name(), completion, domain.stated(), cases, file, progress);
  }

  private static CaseCompletion ofTaxonomy(Domain domain, Progress progress) {
    Theory theory =
        new Theory(
            Ontology.read(List.of(), OntologyOptions.STRICT, progress),
            Axioms.of(domain.vocabulary().taxonomy()),
            List.of(),
            Place.of(domain.source().file()),
            progress);
    return new CompletedCases(
            new Naming(theory, Set.of(), name -> true),
            domain.stated(),
            List.of(),
            Map.of(),
            progress)
        .entailment();
  }
}
