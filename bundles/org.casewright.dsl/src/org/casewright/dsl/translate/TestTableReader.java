package org.casewright.dsl.translate;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.casewright.domain.Domain;
import org.casewright.domain.Knowledge;
import org.casewright.domain.open.Queries;
import org.casewright.dsl.ast.TestTableDecl;
import org.casewright.dsl.names.Report;
import org.casewright.rules.RuleTest;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.Place;
import org.casewright.runtime.Progress;
import org.casewright.runtime.Spelling;
import org.casewright.runtime.cases.Case;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Side;

/** Reads tables of solved queries as tests, one a row. */
final class TestTableReader {
  private static final double PERCENT = 100;

  private final Report report;
  private final SourceReader sources;
  private final Openings openings;
  private final Progress progress;
  private final List<Path> files = new ArrayList<>();

  TestTableReader(Report report, SourceReader sources, Openings openings, Progress progress) {
    this.report = report;
    this.sources = sources;
    this.openings = openings;
    this.progress = progress;
  }

  /** The tables that were read. */
  List<Path> files() {
    return files;
  }

  /** The knowledge with the tests of these tables after its own. */
  Knowledge addTo(Knowledge knowledge, List<TestTableDecl> declarations, Domain domain) {
    List<RuleTest> tests = new ArrayList<>(knowledge.tests());
    Map<String, Place> places = new HashMap<>(knowledge.places());
    report.each(
        declarations,
        declaration -> {
          for (RuleTest test : read(declaration, domain.with(knowledge))) {
            tests.add(test);
            places.put(Knowledge.key("test", test.name()), report.files().place(declaration));
          }
        });
    return knowledge.withTests(List.copyOf(tests), places);
  }

  private List<RuleTest> read(TestTableDecl declaration, Domain domain) {
    Path file = sources.path(declaration.getPath());
    files.add(file);
    openings.watch(file);
    double tolerance =
        declaration.getTolerance() == null
            ? 0
            : new NumberReader(report).atLeastZero(declaration.getTolerance(), "The tolerance");
    Queries queries;
    List<Description> problems;
    try {
      queries = Queries.read(file, domain, Map.of(), progress);
      problems = queries.problems();
    } catch (InputException e) {
      e.diagnostics().forEach(this::relay);
      return List.of();
    }
    queries.diagnostics().forEach(this::relay);
    List<RuleTest> tests = new ArrayList<>();
    List<String> unsolved = new ArrayList<>();
    for (int row = 0; row < problems.size(); row++) {
      Case query = queries.cases().get(row);
      Description expected = query.values().only(Side.SOLUTION, domain.vocabulary());
      for (Attribute attribute : domain.vocabulary().attributes(Side.SOLUTION)) {
        double number = expected.number(attribute.name());
        if (tolerance > 0 && attribute.kind() != Kind.ORDERED && !Double.isNaN(number)) {
          double leeway =
              declaration.isPercent() ? Math.abs(number) * tolerance / PERCENT : tolerance;
          expected = expected.with(attribute.name(), around(number, leeway));
        }
      }
      if (expected.values().isEmpty()) {
        unsolved.add(query.id());
      } else {
        tests.add(
            new RuleTest(
                file.getFileName() + ":" + query.id(),
                Optional.empty(),
                problems.get(row),
                expected));
      }
    }
    if (!unsolved.isEmpty()) {
      report.warn(
          declaration.getPath(),
          "empty-test",
          "Nothing is expected of " + Spelling.list(unsolved) + ".",
          "Give each row its solution.");
    }
    return tests;
  }

  private static Range around(double number, double leeway) {
    int digits = 12;
    return new Range(
        Numbers.round(number - leeway, digits), true, Numbers.round(number + leeway, digits), true);
  }

  private void relay(Diagnostic diagnostic) {
    report.add(Anchors.anchor(diagnostic, report.files(), sources.paths()));
  }
}
