package org.casewright.discovery.learn.symbols;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.casewright.discovery.learn.pairs.Conjunction;
import org.casewright.discovery.learn.pairs.Literal;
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
record Switch(
    VoteOptions ballot,
    Conjunction conjunction,
    Literal from,
    long replaced,
    int option,
    double strength) {
  /** Whether it fires from the source, given a target in the conjunction. */
  boolean firesFrom(int source) {
    int own = ballot.option(source);
    return own != VoteOptions.ABSTAINS
        && (replaced >>> ballot.bin(own) & 1) != 0
        && from.holds(source);
  }

  Switch replacing(long bins) {
    return new Switch(ballot, conjunction, from, bins, option, strength);
  }

  /** One rule that fires just where either does, if there is one. */
  Optional<Switch> merged(Switch other) {
    boolean isAlike =
        ballot == other.ballot
            && option == other.option
            && from.feature() == other.from.feature()
            && conjunction.key().equals(other.conjunction.key());
    boolean differsOnce =
        from.equals(other.from) || replaced == other.replaced && !from.feature().isOrdered();
    return isAlike && differsOnce
        ? Optional.of(
            new Switch(
                ballot,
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
    conditions.add(ballot.condition(replaced));
    return Rule.of("", conditions, List.of(ballot.change(option)), "");
  }
}
