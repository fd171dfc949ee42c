package org.casewright.export.documents;

import org.casewright.export.ExportJob;
import org.casewright.export.Generator;

/** The rules as JSON, with their schema. */
public final class JsonGenerator implements Generator {
  @Override
  public Generated generate(ExportJob job) {
    return new Generated(
        JsonRules.generate(job.lowerWithOntology()),
        "The rules are in rules.json, and rules.schema.json describes them.");
  }
}
