package org.casewright.discovery.accept;

import java.util.List;
import org.casewright.runtime.rules.Change;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.vocabulary.Attribute;

/** What comes of accepting an itemset. */
public sealed interface Acceptance {

  /** The rule, with its evidence, a name that is free and a drafted explanation. */
  record Accepted(Rule rule) implements Acceptance {}

  /**
   * The itemset fixes no new value for an attribute, so the analyst must choose one.
   *
   * @param choices the values that the itemset's targets have, the most frequent first
   */
  record Incomplete(Attribute attribute, List<Choice> choices) implements Acceptance {}

  /** A change that would complete the rule, and how many of the itemset's targets show it. */
  record Choice(Change.Add change, int cases) {}

  /** No rule can be made of it; the reason is a sentence. */
  record Refused(String reason) implements Acceptance {}
}
