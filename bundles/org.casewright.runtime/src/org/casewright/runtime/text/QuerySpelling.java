package org.casewright.runtime.text;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.casewright.runtime.vocabulary.Attribute;

/**
 * How the texts of one domain's queries are read.
 *
 * @param symbols by attribute, those that it declares or that cases have, other than concepts
 * @param synonyms the concept that each further {@link CellWords#conceptKey} means
 * @param missing further marks for an unknown value
 * @param notMissing the usual marks that are values here
 * @param separators the characters that may part the members of a set, the first choice first
 * @param isKept whether symbols stay as they are written
 * @param notations by attribute, for the numbers, dates and times
 */
public record QuerySpelling(
    Map<String, List<String>> symbols,
    Map<String, String> synonyms,
    List<String> missing,
    List<String> notMissing,
    String separators,
    boolean isKept,
    Map<String, ColumnNotation> notations) {

  public ColumnNotation notation(Attribute attribute) {
    return Objects.requireNonNull(notations.get(attribute.name()));
  }

  /** The concept that a text means, or else the text. */
  public String concept(String text) {
    return synonyms.getOrDefault(CellWords.conceptKey(text), text);
  }
}
