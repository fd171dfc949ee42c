package org.casewright.engine.consult;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.casewright.checking.diagnose.Preconditions;
import org.casewright.diagnosis.knowledge.AbnormalityLearner;
import org.casewright.diagnosis.knowledge.DiagnosticProfiles;
import org.casewright.diagnosis.knowledge.PartitionLearner;
import org.casewright.domain.Domain;
import org.casewright.domain.forms.Field;
import org.casewright.domain.forms.Form;
import org.casewright.domain.open.Queries;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Place;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.CaseRanges;
import org.casewright.runtime.cases.SymbolColumn;
import org.casewright.runtime.demands.StatedQuery;
import org.casewright.runtime.vocabulary.Abnormality;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Partition;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Value;
import org.casewright.runtime.vocabulary.Vocabulary;

/**
 * The form in which a domain's queries are put. Safe for any thread.
 *
 * @param groups each field of the problem once
 * @param normals by attribute, the text of its normal value, where that is declared or learned
 */
public record QueryForm(
    Domain domain,
    Purpose purpose,
    Form form,
    List<FieldGroup> groups,
    Map<String, String> normals) {
  /**
   * @param title empty if the form has no other group
   */
  public record FieldGroup(String title, List<Field> fields) {}

  /** For diagnosis, the findings stand by partition: the declared ones, or else learned ones. */
  public static QueryForm of(Domain domain, Purpose purpose, Progress progress) {
    Form form = new Form(domain);
    List<Field> fields = form.fields(Side.PROBLEM);
    if (purpose == Purpose.ADAPT) {
      return new QueryForm(domain, purpose, form, List.of(new FieldGroup("", fields)), Map.of());
    }
    DiagnosticProfiles profiles = new DiagnosticProfiles(Preconditions.cases(domain, 1), progress);
    List<Partition> declared = domain.knowledge().partitions();
    Vocabulary learned = AbnormalityLearner.learn(profiles);
    Description normal = Description.EMPTY;
    for (Field field : fields) {
      Optional<Value> value =
          normalOf(learned.find(field.name()).orElse(field.attribute()), domain.stated());
      normal = value.isPresent() ? normal.with(field.name(), value.get()) : normal;
    }
    return new QueryForm(
        domain,
        purpose,
        form,
        grouped(fields, declared.isEmpty() ? PartitionLearner.learn(profiles, progress) : declared),
        Form.texts(normal, domain.vocabulary()));
  }

  /**
   * @param demands as they are typed
   * @throws InputException that names the text which does not fit
   */
  public StatedQuery read(Map<String, String> texts, String demands) {
    return new StatedQuery(
        form.read(texts).only(Side.PROBLEM, domain.vocabulary()),
        Queries.demandReader(domain).read(List.of(demands), Place.NOWHERE));
  }

  public Optional<Field> field(String name) {
    return form.fields(Side.PROBLEM).stream().filter(one -> one.name().equals(name)).findFirst();
  }

  /** A finding of several partitions stands in the first. */
  private static List<FieldGroup> grouped(List<Field> fields, List<Partition> partitions) {
    List<Field> left = new ArrayList<>(fields);
    List<FieldGroup> groups = new ArrayList<>();
    for (Partition partition : partitions) {
      Set<String> names =
          partition.findings().stream()
              .map(Partition.FindingSelector::attribute)
              .collect(Collectors.toSet());
      groups.add(
          new FieldGroup(
              partition.name(), left.stream().filter(one -> names.contains(one.name())).toList()));
      left.removeIf(one -> names.contains(one.name()));
    }
    groups.add(new FieldGroup(partitions.isEmpty() ? "" : "other findings", left));
    return groups.stream().filter(group -> !group.fields().isEmpty()).toList();
  }

  /** A number keeps its whole normal range, since nobody has measured it. */
  private static Optional<Value> normalOf(Attribute attribute, CaseBase cases) {
    if (attribute.abnormalities().isEmpty()) {
      return absenceIfUsual(attribute, cases);
    }
    return attribute.abnormalities().stream()
        .filter(listed -> listed.degree() == 0)
        .map(Abnormality::value)
        .findFirst()
        .map(value -> value instanceof Range range ? within(range, attribute, cases) : value);
  }

  private static Value within(Range normal, Attribute attribute, CaseBase cases) {
    if (attribute.kind() == Kind.ORDERED) {
      return attribute.levelsIn(normal).stream()
          .findFirst()
          .map(level -> Range.point(attribute.rank(level)))
          .orElse(normal);
    }
    // An open end would put the range's middle at its very border.
    return new CaseRanges(cases)
        .of(attribute.name())
        .filter(normal::overlaps)
        .map(normal::intersect)
        .orElse(normal);
  }

  /** Where nothing is known to be normal, "no" and the empty set are, if most cases have them. */
  private static Optional<Value> absenceIfUsual(Attribute attribute, CaseBase cases) {
    boolean canBeAbsent = attribute.kind() == Kind.YES_NO || attribute.kind() == Kind.SET;
    if (!canBeAbsent || !(cases.column(attribute.name()) instanceof SymbolColumn column)) {
      return Optional.empty();
    }
    Symbols absent = attribute.kind() == Kind.SET ? Symbols.NONE : Symbols.NO;
    int code = column.dictionary().indexOf(absent);
    int[] counts = column.counts();
    return code >= 0 && 2L * counts[code] > Arrays.stream(counts).sum()
        ? Optional.of(absent)
        : Optional.empty();
  }
}
