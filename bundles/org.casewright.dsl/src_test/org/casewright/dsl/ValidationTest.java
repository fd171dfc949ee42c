package org.casewright.dsl;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.casewright.dsl.syntax.Problem;
import org.casewright.runtime.Diagnostic;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each rejected snippet stands beside an accepted one. */
class ValidationTest {
  private static final String PREAMBLE =
      """
      concept Tea, Coffee is Drink
      concept Teapot is Vessel
      attribute age: number
      attribute born: date
      attribute pain: none < mild < severe
      attribute color: one of {red, green}
      attribute smoker: yes or no
      attribute cup: Vessel
      solution attribute dose: number
      case first { problem age = 1 solution Tea }
      rule older { when age goes from < 70 to >= 70 then add Tea }
      """;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      case c { problem agee = 3 }                     | agee = 3 | age = 3 | unknown-attribute | Did you mean "age"?
      case c { problem color = rde }                  | rde | red | unknown-value | red
      case c { problem pain = sever }                 | sever | severe | unknown-value | Did you mean "severe"?
      case c { problem smoker = maybe }               | maybe | no | unknown-value | either yes or no
      case c { problem cup = Tea }                    | Tea | Teapot | outside-type | Vessel
      case c { problem age = old }                    | old | 80 | wrong-type | not a number
      case c { problem born = 2023-02-30 }            | 2023-02-30 | 2023-02-28 | wrong-type | not a date
      case c { problem color < red }                  | < red | = red | wrong-type | no order
      case c { problem age in [70, 45) }              | age in [70, 45) | age in [45, 70) | impossible-value | lower bound first
      case c { problem color = red, color = green }   | color = green | smoker | impossible-value | color
      case c { problem color is not red }             | is not red | is red | not-a-value | one value
      case c { problem dose = 1 }                     | dose | age | wrong-side | solution
      case c { problem age }                          | age | age = 2 | missing-value | age =
      case c { problem age = 1e999 }                  | 1e999 | 1e99 | bad-number | too large
      case first { }                                  | first | second | duplicate-name | sample.cw:10:6
      attribute age: date                             | age | since | duplicate-name | twice
      attribute x: nubmer                             | nubmer | number | unknown-type | neither a type
      attribute x: symbol cut at a                    | cut at a | weight 1 | wrong-type | cannot be cut
      attribute x: number weight -1                   | -1 | 1 | bad-number | 0 or more
      attribute x: number weight 1 weight 2           | weight 2 | similarity exact | repeated-clause | twice
      attribute x: number bounds >= 0                 | bounds >= 0 | weight 1 | wrong-side | Only a solution
      attribute dose bounds [9, 1]                    | [9, 1] | [1, 9] | impossible-value | lower one first
      attribute dose bounds > 0                       | > 0 | >= 0 | not-a-value | included
      attribute dose rises with color                 | color | age | wrong-type | no order
      attribute dose rises with age falls with age, pain | age, pain | pain | repeated-clause | twice
      case c { problem age is (unknown) }             | (unknown) | 3 | not-a-value | Only a rule
      concept Odd means color is (unknown)            | (unknown) | red | not-a-value | Only a rule
      attribute agee weight 2                         | agee | age | unknown-attribute | Did you mean "age"?
      concept Mug is Vesel                            | Vesel | Vessel | unknown-concept | Did you mean "Vessel"?
      concept Old means aeg >= 70                     | aeg | age | unknown-attribute | age
      rule r { then add Cofee }                       | Cofee | Coffee | unknown-concept | Did you mean "Coffee"?
      rule r { when age < 3 then add Tea }            | age < 3 | both have age < 3 | missing-subject | whose
      rule r { when both have pain != mild then }     | mild | none | not-an-interval | interval
      rule r { then add ?x }                          | ?x | Tea | stray-variable | pattern
      rule r { then increase dose by 1 per color }    | color | age | wrong-type | no amount
      rule r { then scale dose by each in age {red: 2} } | age | color | wrong-type | no members
      rule r { then scale dose by color {red: 0} }    | 0 | 2 | bad-number | above 0
      rule r { then add Tea evidence 5 of 4 pairs }   | 5 | 3 | bad-number | from 0 to 4
      rule r = oldre then s rule s { then add Tea }   | oldre | older | unknown-rule | older
      rule r = older then r rule s { then add Tea }   | r rule | s rule | circular-composite | itself
      rule r = older then older rule s { then add Tea } | r = older then older | r = older then s | does-not-compose | age
      test t { adapt frist expect Tea }               | frist | first | unknown-case | first
      partition p { diagnoses Drink findings x* }     | x* | a* | unknown-attribute | fits
      partition p { diagnoses Coffee }                | Coffee | Drink | diagnosis-in-no-partition | "Tea"
      domain a domain b                               | domain b | // | repeated-clause | twice
      retrieve 0 nearest                              | 0 | 3 | bad-number | neighbours
      import "cases.csv"                              | import "cases.csv" | domain d | wrong-file | cases from
      attribute from: number                          | from | "from" | syntax | write it in quotes
      case c { problem color = 5more }                | 5more | red | syntax | "5more"
      rule r { when age goes form 1 to 2 then }       | form | from | syntax | form
      atribute x: number                              | atribute | attribute | syntax | Did you mean "attribute"?
      rule r { then add Tea                           | Tea | Tea } | syntax | close it with }
      # remark                                        | # | // | syntax | //
      /* remark                                       | remark | remark */ | unclosed-comment | */
      domain "open                                    | open | open" | unclosed-quote | not closed
      domain "C:\\data"                               | C:\\ | C:/ | bad-escape | backslash
      """)
  void rejectsTheOneAndAcceptsTheOther(
      String rejected, String wrong, String right, String code, String said) {
    List<Diagnostic> found =
        SampleFiles.analyse(PREAMBLE + rejected).problems().stream()
            .map(Problem::diagnostic)
            .toList();
    assertEquals(List.of(code), found.stream().map(Diagnostic::code).toList(), found::toString);
    assertTrue(found.get(0).text().contains(said), found::toString);
    assertEquals(
        List.of(),
        SampleFiles.analyse(PREAMBLE + rejected.replace(wrong, right)).problems().stream()
            .map(Problem::diagnostic)
            .toList());
  }

  @Test
  void partitionsOfDiagnosesNeedNotHoldOtherKindsOfDecisions() {
    assertEquals(
        List.of("NOTE unused-partitions"),
        SampleFiles.analyse(PREAMBLE + "concept Flu is Illness partition p { diagnoses Flu }")
            .problems()
            .stream()
            .map(problem -> problem.diagnostic().severity() + " " + problem.diagnostic().code())
            .toList());
  }

  @Test
  void reportsEachTypoOnceWithItsPlace() {
    List<Problem> problems =
        SampleFiles.analyse(
                PREAMBLE
                    + "rule a { when then }\nrule b { then add Tea }\r\nrule c { then add Tee, add ) }\nrule d { then add Tee }")
            .problems();
    assertEquals(
        List.of(
            "sample.cw:12:15 syntax", "sample.cw:14:28 syntax", "sample.cw:15:19 unknown-concept"),
        problems.stream()
            .map(problem -> problem.diagnostic().place() + " " + problem.diagnostic().code())
            .toList());
  }

  @Test
  void limitsNesting() {
    assertEquals(
        List.of(),
        SampleFiles.analyse("concept A is " + "(".repeat(60) + "B" + ")".repeat(60)).problems());
    for (String deep :
        List.of("concept A is " + "(".repeat(50_000), "attribute " + "a { ".repeat(50_000))) {
      assertEquals("nested-too-deeply", SampleFiles.analyse(deep).faults().get(0).code());
    }
  }
}
