package org.casewright.domain.open;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.casewright.core.axioms.StructuralEntailment;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Place;
import org.casewright.runtime.Spelling;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.Column;
import org.casewright.runtime.cases.NumberColumn;
import org.casewright.runtime.cases.SymbolColumn;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Taxonomy;

/** Finds the cases and concepts that can have no instance, and words the complaint. */
final class UnsatisfiableCases {
  /** Each explanation takes many reasoner calls, so only the first few cases get one. */
  private static final int MOST_EXPLAINED = 3;

  private UnsatisfiableCases() {}

  /** The rows with a value that the taxonomy rules out. */
  static BitSet rows(CaseBase cases, StructuralEntailment structure) {
    BitSet rows = new BitSet();
    for (Attribute attribute : cases.vocabulary().attributes()) {
      Column column = cases.column(attribute.name());
      if (column instanceof NumberColumn numbers) {
        numbers
            .intervals()
            .forEach((row, range) -> rows.set(row, rows.get(row) || range.isEmpty()));
      } else if (attribute.side() != Side.INFO && column instanceof SymbolColumn symbols) {
        BitSet codes = new BitSet();
        for (int code = 0; code < symbols.dictionary().size(); code++) {
          codes.set(
              code,
              !structure.explainImpossible(attribute, symbols.dictionary().get(code)).isEmpty());
        }
        IntStream.range(0, codes.isEmpty() ? 0 : cases.size())
            .filter(row -> symbols.isKnown(row) && codes.get(symbols.codes()[row]))
            .forEach(rows::set);
      }
    }
    return rows;
  }

  /** Stops with an error for each of the rows, if there are any. */
  static void refuse(
      CaseBase cases, BitSet rows, IntFunction<Place> placeOf, IntFunction<List<String>> reasons) {
    if (rows.isEmpty()) {
      return;
    }
    String remedy = "Correct the case or one of these axioms.";
    List<Diagnostic> errors = new ArrayList<>();
    rows.stream()
        .limit(MOST_EXPLAINED)
        .forEach(
            row ->
                errors.add(
                    Diagnostic.error(
                        "unsatisfiable-case",
                        placeOf.apply(row),
                        "Case "
                            + cases.id(row)
                            + " is impossible, because: "
                            + String.join("; ", reasons.apply(row))
                            + ".",
                        remedy)));
    int[] rest = rows.stream().skip(MOST_EXPLAINED).toArray();
    if (rest.length > 0) {
      errors.add(
          Diagnostic.error(
              "unsatisfiable-case",
              placeOf.apply(rest[0]),
              "Impossible too: "
                  + Spelling.list(Arrays.stream(rest).mapToObj(cases::id).toList())
                  + ".",
              "Their causes are shown once those above are mended."));
    }
    throw new InputException(errors);
  }

  /** A warning for each concept that lies below two disjoint ones, unless a parent of it does. */
  static List<Diagnostic> concepts(Taxonomy taxonomy, StructuralEntailment structure, Place place) {
    Predicate<String> isEmpty = concept -> taxonomy.areDisjoint(concept, concept);
    return taxonomy.concepts().stream()
        .filter(isEmpty)
        .filter(
            concept ->
                taxonomy.parents(concept).stream()
                    .noneMatch(
                        parent -> isEmpty.test(parent) && !taxonomy.entails(parent, concept)))
        .map(
            concept ->
                Diagnostic.warning(
                    "unsatisfiable-concept",
                    place,
                    "Nothing can be "
                        + concept
                        + ", because: "
                        + String.join("; ", structure.clash(Symbols.of(concept)))
                        + ".",
                    "Correct one of these axioms."))
        .toList();
  }
}
