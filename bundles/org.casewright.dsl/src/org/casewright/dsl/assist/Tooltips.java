package org.casewright.dsl.assist;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.casewright.core.axioms.Axiom;
import org.casewright.domain.Domain;
import org.casewright.domain.ontology.CaseProperties;
import org.casewright.dsl.assist.Tooltip.Detail;
import org.casewright.dsl.names.Mention;
import org.casewright.dsl.names.Symbol;
import org.casewright.dsl.print.Printer;
import org.casewright.dsl.translate.Analysis;
import org.casewright.rules.evidence.CaseMatcher;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.Progress;
import org.casewright.runtime.Spelling;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.Column;
import org.casewright.runtime.cases.NumberColumn;
import org.casewright.runtime.cases.SymbolColumn;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.rules.RuleWords;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.runtime.vocabulary.Vocabulary;

/** Says what the domain knows about a name, inferences and measurements included. */
final class Tooltips {
  private final Analysis analysis;
  private final Progress progress;
  private final Printer printer;
  private final List<Detail> details = new ArrayList<>();

  Tooltips(Analysis analysis, Progress progress) {
    this.analysis = analysis;
    this.progress = progress;
    this.printer = new Printer(analysis.scope().vocabulary());
  }

  Optional<Tooltip> describe(Mention mention) {
    Symbol symbol = mention.symbol();
    String name = symbol.name();
    String code =
        switch (symbol.sort()) {
          case CONCEPT, VALUE -> concept(symbol);
          case ATTRIBUTE -> attribute(name);
          case CASE ->
              analysis
                  .domain()
                  .map(domain -> singleCase(name, domain, mention.declares()))
                  .orElse("");
          case RULE ->
              analysis.knowledge().rules().stream()
                  .filter(rule -> rule.name().equals(name))
                  .findFirst()
                  .map(rule -> rule(rule, mention.declares()))
                  .orElse("");
          case PARTITION ->
              analysis.knowledge().partitions().stream()
                  .filter(partition -> partition.name().equals(name))
                  .findFirst()
                  .map(printer::partition)
                  .orElse("");
          default -> "";
        };
    return code.isEmpty() && details.isEmpty()
        ? Optional.empty()
        : Optional.of(
            new Tooltip(
                analysis.files().span(mention.word()),
                symbol.sort().word() + " " + name,
                code.stripTrailing(),
                List.copyOf(details)));
  }

  private String concept(Symbol symbol) {
    Taxonomy taxonomy = analysis.scope().taxonomy();
    String name = symbol.name();
    add("Value of", symbol.owner().isEmpty() ? List.of() : List.of(symbol.owner()));
    add("Is", taxonomy.parents(name));
    add(
        "Therefore also",
        taxonomy.ancestors(name).stream()
            .filter(above -> !above.equals(name) && !taxonomy.parents(name).contains(above))
            .toList());
    add("Kinds", taxonomy.children(name));
    add(
        "Never",
        taxonomy.disjointGroups().stream()
            .flatMap(Set::stream)
            .distinct()
            .filter(other -> taxonomy.areDisjoint(name, other))
            .sorted()
            .toList());
    analysis
        .domain()
        .ifPresent(
            domain -> share("Found in", SymbolCounts.of(symbol, domain.cases()), domain.cases()));
    return analysis.declarations().axioms().stream()
        .filter(
            axiom ->
                axiom instanceof Axiom.Definition definition && definition.concept().equals(name))
        .map(printer::axiom)
        .collect(Collectors.joining());
  }

