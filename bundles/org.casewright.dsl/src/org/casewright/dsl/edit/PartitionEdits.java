package org.casewright.dsl.edit;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.casewright.domain.Domain;
import org.casewright.dsl.ast.Fact;
import org.casewright.dsl.ast.PartitionDecl;
import org.casewright.dsl.ast.Wildcard;
import org.casewright.dsl.ast.Word;
import org.casewright.dsl.names.Report;
import org.casewright.dsl.print.Quoting;
import org.casewright.dsl.syntax.Glob;
import org.casewright.dsl.syntax.Parsed;
import org.casewright.dsl.syntax.Replacement;
import org.casewright.dsl.syntax.Span;
import org.casewright.dsl.syntax.Token;
import org.casewright.runtime.diagnosis.cases.Solutions;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Partition;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
import org.eclipse.emf.ecore.EObject;

/**
 * Changes the partitions that a file declares. A group, a pattern or a concept in one of their
 * lists stays for as long as all that it stands for does. Every method gives the new text.
 */
public final class PartitionEdits {
  private final Parsed file;
  private final Domain domain;

  /**
   * @param domain what the file means
   */
  public PartitionEdits(Parsed file, Domain domain) {
    this.file = file.requireSound();
    this.domain = domain;
  }

  /** One of a partition's two lists. */
  private record ListClause(
      String keyword, Function<PartitionDecl, List<? extends EObject>> items) {}

  public String rename(String partition, String name) {
    return Replacement.apply(
        file.text(),
        List.of(new Edits(file).replace(declared(file, partition).getTitle(), Quoting.name(name))));
  }

  public String delete(List<String> partitions) {
    return Replacement.apply(
        file.text(),
        partitions.stream().map(name -> new Edits(file).delete(declared(file, name))).toList());
  }

  /**
   * @param all the diagnoses that the cases have, among which a concept is resolved
   */
  public String setDiagnosis(String partition, String diagnosis, boolean held, List<String> all) {
    Solutions solutions = new Solutions(domain.vocabulary());
    return set(
        partition,
        new ListClause("diagnoses", PartitionDecl::getDiagnoses),
        item -> {
          Partition alone = new Partition("", List.of(Report.text((Word) item)), List.of());
          return all.stream().filter(one -> solutions.isIn(alone, one)).toList();
        },
        diagnosis,
        held);
  }

  public String setFinding(String partition, String attribute, boolean held) {
    return set(
        partition,
        new ListClause("findings", PartitionDecl::getFindings),
        item -> attributesOf(item, partition),
        attribute,
        held);
  }

  private List<String> attributesOf(EObject item, String partition) {
    List<String> all =
        domain.vocabulary().attributes(Side.PROBLEM).stream().map(Attribute::name).toList();
    if (item instanceof Wildcard wildcard) {
      return all.stream().filter(Glob.of(wildcard)::fits).toList();
    }
    String name = Report.text(((Fact) item).getSubject());
    if (all.contains(name)) {
      return List.of(name);
    }
    // Else it is a group, or a value that is listed without its attribute.
    return Stream.concat(
            all.stream().filter(one -> one.startsWith(name + ".")),
            domain.knowledge().partitions().stream()
                .filter(one -> one.name().equals(partition))
                .flatMap(one -> one.findings().stream())
                .filter(finding -> finding.only().equals(Optional.of(Symbols.of(name))))
                .map(Partition.FindingSelector::attribute))
        .toList();
  }

  private String set(
      String partition,
      ListClause clause,
      Function<EObject, List<String>> meaning,
      String member,
      boolean held) {
    List<List<String>> meanings =
        clause.items().apply(declared(file, partition)).stream().map(meaning).toList();
    Set<String> missing = new LinkedHashSet<>(held ? List.of(member) : List.of());
    List<Integer> dropped = new ArrayList<>();
    for (int at = 0; at < meanings.size(); at++) {
      if (!held && meanings.get(at).contains(member)) {
        dropped.add(0, at);
        meanings.get(at).stream().filter(other -> !other.equals(member)).forEach(missing::add);
      }
    }
    IntStream.range(0, meanings.size())
        .filter(at -> !dropped.contains(at))
        .forEach(at -> meanings.get(at).forEach(missing::remove));
    Parsed edited = missing.isEmpty() ? file : added(partition, clause, missing);
    for (int at : dropped) {
      edited = removed(edited, partition, clause, at);
    }
    return edited.text();
  }

  private Parsed added(String partition, ListClause clause, Set<String> members) {
    PartitionDecl declaration = declared(file, partition);
    List<? extends EObject> items = clause.items().apply(declaration);
    String listed = members.stream().map(Quoting::name).collect(Collectors.joining(", "));
    Edits edits = new Edits(file);
    Replacement addition;
    if (items.isEmpty()) {
      List<Word> before =
          clause.keyword().equals("findings") ? declaration.getDiagnoses() : List.of();
      int after =
          before.isEmpty()
              ? tokens(file, declaration).stream()
                  .filter(one -> one.text().equals("{"))
                  .findFirst()
                  .orElseThrow()
                  .end()
              : file.span(before.get(before.size() - 1)).end();
      addition =
          edits.insert(
              file.endOfTrailingComment(after),
              "\n  " + "%-9s ".formatted(clause.keyword()) + listed);
    } else {
      addition = edits.insert(file.span(items.get(items.size() - 1)).end(), ", " + listed);
    }
    return file.edited(Replacement.apply(file.text(), List.of(addition)));
  }

  /** The only item goes with the list's keyword. */
  private Parsed removed(Parsed text, String partition, ListClause clause, int at) {
    PartitionDecl declaration = declared(text, partition);
    List<? extends EObject> items = clause.items().apply(declaration);
    Edits edits = new Edits(text);
    if (items.size() > 1) {
      return text.edited(Replacement.apply(text.text(), List.of(edits.deleteItem(items, at))));
    }
    Span item = text.span(items.get(0));
    Token sign =
        tokens(text, declaration).stream()
            .filter(one -> one.end() <= item.offset())
            .reduce((first, second) -> second)
            .orElseThrow();
    return text.edited(
        Replacement.apply(
            text.text(),
            List.of(
                edits.deletePart(item),
                edits.deletePart(Span.between(text.file(), sign.offset(), sign.end())))));
  }

  /** Without comments, and with their offsets in the file. */
  private static List<Token> tokens(Parsed text, PartitionDecl declaration) {
    Span span = text.span(declaration);
    return Token.all(text.textOf(span)).stream()
        .filter(token -> !token.isComment())
        .map(token -> new Token(span.offset() + token.offset(), token.text(), token.startsLine()))
        .toList();
  }

  private PartitionDecl declared(Parsed text, String name) {
    return text.declarations(PartitionDecl.class).stream()
        .filter(one -> Report.text(one.getTitle()).equals(name))
        .findFirst()
        .orElseThrow(() -> Edits.notInThisFile(domain, "partition", name));
  }
}
