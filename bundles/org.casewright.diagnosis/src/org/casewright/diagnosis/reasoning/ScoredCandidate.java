package org.casewright.diagnosis.reasoning;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.casewright.diagnosis.CandidateRanking;
import org.casewright.diagnosis.candidates.Candidate;
import org.casewright.diagnosis.cases.Subcase;
import org.casewright.runtime.vocabulary.Description;

/**
 * A candidate as it stands against one query. Its findings are merged only once they are needed.
 */
final class ScoredCandidate {
  final Candidate candidate;
  final double quality;
  private final Consultation consultation;
  private Optional<Description> findings = Optional.empty();
  private double similarity = Double.NaN;

  ScoredCandidate(Candidate candidate, Consultation consultation) {
    this.candidate = candidate;
    this.consultation = consultation;
    quality = consultation.chances.quality(candidate.diagnoses());
  }

  /** The best first; of candidates with the same diagnoses, only the best. */
  static List<ScoredCandidate> ranked(
      List<Candidate> candidates, Consultation consultation, CandidateRanking ranking) {
    Comparator<ScoredCandidate> bySimilarity =
        Comparator.comparingDouble(ScoredCandidate::similarity);
    Comparator<ScoredCandidate> byQuality =
        Comparator.comparingDouble(proposal -> proposal.quality);
    Comparator<ScoredCandidate> order =
        ranking == CandidateRanking.QUALITY
            ? byQuality.thenComparing(bySimilarity)
            : bySimilarity.thenComparing(byQuality);
    List<ScoredCandidate> proposals = new ArrayList<>();
    candidates.forEach(candidate -> proposals.add(new ScoredCandidate(candidate, consultation)));
    proposals.sort(order.reversed());
    Set<BitSet> seen = new HashSet<>();
    return proposals.stream().filter(proposal -> seen.add(proposal.candidate.diagnoses())).toList();
  }

  Description findings() {
    if (findings.isEmpty()) {
      List<Description> problems = candidate.subcases().stream().map(Subcase::findings).toList();
      findings =
          Optional.of(
              consultation.knowledge.merger.merge(problems, consultation.queryEstimates.problem));
    }
    return findings.get();
  }

  /** Equation (2) between the merged findings and the query. */
  double similarity() {
    if (Double.isNaN(similarity)) {
      similarity = isWholeCase() ? candidate.subcases().get(0).similarity() : compare();
    }
    return similarity;
  }

  boolean isWholeCase() {
    return candidate.subcases().size() == 1
        && candidate.subcases().get(0).part() == consultation.knowledge.whole;
  }

  double expectedAccuracy() {
    return consultation.chances.expectedAccuracy(candidate.diagnoses());
  }

  private double compare() {
    PreparedKnowledge knowledge = consultation.knowledge;
    boolean general =
        candidate.subcases().stream()
            .allMatch(subcase -> knowledge.cases.cases().isGeneral(subcase.row()));
    boolean divided = candidate.subcases().get(0).part() != knowledge.whole;
    Description query =
        divided
            ? consultation.queryEstimates.within(knowledge)
            : consultation.queryEstimates.problem;
    return knowledge.whole.scan().similarity().between(findings(), general, query, Map.of());
  }
}
