package org.casewright.dsl.edit;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.casewright.core.FilePaths;
import org.casewright.domain.Domain;
import org.casewright.dsl.ast.AttributeDecl;
import org.casewright.dsl.ast.CutOption;
import org.casewright.dsl.ast.Member;
import org.casewright.dsl.ast.RetrievalDecl;
import org.casewright.dsl.ast.RuleDecl;
import org.casewright.dsl.names.Report;
import org.casewright.dsl.print.AttributeText;
import org.casewright.dsl.print.DomainText;
import org.casewright.dsl.print.Printer;
import org.casewright.dsl.syntax.Parsed;
import org.casewright.dsl.syntax.Replacement;
import org.casewright.dsl.syntax.Token;
import org.casewright.rules.itemsets.RuleNames;
import org.casewright.runtime.Place;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.similarity.Retrieval;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Vocabulary;
import org.eclipse.emf.ecore.EObject;

/**
 * Adds rules to the text of a {@code .cw} file, and takes them out again. It reads and writes no
 * file, so the text may as well be an editor's. An empty text stands for a file that is yet to be
 * made, and a text with a syntax error is refused.
 */
public final class RuleEdits {
  private final Domain domain;
  private final Path file;
  private final List<Attribute> newlyCut;

  /**
   * What adding rules did.
   *
   * @param text the file's new text
   * @param added the declaration of each rule that was new, by its name
   * @param names for each of the rules its name in the file, whether it is new or was there before
   * @param place where the last of them stands
   */
  public record RulesAdded(
      String text, Map<String, String> added, List<String> names, Place place) {}

  /**
   * What taking rules out did.
   *
   * @param removed by its name, each declaration as it stood
   * @param edited the names of those that someone had changed in more than their layout
   * @param missing the names of those that the text has neither by name nor by what they say
   */
  public record RulesRemoved(
      String text, Map<String, String> removed, List<String> edited, List<String> missing) {}

  /**
   * @param domain as opened from the file, or from its cases if there is no file yet
   * @param cuts by attribute, the cut points that the rules were found with; they are written down
   *     with the first new rule, for attributes that have none
   */
  public RuleEdits(Domain domain, Path file, Map<String, List<Double>> cuts) {
    Vocabulary before = domain.vocabulary();
    Vocabulary after =
        before.map(
            one ->
                one.cuts().isEmpty() && one.kind().isRanged()
                    ? one.withCuts(cuts.getOrDefault(one.name(), List.of()))
                    : one);
    this.domain = domain.with(after);
    this.file = file;
    this.newlyCut =
        after.attributes().stream()
            .filter(one -> !one.cuts().equals(before.attribute(one.name()).cuts()))
            .toList();
  }

  /** With the cut points filled in. */
  public Domain domain() {
    return domain;
  }

  public Path file() {
    return file;
  }

  /**
   * Appends the rules that neither the text nor its imports have, under names that are free. A new
   * file refers to its cases, even if it gets no rule.
   */
  public RulesAdded add(String text, List<Rule> rules) {
    Printer printer = new Printer(domain.vocabulary());
    Parsed before = parse(text);
    Map<String, RuleDecl> declared = rulesOf(before);
    List<Rule> known = new ArrayList<>(domain.knowledge().rules());
    known.removeIf(old -> !declared.containsKey(old.name()) && !isImported(old));
    Set<String> taken = new HashSet<>(declared.keySet());
    known.forEach(old -> taken.add(old.name()));

    Map<String, String> added = new LinkedHashMap<>();
    List<String> names = new ArrayList<>();
    for (Rule rule : rules) {
      Optional<String> present =
          Optional.ofNullable(declared.get(rule.name()))
              .filter(namesake -> reads(before, namesake, printer.rule(rule)))
              .map(namesake -> rule.name())
              .or(
                  () ->
                      known.stream().filter(old -> isSame(old, rule)).map(Rule::name).findFirst());
      Rule named = rule.withName(present.orElseGet(() -> RuleNames.unique(rule.name(), taken)));
      names.add(named.name());
      if (present.isEmpty()) {
        taken.add(named.name());
        known.add(named);
        added.put(named.name(), printer.rule(named));
      }
    }
    Parsed after = before.edited(withRules(before, added.values())).requireSound();
    Place place = names.isEmpty() ? Place.of(file) : placeOf(names.get(names.size() - 1), after);
    return new RulesAdded(after.text(), added, names, place);
  }

