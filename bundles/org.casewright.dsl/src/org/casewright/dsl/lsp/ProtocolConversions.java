package org.casewright.dsl.lsp;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Function;
import org.casewright.dsl.assist.Highlight;
import org.casewright.dsl.assist.Outline;
import org.casewright.dsl.assist.Proposals;
import org.casewright.dsl.assist.Workspace;
import org.casewright.dsl.print.Quoting;
import org.casewright.dsl.syntax.Parsed;
import org.casewright.dsl.syntax.Problem;
import org.casewright.dsl.syntax.Replacement;
import org.casewright.dsl.syntax.Span;
import org.casewright.dsl.syntax.TextFix;
import org.casewright.runtime.Place;
import org.casewright.runtime.Progress;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionItemKind;
import org.eclipse.lsp4j.CompletionList;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.DocumentHighlight;
import org.eclipse.lsp4j.DocumentHighlightKind;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.FoldingRange;
import org.eclipse.lsp4j.FoldingRangeKind;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.MarkupContent;
import org.eclipse.lsp4j.MarkupKind;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.SemanticTokens;
import org.eclipse.lsp4j.SymbolKind;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;

/** Puts what the services say into the protocol's terms. */
final class ProtocolConversions {
  private final Workspace workspace;

  ProtocolConversions(Workspace workspace) {
    this.workspace = workspace;
  }

  static Range range(Parsed file, Span span) {
    return new Range(position(file, span.offset()), position(file, span.end()));
  }

  List<Diagnostic> diagnostics(Path file, Progress progress) {
    Parsed parsed = workspace.parsed(file);
    return workspace.problems(file, progress).stream()
        .map(problem -> diagnostic(parsed, problem))
        .toList();
  }

  List<CodeAction> actions(
      Span range, Function<List<Replacement>, WorkspaceEdit> edit, Progress progress) {
    List<CodeAction> actions = new ArrayList<>();
    for (Problem problem : workspace.problems(range.file(), progress)) {
      for (TextFix fix :
          range.touches(problem.span().offset()) || problem.span().touches(range.offset())
              ? problem.fixes().get()
              : List.<TextFix>of()) {
        CodeAction action = new CodeAction(fix.title());
        action.setKind(CodeActionKind.QuickFix);
        action.setDiagnostics(List.of(diagnostic(workspace.parsed(range.file()), problem)));
        action.setEdit(edit.apply(fix.replacements()));
        actions.add(action);
      }
    }
    return actions;
  }

  CompletionList completion(Span cursor, Progress progress) {
    Proposals proposals = workspace.complete(cursor.file(), cursor.offset(), progress);
    Parsed file = workspace.parsed(cursor.file());
    boolean isQuoting = Quoting.isQuoted(file.textOf(proposals.replaced()));
    List<CompletionItem> items = new ArrayList<>();
    for (Proposals.Proposal proposal : proposals.entries()) {
      CompletionItem item = new CompletionItem(proposal.text());
      item.setKind(kind(proposal.style()));
      item.setDetail(proposal.detail());
      // Clients sort by text, and filter by what stands in the replaced range.
      item.setSortText(String.format(Locale.ROOT, "%04d", items.size()));
      String name = Quoting.read(proposal.text()).orElse(proposal.text());
      item.setFilterText(isQuoting ? Quoting.quote(name) : name);
      item.setTextEdit(
          Either.forLeft(new TextEdit(range(file, proposals.replaced()), proposal.text())));
      items.add(item);
    }
    return new CompletionList(!proposals.isComplete(), items);
  }

  Optional<Hover> hover(Span cursor, Progress progress) {
    return workspace
        .hover(cursor.file(), cursor.offset(), progress)
        .map(
            tooltip -> {
              StringJoiner text =
                  new StringJoiner("\n\n").add("**" + literal(tooltip.title()) + "**");
              if (!tooltip.code().isEmpty()) {
                // Each line of code starts with a word or a space, so none can close the fence.
                text.add("```casewright\n" + tooltip.code() + "\n```");
              }
              tooltip
                  .details()
                  .forEach(detail -> text.add(detail.label() + ": " + literal(detail.text())));
              return new Hover(
                  new MarkupContent(MarkupKind.MARKDOWN, text.toString()),
                  range(workspace.parsed(cursor.file()), tooltip.span()));
            });
  }

