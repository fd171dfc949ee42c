package org.casewright.dsl.assist;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.casewright.core.FilePaths;
import org.casewright.dsl.names.Mention;
import org.casewright.dsl.names.Symbol;
import org.casewright.dsl.names.Symbol.Sort;
import org.casewright.dsl.syntax.Parsed;
import org.casewright.dsl.translate.Analysis;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;

/** Looks names up among the mentions that reading the files recorded. */
final class Occurrences {
  private Occurrences() {}

  /** The mention under the cursor, in the file that was analysed. */
  static Optional<Mention> at(Analysis analysis, int offset) {
    Parsed file = analysis.files().roots().get(0);
    List<EObject> touched =
        IntStream.of(offset, offset - 1)
            .mapToObj(at -> NodeModelUtils.findLeafNodeAtOffset(file.root(), at))
            .filter(leaf -> leaf != null && !leaf.isHidden())
            .map(NodeModelUtils::findActualSemanticObjectFor)
            .toList();
    return analysis.report().mentions().stream()
        .filter(mention -> touched.contains(mention.word()))
        .findFirst();
  }

  static List<Occurrence> of(Symbol symbol, List<Analysis> analyses) {
    return analyses.stream()
        .flatMap(
            analysis ->
                mentions(symbol, analysis)
                    .map(
                        mention ->
                            new Occurrence(
                                analysis.files().span(mention.word()), mention.declares())))
        .distinct()
        .sorted(
            Comparator.comparing((Occurrence one) -> one.span().file())
                .thenComparingInt(one -> one.span().offset()))
        .toList();
  }

  static Stream<Mention> mentions(Symbol symbol, Analysis analysis) {
    return analysis.report().mentions().stream()
        .filter(mention -> areSame(symbol, mention.symbol()));
  }

  /** The files that declare the symbol, or else all that mention it or name a source. */
  static Set<Path> homes(Symbol symbol, Analysis analysis) {
    List<Parsed> declaring =
        mentions(symbol, analysis)
            .filter(Mention::declares)
            .map(mention -> analysis.files().fileOf(mention.word()))
            .toList();
    return (declaring.isEmpty() ? analysis.files().files() : declaring)
        .stream().map(file -> FilePaths.real(file.file())).collect(Collectors.toSet());
  }

  /** What is a plain value in one file becomes a concept in a file that gives it a parent. */
  private static boolean areSame(Symbol first, Symbol second) {
    return first.name().equals(second.name())
        && (first.sort() == second.sort()
            ? first.owner().equals(second.owner())
            : EnumSet.of(first.sort(), second.sort()).equals(EnumSet.of(Sort.CONCEPT, Sort.VALUE)));
  }
}
