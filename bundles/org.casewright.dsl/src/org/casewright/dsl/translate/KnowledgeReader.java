package org.casewright.dsl.translate;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.casewright.core.axioms.Axiom;
import org.casewright.domain.Knowledge;
import org.casewright.domain.open.CaseReferences;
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
  Knowledge read(List<String> ids, CaseReferences references, List<Axiom> implications) {
    FileSet files = report.files();
    RuleReader reader = new RuleReader(resolver);
    List<Rule> rules = reader.rules(files.currentRules(origin.files()));
    List<RulePattern> patterns = report.all(files.declarations(PatternDecl.class), reader::pattern);
    List<RuleTest> tests =
        report.all(
            origin.declarations(TestDecl.class),
            test -> new WrittenCaseReader(resolver).test(test, ids, references));
    List<Partition> partitions =
        report.all(files.declarations(PartitionDecl.class), new PartitionReader(resolver)::read);
    Map<String, Place> places = new HashMap<>();
    report.titles().forEach((key, word) -> places.put(key, files.place(word)));
    origin.declarations(TestDecl.class).stream()
        .flatMap(test -> Stream.ofNullable(test.getSource()))
        .forEach(word -> places.put(Knowledge.key("adapt", Report.text(word)), files.place(word)));
    return new Knowledge(
            rules.stream().filter(rule -> !reader.isDisabled(rule.name())).toList(),
            patterns,
            tests,
            partitions,
            implications,
            retrieval(),
            places)
        .withDisabled(rules.stream().filter(rule -> reader.isDisabled(rule.name())).toList());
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
