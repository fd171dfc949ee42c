package org.casewright.dsl.print;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import org.casewright.core.FilePaths;
import org.casewright.core.Numbers;
import org.casewright.core.axioms.Axiom;
import org.casewright.core.cases.Case;
import org.casewright.core.cases.Partition;
import org.casewright.core.similarity.Retrieval;
import org.casewright.core.vocabulary.Attribute;
import org.casewright.core.vocabulary.Description;
import org.casewright.core.vocabulary.Kind;
import org.casewright.core.vocabulary.Range;
import org.casewright.core.vocabulary.Side;
import org.casewright.core.vocabulary.Symbols;
import org.casewright.core.vocabulary.Vocabulary;
import org.casewright.engine.CaseSource;
import org.casewright.rules.Rule;
import org.casewright.rules.RulePattern;
import org.casewright.rules.RuleTest;

/** Writes values as declarations, each formatted and ending in a line break. */
public final class Printer {
  /** The attribute that holds what a case says after {@code note}. */
  public static final String NOTE = "note";

  private final FactText facts;

  /** The text is meant for a file whose attributes are these. */
  public Printer(Vocabulary vocabulary) {
    this.facts = new FactText(vocabulary);
  }

  /** A composite is written as its steps, which the file must then hold too. */
  public String rule(Rule rule) {
    if (rule.steps().size() < 2) {
      return expanded(rule);
    }
    String steps = String.join(" then ", rule.steps().stream().map(Words::name).toList());
    return RuleText.remarks(
            rule, new Lines().line("rule " + Words.name(rule.name()) + " = " + steps))
        .toString();
  }

  /** The rule with its conditions and changes written out, even if it is a composite. */
  public String expanded(Rule rule) {
    return new RuleText(facts).body(rule, block("rule", Words.name(rule.name()))).toString();
  }

  /** The rules, with an empty line between them. */
  public String rules(List<Rule> rules) {
    return String.join("\n", rules.stream().map(this::rule).toList());
  }

  public String pattern(RulePattern pattern) {
    Lines lines = block("pattern", Words.name(pattern.template().name()));
    if (!pattern.bounds().isEmpty()) {
      lines
          .line("  given ", RuleText.OVERFLOW)
          .list(
              pattern.bounds().stream()
                  .map(bound -> Words.name(bound.specific()) + " is " + Words.name(bound.general()))
                  .toList());
    }
    return new RuleText(facts).body(pattern.template(), lines).toString();
  }

  public String test(RuleTest test) {
    List<String> target = facts.facts(test.target());
    String start =
        test.source()
            .map(source -> "adapt " + Words.name(source) + (target.isEmpty() ? "" : " to "))
            .orElse(target.isEmpty() ? "solve {}" : "solve ");
    return block("test", Words.quote(test.name()))
        .line("  " + start, RuleText.OVERFLOW)
        .list(target)
        .clause("  expect ", facts.facts(test.expected()))
        .line("}")
        .toString();
  }

  public String singleCase(Case one) {
    Description values = one.values();
    boolean hasInterval =
        values.values().entrySet().stream()
            .anyMatch(
                entry ->
                    entry.getValue() instanceof Range range
                        && !range.isPoint()
                        && facts.attribute(entry.getKey()).side() == Side.PROBLEM);
    String keyword = one.general() ? "general case" : hasInterval ? "concrete case" : "case";
    Optional<Symbols> note =
        values
            .symbols(NOTE)
            .filter(text -> text.names().size() == 1 && isNote(facts.attribute(NOTE)));
    Lines lines =
        block(keyword, Words.name(one.id()))
            .clause("  problem  ", facts.facts(values, Side.PROBLEM))
            .clause("  solution ", facts.facts(values, Side.SOLUTION))
            .clause(
                "  info     ",
                facts.facts(note.isPresent() ? values.without(NOTE) : values, Side.INFO));
    note.ifPresent(text -> lines.line("  note     " + Words.quote(text.names().get(0))));
    return lines.line("}").toString();
  }

  /** The cases, with an empty line between them. */
  public String cases(List<Case> cases) {
    return String.join("\n", cases.stream().map(this::singleCase).toList());
  }

  public String partition(Partition partition) {
    List<String> findings =
        partition.findings().stream()
            .map(
                finding ->
                    finding
                        .only()
                        .map(facts.values(finding.attribute())::fact)
                        .orElseGet(() -> Words.name(finding.attribute())))
            .toList();
    return block("partition", Words.name(partition.name()))
        .clause("  diagnoses ", partition.diagnoses().stream().map(Words::name).toList())
        .clause("  findings  ", findings)
        .line("}")
        .toString();
  }

  /** The partitions, with an empty line between them. */
  public String partitions(List<Partition> partitions) {
    return String.join("\n", partitions.stream().map(this::partition).toList());
  }

  public String axiom(Axiom axiom) {
    return new AxiomText(facts).axiom(axiom) + "\n";
  }

  public static String attribute(Attribute attribute) {
    return new AttributeText(attribute).declaration();
  }

  public static String retrieval(Retrieval retrieval) {
    return "retrieve "
        + retrieval.neighbours()
        + " nearest"
        + (retrieval.sharpness() == 0 ? "" : " sharpness " + Numbers.exact(retrieval.sharpness()))
        + (retrieval.average() == Retrieval.Average.MEDIAN ? " by median" : "")
        + AttributeText.mark(retrieval.learned())
        + "\n";
  }

  /** Takes cases from the source, by paths that are relative to the file being written. */
  public static String source(CaseSource source, Path file) {
    Lines lines =
        new Lines().line("cases from " + path(source.file(), file), AttributeText.OVERFLOW);
    columns(lines, "solution ", source.solution());
    columns(lines, "ignore ", source.ignore());
    columns(lines, "info ", source.info());
    source.ontology().ifPresent(ontology -> lines.wrap("ontology " + path(ontology, file)));
    if (!source.reading().isEmpty()) {
      lines
          .wrap("with ")
          .list(
              new TreeMap<>(source.reading())
                  .entrySet().stream()
                      .map(
                          setting ->
                              Words.name(setting.getKey())
                                  + " = "
                                  + Words.quote(setting.getValue()))
                      .toList());
    }
    return lines.toString();
  }

  public static String importOf(Path imported, Path file) {
    return "import " + path(imported, file) + "\n";
  }

  private static boolean isNote(Attribute attribute) {
    return attribute.side() == Side.INFO && attribute.kind() == Kind.SYMBOL;
  }

  private static void columns(Lines lines, String keyword, List<String> columns) {
    if (!columns.isEmpty()) {
      lines.wrap(keyword).list(columns.stream().map(Words::name).toList());
    }
  }

  /** The quoted path by which a file names another. */
  public static String path(Path named, Path file) {
    return Words.quote(
        file.equals(DomainText.ANYWHERE)
            ? FilePaths.real(named).toString().replace(File.separatorChar, '/')
            : FilePaths.relative(named, file));
  }

  private static Lines block(String keyword, String name) {
    return new Lines().line(keyword + " " + name + " {");
  }
}
