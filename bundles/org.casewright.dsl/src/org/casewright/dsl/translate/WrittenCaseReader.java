package org.casewright.dsl.translate;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.casewright.domain.Knowledge;
import org.casewright.domain.open.CaseReferences;
import org.casewright.dsl.ast.CaseDecl;
import org.casewright.dsl.ast.FactsClause;
import org.casewright.dsl.ast.NoteClause;
import org.casewright.dsl.ast.SourceDecl;
import org.casewright.dsl.ast.TestDecl;
import org.casewright.dsl.ast.Word;
import org.casewright.dsl.names.Report;
import org.casewright.dsl.names.Resolver;
import org.casewright.dsl.names.Scope;
import org.casewright.dsl.names.Symbol;
import org.casewright.dsl.print.Printer;
import org.casewright.dsl.syntax.FileSet;
import org.casewright.rules.RuleTest;
import org.casewright.runtime.cases.Case;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Value;

/** Reads written cases, and tests, which are made of the same parts. */
final class WrittenCaseReader {
  private static final int MOST_COMPARED = 10_000;
  private static final Pattern ROW_NUMBER = Pattern.compile(" \\([\\d.]+\\)");

  private final Resolver resolver;
  private final Report report;

  WrittenCaseReader(Resolver resolver) {
    this.resolver = resolver;
    this.report = resolver.report();
  }

  Case read(CaseDecl declaration) {
    String id = report.title(Symbol.Sort.CASE, declaration.getTitle());
    Map<String, Value> values = new LinkedHashMap<>();
    report.each(
        declaration.getClauses(),
        clause -> {
          if (clause instanceof FactsClause facts) {
            FactReader.stating(resolver)
                .addTo(values, facts.getFacts(), SourceReader.side(facts.getSide()));
          } else {
            addNote(values, (NoteClause) clause);
          }
        });
    boolean hasInterval =
        values.entrySet().stream()
            .anyMatch(
                entry ->
                    entry.getValue() instanceof Range range
                        && !range.isPoint()
                        && resolver.scope().find(entry.getKey()).orElseThrow().side()
                            == Side.PROBLEM);
    boolean isGeneral =
        declaration.getGenerality() == null
            ? hasInterval
            : "general".equals(declaration.getGenerality());
    return new Case(id, isGeneral, new Description(values));
  }

  /**
   * @param ids of the cases that the sources hold
   */
  RuleTest test(TestDecl declaration, List<String> ids, CaseReferences references) {
    String name = report.title(Symbol.Sort.TEST, declaration.getTitle());
    Optional<String> source =
        Optional.ofNullable(declaration.getSource()).map(word -> source(word, ids, references));
    FactReader facts = FactReader.referring(resolver);
    Description target = facts.description(declaration.getTarget(), Side.PROBLEM);
    if (declaration.getExpected().isEmpty()) {
      report.warn(
          declaration.getTitle(),
          "empty-test",
          "The test expects nothing.",
          "Say after \"expect\" what the solution must be.");
    }
    return new RuleTest(
        name,
        source,
        target,
        declaration.getDemands().stream().map(Report::text).toList(),
        facts.description(declaration.getExpected(), Side.SOLUTION),
        declaration.isDiagnosing());
  }

  /** A table's case may always be named with its file, which is part of its name after a clash. */
  private Optional<String> withoutFile(String name, List<String> ids) {
    return filePrefixes()
        .filter(name::startsWith)
        .map(prefix -> name.substring(prefix.length()))
        .filter(ids::contains)
        .findFirst();
  }

  private Stream<String> filePrefixes() {
    return report.files().files().stream()
        .flatMap(
            file ->
                file.declarations(SourceDecl.class).stream()
                    .flatMap(source -> FileSet.named(source.getPath(), file).stream()))
        .map(table -> table.getFileName() + ":");
  }

  /** A new row may have taken the name from a later table's case, which the test meant. */
  private void warnIfShared(Word word, String id, List<String> ids) {
    filePrefixes()
        .map(prefix -> prefix + id)
        .filter(ids::contains)
        .findFirst()
        .ifPresent(
            other ->
                report.warn(
                    word,
                    "ambiguous-case",
                    "Two tables have a case \"" + id + "\". The test uses the earlier table's.",
                    "Put the table's name in front, as in \"" + other + "\"."));
  }

  /** The later rows with the same identifier, which sorting may bring to the front. */
  private static Stream<String> repeatsOf(String id, List<String> ids) {
    String start = id + " (";
    return ids.stream()
        .filter(
            other ->
                other.startsWith(start)
                    && ROW_NUMBER.matcher(other.substring(id.length())).matches());
  }

  private boolean isWritten(String id) {
    return report.titles().containsKey(Knowledge.key("case", id));
  }

  private String source(Word word, List<String> ids, CaseReferences references) {
    String id = Report.text(word);
    report.mention(new Symbol(Symbol.Sort.CASE, id), word, false);
    boolean exists = isWritten(id) || ids.contains(id);
    Optional<String> rival =
        Stream.concat(references.rivals(id).stream(), repeatsOf(id, ids)).findFirst();
    if (rival.isPresent() && !isWritten(id)) {
      report.warn(
          word,
          "ambiguous-case",
          "The test uses the case that is now \""
              + references.present(id)
              + "\", but \""
              + rival.get()
              + "\" has had this name too.",
          "Give each row a name of its own, and say which column holds it: with identifiers = \"COLUMN\".");
    } else if (exists && !isWritten(id)) {
      warnIfShared(word, id, ids);
    }
    Optional<String> bare = exists ? Optional.empty() : withoutFile(id, ids);
    if (bare.isPresent()) {
      return isWritten(bare.get()) ? id : bare.get();
    }
    String present = references.present(id);
    if (!present.equals(id) && !isWritten(present)) {
      return present;
    }
    if (!exists && resolver.strictness() == Resolver.Strictness.FULL) {
      Stream<String> written =
          report.files().declarations(CaseDecl.class).stream()
              .map(one -> Report.text(one.getTitle()));
      report.unknown(
          word,
          Symbol.Sort.CASE,
          Stream.concat(written, ids.stream().limit(MOST_COMPARED)).toList());
    }
    return id;
  }

  private void addNote(Map<String, Value> values, NoteClause clause) {
    Scope scope = resolver.scope();
    Attribute note =
        scope
            .find(Printer.NOTE)
            .orElseGet(() -> scope.put(Attribute.of(Printer.NOTE, Kind.SYMBOL, Side.INFO)));
    if (note.side() != Side.INFO || note.kind() != Kind.SYMBOL) {
      throw report.error(
          clause,
          "wrong-side",
          "An attribute \"note\" exists that is not extra text.",
          "Declare: info attribute note: text");
    }
    String earlier = values.get(Printer.NOTE) instanceof Symbols text ? text + "\n" : "";
    values.put(Printer.NOTE, Symbols.of(earlier + Report.text(clause.getNote())));
  }
}
