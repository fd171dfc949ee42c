package org.casewright.workbench.domain;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.casewright.domain.CaseSource;
import org.casewright.domain.Domain;
import org.casewright.dsl.Domains;
import org.casewright.runtime.Progress;

/** Keeps the last few domains for as long as their files stay the same. Safe for any thread. */
public final class DomainCache {
  private static final int KEPT = 3;
  private static final Map<CaseSource, Entry> ENTRIES = new LinkedHashMap<>();

  private DomainCache() {}

  private record Entry(Domain domain, List<Long> stamps) {}

  /** The very same domain as before, if none of its files has changed. */
  public static Domain open(CaseSource source, Progress progress) {
    Entry known;
    synchronized (ENTRIES) {
      known = ENTRIES.get(source);
    }
    if (known != null && known.stamps().equals(stamps(known.domain().inputs()))) {
      return known.domain();
    }
    List<Long> before = stamps(List.of(source.file()));
    Domain domain = Domains.open(source, progress);
    Entry entry = new Entry(domain, stamps(domain.inputs()));
    if (before.equals(stamps(List.of(source.file())))) {
      synchronized (ENTRIES) {
        ENTRIES.remove(source);
        ENTRIES.put(source, entry);
        if (ENTRIES.size() > KEPT) {
          ENTRIES.remove(ENTRIES.keySet().iterator().next());
        }
      }
    }
    return domain;
  }

  private static List<Long> stamps(List<Path> files) {
    return files.stream()
        .map(Path::toFile)
        .flatMap(file -> Stream.of(file.lastModified(), file.length()))
        .toList();
  }
}
