package org.casewright.discovery.review;

import java.util.List;

/**
 * Rows that are about the same thing.
 *
 * @param rows those of its children included
 */
public record RowGroup(String title, int[] rows, List<RowGroup> children) {}
