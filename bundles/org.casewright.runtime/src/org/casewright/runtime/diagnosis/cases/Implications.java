package org.casewright.runtime.diagnosis.cases;

import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.runtime.vocabulary.Value;

/**
 * What axioms say of diagnoses, as Horn clauses over concepts and findings.
 *
 * @param meanings by the name of each diagnosis that a case or an answer can have
 * @param parallel the attributes that draw on the same concepts, such as a left and a right eye.
 *     What one of them holds says nothing of another
 * @param disjoint the groups of concepts that the domain file itself declares disjoint
 */
public record Implications(
    List<HornClause> clauses,
    Map<String, DiagnosisMeaning> meanings,
    List<String> parallel,
    List<List<String>> disjoint) {
  public static final Implications NONE =
      new Implications(List.of(), Map.of(), List.of(), List.of());

  /**
   * @param concepts each must hold of a diagnosis or of the problem
   * @param findings each must hold of the problem
   * @param implied none if the premises cannot all hold
   */
  public record HornClause(
      List<String> concepts, List<RequiredFinding> findings, List<String> implied) {}

  /** A value that the problem's must entail. */
  public record RequiredFinding(String attribute, Value value) {}

  /** The concept that a diagnosis stands for, and the attribute that holds it. */
  public record DiagnosisMeaning(String concept, String attribute, HeldAs heldAs) {}

  /** How a solution states a diagnosis. */
  public enum HeldAs {
    /** Its "no" would deny the concept, so it is named with any concept below it too. */
    YES_NO,
    MEMBER,
    SOLE_VALUE
  }

  /**
   * @param diagnoses the given ones, and those that follow
   * @param possible whether no axiom rules them out
   */
  public record DiagnosisClosure(Set<String> diagnoses, boolean possible) {}

  public boolean isEmpty() {
    return meanings.isEmpty();
  }

  public DiagnosisClosure closure(
      Collection<String> given, Description problem, Taxonomy taxonomy) {
    Set<String> all = new TreeSet<>(given);
    boolean possible = true;
    for (int known = -1; known < all.size() && !isEmpty(); ) {
      known = all.size();
      for (String side : parallel.isEmpty() ? List.of("") : parallel) {
        possible &= extend(all, side, problem, taxonomy);
      }
    }
    return new DiagnosisClosure(all, possible);
  }

  /** Whether the two belong to different parallel attributes. */
  public boolean areApart(String first, String second) {
    DiagnosisMeaning one = meanings.get(first);
    DiagnosisMeaning other = meanings.get(second);
    return one != null
        && other != null
        && parallel.contains(one.attribute())
        && !isOn(one.attribute(), other);
  }

  /** Adds what follows on one of the parallel sides, and tells whether that is possible. */
  private boolean extend(Set<String> all, String side, Description problem, Taxonomy taxonomy) {
    Set<String> concluded =
        new HashSet<>(taxonomy.closure(problem.symbols(Attribute.CLASSES).orElse(Symbols.NONE)));
    Set<String> held = new HashSet<>(concluded);
    for (String name : all) {
      DiagnosisMeaning meaning = meanings.get(name);
      if (meaning != null && isOn(side, meaning)) {
        held.addAll(taxonomy.ancestors(meaning.concept()));
      }
    }
    boolean possible = true;
    for (int known = -1; known < held.size(); ) {
      known = held.size();
      for (HornClause clause : clauses) {
        if (held.containsAll(clause.concepts()) && hasFindings(problem, clause, taxonomy)) {
          possible &= !clause.implied().isEmpty();
          for (String concept : clause.implied()) {
            concluded.addAll(taxonomy.equivalents(concept));
            held.addAll(taxonomy.ancestors(concept));
          }
        }
      }
    }
    for (Map.Entry<String, DiagnosisMeaning> entry : meanings.entrySet()) {
      DiagnosisMeaning meaning = entry.getValue();
      if (isOn(side, meaning)
          && (meaning.heldAs() == HeldAs.YES_NO ? held : concluded).contains(meaning.concept())) {
        possible &= add(entry.getKey(), meaning, all, taxonomy);
      }
    }
    return possible;
  }

  /** A symbol that has a value takes no second; that value must then agree. */
  private boolean add(String name, DiagnosisMeaning wanted, Set<String> all, Taxonomy taxonomy) {
    List<String> present =
        meanings.entrySet().stream()
            .filter(one -> wanted.heldAs() == HeldAs.SOLE_VALUE && all.contains(one.getKey()))
            .filter(one -> one.getValue().attribute().equals(wanted.attribute()))
            .map(one -> one.getValue().concept())
            .toList();
    if (present.isEmpty()) {
      all.add(name);
    }
    return present.isEmpty()
        || present.stream()
            .anyMatch(
                one ->
                    taxonomy.entails(one, wanted.concept())
                        || taxonomy.entails(wanted.concept(), one));
  }

  private boolean isOn(String side, DiagnosisMeaning meaning) {
    return meaning.attribute().equals(side) || !parallel.contains(meaning.attribute());
  }

  private static boolean hasFindings(Description problem, HornClause clause, Taxonomy taxonomy) {
    return clause.findings().stream()
        .allMatch(
            wanted ->
                problem
                    .get(wanted.attribute())
                    .filter(stated -> taxonomy.entails(stated, wanted.value()))
                    .isPresent());
  }
}
