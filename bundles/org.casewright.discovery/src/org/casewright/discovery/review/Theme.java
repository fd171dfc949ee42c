package org.casewright.discovery.review;

import java.util.List;

/**
 * Rows that are about the same thing.
 *
 * @param rows those of its children included
 */
public record Theme(String title, int[] rows, List<Theme> children) {}
