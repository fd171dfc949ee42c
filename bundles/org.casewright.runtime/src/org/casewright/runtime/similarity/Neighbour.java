package org.casewright.runtime.similarity;

/** A case, by its row, and how similar it is to some query. */
public record Neighbour(int row, double similarity) {}
