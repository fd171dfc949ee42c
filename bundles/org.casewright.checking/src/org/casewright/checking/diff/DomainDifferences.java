package org.casewright.checking.diff;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.casewright.checking.diff.DomainDifference.DomainPart;
import org.casewright.core.axioms.Axiom;
import org.casewright.core.axioms.Axioms;
import org.casewright.domain.Domain;
import org.casewright.rules.RuleTest;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.Progress;
import org.casewright.runtime.similarity.Retrieval;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Partition;
import org.casewright.runtime.vocabulary.Taxonomy;

/** Lists what two versions of a domain say differently, whatever their order, layout and files. */
public final class DomainDifferences {
  private DomainDifferences() {}

  /**
   * In the order of the parts.
   *
   * @param spelling gives an attribute's options as a file declares them
   */
  public static List<DomainDifference> between(
      Domain older, Domain newer, Function<Attribute, String> spelling, Progress progress) {
    progress.begin("Comparing the versions", 0);
    return Stream.of(
            RuleDifferences.between(older, newer, progress),
            new AttributeDifferences(spelling).between(older.vocabulary(), newer.vocabulary()),
            DomainDifference.between(DomainPart.RETRIEVAL, retrieval(older), retrieval(newer)),
            DomainDifference.between(DomainPart.CONCEPT, concepts(older), concepts(newer)),
            axiomsOnlyIn(newer, older)
                .map(name -> DomainDifference.added(DomainPart.AXIOM, name, ""))
                .toList(),
            axiomsOnlyIn(older, newer)
                .map(name -> DomainDifference.removed(DomainPart.AXIOM, name, ""))
                .toList(),
            DomainDifference.between(DomainPart.PARTITION, partitions(older), partitions(newer)),
            DomainDifference.between(DomainPart.TEST, tests(older), tests(newer)),
            new CaseMatching(older.cases(), newer.cases()).differences())
        .flatMap(List::stream)
        .sorted(Comparator.comparing(DomainDifference::part))
        .toList();
  }

  /** Without rules, nothing guides the retrieval. */
  private static Map<String, String> retrieval(Domain domain) {
    Retrieval retrieval = domain.knowledge().retrieval();
    return Map.of(
        "",
        (domain.isForDiagnosis() ? "diagnosis, and for solve " : "")
            + retrieval.neighbours()
            + (retrieval.guided() && !domain.knowledge().rules().isEmpty()
                ? " adaptable"
                : " nearest")
            + (retrieval.sharpness() == 0
                ? ""
                : ", sharpness " + Numbers.exact(retrieval.sharpness()))
            + (retrieval.average() == Retrieval.Average.MEDIAN ? ", by median" : ""));
  }

  private static Map<String, String> concepts(Domain domain) {
    Taxonomy taxonomy = domain.vocabulary().taxonomy();
    Taxonomy implications = Axioms.taxonomy(domain.knowledge().implications());
    Map<String, Set<String>> excluded = new HashMap<>();
    for (Set<String> group : taxonomy.disjointGroups()) {
      group.forEach(
          concept -> excluded.computeIfAbsent(concept, first -> new HashSet<>()).addAll(group));
    }
    Map<String, String> byName = new LinkedHashMap<>();
    for (String concept : taxonomy.concepts()) {
      List<String> implied = implications.parents(concept);
      String words =
          clauses(
              listed(
                  "is",
                  taxonomy.parents(concept).stream().filter(parent -> !implied.contains(parent))),
              listed("implies", implied.stream()),
              listed(
                  "excludes",
                  excluded.getOrDefault(concept, Set.of()).stream()
                      .filter(other -> !other.equals(concept))));
      if (!words.isEmpty()) {
        byName.put(concept, words);
      }
    }
    return byName;
  }

  /** Those that the hierarchy cannot show, each named by its concepts. */
  private static Stream<String> axiomsOnlyIn(Domain version, Domain other) {
    Set<Axiom> others = Set.copyOf(other.knowledge().implications());
    return version.knowledge().implications().stream()
        .filter(axiom -> !others.contains(axiom) && !Axioms.areAtomic(List.of(axiom)))
        .map(axiom -> listed("on", Axioms.concepts(axiom)));
  }

  private static Map<String, String> partitions(Domain domain) {
    Map<String, String> byName = new LinkedHashMap<>();
    for (Partition partition : domain.knowledge().partitions()) {
      byName.put(
          partition.name(),
          clauses(
              listed("diagnoses", partition.diagnoses().stream()),
              listed(
                  "findings",
                  partition.findings().stream()
                      .map(
                          finding ->
                              finding
                                  .only()
                                  .map(domain.vocabulary().attribute(finding.attribute())::describe)
                                  .orElse(finding.attribute())))));
    }
    return byName;
  }

  private static Map<String, String> tests(Domain domain) {
    Map<String, String> byName = new LinkedHashMap<>();
    for (RuleTest test : domain.knowledge().tests()) {
      byName.put(
          test.name(),
          clauses(
              listed("adapt", test.source().stream()),
              listed(
                  test.source().isPresent() ? "to" : test.keyword(), facts(test.target(), domain)),
              listed("where", test.demands().stream()),
              listed("expect", facts(test.expected(), domain))));
    }
    return byName;
  }

  private static Stream<String> facts(Description values, Domain domain) {
    return values.values().entrySet().stream()
        .map(entry -> domain.vocabulary().attribute(entry.getKey()).describe(entry.getValue()));
  }

  private static String listed(String lead, Stream<String> parts) {
    String text = parts.distinct().sorted().collect(Collectors.joining(", "));
    return text.isEmpty() ? "" : lead + " " + text;
  }

  private static String clauses(String... parts) {
    return Stream.of(parts).filter(part -> !part.isEmpty()).collect(Collectors.joining("; "));
  }
}
