package org.casewright.discovery.find.symbols;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.casewright.discovery.find.features.Conjunction;
import org.casewright.discovery.find.features.Literal;
import org.casewright.runtime.rules.Condition;
import org.casewright.runtime.rules.Rule;

/**
 * A rule: where the target lies in the conjunction and the source does not, because of one
 * attribute, the source's vote goes to another option.
 *
 * @param from the test that the source passes and the target fails
 * @param replaced the bins of the options that give way
 * @param strength how purely the conjunction holds the option; the stronger rule wins a clash
 */
record SymbolRule(
    VoteOptions question,
    Conjunction conjunction,
    Literal from,
    long replaced,
    int option,
    double strength) {
  /** Whether it fires from the source, given a target in the conjunction. */
  boolean firesFrom(int source) {
    int own = question.option(source);
    return own != VoteOptions.ABSTAINS
        && (replaced >>> question.bin(own) & 1) != 0
        && from.holds(source);
  }

  SymbolRule replacing(long bins) {
    return new SymbolRule(question, conjunction, from, bins, option, strength);
  }

  /** One rule that fires just where either does, if there is one. */
  Optional<SymbolRule> merged(SymbolRule other) {
    boolean isAlike =
        question == other.question
            && option == other.option
            && from.feature() == other.from.feature()
            && conjunction.key().equals(other.conjunction.key());
    boolean differsOnce =
        from.equals(other.from) || replaced == other.replaced && !from.feature().isOrdered();
    return isAlike && differsOnce
        ? Optional.of(
            new SymbolRule(
                question,
                conjunction,
                new Literal(from.feature(), from.mask() | other.from.mask()),
                replaced | other.replaced,
                option,
                Math.max(strength, other.strength)))
        : Optional.empty();
  }

  Rule rule() {
    List<Condition> conditions =
        new ArrayList<>(conjunction.conditions(from, from.feature().any()));
    conditions.add(question.condition(replaced));
    return Rule.of("", conditions, List.of(question.change(option)), "");
  }
}
