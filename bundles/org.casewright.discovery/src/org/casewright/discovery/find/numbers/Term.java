package org.casewright.discovery.find.numbers;

import org.casewright.discovery.find.features.Conjunction;

/** One of the {@link Effects}, for the targets in a conjunction. */
record Term(Conjunction conjunction, int effect) {}
