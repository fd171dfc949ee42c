package org.casewright.workbench.domain;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.casewright.core.FileSnapshots;
import org.casewright.domain.CaseSource;
import org.casewright.domain.Domain;
import org.casewright.dsl.Domains;
import org.casewright.runtime.Progress;
import org.casewright.workbench.kit.Outputs;

/** Keeps the last few domains for as long as their files stay the same. Safe for any thread. */
public final class DomainCache {
  private static final int KEPT = 3;
  private static final Map<CaseSource, CachedDomain> ENTRIES = new LinkedHashMap<>();

  private DomainCache() {}

  private record CachedDomain(Domain domain, FileSnapshots inputs) {}

  /** The very same domain as before, if none of its files has changed. */
  public static Domain open(CaseSource source, Progress progress) {
    CachedDomain known;
    synchronized (ENTRIES) {
      known = ENTRIES.get(source);
    }
    if (known != null && !known.inputs().haveChanged()) {
      return known.domain();
    }
    FileSnapshots inputs = new FileSnapshots();
    inputs.add(known == null ? List.of(source.file()) : known.domain().inputs());
    Domain domain = Domains.open(source, progress);
    inputs.addAlreadyRead(domain.inputs());
    Outputs.protect(domain.inputs());
    synchronized (ENTRIES) {
      ENTRIES.remove(source);
      ENTRIES.put(source, new CachedDomain(domain, inputs));
      if (ENTRIES.size() > KEPT) {
        ENTRIES.remove(ENTRIES.keySet().iterator().next());
      }
    }
    return domain;
  }
}
