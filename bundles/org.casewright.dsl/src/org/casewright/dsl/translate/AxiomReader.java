package org.casewright.dsl.translate;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.casewright.core.axioms.Axiom;
import org.casewright.core.axioms.ClassExpression;
import org.casewright.dsl.ast.AxiomDecl;
import org.casewright.dsl.ast.Claim;
import org.casewright.dsl.ast.Comparison;
import org.casewright.dsl.ast.ConceptDecl;
import org.casewright.dsl.ast.Conjunction;
import org.casewright.dsl.ast.Declaration;
import org.casewright.dsl.ast.DisjointDecl;
import org.casewright.dsl.ast.Disjunction;
import org.casewright.dsl.ast.Expression;
import org.casewright.dsl.ast.Fact;
import org.casewright.dsl.ast.Interval;
import org.casewright.dsl.ast.Negation;
import org.casewright.dsl.ast.Operand;
import org.casewright.dsl.ast.Parenthesized;
import org.casewright.dsl.ast.Word;
import org.casewright.dsl.names.Report;
import org.casewright.dsl.names.Resolver;
import org.casewright.dsl.names.Symbol;
import org.casewright.dsl.names.UnreadablePartException;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;

/** Reads concepts and what is said about them. Naming a concept here is enough to declare it. */
final class AxiomReader {
  private final Resolver resolver;
  private final Report report;
  private final List<Axiom> axioms = new ArrayList<>();
  private final List<Axiom> implications = new ArrayList<>();
  private final Set<String> declared = new HashSet<>();
  private final List<Runnable> checks = new ArrayList<>();
  private Resolver complete;

  /**
   * @param resolver knows the declared attributes only, as no source is open yet
   */
  AxiomReader(Resolver resolver) {
    this.resolver = resolver;
    this.complete = resolver;
    this.report = resolver.report();
    report
        .files()
        .declarations(ConceptDecl.class)
        .forEach(concept -> concept.getNames().forEach(name -> declared.add(Report.text(name))));
    report.each(report.files().declarations(Declaration.class), this::read);
  }

  List<Axiom> axioms() {
    return axioms;
  }

  /** What the axioms say beyond which concept is a kind or a synonym of which. */
  List<Axiom> implications() {
    return implications;
  }

  /** Checks the attributes and values that were named, now that the sources are open. */
  void resolve(Resolver withSources) {
    complete = withSources;
    report.each(checks, Runnable::run);
  }

  private void read(Declaration declaration) {
    if (declaration instanceof ConceptDecl concept) {
      List<String> names = concept.getNames().stream().map(name -> concept(name, true)).toList();
      List<ClassExpression> parents = concept.getParents().stream().map(this::expression).toList();
      Optional<ClassExpression> meaning =
          Optional.ofNullable(concept.getMeaning()).map(this::expression);
      for (String name : names) {
        parents.forEach(
            parent -> axioms.add(new Axiom.SubClass(new ClassExpression.Named(name), parent)));
        meaning.ifPresent(defined -> axioms.add(new Axiom.Definition(name, defined)));
        meaning
            .filter(defined -> !(defined instanceof ClassExpression.Named))
            .ifPresent(
                defined ->
                    implications.add(new Axiom.SubClass(defined, new ClassExpression.Named(name))));
        if (parents.isEmpty() && meaning.isEmpty()) {
          axioms.add(new Axiom.Declaration(name));
        }
      }
    } else if (declaration instanceof DisjointDecl disjoint) {
      addImplication(
          new Axiom.Disjoint(
              disjoint.getNames().stream().map(name -> concept(name, false)).toList()));
    } else if (declaration instanceof AxiomDecl axiom) {
      addImplication(
          new Axiom.SubClass(expression(axiom.getSpecific()), expression(axiom.getGeneral())));
    }
  }

  private void addImplication(Axiom axiom) {
    axioms.add(axiom);
    implications.add(axiom);
  }

  private String concept(Word word, boolean declares) {
    report.mention(new Symbol(Symbol.Sort.CONCEPT, Report.text(word)), word, declares);
    return Report.text(word);
  }

  private ClassExpression expression(Expression expression) {
    if (expression instanceof Disjunction or) {
      return new ClassExpression.Or(or.getParts().stream().map(this::expression).toList());
    }
    if (expression instanceof Conjunction and) {
      return new ClassExpression.And(and.getParts().stream().map(this::expression).toList());
    }
    if (expression instanceof Negation not) {
      return new ClassExpression.Not(expression(not.getNegated()));
    }
    return expression instanceof Parenthesized group
        ? expression(group.getInner())
        : fact((Fact) expression);
  }

  private ClassExpression fact(Fact fact) {
    Word subject = fact.getSubject();
    String name = Report.text(subject);
    Claim claim = fact.getClaim();
    if (claim == null) {
      if (!declared.contains(name)
          && resolver
              .scope()
              .find(name)
              .filter(attribute -> attribute.kind() == Kind.YES_NO)
              .isPresent()) {
        return new ClassExpression.Restriction(
            resolver.attribute(subject, Set.of()).name(), Symbols.YES);
      }
      return new ClassExpression.Named(concept(subject, false));
    }
    Claims.requireKnown(claim.getOperand(), report);
    Attribute attribute =
        resolver.scope().find(name).orElseGet(() -> Attribute.of(name, kindOf(fact), Side.PROBLEM));
    checks.add(() -> check(fact, attribute));
    ClassExpression positive;
    if (attribute.kind().isRanged()) {
      positive =
          new ClassExpression.Restriction(
              name, new RangeReader(resolver).range(claim.getOperand(), attribute, false));
    } else {
      List<String> symbols =
          Claims.symbols(claim, attribute, report).stream().map(Report::text).toList();
      positive =
          symbols.size() == 1 || Claims.meansAll(claim)
              ? new ClassExpression.Restriction(name, new Symbols(symbols))
              : new ClassExpression.Or(
                  symbols.stream()
                      .<ClassExpression>map(
                          symbol -> new ClassExpression.Restriction(name, Symbols.of(symbol)))
                      .toList());
    }
    return Claims.isNegated(claim) ? new ClassExpression.Not(positive) : positive;
  }

  /** What an attribute that only a source knows must be, to judge by its value. */
  private Kind kindOf(Fact fact) {
    Operand operand = fact.getClaim().getOperand();
    Operand sample =
        operand instanceof Comparison comparison
            ? comparison.getBound()
            : operand instanceof Interval interval ? interval.getLow() : operand;
    if (sample instanceof Word word && NumberReader.isDate(word)) {
      return Kind.DATE;
    }
    if (sample instanceof Word word && NumberReader.isNumber(word)) {
      return Kind.NUMBER;
    }
    if (sample != operand) {
      throw mustDeclare(fact);
    }
    return Kind.SYMBOL;
  }

  private void check(Fact fact, Attribute assumed) {
    Attribute actual = complete.attribute(fact.getSubject(), Set.of(Side.PROBLEM));
    if (actual.kind() != assumed.kind()
        && (actual.kind().isRanged() || assumed.kind().isRanged())) {
      throw mustDeclare(fact);
    }
    if (!actual.kind().isRanged()) {
      Claims.symbols(fact.getClaim(), actual, report)
          .forEach(symbol -> complete.known(symbol, actual));
    }
  }

  private UnreadablePartException mustDeclare(Fact fact) {
    return report.error(
        fact,
        "wrong-type",
        "This value does not tell what \"" + Report.text(fact.getSubject()) + "\" is.",
        "Declare the attribute with its type, and give a value of that type.");
  }
}
