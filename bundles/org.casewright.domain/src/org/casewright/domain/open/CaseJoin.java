package org.casewright.domain.open;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Place;
import org.casewright.runtime.cases.Case;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Notation;
import org.casewright.runtime.vocabulary.Vocabulary;

/** Puts the cases of several sources into one case base. */
final class CaseJoin {
  /** Cases from one file. */
  record FileCases(Path file, CaseBase cases) {}

  private CaseJoin() {}

  /** The parts' attributes in their order, then the declared ones that no part has. */
  static List<Attribute> attributes(List<FileCases> parts, List<Attribute> declared) {
    Map<String, Attribute> byName = new LinkedHashMap<>();
    for (FileCases part : parts) {
      for (Attribute attribute : part.cases().vocabulary().attributes()) {
        byName.merge(
            attribute.name(), attribute, (first, second) -> reconcile(first, second, part));
      }
    }
    declared.forEach(attribute -> byName.putIfAbsent(attribute.name(), attribute));
    return List.copyOf(byName.values());
  }

  static CaseBase join(Vocabulary vocabulary, List<FileCases> parts, List<Case> written) {
    if (parts.size() == 1 && written.isEmpty()) {
      return parts.get(0).cases().withVocabulary(vocabulary);
    }
    Set<String> writtenIds = written.stream().map(Case::id).collect(Collectors.toSet());
    Set<String> taken = new HashSet<>();
    List<Case> all = new ArrayList<>();
    for (FileCases part : parts) {
      // A table that counts its rows as an earlier one does would go on clashing as both grow.
      boolean countsAlike = part.cases().size() > 0 && taken.contains(part.cases().id(0));
      for (Case one : part.cases().cases()) {
        // Only a row that clashes yields, since tests refer to the others and to written cases.
        boolean yields = countsAlike || taken.contains(one.id()) || writtenIds.contains(one.id());
        String id = yields ? part.file().getFileName() + ":" + one.id() : one.id();
        while (taken.contains(id) || writtenIds.contains(id)) {
          id += "'";
        }
        taken.add(id);
        if (!countsAlike) {
          taken.add(one.id());
        }
        all.add(new Case(id, one.general(), one.values()));
      }
    }
    all.addAll(written);
    return CaseBase.of(vocabulary, all);
  }

  /** A few more rows may be too few to be known for sentences, so one text makes both text. */
  private static Attribute wider(Attribute first, Attribute second) {
    if (first.kind() == Kind.SET || second.kind() == Kind.SET) {
      return Attribute.of(first.name(), Kind.SET, first.side());
    }
    return Attribute.of(first.name(), Kind.SYMBOL, first.side())
        .withNotation(first.isText() || second.isText() ? Notation.TEXT : Notation.PLAIN);
  }

  private static Attribute reconcile(Attribute first, Attribute second, FileCases part) {
    boolean bothSymbolic = !first.kind().isRanged() && !second.kind().isRanged();
    boolean sameScale =
        first.kind() == second.kind()
            && first.notation() == second.notation()
            && (first.kind() != Kind.ORDERED || first.levels().equals(second.levels()));
    if (first.side() == second.side() && (bothSymbolic || sameScale)) {
      List<String> levels =
          Stream.concat(first.levels().stream(), second.levels().stream()).distinct().toList();
      return (sameScale ? first : wider(first, second)).withLevels(levels);
    }
    // A column that one file leaves empty says nothing about its kind.
    if (first.side() == second.side()
        && IntStream.range(0, part.cases().size())
            .noneMatch(part.cases().column(second.name())::isKnown)) {
      return first;
    }
    throw new InputException(
        "attribute-clash",
        Place.of(part.file()),
        "\""
            + first.name()
            + "\" is read as "
            + describe(second)
            + " here, but as "
            + describe(first)
            + " in an earlier source.",
        "Declare the attribute, and give it the same side in both sources.");
  }

  private static String describe(Attribute attribute) {
    return attribute.kind().name().toLowerCase(Locale.ROOT).replace('_', '/')
        + " ("
        + attribute.side().word()
        + ")";
  }
}
