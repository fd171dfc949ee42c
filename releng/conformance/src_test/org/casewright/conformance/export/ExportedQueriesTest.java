package org.casewright.conformance.export;

import static org.casewright.conformance.export.RandomOntology.problem;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.casewright.conformance.Launch;
import org.casewright.core.axioms.Axiom;
import org.casewright.core.axioms.ClassExpression;
import org.casewright.domain.CaseSource;
import org.casewright.domain.Domain;
import org.casewright.domain.Knowledge;
import org.casewright.domain.open.Declarations;
import org.casewright.domain.open.Opener;
import org.casewright.domain.open.Queries;
import org.casewright.domain.solve.Solving;
import org.casewright.engine.export.Exporter;
import org.casewright.export.ExportOptions;
import org.casewright.export.Target;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.Case;
import org.casewright.runtime.embedded.PlainValues;
import org.casewright.runtime.rules.Change;
import org.casewright.runtime.rules.Condition;
import org.casewright.runtime.rules.Constraint;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.similarity.Retrieval;
import org.casewright.runtime.vocabulary.Abnormality;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Partition;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.runtime.vocabulary.Value;
import org.casewright.runtime.vocabulary.Vocabulary;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Exported code takes queries as people write them, and an export that would not is refused. */
class ExportedQueriesTest {
  private static final Attribute DOSE = Attribute.of("dose", Kind.NUMBER, Side.SOLUTION);
  private static final List<Attribute> WARD =
      List.of(
          problem(Attribute.CLASSES, Kind.SET),
          problem("age", Kind.NUMBER),
          problem("smoker", Kind.YES_NO),
          problem("season", Kind.SYMBOL),
          problem("signs", Kind.SET),
          problem("pain", Kind.ORDERED).withLevels(List.of("none", "mild", "severe")),
          problem("seen", Kind.DATE),
          problem("tumor.size", Kind.NUMBER),
          problem("tumor.grade", Kind.SYMBOL),
          DOSE);

  private static final List<String> QUERIES =
      List.of(
          "\t41\tY\tWinter\tcough fever\tMILD\t2024-03-01\t4.5\tLow_Grade",
          "\t41\tY\tWinter\tcough; fever\tMILD\t2024-03-01\t4.5\tLow_Grade",
          "patient\t>= 85\tfalse\t SUMMER \tCough|Rash\tmild..severe\t?\t1 to 2\tn/a",
          "robust\t[45, 70)\tja\t-\tnone\tunknown\t< 2020-01-01\tNaN\tHIGH.",
          "\t50.0\t1\tspring\t['cough', 'pain (head, neck)']\tnone\t\t<4\t",
          "Robust\t90\t\t\t\t\t\t\t",
          "Robust\t\tyes\twinter\tcough\t\t\t5\t");

  private static final String PARTS =
      """
      Prefix(:=<http://example.invalid/o#>) Ontology(<http://example.invalid/o>
      Declaration(ObjectProperty(:tumor)) Declaration(DataProperty(:size))
      Declaration(DataProperty(:dose)) FunctionalObjectProperty(:tumor) FunctionalDataProperty(:size)
      EquivalentClasses(:Large DataSomeValuesFrom(:size
        DatatypeRestriction(xsd:decimal xsd:minInclusive "4"^^xsd:decimal)))
      ClassAssertion(:Patient :ann) ObjectPropertyAssertion(:tumor :ann :annsTumor)
      ClassAssertion(:Patient :bob) ObjectPropertyAssertion(:tumor :bob :bobsTumor)
      ClassAssertion(:Tumor :annsTumor) DataPropertyAssertion(:size :annsTumor "2"^^xsd:decimal)
      ClassAssertion(:Tumor :bobsTumor) DataPropertyAssertion(:size :bobsTumor "6"^^xsd:decimal)
      DataPropertyAssertion(:dose :ann "10"^^xsd:decimal)
      DataPropertyAssertion(:dose :bob "30"^^xsd:decimal))
      """;

