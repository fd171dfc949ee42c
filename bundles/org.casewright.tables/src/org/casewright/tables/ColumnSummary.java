package org.casewright.tables;

import java.util.Optional;
import org.casewright.runtime.vocabulary.Kind;

/**
 * How a table's column was read.
 *
 * @param attribute the attribute that holds its values; empty if it is left out
 */
public record ColumnSummary(String name, Kind kind, ColumnRole role, Optional<String> attribute) {}
