package org.casewright.domain.attributes;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.casewright.domain.CaseSource;
import org.casewright.domain.Domain;
import org.casewright.domain.open.Opener;
import org.casewright.domain.open.TableColumnRoles;
import org.casewright.runtime.Progress;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Notation;
import org.casewright.tables.ColumnRole;
import org.casewright.tables.ColumnSummary;
import org.casewright.tables.options.ColumnType;

/**
 * A column of a domain's tables, or an attribute that no table has.
 *
 * @param attribute holds its values; empty if it is left out
 * @param sources the tables and ontologies of cases that have it
 */
public record DomainColumn(
    String name, ColumnRole role, Optional<Attribute> attribute, List<Path> sources) {
  /** What users call each {@link ColumnRole}, in its order. */
  public static final List<String> ROLES =
      List.of("problem", "solution", "shown only", "identifier", "ignored");

  public static final String ORDERED = "ordered";

  /** What users call the types. */
  public static final List<String> TYPES =
      List.of("symbol", "text", "yes/no", "set", "number", "date", "time", "timestamp", ORDERED);

  /** The tables' columns in their order, and then the other attributes. */
  public static List<DomainColumn> allOf(Domain domain, Progress progress) {
    Map<String, DomainColumn> all = new LinkedHashMap<>();
    List<Path> ontologies = new ArrayList<>();
    for (CaseSource source : domain.origins()) {
      List<Path> file = List.of(source.file());
      if (Opener.isOntology(source.file())) {
        ontologies.add(source.file());
        source
            .ignore()
            .forEach(
                name ->
                    add(all, new DomainColumn(name, ColumnRole.IGNORED, Optional.empty(), file)));
        continue;
      }
      for (ColumnSummary column : TableColumnRoles.of(source, domain, progress)) {
        Optional<Attribute> attribute = column.attribute().flatMap(domain.vocabulary()::find);
        String name =
            attribute.filter(one -> !one.isBare()).map(Attribute::name).orElse(column.name());
        add(all, new DomainColumn(name, column.role(), attribute, file));
      }
    }
    for (Attribute attribute : domain.vocabulary().attributes()) {
      ColumnRole role = ColumnRole.valueOf(attribute.side().name());
      all.putIfAbsent(
          attribute.name(),
          new DomainColumn(attribute.name(), role, Optional.of(attribute), ontologies));
    }
    return List.copyOf(all.values());
  }

  /** One of {@link #TYPES}. */
  public static String typeName(Kind kind, Notation notation) {
    return (notation == Notation.PLAIN ? kind.name() : notation.name())
        .toLowerCase(Locale.ROOT)
        .replace('_', '/');
  }

  /**
   * @param name one of {@link #TYPES}
   * @param levels for an ordered type, from low to high
   */
  public static ColumnType type(String name, List<String> levels) {
    return name.equals(ORDERED)
        ? new ColumnType(Kind.ORDERED, Notation.PLAIN, levels, false)
        : ColumnType.parse(name).orElseThrow();
  }

  /** Whether it is one of the yes/no columns that together make the set of decisions. */
  public boolean isDecision() {
    return attribute.filter(one -> !one.name().equals(name)).isPresent();
  }

  /** The attribute that is this column and no other. */
  public Optional<Attribute> own() {
    return attribute.filter(one -> !isDecision());
  }

  /** Empty if it is left out. */
  public String typeName() {
    return isDecision()
        ? typeName(Kind.YES_NO, Notation.PLAIN)
        : attribute.map(one -> typeName(one.kind(), one.notation())).orElse("");
  }

  private static void add(Map<String, DomainColumn> all, DomainColumn column) {
    all.merge(
        column.name,
        column,
        (first, later) ->
            new DomainColumn(
                first.name,
                first.role,
                first.attribute,
                Stream.concat(first.sources.stream(), later.sources.stream()).toList()));
  }
}