  List<DocumentHighlight> occurrences(Span cursor, Progress progress) {
    Parsed file = workspace.parsed(cursor.file());
    return workspace.occurrences(cursor.file(), cursor.offset(), progress).stream()
        .map(
            one ->
                new DocumentHighlight(
                    range(file, one.span()),
                    one.declares() ? DocumentHighlightKind.Write : DocumentHighlightKind.Read))
        .toList();
  }

  List<DocumentSymbol> symbols(Path file) {
    return symbols(workspace.parsed(file), workspace.outline(file));
  }

  List<FoldingRange> folds(Path file) {
    Parsed parsed = workspace.parsed(file);
    return workspace.folds(file).stream()
        .map(
            fold -> {
              Range range = range(parsed, fold.span());
              FoldingRange folding =
                  new FoldingRange(range.getStart().getLine(), range.getEnd().getLine());
              folding.setKind(
                  fold.isComment() ? FoldingRangeKind.Comment : FoldingRangeKind.Region);
              return folding;
            })
        .toList();
  }

  List<TextEdit> edits(List<Replacement> replacements) {
    Map<Path, Parsed> files = new HashMap<>();
    return replacements.stream()
        .map(
            one ->
                new TextEdit(
                    range(files.computeIfAbsent(one.span().file(), workspace::parsed), one.span()),
                    one.text()))
        .toList();
  }

  SemanticTokens tokens(Path file) {
    Parsed parsed = workspace.parsed(file);
    List<Integer> data = new ArrayList<>();
    Position last = new Position(0, 0);
    for (Highlight highlight : workspace.highlights(file)) {
      Position start = position(parsed, highlight.span().offset());
      int lines = start.getLine() - last.getLine();
      data.addAll(
          List.of(
              lines,
              start.getCharacter() - (lines == 0 ? last.getCharacter() : 0),
              highlight.span().length(),
              highlight.style().ordinal(),
              0));
      last = start;
    }
    return new SemanticTokens(data);
  }

  private static List<DocumentSymbol> symbols(Parsed file, List<Outline> entries) {
    return entries.stream()
        .map(
            entry ->
                new DocumentSymbol(
                    entry.name().isBlank() ? Quoting.quote(entry.name()) : entry.name(),
                    kind(entry.keyword()),
                    range(file, entry.span()),
                    range(file, entry.title()),
                    entry.detail(),
                    symbols(file, entry.children())))
        .toList();
  }

  private static Diagnostic diagnostic(Parsed file, Problem problem) {
    DiagnosticSeverity severity =
        switch (problem.diagnostic().severity()) {
          case ERROR -> DiagnosticSeverity.Error;
          case WARNING -> DiagnosticSeverity.Warning;
          case NOTE -> DiagnosticSeverity.Information;
        };
    return new Diagnostic(
        range(file, problem.span()),
        problem.message(),
        severity,
        "casewright",
        problem.diagnostic().code());
  }

  private static Position position(Parsed file, int offset) {
    Place place = file.place(offset);
    return new Position(place.line() - 1, place.column() - 1);
  }

  private static CompletionItemKind kind(Highlight.TokenStyle style) {
    return switch (style) {
      case KEYWORD, TYPE -> CompletionItemKind.Keyword;
      case ATTRIBUTE -> CompletionItemKind.Property;
      case CONCEPT -> CompletionItemKind.Class;
      case VARIABLE -> CompletionItemKind.Variable;
      case TITLE -> CompletionItemKind.Reference;
      case STRING -> CompletionItemKind.File;
      case NUMBER, COMMENT -> CompletionItemKind.Value;
    };
  }

  private static SymbolKind kind(String keyword) {
    return switch (keyword) {
      case "concept" -> SymbolKind.Class;
      case "attribute" -> SymbolKind.Property;
      case "case" -> SymbolKind.Object;
      case "rule", "pattern" -> SymbolKind.Function;
      case "test" -> SymbolKind.Event;
      case "import", "cases" -> SymbolKind.File;
      default -> SymbolKind.Namespace;
    };
  }

  /** Names from tables and ontologies must not turn into links, images or HTML. */
  private static String literal(String text) {
    return text.replaceAll("[\\\\`*_\\[\\]<>&~|$:@]", "\\\\$0").replaceAll("\\R", " ");
  }
}
