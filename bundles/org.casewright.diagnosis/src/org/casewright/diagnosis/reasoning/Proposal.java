package org.casewright.diagnosis.reasoning;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.casewright.core.vocabulary.Description;
import org.casewright.diagnosis.Ranking;
import org.casewright.diagnosis.candidates.Candidate;
import org.casewright.diagnosis.cases.Subcase;

/**
 * A candidate as it stands against one query. Its findings are merged only once they are needed.
 */
final class Proposal {
  final Candidate candidate;
  final double quality;
  private final Consultation consultation;
  private Optional<Description> findings = Optional.empty();
  private double similarity = Double.NaN;

  Proposal(Candidate candidate, Consultation consultation) {
    this.candidate = candidate;
    this.consultation = consultation;
    quality = consultation.chances.quality(candidate.diagnoses());
  }

  /** The best first; of candidates with the same diagnoses, only the best. */
  static List<Proposal> ranked(
      List<Candidate> candidates, Consultation consultation, Ranking ranking) {
    Comparator<Proposal> bySimilarity = Comparator.comparingDouble(Proposal::similarity);
    Comparator<Proposal> byQuality = Comparator.comparingDouble(proposal -> proposal.quality);
    Comparator<Proposal> order =
        ranking == Ranking.QUALITY
            ? byQuality.thenComparing(bySimilarity)
            : bySimilarity.thenComparing(byQuality);
    List<Proposal> proposals = new ArrayList<>();
    candidates.forEach(candidate -> proposals.add(new Proposal(candidate, consultation)));
    proposals.sort(order.reversed());
    Set<BitSet> seen = new HashSet<>();
    return proposals.stream().filter(proposal -> seen.add(proposal.candidate.diagnoses())).toList();
  }

  Description findings() {
    if (findings.isEmpty()) {
      List<Description> problems = candidate.subcases().stream().map(Subcase::findings).toList();
      findings =
          Optional.of(consultation.expertise.merger.merge(problems, consultation.inquiry.problem));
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
        && candidate.subcases().get(0).part() == consultation.expertise.whole;
  }

  double expectedAccuracy() {
    return consultation.chances.expectedAccuracy(candidate.diagnoses());
  }

  private double compare() {
    Expertise expertise = consultation.expertise;
    boolean general =
        candidate.subcases().stream()
            .allMatch(subcase -> expertise.cases.cases().isGeneral(subcase.row()));
    boolean divided = candidate.subcases().get(0).part() != expertise.whole;
    Description query =
        divided ? consultation.inquiry.within(expertise) : consultation.inquiry.problem;
    return expertise.whole.scan().similarity().between(findings(), general, query, Map.of());
  }
}
