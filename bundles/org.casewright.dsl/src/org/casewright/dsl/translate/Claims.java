package org.casewright.dsl.translate;

import java.util.List;
import org.casewright.dsl.ast.Claim;
import org.casewright.dsl.ast.Listing;
import org.casewright.dsl.ast.Operand;
import org.casewright.dsl.ast.UnknownValue;
import org.casewright.dsl.ast.Word;
import org.casewright.dsl.names.Report;
import org.casewright.runtime.vocabulary.Attribute;

/** What the small words of a claim mean. */
final class Claims {
  private Claims() {}

  static boolean isNegated(Claim claim) {
    return claim.isNegated() != ("!=".equals(claim.getLink()) || "lacks".equals(claim.getLink()));
  }

  /** Whether a listing means all of its members at once, as after {@code =}, rather than any. */
  static boolean meansAll(Claim claim) {
    return claim.getLink() != null && !claim.isAmong() && !isNegated(claim);
  }

  static void requireKnown(Operand operand, Report report) {
    if (operand instanceof UnknownValue) {
      throw report.error(
          operand,
          "not-a-value",
          "Only a rule's condition can ask that a value is unknown.",
          "Leave the attribute out here.");
    }
  }

  /** The symbols that a claim about a symbolic attribute names. */
  static List<Word> symbols(Claim claim, Attribute attribute, Report report) {
    requireKnown(claim.getOperand(), report);
    if (claim.getOperand() instanceof Word word) {
      return List.of(word);
    }
    if (claim.getOperand() instanceof Listing listing) {
      return listing.getMembers();
    }
    throw report.error(
        claim.getOperand(),
        "wrong-type",
        "The values of \"" + attribute.name() + "\" have no order.",
        "Name a value, or declare the attribute as a number or with levels, as in low < high.");
  }
}
