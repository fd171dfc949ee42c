package org.casewright.export.jvm;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import javax.lang.model.element.Modifier;
import org.casewright.export.ExportJob;
import org.casewright.export.ExportVersion;
import org.casewright.export.GeneratedFile;
import org.casewright.export.Generator;
import org.casewright.export.LoweredDomain;
import org.casewright.export.SourceText;
import org.casewright.export.SymbolConstants;
import org.casewright.export.Template;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.Place;
import org.casewright.runtime.embedded.CaseResource;
import org.casewright.runtime.embedded.LimitResources;
import org.casewright.runtime.embedded.OntologyResource;
import org.casewright.runtime.embedded.SpellingResource;
import org.casewright.runtime.embedded.VocabularyResources;

/**
 * The Maven project that all targets on the JVM share: the runtime, typed values, rules, data and
 * tests. A target adds its own files, and then finishes it.
 */
final class JavaLibrary {
  private static final int MOST_ATTRIBUTES = 2500;

  final LoweredDomain lowered;
  final JavaNames names;
  final JavaText text;
  private final String packageName;
  private final Optional<DiagnosisClasses> diagnosis;
  private final RuntimeSources runtime;
  private final List<GeneratedFile> files = new ArrayList<>();

  /** A library on Maven Central, or in the user's own repository. */
  record Dependency(String group, String artifact, String version, boolean alone) {
    String xml() {
      return Template.fill(
          "jvm/library/dependency.xml",
          Map.of(
              "group", group,
              "artifact", artifact,
              "version", version,
              "exclusions", alone ? Template.fill("jvm/library/exclusions.xml", Map.of()) : ""));
    }
  }

  JavaLibrary(ExportJob job) {
    this.packageName = JavaNames.packageOf(job);
    if (job.domain().vocabulary().attributes().size() > MOST_ATTRIBUTES) {
      throw new InputException(
          "cannot-export",
          Place.NOWHERE,
          "A Java class cannot hold more than " + Numbers.count(MOST_ATTRIBUTES, "attribute") + ".",
          "Ignore some columns, or export to cbrkit or json.");
    }
    this.lowered = job.lowerWithOntology();
    this.diagnosis =
        job.prepareDiagnosis().map(prepared -> new DiagnosisClasses(this, job, prepared));
    this.runtime = new RuntimeSources(packageName);
    this.names = new JavaNames(lowered.vocabulary());
    this.text = new JavaText(lowered.vocabulary(), names, runtime::moved);
  }

  /** A class of the export's own package. */
  ClassName type(String name) {
    return ClassName.get(packageName, name);
  }

  /** A class of the runtime, as the export has it. */
  ClassName type(Class<?> ofRuntime) {
    return runtime.moved(ofRuntime);
  }

  /**
   * Adds the shared files to those that a target has added.
   *
   * @param folder of the target's templates, which holds its part of the README
   * @param solver the type of the object that the tests call
   * @param start makes that object
   * @param example solves {@code problem}, and leaves the result in {@code answer}
   */
  Generator.Generated finish(
      String folder,
      ClassName solver,
      CodeBlock start,
      CodeBlock example,
      List<Dependency> dependencies) {
    Map<String, String> fillings =
        Map.of(
            "artifact", SourceText.slug(lowered.name()).replace('_', '-') + "-rules",
            "diagnosing", ifDiagnosing("library/diagnosing.md"),
            "version", ExportVersion.MAVEN_DRAFT,
            "usage", fill(folder + "/usage.md", Map.of()),
            "dependencies",
                dependencies.stream().map(Dependency::xml).collect(Collectors.joining()));
    files.add(0, GeneratedFile.of("README.md", fill("library/README.md", fillings)));
    files.add(1, GeneratedFile.of("pom.xml", fill("library/pom.xml", fillings)));
    new RuleClasses(this).add();
    new TypedClasses(this).add();
    addTerms();
    addClass("library/Export", "Export", Map.of("version", ExportVersion.MAVEN_DRAFT));
    addExample(diagnosis.map(DiagnosisClasses::example).orElse(example));
    addClass(
        "library/Reasoner",
        "Reasoner",
        Map.of(
            "imports",
            ifDiagnosing("library/diagnosing-imports.java"),
            "diagnosing",
            ifDiagnosing("library/diagnosing.java")));
    diagnosis.ifPresent(DiagnosisClasses::add);
    addClass("library/Answer", "runtime/Answer", Map.of());
    new TestClasses(this).add(solver, start);
    VocabularyResources.texts(lowered.vocabulary()).forEach(this::addResource);
    LimitResources.texts(lowered.calibration(), lowered.bounds().included(), lowered.vocabulary())
        .forEach(this::addResource);
    addResource(OntologyResource.NAME, OntologyResource.text(lowered.ontology()));
    addResource(SpellingResource.NAME, SpellingResource.text(lowered.spelling()));
    addResource(CaseResource.NAME, CaseResource.text(lowered.cases()));
    runtime
        .sources(diagnosis.isPresent())
        .forEach(
            (type, source) ->
                add(GeneratedFile.of("src/main/java/" + type.replace('.', '/') + ".java", source)));
    return new Generator.Generated(
        ExportVersion.stamped(files),
        "Run its example with \"mvn -q compile exec:java\" in that folder.");
  }

