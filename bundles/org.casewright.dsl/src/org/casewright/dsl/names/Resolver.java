package org.casewright.dsl.names;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.casewright.dsl.ast.VariableBound;
import org.casewright.dsl.ast.Word;
import org.casewright.dsl.names.Scope.AllowedSymbols;
import org.casewright.dsl.print.Quoting;
import org.casewright.rules.RulePattern;
import org.casewright.runtime.Severity;
import org.casewright.runtime.Spelling;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Side;

/** Finds what words name, records it, and reports those that name nothing. */
public final class Resolver {
  private static final Map<String, String> ANSWERS =
      Map.of("yes", "yes", "true", "yes", "no", "no", "false", "no");

  /** How much of the vocabulary is known. */
  public enum Strictness {
    /** All of it. */
    FULL,
    /** The attributes; but the cases are not those that the file was written for. */
    OTHER_CASES,
    /** Little, since the sources could not be read. Unknown names are passed over in silence. */
    NO_SOURCES
  }

  private enum Use {
    STATES,
    LISTS,
    REQUIRES
  }

  private final Scope scope;
  private final Report report;
  private final Strictness strictness;
  private final Optional<String> pattern;

  public Resolver(Scope scope, Report report, Strictness strictness) {
    this(scope, report, strictness, Optional.empty());
  }

  private Resolver(Scope scope, Report report, Strictness strictness, Optional<String> pattern) {
    this.scope = scope;
    this.report = report;
    this.strictness = strictness;
    this.pattern = pattern;
  }

  /** A resolver that also admits variables. */
  public Resolver inPattern(String name) {
    return new Resolver(scope, report, strictness, Optional.of(name));
  }

  public Scope scope() {
    return scope;
  }

  public Report report() {
    return report;
  }

  public Strictness strictness() {
    return strictness;
  }

  public Attribute attribute(Word word, Side side) {
    Attribute attribute = attribute(word, Set.of(side));
    if (attribute.side() != side) {
      throw report.error(
          word,
          "wrong-side",
          "\""
              + attribute.name()
              + "\" belongs to a case's "
              + attribute.side().word()
              + ", not to its "
              + side.word()
              + ".",
          "Name it where the " + attribute.side().word() + " is meant, or declare it otherwise.");
    }
    return attribute;
  }

  /**
   * @param likely the sides that suggestions are taken from
   */
  public Attribute attribute(Word word, Set<Side> likely) {
    String name = Report.text(word);
    report.mention(new Symbol(Symbol.Sort.ATTRIBUTE, name), word, false);
    return scope
        .find(name)
        .or(
            () ->
                likely.stream()
                    .flatMap(side -> scope.holders(side).stream())
                    .filter(holder -> holder.name().equals(name))
                    .findFirst()
                    .map(scope::put))
        .or(() -> scope.infer(name))
        .orElseThrow(
            () ->
                strictness == Strictness.NO_SOURCES
                    ? new UnreadablePartException()
                    : report.unknown(
                        word,
                        Symbol.Sort.ATTRIBUTE,
                        scope.attributes(likely).stream().map(Attribute::name).toList()));
  }

  /** The yes/no attribute that a word affirms by standing alone. */
  public Optional<Attribute> affirmed(Word word, Side side) {
    String name = Report.text(word);
    Optional<Attribute> attribute = scope.find(name);
    if (attribute.isPresent() && attribute.get().kind() == Kind.YES_NO) {
      return Optional.of(attribute(word, side));
    }
    if (attribute.isPresent()
        && !scope.isConcept(name)
        && scope.holders(side).stream().noneMatch(holder -> scope.isValue(holder, name))) {
      attribute(word, side);
      throw report.error(
          word,
          "missing-value",
          "The attribute \"" + name + "\" needs a value.",
          "Write " + Quoting.name(name) + " = …");
    }
    return Optional.empty();
  }

  /** The attribute that a concept belongs to when it is written alone. */
  public Attribute holder(Word concept, Side side) {
    String name = Report.text(concept);
    List<Attribute> holders = scope.holders(side);
    List<Attribute> fitting =
        holders.size() == 1
            ? holders
            : holders.stream().filter(holder -> scope.isValue(holder, name)).toList();
    if (fitting.isEmpty()) {
      fitting = holders.stream().filter(holder -> scope.values(holder).contains(name)).toList();
    }
    if (fitting.size() != 1) {
      throw strictness == Strictness.NO_SOURCES
          ? new UnreadablePartException()
          : report.error(
              concept,
              "missing-attribute",
              "It is unclear which attribute \"" + name + "\" is a value of.",
              "Name the attribute. "
                  + Spelling.suggest(
                      "", scope.attributes(Set.of(side)).stream().map(Attribute::name).toList()));
    }
    return scope.put(fitting.get(0));
  }

  /** A symbol in a case, which may be the first to have it. */
  public String stated(Word word, Attribute attribute) {
    String name = symbol(word, attribute, Use.STATES);
    scope.use(attribute.name(), name);
    return name;
  }

