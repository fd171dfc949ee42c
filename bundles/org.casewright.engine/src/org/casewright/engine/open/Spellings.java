package org.casewright.engine.open;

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
import org.casewright.core.axioms.Names;
import org.casewright.core.cases.SymbolColumn;
import org.casewright.core.vocabulary.Attribute;
import org.casewright.core.vocabulary.Kind;
import org.casewright.core.vocabulary.Side;

/** The symbols that tables use, and how they tie in with concepts that are spelt otherwise. */
final class Spellings {
  private Spellings() {}

  /** By attribute, the values that some case has, in the order of their first use. */
  static Map<String, Set<String>> used(List<CaseJoin.Part> parts) {
    Map<String, Set<String>> used = new LinkedHashMap<>();
    for (CaseJoin.Part part : parts) {
      for (Attribute attribute : part.cases().vocabulary().attributes()) {
        if (attribute.side() != Side.INFO
            && attribute.kind() != Kind.YES_NO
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
            .collect(Collectors.groupingBy(Names::key));
    List<Axiom> aliases = new ArrayList<>();
    used.values().stream()
        .flatMap(Set::stream)
        .distinct()
        .forEach(
            value -> {
              List<String> meant = concepts.getOrDefault(Names.key(value), List.of());
              if (meant.size() == 1 && !meant.contains(value)) {
                aliases.add(new Axiom.Definition(value, new ClassExpression.Named(meant.get(0))));
              }
            });
    return aliases;
  }
}
