package org.casewright.export.jvm;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import java.util.List;
import javax.lang.model.element.Modifier;
import org.casewright.export.IdentifierScope;
import org.casewright.export.SourceText;
import org.casewright.rules.RuleTest;
import org.casewright.runtime.solve.ExpectedSolution;

/** The analyst's tests as JUnit tests. */
final class TestClasses {
  static final String JUNIT = "org.junit.jupiter.api";

  private final JavaLibrary library;
  private final ClassName problem;
  private final ClassName solution;

  TestClasses(JavaLibrary library) {
    this.library = library;
    this.problem = library.type("Problem");
    this.solution = library.type("Solution");
  }

  /**
   * @param solver the type of the object that the tests call
   * @param start makes that object
   */
  void add(ClassName solver, CodeBlock start) {
    List<RuleTest> tests = library.lowered.tests();
    List<List<RuleTest>> parts =
        tests.isEmpty() ? List.of() : ClassParts.of(tests, test -> test.target().values().size());
    for (int at = 0; at < parts.size(); at++) {
      IdentifierScope methods = JavaNames.methods("assertSolution");
      TypeSpec.Builder type =
          TypeSpec.classBuilder("Rules" + (parts.size() == 1 ? "" : at + 1) + "Test")
              .addJavadoc("The tests that were written with the rules.\n")
              .addField(
                  FieldSpec.builder(
                          solver, "SOLVER", Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
                      .initializer(start)
                      .build());
      parts.get(at).forEach(test -> type.addMethod(method(test, methods)));
      library.addTest(library.fileOf(type.addMethod(assertion())));
    }
  }

  private MethodSpec method(RuleTest test, IdentifierScope methods) {
    CodeBlock call =
        test.source()
            .map(id -> CodeBlock.of("SOLVER.adapt($L, problem)", JavaCode.string(id)))
            .orElse(
                test.demands().isEmpty()
                    ? CodeBlock.of("SOLVER.solve(problem)")
                    : CodeBlock.of(
                        "new $T().solve(problem, $L)",
                        library.type("Reasoner"),
                        test.demands().stream()
                            .map(demand -> CodeBlock.of("$L", JavaCode.string(demand)))
                            .collect(CodeBlock.joining(", "))));
    return MethodSpec.methodBuilder(methods.next(test.name(), IdentifierScope.Style.CAMEL, "test"))
        .addAnnotation(ClassName.get(JUNIT, "Test"))
        .addAnnotation(
            AnnotationSpec.builder(ClassName.get(JUNIT, "DisplayName"))
                .addMember("value", "$L", SourceText.quoted(test.name()))
                .build())
        .addCode("$T problem = $L;\n", problem, library.text.description(problem, test.target()))
        .addCode(
            "$T expected = $L;\n", solution, library.text.description(solution, test.expected()))
        .addStatement("assertSolution(expected, $L)", call)
        .build();
  }

  private MethodSpec assertion() {
    return MethodSpec.methodBuilder("assertSolution")
        .addJavadoc("Compares only the attributes that the expected solution knows.\n")
        .addModifiers(Modifier.PRIVATE, Modifier.STATIC)
        .addParameter(solution, "expected")
        .addParameter(library.answerType(), "answer")
        .addStatement(
            "$T<String> faults =$W$T.faults(expected.values(), answer.proposal().values(), VOCABULARY)",
            List.class,
            library.type(ExpectedSolution.class))
        .addStatement(
            "$T.assertEquals($T.of(), faults, answer::explanation)",
            ClassName.get(JUNIT, "Assertions"),
            List.class)
        .build();
  }
}
