package org.casewright.dsl;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.casewright.core.FilePaths;
import org.casewright.discovery.accept.PatternInstance;
import org.casewright.domain.Domain;
import org.casewright.dsl.print.DomainText;
import org.casewright.dsl.print.Printer;
import org.casewright.engine.compose.Reduction;
import org.casewright.rules.compose.Family;
import org.casewright.rules.logic.RuleOutcome;
import org.casewright.rules.logic.RuleProfile;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.regions.Regions;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.rules.RuleWords;
import org.casewright.runtime.similarity.Retrieval;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** What composing gives: rules of the language, with comments on where they come from. */
@NonNullByDefault
public final class ComposedText {
  private final Domain domain;
  private final Path file;
  private final Printer printer;

  /**
   * @param file where the text will be saved, which its paths are relative to
   */
  public ComposedText(Domain domain, Path file) {
    this.domain = domain;
    this.file = file;
    this.printer = new Printer(domain.vocabulary());
  }

  public String composites(List<Rule> composites) {
    Regions logic = new Regions(domain.vocabulary());
    return composites.stream()
        .map(
            rule ->
                comment(RuleWords.chain(rule.steps()))
                    + (changesIdenticalProblems(rule, logic)
                        ? comment(
                            "It changes the solution even when source and target are the same problem.")
                        : "")
                    + printer.expanded(rule))
        .collect(Collectors.joining("\n"));
  }

  public String proposals(List<PatternInstance> proposals) {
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

  /**
   * A file that stands alone: the domain's own without the dropped rules, or a new one for its
   * cases. If that cannot be, because the rules are spread over files, only the members are given.
   */
  public String family(Reduction reduction, boolean oneFile) {
    Set<String> written =
        domain.knowledge().rules().stream().map(Rule::name).collect(Collectors.toSet());
    // A composite is written out, since its steps may be gone.
    Set<String> staying =
        reduction.family().members().stream()
            .filter(rule -> rule.steps().isEmpty())
            .map(Rule::name)
            .filter(written::contains)
            .collect(Collectors.toSet());
    Set<String> going =
        written.stream().filter(name -> !staying.contains(name)).collect(Collectors.toSet());
    Path own = domain.source().file();
    boolean standsAlone =
        oneFile
            && going.stream()
                .allMatch(
                    name ->
                        FilePaths.isSame(
                            own, Path.of(domain.knowledge().placeOf("rule", name).file())));
    StringBuilder text = new StringBuilder();
    if (standsAlone) {
      text.append(
              (written.isEmpty()
                      ? DomainText.header(domain, file)
                      : DomainFiles.copyWithout(own, going, file))
                  .stripTrailing())
          .append("\n\n");
    }
    if (standsAlone
        && domain.knowledge().needsRetrievalForRules()
        && !reduction.family().members().isEmpty()) {
      text.append(Printer.retrieval(Retrieval.NEAREST)).append('\n');
    }
    text.append(comment(reduction.summary()));
    reduction
        .harmful()
        .forEach(
            (rule, gain) ->
                text.append(comment(rule.name() + " is left out: it " + gain.describe() + ".")));
    reduction.family().members().stream()
        .filter(member -> !standsAlone || !staying.contains(member.name()))
        .forEach(member -> text.append('\n').append(printer.expanded(member)));
    text.append(reduction.family().dropped().isEmpty() ? "" : "\n");
    RuleWords words = new RuleWords(domain.vocabulary());
    for (Family.Derivation derivation : reduction.family().dropped()) {
      Rule rule = derivation.rule();
      String steps = RuleWords.chain(derivation.steps().stream().map(Rule::name).toList());
      text.append(
          comment(
              rule.name()
                  + (steps.isEmpty() ? " can never fire." : " follows from " + steps + ".")
                  + (written.contains(rule.name()) ? "" : " " + words.rule(rule))));
    }
    return text.toString();
  }

  private static boolean changesIdenticalProblems(Rule rule, Regions logic) {
    RuleProfile profile = RuleProfile.of(rule, logic);
    return profile.footprint().admitsIdenticalProblems()
        && RuleOutcome.of(profile, profile.footprint(), logic).actsWithoutDifference();
  }

  private static String comment(String text) {
    return "// " + text.replaceAll("\\R", " ") + "\n";
  }
}
