package org.casewright.dsl.edit;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.casewright.dsl.print.Quoting;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Side;

/** A rule as it is filled into a form. The language says whether it makes sense. */
public record RuleOutline(
    String name, List<ConditionEntry> conditions, List<ChangeEntry> changes, String explanation) {
  /**
   * The forms of a condition. In a template, {@code @} is the attribute, and 1 and 2 are its
   * values.
   */
  public enum ConditionForm {
    GOES("goes from … to …", "@ goes from 1 to 2"),
    BOTH_HAVE("in both is", "both have @ 1"),
    TARGET_HAS("in the query is", "target has @ 1"),
    SOURCE_HAS("in the case is", "source has @ 1"),
    TARGET_LACKS("in the query is not", "target lacks @ 1"),
    SOURCE_LACKS("in the case is not", "source lacks @ 1"),
    SOLUTION_HAS("in the case's solution is", "solution has @ 1"),
    SOLUTION_LACKS("in the case's solution is not", "solution lacks @ 1");

    private final String label;
    private final String template;

    ConditionForm(String label, String template) {
      this.label = label;
      this.template = template;
    }

    public static List<ConditionForm> suiting(Attribute attribute) {
      return Arrays.stream(values())
          .filter(
              form -> form.template.startsWith("solution") == (attribute.side() == Side.SOLUTION))
          .toList();
    }

    public String label() {
      return label;
    }

    public int blanks() {
      return this == GOES ? 2 : 1;
    }
  }

  /** What a change takes in a blank. */
  public enum Blank {
    VALUE,
    NUMBER,
    PROBLEM_ATTRIBUTE
  }

  /** The forms of a change, with templates as those of conditions. */
  public enum ChangeForm {
    INCREASE("increase by", "increase @ by 1", Blank.NUMBER),
    DECREASE("decrease by", "decrease @ by 1", Blank.NUMBER),
    INCREASE_PER(
        "increase by … per …", "increase @ by 1 per 2", Blank.NUMBER, Blank.PROBLEM_ATTRIBUTE),
    DECREASE_PER(
        "decrease by … per …", "decrease @ by 1 per 2", Blank.NUMBER, Blank.PROBLEM_ATTRIBUTE),
    MULTIPLY("multiply by", "multiply @ by 1", Blank.NUMBER),
    SCALE("scale in proportion to", "scale @ in proportion to 1", Blank.PROBLEM_ATTRIBUTE),
    SET("set to", "set @ to 1", Blank.VALUE),
    REPLACE("replace … with …", "replace 1 with 2 in @", Blank.VALUE, Blank.VALUE),
    ADD("add", "add 1 to @", Blank.VALUE),
    REMOVE("remove", "remove 1 from @", Blank.VALUE);

    private final String label;
    private final String template;
    private final List<Blank> blanks;

    ChangeForm(String label, String template, Blank... blanks) {
      this.label = label;
      this.template = template;
      this.blanks = List.of(blanks);
    }

    public static List<ChangeForm> suiting(Attribute attribute) {
      return switch (attribute.kind()) {
        case NUMBER, DATE -> List.copyOf(EnumSet.range(INCREASE, SCALE));
        case SET -> List.of(ADD, REMOVE, REPLACE);
        default -> List.of(SET, REPLACE);
      };
    }

    public String label() {
      return label;
    }

    public List<Blank> blanks() {
      return blanks;
    }
  }

  /** One condition, with a typed text for each blank. */
  public record ConditionEntry(Attribute attribute, ConditionForm form, List<String> texts) {
    String printed() {
      return filled(form.template, attribute, texts.stream().map(this::claim).toList());
    }

    /** A number may be a comparison or an interval, and either side of a difference "any". */
    private String claim(String text) {
      boolean isOpen = form == ConditionForm.GOES && text.equals("any");
      boolean isRange = attribute.kind().isRanged() && text.matches("[<>\\[(].*");
      String value =
          isOpen || isRange || attribute.kind() == Kind.NUMBER || attribute.kind() == Kind.DATE
              ? text
              : Quoting.name(text);
      if (form == ConditionForm.GOES || isRange && text.matches("[<>].*")) {
        return value;
      }
      return (isRange
              ? "in "
              : attribute.kind() == Kind.SET || attribute.isText() ? "including " : "= ")
          + value;
    }
  }

  /** One change, with a typed text for each blank. */
  public record ChangeEntry(Attribute attribute, ChangeForm form, List<String> texts) {
    String printed() {
      return filled(
          form.template,
          attribute,
          IntStream.range(0, texts.size())
              .mapToObj(
                  at ->
                      form.blanks.get(at) == Blank.NUMBER
                          ? texts.get(at)
                          : Quoting.name(texts.get(at)))
              .toList());
    }
  }

  /** Whether it has a name and a change, and no blank is empty. */
  public boolean isComplete() {
    return !name.isBlank()
        && !changes.isEmpty()
        && Stream.concat(
                conditions.stream().map(ConditionEntry::texts),
                changes.stream().map(ChangeEntry::texts))
            .flatMap(List::stream)
            .noneMatch(String::isBlank);
  }

  /** The declaration. */
  public String printed() {
    return "rule "
        + Quoting.name(name)
        + " {\n"
        + clause("  when ", conditions.stream().map(ConditionEntry::printed).toList())
        + clause("  then ", changes.stream().map(ChangeEntry::printed).toList())
        + (explanation.isBlank() ? "" : "  because " + Quoting.quote(explanation) + "\n")
        + "}\n";
  }

  private static String clause(String keyword, List<String> lines) {
    return lines.isEmpty() ? "" : keyword + String.join("\n       ", lines) + "\n";
  }

  private static String filled(String template, Attribute attribute, List<String> blanks) {
    return Arrays.stream(template.split(" "))
        .map(
            word ->
                switch (word) {
                  case "@" -> Quoting.name(attribute.name());
                  case "1", "2" -> blanks.get(Integer.parseInt(word) - 1);
                  default -> word;
                })
        .collect(Collectors.joining(" "));
  }
}
