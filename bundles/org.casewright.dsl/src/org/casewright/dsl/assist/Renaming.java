package org.casewright.dsl.assist;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.casewright.dsl.ast.BecauseRemark;
import org.casewright.dsl.ast.FindingItem;
import org.casewright.dsl.ast.PartitionDecl;
import org.casewright.dsl.ast.PatternDecl;
import org.casewright.dsl.ast.Wildcard;
import org.casewright.dsl.names.Mention;
import org.casewright.dsl.names.Report;
import org.casewright.dsl.names.Scope;
import org.casewright.dsl.names.Symbol;
import org.casewright.dsl.names.Symbol.Sort;
import org.casewright.dsl.print.Printer;
import org.casewright.dsl.print.Quoting;
import org.casewright.dsl.syntax.Glob;
import org.casewright.dsl.syntax.Parsed;
import org.casewright.dsl.syntax.Replacement;
import org.casewright.dsl.translate.Analysis;
import org.casewright.rules.RulePattern;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Progress;
import org.casewright.runtime.vocabulary.Kind;
import org.eclipse.xtext.EcoreUtil2;

/** Renames by changing words alone, and refuses whatever would change a file's meaning. */
final class Renaming {
  private final Analysis analysis;
  private final Mention start;
  private final Symbol symbol;

  Renaming(Analysis analysis, int offset, Progress progress) {
    this.analysis = analysis;
    Parsed file = analysis.files().roots().get(0);
    this.start =
        Occurrences.at(analysis, offset)
            .filter(mention -> !Set.of(Sort.FILE, Sort.TYPE).contains(mention.symbol().sort()))
            .orElseThrow(
                () ->
                    new InputException(
                        "cannot-rename",
                        file.place(offset),
                        "There is no name here.",
                        "Put the cursor on a concept, attribute, case or rule."));
    this.symbol = start.symbol();
    requireSound(analysis);
    if (symbol.sort() == Sort.VALUE
        && analysis
            .scope()
            .find(symbol.owner())
            .filter(owner -> owner.kind() == Kind.YES_NO)
            .isPresent()) {
      throw refusal("Yes and no belong to the language.", "");
    }
    requireOwn(analysis, progress);
  }

  Symbol symbol() {
    return symbol;
  }

  Replacement current() {
    return new Replacement(analysis.files().span(start.word()), Report.text(start.word()));
  }

  List<Replacement> to(String typed, List<Analysis> related) {
    String name = fullName(Quoting.read(typed).orElse(typed));
    if (name.equals(symbol.name())) {
      return List.of();
    }
    Set<Replacement> replacements = new LinkedHashSet<>();
    for (Analysis other : related) {
      requireSound(other);
      requireOwn(other, Progress.NONE);
      requireFree(name, other);
      for (Mention mention : affected(other)) {
        replacement(mention, name, other).ifPresent(replacements::add);
      }
    }
    if (symbol.sort() == Sort.VARIABLE) {
      inTemplate(name).forEach(replacements::add);
    }
    return List.copyOf(replacements);
  }

  private String fullName(String typed) {
    if (typed.isBlank()) {
      throw refusal("A name cannot be empty.", "");
    }
    if (symbol.sort() == Sort.VARIABLE) {
      return RulePattern.isVariable(typed) ? typed : "?" + typed;
    }
    String group =
        Occurrences.mentions(symbol, analysis)
            .filter(Mention::declares)
            .map(Renaming::group)
            .findFirst()
            .orElse("");
    return typed.startsWith(group) ? typed : group + typed;
  }

  /** The path of the groups around a nested attribute's declaration. */
  private static String group(Mention mention) {
    String name = mention.symbol().name();
    return mention.symbol().sort() == Sort.ATTRIBUTE
        ? name.substring(0, name.length() - Report.text(mention.word()).length())
        : "";
  }

  /** The symbol's mentions, and for a group those of all its members. */
  private List<Mention> affected(Analysis other) {
    boolean isGroup =
        symbol.sort() == Sort.ATTRIBUTE && other.scope().find(symbol.name()).isEmpty();
    return Stream.concat(
            Occurrences.mentions(symbol, other),
            other.report().mentions().stream()
                .filter(
                    mention ->
                        isGroup
                            && mention.symbol().sort() == Sort.ATTRIBUTE
                            && mention.symbol().name().startsWith(symbol.name() + ".")))
        .toList();
  }

