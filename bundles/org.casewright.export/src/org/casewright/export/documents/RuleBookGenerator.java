package org.casewright.export.documents;

import java.util.List;
import org.casewright.export.ExportJob;
import org.casewright.export.GeneratedFile;
import org.casewright.export.Generator;
import org.casewright.owl.ConceptDefinitions;

/** The rules as a page to read and sign. */
public final class RuleBookGenerator implements Generator {
  @Override
  public Generated generate(ExportJob job) {
    List<GeneratedFile> page =
        RuleBook.generate(
            job.lowerToRead(), ConceptDefinitions.of(job.domain().entailment()), job.remarks());
    return new Generated(page, "Open " + page.get(0).path() + " in a browser.");
  }
}
