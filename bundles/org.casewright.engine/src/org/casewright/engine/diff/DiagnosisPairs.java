package org.casewright.engine.diff;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.casewright.checking.diff.AnswerPair;
import org.casewright.checking.diff.CaseMatching;
import org.casewright.checking.diff.ValueTranslation;
import org.casewright.checking.diff.VersionAnswer;
import org.casewright.core.axioms.Axiom;
import org.casewright.core.sampling.Folds;
import org.casewright.core.sampling.Sample;
import org.casewright.diagnosis.DiagnosisOptions;
import org.casewright.diagnosis.cases.CaseDiagnoses;
import org.casewright.diagnosis.preparation.KnowledgeCache;
import org.casewright.domain.Domain;
import org.casewright.domain.open.Queries;
import org.casewright.engine.diagnose.Consultant;
import org.casewright.engine.diagnose.DiagnosisResult;
import org.casewright.rules.itemsets.RuleNames;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.demands.StatedQuery;
import org.casewright.runtime.diagnosis.cases.DiagnosedCases;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Vocabulary;

/** Diagnoses the same queries by two versions. An answer is the set of its diagnoses. */
final class DiagnosisPairs {
  private static final int FOLDS = 3;

  /** Each fold is prepared twice, so no more are taken once so many cases are compared. */
  private static final int ENOUGH = 1000;

  private final Domain older;
  private final Domain newer;
  private final Progress progress;
  private final String solution;

  DiagnosisPairs(Domain older, Domain newer, Progress progress) {
    this.older = older;
    this.newer = newer;
    this.progress = progress;
    solution =
        RuleNames.unique(
            "diagnoses",
            newer.vocabulary().attributes(Side.PROBLEM).stream()
                .map(Attribute::name)
                .collect(Collectors.toSet()));
  }

  /** That of the pairs' values. */
  Vocabulary vocabulary() {
    List<Attribute> attributes = new ArrayList<>(newer.vocabulary().attributes(Side.PROBLEM));
    attributes.add(Attribute.of(solution, Kind.SET, Side.SOLUTION));
    return new Vocabulary(attributes, newer.vocabulary().taxonomy());
  }

  List<AnswerPair> of(Queries forOlder, Queries forNewer) {
    KnowledgeCache cache = KnowledgeCache.ofUser();
    return pairs(
        CaseBase.of(newer.vocabulary(), forNewer.cases()),
        answers(older, forOlder.stated(), cache),
        answers(newer, forNewer.stated(), cache));
  }

  /** What is learned from the cases must not have seen the query, so whole folds are held out. */
  List<AnswerPair> heldOut() {
    CaseMatching matching = new CaseMatching(older.cases(), newer.cases());
    int[] problems = matching.newerProblems();
    ValueTranslation back = new ValueTranslation(newer.vocabulary(), older.vocabulary());
    List<AnswerPair> pairs = new ArrayList<>();
    for (Folds.Fold fold : Folds.ofGroups(problems, FOLDS)) {
      if (pairs.size() >= ENOUGH) {
        break;
      }
      BitSet held = new BitSet();
      Arrays.stream(fold.test()).forEach(row -> held.set(problems[row]));
      int[] olderRows =
          IntStream.range(0, older.cases().size())
              .filter(row -> !matching.olderHas(row, held::get))
              .toArray();
      CaseBase asked = newer.stated().select(Sample.of(fold.test(), ENOUGH)).solved();
      List<Description> queries =
          IntStream.range(0, asked.size()).mapToObj(asked::problem).toList();
      pairs.addAll(
          pairs(
              asked,
              answers(
                  older.select(olderRows),
                  queries.stream().map(back::of).map(StatedQuery::of).toList(),
                  KnowledgeCache.NONE),
              answers(
                  newer.select(fold.training()),
                  queries.stream().map(StatedQuery::of).toList(),
                  KnowledgeCache.NONE)));
    }
    return pairs;
  }

  private List<AnswerPair> pairs(
      CaseBase asked, List<VersionAnswer> before, List<VersionAnswer> after) {
    List<Axiom> implications = newer.knowledge().implications();
    DiagnosedCases known =
        CaseDiagnoses.of(
            asked, implications, CaseDiagnoses.of(newer.cases(), implications, List.of()).names());
    Map<Integer, Description> truths = new HashMap<>();
    for (int row = 0; row < known.size(); row++) {
      truths.put(known.origins()[row], diagnoses(known.names(known.diagnosisSet(row))));
    }
    return IntStream.range(0, asked.size())
        .mapToObj(
            row ->
                new AnswerPair(
                    asked.id(row),
                    asked.problem(row),
                    truths.getOrDefault(row, Description.EMPTY),
                    before.get(row),
                    after.get(row)))
        .toList();
  }

  private List<VersionAnswer> answers(
      Domain version, List<StatedQuery> queries, KnowledgeCache cache) {
    return Consultant.prepare(version, DiagnosisOptions.DEFAULT, cache, progress)
        .results(queries, 0, 0, progress)
        .stream()
        .map(DiagnosisResult::answer)
        .map(
            answer ->
                new VersionAnswer(
                    answer.isSolved() ? diagnoses(answer.names()) : Description.EMPTY,
                    List.of(),
                    Set.of()))
        .toList();
  }

  private Description diagnoses(List<String> names) {
    return Description.EMPTY.with(solution, new Symbols(names));
  }
}
