package org.casewright.dsl.translate;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.casewright.domain.Domain;
import org.casewright.dsl.ast.PartitionDecl;
import org.casewright.dsl.ast.Word;
import org.casewright.dsl.names.Mention;
import org.casewright.dsl.names.Report;
import org.casewright.dsl.names.Scope;
import org.casewright.dsl.print.Quoting;
import org.casewright.dsl.syntax.FileSet;
import org.casewright.dsl.syntax.Replacement;
import org.casewright.dsl.syntax.Span;
import org.casewright.dsl.syntax.TextFix;
import org.casewright.runtime.Severity;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.SymbolColumn;
import org.casewright.runtime.diagnosis.cases.Abnormalities;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Partition;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Taxonomy;

/** Checks that partitions, where there are any, leave out no diagnosis that a case has. */
final class PartitionCoverage {
  static final String CODE = "diagnosis-in-no-partition";

  private PartitionCoverage() {}

  static void check(Domain domain, Report report) {
    List<PartitionDecl> declared = report.files().declarations(PartitionDecl.class);
    List<Partition> partitions = domain.knowledge().partitions();
    if (partitions.isEmpty() || partitions.size() < declared.size()) {
      return;
    }
    Set<String> diagnoses = diagnoses(domain.stated(), partitions);
    if (diagnoses.isEmpty() && domain.stated().size() > 0) {
      report.add(
          Severity.NOTE,
          declared.get(0).getTitle(),
          "unused-partitions",
          "No case has a diagnosis of the kind that the partitions list, so they cannot serve for diagnosis yet.",
          "",
          List::of);
    }
    Set<String> covered =
        partitions.stream()
            .flatMap(partition -> partition.diagnoses().stream())
            .flatMap(diagnosis -> domain.vocabulary().taxonomy().descendants(diagnosis).stream())
            .collect(Collectors.toSet());
    for (String diagnosis : diagnoses) {
      if (!covered.contains(diagnosis)) {
        Word where =
            report.mentions().stream()
                .filter(mention -> mention.symbol().name().equals(diagnosis))
                .map(Mention::word)
                .findFirst()
                .orElse(declared.get(0).getTitle());
        report.add(
            Severity.ERROR,
            where,
            CODE,
            "The diagnosis \"" + diagnosis + "\" is in no partition.",
            "Add it, or a concept above it, to the diagnoses of one.",
            () ->
                declared.stream()
                    .filter(partition -> !partition.getDiagnoses().isEmpty())
                    .map(partition -> addTo(partition, diagnosis, report.files()))
                    .toList());
      }
    }
  }

  /**
   * A solution may hold other things than diagnoses, such as treatments. An attribute holds
   * diagnoses if some value of it is akin to one that a partition lists; yes/no columns count as
   * one.
   */
  private static Set<String> diagnoses(CaseBase cases, List<Partition> partitions) {
    Taxonomy taxonomy = cases.vocabulary().taxonomy();
    Set<String> kin =
        partitions.stream()
            .flatMap(partition -> partition.diagnoses().stream())
            .flatMap(diagnosis -> taxonomy.ancestors(diagnosis).stream())
            .collect(Collectors.toSet());
    Predicate<String> isKin = name -> !Collections.disjoint(taxonomy.ancestors(name), kin);
    Set<String> diagnoses = new TreeSet<>();
    Set<String> ticked = new TreeSet<>();
    boolean ticksCount = false;
    for (Attribute attribute : cases.vocabulary().attributes(Side.SOLUTION)) {
      if (attribute.kind() != Kind.YES_NO && kin.contains(attribute.name())) {
        diagnoses.add(attribute.name());
      } else if (cases.column(attribute.name()) instanceof SymbolColumn column) {
        String prefix = attribute.name() + " = ";
        Set<String> used =
            Scope.usedIn(column).stream()
                .filter(
                    name ->
                        attribute.kind() == Kind.YES_NO
                            || !Abnormalities.isNormal(attribute, Symbols.of(name), taxonomy))
                .map(name -> kin.contains(prefix + name) ? prefix + name : name)
                .collect(Collectors.toSet());
        if (attribute.kind() == Kind.YES_NO) {
          ticksCount |= isKin.test(attribute.name());
          ticked.addAll(used.contains("yes") ? List.of(attribute.name()) : List.of());
        } else if (used.stream().anyMatch(isKin) || attribute.levels().stream().anyMatch(isKin)) {
          diagnoses.addAll(used);
        }
      }
    }
    diagnoses.addAll(ticksCount ? ticked : Set.of());
    return diagnoses;
  }

  private static TextFix addTo(PartitionDecl partition, String diagnosis, FileSet files) {
    Span last = files.span(partition.getDiagnoses().get(partition.getDiagnoses().size() - 1));
    return new TextFix(
        "Add to partition " + partition.getTitle().getText(),
        List.of(
            new Replacement(new Span(last.file(), last.end(), 0), ", " + Quoting.name(diagnosis))));
  }
}
