package org.casewright.domain.open;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.casewright.runtime.InputException;
import org.casewright.runtime.text.ShortTimes;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Notation;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Vocabulary;
import org.casewright.tables.ObjectQueries;

/** Finds what a time like 3:45 means in queries, by putting such times to their reader. */
final class ShortTimeTrials {
  private ShortTimeTrials() {}

  static Map<String, ShortTimes> byAttribute(Vocabulary vocabulary, ObjectQueries reader) {
    Map<String, ShortTimes> units = new LinkedHashMap<>();
    for (Attribute attribute : vocabulary.attributes()) {
      if (attribute.notation() == Notation.TIME) {
        units.put(attribute.name(), of(attribute.name(), reader));
      }
    }
    return units;
  }

  static ShortTimes of(String name, ObjectQueries reader) {
    Set<ShortTimes> withinDay =
        Stream.of("0:01", "06:00", "24:00")
            .flatMap(text -> unit(name, text, reader).stream())
            .collect(Collectors.toSet());
    if (withinDay.size() != 1) {
      return ShortTimes.OPEN;
    }
    if (withinDay.contains(ShortTimes.MINUTES)) {
      return ShortTimes.MINUTES;
    }
    return unit(name, "99:00", reader).filter(withinDay::contains).orElse(ShortTimes.TIMES_OF_DAY);
  }

  /** Empty if the reader refuses the text. */
  private static Optional<ShortTimes> unit(String name, String text, ObjectQueries reader) {
    Range asHours = Range.point(Notation.TIME.read(text));
    try {
      return reader
          .read(Map.of(name, text))
          .table()
          .cases()
          .column(name)
          .value(0)
          .map(value -> value.equals(asHours) ? ShortTimes.HOURS : ShortTimes.MINUTES);
    } catch (InputException ambiguous) {
      return Optional.empty();
    }
  }
}
