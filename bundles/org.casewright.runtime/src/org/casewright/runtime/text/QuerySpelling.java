package org.casewright.runtime.text;

import java.util.List;
import java.util.Map;

/**
 * How the texts of one domain's queries are read.
 *
 * @param symbols by attribute, those that it declares or that cases have, other than concepts
 * @param synonyms the concept that each further {@link CellWords#conceptKey} means
 * @param missing further marks for an unknown value
 * @param notMissing the usual marks that are values here
 * @param separators the characters that may part the members of a set, the first choice first
 * @param isKept whether symbols stay as they are written
 * @param hasDecimalComma whether the cases do, so that the point of 1.250 may group thousands
 * @param shortTimes for each attribute that is a time
 */
public record QuerySpelling(
    Map<String, List<String>> symbols,
    Map<String, String> synonyms,
    List<String> missing,
    List<String> notMissing,
    String separators,
    boolean isKept,
    boolean hasDecimalComma,
    Map<String, ShortTimes> shortTimes) {}
