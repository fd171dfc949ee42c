package org.casewright.model;

import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.casewright.domain.CaseSource;
import org.casewright.domain.open.Opener;
import org.casewright.owl.read.OntologyOptions.Key;

/**
 * The reading options in a run's file. Release 0.1.0 went on without missing imports and unusable
 * axioms, and its runs must find their cases as they were mined. They are told from later runs in
 * that they do not store the option {@code axioms}.
 */
final class StoredOptions {
  private StoredOptions() {}

  static SortedMap<String, String> toStore(CaseSource source) {
    SortedMap<String, String> options = new TreeMap<>(source.reading());
    if (hasOntology(source)) {
      options.putIfAbsent(Key.AXIOMS.word, "all");
    }
    return options;
  }

  static CaseSource restore(CaseSource stored) {
    Map<String, String> options = new TreeMap<>(stored.reading());
    if (hasOntology(stored) && !options.containsKey(Key.AXIOMS.word)) {
      options.put(Key.AXIOMS.word, "usable");
      options.merge(
          Key.IMPORTS.word,
          "optional",
          (given, optional) -> given.equals("network") ? given : optional);
    }
    options.remove(Key.AXIOMS.word, "all");
    return new CaseSource(
        stored.file(),
        stored.solution(),
        stored.ignore(),
        stored.info(),
        stored.ontology(),
        options);
  }

  private static boolean hasOntology(CaseSource source) {
    return source.ontology().isPresent() || Opener.isOntology(source.file());
  }
}
