package org.casewright.dsl.print;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import org.casewright.core.FilePaths;
import org.casewright.core.axioms.Axiom;
import org.casewright.domain.CaseSource;
import org.casewright.domain.decisions.CaseDecision;
import org.casewright.rules.RulePattern;
import org.casewright.rules.RuleTest;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.cases.Case;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.similarity.Retrieval;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Partition;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Value;
import org.casewright.runtime.vocabulary.Vocabulary;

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
    String steps = String.join(" then ", rule.steps().stream().map(Quoting::name).toList());
    return RuleText.remarks(
            rule, new Lines().line("rule " + Quoting.name(rule.name()) + " = " + steps))
        .toString();
  }

  /** The rule with its conditions and changes written out, even if it is a composite. */
  public String expanded(Rule rule) {
    return new RuleText(facts).body(rule, block("rule", Quoting.name(rule.name()))).toString();
  }

  /** The rules, with an empty line between them. */
  public String rules(List<Rule> rules) {
    return String.join("\n", rules.stream().map(this::rule).toList());
  }

  public String pattern(RulePattern pattern) {
    Lines lines = block("pattern", Quoting.name(pattern.template().name()));
    if (!pattern.bounds().isEmpty()) {
      lines
          .line("  given ", RuleText.OVERFLOW)
          .list(
              pattern.bounds().stream()
                  .map(
                      bound ->
                          Quoting.name(bound.specific()) + " is " + Quoting.name(bound.general()))
                  .toList());
    }
    return new RuleText(facts).body(pattern.template(), lines).toString();
  }

  public String test(RuleTest test) {
    List<String> target = facts.facts(test.target());
    String start =
        test.source()
            .map(source -> "adapt " + Quoting.name(source) + (target.isEmpty() ? "" : " to "))
            .orElse(test.keyword() + (target.isEmpty() ? " {}" : " "));
    return block("test", Quoting.quote(test.name()))
        .line("  " + start, RuleText.OVERFLOW)
        .list(target)
        .clause("  where ", test.demands().stream().map(Quoting::quote).toList())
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
        block(keyword, Quoting.name(one.id()))
            .clause("  problem  ", facts.facts(values, Side.PROBLEM))
            .clause("  solution ", facts.facts(values, Side.SOLUTION))
            .clause(
                "  info     ",
                facts.facts(note.isPresent() ? values.without(NOTE) : values, Side.INFO));
    note.ifPresent(text -> lines.line("  note     " + Quoting.quote(text.names().get(0))));
    return lines.line("}").toString();
  }

  /** The cases, with an empty line between them. */
  public String cases(List<Case> cases) {
    return String.join("\n", cases.stream().map(this::singleCase).toList());
  }

  /** What a case says to give an attribute this value. */
  public String facts(String attribute, Value value) {
    return String.join(", ", facts.facts(attribute, value));
  }

  public String decision(CaseDecision decision) {
    List<String> values = new ArrayList<>();
    decision
        .values()
        .forEach(
            (name, text) ->
                values.add(
                    Quoting.name(name)
                        + " = "
                        + (text.matches("-?\\d+(\\.\\d+)?") ? text : Quoting.name(text))));
    Lines lines =
        block(decision.action().keyword(), Quoting.name(decision.id()))
            .line("  values ", RuleText.OVERFLOW)
            .list(values);
    if (decision.copies() > 1) {
      lines.line("  copies " + decision.copies());
    }
    List<String> corrections = new ArrayList<>();
    decision
        .corrections()
        .forEach(
            (name, value) ->
                corrections.add(
                    value
                        .map(facts.values(name)::fact)
                        .orElse(Quoting.name(name) + " = (unknown)")));
    if (!corrections.isEmpty()) {
      lines.line("  to ", RuleText.OVERFLOW).list(corrections);
    }
    if (!decision.reason().isEmpty()) {
      lines.line("  because " + Quoting.quote(decision.reason()));
    }
    return lines.line("}").toString();
  }

  public String partition(Partition partition) {
    List<String> findings =
        partition.findings().stream()
            .map(
                finding ->
                    finding
                        .only()
                        .map(facts.values(finding.attribute())::fact)
                        .orElseGet(() -> Quoting.name(finding.attribute())))
            .toList();
    return block("partition", Quoting.name(partition.name()))
        .clause("  diagnoses ", partition.diagnoses().stream().map(Quoting::name).toList())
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
        + (retrieval.guided() ? " adaptable" : " nearest")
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
    return withOptions(lines, source);
  }

  private static String withOptions(Lines lines, CaseSource source) {
    if (!source.reading().isEmpty()) {
      lines
          .wrap("with ")
          .list(
              new TreeMap<>(source.reading())
                  .entrySet().stream()
                      .map(
                          setting ->
                              Quoting.name(setting.getKey())
                                  + " = "
                                  + Quoting.quote(setting.getValue()))
                      .toList());
    }
    return lines.toString();
  }

  public static String importOf(CaseSource imported, Path file) {
    return withOptions(
        new Lines().line("import " + path(imported.file(), file), AttributeText.OVERFLOW),
        imported);
  }

  private static boolean isNote(Attribute attribute) {
    return attribute.side() == Side.INFO && attribute.kind() == Kind.SYMBOL;
  }

  private static void columns(Lines lines, String keyword, List<String> columns) {
    if (!columns.isEmpty()) {
      lines.wrap(keyword).list(columns.stream().map(Quoting::name).toList());
    }
  }

  /** The quoted path by which a file names another. */
  public static String path(Path named, Path file) {
    return Quoting.quote(
        file.equals(DomainText.ANYWHERE)
            ? FilePaths.real(named).toString().replace(File.separatorChar, '/')
            : FilePaths.relative(named, file));
  }

  private static Lines block(String keyword, String name) {
    return new Lines().line(keyword + " " + name + " {");
  }
}
