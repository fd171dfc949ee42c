package org.casewright.dsl.edit;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.casewright.domain.Domain;
import org.casewright.dsl.ast.BecauseRemark;
import org.casewright.dsl.ast.DisabledRemark;
import org.casewright.dsl.ast.LearnedRemark;
import org.casewright.dsl.ast.PriorityRemark;
import org.casewright.dsl.ast.Remark;
import org.casewright.dsl.ast.RuleDecl;
import org.casewright.dsl.names.Report;
import org.casewright.dsl.print.Printer;
import org.casewright.dsl.print.Quoting;
import org.casewright.dsl.syntax.Parsed;
import org.casewright.dsl.syntax.Replacement;
import org.casewright.dsl.syntax.RuleMetadata;
import org.casewright.rules.analysis.Fix;
import org.casewright.runtime.vocabulary.Vocabulary;

/** Changes the rules that a file declares, each in its place. Every method gives the new text. */
public final class RuleRevisions {
  private final Parsed file;
  private final Domain domain;
  private final Edits edits;

  /**
   * @param domain what the file means
   */
  public RuleRevisions(Parsed file, Domain domain) {
    this.file = file.requireSound();
    this.domain = domain;
    this.edits = new Edits(file);
  }

  public String setEnabled(List<String> names, boolean enabled) {
    return each(
        names,
        rule ->
            enabled
                ? without(rule, DisabledRemark.class)
                : Stream.of(edits.remark(rule, DisabledRemark.class, "disabled")));
  }

  public String delete(List<String> names) {
    return each(names, rule -> Stream.of(edits.delete(rule)));
  }

  /** A priority of 0 is the default, and is not written. */
  public String setPriority(List<String> names, int priority) {
    return each(
        names,
        rule ->
            priority == 0
                ? without(rule, PriorityRemark.class)
                : Stream.of(edits.remark(rule, PriorityRemark.class, "priority " + priority)));
  }

  /** Takes away the mark of learning, so that learning again leaves the rules as they are. */
  public String keep(List<String> names) {
    return each(names, rule -> without(rule, LearnedRemark.class));
  }

  public String mend(Fix fix) {
    return each(
        List.of(fix.rule()), rule -> Stream.of(change(fix, rule, edits, domain.vocabulary())));
  }

  /** What a fix that rule analysis proposes does to the rule's text. */
  public static Replacement change(Fix fix, RuleDecl rule, Edits edits, Vocabulary vocabulary) {
    if (fix instanceof Fix.SetPriority priority) {
      return edits.remark(rule, PriorityRemark.class, "priority " + priority.priority());
    }
    if (fix instanceof Fix.Explain explain) {
      return edits.remark(
          rule, BecauseRemark.class, "because " + Quoting.quote(explain.explanation()));
    }
    return fix instanceof Fix.Replace replace
        ? edits.replace(rule, new Printer(vocabulary).expanded(replace.with()))
        : edits.delete(rule);
  }

  private Stream<Replacement> without(RuleDecl rule, Class<? extends Remark> kind) {
    return RuleMetadata.of(rule).stream().filter(kind::isInstance).map(edits::deletePart);
  }

  private String each(List<String> names, Function<RuleDecl, Stream<Replacement>> change) {
    return Replacement.apply(
        file.text(), names.stream().distinct().map(this::declared).flatMap(change).toList());
  }

  private RuleDecl declared(String name) {
    return file.declarations(RuleDecl.class).stream()
        .filter(rule -> Report.text(rule.getTitle()).equals(name))
        .findFirst()
        .orElseThrow(() -> Edits.notInThisFile(domain, "rule", name));
  }
}
