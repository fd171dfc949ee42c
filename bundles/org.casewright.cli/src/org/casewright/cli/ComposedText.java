package org.casewright.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.casewright.core.Numbers;
import org.casewright.dsl.print.DomainText;
import org.casewright.dsl.print.Printer;
import org.casewright.engine.Domain;
import org.casewright.engine.accept.Proposal;
import org.casewright.engine.compose.Reduction;
import org.casewright.rules.Rule;
import org.casewright.rules.Words;
import org.casewright.rules.compose.Family;
import org.casewright.rules.logic.Footprint;
import org.casewright.rules.logic.Regions;

/** What {@code compose} prints: rules of the language, with comments on where they come from. */
final class ComposedText {
  private final Domain domain;
  private final Path file;
  private final Printer printer;

  /**
   * @param file where the text will be saved, which its paths are relative to
   */
  ComposedText(Domain domain, Path file) {
    this.domain = domain;
    this.file = file;
    this.printer = new Printer(domain.vocabulary());
  }

  String composites(List<Rule> composites) {
    Regions logic = new Regions(domain.vocabulary());
    return composites.stream()
        .map(
            rule ->
                comment(String.join(" then ", rule.steps()))
                    + (Footprint.of(rule, logic).admitsIdenticalProblems()
                        ? comment("It fires even when source and target are the same problem.")
                        : "")
                    + printer.expanded(rule))
        .collect(Collectors.joining("\n"));
  }

  String proposals(List<Proposal> proposals) {
    return DomainText.header(domain, file)
        + proposals.stream()
            .map(
                proposal ->
                    "\n"
                        + comment(
                            "From the pattern "
                                + proposal.pattern()
                                + ", which "
                                + Numbers.count(proposal.itemsets().size(), "itemset")
                                + " matched.")
                        + printer.expanded(proposal.rule()))
            .collect(Collectors.joining());
  }

  String family(Reduction reduction) {
    Set<Rule> written = Set.copyOf(domain.knowledge().rules());
    // A header would import the very rules that the family is to replace.
    StringBuilder text =
        new StringBuilder(written.isEmpty() ? DomainText.header(domain, file) + "\n" : "")
            .append(comment(reduction.summary()));
    reduction
        .family()
        .members()
        .forEach(member -> text.append('\n').append(printer.expanded(member)));
    text.append(reduction.family().dropped().isEmpty() ? "" : "\n");
    Words words = new Words(domain.vocabulary());
    for (Family.Derivation derivation : reduction.family().dropped()) {
      Rule rule = derivation.rule();
      String steps =
          derivation.steps().stream().map(Rule::name).collect(Collectors.joining(" then "));
      text.append(
          comment(
              rule.name()
                  + (steps.isEmpty() ? " can never fire." : " follows from " + steps + ".")
                  + (written.contains(rule) ? "" : " " + words.rule(rule))));
    }
    return text.toString();
  }

  private static String comment(String text) {
    return "// " + text.replaceAll("\\R", " ") + "\n";
  }
}
