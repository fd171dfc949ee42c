package org.casewright.dsl.translate;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.casewright.domain.CaseSource;
import org.casewright.domain.Domain;
import org.casewright.dsl.names.Mention;
import org.casewright.dsl.names.Symbol;

/** Keeps a column that the files use as an attribute from being taken for an identifier. */
final class UsedColumns {
  private UsedColumns() {}

  /** The columns that the files name in vain, because their looks made them identifiers. */
  static Set<String> takenForIdentifiers(List<CaseSource> declared, Analysis analysis) {
    Set<String> guessed = new HashSet<>();
    List<CaseSource> origins = analysis.domain().map(Domain::origins).orElse(List.of());
    for (int at = 0; at < origins.size(); at++) {
      if (declared.get(at).identifiers().isEmpty()) {
        origins.get(at).identifiers().ifPresent(guessed::addAll);
      }
    }
    guessed.removeIf(name -> analysis.scope().find(name).isPresent());
    return guessed.isEmpty()
        ? guessed
        : analysis.report().mentions().stream()
            .map(Mention::symbol)
            .filter(symbol -> symbol.sort() == Symbol.Sort.ATTRIBUTE)
            .map(Symbol::name)
            .filter(guessed::contains)
            .collect(Collectors.toSet());
  }

  /** The sources with the identifiers that the analysis found, but for these columns. */
  static List<CaseSource> keeping(
      Set<String> columns, List<CaseSource> declared, Analysis analysis) {
    List<CaseSource> sources = new ArrayList<>(declared);
    List<CaseSource> origins = analysis.domain().orElseThrow().origins();
    for (int at = 0; at < sources.size(); at++) {
      CaseSource origin = origins.get(at);
      if (declared.get(at).identifiers().isEmpty()) {
        sources.set(
            at,
            origin.withIdentifiers(
                origin
                    .identifiers()
                    .map(all -> all.stream().filter(one -> !columns.contains(one)).toList())));
      }
    }
    return sources;
  }
}
