package org.casewright.runtime.diagnosis.reasoning;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Collectors;
import org.casewright.runtime.diagnosis.CoveringRelation;
import org.casewright.runtime.diagnosis.DiagnosisAnswer;
import org.casewright.runtime.diagnosis.cases.Abnormalities;
import org.casewright.runtime.diagnosis.cases.DiagnosedCases;
import org.casewright.runtime.diagnosis.cases.Part;
import org.casewright.runtime.diagnosis.cases.Subcase;
import org.casewright.runtime.similarity.Measure;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Value;
import org.casewright.runtime.words.Words;

/** Puts an answer into the terms of real cases and of the query's own findings. */
final class DiagnosisExplainer {
  /** A finding is not shared by a candidate whose value is less alike than this. */
  private static final double SHARED = 0.5;

  private final Consultation consultation;
  private final Ensemble ensemble;
  private final DoubleUnaryOperator confidence;
  private final DiagnosedCases cases;

  private final Description stated;
  private final Map<Integer, List<DiagnosisAnswer.ExplainedFinding>> explained = new HashMap<>();

  /**
   * @param stated the query without what an ontology infers from it
   */
  DiagnosisExplainer(
      Consultation consultation,
      Description stated,
      Ensemble ensemble,
      DoubleUnaryOperator confidence) {
    this.stated = stated;
    this.consultation = consultation;
    this.ensemble = ensemble;
    this.confidence = confidence;
    cases = consultation.model.cases;
  }

  DiagnosisAnswer solved(List<ScoredCandidate> proposals) {
    ScoredCandidate best = proposals.get(0);
    List<DiagnosisAnswer.Diagnosis> diagnoses =
        best.candidate.diagnoses().stream()
            .mapToObj(diagnosis -> diagnosis(diagnosis, best))
            .sorted(
                Comparator.comparingDouble(DiagnosisAnswer.Diagnosis::chance)
                    .reversed()
                    .thenComparing(DiagnosisAnswer.Diagnosis::name))
            .toList();
    List<String> open = notable(best.findings());
    open.removeAll(explainedBy(best));
    List<DiagnosisAnswer.Alternative> alternatives =
        proposals.stream().skip(1).map(other -> alternative(other, open)).toList();
    return new DiagnosisAnswer(
        best.isWholeCase() ? DiagnosisAnswer.AnswerKind.REUSED : DiagnosisAnswer.AnswerKind.BUILT,
        best.similarity(),
        confidence.applyAsDouble(best.expectedAccuracy()),
        best.candidate.coverage(),
        diagnoses,
        sources(best.candidate.subcases()),
        unexplained(open, alternatives),
        unexamined(),
        alternatives);
  }

  DiagnosisAnswer unsolved(List<ScoredCandidate> closest) {
    List<String> open = notable(closest.isEmpty() ? Description.EMPTY : closest.get(0).findings());
    List<DiagnosisAnswer.Alternative> alternatives =
        closest.stream().map(other -> alternative(other, open)).toList();
    return new DiagnosisAnswer(
        DiagnosisAnswer.AnswerKind.UNSOLVED,
        closest.isEmpty() ? 0 : closest.get(0).similarity(),
        0,
        0,
        List.of(),
        List.of(),
        unexplained(open, alternatives),
        unexamined(),
        alternatives);
  }

  private DiagnosisAnswer.Diagnosis diagnosis(int diagnosis, ScoredCandidate best) {
    List<Ensemble.Stack> stacks = stacksOf(diagnosis);
    Map<Integer, Subcase> byRow = new LinkedHashMap<>();
    best.candidate.subcases().stream()
        .filter(subcase -> subcase.diagnoses().get(diagnosis))
        .forEach(subcase -> byRow.putIfAbsent(subcase.row(), subcase));
    Map<BaseEstimator, Double> weights = new LinkedHashMap<>();
    for (Ensemble.Stack stack : stacks) {
      for (Subcase backer : consultation.supporters(stack, diagnosis)) {
        if (byRow.size() < Consultation.SUPPORTERS) {
          byRow.putIfAbsent(backer.row(), backer);
        }
      }
      double[] shares = stack.shares(consultation.queryEstimates);
      for (int member = 0; member < shares.length; member++) {
        weights.merge(stack.members().get(member), shares[member] / stacks.size(), Double::sum);
      }
    }
    List<DiagnosisAnswer.Reason> reasons =
        weights.entrySet().stream()
            .filter(member -> member.getValue() > 0)
            .map(
                member ->
                    new DiagnosisAnswer.Reason(
                        member.getKey().estimator().method(),
                        member.getKey().part().name(),
                        member.getValue(),
                        consultation.queryEstimates.estimate(member.getKey(), diagnosis)))
            .sorted(Comparator.comparingDouble(DiagnosisAnswer.Reason::weight).reversed())
            .toList();
    boolean implied = consultation.declared.implies(best.candidate.diagnoses(), diagnosis);
    return new DiagnosisAnswer.Diagnosis(
        cases.names().get(diagnosis),
        stacks.isEmpty() && (!implied || consultation.stacks.isEmpty())
            ? Double.NaN
            : consultation.chances.byDiagnosis()[diagnosis],
        reasons,
        sources(byRow.values()),
        explained.computeIfAbsent(diagnosis, this::explain),
        implied);
  }

