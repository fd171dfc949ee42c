package org.casewright.diagnosis.cases;

import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.casewright.core.axioms.Axiom;
import org.casewright.runtime.diagnosis.cases.Implications;
import org.casewright.runtime.diagnosis.cases.Solutions;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.runtime.vocabulary.Vocabulary;

/** Ties axioms to the diagnoses that a case base can name. */
final class ImplicationReader {
  private ImplicationReader() {}

  /**
   * @param occurring the diagnoses that cases have. Others can be implied if they are declared
   */
  static Implications read(
      List<Axiom> axioms, Vocabulary vocabulary, Collection<String> occurring) {
    Taxonomy taxonomy = vocabulary.taxonomy();
    List<Implications.HornClause> clauses = new HornClauses(vocabulary).of(axioms);
    if (clauses.isEmpty() && taxonomy.concepts().isEmpty()) {
      return Implications.NONE;
    }
    Solutions solutions = new Solutions(vocabulary);
    Map<String, Implications.DiagnosisMeaning> meanings = new TreeMap<>();
    occurring.forEach(name -> meanings.put(name, meaningOf(name, solutions)));
    Set<String> concluded =
        clauses.stream().flatMap(one -> one.implied().stream()).collect(Collectors.toSet());
    Set<String> reached = new HashSet<>(concluded);
    meanings.values().forEach(meaning -> reached.add(meaning.concept()));
    Map<String, Set<String>> concepts = new TreeMap<>();
    for (Attribute attribute : vocabulary.attributes(Side.SOLUTION)) {
      for (String name : solutions.declaredBy(attribute)) {
        Implications.DiagnosisMeaning meaning = meaningOf(name, solutions);
        String concept = meaning.concept();
        boolean canFollow =
            meaning.heldAs() == Implications.HeldAs.YES_NO
                ? reached.stream().anyMatch(below -> taxonomy.entails(below, concept))
                : concluded.contains(concept);
        if (canFollow && !hasSynonym(meaning, meanings.values(), taxonomy)) {
          meanings.put(name, meaning);
        }
      }
    }
    meanings
        .values()
        .forEach(
            meaning ->
                concepts
                    .computeIfAbsent(meaning.attribute(), fresh -> new HashSet<>())
                    .add(meaning.concept()));
    List<List<String>> disjoint =
        axioms.stream()
            .filter(Axiom.Disjoint.class::isInstance)
            .map(axiom -> ((Axiom.Disjoint) axiom).concepts())
            .toList();
    return new Implications(clauses, meanings, parallel(vocabulary, concepts), disjoint);
  }

  private static boolean hasSynonym(
      Implications.DiagnosisMeaning meaning,
      Collection<Implications.DiagnosisMeaning> others,
      Taxonomy taxonomy) {
    List<String> synonyms = taxonomy.equivalents(meaning.concept());
    return others.stream()
        .anyMatch(
            other ->
                synonyms.contains(other.concept())
                    && (meaning.heldAs() == Implications.HeldAs.YES_NO
                        || other.attribute().equals(meaning.attribute())));
  }

  /** The attributes that have or declare a concept that another has or declares too. */
  private static List<String> parallel(Vocabulary vocabulary, Map<String, Set<String>> occurring) {
    Map<String, Set<String>> concepts = new HashMap<>();
    for (Attribute attribute : vocabulary.attributes(Side.SOLUTION)) {
      if (attribute.kind() != Kind.YES_NO) {
        Set<String> own = new HashSet<>(attribute.levels());
        own.addAll(occurring.getOrDefault(attribute.name(), Set.of()));
        own.retainAll(vocabulary.taxonomy().concepts());
        concepts.put(attribute.name(), own);
      }
    }
    return concepts.entrySet().stream()
        .filter(
            one ->
                concepts.values().stream()
                        .filter(other -> !Collections.disjoint(one.getValue(), other))
                        .count()
                    > 1)
        .map(Map.Entry::getKey)
        .sorted()
        .toList();
  }

  private static Implications.DiagnosisMeaning meaningOf(String name, Solutions solutions) {
    Attribute owner = solutions.ownerOf(name);
    // Several yes/no columns of a table are read as this one set.
    boolean isColumn =
        owner.name().equals(Attribute.DECISIONS)
            && owner.levels().contains(solutions.conceptOf(name));
    return new Implications.DiagnosisMeaning(
        solutions.conceptOf(name),
        owner.name(),
        isColumn || owner.kind() == Kind.YES_NO
            ? Implications.HeldAs.YES_NO
            : owner.kind() == Kind.SET
                ? Implications.HeldAs.MEMBER
                : Implications.HeldAs.SOLE_VALUE);
  }
}
