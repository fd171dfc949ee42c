package org.casewright.dsl.assist;

import java.util.List;
import org.casewright.dsl.syntax.Span;

/**
 * What can be written at the cursor, the likeliest first.
 *
 * @param replaced what was already typed of it
 * @param isComplete false if there are more, which typing on will reveal
 */
public record Proposals(Span replaced, List<Proposal> entries, boolean isComplete) {
  /**
   * @param text as it is inserted, in quotes if it needs them
   */
  public record Proposal(String text, Highlight.TokenStyle style, String detail) {}
}
