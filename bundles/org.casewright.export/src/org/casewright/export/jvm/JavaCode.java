package org.casewright.export.jvm;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import java.util.List;
import javax.lang.model.element.Modifier;
import org.casewright.export.SourceText;
import org.casewright.runtime.Numbers;

/** The shapes that generated Java is laid out in. Users' text stays text in each. */
final class JavaCode {
  /** A class file holds no constant of over 65,535 bytes, and a character takes up to three. */
  private static final int LONGEST_CONSTANT = 20_000;

  private JavaCode() {}

  static CodeBlock string(String text) {
    return text.length() <= LONGEST_CONSTANT
        ? CodeBlock.of("$L", SourceText.quoted(text))
        : CodeBlock.of(
            "$L.concat($L)",
            string(text.substring(0, LONGEST_CONSTANT)),
            string(text.substring(LONGEST_CONSTANT)));
  }

  static CodeBlock strings(List<String> texts) {
    return wrapped(texts.stream().map(JavaCode::string).toList());
  }

  /** A string of several sentences, as the one argument of a call. */
  static CodeBlock paragraph(String text) {
    List<String> pieces = SourceText.pieces(text);
    return text.length() > LONGEST_CONSTANT || pieces.size() == 1
        ? string(text)
        : below(pieces.stream().map(JavaCode::string).collect(CodeBlock.joining("\n+ ")));
  }

  static CodeBlock number(double number) {
    String text = Numbers.exact(number);
    return CodeBlock.of("$L", text.matches("-?\\d{10,}") ? text + ".0" : text);
  }

  /** Arguments that break where a line is full. */
  static CodeBlock wrapped(List<CodeBlock> arguments) {
    return CodeBlock.join(arguments, ",$W");
  }

  /** Arguments on a line each, if there are several. */
  static CodeBlock lines(List<CodeBlock> arguments) {
    CodeBlock joined = CodeBlock.join(arguments, ",\n");
    return arguments.size() > 1 ? below(joined) : joined;
  }

  /** The first expression with the calls, on a line each. */
  static CodeBlock chain(CodeBlock start, List<CodeBlock> calls) {
    return calls.isEmpty()
        ? start
        : CodeBlock.of("$L$L", start, below(CodeBlock.join(calls, "\n")));
  }

  /** Text for Javadoc, which it can neither end nor give a tag. */
  static String javadoc(String text) {
    return SourceText.comment(
            "",
            text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace("@", "&#64;")
                .replace("*/", "*&#47;"))
        .stripIndent()
        .strip();
  }

  /** A class of static members. */
  static TypeSpec.Builder holder(String name, String summary) {
    return TypeSpec.classBuilder(name)
        .addJavadoc("$L\n", summary)
        .addModifiers(Modifier.FINAL)
        .addMethod(MethodSpec.constructorBuilder().addModifiers(Modifier.PRIVATE).build());
  }

  static MethodSpec.Builder returning(
      TypeName type, String name, CodeBlock expression, Modifier... modifiers) {
    return MethodSpec.methodBuilder(name)
        .addModifiers(modifiers)
        .returns(type)
        .addCode("return $L;\n", expression);
  }

  private static CodeBlock below(CodeBlock code) {
    return CodeBlock.of("\n$>$>$L$<$<", code);
  }
}