  @TempDir Path folder = Path.of("");

  @Test
  void untidyTextsAreCompletedAsSolveCompletesThem() throws Exception {
    List<String> completed =
        assertSameQueries(
            ward(),
            WARD.stream().filter(one -> one != DOSE).map(Attribute::name).toList(),
            QUERIES);
    assertTrue(completed.get(0).contains("Frail"), completed.get(0));
    assertEquals(List.of("ruled out", "ruled out"), completed.subList(5, 7));
  }

  @Test
  void queryMayNameThePartOfOneCase() throws Exception {
    Path file = Files.writeString(folder.resolve("ward.ofn"), PARTS);
    List<String> completed =
        assertSameQueries(
            Opener.open(CaseSource.of(file, "dose"), Progress.NONE),
            List.of("tumor", "tumor.size"),
            List.of("bobs tumor\t", "annsTumor\t5", "annsTumor\t"));
    assertTrue(completed.get(0).contains("Large"), completed.get(0));
  }

  @Test
  void widerPropertyGetsTheVeryNumber() throws Exception {
    Path ontology =
        Files.writeString(
            folder.resolve("sizes.ofn"),
            """
            Prefix(:=<http://example.invalid/o#>) Ontology(<http://example.invalid/o>
            Declaration(ObjectProperty(:primary)) Declaration(ObjectProperty(:tumor))
            Declaration(DataProperty(:size)) SubObjectPropertyOf(:primary :tumor)
            EquivalentClasses(:Risky ObjectSomeValuesFrom(:tumor DataSomeValuesFrom(:size
              DatatypeRestriction(xsd:decimal xsd:minInclusive "4"^^xsd:decimal)))))
            """);
    Domain domain = underOntology("primary.size,dose\n9,1\n17,2\n1,3\n", ontology);
    List<String> completed =
        assertSameQueries(domain, List.of("primary.size"), List.of("12.5", "6..8"));
    assertTrue(completed.get(0).contains("tumor.size: 12.5"), completed.get(0));
  }

  @Test
  void pythonTakesNestedAndForeignValuesButNoMisspeltKey() throws Exception {
    export(ward(), Target.CBRKIT);
    python(
        """
        from datetime import date
        from ward_rules import adapt_case, load_cases, solve

        class Scalar:  # As NumPy and pandas give a value.
            def __init__(self, value): self.value = value
            def tolist(self): return self.value

        def dose(query): return solve(query).solution["dose"]

        base = {"id": 7, "smoker": True, "season": "winter", "signs": ["cough"], "age": 41}
        halved = dose({**base, "tumor.size": 5, "tumor.grade": "high"})
        assert halved == dose({**base, "tumor.size": 3.9, "tumor.grade": "high"}) / 2
        assert halved == dose({**base, "tumor": {"size": 5, "grade": "high"}})
        assert halved == dose({"problem": {**base, "Tumor size": 5, "tumor.grade": "High"}})
        foreign = {name: Scalar(value) for name, value in base.items()}
        assert halved == dose({**foreign, "tumor": {"size": Scalar(5), "grade": "high"}})
        assert dose({"age": 41, "seen": date(2024, 3, 1), "smoker": "<NA>"}) == 100
        nested = {"problem": {"classes": "Patient", "age": 40}, "solution": {"dose": 8}}
        assert adapt_case(nested, {"age": 85}) == {**nested, "solution": {"dose": 4}}
        for wrong, cause in [({"smokr": "Y"}, "'smoker'?"), ({"size": "big"}, "cannot be")]:
            try:
                solve({"age": 41, **wrong})
                raise AssertionError(wrong)
            except ValueError as error:
                assert cause in str(error), error
        """);
  }

