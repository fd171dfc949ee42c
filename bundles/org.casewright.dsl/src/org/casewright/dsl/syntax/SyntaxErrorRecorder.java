package org.casewright.dsl.syntax;

import org.antlr.runtime.CommonToken;
import org.antlr.runtime.MismatchedTokenException;
import org.antlr.runtime.RecognitionException;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.xtext.nodemodel.SyntaxErrorMessage;
import org.eclipse.xtext.parser.antlr.SyntaxErrorMessageProvider;

/**
 * Notes with each of ANTLR's errors where it stopped and what it wanted, for {@link SyntaxErrors}.
 */
@NonNullByDefault({})
final class SyntaxErrorRecorder extends SyntaxErrorMessageProvider {
  @Override
  public SyntaxErrorMessage getSyntaxErrorMessage(IParserErrorContext context) {
    RecognitionException failure = context.getRecognitionException();
    if (failure == null || !(failure.token instanceof CommonToken token)) {
      return super.getSyntaxErrorMessage(context);
    }
    int offset = token.getType() == CommonToken.EOF ? Integer.MAX_VALUE : token.getStartIndex();
    String expected =
        failure instanceof MismatchedTokenException mismatch && mismatch.expecting >= 0
            ? describe(context.getTokenNames()[mismatch.expecting])
            : "";
    return new SyntaxErrorMessage(
        context.getDefaultMessage(),
        org.eclipse.xtext.diagnostics.Diagnostic.SYNTAX_DIAGNOSTIC,
        new String[] {Integer.toString(offset), expected});
  }

  private static String describe(String token) {
    return switch (token) {
      case "RULE_NUMBER" -> "a number";
      case "RULE_QUOTED" -> "text in quotes";
      // A block may also go on, so its brace is only one of the choices.
      case "'}'" -> "";
      default -> token.startsWith("'") ? token.replace('\'', '"') : "";
    };
  }
}
