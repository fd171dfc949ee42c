package org.casewright.dsl;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.casewright.core.AtomicFile;
import org.casewright.core.ContentHash;
import org.casewright.core.OutputKind;
import org.casewright.core.PlainText;
import org.casewright.domain.Domain;
import org.casewright.dsl.ast.AttributeDecl;
import org.casewright.dsl.ast.Declaration;
import org.casewright.dsl.ast.DomainDecl;
import org.casewright.dsl.ast.ImportDecl;
import org.casewright.dsl.ast.RuleDecl;
import org.casewright.dsl.ast.SourceDecl;
import org.casewright.dsl.names.Report;
import org.casewright.dsl.print.DomainText;
import org.casewright.dsl.print.Printer;
import org.casewright.dsl.syntax.Parsed;
import org.casewright.dsl.syntax.Span;
import org.casewright.runtime.InputException;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.similarity.Retrieval;
import org.eclipse.jdt.annotation.NonNullByDefault;

/**
 * A file that composing has written. Composing again replaces it whole, and so only while it holds
 * nothing by hand. Its first line has a checksum of the rest, in which white space does not count.
 */
@NonNullByDefault
public final class ComposedFile {
  private static final String SEAL =
      "// Written by casewright compose, which replaces it unless it was edited. Checksum: ";
  private static final int SEAL_DIGITS = 12;
  private static final Pattern SUMMARY =
      Pattern.compile("(?m)^// .*The family has .* single rules cover ");
  private static final Pattern ORIGIN =
      Pattern.compile(
          "// (.+ then .+|From the pattern .+ matched\\.|It changes the solution even .+)");

  private ComposedFile() {}

  /** The kind of file that composing this domain may replace. */
  public static OutputKind kind(Domain domain) {
    return new OutputKind("an unedited result of compose", file -> isUnedited(file, domain));
  }

  public static void write(Path file, String text) {
    AtomicFile.writeString(file, seal(text) + "\n" + text);
  }

  private static String seal(String text) {
    return SEAL
        + ContentHash.of(text.replaceAll("\\s", "").getBytes(StandardCharsets.UTF_8))
            .substring(0, SEAL_DIGITS);
  }

  private static boolean isUnedited(Path file, Domain domain) {
    try {
      String text = PlainText.of(Parsed.readText(file));
      if (!text.contains(SEAL)) {
        return isAllComposed(Parsed.of(file, text).requireSound(), domain);
      }
      String[] parts = text.split("\n", 2);
      return parts[0].equals(seal(parts.length > 1 ? parts[1] : ""));
    } catch (InputException notOfTheLanguage) {
      return false;
    }
  }

  /** Printed text and the files of release 0.1 have no checksum, but tell each rule's origin. */
  private static boolean isAllComposed(Parsed file, Domain domain) {
    Matcher summary = SUMMARY.matcher(file.text());
    boolean isFamily = summary.find();
    Set<String> known =
        domain.knowledge().rules().stream().map(Rule::name).collect(Collectors.toSet());
    boolean hasComposedPart = isFamily;
    for (Declaration declaration : file.declarations(Declaration.class)) {
      Span span = file.span(declaration);
      boolean isCopy = isFamily && span.offset() < summary.start();
      if (declaration instanceof RuleDecl rule) {
        boolean isMember = isFamily && !isCopy && file.textOf(span).contains("\n  evidence ");
        if (!(isFamily && known.contains(Report.text(rule.getTitle())))
            && !isMember
            && !statesOrigin(file, span)) {
          return false;
        }
        hasComposedPart = true;
      } else if (!(isCopy && DomainText.isDomainFile(domain.source().file()))
          && (hasComposedPart && !isCopy || !isHeader(file, declaration))) {
        return false;
      }
    }
    return hasComposedPart;
  }

  private static boolean statesOrigin(Parsed file, Span rule) {
    int above = file.offset(file.place(rule.offset()).line() - 1, 1);
    return ORIGIN.matcher(file.text().substring(above, rule.offset()).strip()).matches();
  }

  private static boolean isHeader(Parsed file, Declaration declaration) {
    return file.textOf(file.span(declaration)).equals(Printer.retrieval(Retrieval.NEAREST).strip())
        || declaration instanceof DomainDecl
        || declaration instanceof SourceDecl
        || declaration instanceof ImportDecl
        || declaration instanceof AttributeDecl;
  }
}
