package org.casewright.discovery.mine;

import java.util.Optional;
import org.casewright.checking.gain.Gain;
import org.casewright.discovery.itemsets.ItemsetScore;

/**
 * What a ranked run knows of a row beside its items.
 *
 * @param gain empty if it has not been measured
 * @param rule what accepting it writes, as a sentence; empty if there is none
 */
public record RankedRow(ItemsetScore score, Optional<Gain> gain, String rule) {}
