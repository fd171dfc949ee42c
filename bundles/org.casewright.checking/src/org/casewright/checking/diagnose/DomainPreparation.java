package org.casewright.checking.diagnose;

import java.util.List;
import org.casewright.diagnosis.DiagnosisOptions;
import org.casewright.diagnosis.preparation.KnowledgeCache;
import org.casewright.diagnosis.preparation.KnowledgeKey;
import org.casewright.diagnosis.preparation.Preparation;
import org.casewright.domain.Domain;
import org.casewright.runtime.Progress;
import org.casewright.runtime.diagnosis.cases.DiagnosedCases;
import org.casewright.runtime.diagnosis.prepared.PreparedKnowledge;
import org.casewright.runtime.vocabulary.Partition;

/** Learns what diagnosing needs of one domain. */
public final class DomainPreparation {
  private DomainPreparation() {}

  /** Learns whatever the domain and the options leave open, unless the cache has it. */
  public static PreparedKnowledge of(
      Domain domain, DiagnosisOptions options, KnowledgeCache cache, Progress progress) {
    KnowledgeKey key =
        KnowledgeKey.of(
            domain.casesToRank(),
            domain.knowledge().partitions(),
            domain.knowledge().implications(),
            options);
    return cache.get(key, () -> learn(domain, options, progress));
  }

  private static PreparedKnowledge learn(
      Domain domain, DiagnosisOptions options, Progress progress) {
    DiagnosedCases cases = Preconditions.cases(domain, 1);
    List<Partition> partitions = Preconditions.partitions(domain, cases, List.of(options));
    return new Preparation(cases, partitions, List.of(options), progress)
        .knowledge(options, domain.cases());
  }
}
