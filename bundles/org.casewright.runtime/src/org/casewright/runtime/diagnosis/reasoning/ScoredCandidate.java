package org.casewright.runtime.diagnosis.reasoning;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.casewright.runtime.diagnosis.CandidateRanking;
import org.casewright.runtime.diagnosis.candidates.Candidate;
import org.casewright.runtime.diagnosis.cases.Subcase;
import org.casewright.runtime.similarity.Similarity;
import org.casewright.runtime.vocabulary.Description;

/**
 * A candidate as it stands against one query. Its findings are merged only once they are needed.
 */
public final class ScoredCandidate {
  public final Candidate candidate;
  final double quality;
  private final Consultation consultation;
  private final boolean isAmended;
  private Optional<Description> findings = Optional.empty();
  private double similarity = Double.NaN;

  /** Whatever strategy made it, its diagnoses are held to the demands and declared dependencies. */
  private ScoredCandidate(Candidate made, Consultation consultation) {
    BitSet amended = consultation.demands.amended(made.diagnoses(), consultation.chances);
    isAmended = !amended.equals(made.diagnoses());
    BitSet allowed = consultation.declared.enforced(amended, consultation.chances);
    candidate = new Candidate(made.subcases(), allowed, made.hypothesis());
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
    proposals.removeIf(proposal -> !consultation.demands.isMetBy(proposal.candidate.diagnoses()));
    proposals.sort(order.reversed());
    Set<BitSet> seen = new HashSet<>();
    return proposals.stream().filter(proposal -> seen.add(proposal.candidate.diagnoses())).toList();
  }

  Description findings() {
    if (findings.isEmpty()) {
      List<Description> problems = candidate.subcases().stream().map(Subcase::findings).toList();
      findings =
          Optional.of(
              consultation.model.merger.merge(problems, consultation.queryEstimates.problem));
    }
    return findings.get();
  }

  /** Equation (2) between the merged findings and the query. */
  public double similarity() {
    if (Double.isNaN(similarity)) {
      similarity = isWholeCase() ? candidate.subcases().get(0).similarity() : compare();
    }
    return similarity;
  }

  boolean isWholeCase() {
    return !isAmended
        && candidate.subcases().size() == 1
        && candidate.subcases().get(0).part() == consultation.model.whole;
  }

  public double expectedAccuracy() {
    return consultation.chances.expectedAccuracy(candidate.diagnoses());
  }

  private double compare() {
    DiagnosticModel model = consultation.model;
    boolean general =
        candidate.subcases().stream()
            .allMatch(subcase -> model.cases.cases().isGeneral(subcase.row()));
    boolean divided = candidate.subcases().get(0).part() != model.whole;
    Description query =
        divided ? consultation.queryEstimates.within(model) : consultation.queryEstimates.problem;
    Similarity measure = consultation.isPartial() ? model.onStated : model.whole.similarity();
    return measure.between(findings(), general, query, Map.of());
  }
}
