package org.casewright.dsl.translate;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.casewright.domain.Domain;
import org.casewright.domain.open.Opener;
import org.casewright.domain.open.TableReading;
import org.casewright.dsl.ast.Body;
import org.casewright.dsl.ast.CaseDecl;
import org.casewright.dsl.ast.DecisionDecl;
import org.casewright.dsl.ast.Holding;
import org.casewright.dsl.ast.Premise;
import org.casewright.dsl.ast.RuleDecl;
import org.casewright.dsl.ast.UnknownValue;
import org.casewright.dsl.ast.Word;
import org.casewright.dsl.names.Mention;
import org.casewright.dsl.names.Report;
import org.casewright.dsl.names.Symbol;
import org.casewright.dsl.print.Quoting;
import org.casewright.dsl.syntax.Replacement;
import org.casewright.dsl.syntax.TextFix;
import org.casewright.runtime.Progress;
import org.casewright.runtime.Severity;
import org.casewright.runtime.Spelling;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.text.CellWords;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Vocabulary;
import org.casewright.tables.Tables;
import org.casewright.tables.options.OptionStyle;
import org.eclipse.xtext.EcoreUtil2;

/**
 * Reports the declared attributes that the tables give no value for. Most likely a column is
 * misspelt, renamed or dropped, which is an error if it leaves rules unable to fire.
 */
final class MissingColumns {
  private final AttributeReader attributes;
  private final Domain domain;
  private final OptionStyle style;
  private final Report report;
  private final Vocabulary typed;

  MissingColumns(AttributeReader attributes, Domain domain, OptionStyle style, Report report) {
    this.attributes = attributes;
    this.domain = domain;
    this.style = style;
    this.report = report;
    this.typed = attributes.typed();
  }

  void check() {
    CaseBase cases = domain.cases();
    // So many values may come from the files themselves, by retaining and correcting.
    long written =
        report.files().declarations(CaseDecl.class).size()
            + report.files().declarations(DecisionDecl.class).size();
    for (AttributeReader.DeclaredAttribute one : attributes.declared()) {
      if (one.member().getType() == null
          || typed.find(one.name()).filter(known -> !known.isBare()).isEmpty()) {
        continue;
      }
      long known =
          IntStream.range(0, cases.size())
              .filter(cases.column(one.name())::isKnown)
              .limit(written + 1)
              .count();
      Word word = one.member().getWord();
      if (known <= written
          && !reportsLoss(domain.vocabulary().attribute(one.name()), word, known > 0)
          && known == 0) {
        report.warn(
            word,
            "attribute-without-values",
            "No case has a value for \"" + one.name() + "\".",
            Spelling.closest(one.name(), undeclared().map(Attribute::name).toList())
                .map(column -> Spelling.suggest(one.name(), List.of(column)))
                .orElse("If it is a column, spell it as the table does."));
      }
    }
  }

  /**
   * @param isWritten whether cases or corrections in the files have a value for it
   */
  private boolean reportsLoss(Attribute lost, Word declared, boolean isWritten) {
    List<Word> uses = mentions(lost.name()).filter(word -> ruleOf(word).isPresent()).toList();
    if (uses.isEmpty()) {
      return false;
    }
    List<Attribute> unused =
        undeclared()
            .filter(column -> column.side() == lost.side() && !column.isBare())
            .filter(column -> mentions(column.name()).allMatch(word -> ruleOf(word).isEmpty()))
            .toList();
    List<String> alike = namedAlike(lost.name(), unused.stream().map(Attribute::name).toList());
    // An attribute that only queries state is sound, and so is one of written cases and written
    // rules, unless a column all but has its name.
    boolean isNeeded =
        uses.stream().anyMatch(use -> needsStoredValues(use) && (!isWritten || hasEvidence(use)));
    if (alike.isEmpty() && !isNeeded || isColumn(lost.name())) {
      return false;
    }
    List<String> likely = alike.isEmpty() ? ofLikeKind(lost, unused) : alike;
    List<String> rules =
        uses.stream().flatMap(word -> nameOfRule(word).stream()).distinct().toList();
    report.add(
        Severity.ERROR,
        declared,
        likely.isEmpty() ? "missing-column" : "renamed-column",
        "The table has no column \""
            + lost.name()
            + "\", which "
            + (rules.size() == 1 ? "the rule " : "the rules ")
            + Spelling.list(rules)
            + (rules.size() == 1 ? " needs." : " need."),
        remedy(likely),
        () -> likely.stream().flatMap(column -> renaming(lost.name(), column).stream()).toList());
    return true;
  }

