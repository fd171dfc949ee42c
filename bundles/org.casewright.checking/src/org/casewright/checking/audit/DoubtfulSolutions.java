package org.casewright.checking.audit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.casewright.checking.gain.Errors;
import org.casewright.core.pairs.DistinctProblems;
import org.casewright.core.sampling.Sample;
import org.casewright.domain.Domain;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.NumberColumn;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.similarity.Retrieval;
import org.casewright.runtime.solve.Answer;
import org.casewright.runtime.solve.Solver;
import org.casewright.runtime.solve.Source;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Value;

/**
 * Finds the values of one attribute of the solution that the other cases and the rules speak
 * against. {@link TreeOpinions} pick the suspects. Each is then answered from its nearest cases,
 * adapted by the rules, which gives the evidence and may clear it.
 */
final class DoubtfulSolutions {
  private static final int LEAST_CASES = 20;
  private static final int MOST_SUSPECTS = 1000;
  private static final int CASES_A_SUSPECT = 40;

  /** Enough that one wrong case among them cannot cast doubt on a right one. */
  private static final int SOURCES = 5;

  private static final int MOST_TIED = 15;
  private static final int NAMED_SOURCES = 3;
  private static final double SAY_OF_TREES = 0.8;

  /**
   * Trees that agree with fewer of the cases must doubt more, and at half as many are not heard.
   */
  private static final double TRUSTED_AGREEMENT = 0.7;

  /** An unusual case looks just like a wrong one, so no such finding is ever sure. */
  private static final double MOST_CERTAINTY = 0.85;

  private static final int SAMPLED_ANSWERS = 200;
  private static final double USUAL_SHARE = 0.9;

  /** How many times the usual miss a number must be off by. */
  private static final double LEAST_EXCESS = 2;

  /** So many zeros or negative numbers among positive ones may be codes for "unknown". */
  private static final double SHARE_OF_CODES = 0.02;

  private static final int DIGITS = 3;

  private final CaseBase cases;
  private final Attribute attribute;
  private final Solver solver;
  private final DistinctProblems others;
  private final boolean hasRatios;

  private DoubtfulSolutions(CaseBase cases, Attribute attribute, List<Rule> rules) {
    this.cases = cases;
    this.attribute = attribute;
    solver = new Solver(cases, rules, new Retrieval(SOURCES, 0, Retrieval.Average.MEDIAN, false));
    others = new DistinctProblems(cases);
    hasRatios =
        attribute.isPlainNumber()
            && Arrays.stream(((NumberColumn) cases.column(attribute.name())).points())
                    .filter(value -> value <= 0)
                    .count()
                <= Math.max(1, SHARE_OF_CODES * cases.size());
  }

  /**
   * @param known other findings. No case is blamed twice, and one with an outlier has no say
   */
  static List<Suspicion> in(Domain domain, List<Suspicion> known, Progress progress) {
    Set<String> silenced = new HashSet<>();
    Set<String> blamed = new HashSet<>(domain.knowledge().decided().confirmed());
    for (Suspicion one : known) {
      if (one.fault() == Suspicion.Fault.OUTLIER && one.isGrave()) {
        silenced.addAll(one.suspects());
      }
      if (one.attribute().map(attribute -> attribute.side() == Side.SOLUTION).orElse(true)) {
        blamed.addAll(one.suspects());
      }
    }
    CaseBase all = domain.cases();
    List<Suspicion> found = new ArrayList<>();
    for (Attribute attribute : all.vocabulary().attributes(Side.SOLUTION)) {
      CaseBase solved =
          all.select(
              IntStream.range(0, all.size())
                  .filter(all.column(attribute.name())::isKnown)
                  .filter(row -> !all.isGeneral(row) && !silenced.contains(all.id(row)))
                  .toArray());
      if (solved.size() >= LEAST_CASES && !all.vocabulary().attributes(Side.PROBLEM).isEmpty()) {
        found.addAll(
            new DoubtfulSolutions(solved, attribute, domain.knowledge().rules())
                .find(blamed, progress));
      }
    }
    return found;
  }

  private List<Suspicion> find(Set<String> blamed, Progress progress) {
    List<TreeOpinions.TreeOpinion> opinions = TreeOpinions.on(cases, attribute, progress);
    boolean isNumber = Errors.isNumeric(attribute);
    List<TreeOpinions.TreeOpinion> suspects =
        opinions.stream()
            .filter(one -> (isNumber || one.doubt() > 0) && !blamed.contains(cases.id(one.row())))
            .sorted(Comparator.comparingDouble(one -> -one.doubt()))
            .limit(Math.max(MOST_SUSPECTS, cases.size() / CASES_A_SUSPECT))
            .toList();
    double usualMiss = isNumber ? usualMiss() : 0;
    double agreement =
        opinions.stream().mapToDouble(one -> one.doubt() > 0 ? 0 : 1).average().orElse(0);
    progress.begin("Answering the suspects", suspects.size());
    return suspects.parallelStream()
        .flatMap(
            suspect -> {
              progress.checkCancelled();
              progress.advance(1);
              return (isNumber ? ofNumber(suspect.row(), usualMiss) : ofSymbol(suspect, agreement))
                  .stream();
            })
        .toList();
  }

