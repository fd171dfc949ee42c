package org.casewright.workbench.session;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.casewright.core.FilePaths;
import org.casewright.core.properties.Property;
import org.casewright.discovery.mine.MiningRun;
import org.casewright.domain.CaseSource;
import org.casewright.domain.Domain;
import org.casewright.dsl.DomainFiles;
import org.casewright.dsl.print.AttributeText;
import org.casewright.dsl.print.DomainText;
import org.casewright.dsl.print.Printer;
import org.casewright.dsl.print.Quoting;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Place;
import org.casewright.runtime.Progress;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Vocabulary;
import org.casewright.workbench.domain.DomainCache;
import org.casewright.workbench.kit.FileEdits;

/** The {@code .cw} file that a run's accepted itemsets go to. To be used in the background. */
public final class RuleFile {
  private final Domain domain;
  private final Path file;
  private final List<Attribute> chosenCuts;
  private final Printer printer;

  /**
   * What writing did.
   *
   * @param added the text of each rule that was new, by its name
   * @param names of all the rules, whether new or there before
   * @param place where the last of them stands
   */
  public record Entry(Map<String, String> added, List<String> names, Place place) {}

  private RuleFile(Domain domain, Path file, List<Attribute> chosenCuts) {
    this.domain = domain;
    this.file = file;
    this.chosenCuts = chosenCuts;
    printer = new Printer(domain.vocabulary());
  }

  public static RuleFile of(MiningRun run, Progress progress) {
    Domain mined = DomainCache.open(run.source(), progress);
    Path file = RelatedFiles.rulesFile(mined, progress);
    Domain known = Files.exists(file) ? DomainCache.open(CaseSource.of(file), progress) : mined;
    Map<String, List<Double>> cuts = run.settings().cuts();
    Vocabulary vocabulary =
        known
            .vocabulary()
            .map(
                one ->
                    one.cuts().isEmpty() && one.kind().isRanged()
                        ? one.withCuts(cuts.getOrDefault(one.name(), List.of()))
                        : one);
    List<Attribute> chosen =
        vocabulary.attributes().stream()
            .filter(one -> !one.cuts().equals(known.vocabulary().attribute(one.name()).cuts()))
            .toList();
    for (Property property : run.table().catalogue().properties()) {
      Attribute then = property.attribute();
      if (vocabulary
          .find(then.name())
          .filter(now -> now.kind() == then.kind() && now.side() == then.side())
          .isEmpty()) {
        throw new InputException(
            "stale-run",
            Place.of(run.source().file()),
            "The attribute \"" + then.name() + "\" has changed since this run.",
            "Mine again.");
      }
    }
    return new RuleFile(known.with(vocabulary), file, chosen);
  }

  /** With the run's cut points, and the file's rules. */
  public Domain domain() {
    return domain;
  }

  public Path file() {
    return file;
  }

  /** Adds the rules that the file lacks, under free names; the file is made if need be. */
  public Entry write(List<Rule> rules) {
    Map<String, String> added = new LinkedHashMap<>();
    List<String> names = new ArrayList<>();
    String after =
        FileEdits.change(
            file,
            text -> {
              added.clear();
              names.clear();
              for (Rule rule : rules) {
                Optional<String> present = present(rule, text);
                String name = present.orElseGet(() -> freeName(rule.name(), text, names));
                names.add(name);
                if (present.isEmpty()) {
                  added.put(name, printer.rule(rule.withName(name)));
                }
              }
              return added.isEmpty() ? text : withRules(text, added.values());
            });
    String last = names.get(names.size() - 1);
    int offset =
        Arrays.mismatch(
            after.toCharArray(), DomainFiles.withoutRule(after, file, last).toCharArray());
    Place place =
        offset < 0
            ? domain.knowledge().placeOf("rule", last)
            : Place.of(file, lineOfRule(after, offset));
    return new Entry(added, names, place);
  }

  /** Takes the rules out again, and gives the names of those that stay since they were edited. */
  public List<String> remove(Entry entry) {
    List<String> edited = new ArrayList<>();
    FileEdits.change(
        file,
        text -> {
          edited.clear();
          String rest = text;
          for (Map.Entry<String, String> rule : entry.added().entrySet()) {
            if (holds(text, rule.getValue())) {
              rest = DomainFiles.withoutRule(rest, file, rule.getKey());
            } else if (declares(text, rule.getKey())) {
              edited.add(rule.getKey());
            }
          }
          return rest;
        });
    return edited;
  }

  /** Puts back what {@link #remove} took out. */
  public String restore(Entry entry) {
    return FileEdits.change(
        file,
        text -> {
          List<String> missing =
              entry.added().entrySet().stream()
                  .filter(rule -> !declares(text, rule.getKey()))
                  .map(Map.Entry::getValue)
                  .toList();
          return missing.isEmpty() ? text : withRules(text, missing);
        });
  }

  private String withRules(String text, Collection<String> rules) {
    String start = text.isEmpty() ? DomainText.header(domain, file) : withCuts(text);
    return DomainFiles.appended(start, file, String.join("\n", rules));
  }

  /** Writes down the cut points that only the run knew, unless some have been typed meanwhile. */
  private String withCuts(String text) {
    String cuts =
        chosenCuts.stream()
            .filter(
                one ->
                    text.lines()
                        .noneMatch(
                            line ->
                                line.contains(" cut at ")
                                    && line.matches(
                                        "\\s*(\\w+ )?attribute "
                                            + Pattern.quote(Quoting.name(one.name()))
                                            + "[: ].*")))
            .map(
                one ->
                    new AttributeText(
                            Attribute.of(one.name(), one.kind(), one.side())
                                .withLevels(one.levels())
                                .withCuts(one.cuts()))
                        .refinement())
            .collect(Collectors.joining());
    return cuts.isEmpty() ? text : DomainFiles.appended(text, file, cuts);
  }

  private Optional<String> present(Rule rule, String text) {
    if (holds(text, printer.rule(rule))) {
      return Optional.of(rule.name());
    }
    return domain.knowledge().rules().stream()
        .filter(
            old ->
                Set.copyOf(old.conditions()).equals(Set.copyOf(rule.conditions()))
                    && Set.copyOf(old.changes()).equals(Set.copyOf(rule.changes())))
        .map(Rule::name)
        .filter(name -> isImported(name) || declares(text, name))
        .findFirst();
  }

  private boolean isImported(String name) {
    String home = domain.knowledge().placeOf("rule", name).file();
    return !home.isEmpty() && !FilePaths.isSame(Path.of(home), file);
  }

  private String freeName(String wanted, String text, List<String> taken) {
    String name = wanted;
    for (int number = 2;
        taken.contains(name) || isImported(name) || declares(text, name);
        number++) {
      name = wanted + "_" + number;
    }
    return name;
  }

  private boolean declares(String text, String name) {
    return text.contains(name) && !DomainFiles.withoutRule(text, file, name).equals(text);
  }

  private static boolean holds(String text, String rule) {
    return text.replace("\r", "").contains(rule);
  }

  /** The line of the keyword that the offset lies in or just before. */
  private static int lineOfRule(String text, int offset) {
    int start = text.indexOf("rule", text.lastIndexOf('\n', offset) + 1);
    return (int) text.substring(0, Math.max(start, 0) + 1).lines().count();
  }
}