  /** The statement of an example in which this object solves the problem. */
  CodeBlock solvingWith(CodeBlock solver) {
    return CodeBlock.of("$T answer = $L.solve(problem);\n", answerType(), solver);
  }

  TypeName answerType() {
    return ParameterizedTypeName.get(
        ClassName.get(packageName + ".runtime", "Answer"), type("Solution"));
  }

  /** A class that is the same for every domain, from its template. */
  void addClass(String template, String type, Map<String, String> fillings) {
    add(GeneratedFile.of(path("main/java", type + ".java"), fill(template + ".java", fillings)));
  }

  /** A file for the class, which may name the attributes by their constants. */
  JavaFile.Builder fileOf(TypeSpec.Builder type) {
    return plainFileOf(type).addStaticImport(type("Attributes"), "*");
  }

  JavaFile.Builder plainFileOf(TypeSpec.Builder type) {
    return JavaFile.builder(packageName, type.build()).skipJavaLangImports(true);
  }

  void addMain(JavaFile.Builder file) {
    add("main/java", file.build());
  }

  void addTest(JavaFile.Builder file) {
    add("test/java", file.build());
  }

  void addResource(String name, String content) {
    addResource(name, content.getBytes(StandardCharsets.UTF_8));
  }

  void addResource(String name, byte[] content) {
    add(new GeneratedFile(path("main/resources", name), content));
  }

  void add(GeneratedFile file) {
    files.add(file);
  }

  String fill(String template, Map<String, String> fillings) {
    Map<String, String> all = new HashMap<>(fillings);
    all.put("package", packageName);
    all.put("folder", packageName.replace('.', '/'));
    return Template.fill("jvm/" + template, all);
  }

  private void add(String root, JavaFile file) {
    add(GeneratedFile.of(path(root, file.typeSpec().name() + ".java"), file.toString()));
  }

  private String path(String root, String name) {
    return "src/" + root + "/" + packageName.replace('.', '/') + "/" + name;
  }

  private String ifDiagnosing(String template) {
    return diagnosis.isPresent() ? fill(template, Map.of()) : "";
  }

  private void addTerms() {
    TypeSpec.Builder type =
        JavaCode.holder(
                "Terms", "The domain's symbols, each after its attribute, and its concepts.")
            .addModifiers(Modifier.PUBLIC);
    SymbolConstants.of(lowered)
        .forEach(
            (identifier, symbol) ->
                type.addField(
                    FieldSpec.builder(
                            String.class,
                            identifier,
                            Modifier.PUBLIC,
                            Modifier.STATIC,
                            Modifier.FINAL)
                        .initializer(JavaCode.string(symbol))
                        .build()));
    addMain(plainFileOf(type));
  }

  private void addExample(CodeBlock solving) {
    MethodSpec main =
        MethodSpec.methodBuilder("main")
            .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
            .addParameter(String[].class, "arguments")
            .addCode(
                "$T problem = $L;\n",
                type("Problem"),
                text.description(type("Problem"), lowered.example()))
            .addCode(solving)
            .addStatement("$T.out.println($S + problem)", System.class, "Problem:  ")
            .addStatement("$T.out.println($S + answer.solution())", System.class, "Solution: ")
            .addStatement("$T.out.println(answer.explanation())", System.class)
            .build();
    addMain(
        fileOf(
            JavaCode.holder("Example", "Solves one problem, and prints the reasons.")
                .addModifiers(Modifier.PUBLIC)
                .addMethod(main)));
  }
}