  @Test
  void targetThatCannotDiagnoseRefuses() {
    Attribute cough = problem("cough", Kind.SYMBOL);
    Attribute faults = Attribute.of("faults", Kind.SET, Side.SOLUTION);
    Object[] sick = {"bad", List.of("Flu")};
    Partition chest =
        new Partition(
            "chest",
            List.of("Flu"),
            List.of(new Partition.FindingSelector("cough", Optional.empty())));
    Knowledge partitioned =
        new Knowledge(
            List.of(),
            List.of(),
            List.of(),
            List.of(chest),
            List.of(),
            Retrieval.UNDECLARED,
            Map.of());
    Attribute judged = cough.withAbnormalities(List.of(new Abnormality(Symbols.of("ok"), 0)));
    for (Domain domain :
        List.of(
            open(List.of(), List.of(cough, faults), sick).with(partitioned),
            open(List.of(), List.of(judged, faults), sick))) {
      for (Target target : Target.values()) {
        if (target == Target.CBRKIT) {
          Diagnostic error = refusal(domain, target);
          assertTrue(error.message().contains("cannot diagnose"), error.message());
          assertTrue(error.remedy().matches(".*export to java.*serve.*"), error.remedy());
        } else {
          export(domain, target);
        }
      }
    }
  }

  @Test
  void ontologyThatNoClausesCanHoldIsRefusedWithItsCause() throws IOException {
    Path ontology =
        Files.writeString(
            folder.resolve("codes.ofn"),
            """
        Prefix(:=<http://example.invalid/o#>) Ontology(<http://example.invalid/o>
        Declaration(DataProperty(:code)) EquivalentClasses(:Urgent
          DataSomeValuesFrom(:code DatatypeRestriction(xsd:string xsd:pattern "U.*"))))
        """);
    Domain domain = underOntology("code,dose\nUa,1\nUa,2\nVb,3\n", ontology);
    assertTrue(refusal(domain, Target.JAVA).message().contains("U.*"));
    export(domain, Target.HTML);
  }

  /** Returns each query as it is completed. */
  private List<String> assertSameQueries(Domain domain, List<String> columns, List<String> rows)
      throws Exception {
    Path file = folder.resolve("queries.tsv");
    Files.writeString(file, String.join("\t", columns) + "\n" + String.join("\n", rows) + "\n");
    Solving solving = new Solving(domain, true);
    List<String> expected = new ArrayList<>();
    for (String row : rows) {
      // In one file, the first separator of a column would hold for all its rows.
      Path alone =
          Files.writeString(
              folder.resolve("query.tsv"), String.join("\t", columns) + "\n" + row + "\n");
      Description query = Queries.read(alone, domain, Map.of(), Progress.NONE).problems().get(0);
      try {
        expected.add(PlainValues.show(solving.complete(query, Progress.NONE), domain.vocabulary()));
      } catch (InputException impossible) {
        expected.add("ruled out");
      }
    }
    export(domain, Target.CBRKIT);
    String inPython =
        python(
            """
            import csv
            from ward_rules import ATTRIBUTES, ImpossibleQuery, complete_query, read
            for row in csv.DictReader(open("../queries.tsv"), delimiter="\\t"):
                try:
                    whole = complete_query(read(row, "problem"))
                    names = [name for name in ATTRIBUTES if name in whole]
                    print("; ".join(f"{it}: {ATTRIBUTES[it].show(whole[it])}" for it in names))
                except ImpossibleQuery:
                    print("ruled out")
            """);
    assertEquals(expected, inPython.lines().toList());
    Path java = export(domain, Target.JAVA);
    Files.writeString(
        java.resolve("src/main/java/sample/Ask.java"),
        """
        package sample;

        public final class Ask {
          private Ask() {}

          public static String completed(String heading, String row) {
            String[] columns = heading.split("\\t");
            Problem query = Problem.empty();
            for (int at = 0; at < columns.length; at++) {
              String text = row.split("\\t", -1)[at];
              query = query.withText(Attributes.VOCABULARY.attribute(columns[at]), text);
            }
            try {
              return new Reasoner().complete(query).toString();
            } catch (sample.runtime.InputException impossible) {
              return "ruled out";
            }
          }
        }
        """);
    try (JavaProject project = new JavaProject(java, java.toString())) {
      for (int row = 0; row < rows.size(); row++) {
        assertEquals(
            expected.get(row),
            project.call("sample.Ask", "completed", String.join("\t", columns), rows.get(row)));
      }
    }
    return expected;
  }

