package org.casewright.runtime.embedded;

import java.util.List;
import java.util.OptionalDouble;
import org.casewright.runtime.Place;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.Case;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.demands.DemandReader;
import org.casewright.runtime.demands.StatedQuery;
import org.casewright.runtime.firing.RuleSet;
import org.casewright.runtime.limits.AnswerCalibration;
import org.casewright.runtime.limits.AnswerWords;
import org.casewright.runtime.limits.QualifiedAnswer;
import org.casewright.runtime.limits.Qualifier;
import org.casewright.runtime.similarity.Similarity;
import org.casewright.runtime.solve.AnswerBounds;
import org.casewright.runtime.solve.CaseReasoner;
import org.casewright.runtime.solve.Match;
import org.casewright.runtime.solve.RankedCase;
import org.casewright.runtime.solve.Solver;
import org.casewright.runtime.vocabulary.Description;

/** Answers as {@code solve} does, from one state of an export's cases. Safe for any thread. */
public final class EmbeddedSolver {
  private final CaseReasoner reasoner;
  private final AnswerCalibration calibration;
  private final Qualifier qualifier;
  private final AnswerWords words;
  private final DemandReader demandReader;

  private EmbeddedSolver(
      CaseReasoner reasoner,
      AnswerCalibration calibration,
      DemandReader demandReader,
      OptionalDouble threshold) {
    this.reasoner = reasoner;
    this.calibration = calibration;
    this.demandReader = demandReader;
    qualifier = new Qualifier(reasoner.solver(), calibration, threshold);
    words = new AnswerWords(reasoner.solver());
  }

  public static EmbeddedSolver of(ExportedKnowledge knowledge, RuleSet rules, UnpackedCases given) {
    CaseBase cases = given.packed();
    AnswerBounds bounds = new AnswerBounds(cases.solved()).including(knowledge.expected());
    Solver solver = new Solver(cases, rules, knowledge.retrieval(), bounds);
    return new EmbeddedSolver(
        new CaseReasoner(solver, knowledge.ontology(), knowledge.assumedClasses(), Place.NOWHERE),
        knowledge.calibration(),
        knowledge.demandReader(solver.cases(), rules.rules()),
        OptionalDouble.empty());
  }

  public EmbeddedSolver withThreshold(double similarity) {
    return new EmbeddedSolver(reasoner, calibration, demandReader, OptionalDouble.of(similarity));
  }

  public Similarity similarity() {
    return reasoner.solver().similarity();
  }

  public UntypedAnswer solve(Description query) {
    return worded(qualifier.qualify(query, reasoner.solve(query, Progress.NONE)));
  }

  public UntypedAnswer solve(Description query, String[] demands) {
    return worded(qualifier.qualify(query, reasoner.solve(stated(query, demands), Progress.NONE)));
  }

  public UntypedAnswer solve(Description query, List<Match> scored) {
    return worded(qualifier.qualify(query, reasoner.solve(query, scored, Progress.NONE)));
  }

  public List<RankedCase> nearest(Description query, int k, String[] demands) {
    return reasoner.solver().ranked(complete(query), stated(query, demands).demands(), k);
  }

  public UntypedAnswer adapt(Case source, Description target) {
    return worded(QualifiedAnswer.asItIs(reasoner.adapt(source, target, Progress.NONE)));
  }

  public Description complete(Description query) {
    return reasoner.complete(query, Progress.NONE);
  }

  private StatedQuery stated(Description query, String[] demands) {
    return new StatedQuery(query, demandReader.read(List.of(demands), Place.NOWHERE));
  }

  private UntypedAnswer worded(QualifiedAnswer answer) {
    return new UntypedAnswer(answer, words);
  }
}
