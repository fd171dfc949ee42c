package org.casewright.discovery.learn.numbers;

import org.casewright.discovery.learn.pairs.Conjunction;

/** One of the {@link Effects}, for the targets in a conjunction. */
record Term(Conjunction conjunction, int effect) {}
