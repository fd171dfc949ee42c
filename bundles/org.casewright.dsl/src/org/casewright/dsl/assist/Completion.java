package org.casewright.dsl.assist;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.casewright.dsl.assist.Proposals.Proposal;
import org.casewright.dsl.print.Quoting;
import org.casewright.dsl.syntax.Parsed;
import org.casewright.dsl.syntax.Span;
import org.casewright.dsl.syntax.Token;
import org.casewright.dsl.translate.Analysis;
import org.casewright.runtime.Progress;
import org.eclipse.xtext.nodemodel.INode;

/** Proposes the keywords and names that fit at the cursor and match what is typed so far. */
final class Completion {
  private static final int MOST = 200;
  private static final Map<String, String> PHRASES =
      Map.of(
          "cases",
          "cases from",
          "cut",
          "cut at",
          "goes",
          "goes from",
          "both",
          "both have",
          "proportion",
          "proportion to");

  private final Parsed file;
  private final int offset;
  private final Supplier<Analysis> analysis;
  private final Progress progress;

  Completion(Parsed file, int offset, Supplier<Analysis> analysis, Progress progress) {
    this.file = file;
    this.offset = Math.min(offset, file.text().length());
    this.analysis = analysis;
    this.progress = progress;
  }

  Proposals proposals() {
    Optional<INode> placed = file.declarationBefore(offset);
    int start = placed.map(INode::getOffset).orElse(0);
    List<Token> before = new ArrayList<>();
    Optional<Token> typing = Optional.empty();
    for (Token token :
        Token.all(file.text().substring(start, file.offset(file.place(offset).line() + 1, 1)))) {
      if (token.offset() < offset - start
          && token.end() >= offset - start
          && isOpenEnded(token, offset - start)) {
        typing = Optional.of(token);
      } else if (token.offset() < offset - start) {
        before.add(token);
      }
    }
    // Editors close quotes as they are opened, so the proposal replaces the closing one too.
    int end =
        typing
            .filter(
                token -> Quoting.isQuoted(token.text()) && Quoting.read(token.text()).isPresent())
            .map(token -> start + token.end())
            .orElse(offset);
    Span replaced =
        Span.between(file.file(), typing.map(token -> start + token.offset()).orElse(offset), end);
    if (typing.filter(Token::isComment).isPresent()
        || placed
            .map(INode::getSyntaxErrorMessage)
            .filter(syntaxError -> "nested-too-deeply".equals(syntaxError.getIssueCode()))
            .isPresent()) {
      return new Proposals(replaced, List.of(), true);
    }
    String typed = plain(file.text().substring(replaced.offset(), offset));
    List<Proposal> matching =
        candidates(
                file.text().substring(start, replaced.offset()),
                new CursorContext(before),
                file.text().substring(replaced.offset(), offset))
            .stream()
            .filter(
                proposal ->
                    plain(proposal.text()).contains(typed)
                        && (proposal.style() != Highlight.TokenStyle.KEYWORD
                            || proposal.text().startsWith(typed)))
            // A word that is half typed in a case already counts as one of its attribute's values.
            .filter(
                proposal ->
                    proposal.style() != Highlight.TokenStyle.CONCEPT
                        || !proposal.text().equals(file.textOf(replaced)))
            .sorted(Comparator.comparing(proposal -> !plain(proposal.text()).startsWith(typed)))
            .toList();
    return new Proposals(
        replaced,
        IntStream.range(0, matching.size())
            .filter(
                rank -> rank < MOST || matching.get(rank).style() == Highlight.TokenStyle.KEYWORD)
            .mapToObj(matching::get)
            .toList(),
        matching.size() <= MOST);
  }

  private Collection<Proposal> candidates(String before, CursorContext surroundings, String typed) {
    Expectations expected = Expectations.after(before);
    Map<String, Proposal> byText = new LinkedHashMap<>();
    NameProposals names = new NameProposals(analysis, surroundings);
    for (String feature : expected.features()) {
      progress.checkCancelled();
      Stream<Proposal> found =
          SourceProposals.FEATURES.contains(feature)
              ? new SourceProposals(file, surroundings, progress).of(feature, typed)
              : names.of(feature);
      found.forEach(proposal -> byText.putIfAbsent(proposal.text(), proposal));
    }
    expected.keywords().stream()
        .map(keyword -> PHRASES.getOrDefault(keyword, keyword))
        .forEach(
            keyword ->
                byText.putIfAbsent(
                    keyword, new Proposal(keyword, Highlight.TokenStyle.KEYWORD, "")));
    return byText.values();
  }

  /** Whether the cursor is in the token, or at the end of one that may go on. */
  private static boolean isOpenEnded(Token token, int cursor) {
    String text = token.text();
    if (Quoting.isQuoted(text) || text.startsWith("/*")) {
      return cursor < token.end()
          || (token.isComment() ? !text.endsWith("*/") : Quoting.read(text).isEmpty());
    }
    return token.isComment() || text.startsWith("?") || Quoting.isNamePart(text.charAt(0));
  }

  private static String plain(String written) {
    return (Quoting.isQuoted(written) ? written.substring(1) : written).toLowerCase(Locale.ROOT);
  }
}
