package org.casewright.dsl.translate;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.casewright.dsl.ast.AxiomDecl;
import org.casewright.dsl.ast.ConceptDecl;
import org.casewright.dsl.ast.Declaration;
import org.casewright.dsl.ast.DisjointDecl;
import org.casewright.dsl.ast.Word;
import org.casewright.dsl.names.Declaring;
import org.casewright.dsl.names.Mention;
import org.casewright.dsl.names.Report;
import org.casewright.dsl.names.Scope;
import org.casewright.dsl.names.Symbol;
import org.casewright.runtime.Severity;
import org.casewright.runtime.Spelling;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.eclipse.xtext.EcoreUtil2;

/** Warns of names that declare themselves by being written, and look like typos. */
final class SuspectNames {
  private SuspectNames() {}

  /** A parent, say, that nothing else names, and that is spelt nearly like another concept. */
  static void checkConcepts(Scope scope, Report report) {
    Map<String, List<Mention>> byName =
        report.mentions().stream()
            .filter(mention -> mention.symbol().sort() == Symbol.Sort.CONCEPT)
            .collect(Collectors.groupingBy(mention -> mention.symbol().name()));
    Taxonomy taxonomy = scope.taxonomy();
    byName.forEach(
        (name, mentions) -> {
          Word word = mentions.get(0).word();
          Declaration around = EcoreUtil2.getContainerOfType(word, Declaration.class);
          if (mentions.size() == 1
              && !mentions.get(0).declares()
              && taxonomy.parents(name).isEmpty()
              && (around instanceof ConceptDecl
                  || around instanceof DisjointDecl
                  || around instanceof AxiomDecl)
              && scope.attributes(Set.of(Side.values())).stream()
                  .noneMatch(attribute -> scope.isValue(attribute, name))) {
            Spelling.closest(
                    name,
                    taxonomy.concepts().stream()
                        .filter(other -> isTypo(name, other) && !taxonomy.entails(other, name))
                        .toList())
                .ifPresent(
                    meant ->
                        report.unknown(
                            Severity.WARNING,
                            word,
                            "unknown-concept",
                            "\"" + name + "\" is named only here.",
                            List.of(meant),
                            () ->
                                List.of(
                                    Declaring.concept(
                                        report.files().fileOf(word), word, Optional.empty()))));
          }
        });
  }

  /** Names such as Grade1 and Grade2, or TypeA and TypeB, differ on purpose. */
  private static boolean isTypo(String name, String other) {
    return name.length() > 3
        && Math.abs(name.length() - other.length()) <= 1
        && !stem(name).equals(stem(other));
  }

  private static String stem(String name) {
    return name.replaceAll("\\d+|(?<=[^A-Z])[A-Z]{1,3}$", "");
  }
}