  private List<Ensemble.Stack> stacksOf(int diagnosis) {
    return consultation.stacks.stream()
        .filter(stack -> stack.area().scope().get(diagnosis))
        .toList();
  }

  private Set<String> explainedBy(ScoredCandidate proposal) {
    return proposal.candidate.diagnoses().stream()
        .boxed()
        .flatMap(diagnosis -> explained.computeIfAbsent(diagnosis, this::explain).stream())
        .map(DiagnosisAnswer.ExplainedFinding::finding)
        .collect(Collectors.toSet());
  }

  /** The query's findings, within the diagnosis's areas, that its profile predicts. */
  private List<DiagnosisAnswer.ExplainedFinding> explain(int diagnosis) {
    List<Description> seen =
        ensemble.stacks.stream()
            .filter(stack -> stack.area().scope().get(diagnosis))
            .map(stack -> consultation.queryEstimates.in(stack.area()).findings())
            .toList();
    Map<String, DiagnosisAnswer.ExplainedFinding> byFinding = new LinkedHashMap<>();
    for (CoveringRelation relation : consultation.model.learned.profiles().get(diagnosis)) {
      Attribute attribute = cases.cases().vocabulary().attribute(relation.attribute());
      String predicted =
          attribute.isText()
              ? attribute.name() + " has " + relation.value()
              : attribute.describe(relation.value());
      for (Description findings : seen) {
        for (Value finding : findingsOf(attribute, findings)) {
          if (bearsOut(attribute, finding, relation.value())) {
            String text = attribute.isText() ? predicted : attribute.describe(finding);
            byFinding.putIfAbsent(
                text,
                new DiagnosisAnswer.ExplainedFinding(
                    text, predicted, relation.frequency(), relation.elsewhere()));
          }
        }
      }
    }
    return List.copyOf(byFinding.values());
  }

  private boolean bearsOut(Attribute attribute, Value finding, Value predicted) {
    return attribute.isText()
        ? Words.containsAny((Symbols) finding, ((Symbols) predicted).names())
        : cases.taxonomy().entails(finding, predicted)
            && !Abnormalities.isNormal(attribute, finding, cases.taxonomy());
  }

  private static List<String> unexplained(
      List<String> open, List<DiagnosisAnswer.Alternative> alternatives) {
    return open.stream()
        .filter(
            finding -> alternatives.stream().noneMatch(other -> other.explains().contains(finding)))
        .toList();
  }

  /** The stated findings that call for an explanation; what only follows from them does not. */
  private List<String> notable(Description candidate) {
    Map<String, Measure> measures = new HashMap<>();
    consultation
        .model
        .whole
        .similarity()
        .measures()
        .forEach(measure -> measures.put(measure.attribute().name(), measure));
    List<String> notable = new ArrayList<>();
    for (String name : stated.values().keySet()) {
      Measure measure = measures.get(name);
      if (measure != null && !measure.attribute().isText()) {
        findingsOf(measure.attribute(), stated).stream()
            .filter(finding -> isNotable(measure, finding, candidate))
            .forEach(finding -> notable.add(measure.attribute().describe(finding)));
      }
    }
    return notable;
  }

  /** Abnormal; or, where nobody knows what is normal, not shared by the candidate. */
  private boolean isNotable(Measure measure, Value finding, Description candidate) {
    OptionalDouble degree = Abnormalities.degree(measure.attribute(), finding, cases.taxonomy());
    if (degree.isPresent()) {
      return degree.getAsDouble() > 0;
    }
    Optional<Value> theirs = candidate.get(measure.attribute().name());
    if (measure.attribute().kind() == Kind.SET || measure.attribute().kind() == Kind.YES_NO) {
      return !finding.equals(Symbols.NO)
          && theirs.filter(value -> cases.taxonomy().entails(value, finding)).isEmpty();
    }
    return theirs.filter(value -> measure.between(value, finding, true) < SHARED).isPresent();
  }

  /** The query's value, or each member of its set. */
  private static List<Value> findingsOf(Attribute attribute, Description query) {
    Optional<Value> value = query.get(attribute.name());
    return attribute.kind() == Kind.SET && value.isPresent()
        ? ((Symbols) value.get()).names().stream().<Value>map(Symbols::of).toList()
        : value.stream().toList();
  }

  private List<String> unexamined() {
    return ensemble.stacks.stream()
        .map(Ensemble.Stack::area)
        .filter(
            area ->
                area != consultation.model.whole
                    && !consultation.queryEstimates.in(area).isExamined())
        .map(Part::name)
        .toList();
  }

  private DiagnosisAnswer.Alternative alternative(ScoredCandidate proposal, List<String> open) {
    return new DiagnosisAnswer.Alternative(
        cases.names(proposal.candidate.diagnoses()),
        proposal.similarity(),
        confidence.applyAsDouble(proposal.expectedAccuracy()),
        proposal.quality,
        proposal.candidate.coverage(),
        sources(proposal.candidate.subcases()),
        open.stream().filter(explainedBy(proposal)::contains).toList());
  }

  private List<DiagnosisAnswer.SourceCase> sources(Collection<Subcase> subcases) {
    return subcases.stream()
        .map(
            subcase ->
                new DiagnosisAnswer.SourceCase(
                    cases.cases().id(subcase.row()),
                    subcase.part().name(),
                    subcase.similarity(),
                    cases.names(subcase.diagnoses()),
                    cases.cases().info(subcase.row())))
        .toList();
  }
}