  /** A symbol that something else must have introduced. */
  public String known(Word word, Attribute attribute) {
    return symbol(word, attribute, Use.REQUIRES);
  }

  /** A symbol that does no harm if nothing else has it yet. */
  public String listed(Word word, Attribute attribute) {
    return symbol(word, attribute, Use.LISTS);
  }

  /** A concept or a variable that belongs to no particular attribute. */
  public String concept(Word word) {
    String name = Report.text(word);
    if (!isVariable(word)) {
      report.mention(new Symbol(Symbol.Sort.CONCEPT, name), word, false);
      if (!scope.isConcept(name)
          && scope.vocabulary().attributes().stream()
              .noneMatch(attribute -> scope.isValue(attribute, name))) {
        unknown(
            Severity.ERROR,
            word,
            "unknown-concept",
            "There is no concept \"" + name + "\".",
            scope.taxonomy().concepts(),
            AllowedSymbols.OPEN);
      }
    }
    return name;
  }

  public void mentionValue(Word word, Attribute attribute, boolean declares) {
    String name = Report.text(word);
    boolean isConcept =
        attribute.isBare() || scope.isConcept(name) && attribute.kind() != Kind.YES_NO;
    report.mention(
        isConcept
            ? new Symbol(Symbol.Sort.CONCEPT, name)
            : new Symbol(Symbol.Sort.VALUE, name, attribute.name()),
        word,
        declares);
  }

  private String symbol(Word word, Attribute attribute, Use use) {
    String name = Report.text(word);
    if (isVariable(word) || attribute.side() == Side.INFO || attribute.isText()) {
      return name;
    }
    mentionValue(word, attribute, false);
    if (attribute.kind() == Kind.YES_NO) {
      return Optional.ofNullable(ANSWERS.get(name.toLowerCase(Locale.ROOT)))
          .orElseThrow(
              () ->
                  report.unknown(
                      Severity.ERROR,
                      word,
                      "unknown-value",
                      "\"" + attribute.name() + "\" is either yes or no.",
                      List.of("yes", "no"),
                      List::of));
    }
    AllowedSymbols bounds = scope.bounds(attribute.name());
    if (!bounds.listed().isEmpty()) {
      if (!scope.isValue(attribute, name)
          && bounds.listed().stream().noneMatch(listed -> areRelated(name, listed))) {
        throw report.unknown(
            Severity.ERROR,
            word,
            "unknown-value",
            "\"" + name + "\" is not among the values of \"" + attribute.name() + "\".",
            scope.values(attribute),
            List::of);
      }
    } else if (!scope.isValue(attribute, name)) {
      checkOpen(word, attribute, use);
    }
    return name;
  }

  private void checkOpen(Word word, Attribute attribute, Use use) {
    String name = Report.text(word);
    AllowedSymbols bounds = scope.bounds(attribute.name());
    if (scope.isConcept(name)) {
      bounds
          .concept()
          .filter(range -> scope.isConcept(range) && !areRelated(name, range))
          .ifPresent(
              range ->
                  report.warn(
                      word,
                      "outside-type",
                      "\""
                          + name
                          + "\" is not a "
                          + range
                          + ", as the values of \""
                          + attribute.name()
                          + "\" are.",
                      "Declare: concept " + Quoting.name(name) + " is " + Quoting.name(range)));
    } else if (attribute.isBare()
        || bounds.concept().isPresent()
        || scope.sourcesUseConcepts(attribute.name())) {
      if (use != Use.STATES || !scope.taxonomy().concepts().isEmpty()) {
        unknown(
            use == Use.REQUIRES ? Severity.ERROR : Severity.WARNING,
            word,
            "unknown-concept",
            "There is no concept \"" + name + "\".",
            scope.values(attribute),
            bounds);
      }
    } else if (use != Use.STATES) {
      unknown(
          Severity.WARNING,
          word,
          "unknown-value",
          "No case has \"" + name + "\" for \"" + attribute.name() + "\".",
          scope.values(attribute),
          bounds);
    }
  }

  private void unknown(
      Severity severity,
      Word word,
      String code,
      String cause,
      Set<String> known,
      AllowedSymbols bounds) {
    if (strictness == Strictness.FULL) {
      report.unknown(
          severity,
          word,
          code,
          cause,
          known,
          () -> List.of(Declaring.concept(report.files().fileOf(word), word, bounds.concept())));
    }
  }

  private boolean areRelated(String first, String second) {
    return scope.taxonomy().entails(first, second) || scope.taxonomy().entails(second, first);
  }

  private boolean isVariable(Word word) {
    if (pattern.isPresent() && RulePattern.isVariable(Report.text(word))) {
      report.mention(
          new Symbol(Symbol.Sort.VARIABLE, Report.text(word), pattern.get()),
          word,
          word.eContainer() instanceof VariableBound);
      return true;
    }
    if (RulePattern.isVariable(word.getText())) {
      throw report.error(
          word,
          "stray-variable",
          "Only a pattern can have variables.",
          "Write a name, or change \"rule\" to \"pattern\".");
    }
    return false;
  }
}
