package org.casewright.export.documents;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.casewright.domain.ontology.OntologyExport;
import org.casewright.export.ExportJob;
import org.casewright.export.GeneratedFile;
import org.casewright.export.Generator;
import org.casewright.runtime.InputException;

/** The concepts and cases as OWL. */
public final class OntologyGenerator implements Generator {
  @Override
  public Generated generate(ExportJob job) {
    String name = job.slug() + ".owl";
    if (!job.domain().knowledge().rules().isEmpty()) {
      job.note("no-rules", "An ontology holds the concepts and cases, but no rules.");
    }
    return new Generated(
        List.of(new GeneratedFile(name, ontology(job))), "The ontology is " + name + ".");
  }

  private static byte[] ontology(ExportJob job) {
    try {
      Path draft = Files.createTempFile("casewright", ".owl");
      try {
        OntologyExport.write(job.domain(), draft, job.progress());
        return Files.readAllBytes(draft);
      } finally {
        Files.delete(draft);
      }
    } catch (IOException e) {
      throw InputException.unwritable(Path.of(System.getProperty("java.io.tmpdir")), e);
    }
  }
}
