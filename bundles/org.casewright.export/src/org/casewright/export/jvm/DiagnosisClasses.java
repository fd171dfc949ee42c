package org.casewright.export.jvm;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import java.util.List;
import javax.lang.model.element.Modifier;
import org.casewright.export.ExportJob;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.demands.StatedQuery;
import org.casewright.runtime.diagnosis.DiagnosisAnswer;
import org.casewright.runtime.diagnosis.Question;
import org.casewright.runtime.diagnosis.prepared.PreparedKnowledge;
import org.casewright.runtime.diagnosis.reasoning.Diagnoser;
import org.casewright.runtime.embedded.Diagnosed;
import org.casewright.runtime.embedded.EmbeddedDiagnoser;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Entailment;

/** What an export adds in order to diagnose: the prepared knowledge, an example and a test. */
final class DiagnosisClasses {
  private static final int TESTED_CASES = 3;
  private static final int QUESTIONS = 3;

  private final JavaLibrary library;
  private final ExportJob job;
  private final PreparedKnowledge prepared;

  DiagnosisClasses(JavaLibrary library, ExportJob job, PreparedKnowledge prepared) {
    this.library = library;
    this.job = job;
    this.prepared = prepared;
  }

  /** Diagnoses {@code problem}, and leaves the result in {@code answer}. */
  CodeBlock example() {
    return CodeBlock.of(
        "$T<$T> answer = new $T().diagnose(problem);\n",
        library.type(Diagnosed.class),
        library.type("Solution"),
        library.type("Reasoner"));
  }

  void add() {
    library.addResource(EmbeddedDiagnoser.NAME, prepared.toBytes());
    ClassName reasoner = library.type("Reasoner");
    TypeSpec.Builder type =
        TypeSpec.classBuilder("DiagnosisTest")
            .addJavadoc("What Casewright answered and asked when it wrote this export.\n")
            .addField(
                FieldSpec.builder(
                        reasoner, "SOLVER", Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
                    .initializer("new $T()", reasoner)
                    .build());
    Diagnoser diagnoser = Diagnoser.of(prepared, library.lowered.cases());
    type.addMethod(test("example", library.lowered.example(), diagnoser));
    CaseBase stated = job.domain().stated();
    for (int row = 0; row < Math.min(TESTED_CASES, stated.size()); row++) {
      type.addMethod(test("partOfCase" + (row + 1), everyOther(stated.problem(row)), diagnoser));
    }
    library.addTest(library.fileOf(type));
  }

  private static Description everyOther(Description findings) {
    List<String> names = List.copyOf(findings.values().keySet());
    Description fewer = findings;
    for (int at = 1; at < names.size(); at += 2) {
      fewer = fewer.without(names.get(at));
    }
    return fewer;
  }

  private MethodSpec test(String name, Description findings, Diagnoser diagnoser) {
    Entailment entailment = job.domain().entailment();
    DiagnosisAnswer answer = diagnoser.answer(StatedQuery.of(findings), entailment, Progress.NONE);
    List<Question> questions =
        diagnoser.ask(StatedQuery.of(findings), QUESTIONS, entailment, Progress.NONE);
    ClassName assertions = ClassName.get(TestClasses.JUNIT, "Assertions");
    ClassName problem = library.type("Problem");
    return MethodSpec.methodBuilder(name)
        .addAnnotation(ClassName.get(TestClasses.JUNIT, "Test"))
        .addCode("$T problem = $L;\n", problem, library.text.description(problem, findings))
        .addStatement("var answer = SOLVER.diagnose(problem)")
        .addStatement(
            "$T.assertEquals($L, answer.solved(), answer::explanation)",
            assertions,
            answer.isSolved())
        .addStatement(
            "$T.assertEquals($T.of($L),$Wanswer.names(), answer::explanation)",
            assertions,
            List.class,
            JavaCode.strings(answer.names()))
        .addStatement(
            "$T.assertEquals($T.of($L),$WSOLVER.ask(problem, $L).stream().map($T::attribute).toList())",
            assertions,
            List.class,
            JavaCode.strings(questions.stream().map(Question::attribute).toList()),
            QUESTIONS,
            library.type(Question.class))
        .build();
  }
}