  /**
   * @param agreement the share of all cases with which the trees agree
   */
  private Optional<Suspicion> ofSymbol(TreeOpinions.TreeOpinion suspect, double agreement) {
    Answer answer = answer(suspect.row());
    Value stored = stored(suspect.row());
    Value preferred = suspect.preferred().orElseThrow();
    if (answer.sources().isEmpty()
        || !answer.rules().isEmpty()
            && answer.solution().get(attribute.name()).equals(Optional.of(stored))) {
      return Optional.empty();
    }
    double sources = answer.sources().size();
    int agreeing = sourcesWith(answer, stored).size();
    List<String> against = sourcesWith(answer, preferred);
    double doubt =
        SAY_OF_TREES * suspect.doubt() + (1 - SAY_OF_TREES) * (against.size() - agreeing) / sources;
    if (doubt <= Math.max(0, 1 - agreement / TRUSTED_AGREEMENT) * 2) {
      return Optional.empty();
    }
    return Optional.of(
        suspicion(
            suspect.row(),
            Optional.of(preferred),
            agreement * doubt,
            "cases like it more often have "
                + shown(preferred)
                + ". Of "
                + nearest(answer)
                + ", "
                + against.size()
                + (against.isEmpty() ? "" : " (" + first(against) + ")")
                + (against.size() == 1 ? " speaks" : " speak")
                + " for that, and "
                + agreeing
                + " for "
                + shown(stored)));
  }

  private Optional<Suspicion> ofNumber(int row, double usualMiss) {
    Answer answer = answer(row);
    double miss = miss(row, answer.solution());
    // One source that comes near shows that the value is possible.
    boolean isAlone =
        answer.sources().stream().noneMatch(source -> miss(row, source.solution()) <= usualMiss);
    if (!(miss > LEAST_EXCESS * usualMiss && isAlone && miss > disagreement(answer))) {
      return Optional.empty();
    }
    double given = answer.solution().range(attribute.name()).orElseThrow().middle();
    // It is no correction, since it is only known to lie nearer than the stored number.
    Value estimate =
        Range.point(attribute.isPlainNumber() ? Numbers.round(given, DIGITS + DIGITS) : given);
    return Optional.of(
        suspicion(
            row,
            Optional.empty(),
            1 - Math.sqrt(LEAST_EXCESS * usualMiss / miss) * SAY_OF_TREES,
            nearest(answer)
                + " ("
                + first(answer.sources().stream().map(Source::id).toList())
                + ") give "
                + shown(estimate)
                + ". Nine in ten such answers are within "
                + (hasRatios
                    ? Numbers.percent(Math.expm1(usualMiss))
                    : Numbers.exact(Numbers.round(usualMiss, DIGITS)))));
  }

  /**
   * How far the sources differ among themselves. At the edge of the cases, or on a slope, that is
   * far.
   */
  private double disagreement(Answer answer) {
    double[] given =
        answer.sources().stream()
            .flatMap(source -> source.solution().range(attribute.name()).stream())
            .mapToDouble(Range::middle)
            .sorted()
            .toArray();
    return given.length == 0 ? 0 : distance(given[0], given[given.length - 1]);
  }

  /** Positive numbers differ by their ratio, and any other is infinitely far from them. */
  private double distance(double first, double second) {
    return Math.abs(
        hasRatios ? Math.log(Math.max(0, first) / Math.max(0, second)) : first - second);
  }

  private double usualMiss() {
    double[] misses =
        Arrays.stream(Sample.of(cases.size(), SAMPLED_ANSWERS))
            .parallel()
            .mapToDouble(row -> miss(row, answer(row).solution()))
            .filter(Double::isFinite)
            .sorted()
            .toArray();
    return misses.length == 0 ? Double.NaN : misses[(int) (USUAL_SHARE * misses.length)];
  }

  /** NaN without an answer. */
  private double miss(int row, Description solution) {
    double stored = ((Range) stored(row)).middle();
    double given = solution.range(attribute.name()).map(Range::middle).orElse(Double.NaN);
    return distance(given, stored);
  }

  private Answer answer(int row) {
    return solver.solve(
        cases.problem(row),
        other -> other != row,
        count -> others.nearestTo(row, count).stream().limit(MOST_TIED).toList());
  }

  private Value stored(int row) {
    return cases.column(attribute.name()).value(row).orElseThrow();
  }

  private List<String> sourcesWith(Answer answer, Value value) {
    return answer.sources().stream()
        .filter(source -> source.solution().get(attribute.name()).equals(Optional.of(value)))
        .map(Source::id)
        .toList();
  }

  private static String nearest(Answer answer) {
    return "its "
        + Numbers.count(answer.sources().size(), "nearest case")
        + (answer.rules().isEmpty()
            ? ""
            : " as adapted by " + first(answer.rules().stream().map(Rule::name).toList()));
  }

  private static String first(List<String> names) {
    return String.join(", ", names.stream().limit(NAMED_SOURCES).toList())
        + (names.size() > NAMED_SOURCES ? " and others" : "");
  }

  private String shown(Value value) {
    return Suspicion.shown(attribute, value);
  }

  private Suspicion suspicion(int row, Optional<Value> likely, double certainty, String objection) {
    List<String> names = Suspicion.names(cases, row);
    return new Suspicion(
        Suspicion.Fault.DOUBTFUL_SOLUTION,
        names,
        names,
        Optional.of(attribute),
        likely,
        MOST_CERTAINTY * certainty,
        attribute.name() + " is " + shown(stored(row)) + ", but " + objection + ".");
  }
}
