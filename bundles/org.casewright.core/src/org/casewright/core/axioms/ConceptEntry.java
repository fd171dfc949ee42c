package org.casewright.core.axioms;

import java.util.List;

/**
 * What an ontology says of a concept in words.
 *
 * @param identifier its IRI; empty for a concept that no ontology file has
 * @param synonyms its other names, the wider and looser ones too
 */
public record ConceptEntry(
    String identifier, List<String> definitions, List<String> synonyms, boolean obsolete) {
  public static final ConceptEntry NONE = new ConceptEntry("", List.of(), List.of(), false);
}
