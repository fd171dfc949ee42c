package org.casewright.dsl.print;

import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.casewright.core.properties.CutPoints;
import org.casewright.domain.CaseSource;
import org.casewright.domain.Domain;
import org.casewright.runtime.cases.SymbolColumn;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Vocabulary;

/** Writes a first file for a table, in which the analyst finds all that was assumed about it. */
public final class DomainDraft {
  private static final int MOST_LISTED = 24;

  private DomainDraft() {}

  /**
   * @param file where the text will be saved
   */
  public static String of(Domain domain, Path file) {
    Vocabulary vocabulary = CutPoints.choose(domain.cases());
    StringBuilder text =
        new StringBuilder(
            "domain "
                + Quoting.name(domain.name())
                + "\n\n"
                + Printer.source(withSolution(domain), file));
    for (Side side : Side.values()) {
      List<Attribute> attributes = vocabulary.attributes(side);
      if (!attributes.isEmpty()) {
        text.append("\n// ").append(heading(side)).append('\n');
        attributes.forEach(attribute -> text.append(declaration(attribute, domain)));
      }
    }
    return text.toString();
  }

  /** Names the solution column even if it was only taken by default. */
  private static CaseSource withSolution(Domain domain) {
    CaseSource source = domain.sourceToRecord();
    List<String> solution =
        !source.solution().isEmpty()
            ? source.solution()
            : domain.vocabulary().attributes(Side.SOLUTION).stream()
                .filter(attribute -> !attribute.isBare())
                .map(Attribute::name)
                .toList();
    return new CaseSource(
        source.file(),
        solution,
        source.ignore(),
        source.info(),
        source.ontology(),
        source.reading());
  }

  private static String heading(Side side) {
    return switch (side) {
      case PROBLEM ->
          "The problem. Move a cut to where it matters; order symbols as in low < medium < high.";
      case SOLUTION -> "The solution.";
      case INFO -> "Shown with a case, never compared.";
    };
  }

  private static String declaration(Attribute attribute, Domain domain) {
    boolean isListable =
        (attribute.kind() == Kind.SYMBOL || attribute.kind() == Kind.SET)
            && attribute.side() != Side.INFO
            && !attribute.isText();
    if (!isListable) {
      return Printer.attribute(
          attribute.kind() == Kind.ORDERED ? attribute : attribute.withLevels(List.of()));
    }
    Set<String> symbols = new LinkedHashSet<>(attribute.levels());
    ((SymbolColumn) domain.stated().column(attribute.name()))
        .dictionary().stream()
            .flatMap(value -> value.names().stream())
            .sorted()
            .forEach(symbols::add);
    // A hierarchy already says which symbols there are.
    boolean isListed =
        symbols.size() <= MOST_LISTED
            && Collections.disjoint(symbols, domain.vocabulary().taxonomy().concepts());
    return Printer.attribute(attribute.withLevels(isListed ? List.copyOf(symbols) : List.of()));
  }
}
