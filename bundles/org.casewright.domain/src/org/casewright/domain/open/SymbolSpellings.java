package org.casewright.domain.open;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.casewright.core.axioms.Axiom;
import org.casewright.core.axioms.Axioms;
import org.casewright.core.axioms.ClassExpression;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.Place;
import org.casewright.runtime.Spelling;
import org.casewright.runtime.cases.SymbolColumn;
import org.casewright.runtime.text.CellWords;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Taxonomy;

/** The symbols that tables use, and how they tie in with concepts that are spelt otherwise. */
final class SymbolSpellings {
  private SymbolSpellings() {}

  /** By attribute, the values that some case has, in the order of their first use. */
  static Map<String, Set<String>> used(List<CaseJoin.FileCases> parts) {
    Map<String, Set<String>> used = new LinkedHashMap<>();
    for (CaseJoin.FileCases part : parts) {
      for (Attribute attribute : part.cases().vocabulary().attributes()) {
        if (attribute.side() != Side.INFO
            && attribute.kind() != Kind.YES_NO
            && !attribute.isText()
            && part.cases().column(attribute.name()) instanceof SymbolColumn column) {
          Set<String> values =
              used.computeIfAbsent(attribute.name(), name -> new LinkedHashSet<>());
          int[] counts = column.counts();
          IntStream.range(0, counts.length)
              .filter(code -> counts[code] > 0)
              .forEach(code -> values.addAll(column.dictionary().get(code).names()));
        }
      }
    }
    return used;
  }

  /** Says of each value that spells exactly one declared concept differently that it means it. */
  static List<Axiom> aliases(List<Axiom> axioms, Map<String, Set<String>> used) {
    Map<String, List<String>> concepts =
        axioms.stream()
            .flatMap(Axioms::concepts)
            .distinct()
            .collect(Collectors.groupingBy(CellWords::conceptKey));
    List<Axiom> aliases = new ArrayList<>();
    used.values().stream()
        .flatMap(Set::stream)
        .distinct()
        .forEach(
            value -> {
              List<String> meant = concepts.getOrDefault(CellWords.conceptKey(value), List.of());
              if (meant.size() == 1 && !meant.contains(value)) {
                aliases.add(new Axiom.Definition(value, new ClassExpression.Named(meant.get(0))));
              }
            });
    return aliases;
  }

  /** Lists the table's values that no concept stands for. */
  static List<Diagnostic> unmatched(CaseJoin.FileCases table, Taxonomy taxonomy) {
    List<Diagnostic> found = new ArrayList<>();
    List<String> strangers = new ArrayList<>();
    Place place = Place.of(table.file());
    used(List.of(table))
        .forEach(
            (column, values) -> {
              List<String> lost =
                  values.stream()
                      .filter(value -> !taxonomy.concepts().contains(value))
                      .sorted()
                      .toList();
              if (lost.size() < values.size() && !lost.isEmpty()) {
                found.add(
                    Diagnostic.warning(
                        "unmatched-values",
                        place,
                        "These values of \""
                            + column
                            + "\" match no single class or individual of the ontology: "
                            + String.join(", ", lost)
                            + ".",
                        "They are used as plain symbols; add them to the ontology, or as labels of what they mean."));
              } else if (!lost.isEmpty()) {
                strangers.add(column + " (" + Spelling.list(lost) + ")");
              }
            });
    if (!strangers.isEmpty()) {
      found.add(
          Diagnostic.note(
              "unmatched-values",
              place,
              "The ontology has no value of these columns: " + String.join("; ", strangers) + "."));
    }
    return found;
  }
}
