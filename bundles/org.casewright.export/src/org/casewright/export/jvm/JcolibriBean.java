package org.casewright.export.jvm;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Modifier;
import org.casewright.export.IdentifierScope;
import org.casewright.runtime.embedded.PlainValues;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;

/** One side of a case as a bean, with a field for each attribute, which jCOLIBRI finds by name. */
final class JcolibriBean {
  private static final String CORE = "es.ucm.fdi.gaia.jcolibri.cbrcore";

  private final JavaLibrary library;
  private final ClassName self;
  private final Side side;
  private final TypeSpec.Builder type;

  JcolibriBean(JavaLibrary library, String name, Side side) {
    this.library = library;
    this.self = library.type(name);
    this.side = side;
    this.type =
        TypeSpec.classBuilder(self)
            .addJavadoc("A $L as a jCOLIBRI bean. Null means unknown.\n", side.word())
            .addModifiers(Modifier.PUBLIC)
            .addSuperinterface(ClassName.get(CORE, "CaseComponent"));
  }

  void add() {
    ClassName description = library.type(Description.class);
    ClassName plainValues = library.type(PlainValues.class);
    ClassName key = ClassName.get(CORE, "Attribute");
    MethodSpec.Builder filled =
        MethodSpec.constructorBuilder()
            .addModifiers(Modifier.PUBLIC)
            .addParameter(String.class, "caseId")
            .addParameter(description, "values")
            .addStatement("this.caseId = caseId");
    addProperty(ClassName.get(String.class), "caseId");
    if (side == Side.PROBLEM) {
      addProperty(TypeName.BOOLEAN, "generalCase");
    }
    List<CodeBlock> fields = new ArrayList<>();
    for (Attribute attribute : library.lowered.vocabulary().attributes(side)) {
      String name = library.names.member(attribute);
      CodeBlock constant = library.text.constant(attribute.name());
      TypeName held = heldType(attribute);
      if (attribute.kind() == Kind.SET) {
        filled.addStatement(
            "this.$L = $T.members(values, $L).orElse(null)", name, plainValues, constant);
      } else {
        filled.addStatement(
            "this.$L = $T.exact(values, $L, $T.class)", name, plainValues, constant, held);
      }
      fields.add(CodeBlock.of("$L", name));
      addProperty(held, name);
    }
    CodeBlock values =
        CodeBlock.of(
            "QUERY_VALUES.of(VOCABULARY.attributes($T.$L), plain())",
            library.type(Side.class),
            side.name());
    type.addMethod(MethodSpec.constructorBuilder().addModifiers(Modifier.PUBLIC).build())
        .addMethod(filled.build())
        .addMethod(JavaCode.returning(description, "values", values, Modifier.PUBLIC).build())
        .addMethod(
            JavaCode.returning(
                    ArrayTypeName.of(Object.class),
                    "plain",
                    CodeBlock.of("new Object[] {$L}", JavaCode.wrapped(fields)))
                .addJavadoc("The properties, in the order of their attributes.\n")
                .build())
        .addMethod(
            overriding(
                key, "getIdAttribute", CodeBlock.of("new $T($S, $T.class)", key, "caseId", self)))
        .addMethod(
            overriding(
                ClassName.get(String.class),
                "toString",
                CodeBlock.of("$T.show(values(), VOCABULARY)", plainValues)));
    library.addMain(library.fileOf(type));
  }

  private TypeName heldType(Attribute attribute) {
    if (library.lowered.isAlwaysPlain(attribute)) {
      return JavaText.plainType(attribute);
    }
    return attribute.kind().isRanged() ? library.type(Range.class) : library.type(Symbols.class);
  }

  private void addProperty(TypeName held, String name) {
    String capitalised = IdentifierScope.capitalised(name);
    type.addField(held, name, Modifier.PRIVATE)
        .addMethod(
            JavaCode.returning(held, "get" + capitalised, CodeBlock.of("$L", name), Modifier.PUBLIC)
                .build())
        .addMethod(
            MethodSpec.methodBuilder("set" + capitalised)
                .addModifiers(Modifier.PUBLIC)
                .addParameter(held, name)
                .addStatement("this.$1L = $1L", name)
                .build());
  }

  private static MethodSpec overriding(TypeName result, String name, CodeBlock expression) {
    return JavaCode.returning(result, name, expression, Modifier.PUBLIC)
        .addAnnotation(Override.class)
        .build();
  }
}
