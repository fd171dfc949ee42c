package org.casewright.dsl.assist;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.casewright.domain.CaseSource;
import org.casewright.domain.open.Declarations;
import org.casewright.domain.open.Opener;
import org.casewright.dsl.names.Scope;
import org.casewright.dsl.names.Symbol;
import org.casewright.dsl.names.Symbol.Sort;
import org.casewright.dsl.translate.Analysis;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.SymbolColumn;
import org.casewright.runtime.text.CellWords;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Vocabulary;

/** Tells which table or ontology a name comes from. */
final class Origins {
  private Origins() {}

  static Optional<Path> of(Symbol symbol, Analysis analysis, Progress progress) {
    Declarations declared = analysis.declarations();
    List<Path> ontologies = new ArrayList<>(declared.ontologies());
    for (CaseSource source : declared.sources()) {
      source.ontology().ifPresent(ontologies::add);
    }
    for (Path ontology : ontologies) {
      if (holds(
          symbol,
          new Declarations(
              declared.name(),
              declared.file(),
              List.of(),
              List.of(),
              List.of(ontology),
              List.of(),
              declared.style(),
              declared.readings()),
          progress)) {
        return Optional.of(ontology);
      }
    }
    return declared.sources().stream()
        .filter(
            source ->
                source.solution().contains(symbol.name())
                    || source.ignore().contains(symbol.name())
                    || holds(
                        symbol,
                        new Declarations(
                            declared.name(),
                            declared.file(),
                            List.of(),
                            declared.attributes(),
                            List.of(),
                            List.of(source),
                            declared.style(),
                            declared.readings()),
                        progress))
        .map(CaseSource::file)
        .findFirst();
  }

  private static boolean holds(Symbol symbol, Declarations alone, Progress progress) {
    CaseBase cases = Opener.open(alone, progress).stated();
    Vocabulary vocabulary = cases.vocabulary();
    if (symbol.sort() == Sort.CASE) {
      return cases.ids().contains(symbol.name());
    }
    if (symbol.sort() == Sort.ATTRIBUTE) {
      return vocabulary.attributes().stream()
          .map(Attribute::name)
          .anyMatch(
              name ->
                  alone.sources().isEmpty()
                      ? hasRole(name, symbol.name())
                      : (name + ".").startsWith(symbol.name() + ".")
                          && IntStream.range(0, cases.size())
                              .anyMatch(cases.column(name)::isKnown));
    }
    // Values link to concepts even if they are spelt a little differently.
    return (symbol.sort() == Sort.CONCEPT || symbol.sort() == Sort.VALUE)
        && symbols(cases, symbol.owner())
            .map(CellWords::conceptKey)
            .anyMatch(CellWords.conceptKey(symbol.name())::equals);
  }

  /** An ontology has no paths, only the properties that they are made of. */
  private static boolean hasRole(String path, String attribute) {
    return Stream.of(path.split("\\."))
        .map(CellWords::conceptKey)
        .anyMatch(
            CellWords.conceptKey(attribute.substring(attribute.lastIndexOf('.') + 1))::equals);
  }

  private static Stream<String> symbols(CaseBase cases, String owner) {
    Stream<String> used =
        cases.vocabulary().attributes().stream()
            .filter(
                attribute ->
                    attribute.side() != Side.INFO
                        && (owner.isEmpty() || owner.equals(attribute.name())))
            .flatMap(
                attribute ->
                    cases.column(attribute.name()) instanceof SymbolColumn column
                        ? Scope.usedIn(column).stream()
                        : attribute.levels().stream()
                            .filter(
                                level ->
                                    SymbolCounts.of(
                                            new Symbol(Sort.VALUE, level, attribute.name()), cases)
                                        > 0));
    return Stream.concat(cases.vocabulary().taxonomy().concepts().stream(), used);
  }
}
