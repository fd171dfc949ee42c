package org.casewright.export.jvm;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import org.casewright.export.IdentifierScope;
import org.casewright.export.LoweredDomain;
import org.casewright.export.lowering.LoweredRule;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Place;
import org.casewright.runtime.rules.Change;
import org.casewright.runtime.rules.Condition;
import org.casewright.runtime.rules.Constraint;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.similarity.Retrieval;

/** The rules and the settings of retrieval as Java. */
final class RuleClasses {
  private static final int MOST_ENTRIES_OF_A_RULE = 3000;

  /** More than these get methods of their own, since a method holds only 64 KB of code. */
  private static final int MOST_CONDITIONS_OF_A_METHOD = 250;

  private static final String[] SUBJECTS = {"source", "target", "solution"};
  private static final String[] CONSTRAINTS = {"has", "lacks", "anyOf", "noneOf", "within"};

  private final JavaLibrary library;
  private final LoweredDomain lowered;
  private final JavaText text;

  RuleClasses(JavaLibrary library) {
    this.library = library;
    this.lowered = library.lowered;
    this.text = library.text;
  }

  void add() {
    addRules();
    addSettings();
  }

  /** A class whose {@code all()} lists the rules. If they are many, it joins numbered classes. */
  private void addRules() {
    List<List<LoweredRule>> parts = ClassParts.of(lowered.rules(), RuleClasses::entries);
    List<CodeBlock> lists = new ArrayList<>();
    for (List<LoweredRule> part : parts) {
      String type = parts.size() == 1 ? "Rules" : "Rules" + (lists.size() + 1);
      IdentifierScope scope =
          JavaNames.methods(
              Stream.of(SUBJECTS, CONSTRAINTS, new String[] {"all"})
                  .flatMap(Stream::of)
                  .toArray(String[]::new));
      List<CodeBlock> calls = new ArrayList<>();
      List<MethodSpec> methods = new ArrayList<>();
      for (LoweredRule member : part) {
        List<MethodSpec> own = rule(member, scope);
        calls.add(CodeBlock.of("$N()", own.get(0)));
        methods.addAll(own);
      }
      lists.add(CodeBlock.of("$T.all()", library.type(type)));
      addClass(type, CodeBlock.of("$T.of($L)", List.class, JavaCode.lines(calls)), methods);
    }
    if (parts.size() > 1) {
      CodeBlock joined =
          CodeBlock.of(
              "$T.of($L).flatMap($T::stream).toList()",
              Stream.class,
              JavaCode.lines(lists),
              List.class);
      addClass("Rules", joined, List.of());
    }
  }

  private void addClass(String name, CodeBlock all, List<MethodSpec> methods) {
    TypeName list = ParameterizedTypeName.get(ClassName.get(List.class), library.type(Rule.class));
    TypeSpec.Builder type =
        JavaCode.holder(name, "Adaptation rules. Their order decides nothing.")
            .addModifiers(Modifier.PUBLIC)
            .addMethod(
                JavaCode.returning(list, "all", all, Modifier.PUBLIC, Modifier.STATIC).build())
            .addMethods(methods);
    library.addMain(
        methods.isEmpty()
            ? library.plainFileOf(type)
            : library
                .fileOf(type)
                .addStaticImport(library.type(Condition.class), SUBJECTS)
                .addStaticImport(library.type(Constraint.class), CONSTRAINTS));
  }

  private List<MethodSpec> rule(LoweredRule rule, IdentifierScope scope) {
    if (entries(rule) > MOST_ENTRIES_OF_A_RULE) {
      throw new InputException(
          "cannot-export",
          Place.NOWHERE,
          "The rule " + rule.name() + " is too large for a Java method.",
          "Split it, or export to cbrkit or json.");
    }
    String name = scope.next(rule.name(), IdentifierScope.Style.CAMEL, "rule");
    List<CodeBlock> conditions = rule.rule().conditions().stream().map(text::condition).toList();
    List<MethodSpec> methods = new ArrayList<>();
    List<CodeBlock> groups = new ArrayList<>();
    for (int from = 0; from < conditions.size(); from += MOST_CONDITIONS_OF_A_METHOD) {
      CodeBlock group =
          JavaCode.lines(
              conditions.subList(
                  from, Math.min(conditions.size(), from + MOST_CONDITIONS_OF_A_METHOD)));
      if (conditions.size() > MOST_CONDITIONS_OF_A_METHOD) {
        TypeName array = ArrayTypeName.of(library.type(Condition.class));
        MethodSpec own =
            method(
                array,
                scope.next(rule.name(), IdentifierScope.Style.CAMEL, "conditions"),
                CodeBlock.of("new $T {$L}", array, group));
        methods.add(own);
        group = CodeBlock.of("$N()", own);
      }
      groups.add(group);
    }
    methods.add(0, method(library.type(Rule.class), name, text.rule(rule, groups)));
    return methods;
  }

  private void addSettings() {
    Retrieval retrieval = lowered.retrieval();
    CodeBlock settings =
        JavaCode.lines(
            List.of(
                CodeBlock.of("/* neighbours= */ $L", retrieval.neighbours()),
                CodeBlock.of("/* sharpness= */ $L", JavaCode.number(retrieval.sharpness())),
                CodeBlock.of(
                    "$T.$L", library.type(Retrieval.Average.class), retrieval.average().name()),
                CodeBlock.of("/* guided= */ $L", retrieval.guided()),
                CodeBlock.of("/* learned= */ $L", retrieval.learned())));
    TypeSpec.Builder type =
        JavaCode.holder("RetrievalSettings", "How the sources of an answer are found.")
            .addField(
                FieldSpec.builder(
                        library.type(Retrieval.class), "RETRIEVAL", Modifier.STATIC, Modifier.FINAL)
                    .initializer("new $T($L)", library.type(Retrieval.class), settings)
                    .build())
            .addField(
                FieldSpec.builder(
                        ParameterizedTypeName.get(List.class, String.class),
                        "ASSUMED_CLASSES",
                        Modifier.STATIC,
                        Modifier.FINAL)
                    .addJavadoc("What every query is, without saying so.\n")
                    .initializer(
                        "$T.of($L)", List.class, JavaCode.strings(lowered.assumedClasses()))
                    .build());
    library.addMain(library.plainFileOf(type));
  }

  private static MethodSpec method(TypeName type, String name, CodeBlock expression) {
    return JavaCode.returning(type, name, expression, Modifier.PRIVATE, Modifier.STATIC).build();
  }

  /**
   * Its conditions, changes and table entries. Two concepts in a list take the code of one entry.
   */
  private static int entries(LoweredRule rule) {
    int entries = rule.replaces().size();
    for (Condition condition : rule.rule().conditions()) {
      int concepts =
          condition.constraint() instanceof Constraint.AnyOf any ? any.concepts().size() : 0;
      concepts +=
          condition.constraint() instanceof Constraint.NoneOf none ? none.concepts().size() : 0;
      entries += 1 + concepts / 2;
    }
    for (Change change : rule.rule().changes()) {
      entries += change instanceof Change.BySymbol table ? table.entries().size() : 1;
      entries += change instanceof Change.ByCurve curve ? curve.knots().size() : 0;
    }
    return entries;
  }
}
