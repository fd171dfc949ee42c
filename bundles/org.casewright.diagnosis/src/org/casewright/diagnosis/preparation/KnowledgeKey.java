package org.casewright.diagnosis.preparation;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import org.casewright.core.ContentHash;
import org.casewright.core.axioms.Axiom;
import org.casewright.diagnosis.DiagnosisOptions;
import org.casewright.runtime.BitSets;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.Column;
import org.casewright.runtime.diagnosis.prepared.RecordCodec;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Partition;
import org.casewright.runtime.vocabulary.Taxonomy;

/**
 * All that prepared knowledge depends on, but for the product itself. It is taken from the opened
 * cases and not from their files, which may have changed since.
 *
 * @param parents of each concept
 */
public record KnowledgeKey(
    List<Attribute> attributes,
    Map<String, List<String>> parents,
    List<List<String>> disjoint,
    List<String> ids,
    BitSet general,
    List<Column> columns,
    List<Partition> partitions,
    List<Axiom> implications,
    DiagnosisOptions options) {
  public static KnowledgeKey of(
      CaseBase cases,
      List<Partition> partitions,
      List<Axiom> implications,
      DiagnosisOptions options) {
    Taxonomy taxonomy = cases.vocabulary().taxonomy();
    Map<String, List<String>> parents = new TreeMap<>();
    taxonomy.concepts().forEach(concept -> parents.put(concept, taxonomy.parents(concept)));
    return new KnowledgeKey(
        cases.vocabulary().attributes(),
        parents,
        taxonomy.disjointGroups().stream().map(group -> List.copyOf(new TreeSet<>(group))).toList(),
        cases.ids(),
        BitSets.where(cases.size(), cases::isGeneral),
        cases.columns(),
        partitions,
        implications,
        options);
  }

  String hash() {
    return ContentHash.of(RecordCodec.encode(this));
  }
}
