package org.casewright.runtime.diagnosis.candidates;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.casewright.runtime.BitSets;

/** Finds the sets of diagnoses of the highest quality that break no dependency, by beam search. */
public final class Hypotheses {
  private static final int NARROWEST_BEAM = 8;

  private record Scored(BitSet diagnoses, double quality) {}

  private final Chances chances;
  private final Dependencies dependencies;
  private final int[] likeliestFirst;

  /**
   * @param possible the diagnoses that may be named
   */
  public Hypotheses(Chances chances, Dependencies dependencies, BitSet possible) {
    this.chances = chances;
    this.dependencies = dependencies;
    likeliestFirst = chances.likeliestFirst(possible);
  }

  /**
   * The best first.
   *
   * @param neverHealthy groups of diagnoses of which every case has at least one
   */
  public List<BitSet> best(int most, List<BitSet> neverHealthy) {
    int width = Math.max(NARROWEST_BEAM, 2 * Math.min(most, Integer.MAX_VALUE / 2));
    List<Scored> beam = List.of(scored(new BitSet()));
    int unlikely = 0;
    for (int rank = 0; rank < likeliestFirst.length && unlikely < most; rank++) {
      int diagnosis = likeliestFirst[rank];
      unlikely += chances.gain(diagnosis) <= 0 ? 1 : 0;
      List<Scored> next = new ArrayList<>(beam);
      for (Scored hypothesis : beam) {
        if (!hypothesis.diagnoses().get(diagnosis)
            && dependencies.fits(diagnosis, hypothesis.diagnoses())) {
          next.add(with(hypothesis, diagnosis));
        }
      }
      beam = top(next, width);
    }
    List<Scored> complete = new ArrayList<>();
    beam.forEach(hypothesis -> complete.add(completed(hypothesis, neverHealthy)));
    return top(complete, most).stream().map(Scored::diagnoses).toList();
  }

  private Scored completed(Scored hypothesis, List<BitSet> neverHealthy) {
    Scored complete = hypothesis;
    for (BitSet group : neverHealthy) {
      for (int rank = 0;
          rank < likeliestFirst.length && !group.intersects(complete.diagnoses());
          rank++) {
        if (group.get(likeliestFirst[rank])
            && dependencies.fits(likeliestFirst[rank], complete.diagnoses())) {
          complete = with(complete, likeliestFirst[rank]);
        }
      }
    }
    return complete;
  }

  private Scored with(Scored hypothesis, int diagnosis) {
    return scored(BitSets.or(hypothesis.diagnoses(), dependencies.requiredBy(diagnosis)));
  }

  private Scored scored(BitSet diagnoses) {
    return new Scored(diagnoses, chances.quality(diagnoses));
  }

  private static List<Scored> top(List<Scored> hypotheses, int most) {
    hypotheses.sort((first, second) -> Double.compare(second.quality(), first.quality()));
    Set<BitSet> seen = new HashSet<>();
    List<Scored> top = new ArrayList<>();
    for (Scored hypothesis : hypotheses) {
      if (top.size() < most && seen.add(hypothesis.diagnoses())) {
        top.add(hypothesis);
      }
    }
    return top;
  }
}
