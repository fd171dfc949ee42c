package org.casewright.export.jvm;

import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.casewright.export.IdentifierScope;
import org.casewright.export.LoweredDomain;
import org.casewright.export.SourceText;
import org.casewright.export.Template;
import org.casewright.rules.RuleTest;

/** The analyst's tests as JUnit tests. */
final class TestClasses {
  private TestClasses() {}

  /**
   * @param solver declares the object that the tests call
   */
  static void add(JavaLibrary library, String solver) {
    LoweredDomain lowered = library.lowered;
    JavaText text = library.text;
    List<List<RuleTest>> parts =
        lowered.tests().isEmpty() ? List.of() : JavaLibrary.parts(lowered.tests());
    for (int at = 0; at < parts.size(); at++) {
      IdentifierScope methods =
          JavaNames.methods(
              "above",
              "any",
              "atLeast",
              "atMost",
              "below",
              "day",
              "exactly",
              "assertTrue",
              "assertSolution",
              "agrees");
      StringJoiner tests = new StringJoiner("\n");
      for (RuleTest test : parts.get(at)) {
        tests.add(
            library.fill(
                "library/test",
                Map.of(
                    "title", SourceText.quoted(test.name()),
                    "method", methods.next(test.name(), IdentifierScope.Style.CAMEL, "test"),
                    "problem", Template.continued(text.description("Problem", test.target()), 6),
                    "expected",
                        Template.continued(text.description("Solution", test.expected()), 6),
                    "call",
                        test.source()
                            .map(id -> "adapt(" + text.string(id) + ", ")
                            .orElse("solve("))));
      }
      String type = "Rules" + (parts.size() == 1 ? "" : at + 1) + "Test";
      library.addSource(
          "test/java",
          "library/RulesTest",
          type,
          Map.of("type", type, "solver", solver, "tests", tests.toString()));
    }
  }
}
