package org.casewright.dsl.translate;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.casewright.domain.Knowledge;
import org.casewright.dsl.ast.AxiomDecl;
import org.casewright.dsl.ast.Conjunction;
import org.casewright.dsl.ast.Expression;
import org.casewright.dsl.ast.Fact;
import org.casewright.dsl.ast.Parenthesized;
import org.casewright.dsl.ast.PartitionDecl;
import org.casewright.dsl.ast.PatternDecl;
import org.casewright.dsl.ast.RetrievalDecl;
import org.casewright.dsl.ast.TestDecl;
import org.casewright.dsl.names.Report;
import org.casewright.dsl.names.Resolver;
import org.casewright.dsl.syntax.FileSet;
import org.casewright.dsl.syntax.Parsed;
import org.casewright.rules.RulePattern;
import org.casewright.rules.RuleTest;
import org.casewright.runtime.Place;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.similarity.Retrieval;
import org.casewright.runtime.vocabulary.Partition;
import org.eclipse.jdt.annotation.Nullable;

/** Reads all that an analyst adds to the cases. */
final class KnowledgeReader {
  private final Resolver resolver;
  private final Report report;
  private final DeclaredSources origin;

  KnowledgeReader(Resolver resolver, DeclaredSources origin) {
    this.resolver = resolver;
    this.report = resolver.report();
    this.origin = origin;
  }

  /**
   * @param ids of the cases that the sources hold
   */
  Knowledge read(List<String> ids) {
    FileSet files = report.files();
    RuleReader reader = new RuleReader(resolver);
    List<Rule> rules = reader.rules(files.currentRules(origin.files()));
    List<RulePattern> patterns = report.all(files.declarations(PatternDecl.class), reader::pattern);
    List<RuleTest> tests =
        report.all(
            origin.declarations(TestDecl.class),
            test -> new WrittenCaseReader(resolver).test(test, ids));
    List<Partition> partitions =
        report.all(files.declarations(PartitionDecl.class), new PartitionReader(resolver)::read);
    Map<String, Place> places = new HashMap<>();
    report.titles().forEach((key, word) -> places.put(key, files.place(word)));
    return new Knowledge(rules, patterns, tests, partitions, implications(), retrieval(), places);
  }

  /** From the axioms that have one name before "implies", and names joined by "and" after it. */
  private Map<String, List<String>> implications() {
    Map<String, List<String>> implications = new TreeMap<>();
    for (AxiomDecl axiom : report.files().declarations(AxiomDecl.class)) {
      if (axiom.getSpecific() instanceof Fact specific) {
        namesIn(specific)
            .forEach(
                name ->
                    implications
                        .computeIfAbsent(name, fresh -> new ArrayList<>())
                        .addAll(namesIn(axiom.getGeneral()).toList()));
      }
    }
    return implications;
  }

  private static Stream<String> namesIn(@Nullable Expression expression) {
    if (expression instanceof Conjunction all) {
      return all.getParts().stream().flatMap(KnowledgeReader::namesIn);
    }
    if (expression instanceof Parenthesized group) {
      return namesIn(group.getInner());
    }
    return expression instanceof Fact fact && fact.getClaim() == null
        ? Stream.of(Report.text(fact.getSubject()))
        : Stream.empty();
  }

  private Retrieval retrieval() {
    Retrieval retrieval = Retrieval.UNDECLARED;
    for (Parsed file : report.files().files()) {
      List<RetrievalDecl> declarations = file.declarations(RetrievalDecl.class);
      report.atMostOne(declarations, "The file says twice how to retrieve.");
      for (Retrieval declared : report.all(declarations, this::retrieval)) {
        retrieval = declared;
      }
    }
    return retrieval;
  }

  private Retrieval retrieval(RetrievalDecl declaration) {
    NumberReader numbers = new NumberReader(report);
    return new Retrieval(
        (int)
            numbers.whole(
                declaration.getNeighbours(), "The number of neighbours", 1, Integer.MAX_VALUE),
        declaration.getSharpness() == null
            ? 0
            : numbers.atLeastZero(declaration.getSharpness(), "The sharpness"),
        "median".equals(declaration.getAverage())
            ? Retrieval.Average.MEDIAN
            : Retrieval.Average.MEAN,
        declaration.isGuided(),
        declaration.isLearned());
  }
}