  /** Takes out what was added. A rule is known by its name, or after a rename by what it says. */
  public RulesRemoved remove(String text, Map<String, String> added) {
    Parsed parsed = parse(text);
    Map<String, RuleDecl> declared = rulesOf(parsed);
    Map<String, String> removed = new LinkedHashMap<>();
    List<String> edited = new ArrayList<>();
    List<String> missing = new ArrayList<>();
    added.forEach(
        (given, printed) ->
            Optional.of(given)
                .filter(declared::containsKey)
                .or(() -> renamed(parsed, Parsed.of(file, printed)))
                .ifPresentOrElse(
                    name -> {
                      RuleDecl rule = rulesOf(parsed).get(name);
                      removed.put(name, parsed.textOf(parsed.span(rule)) + "\n");
                      if (!reads(parsed, rule, printed)) {
                        edited.add(name);
                      }
                    },
                    () -> missing.add(given)));
    removed.replaceAll((name, rule) -> rule.replace(parsed.lineBreak(), "\n"));
    List<Replacement> deletions =
        removed.keySet().stream().map(declared::get).map(new Edits(parsed)::delete).toList();
    return new RulesRemoved(Replacement.apply(text, deletions), removed, edited, missing);
  }

  private static Optional<String> renamed(Parsed parsed, Parsed printed) {
    String body =
        printed.textOf(printed.span(printed.declarations(RuleDecl.class).get(0).getBody()));
    return parsed.declarations(RuleDecl.class).stream()
        .filter(rule -> rule.getBody() != null && reads(parsed, rule.getBody(), body))
        .map(rule -> Report.text(rule.getTitle()))
        .findFirst();
  }

  /** Puts back what {@link #remove} took out. */
  public String restore(String text, Map<String, String> removed) {
    Parsed parsed = parse(text);
    Map<String, String> missing = new LinkedHashMap<>(removed);
    missing.keySet().removeAll(rulesOf(parsed).keySet());
    return withRules(parsed, missing.values());
  }

  private Parsed parse(String text) {
    return Parsed.of(file, text).requireSound();
  }

  private String withRules(Parsed before, Collection<String> rules) {
    Parsed start =
        before.text().isBlank() ? before.edited(DomainText.header(domain, file)) : before;
    if (rules.isEmpty()) {
      return start.text();
    }
    Edits edits = new Edits(start);
    String prepared =
        edits.appended(edits.appended(start.text(), missingCuts(start)), missingRetrieval(start));
    return edits.appended(prepared, String.join("\n", rules));
  }

  /** Keeps the first rules from changing how cases are retrieved. */
  private String missingRetrieval(Parsed parsed) {
    return domain.knowledge().needsRetrievalForRules()
            && parsed.declarations(RetrievalDecl.class).isEmpty()
        ? Printer.retrieval(Retrieval.NEAREST)
        : "";
  }

  /** Cut points that were typed meanwhile win. */
  private String missingCuts(Parsed parsed) {
    Set<String> cut = new HashSet<>();
    parsed.declarations(AttributeDecl.class).forEach(one -> collectCut("", one.getMember(), cut));
    return newlyCut.stream()
        .filter(one -> !cut.contains(one.name()))
        .map(
            one ->
                Attribute.of(one.name(), one.kind(), one.side())
                    .withNotation(one.notation())
                    .withLevels(one.levels())
                    .withCuts(one.cuts()))
        .map(one -> new AttributeText(one).refinement())
        .collect(Collectors.joining());
  }

  private static void collectCut(String prefix, Member member, Set<String> cut) {
    String name = prefix + Report.text(member.getWord());
    member.getMembers().forEach(inner -> collectCut(name + ".", inner, cut));
    if (member.getOptions().stream().anyMatch(CutOption.class::isInstance)) {
      cut.add(name);
    }
  }

  private Place placeOf(String name, Parsed parsed) {
    return Optional.ofNullable(rulesOf(parsed).get(name))
        .map(rule -> parsed.place(parsed.span(rule).offset()))
        .orElseGet(() -> domain.knowledge().placeOf("rule", name));
  }

  private boolean isImported(Rule rule) {
    String home = domain.knowledge().placeOf("rule", rule.name()).file();
    return !home.isEmpty() && !FilePaths.isSame(Path.of(home), file);
  }

  private static Map<String, RuleDecl> rulesOf(Parsed parsed) {
    Map<String, RuleDecl> byName = new LinkedHashMap<>();
    parsed
        .declarations(RuleDecl.class)
        .forEach(rule -> byName.putIfAbsent(Report.text(rule.getTitle()), rule));
    return byName;
  }

  private static boolean isSame(Rule one, Rule other) {
    return Set.copyOf(one.conditions()).equals(Set.copyOf(other.conditions()))
        && Set.copyOf(one.changes()).equals(Set.copyOf(other.changes()));
  }

  /** Whether the declaration has the same words and comments as the printed one. */
  private static boolean reads(Parsed parsed, EObject rule, String printed) {
    return words(parsed.textOf(parsed.span(rule))).equals(words(printed));
  }

  private static List<String> words(String text) {
    return Token.all(text).stream().map(Token::text).toList();
  }
}
