package org.casewright.export.documents;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.casewright.checking.RuleEvidence;
import org.casewright.export.ExportJob;
import org.casewright.export.GeneratedFile;
import org.casewright.export.Generator;
import org.casewright.export.LoweredDomain;
import org.casewright.owl.ConceptDefinitions;

/** The rules as a page to read and sign. */
public final class RuleBookGenerator implements Generator {
  @Override
  public Generated generate(ExportJob job) {
    LoweredDomain lowered = job.lowerToRead();
    Map<String, RuleBook.RuleMeasures> measures = new HashMap<>();
    for (RuleEvidence evidence : RuleEvidence.ofAll(job.domain(), job.progress())) {
      job.progress().checkCancelled();
      measures.put(
          evidence.rule().name(),
          new RuleBook.RuleMeasures(evidence.gain(), evidence.plot(job.domain())));
    }
    List<GeneratedFile> page =
        RuleBook.generate(
            lowered, ConceptDefinitions.of(job.domain().entailment()), job.remarks(), measures);
    return new Generated(page, "Open " + page.get(0).path() + " in a browser.");
  }
}