  private String attribute(String name) {
    Vocabulary vocabulary =
        analysis.domain().map(Domain::vocabulary).orElseGet(analysis.scope()::vocabulary);
    Optional<Attribute> found = vocabulary.find(name);
    if (found.isEmpty()) {
      return vocabulary.attributes().stream()
          .filter(member -> member.name().startsWith(name + "."))
          .map(Printer::attribute)
          .collect(Collectors.joining());
    }
    Attribute attribute = found.get();
    analysis
        .scope()
        .bounds(name)
        .concept()
        .ifPresent(concept -> add("Each value is", List.of(concept)));
    analysis.domain().ifPresent(domain -> values(attribute, domain.cases()));
    return Printer.attribute(
        attribute.kind() == Kind.ORDERED
            ? attribute
            : attribute.withLevels(analysis.scope().bounds(name).listed()));
  }

  private void values(Attribute attribute, CaseBase cases) {
    Column column = cases.column(attribute.name());
    share(
        "Known in", (int) IntStream.range(0, cases.size()).filter(column::isKnown).count(), cases);
    if (column instanceof SymbolColumn texts && attribute.isText()) {
      long different = Arrays.stream(texts.counts()).filter(count -> count > 0).count();
      details.add(new Detail("Values", Numbers.count((int) different, "different text")));
    } else if (column instanceof SymbolColumn symbols && attribute.side() != Side.INFO) {
      Map<String, Integer> totals = new TreeMap<>();
      int[] counts = symbols.counts();
      IntStream.range(0, counts.length)
          .forEach(
              code ->
                  symbols
                      .dictionary()
                      .get(code)
                      .names()
                      .forEach(symbol -> totals.merge(symbol, counts[code], Integer::sum)));
      add(
          "Values",
          totals.entrySet().stream()
              .sorted(Comparator.comparingInt(total -> -total.getValue()))
              .map(total -> total.getKey() + " (" + Numbers.grouped(total.getValue()) + ")")
              .toList());
    } else if (column instanceof NumberColumn numbers) {
      double[] points =
          IntStream.range(0, cases.size())
              .filter(row -> numbers.isKnown(row) && !numbers.intervals().containsKey(row))
              .mapToDouble(row -> numbers.points()[row])
              .sorted()
              .toArray();
      if (points.length > 0) {
        details.add(
            new Detail(
                "Values",
                attribute.show(points[0]) + " to " + attribute.show(points[points.length - 1])));
      }
    }
  }

  private String singleCase(String id, Domain domain, boolean isDeclaration) {
    int row = domain.cases().ids().indexOf(id);
    if (row < 0) {
      return "";
    }
    progress.checkCancelled();
    List<CaseProperties.CaseProperty> entries = new CaseProperties(domain).of(row);
    addAll("Stated properties", entries, CaseProperties.Origin.STATED);
    addAll("Inferred properties", entries, CaseProperties.Origin.INFERRED);
    return isDeclaration ? "" : printer.singleCase(domain.stated().get(row));
  }

  private String rule(Rule rule, boolean isDeclaration) {
    add("Composed of", rule.steps());
    analysis
        .domain()
        .ifPresent(
            domain ->
                details.add(
                    new Detail(
                        "On all pairs of cases",
                        RuleWords.evidence(new CaseMatcher(domain.cases()).evidence(rule)))));
    rule.evidence()
        .ifPresent(
            evidence -> details.add(new Detail("As recorded", RuleWords.evidence(evidence))));
    return isDeclaration && rule.steps().isEmpty() ? "" : printer.expanded(rule);
  }

  private void share(String label, int count, CaseBase cases) {
    details.add(
        new Detail(label, Numbers.grouped(count) + " of " + Numbers.count(cases.size(), "case")));
  }

  private void add(String label, List<String> names) {
    if (!names.isEmpty()) {
      details.add(new Detail(label, Spelling.list(names)));
    }
  }

  private void addAll(
      String label, List<CaseProperties.CaseProperty> entries, CaseProperties.Origin origin) {
    List<String> labels =
        entries.stream()
            .filter(entry -> entry.origin() == origin)
            .map(entry -> entry.property().label())
            .toList();
    if (!labels.isEmpty()) {
      details.add(new Detail(label, String.join(", ", labels)));
    }
  }
}
