package org.casewright.dsl.translate;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.casewright.core.properties.Property;
import org.casewright.dsl.ast.Fact;
import org.casewright.dsl.ast.PartitionDecl;
import org.casewright.dsl.ast.Wildcard;
import org.casewright.dsl.ast.Word;
import org.casewright.dsl.names.Report;
import org.casewright.dsl.names.Resolver;
import org.casewright.dsl.names.Symbol;
import org.casewright.dsl.syntax.Glob;
import org.casewright.runtime.Spelling;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Partition;
import org.casewright.runtime.vocabulary.Side;

/** Reads partition classes. */
final class PartitionReader {
  private final Resolver resolver;
  private final Report report;

  PartitionReader(Resolver resolver) {
    this.resolver = resolver;
    this.report = resolver.report();
  }

  Partition read(PartitionDecl declaration) {
    String name = report.title(Symbol.Sort.PARTITION, declaration.getTitle());
    List<String> diagnoses = report.all(declaration.getDiagnoses(), this::diagnosis);
    Set<Partition.FindingSelector> findings = new LinkedHashSet<>();
    report.each(
        declaration.getFindings(),
        item ->
            findings.addAll(
                item instanceof Wildcard wildcard ? matches(wildcard) : findings((Fact) item)));
    return new Partition(name, diagnoses, List.copyOf(findings));
  }

  /** An attribute of the solution stands for all its diagnoses. */
  private String diagnosis(Word word) {
    Optional<Attribute> column =
        resolver
            .scope()
            .find(Report.text(word))
            .filter(attribute -> attribute.side() == Side.SOLUTION);
    if (column.isPresent()) {
      return resolver.attribute(word, Side.SOLUTION).name();
    }
    // Where two attributes share a value, only the name that answers give it tells them apart.
    if (resolver.scope().attributes(Set.of(Side.SOLUTION)).stream()
        .anyMatch(attribute -> Report.text(word).startsWith(attribute.name() + " = "))) {
      return Report.text(word);
    }
    return resolver.listed(word, resolver.holder(word, Side.SOLUTION));
  }

  private List<Partition.FindingSelector> findings(Fact fact) {
    String name = Report.text(fact.getSubject());
    if (fact.getClaim() == null && resolver.scope().find(name).isEmpty()) {
      List<Partition.FindingSelector> group = named(other -> other.startsWith(name + "."));
      if (!group.isEmpty()) {
        report.mention(new Symbol(Symbol.Sort.ATTRIBUTE, name), fact.getSubject(), false);
        return group;
      }
    }
    boolean isClass =
        resolver.scope().find(name).isEmpty()
            && (resolver.scope().isConcept(name)
                || resolver.scope().holders(Side.PROBLEM).stream()
                    .anyMatch(holder -> resolver.scope().isValue(holder, name)));
    if (fact.getClaim() == null && !isClass) {
      return List.of(
          new Partition.FindingSelector(
              resolver.attribute(fact.getSubject(), Side.PROBLEM).name(), Optional.empty()));
    }
    Property only = FactReader.referring(resolver).fact(fact, Side.PROBLEM);
    return List.of(
        new Partition.FindingSelector(only.attribute().name(), Optional.of(only.value())));
  }

  private List<Partition.FindingSelector> matches(Wildcard wildcard) {
    List<Partition.FindingSelector> found = named(Glob.of(wildcard)::fits);
    if (found.isEmpty() && resolver.strictness() != Resolver.Strictness.NO_SOURCES) {
      throw report.error(
          wildcard,
          "unknown-attribute",
          "No problem attribute fits this pattern.",
          Spelling.suggest(
              "",
              resolver.scope().attributes(Set.of(Side.PROBLEM)).stream()
                  .map(Attribute::name)
                  .toList()));
    }
    return found;
  }

  private List<Partition.FindingSelector> named(Predicate<String> fits) {
    return resolver.scope().attributes(Set.of(Side.PROBLEM)).stream()
        .map(Attribute::name)
        .filter(fits)
        .map(name -> new Partition.FindingSelector(name, Optional.empty()))
        .toList();
  }
}
