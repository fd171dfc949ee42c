package org.casewright.dsl.print;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import org.casewright.core.FilePaths;
import org.casewright.domain.Domain;
import org.casewright.domain.Knowledge;
import org.casewright.runtime.Place;
import org.casewright.runtime.similarity.Retrieval;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;

/** Writes a whole file that stands alone, and refers to its cases by a relative path. */
public final class DomainText {
  /** The place of a text that may be saved in any folder, and so names files in full. */
  static final Path ANYWHERE = Path.of("");

  private DomainText() {}

  /**
   * The place for a text that is printed. Nobody knows where that will be saved: in the working
   * folder if the input was named from there, and else anywhere.
   */
  public static Path placeOfPrinted(Path input) {
    boolean isAway =
        input.isAbsolute() && !FilePaths.real(input).startsWith(FilePaths.real(Path.of(".")));
    return isAway ? ANYWHERE : Path.of("printed.cw");
  }

  /**
   * The domain's attributes and knowledge. If it was opened from a {@code .cw} file, the text
   * imports that, and holds only what was learned or does not stand in any file yet.
   *
   * @param file where the text will be saved
   */
  public static String of(Domain domain, Path file) {
    Printer printer = new Printer(domain.vocabulary());
    Knowledge knowledge = domain.knowledge();
    boolean imports = isDomainFile(domain.source().file());
    BiPredicate<String, String> isNew =
        (keyword, name) -> !imports || knowledge.placeOf(keyword, name).equals(Place.NOWHERE);
    List<String> parts = new ArrayList<>();
    parts.add("domain " + Quoting.name(domain.name()) + "\n");
    parts.add(
        imports
            ? Printer.importOf(domain.source(), file)
            : Printer.source(domain.sourceToRecord(), file));
    // What an expert is to sign stands before the settings.
    knowledge.rules().stream()
        .filter(one -> one.learned() || isNew.test("rule", one.name()))
        .map(printer::rule)
        .forEach(parts::add);
    if (knowledge.retrieval().learned()
        || !imports && !knowledge.retrieval().equals(Retrieval.UNDECLARED)) {
      parts.add(Printer.retrieval(knowledge.retrieval()));
    }
    parts.add(
        domain.vocabulary().attributes().stream()
            .map(imports ? DomainText::refinement : DomainText::declaration)
            .collect(Collectors.joining()));
    knowledge.partitions().stream()
        .filter(one -> isNew.test("partition", one.name()))
        .map(printer::partition)
        .forEach(parts::add);
    knowledge.patterns().stream()
        .filter(one -> isNew.test("pattern", one.template().name()))
        .map(printer::pattern)
        .forEach(parts::add);
    knowledge.tests().stream()
        .filter(one -> isNew.test("test", one.name()))
        .map(printer::test)
        .forEach(parts::add);
    parts.removeIf(String::isEmpty);
    return String.join("\n", parts);
  }

  /** The opening of a file about these cases, to which rules or cases can be appended. */
  public static String header(Domain domain, Path file) {
    return of(domain.with(Knowledge.NONE), file);
  }

  /** Whether the file is one of the language, by its name. */
  public static boolean isDomainFile(Path file) {
    return file.toString().toLowerCase(Locale.ROOT).endsWith(".cw");
  }

  /** The attribute with no options but those that were learned. */
  public static Attribute learnedPart(Attribute attribute) {
    Attribute part =
        Attribute.of(attribute.name(), attribute.kind(), attribute.side())
            .withNotation(attribute.notation())
            .withLevels(attribute.levels());
    if (attribute.learnedWeight() && attribute.weight().isPresent()) {
      part = part.withLearnedWeight(attribute.weight().getAsDouble());
    }
    if (attribute.widening().isPresent()) {
      part = part.withWidening(attribute.widening().getAsDouble());
    }
    return attribute.learnedSimilarity()
        ? part.withLearnedSimilarity(attribute.similarity())
        : part;
  }

  /** Lists no symbols, so that the file stays valid when its table gains new ones. */
  public static String declaration(Attribute attribute) {
    return Printer.attribute(
        attribute.kind() == Kind.ORDERED ? attribute : attribute.withLevels(List.of()));
  }

  private static String refinement(Attribute attribute) {
    AttributeText learned = new AttributeText(learnedPart(attribute));
    return learned.options().isEmpty() ? "" : learned.refinement();
  }
}