  private Optional<Replacement> replacement(Mention mention, String name, Analysis other) {
    String group = group(mention);
    if (group.length() > symbol.name().length()) {
      return Optional.empty();
    }
    String renamed = name + mention.symbol().name().substring(symbol.name().length());
    if (!renamed.startsWith(group)) {
      throw refusal("The attribute would leave its group.", "Move its declaration by hand.");
    }
    String written =
        symbol.sort() == Sort.TEST
            ? Quoting.quote(renamed)
            : symbol.sort() == Sort.VARIABLE
                ? Quoting.variable(renamed)
                : Quoting.name(renamed.substring(group.length()));
    return Optional.of(new Replacement(other.files().span(mention.word()), written));
  }

  private Stream<Replacement> inTemplate(String name) {
    Pattern variable =
        Pattern.compile(Pattern.quote(symbol.name()) + "(?![\\p{L}\\d_]|[-.][\\p{L}\\d_])");
    return EcoreUtil2.getAllContentsOfType(
            EcoreUtil2.getContainerOfType(start.word(), PatternDecl.class), BecauseRemark.class)
        .stream()
        .map(BecauseRemark::getExplanation)
        .map(
            text ->
                new Replacement(
                    analysis.files().span(text),
                    Quoting.quote(String.join(name, variable.split(Report.text(text), -1)))));
  }

  private void requireSound(Analysis other) {
    // Reading gives up a declaration at its first error, and would miss the names after it.
    if (!other.faults().isEmpty()) {
      throw refusal(
          "Renaming needs files without errors, and there is one at "
              + other.faults().get(0).place()
              + ".",
          "Mend that first.");
    }
  }

  private void requireOwn(Analysis other, Progress progress) {
    Origins.of(symbol, other, progress)
        .ifPresent(
            file -> {
              throw refusal(
                  "\""
                      + symbol.name()
                      + "\" comes from "
                      + file.getFileName()
                      + ", which Casewright does not change.",
                  "Rename it there first.");
            });
    if (symbol.sort() == Sort.ATTRIBUTE
        && other
            .scope()
            .find(symbol.name())
            .filter(attribute -> attribute.isBare() || Printer.NOTE.equals(attribute.name()))
            .isPresent()) {
      throw refusal("\"" + symbol.name() + "\" has its own meaning in the language.", "");
    }
  }

  private void requireFree(String name, Analysis other) {
    Scope scope = other.scope();
    boolean isTaken =
        Occurrences.mentions(new Symbol(symbol.sort(), name, symbol.owner()), other)
                .findAny()
                .isPresent()
            || switch (symbol.sort()) {
              case ATTRIBUTE -> scope.find(name).isPresent() || scope.isConcept(name);
              case CONCEPT ->
                  scope.find(name).isPresent()
                      || scope.isConcept(name)
                      || scope.vocabulary().attributes().stream()
                          .anyMatch(one -> scope.isValue(one, name));
              case VALUE ->
                  scope.isConcept(name)
                      || scope
                          .find(symbol.owner())
                          .filter(owner -> scope.isValue(owner, name))
                          .isPresent();
              case CASE ->
                  other.domain().filter(domain -> domain.cases().ids().contains(name)).isPresent();
              default -> false;
            };
    if (isTaken) {
      throw refusal("The name \"" + name + "\" is taken.", "Choose another.");
    }
    if (symbol.sort() == Sort.ATTRIBUTE) {
      requireSameFindings(name, other);
    }
  }

  private void requireSameFindings(String name, Analysis other) {
    Set<String> tails =
        affected(other).stream()
            .map(mention -> mention.symbol().name().substring(symbol.name().length()))
            .collect(Collectors.toSet());
    for (PartitionDecl partition : other.files().declarations(PartitionDecl.class)) {
      for (FindingItem item : partition.getFindings()) {
        if (item instanceof Wildcard wildcard
            && tails.stream()
                .anyMatch(
                    tail ->
                        Glob.of(wildcard).fits(symbol.name() + tail)
                            != Glob.of(wildcard).fits(name + tail))) {
          throw refusal(
              "The new name would change what the pattern at "
                  + other.files().place(wildcard)
                  + " stands for.",
              "List the findings there by name first.");
        }
      }
    }
  }

  private InputException refusal(String cause, String remedy) {
    return new InputException("cannot-rename", analysis.files().place(start.word()), cause, remedy);
  }
}
