package org.casewright.domain.open;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.casewright.core.axioms.Axiom;
import org.casewright.domain.CaseSource;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.tables.options.OptionStyle;

/**
 * What a domain file and its imports declare before any case or rule can be understood. Equal
 * declarations over unchanged files give the same domain, so they serve as a cache key.
 *
 * @param attributes a table's column of the same name is read as declared here
 * @param sources the tables and ontologies that cases are taken from
 * @param style where the user writes the options of these sources
 * @param readings all the options that may bear on how the ontologies are read
 */
public record Declarations(
    String name,
    Path file,
    List<Axiom> axioms,
    List<Attribute> attributes,
    List<Path> ontologies,
    List<CaseSource> sources,
    OptionStyle style,
    List<Map<String, String>> readings) {
  /** With sources that the command line names. */
  public Declarations(
      String name,
      Path file,
      List<Axiom> axioms,
      List<Attribute> attributes,
      List<Path> ontologies,
      List<CaseSource> sources) {
    this(
        name,
        file,
        axioms,
        attributes,
        ontologies,
        sources,
        OptionStyle.FLAG,
        sources.stream().map(CaseSource::reading).toList());
  }
}
