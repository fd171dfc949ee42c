package org.casewright.dsl;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.casewright.core.properties.CutPoints;
import org.casewright.domain.CaseSource;
import org.casewright.domain.Domain;
import org.casewright.dsl.print.DomainDraft;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Place;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.Case;
import org.casewright.runtime.rules.Change;
import org.casewright.runtime.rules.Condition;
import org.casewright.runtime.rules.Constraint;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.rules.Subject;
import org.casewright.runtime.similarity.Retrieval;
import org.casewright.runtime.vocabulary.Abnormality;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Partition;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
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
    Domain domain = SampleFiles.open(SampleFiles.oncology(folder));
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
            .map(Partition.FindingSelector::attribute)
            .toList());
    assertEquals(Optional.of("c3"), domain.knowledge().tests().get(0).source());
    assertEquals(
        new Place(folder.resolve("oncology.cw").toString(), 22, 6),
        domain.knowledge().placeOf("rule", "larger_tumor"));
  }

  @Test
  void replacingAsksForWhatIsReplaced() {
    List<Rule> rules = SampleFiles.open(SampleFiles.oncology(folder)).knowledge().rules();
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
        SampleFiles.analyse("concept A rule r { then remove A if present }")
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
          SampleFiles.analyse(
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
    SampleFiles.write(
        folder,
        "base/shared.cw",
        "import \"../top.cw\" concept A attribute x: number weight 1 case c { problem x = 1 solution A }");
    SampleFiles.write(folder, "left.cw", "import \"base/shared.cw\" rule l { then remove A }");
    SampleFiles.write(
        folder, "right.cw", "import \"./base/../base/shared.cw\" rule r { then add A }");
    Domain domain =
        SampleFiles.open(
            SampleFiles.write(
                folder, "top.cw", "import \"left.cw\" import \"right.cw\" attribute x weight 5"));
    assertEquals(1, domain.cases().size());
    assertEquals(List.of("l", "r"), domain.knowledge().rules().stream().map(Rule::name).toList());
    assertEquals(5, domain.vocabulary().attribute("x").weight().getAsDouble());
    assertEquals(4, domain.inputs().size());
  }

  @Test
  void appliesRulesToAnotherTableWhenTheirOwnHasGone() {
    Path rules = SampleFiles.write(folder, "rules.cw", PRICE_RULES);
    Domain domain =
        Domains.open(
            CaseSource.of(SampleFiles.write(folder, "other.csv", PRICES)), rules, Progress.NONE);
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
    SampleFiles.write(folder, "prices.csv", PRICES);
    Path cases =
        SampleFiles.write(
            folder,
            "cases.cw",
            "cases from \"prices.csv\" solution price rule old { then multiply price by 2 learned } rule own { then increase price by 7% }");
    Path rules =
        SampleFiles.write(folder, "rules.cw", PRICE_RULES.replace("1.3} }", "1.3} learned }"));
    Domain domain = Domains.open(CaseSource.of(cases), rules, Progress.NONE);
    assertEquals(4, domain.cases().size());
    assertEquals(
        List.of("own", "by_season"), domain.knowledge().rules().stream().map(Rule::name).toList());
    assertEquals(
        List.of(new Change.Factor("price", 1.07)), domain.knowledge().rules().get(0).changes());
  }

  @Test
  void refusesTableOptionsThatTheFileContradicts() {
    Path file = SampleFiles.oncology(folder);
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
          SampleFiles.write(
              folder,
              "lost.cw",
              "\n" + line + "\nrule r { when a goes from 1 to 2 then increase x by 1 }");
      List<Diagnostic> errors =
          assertThrows(InputException.class, () -> SampleFiles.open(file)).diagnostics();
      assertEquals(
          List.of("unreadable-file 2"),
          errors.stream().map(error -> error.code() + " " + error.place().line()).toList());
    }
  }

  @Test
  void noticesTyposInWhatIsSaidOfATable() {
    SampleFiles.write(folder, "prices.csv", PRICES);
    Path file =
        SampleFiles.write(
            folder,
            "typos.cw",
            "cases from \"prices.csv\" solution price attribute persnos: number");
    assertTrue(
        SampleFiles.open(file)
            .diagnostics()
            .toString()
            .contains("Did you mean \"persons\"? [attribute-without-values]"));
    Map.of(
            "solution prise",
            "unknown-column",
            "solution price with seperator = \",\"",
            "unknown-option")
        .forEach(
            (typo, code) -> {
              SampleFiles.write(
                  folder,
                  "typos.cw",
                  "cases from \"prices.csv\" " + typo + " attribute persons weight 2");
              List<Diagnostic> errors =
                  assertThrows(InputException.class, () -> SampleFiles.open(file)).diagnostics();
              assertEquals(
                  List.of(file + " " + code),
                  errors.stream().map(error -> error.place().file() + " " + error.code()).toList());
            });
  }

  @Test
  void readsOtherCasesWithTheFilesMarksForMissingValues() {
    Path rules =
        SampleFiles.write(
            folder,
            "rules.cw",
            "cases from \"gone.tsv\" solution price with missing = 4, skip = 2");
    Domain domain =
        Domains.open(
            CaseSource.of(SampleFiles.write(folder, "other.csv", PRICES)), rules, Progress.NONE);
    assertEquals(Optional.empty(), domain.cases().problem(2).get("persons"));
  }

  @Test
  void draftsAFileThatOpensAsItsTableDoes() {
    Domain table =
        Domains.open(
            CaseSource.of(
                SampleFiles.write(folder, "data/patients.csv", SampleFiles.PATIENTS), "treatment"),
            Progress.NONE);
    String draft = DomainDraft.of(table, folder.resolve("draft.cw"));
    Domain drafted = SampleFiles.open(SampleFiles.write(folder, "draft.cw", draft));
    assertTrue(draft.contains("cases from \"data/patients.csv\" solution treatment"), draft);
    assertEquals(draft, SampleFiles.format(draft));
    assertEquals(table.cases().cases(), drafted.cases().cases());
    assertEquals(
        CutPoints.choose(table.cases()).attribute("age").cuts(),
        drafted.vocabulary().attribute("age").cuts());
  }
}
