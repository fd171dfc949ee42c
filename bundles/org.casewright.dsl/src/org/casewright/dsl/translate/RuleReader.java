package org.casewright.dsl.translate;

import com.google.common.base.Suppliers;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.casewright.dsl.ast.BecauseRemark;
import org.casewright.dsl.ast.Body;
import org.casewright.dsl.ast.EvidenceRemark;
import org.casewright.dsl.ast.LearnedRemark;
import org.casewright.dsl.ast.PatternDecl;
import org.casewright.dsl.ast.PriorityRemark;
import org.casewright.dsl.ast.Remark;
import org.casewright.dsl.ast.RuleDecl;
import org.casewright.dsl.ast.Word;
import org.casewright.dsl.names.Report;
import org.casewright.dsl.names.Resolver;
import org.casewright.dsl.names.Symbol;
import org.casewright.dsl.names.UnreadablePartException;
import org.casewright.dsl.syntax.RuleMetadata;
import org.casewright.rules.RulePattern;
import org.casewright.rules.compose.Composer;
import org.casewright.rules.compose.Composition;
import org.casewright.runtime.Spelling;
import org.casewright.runtime.regions.Regions;
import org.casewright.runtime.rules.Change;
import org.casewright.runtime.rules.Condition;
import org.casewright.runtime.rules.Evidence;
import org.casewright.runtime.rules.Rule;
import org.eclipse.emf.ecore.EClass;

/** Reads rules and patterns, and expands composites. */
final class RuleReader {
  private static final long MOST_PAIRS = 1L << 53;
  private static final int LONGEST_CHAIN = 200;

  private final Resolver resolver;
  private final Report report;
  private final Map<String, RuleDecl> byName = new LinkedHashMap<>();
  private final Map<String, Optional<Rule>> finished = new HashMap<>();
  private final Set<String> expanding = new LinkedHashSet<>();
  private final Supplier<Composer> composer;

  RuleReader(Resolver resolver) {
    this.resolver = resolver;
    this.report = resolver.report();
    this.composer =
        Suppliers.memoize(() -> new Composer(new Regions(resolver.scope().vocabulary())));
  }

  List<Rule> rules(List<RuleDecl> declarations) {
    report.each(
        declarations,
        declaration ->
            byName.put(report.title(Symbol.Sort.RULE, declaration.getTitle()), declaration));
    // Written rules go first, since they may bring attributes that composing needs.
    byName.forEach(
        (name, declaration) -> {
          if (declaration.getBody() != null) {
            finished.put(
                name, report.attempt(() -> written(name, declaration.getBody(), resolver)));
          }
        });
    // A disabled rule is read too, so that its names are checked and renamed with the others.
    return byName.keySet().stream().flatMap(name -> rule(name).stream()).toList();
  }

  RulePattern pattern(PatternDecl declaration) {
    String name = report.title(Symbol.Sort.PATTERN, declaration.getTitle());
    Resolver inner = resolver.inPattern(name);
    List<RulePattern.Bound> bounds =
        report.all(
            declaration.getBounds(),
            bound ->
                new RulePattern.Bound(
                    inner.concept(bound.getSpecific()), inner.concept(bound.getGeneral())));
    return new RulePattern(written(name, declaration.getBody(), inner), bounds);
  }

  private Rule written(String name, Body body, Resolver names) {
    List<Condition> conditions = new ArrayList<>(ConditionReader.read(body.getPremises(), names));
    ChangeReader reader = new ChangeReader(names);
    List<Change> changes = reader.read(body.getEdits());
    reader.implied().stream()
        .distinct()
        .filter(implied -> !conditions.contains(implied))
        .forEach(conditions::add);
    return remarked(Rule.of(name, conditions, changes, ""), body.getRemarks());
  }

  private Optional<Rule> rule(String name) {
    if (!finished.containsKey(name)) {
      expanding.add(name);
      finished.put(name, report.attempt(() -> composite(name, byName.get(name))));
      expanding.remove(name);
    }
    return finished.get(name);
  }

  private Rule composite(String name, RuleDecl declaration) {
    List<Rule> steps = report.all(declaration.getSteps(), this::step);
    if (steps.size() < declaration.getSteps().size()) {
      throw new UnreadablePartException();
    }
    for (Word step : declaration.getSteps()) {
      if (isDisabled(Report.text(step)) && !isDisabled(name)) {
        throw report.error(
            step,
            "disabled-step",
            "The rule \""
                + name
                + "\" has the disabled rule \""
                + Report.text(step)
                + "\" as a step.",
            "Disable both, or neither.");
      }
    }
    Composition composition = composer.get().compose(name, steps);
    Rule whole =
        composition
            .rule()
            .orElseThrow(
                () ->
                    report.error(
                        declaration.getTitle(),
                        "does-not-compose",
                        composition.reason(),
                        "Change one of the steps, or write the rule out."));
    return remarked(
        new Rule(
            name,
            whole.conditions(),
            whole.changes(),
            whole.explanation(),
            0,
            Optional.empty(),
            false,
            steps.stream().map(Rule::name).toList()),
        declaration.getRemarks());
  }

  boolean isDisabled(String name) {
    return Optional.ofNullable(byName.get(name)).filter(RuleMetadata::isDisabled).isPresent();
  }

  private Rule step(Word word) {
    String name = Report.text(word);
    report.mention(new Symbol(Symbol.Sort.RULE, name), word, false);
    if (!byName.containsKey(name)) {
      throw report.unknown(word, Symbol.Sort.RULE, byName.keySet());
    }
    if (expanding.contains(name)) {
      throw report.error(
          word,
          "circular-composite",
          "The rule \"" + name + "\" is composed of itself.",
          "Write out one of these rules: " + Spelling.list(expanding) + ".");
    }
    if (expanding.size() > LONGEST_CHAIN) {
      throw report.error(
          word,
          "nested-too-deeply",
          "Composites are nested more than " + LONGEST_CHAIN + " deep here.",
          "Write out one of them.");
    }
    return rule(name).orElseThrow(UnreadablePartException::new);
  }

  private Rule remarked(Rule plain, List<Remark> remarks) {
    NumberReader numbers = new NumberReader(report);
    Set<EClass> seen = new HashSet<>();
    Rule rule = plain;
    for (Remark remark : remarks) {
      if (!seen.add(remark.eClass())) {
        throw report.error(
            remark,
            "repeated-clause",
            "This is said twice of \"" + plain.name() + "\".",
            "Keep one of them.");
      }
      if (remark instanceof BecauseRemark because) {
        rule = rule.because(Report.text(because.getExplanation()));
      } else if (remark instanceof PriorityRemark priority) {
        rule =
            rule.withPriority(
                (int)
                    numbers.whole(
                        priority.getPriority(),
                        "A priority",
                        Integer.MIN_VALUE,
                        Integer.MAX_VALUE));
      } else if (remark instanceof EvidenceRemark evidence) {
        long pairs = numbers.whole(evidence.getPairs(), "The number of pairs", 0, MOST_PAIRS);
        rule =
            rule.withEvidence(
                new Evidence(
                    pairs,
                    numbers.whole(
                        evidence.getConfirmed(), "The number of confirming pairs", 0, pairs)));
      } else if (remark instanceof LearnedRemark) {
        rule = rule.asLearned();
      }
    }
    return rule;
  }
}
