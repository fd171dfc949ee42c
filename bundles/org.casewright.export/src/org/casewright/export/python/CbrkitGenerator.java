package org.casewright.export.python;

import org.casewright.export.ExportJob;
import org.casewright.export.Generator;

/** A Python package that CBRkit can call. */
public final class CbrkitGenerator implements Generator {
  @Override
  public Generated generate(ExportJob job) {
    return new Generated(
        PythonPackage.generate(job.lowerToSolve()),
        "Run its example with \"python3 example.py\" in that folder.");
  }
}
