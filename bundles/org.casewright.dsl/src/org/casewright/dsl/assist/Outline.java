package org.casewright.dsl.assist;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.casewright.dsl.ast.AttributeDecl;
import org.casewright.dsl.ast.BecauseRemark;
import org.casewright.dsl.ast.CaseDecl;
import org.casewright.dsl.ast.ConceptDecl;
import org.casewright.dsl.ast.Declaration;
import org.casewright.dsl.ast.Member;
import org.casewright.dsl.ast.RuleDecl;
import org.casewright.dsl.ast.Word;
import org.casewright.dsl.names.Report;
import org.casewright.dsl.syntax.Parsed;
import org.casewright.dsl.syntax.RuleMetadata;
import org.casewright.dsl.syntax.Span;
import org.casewright.dsl.syntax.Token;
import org.eclipse.emf.ecore.EObject;

/**
 * One entry of a file's outline.
 *
 * @param keyword the kind of declaration, such as {@code rule}
 * @param detail its type, parents, steps or explanation; may be empty
 * @param title where its name stands
 */
public record Outline(
    String keyword, String name, String detail, Span span, Span title, List<Outline> children) {
  public static List<Outline> of(Parsed file) {
    List<Outline> entries = new ArrayList<>();
    for (Declaration declaration : file.declarations(Declaration.class)) {
      if (declaration instanceof ConceptDecl concept) {
        Span last = file.span(concept.getNames().get(concept.getNames().size() - 1));
        String detail =
            oneLine(file, Span.between(file.file(), last.end(), file.span(concept).end()));
        concept
            .getNames()
            .forEach(name -> entries.add(named(file, "concept", concept, name, detail)));
      } else if (declaration instanceof AttributeDecl attribute) {
        entries.add(member(file, attribute, attribute.getMember()));
      } else {
        entries.add(other(file, declaration));
      }
    }
    return entries;
  }

  private static Outline member(Parsed file, EObject whole, Member member) {
    return new Outline(
        "attribute",
        Report.text(member.getWord()),
        member.getType() == null ? "" : oneLine(file, file.span(member.getType())),
        file.span(whole),
        file.span(member.getWord()),
        member.getMembers().stream().map(inner -> member(file, inner, inner)).toList());
  }

  private static Outline other(Parsed file, Declaration declaration) {
    Span span = file.span(declaration);
    String keyword =
        declaration instanceof CaseDecl ? "case" : Token.all(file.textOf(span)).get(0).text();
    for (EObject part : declaration.eContents()) {
      if (part instanceof Word word
          && Set.of("title", "path").contains(word.eContainingFeature().getName())) {
        return named(
            file,
            keyword,
            declaration,
            word,
            declaration instanceof RuleDecl rule ? detail(rule) : "");
      }
    }
    return new Outline(
        keyword,
        oneLine(file, span),
        "",
        span,
        new Span(file.file(), span.offset(), keyword.length()),
        List.of());
  }

  /** Its explanation, or else its steps. */
  public static String detail(RuleDecl rule) {
    return RuleMetadata.of(rule).stream()
        .filter(BecauseRemark.class::isInstance)
        .map(remark -> Report.text(((BecauseRemark) remark).getExplanation()))
        .findFirst()
        .orElseGet(
            () -> String.join(" then ", rule.getSteps().stream().map(Report::text).toList()));
  }

  private static Outline named(
      Parsed file, String keyword, Declaration declaration, Word name, String detail) {
    return new Outline(
        keyword, Report.text(name), detail, file.span(declaration), file.span(name), List.of());
  }

  private static String oneLine(Parsed file, Span span) {
    return file.textOf(span).strip().replaceAll("\\s+", " ");
  }
}
