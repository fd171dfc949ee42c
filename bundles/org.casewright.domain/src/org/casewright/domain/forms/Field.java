package org.casewright.domain.forms;

import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.Column;
import org.casewright.runtime.cases.NumberColumn;
import org.casewright.runtime.cases.SymbolColumn;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.tables.Entries;

/**
 * One attribute as a form asks for it.
 *
 * @param choices the values to pick from; none for a number or a date
 * @param hint what to type, such as the span of the cases' values
 */
public record Field(Attribute attribute, List<String> choices, String hint) {
  /** The members that a set's text names. */
  public static List<String> members(String text) {
    return Arrays.stream(text.split(Entries.LIST_SEPARATOR))
        .map(String::strip)
        .filter(name -> !name.isEmpty())
        .toList();
  }

  /** The text that names a set's members. */
  public static String text(List<String> members) {
    return String.join(Entries.LIST_SEPARATOR + " ", members);
  }

  static Field of(Attribute attribute, CaseBase cases) {
    Column column = cases.column(attribute.name());
    if (attribute.kind() == Kind.YES_NO) {
      return new Field(attribute, List.of(Symbols.YES.toString(), Symbols.NO.toString()), "");
    }
    if (attribute.kind() == Kind.ORDERED) {
      return new Field(attribute, attribute.levels(), "");
    }
    if (attribute.isText()) {
      return new Field(attribute, List.of(), "any text");
    }
    if (column instanceof SymbolColumn symbols) {
      Set<String> names =
          new TreeSet<>(String.CASE_INSENSITIVE_ORDER.thenComparing(Comparator.naturalOrder()));
      names.addAll(attribute.levels());
      Taxonomy taxonomy = cases.vocabulary().taxonomy();
      for (Symbols value : symbols.dictionary()) {
        names.addAll(taxonomy.closure(value));
        value.names().forEach(name -> names.addAll(taxonomy.descendants(name)));
      }
      return new Field(
          attribute, List.copyOf(names), attribute.kind() == Kind.SET ? "one; another" : "");
    }
    NumberColumn numbers = (NumberColumn) column;
    if (!numbers.intervals().isEmpty()) {
      return new Field(attribute, List.of(), "a value or an interval");
    }
    DoubleSummaryStatistics span =
        Arrays.stream(numbers.points()).filter(Double::isFinite).summaryStatistics();
    return new Field(
        attribute,
        List.of(),
        span.getCount() == 0
            ? ""
            : attribute.show(span.getMin()) + " to " + attribute.show(span.getMax()));
  }

  public String name() {
    return attribute.name();
  }

  public boolean isSet() {
    return attribute.kind() == Kind.SET;
  }
}
