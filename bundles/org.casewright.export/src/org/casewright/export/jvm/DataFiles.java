package org.casewright.export.jvm;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.casewright.export.LoweredDomain;
import org.casewright.export.SourceText;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.Column;
import org.casewright.runtime.similarity.Measure;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.LocalSimilarity;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Value;

/** The tab-separated resources, which keep all that grows with the data out of the source. */
public final class DataFiles {
  private DataFiles() {}

  /** By file name. */
  static Map<String, String> of(LoweredDomain lowered) {
    StringBuilder attributes = new StringBuilder("name\tside\tkind\tlevels\tweight\tspan\texact\n");
    StringBuilder similarities = new StringBuilder("attribute\tfirst\tsecond\tsimilarity\n");
    StringBuilder concepts = new StringBuilder("concept\tentails\n");
    Map<String, Measure> measures = lowered.measures();
    for (Attribute attribute : lowered.vocabulary().attributes()) {
      Optional<Measure> measure = Optional.ofNullable(measures.get(attribute.name()));
      row(
          attributes,
          name(attribute.name()),
          attribute.side().name(),
          attribute.kind().name(),
          attribute.kind() == Kind.ORDERED ? names(attribute.levels()) : "",
          Numbers.exact(measure.map(Measure::weight).orElse(0.0)),
          Numbers.exact(measure.map(Measure::span).orElse(0.0)),
          attribute.similarity() instanceof LocalSimilarity.Exact ? "yes" : "no");
      if (attribute.similarity() instanceof LocalSimilarity.PairTable table) {
        for (LocalSimilarity.PairSimilarity pair : table.entries()) {
          row(
              similarities,
              name(attribute.name()),
              name(pair.first()),
              name(pair.second()),
              Numbers.exact(pair.similarity()));
        }
      }
    }
    lowered.ancestors().forEach((concept, above) -> row(concepts, name(concept), names(above)));
    return new TreeMap<>(
        Map.of(
            "attributes.tsv", attributes.toString(),
            "similarities.tsv", similarities.toString(),
            "concepts.tsv", concepts.toString(),
            "cases.tsv", cases(lowered.cases())));
  }

  /** The problem's columns come first, then the solution's, then the extra information. */
  public static String cases(CaseBase cases) {
    List<Attribute> attributes =
        cases.vocabulary().attributes().stream()
            .sorted(Comparator.comparing(Attribute::side))
            .toList();
    List<Column> columns = attributes.stream().map(one -> cases.column(one.name())).toList();
    StringBuilder text = new StringBuilder("id\tgeneral");
    attributes.forEach(attribute -> text.append('\t').append(name(attribute.name())));
    for (int row = 0; row < cases.size(); row++) {
      text.append('\n').append(name(cases.id(row))).append(cases.isGeneral(row) ? "\tyes" : "\tno");
      for (int at = 0; at < columns.size(); at++) {
        Attribute attribute = attributes.get(at);
        text.append('\t')
            .append(columns.get(at).value(row).map(value -> cell(attribute, value)).orElse(""));
      }
    }
    return text.append('\n').toString();
  }

  static String cell(Attribute attribute, Value value) {
    if (value instanceof Range range) {
      return range.isPoint()
          ? name(
              attribute.kind() == Kind.NUMBER ? Numbers.exact(range.low()) : attribute.show(range))
          : (range.lowClosed() ? "[" : "(")
              + (Numbers.exact(range.low()) + "," + Numbers.exact(range.high()))
              + (range.highClosed() ? "]" : ")");
    }
    return value.equals(Symbols.NONE) ? "{}" : names(((Symbols) value).names());
  }

  /** Escapes what would part cells or members, or pass for an interval or the empty set. */
  static String name(String name) {
    return escaped(name, "|", "[({");
  }

  /** As the runtime's {@code Tsv.name} reads it. */
  static String escaped(String name, String anywhere, String atStart) {
    StringBuilder text = new StringBuilder();
    name.codePoints()
        .forEach(
            character -> {
              boolean special =
                  character == '\\'
                      || anywhere.indexOf(character) >= 0
                      || text.isEmpty() && atStart.indexOf(character) >= 0
                      || SourceText.isHidden(character);
              text.append(
                  special ? SourceText.unicodeEscape(character) : Character.toString(character));
            });
    return name.isEmpty() ? "\\e" : text.toString();
  }

  private static String names(List<String> names) {
    return names.stream().map(DataFiles::name).collect(Collectors.joining("|"));
  }

  private static void row(StringBuilder text, String... cells) {
    text.append(String.join("\t", cells)).append('\n');
  }
}
