package org.casewright.adaptation.learn.symbols;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.casewright.adaptation.learn.pairs.Literal;
import org.casewright.adaptation.learn.pairs.Zone;
import org.casewright.rules.Condition;
import org.casewright.rules.Rule;

/**
 * A rule: where the target lies in the zone and the source does not, because of one attribute, the
 * source's vote goes to another option.
 *
 * @param from the test that the source passes and the target fails
 * @param replaced the bins of the options that give way
 * @param strength how purely the zone holds the option; the stronger rule wins a clash
 */
record Switch(Ballot ballot, Zone zone, Literal from, long replaced, int option, double strength) {
  /** Whether it fires from the source, given a target in the zone. */
  boolean firesFrom(int source) {
    int own = ballot.option(source);
    return own != Ballot.ABSTAINS && (replaced >>> ballot.bin(own) & 1) != 0 && from.holds(source);
  }

  Switch replacing(long bins) {
    return new Switch(ballot, zone, from, bins, option, strength);
  }

  /** One rule that fires just where either does, if there is one. */
  Optional<Switch> merged(Switch other) {
    boolean isAlike =
        ballot == other.ballot
            && option == other.option
            && from.feature() == other.from.feature()
            && zone.key().equals(other.zone.key());
    boolean differsOnce =
        from.equals(other.from) || replaced == other.replaced && !from.feature().isOrdered();
    return isAlike && differsOnce
        ? Optional.of(
            new Switch(
                ballot,
                zone,
                new Literal(from.feature(), from.mask() | other.from.mask()),
                replaced | other.replaced,
                option,
                Math.max(strength, other.strength)))
        : Optional.empty();
  }

  Rule rule() {
    List<Condition> conditions = new ArrayList<>(zone.conditions(from, from.feature().any()));
    conditions.add(ballot.condition(replaced));
    return Rule.of("", conditions, List.of(ballot.change(option)), "");
  }
}
