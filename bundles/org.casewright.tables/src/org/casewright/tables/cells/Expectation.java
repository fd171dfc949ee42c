package org.casewright.tables.cells;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.casewright.runtime.text.KnownSpellings;
import org.casewright.runtime.vocabulary.Attribute;

/**
 * What a column is read as.
 *
 * @param spellings those that are already in use, with the attribute's levels
 * @param open whether a symbol outside the attribute's levels is allowed, as it is in a query
 */
public record Expectation(Attribute attribute, KnownSpellings spellings, boolean open) {
  public Expectation(Attribute attribute, Collection<String> values, boolean open) {
    this(attribute, withLevels(attribute, values), open);
  }

  private static KnownSpellings withLevels(Attribute attribute, Collection<String> values) {
    List<String> known = new ArrayList<>(attribute.levels());
    known.addAll(values);
    return new KnownSpellings(known);
  }
}
