package org.casewright.adaptation.learn.numbers;

import org.casewright.adaptation.learn.pairs.Zone;

/** One of the {@link Effects}, for the targets in a zone. */
record Term(Zone zone, int effect) {}
