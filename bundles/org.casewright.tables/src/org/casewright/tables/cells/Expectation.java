package org.casewright.tables.cells;

import java.util.Collection;
import org.casewright.runtime.vocabulary.Attribute;

/**
 * What a column is read as.
 *
 * @param values spellings that are already in use, beside the attribute's levels
 * @param open whether a symbol outside the attribute's levels is allowed, as it is in a query
 */
public record Expectation(Attribute attribute, Collection<String> values, boolean open) {}
