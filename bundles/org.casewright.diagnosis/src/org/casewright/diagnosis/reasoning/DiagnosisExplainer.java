package org.casewright.diagnosis.reasoning;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Collectors;
import org.casewright.core.properties.Property;
import org.casewright.diagnosis.DiagnosisAnswer;
import org.casewright.diagnosis.cases.DiagnosedCases;
import org.casewright.diagnosis.cases.Part;
import org.casewright.diagnosis.cases.Subcase;
import org.casewright.diagnosis.knowledge.Abnormalities;
import org.casewright.diagnosis.knowledge.DiagnosticProfiles;
import org.casewright.runtime.similarity.Measure;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Value;

/** Puts an answer into the terms of real cases and of the query's own findings. */
final class DiagnosisExplainer {
  /** A finding is not shared by a candidate whose value is less alike than this. */
  private static final double SHARED = 0.5;

  private final Consultation consultation;
  private final Ensemble ensemble;
  private final DoubleUnaryOperator confidence;
  private final DiagnosedCases cases;
  private final Description query;

  DiagnosisExplainer(Consultation consultation, Ensemble ensemble, DoubleUnaryOperator confidence) {
    this.consultation = consultation;
    this.ensemble = ensemble;
    this.confidence = confidence;
    cases = consultation.knowledge.cases;
    query = consultation.queryEstimates.problem;
  }

  DiagnosisAnswer solved(List<ScoredCandidate> proposals) {
    ScoredCandidate best = proposals.get(0);
    List<DiagnosisAnswer.Diagnosis> diagnoses =
        best.candidate.diagnoses().stream()
            .mapToObj(diagnosis -> diagnosis(diagnosis, best))
            .sorted(Comparator.comparingDouble(DiagnosisAnswer.Diagnosis::chance).reversed())
            .toList();
    return new DiagnosisAnswer(
        best.isWholeCase() ? DiagnosisAnswer.AnswerKind.REUSED : DiagnosisAnswer.AnswerKind.BUILT,
        best.similarity(),
        confidence.applyAsDouble(best.expectedAccuracy()),
        diagnoses,
        sources(best.candidate.subcases()),
        unexplained(diagnoses, best.findings()),
        unexamined(),
        proposals.stream().skip(1).map(this::alternative).toList());
  }

  DiagnosisAnswer unsolved(List<ScoredCandidate> closest) {
    Description nearest = closest.isEmpty() ? Description.EMPTY : closest.get(0).findings();
    return new DiagnosisAnswer(
        DiagnosisAnswer.AnswerKind.UNSOLVED,
        closest.isEmpty() ? 0 : closest.get(0).similarity(),
        0,
        List.of(),
        List.of(),
        unexplained(List.of(), nearest),
        unexamined(),
        closest.stream().map(this::alternative).toList());
  }

  private DiagnosisAnswer.Diagnosis diagnosis(int diagnosis, ScoredCandidate best) {
    List<Ensemble.Stack> stacks =
        consultation.stacks.stream().filter(stack -> stack.area().scope().get(diagnosis)).toList();
    Map<Integer, Subcase> byRow = new LinkedHashMap<>();
    best.candidate.subcases().stream()
        .filter(subcase -> subcase.diagnoses().get(diagnosis))
        .forEach(subcase -> byRow.putIfAbsent(subcase.row(), subcase));
    Map<PreparedKnowledge.BaseEstimator, Double> weights = new LinkedHashMap<>();
    for (Ensemble.Stack stack : stacks) {
      for (Subcase backer : consultation.supporters(stack, diagnosis)) {
        if (byRow.size() < Consultation.SUPPORTERS) {
          byRow.putIfAbsent(backer.row(), backer);
        }
      }
      for (int member = 0; member < stack.members().size(); member++) {
        weights.merge(
            stack.members().get(member), stack.shares()[member] / stacks.size(), Double::sum);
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
    return new DiagnosisAnswer.Diagnosis(
        cases.names().get(diagnosis),
        stacks.isEmpty() ? Double.NaN : consultation.chances.byDiagnosis()[diagnosis],
        reasons,
        sources(byRow.values()),
        explained(diagnosis, stacks));
  }

  /** The query's findings, within the diagnosis's areas, that its profile predicts. */
  private List<DiagnosisAnswer.ExplainedFinding> explained(
      int diagnosis, List<Ensemble.Stack> stacks) {
    Map<String, DiagnosisAnswer.ExplainedFinding> byFinding = new LinkedHashMap<>();
    for (DiagnosticProfiles.CoveringRelation relation :
        consultation.knowledge.profiles.of(diagnosis)) {
      Property predicted = relation.finding();
      if (stacks.stream()
          .anyMatch(
              stack ->
                  predicted.holdsFor(
                      consultation.queryEstimates.in(stack.area()).findings(), cases.taxonomy()))) {
        Attribute attribute = cases.cases().vocabulary().attribute(predicted.attribute().name());
        for (Value finding : findingsOf(attribute)) {
          if (cases.taxonomy().entails(finding, predicted.value())
              && Abnormalities.degree(attribute, finding, cases.taxonomy()).orElse(1) > 0) {
            String text = attribute.describe(finding);
            byFinding.putIfAbsent(
                text,
                new DiagnosisAnswer.ExplainedFinding(
                    text, predicted.label(), relation.frequency(), relation.elsewhere()));
          }
        }
      }
    }
    return List.copyOf(byFinding.values());
  }

  private List<String> unexplained(
      List<DiagnosisAnswer.Diagnosis> diagnoses, Description candidate) {
    Set<String> explained =
        diagnoses.stream()
            .flatMap(diagnosis -> diagnosis.findings().stream())
            .map(DiagnosisAnswer.ExplainedFinding::finding)
            .collect(Collectors.toSet());
    List<String> unexplained = new ArrayList<>();
    for (Measure measure : consultation.knowledge.whole.scan().similarity().measures()) {
      for (Value finding : findingsOf(measure.attribute())) {
        if (isNotable(measure, finding, candidate)
            && !explained.contains(measure.attribute().describe(finding))) {
          unexplained.add(measure.attribute().describe(finding));
        }
      }
    }
    return unexplained;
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
  private List<Value> findingsOf(Attribute attribute) {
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
                area != consultation.knowledge.whole
                    && !consultation.queryEstimates.in(area).isExamined())
        .map(Part::name)
        .toList();
  }

  private DiagnosisAnswer.Alternative alternative(ScoredCandidate proposal) {
    return new DiagnosisAnswer.Alternative(
        cases.names(proposal.candidate.diagnoses()),
        proposal.similarity(),
        confidence.applyAsDouble(proposal.expectedAccuracy()),
        proposal.quality,
        proposal.candidate.coverage(),
        sources(proposal.candidate.subcases()));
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
