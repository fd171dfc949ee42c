package org.casewright.discovery.itemsets;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.casewright.mining.Mark;
import org.casewright.runtime.rules.RuleWords;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Value;

/** All that an itemset says about one attribute. */
final class Transition {
  private final Attribute attribute;
  private final List<Value> lost = new ArrayList<>();
  private final List<Value> kept = new ArrayList<>();
  private final List<Value> gained = new ArrayList<>();

  Transition(Attribute attribute) {
    this.attribute = attribute;
  }

  void add(Mark mark, Value value) {
    (mark == Mark.LOST ? lost : mark == Mark.KEPT ? kept : gained).add(value);
  }

  boolean changes() {
    return !lost.isEmpty() || !gained.isEmpty();
  }

  /** {@code odor from none to foul}, or as a clause {@code odor goes from none to foul}. */
  String change(boolean asClause) {
    if (!attribute.hasMembers()) {
      String source = end(lost, gained);
      String target = end(gained, lost);
      return asClause
          ? RuleWords.transition(attribute, source, target)
          : attribute.name() + " " + RuleWords.fromTo(source, target);
    }
    List<String> parts = new ArrayList<>();
    if (!lost.isEmpty()) {
      parts.add("loses " + join(lost, ""));
    }
    if (!gained.isEmpty()) {
      parts.add("gains " + join(gained, ""));
    }
    String bare = asClause ? "the " + attribute.side().word() + " " : "";
    return (attribute.isBare() ? bare : attribute.name() + " ") + String.join(" and ", parts);
  }

  /** What both cases have, unless the change tells it. */
  List<String> sameness() {
    if (attribute.hasMembers()) {
      return kept.stream()
          .map(member -> RuleWords.members(attribute, attribute.show(member)))
          .toList();
    }
    if (!attribute.kind().isRanged()) {
      return kept.stream().map(attribute::describe).toList();
    }
    return changes()
        ? List.of()
        : List.of(attribute.describe(RuleWords.tidy(attribute, common(kept))));
  }

  /** One case of the pair, which has some values and lacks the others. */
  private String end(List<Value> has, List<Value> lacks) {
    if (attribute.kind() == Kind.YES_NO && has.isEmpty() && lacks.size() == 1) {
      return (lacks.contains(Symbols.YES) ? Symbols.NO : Symbols.YES).toString();
    }
    if (!attribute.kind().isRanged()) {
      return has.isEmpty() ? join(lacks, "not ") : join(has, "");
    }
    Range range = common(has).intersect(common(kept));
    List<String> parts = new ArrayList<>();
    if (!range.equals(Range.ALL)) {
      parts.add(attribute.show(RuleWords.tidy(attribute, range)));
    }
    for (Value value : lacks) {
      Range lacked = (Range) value;
      if (range.overlaps(lacked)
          && lacks.stream()
              .noneMatch(other -> other != value && ((Range) other).encloses(lacked))) {
        parts.add("not " + attribute.show(RuleWords.tidy(attribute, lacked)));
      }
    }
    return String.join(" & ", parts);
  }

  private String join(List<Value> values, String prefix) {
    return values.stream()
        .map(value -> prefix + attribute.show(value))
        .collect(Collectors.joining(" & "));
  }

  private static Range common(List<Value> ranges) {
    return ranges.stream().map(value -> (Range) value).reduce(Range.ALL, Range::intersect);
  }
}
