package org.casewright.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.casewright.tables.options.CommaList;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/**
 * Declares one command's arguments to picocli, and hands back typed suppliers of their values.
 * Annotations would do the same, but reading them takes longer than mining a small table.
 */
final class Arguments {
  private final CommandSpec spec = CommandSpec.create();
  private final List<Supplier<?>> conversions = new ArrayList<>();

  Arguments(String name, String summary, String example) {
    spec.name(name)
        .addOption(
            OptionSpec.builder("-h", "--help")
                .usageHelp(true)
                .description("Shows this help.")
                .build());
    spec.usageMessage()
        .description(literal(summary))
        .footer("", "Example:", "  casewright " + literal(example))
        .sortOptions(false)
        .abbreviateSynopsis(true)
        .width(100)
        .longOptionsMaxWidth(34);
  }

  CommandSpec spec() {
    return spec;
  }

  /** Refuses wrong values before any work starts. */
  void validate() {
    for (Supplier<?> conversion : conversions) {
      conversion.get();
    }
  }

  Supplier<Path> file(String label, String description) {
    ArgSpec argument = positional(label, "1", String.class, description);
    return checked(() -> convert(label, argument.<String>getValue(), Path::of));
  }

  Supplier<List<Path>> files(String label, String description) {
    ArgSpec argument = positional(label, "1..*", String[].class, description);
    return checked(
        () -> texts(argument).stream().map(text -> convert(label, text, Path::of)).toList());
  }

  Supplier<Boolean> flag(String name, String description) {
    OptionSpec option =
        add(OptionSpec.builder(name).type(boolean.class).initialValue(false), description);
    return () -> Boolean.TRUE.equals(option.getValue());
  }

  /**
   * @param names one name, or several with spaces between, as in {@code "-o --output"}
   * @param parser throws an {@link IllegalArgumentException} that says what is expected
   */
  <T> Supplier<Optional<T>> option(
      String names, String label, String description, Function<String, T> parser) {
    OptionSpec option =
        add(OptionSpec.builder(names.split(" ")).paramLabel(label).type(String.class), description);
    return checked(
        () -> {
          String text = option.getValue();
          return text == null
              ? Optional.empty()
              : Optional.of(convert(option.longestName(), text, parser));
        });
  }

  /** An option that is explained elsewhere than in the command's own help. */
  Supplier<List<String>> rare(String name, String label, String description) {
    OptionSpec option =
        add(
            OptionSpec.builder(name).paramLabel(label).type(String[].class).arity("1").hidden(true),
            description);
    return () -> texts(option);
  }

  Supplier<Optional<Path>> path(String names, String label, String description) {
    return option(names, label, description, Path::of);
  }

  Supplier<Path> requiredPath(String names, String label, String description) {
    OptionSpec option =
        add(
            OptionSpec.builder(names.split(" "))
                .paramLabel(label)
                .type(String.class)
                .required(true),
            description);
    return checked(() -> convert(option.longestName(), option.<String>getValue(), Path::of));
  }

  /** A whole number of at least {@code least}. */
  Supplier<Optional<Integer>> count(String name, int least, String description) {
    return option(
        name,
        "N",
        description,
        text -> {
          if (!text.matches("\\d{1,9}") || Integer.parseInt(text) < least) {
            throw new IllegalArgumentException("Give a whole number from " + least + ".");
          }
          return Integer.valueOf(text);
        });
  }

  /** One of the constants, written in lower case with hyphens. */
  <E extends Enum<E>> Supplier<Optional<E>> optionalChoice(
      String name, E[] choices, String description) {
    List<String> words = new ArrayList<>();
    for (E choice : choices) {
      words.add(choice.name().toLowerCase(Locale.ROOT).replace('_', '-'));
    }
    OptionSpec option =
        add(
            OptionSpec.builder(name)
                .paramLabel(name.substring(2).toUpperCase(Locale.ROOT))
                .type(String.class)
                .completionCandidates(words),
            description + " One of: " + String.join(", ", words) + ".");
    return checked(
        () -> {
          String text = option.getValue();
          int index = text == null ? -1 : words.indexOf(text.toLowerCase(Locale.ROOT));
          if (text != null && index < 0) {
            throw wrongValue(name, text, "Choose from: " + String.join(", ", words) + ".");
          }
          return index < 0 ? Optional.empty() : Optional.of(choices[index]);
        });
  }

  /** As {@link #optionalChoice}, with the first constant as the default. */
  <E extends Enum<E>> Supplier<E> choice(String name, E[] choices, String description) {
    Supplier<Optional<E>> chosen = optionalChoice(name, choices, description);
    return () -> chosen.get().orElse(choices[0]);
  }

  /** An option that may be given several times. */
  Supplier<List<String>> repeated(String name, String label, String description) {
    OptionSpec option =
        add(
            OptionSpec.builder(name).paramLabel(label).type(String[].class).arity("1"),
            description);
    return () -> texts(option);
  }

  /** Names with commas between. One that holds a comma goes in double quotes. */
  Supplier<List<String>> names(String name, String description) {
    Supplier<List<String>> lists = repeated(name, "A,B", description);
    return () -> {
      List<String> names = new ArrayList<>();
      for (String list : lists.get()) {
        names.addAll(CommaList.split(list));
      }
      return names;
    };
  }

  Supplier<Format> format() {
    return choice("--format", Format.values(), "How results are printed.");
  }

  /** Reads {@code 2.5%} as 0.025. */
  static double share(String text) {
    if (!text.matches("\\d{1,9}(\\.\\d+)?%")) {
      throw new IllegalArgumentException("Give a share with its sign, such as 2.5%.");
    }
    return Double.parseDouble(text.replace("%", "e-2"));
  }

  private ArgSpec positional(String label, String arity, Class<?> type, String description) {
    PositionalParamSpec argument =
        PositionalParamSpec.builder()
            .paramLabel(label)
            .arity(arity)
            .required(true)
            .index(spec.positionalParameters().size() + (type.isArray() ? "..*" : ""))
            .type(type)
            .description(literal(description))
            .build();
    spec.addPositional(argument);
    return argument;
  }

  private OptionSpec add(OptionSpec.Builder builder, String description) {
    OptionSpec option = builder.description(literal(description)).build();
    spec.addOption(option);
    return option;
  }

  private <T> Supplier<T> checked(Supplier<T> conversion) {
    conversions.add(conversion);
    return conversion;
  }

  private static List<String> texts(ArgSpec argument) {
    String[] texts = argument.getValue();
    return texts == null ? List.of() : List.of(texts);
  }

  private static <T> T convert(String name, String text, Function<String, T> parser) {
    try {
      return parser.apply(text);
    } catch (NumberFormatException e) {
      throw wrongValue(name, text, "Give a number.");
    } catch (IllegalArgumentException e) {
      throw wrongValue(name, text, e.getMessage());
    }
  }

  private static UsageException wrongValue(String name, String text, String remedy) {
    return new UsageException(name + " cannot be \"" + text + "\". " + remedy);
  }

  /** Picocli takes help texts for format strings. */
  private static String literal(String text) {
    return text.replace("%", "%%");
  }
}
