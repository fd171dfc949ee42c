package org.casewright.diagnosis.reasoning;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.casewright.core.similarity.Scan;
import org.casewright.diagnosis.candidates.Chances;
import org.casewright.diagnosis.candidates.Hypotheses;
import org.casewright.diagnosis.cases.Part;
import org.casewright.diagnosis.cases.Patterns;
import org.casewright.diagnosis.cases.Subcase;
import org.casewright.diagnosis.cases.Subquery;

/** One query before one panel: its chances, and the cases that speak for each diagnosis. */
final class Consultation {
  /** How many cases are cited for a diagnosis, and offered to cover it. */
  static final int BACKERS = 3;

  /** So little that similarity only orders the cases whose votes are equal. */
  private static final double TIE_BREAK = 1e-9;

  final Expertise expertise;
  final Inquiry inquiry;
  final List<Panel.Bench> benches;
  final Chances chances;
  private final Map<Part, double[]> votes = new HashMap<>();
  private final Map<Part, Map<Integer, List<Subcase>>> backers = new HashMap<>();

  Consultation(Expertise expertise, Panel panel, Inquiry inquiry) {
    this.expertise = expertise;
    this.inquiry = inquiry;
    benches = panel.hearing(inquiry);
    chances = panel.chances(inquiry);
  }

  /** The subcases with the diagnosis that had the most say in the bench's votes. */
  List<Subcase> backers(Panel.Bench bench, int diagnosis) {
    return backers
        .computeIfAbsent(bench.area(), area -> new HashMap<>())
        .computeIfAbsent(diagnosis, fresh -> findBackers(bench, diagnosis));
  }

  /** The l best hypotheses over the examined areas. */
  List<BitSet> hypotheses(int most) {
    BitSet possible = new BitSet();
    List<BitSet> neverHealthy = new ArrayList<>();
    for (Panel.Bench bench : benches) {
      Patterns patterns = bench.area().patterns();
      possible.or(patterns.occurring());
      if (patterns.healthy().isEmpty()) {
        neverHealthy.add(patterns.occurring());
      }
    }
    return new Hypotheses(chances, expertise.dependencies, possible).best(most, neverHealthy);
  }

  private List<Subcase> findBackers(Panel.Bench bench, int diagnosis) {
    Subquery query = inquiry.in(bench.area());
    double[] say = votes.computeIfAbsent(bench.area(), area -> votesOf(bench));
    int[] holders = bench.area().holders(diagnosis);
    return Scan.nearest(say, holders, BACKERS).stream()
        .limit(BACKERS)
        .map(backer -> query.subcase(backer.row()))
        .toList();
  }

  private double[] votesOf(Panel.Bench bench) {
    double[] say = inquiry.in(bench.area()).similarities().clone();
    for (int row = 0; row < say.length; row++) {
      say[row] *= TIE_BREAK;
    }
    for (int seat = 0; seat < bench.seats().size(); seat++) {
      Expertise.Seat taken = bench.seats().get(seat);
      if (bench.shares()[seat] > 0) {
        taken.witness().addVotes(inquiry.in(taken.part()), bench.shares()[seat], say);
      }
    }
    return say;
  }
}
