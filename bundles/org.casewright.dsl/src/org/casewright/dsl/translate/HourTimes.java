package org.casewright.dsl.translate;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import org.casewright.domain.CaseSource;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.NumberColumn;
import org.casewright.runtime.text.ShortTimes;
import org.casewright.runtime.text.TimeSpelling;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Notation;
import org.casewright.tables.options.ReadingOption;

/** Tells where a time of two parts, like 12:30, can only start with hours. */
final class HourTimes {
  private HourTimes() {}

  /**
   * It goes by the attribute's name, the tables' options and the longest time of their cases, so
   * that no table is read again.
   */
  static BiPredicate<Attribute, String> of(List<CaseSource> tables, Optional<CaseBase> cases) {
    List<String> said =
        tables.stream()
            .map(table -> table.reading().getOrDefault(ReadingOption.SHORT_TIMES.key(), ""))
            .filter(unit -> !unit.isEmpty())
            .toList();
    Optional<Boolean> saysMinutes =
        said.isEmpty()
            ? Optional.empty()
            : Optional.of(said.stream().anyMatch("minutes"::equalsIgnoreCase));
    return (attribute, time) -> {
      ShortTimes named = ShortTimes.of(attribute.name(), saysMinutes);
      ShortTimes column =
          cases
              .flatMap(all -> longest(all, attribute))
              .map(longest -> named.with(TimeSpelling.withSeconds(longest)).ofCases())
              .orElse(named);
      return !named.saysMinutes().orElse(false)
          && !column.with(time).startsWithMinutes().orElse(true);
    };
  }

  private static Optional<String> longest(CaseBase cases, Attribute attribute) {
    return cases.vocabulary().indexOf(attribute.name()) >= 0
            && cases.column(attribute.name()) instanceof NumberColumn times
        ? Arrays.stream(times.points()).filter(Double::isFinite).max().stream()
            .mapToObj(Notation.TIME::show)
            .findAny()
        : Optional.empty();
  }
}
