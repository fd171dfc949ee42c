package org.casewright.dsl;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.casewright.core.Diagnostic;
import org.casewright.core.InputException;
import org.casewright.core.Place;
import org.casewright.core.Progress;
import org.casewright.core.cases.Case;
import org.casewright.core.cases.Partition;
import org.casewright.core.properties.CutPoints;
import org.casewright.core.similarity.Retrieval;
import org.casewright.core.vocabulary.Abnormality;
import org.casewright.core.vocabulary.Attribute;
import org.casewright.core.vocabulary.Description;
import org.casewright.core.vocabulary.Kind;
import org.casewright.core.vocabulary.Range;
import org.casewright.core.vocabulary.Side;
import org.casewright.core.vocabulary.Symbols;
import org.casewright.dsl.print.Draft;
import org.casewright.engine.CaseSource;
import org.casewright.engine.Domain;
import org.casewright.rules.Change;
import org.casewright.rules.Condition;
import org.casewright.rules.Constraint;
import org.casewright.rules.Rule;
import org.casewright.rules.Subject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DomainsTest {
  private static final String PRICES =
      "persons,season,price\n1,winter,100\n2,summer,260\n4,winter,400\n3,summer,390\n";
  private static final String PRICE_RULES =
      """
      cases from "gone/prices.csv" solution price
      attribute persons: number weight 3
      retrieve 2 nearest sharpness 1 by median
      rule by_season { then scale price by season {winter: 1, autumn: 1.1, summer: 1.3} }
      test "left out" { adapt nobody expect price = 1 }
      """;

  @TempDir Path folder = Path.of("");

  @Test
  void readsEveryKindOfDeclaration() {
    Domain domain = Samples.open(Samples.oncology(folder));
    assertEquals("breast_cancer", domain.name());
    assertEquals(List.of("c1", "c2", "c3", "c4", "c12"), domain.cases().ids());
    assertEquals(
        new Case(
            "c12",
            true,
            new Description(
                Map.of(
                    "classes",
                    Symbols.of("Patient"),
                    "age",
                    Range.from(45, 70),
                    "tumor.size",
                    Range.atLeast(4),
                    "tumor.localization",
                    Symbols.of("LeftBreast"),
                    "treatment",
                    Symbols.of("Curettage", "RadicalMastectomy"),
                    "note",
                    Symbols.of("Follow up every six months.")))),
        domain.stated().get(4));
    assertEquals(
        Attribute.of("age", Kind.NUMBER, Side.PROBLEM)
            .withCuts(List.of(30.0, 45.0, 70.0))
            .withWeight(2),
        domain.vocabulary().attribute("age"));
    assertEquals(
        List.of(new Abnormality(Range.point(0), 0)),
        domain.vocabulary().attribute("pain").abnormalities());
    assertEquals(
        List.of("liver_size", "liver_echo", "age", "pain"),
        domain.knowledge().partitions().get(0).findings().stream()
            .map(Partition.Finding::attribute)
            .toList());
    assertEquals(Optional.of("c3"), domain.knowledge().tests().get(0).source());
    assertEquals(
        new Place(folder.resolve("oncology.cw").toString(), 22, 6),
        domain.knowledge().placeOf("rule", "larger_tumor"));
  }

  @Test
  void replacingAsksForWhatIsReplaced() {
    List<Rule> rules = Samples.open(Samples.oncology(folder)).knowledge().rules();
    assertEquals(
        List.of(
            new Condition(Subject.SOURCE, "age", new Constraint.Within(Range.below(70))),
            new Condition(Subject.TARGET, "age", new Constraint.Within(Range.below(70))),
            new Condition(Subject.SOURCE, "tumor.size", new Constraint.Within(Range.below(4))),
            new Condition(Subject.TARGET, "tumor.size", new Constraint.Within(Range.atLeast(4))),
            new Condition(Subject.SOLUTION, "treatment", Constraint.has("Curettage")),
            new Condition(Subject.SOLUTION, "treatment", Constraint.has("PartialMastectomy"))),
        rules.get(0).conditions());
    assertEquals(List.of("larger_tumor", "older_patient"), rules.get(2).steps());
    assertTrue(
        rules
            .get(2)
            .conditions()
            .contains(
                new Condition(Subject.TARGET, "age", new Constraint.Within(Range.atLeast(70)))));
    assertEquals(
        List.of(),
        Samples.analyse("concept A rule r { then remove A if present }")
            .knowledge()
            .rules()
            .get(0)
            .conditions());
  }

  @Test
  void commonColumnNamesNeedNoQuotes() {
    for (String name :
        "class age size weight date number note source target solution problem test set info cut power priority type größe cap-shape"
            .split(" ")) {
      Domain domain =
          Samples.analyse(
                  """
          attribute X: number cut at 2 weight 1
          attribute group { X: number weight 2 X2: date }
          solution attribute cost: number
          case c { problem X = 1, group.X = 2 }
          rule r { when X goes from < 2 to >= 2 source has X > 0, X < 9 then increase cost by 2 per X }
          """
                      .replace("X", name))
              .requireDomain();
      assertEquals(4, domain.knowledge().rules().get(0).conditions().size(), name);
    }
  }

  @Test
  void readsEachFileOfCyclesAndDiamondsOnce() {
    Samples.write(
        folder,
        "base/shared.cw",
        "import \"../top.cw\" concept A attribute x: number weight 1 case c { problem x = 1 solution A }");
    Samples.write(folder, "left.cw", "import \"base/shared.cw\" rule l { then remove A }");
    Samples.write(folder, "right.cw", "import \"./base/../base/shared.cw\" rule r { then add A }");
    Domain domain =
        Samples.open(
            Samples.write(
                folder, "top.cw", "import \"left.cw\" import \"right.cw\" attribute x weight 5"));
    assertEquals(1, domain.cases().size());
    assertEquals(List.of("l", "r"), domain.knowledge().rules().stream().map(Rule::name).toList());
    assertEquals(5, domain.vocabulary().attribute("x").weight().getAsDouble());
    assertEquals(4, domain.inputs().size());
  }

  @Test
  void appliesRulesToAnotherTableWhenTheirOwnHasGone() {
    Path rules = Samples.write(folder, "rules.cw", PRICE_RULES);
    Domain domain =
        Domains.open(
            CaseSource.of(Samples.write(folder, "other.csv", PRICES)), rules, Progress.NONE);
    assertEquals(4, domain.cases().size());
    assertEquals(Side.SOLUTION, domain.vocabulary().attribute("price").side());
    assertEquals(3, domain.vocabulary().attribute("persons").weight().getAsDouble());
    assertEquals(
        new Retrieval(2, 1, Retrieval.Average.MEDIAN, false), domain.knowledge().retrieval());
    assertEquals(1, domain.knowledge().rules().size());
    assertEquals(List.of(), domain.knowledge().tests());
  }

  @Test
  void appliesRulesToTheCasesOfAnotherDomainFile() {
    Samples.write(folder, "prices.csv", PRICES);
    Path cases =
        Samples.write(
            folder,
            "cases.cw",
            "cases from \"prices.csv\" solution price rule old { then multiply price by 2 learned } rule own { then increase price by 7% }");
    Path rules = Samples.write(folder, "rules.cw", PRICE_RULES.replace("1.3} }", "1.3} learned }"));
    Domain domain = Domains.open(CaseSource.of(cases), rules, Progress.NONE);
    assertEquals(4, domain.cases().size());
    assertEquals(
        List.of("own", "by_season"), domain.knowledge().rules().stream().map(Rule::name).toList());
    assertEquals(
        List.of(new Change.Factor("price", 1.07)), domain.knowledge().rules().get(0).changes());
  }

  @Test
  void refusesTableOptionsThatTheFileContradicts() {
    Path file = Samples.oncology(folder);
    assertEquals(5, Domains.open(CaseSource.of(file, "treatment"), Progress.NONE).cases().size());
    assertEquals(
        "option-for-tables",
        assertThrows(
                InputException.class, () -> Domains.open(CaseSource.of(file, "age"), Progress.NONE))
            .diagnostics()
            .get(0)
            .code());
  }

  @Test
  void pointsAtTheLineThatNamesAMissingFile() {
    for (String line : List.of("import \"gone.cw\"", "cases from \"gone.csv\" solution x")) {
      Path file =
          Samples.write(
              folder,
              "lost.cw",
              "\n" + line + "\nrule r { when a goes from 1 to 2 then increase x by 1 }");
      List<Diagnostic> errors =
          assertThrows(InputException.class, () -> Samples.open(file)).diagnostics();
      assertEquals(
          List.of("unreadable-file 2"),
          errors.stream().map(error -> error.code() + " " + error.place().line()).toList());
    }
  }

  @Test
  void noticesSlipsInWhatIsSaidOfATable() {
    Samples.write(folder, "prices.csv", PRICES);
    Path file =
        Samples.write(
            folder,
            "slips.cw",
            "cases from \"prices.csv\" solution price attribute persnos: number");
    assertTrue(
        Samples.open(file)
            .diagnostics()
            .toString()
            .contains("Did you mean \"persons\"? [attribute-without-values]"));
    Map.of(
            "solution prise",
            "unknown-column",
            "solution price with seperator = \",\"",
            "unknown-option")
        .forEach(
            (slip, code) -> {
              Samples.write(
                  folder,
                  "slips.cw",
                  "cases from \"prices.csv\" " + slip + " attribute persons weight 2");
              List<Diagnostic> errors =
                  assertThrows(InputException.class, () -> Samples.open(file)).diagnostics();
              assertEquals(
                  List.of(file + " " + code),
                  errors.stream().map(error -> error.place().file() + " " + error.code()).toList());
            });
  }

  @Test
  void readsOtherCasesWithTheFilesMarksForMissingValues() {
    Path rules =
        Samples.write(
            folder,
            "rules.cw",
            "cases from \"gone.tsv\" solution price with missing = 4, skip = 2");
    Domain domain =
        Domains.open(
            CaseSource.of(Samples.write(folder, "other.csv", PRICES)), rules, Progress.NONE);
    assertEquals(Optional.empty(), domain.cases().problem(2).get("persons"));
  }

  @Test
  void draftsAFileThatOpensAsItsTableDoes() {
    Domain table =
        Domains.open(
            CaseSource.of(
                Samples.write(folder, "data/patients.csv", Samples.PATIENTS), "treatment"),
            Progress.NONE);
    String draft = Draft.of(table, folder.resolve("draft.cw"));
    Domain drafted = Samples.open(Samples.write(folder, "draft.cw", draft));
    assertTrue(draft.contains("cases from \"data/patients.csv\" solution treatment"), draft);
    assertEquals(draft, Samples.format(draft));
    assertEquals(table.cases().cases(), drafted.cases().cases());
    assertEquals(
        CutPoints.choose(table.cases()).attribute("age").cuts(),
        drafted.vocabulary().attribute("age").cuts());
  }
}