  private static String remedy(List<String> likely) {
    if (likely.isEmpty()) {
      return "Bring the column back, even if empty, or delete what needs it.";
    }
    return (likely.size() == 1
            ? "If it is now \"" + likely.get(0) + "\""
            : "If it is now one of " + Spelling.list(likely))
        + ", rename the attribute to that throughout, as the editor's quick fix does. Or give the column its old name.";
  }

  private boolean hasEvidence(Word use) {
    return domain.knowledge().rules().stream()
        .anyMatch(
            rule ->
                rule.evidence().isPresent() && nameOfRule(use).equals(Optional.of(rule.name())));
  }

  private static Optional<String> nameOfRule(Word use) {
    return ruleOf(use).map(rule -> Report.text(rule.getTitle()));
  }

  private Stream<Attribute> undeclared() {
    return domain.vocabulary().attributes().stream().filter(one -> typed.indexOf(one.name()) < 0);
  }

  private Stream<Word> mentions(String attribute) {
    Symbol symbol = new Symbol(Symbol.Sort.ATTRIBUTE, attribute);
    return report.mentions().stream()
        .filter(mention -> mention.symbol().equals(symbol))
        .map(Mention::word)
        .distinct();
  }

  private static Optional<RuleDecl> ruleOf(Word word) {
    return Optional.ofNullable(EcoreUtil2.getContainerOfType(word, RuleDecl.class));
  }

  private static List<String> namedAlike(String name, List<String> columns) {
    String key = CellWords.nameKey(name);
    return Spelling.closest(name, columns)
        .map(List::of)
        .orElseGet(
            () ->
                columns.stream()
                    .filter(column -> key.length() > 2 && CellWords.nameKey(column).startsWith(key))
                    .toList());
  }

  private static List<String> ofLikeKind(Attribute lost, List<Attribute> columns) {
    List<Attribute> same = columns.stream().filter(one -> one.kind() == lost.kind()).toList();
    return (same.isEmpty() ? columns : same).stream().map(Attribute::name).toList();
  }

  /** A condition on the target alone does not, nor one that asks for a value to be unknown. */
  private static boolean needsStoredValues(Word use) {
    return Optional.ofNullable(EcoreUtil2.getContainerOfType(use, Holding.class))
        .map(MissingColumns::isOnStoredValues)
        .orElse(true);
  }

  private static boolean isOnStoredValues(Holding holding) {
    String who = "";
    List<Premise> premises = ((Body) holding.eContainer()).getPremises();
    for (Premise earlier : premises.subList(0, premises.indexOf(holding) + 1)) {
      if (earlier instanceof Holding one && one.getWho() != null) {
        who = one.getWho();
      }
    }
    return !"target".equals(who)
        && EcoreUtil2.getAllContentsOfType(holding, UnknownValue.class).isEmpty();
  }

  /**
   * A column that is still there, but empty, was not renamed. An ontology has no columns to ask.
   */
  private boolean isColumn(String name) {
    return domain.origins().stream()
        .anyMatch(
            source ->
                Opener.isOntology(source.file())
                    || Tables.read(TableReading.of(source, style), typed, Progress.NONE)
                        .cases()
                        .vocabulary()
                        .find(name)
                        .isPresent());
  }

  /** Empty for a member of a group, whose name stands in several parts. */
  private Optional<TextFix> renaming(String name, String column) {
    List<Word> words = mentions(name).toList();
    if (!words.stream().map(Report::text).allMatch(name::equals)) {
      return Optional.empty();
    }
    return Optional.of(
        new TextFix(
            "Rename " + Quoting.name(name) + " to " + Quoting.name(column) + " throughout",
            words.stream()
                .map(word -> new Replacement(report.files().span(word), Quoting.name(column)))
                .toList()));
  }
}
