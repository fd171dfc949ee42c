package org.casewright.dsl.syntax;

import org.eclipse.xtext.nodemodel.SyntaxErrorMessage;

/** A syntax error, by its offset from the first word of its declaration. */
record SyntaxError(int offset, int length, String code, String cause, String remedy) {
  static SyntaxError of(SyntaxErrorMessage message) {
    String[] data = message.getIssueData();
    return new SyntaxError(
        Integer.parseInt(data[0]),
        Integer.parseInt(data[1]),
        message.getIssueCode(),
        message.getMessage(),
        data[2]);
  }

  /** As the syntax tree holds it. */
  SyntaxErrorMessage message() {
    return new SyntaxErrorMessage(
        cause, code, new String[] {Integer.toString(offset), Integer.toString(length), remedy});
  }
}
