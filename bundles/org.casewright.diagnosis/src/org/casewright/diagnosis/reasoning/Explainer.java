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
import org.casewright.core.similarity.Measure;
import org.casewright.core.vocabulary.Attribute;
import org.casewright.core.vocabulary.Description;
import org.casewright.core.vocabulary.Kind;
import org.casewright.core.vocabulary.Symbols;
import org.casewright.core.vocabulary.Value;
import org.casewright.diagnosis.Answer;
import org.casewright.diagnosis.cases.DiagnosedCases;
import org.casewright.diagnosis.cases.Part;
import org.casewright.diagnosis.cases.Subcase;
import org.casewright.diagnosis.knowledge.Abnormalities;
import org.casewright.diagnosis.knowledge.Profiles;

/** Puts an answer into the terms of real cases and of the query's own findings. */
final class Explainer {
  /** A finding is not shared by a candidate whose value is less alike than this. */
  private static final double SHARED = 0.5;

  private final Consultation consultation;
  private final Panel panel;
  private final DoubleUnaryOperator confidence;
  private final DiagnosedCases cases;
  private final Description query;

  Explainer(Consultation consultation, Panel panel, DoubleUnaryOperator confidence) {
    this.consultation = consultation;
    this.panel = panel;
    this.confidence = confidence;
    cases = consultation.expertise.cases;
    query = consultation.inquiry.problem;
  }

  Answer solved(List<Proposal> proposals) {
    Proposal best = proposals.get(0);
    List<Answer.Diagnosis> diagnoses =
        best.candidate.diagnoses().stream()
            .mapToObj(diagnosis -> diagnosis(diagnosis, best))
            .sorted(Comparator.comparingDouble(Answer.Diagnosis::chance).reversed())
            .toList();
    return new Answer(
        best.isWholeCase() ? Answer.Outcome.REUSED : Answer.Outcome.BUILT,
        best.similarity(),
        confidence.applyAsDouble(best.expectedAccuracy()),
        diagnoses,
        sources(best.candidate.subcases()),
        unexplained(diagnoses, best.findings()),
        unexamined(),
        proposals.stream().skip(1).map(this::alternative).toList());
  }

  Answer unsolved(List<Proposal> closest) {
    Description nearest = closest.isEmpty() ? Description.EMPTY : closest.get(0).findings();
    return new Answer(
        Answer.Outcome.UNSOLVED,
        closest.isEmpty() ? 0 : closest.get(0).similarity(),
        0,
        List.of(),
        List.of(),
        unexplained(List.of(), nearest),
        unexamined(),
        closest.stream().map(this::alternative).toList());
  }

  private Answer.Diagnosis diagnosis(int diagnosis, Proposal best) {
    List<Panel.Bench> benches =
        consultation.benches.stream().filter(bench -> bench.area().scope().get(diagnosis)).toList();
    Map<Integer, Subcase> byRow = new LinkedHashMap<>();
    best.candidate.subcases().stream()
        .filter(subcase -> subcase.diagnoses().get(diagnosis))
        .forEach(subcase -> byRow.putIfAbsent(subcase.row(), subcase));
    Map<Expertise.Seat, Double> weights = new LinkedHashMap<>();
    for (Panel.Bench bench : benches) {
      for (Subcase backer : consultation.backers(bench, diagnosis)) {
        if (byRow.size() < Consultation.BACKERS) {
          byRow.putIfAbsent(backer.row(), backer);
        }
      }
      for (int seat = 0; seat < bench.seats().size(); seat++) {
        weights.merge(bench.seats().get(seat), bench.shares()[seat] / benches.size(), Double::sum);
      }
    }
    List<Answer.Reason> reasons =
        weights.entrySet().stream()
            .filter(seat -> seat.getValue() > 0)
            .map(
                seat ->
                    new Answer.Reason(
                        seat.getKey().witness().method(),
                        seat.getKey().part().name(),
                        seat.getValue(),
                        consultation.inquiry.estimate(seat.getKey(), diagnosis)))
            .sorted(Comparator.comparingDouble(Answer.Reason::weight).reversed())
            .toList();
    return new Answer.Diagnosis(
        cases.names().get(diagnosis),
        benches.isEmpty() ? Double.NaN : consultation.chances.byDiagnosis()[diagnosis],
        reasons,
        sources(byRow.values()),
        explained(diagnosis, benches));
  }

  /** The query's findings, within the diagnosis's areas, that its profile predicts. */
  private List<Answer.Explained> explained(int diagnosis, List<Panel.Bench> benches) {
    Map<String, Answer.Explained> byFinding = new LinkedHashMap<>();
    for (Profiles.Relation relation : consultation.expertise.profiles.of(diagnosis)) {
      Property predicted = relation.finding();
      if (benches.stream()
          .anyMatch(
              bench ->
                  predicted.holdsFor(
                      consultation.inquiry.in(bench.area()).findings(), cases.taxonomy()))) {
        Attribute attribute = cases.cases().vocabulary().attribute(predicted.attribute().name());
        for (Value finding : findingsOf(attribute)) {
          if (cases.taxonomy().entails(finding, predicted.value())
              && Abnormalities.degree(attribute, finding, cases.taxonomy()).orElse(1) > 0) {
            String text = attribute.describe(finding);
            byFinding.putIfAbsent(
                text,
                new Answer.Explained(
                    text, predicted.label(), relation.frequency(), relation.elsewhere()));
          }
        }
      }
    }
    return List.copyOf(byFinding.values());
  }

  private List<String> unexplained(List<Answer.Diagnosis> diagnoses, Description candidate) {
    Set<String> explained =
        diagnoses.stream()
            .flatMap(diagnosis -> diagnosis.findings().stream())
            .map(Answer.Explained::finding)
            .collect(Collectors.toSet());
    List<String> unexplained = new ArrayList<>();
    for (Measure measure : consultation.expertise.whole.scan().similarity().measures()) {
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
    return panel.benches.stream()
        .map(Panel.Bench::area)
        .filter(
            area ->
                area != consultation.expertise.whole && !consultation.inquiry.in(area).isExamined())
        .map(Part::name)
        .toList();
  }

  private Answer.Alternative alternative(Proposal proposal) {
    return new Answer.Alternative(
        cases.names(proposal.candidate.diagnoses()),
        proposal.similarity(),
        confidence.applyAsDouble(proposal.expectedAccuracy()),
        proposal.quality,
        proposal.candidate.coverage(),
        sources(proposal.candidate.subcases()));
  }

  private List<Answer.Source> sources(Collection<Subcase> subcases) {
    return subcases.stream()
        .map(
            subcase ->
                new Answer.Source(
                    cases.cases().id(subcase.row()),
                    subcase.part().name(),
                    subcase.similarity(),
                    cases.names(subcase.diagnoses()),
                    cases.cases().info(subcase.row())))
        .toList();
  }
}
