package org.casewright.discovery.evaluate;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.casewright.checking.audit.StrayValue;
import org.casewright.core.pairs.EqualCases;
import org.casewright.core.properties.TextWeights;
import org.casewright.core.sampling.Folds;
import org.casewright.discovery.learn.Learned;
import org.casewright.discovery.learn.LearningOutcome;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Place;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.similarity.Retrieval;
import org.casewright.runtime.solve.Answer;
import org.casewright.runtime.solve.Solver;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;

/**
 * Solves each case from the other folds alone: whatever is learned never sees the case. Cases with
 * the same problem share a fold, or a repeated row would be answered by its copy.
 */
public final class CrossValidation {
  private record FoldOutcome(List<HeldOutCase> trials, int rules, List<RuleEffect> effects) {}

  private final CaseBase cases;
  private final Function<CaseBase, LearningOutcome> teacher;
  private final Progress progress;

  private CrossValidation(
      CaseBase cases, Function<CaseBase, LearningOutcome> teacher, Progress progress) {
    this.cases = cases;
    this.teacher = teacher;
    this.progress = progress;
  }

  /**
   * @param cases each with a solution
   * @param teacher gives the knowledge to solve with, from a fold's training cases
   */
  public static AdaptationEvaluation run(
      CaseBase cases, int folds, Function<CaseBase, LearningOutcome> teacher, Progress progress) {
    List<Folds.Fold> splits = Folds.ofGroups(EqualCases.inProblem(cases).groupOf(), folds);
    if (splits.stream().anyMatch(split -> split.training().length < 2)) {
      throw new InputException(
          "too-few-problems",
          Place.NOWHERE,
          "A fold leaves fewer than 2 cases to solve from, since cases with the same problem are left out together.",
          "Give more cases with other problems, or more folds.");
    }
    progress.begin("Cross-validating", splits.size());
    CrossValidation validation = new CrossValidation(cases, teacher, progress);
    return validation.pooled(
        IntStream.range(0, splits.size())
            .parallel()
            .mapToObj(
                fold ->
                    validation.run(
                        fold,
                        cases.select(splits.get(fold).training()),
                        cases.select(splits.get(fold).test())))
            .toList());
  }

  /** Solves other cases from all of these, as a single fold. */
  public static AdaptationEvaluation test(
      CaseBase cases,
      CaseBase tested,
      Function<CaseBase, LearningOutcome> teacher,
      Progress progress) {
    progress.begin("Solving the test cases", 1);
    CrossValidation validation = new CrossValidation(cases, teacher, progress);
    return validation.pooled(List.of(validation.run(0, cases, tested)));
  }

  private AdaptationEvaluation pooled(List<FoldOutcome> outcomes) {
    Map<Object, RuleEffect> pooled = new LinkedHashMap<>();
    outcomes.forEach(
        outcome ->
            outcome
                .effects()
                .forEach(effect -> pooled.merge(effect.identity(), effect, RuleEffect::plus)));
    List<RuleEffect> effects = new ArrayList<>(pooled.values());
    effects.sort(Comparator.comparingDouble(effect -> -effect.saved()));
    Set<String> names =
        new HashSet<>(
            effects.stream()
                .map(RuleEffect::rule)
                .filter(rule -> !rule.learned())
                .map(Rule::name)
                .toList());
    for (int at = 0; at < effects.size(); at++) {
      effects.set(at, effects.get(at).renamed(names));
      names.add(effects.get(at).rule().name());
    }
    return new AdaptationEvaluation(
        cases.vocabulary(),
        outcomes.stream().flatMap(outcome -> outcome.trials().stream()).toList(),
        outcomes.stream().map(FoldOutcome::rules).toList(),
        effects);
  }

  private FoldOutcome run(int fold, CaseBase given, CaseBase tested) {
    LearningOutcome outcome = teacher.apply(given);
    CaseBase training = StrayValue.without(outcome.strays(), given);
    Learned adapting = outcome.adapting();
    CaseBase weighted = training.withVocabulary(adapting.vocabulary());
    Solver withRules = new Solver(weighted, adapting.rules(), adapting.retrieval());
    CaseBase unlearned = training.withVocabulary(cases.vocabulary().map(Attribute::unlearned));
    Map<Method, Solver> others =
        Map.of(
            Method.NEAREST_CASE,
                new Solver(
                    unlearned.withVocabulary(TextWeights.choose(unlearned)),
                    List.of(),
                    Retrieval.NEAREST),
            Method.RETRIEVAL,
                new Solver(
                    training.withVocabulary(outcome.retrieving().vocabulary()),
                    List.of(),
                    outcome.retrieving().retrieval()),
            Method.UNADAPTED, new Solver(weighted, List.of(), adapting.retrieval()));
    Ablation ablation = new Ablation(withRules, adapting.retrieval());
    List<HeldOutCase> trials = new ArrayList<>();
    for (int row = 0; row < tested.size(); row++) {
      progress.checkCancelled();
      Description problem = tested.problem(row);
      Answer answer = withRules.solve(problem);
      ablation.add(answer, tested.solution(row));
      Map<Method, Description> answers = new HashMap<>(Map.of(Method.ADAPTED, answer.solution()));
      others.forEach((method, solver) -> answers.put(method, solver.solve(problem).solution()));
      trials.add(new HeldOutCase(tested.id(row), fold, tested.solution(row), answers));
    }
    progress.advance(1);
    return new FoldOutcome(trials, adapting.rules().size(), ablation.effects());
  }
}
