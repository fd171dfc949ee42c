package org.casewright.export.jvm;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import java.util.Optional;
import javax.lang.model.element.Modifier;
import org.casewright.runtime.cases.Case;
import org.casewright.runtime.embedded.PlainValues;
import org.casewright.runtime.embedded.QueryValues;
import org.casewright.runtime.embedded.SpellingResource;
import org.casewright.runtime.embedded.VocabularyResources;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Value;
import org.casewright.runtime.vocabulary.Vocabulary;

/** The classes that give a domain's attributes names and types in Java. */
final class TypedClasses {
  private static final Modifier[] CONSTANT = {Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL};

  private final JavaLibrary library;
  private final Vocabulary vocabulary;
  private final JavaText text;

  TypedClasses(JavaLibrary library) {
    this.library = library;
    this.vocabulary = library.lowered.vocabulary();
    this.text = library.text;
  }

  void add() {
    addAttributes();
    addSide(library.type("Problem"), Side.PROBLEM, "What is known of a problem.");
    addSide(library.type("Solution"), Side.SOLUTION, "What was decided, or is proposed.");
  }

  private void addAttributes() {
    TypeSpec.Builder type =
        JavaCode.holder(
                "Attributes",
                "The domain's attributes. Their kinds, weights and similarities are in the resources.")
            .addModifiers(Modifier.PUBLIC)
            .addField(
                FieldSpec.builder(library.type(Vocabulary.class), "VOCABULARY", CONSTANT)
                    .initializer(
                        "$T.read($T.class)",
                        library.type(VocabularyResources.class),
                        library.type("Attributes"))
                    .build())
            .addField(
                FieldSpec.builder(library.type(QueryValues.class), "QUERY_VALUES", CONSTANT)
                    .addJavadoc("Reads texts as casewright solve does.\n")
                    .initializer(
                        "new $T(VOCABULARY, $T.read($T.class))",
                        library.type(QueryValues.class),
                        library.type(SpellingResource.class),
                        library.type("Attributes"))
                    .build());
    for (Attribute attribute : vocabulary.attributes()) {
      type.addField(
          FieldSpec.builder(
                  library.type(Attribute.class), library.names.constant(attribute.name()), CONSTANT)
              .initializer("VOCABULARY.attribute($L)", JavaCode.string(attribute.name()))
              .build());
    }
    library.addMain(library.plainFileOf(type));
  }

  private void addSide(ClassName self, Side side, String summary) {
    ClassName description = library.type(Description.class);
    ClassName plainValues = library.type(PlainValues.class);
    CodeBlock ownSide = CodeBlock.of("$T.$L", library.type(Side.class), side.name());
    TypeSpec.Builder type =
        TypeSpec.recordBuilder(self)
            .addModifiers(Modifier.PUBLIC)
            .addJavadoc("$L Immutable.\n\n", summary)
            .addJavadoc(
                "<p>A getter is empty if the value is unknown or not a single exact one; {@link #values} has all.\n")
            .recordConstructor(
                MethodSpec.constructorBuilder().addParameter(description, "values").build())
            .addMethod(
                factory(self, "empty", CodeBlock.of("$T.EMPTY", description))
                    .addJavadoc("Nothing is known.\n")
                    .build())
            .addMethod(
                factory(self, "of", CodeBlock.of("stored.values().only($L, VOCABULARY)", ownSide))
                    .addParameter(library.type(Case.class), "stored")
                    .build());
    for (Attribute attribute : vocabulary.attributes(side)) {
      type.addMethod(getter(attribute)).addMethod(wither(self, attribute));
    }
    type.addMethod(
            JavaCode.returning(
                    self, "with", CodeBlock.of("copy(attribute, value)"), Modifier.PUBLIC)
                .addJavadoc("A copy with any value, such as an interval. Null makes it unknown.\n")
                .addParameter(library.type(Attribute.class), "attribute")
                .addParameter(library.type(Value.class), "value")
                .build())
        .addMethod(
            JavaCode.returning(
                    self, "withText", CodeBlock.of("copy(attribute, text)"), Modifier.PUBLIC)
                .addJavadoc("A copy with a value as a query file has it, such as Y or 45..70.\n")
                .addParameter(library.type(Attribute.class), "attribute")
                .addParameter(String.class, "text")
                .build())
        .addMethod(
            JavaCode.returning(
                    ClassName.get(String.class),
                    "toString",
                    CodeBlock.of("$T.show(values, VOCABULARY)", plainValues),
                    Modifier.PUBLIC)
                .addAnnotation(Override.class)
                .build())
        .addMethod(
            JavaCode.returning(
                    self,
                    "copy",
                    CodeBlock.of(
                        "new $T(QUERY_VALUES.with(values, $L, attribute, value))", self, ownSide),
                    Modifier.PRIVATE)
                .addParameter(library.type(Attribute.class), "attribute")
                .addParameter(Object.class, "value")
                .build());
    library.addMain(library.fileOf(type));
  }

  private static MethodSpec.Builder factory(ClassName self, String name, CodeBlock values) {
    return JavaCode.returning(
        self, name, CodeBlock.of("new $T($L)", self, values), Modifier.PUBLIC, Modifier.STATIC);
  }

  private MethodSpec getter(Attribute attribute) {
    TypeName plain = JavaText.plainType(attribute);
    CodeBlock values = CodeBlock.of("values, $L", text.constant(attribute.name()));
    MethodSpec.Builder getter =
        JavaCode.returning(
            ParameterizedTypeName.get(ClassName.get(Optional.class), plain),
            library.names.member(attribute),
            attribute.kind() == Kind.SET
                ? text.call(PlainValues.class, "members", values)
                : text.call(PlainValues.class, "get", values, CodeBlock.of("$T.class", plain)),
            Modifier.PUBLIC);
    if (attribute.kind() == Kind.ORDERED) {
      getter.addJavadoc(
          "$L\n",
          JavaCode.javadoc("From low to high: " + String.join(", ", attribute.levels()) + "."));
    }
    return getter.build();
  }

  private MethodSpec wither(ClassName self, Attribute attribute) {
    boolean isSet = attribute.kind() == Kind.SET;
    String value = isSet ? "members" : "value";
    MethodSpec.Builder wither =
        JavaCode.returning(
            self,
            library.names.prefixed("with", attribute),
            CodeBlock.of("copy($L, $L)", text.constant(attribute.name()), value),
            Modifier.PUBLIC);
    if (isSet) {
      return wither.addParameter(String[].class, "members").varargs().build();
    }
    TypeName plain = JavaText.plainType(attribute);
    return wither.addParameter(plain.isBoxedPrimitive() ? plain.unbox() : plain, "value").build();
  }
}