  /** Frailty follows from a cough and smoking only if either cause of the cough would bring it. */
  private static Domain ward() {
    ClassExpression frail = new ClassExpression.Named("Frail");
    ClassExpression viral = new ClassExpression.Named("Viral");
    ClassExpression bacterial = new ClassExpression.Named("Bacterial");
    List<Axiom> axioms =
        List.of(
            new Axiom.Declaration("Patient"),
            new Axiom.Disjoint(List.of("Frail", "Robust")),
            new Axiom.SubClass(has("age", Range.atLeast(80)), frail),
            new Axiom.SubClass(
                both(has("smoker", Symbols.YES), has("signs", Symbols.of("cough"))),
                new ClassExpression.Or(List.of(viral, bacterial))),
            new Axiom.SubClass(both(viral, has("tumor.size", Range.atLeast(4))), frail),
            new Axiom.SubClass(both(bacterial, has("season", Symbols.of("winter"))), frail));
    Rule halve =
        Rule.named("halve")
            .when(
                Condition.source(WARD.get(0), Constraint.lacks("Frail")),
                Condition.target(WARD.get(0), Constraint.has("Frail")))
            .then(new Change.Factor("dose", 0.5))
            .because("The frail need less.");
    LocalDate seen = LocalDate.of(2024, 1, 1);
    return open(
            axioms,
            WARD,
            new Object[] {
              "Patient", 40, false, "summer", "cough", "mild", seen, 2, "low grade", 100
            },
            new Object[] {"Patient", 50, true, "winter", "fever", "severe", seen, 3, "high", 70})
        .with(Knowledge.NONE.withRules(List.of(halve)));
  }

  private static ClassExpression has(String attribute, Value value) {
    return new ClassExpression.Restriction(attribute, value);
  }

  private static ClassExpression both(ClassExpression first, ClassExpression second) {
    return new ClassExpression.And(List.of(first, second));
  }

  private static Domain open(List<Axiom> axioms, List<Attribute> attributes, Object[]... rows) {
    List<Case> cases = new ArrayList<>();
    for (Object[] row : rows) {
      Description values = Description.EMPTY;
      for (int at = 0; at < row.length; at++) {
        values = values.with(PlainValues.ofPairs(attributes.get(at), row[at]));
      }
      cases.add(new Case("c" + cases.size(), false, values));
    }
    return Opener.withCases(
        new Declarations("ward", Path.of("ward.cw"), axioms, attributes, List.of(), List.of()),
        new Vocabulary(attributes, Taxonomy.EMPTY),
        cases,
        Map.of(),
        Progress.NONE);
  }

  private Domain underOntology(String cases, Path ontology) throws IOException {
    Path table = Files.writeString(folder.resolve("ward.csv"), cases);
    return Opener.open(
        new CaseSource(
            table, List.of("dose"), List.of(), List.of(), Optional.of(ontology), Map.of()),
        Progress.NONE);
  }

  private Path export(Domain domain, Target target) {
    Path into = folder.resolve(target.word());
    Exporter.plan(domain, new ExportOptions(target, Optional.of("sample")), into, Progress.NONE)
        .write(true, Progress.NONE);
    return into;
  }

  private Diagnostic refusal(Domain domain, Target target) {
    Diagnostic error =
        assertThrows(InputException.class, () -> export(domain, target)).diagnostics().get(0);
    assertEquals("cannot-export", error.code());
    return error;
  }

  private String python(String program) throws Exception {
    return Launch.of(
            new ProcessBuilder("python3", "-W", "error::UserWarning", "-c", program)
                .directory(folder.resolve(Target.CBRKIT.word()).toFile()))
        .result();
  }
}
