package org.casewright.conformance.export;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** A seeded myCBR project, with one attribute for each function that carries over. */
final class RandomMycbrProject {
  static final int CASES = 25;

  /** The first cases have every value, and serve as queries. */
  static final int QUERIES = 8;

  private static final List<String> SYMBOLS = List.of("a", "b", "c", "d", "e", "f");

  /** The parent of each symbol; "a" and "b" are inner nodes. */
  private static final List<String> PARENTS = List.of("", "a", "b", "b", "a", "");

  private final Random random;
  private final StringBuilder descriptions = new StringBuilder();
  private final List<Supplier<String>> values = new ArrayList<>();
  private final List<Double> weights = new ArrayList<>();
  private final String amalgamation;

  /**
   * @param all whether it has numbers, dates and names, of which the export keeps only some
   */
  RandomMycbrProject(long seed, String amalgamation, boolean all) {
    this.random = new Random(seed);
    this.amalgamation = amalgamation;
    for (boolean multiple : List.of(false, true)) {
      addSymbols(
          multiple,
          "type='Symbol' symm='%s'".formatted(random.nextBoolean()),
          table(SYMBOLS),
          SYMBOLS);
      addTaxonomy(multiple);
      addOrder(multiple);
      if (all) {
        List.of("Integer", "Float", "Double").forEach(type -> addNumbers(multiple, type));
        addOthers(multiple);
      }
    }
    add(
        "type='Boolean' mult='false'",
        "<fct name='f' type='Symbol' symm='false'>%s</fct>"
            .formatted(table(List.of("true", "false"))),
        () -> "" + random.nextBoolean());
  }

  /** Of all attributes, the inactive ones and the answer too. */
  double weight() {
    return 1 + weights.stream().mapToDouble(Double::doubleValue).sum();
  }

  void write(Path file) throws IOException {
    String name = file.getFileName().toString().replace(".prj", "");
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
      for (Map.Entry<String, String> part :
          Map.of(".myCBR", model(), ".myCB", cases(), ".myExp", "").entrySet()) {
        zip.putNextEntry(new ZipEntry(name + part.getKey()));
        zip.write(
            ("<Project name='" + name + "' author=''>" + part.getValue() + "</Project>")
                .getBytes(StandardCharsets.UTF_8));
      }
    }
  }

  private String model() {
    StringBuilder entries =
        new StringBuilder("<entry name='answer' active='false' fct='f' weight='1'/>");
    for (int at = 0; at < weights.size(); at++) {
      entries.append(
          "<entry name='x%d' active='%s' fct='f' weight='%s'/>"
              .formatted(at, at == 0 || random.nextInt(6) > 0, weights.get(at)));
    }
    return """
        <svs><sv name='_unknown_'/><sv name='_undefined_'/><sv name='_others_'/>
          <fct name='default function' type='Symbol' symm='false'>
            <qsym name='_others_'><csym name='_unknown_' sim='%s'/></qsym></fct></svs>
        <model><concept name='Case'>%s
          <desc name='answer' type='Integer' min='0' max='9' mult='false'><fct name='f' type='Integer'
            ltype='CONSTANT' rtype='CONSTANT' lparam='%s' rparam='%3$s' mode='DIFFERENCE'/></desc>
          <amalgam name='all' type='%s' active='true'>%s</amalgam></concept></model>
        <cases no='%d' cb='Cases'/>
        """
        .formatted(
            score(),
            descriptions,
            amalgamation.equals("MAXIMUM") ? 0 : 1,
            amalgamation,
            entries,
            CASES);
  }

  private String cases() {
    StringBuilder xml = new StringBuilder("<instances name='Case'>");
    for (int row = 0; row < CASES; row++) {
      xml.append(
          "<instance id='c%d'><att name='answer' value='%d'/>"
              .formatted(row, row < QUERIES ? 0 : 1));
      for (int at = 0; at < values.size(); at++) {
        boolean known = row < QUERIES || random.nextInt(10) > 0;
        xml.append(
            "<att name='x%d' value='%s'/>"
                .formatted(at, known ? values.get(at).get() : "_unknown_"));
      }
      xml.append("</instance>");
    }
    xml.append("</instances><cb name='Cases'>");
    IntStream.range(0, CASES).forEach(row -> xml.append("<case name='c%d'/>".formatted(row)));
    return xml + "</cb>";
  }

  private void add(String type, String content, Supplier<String> value) {
    // Over many attributes, each minimum would be 0 and each maximum 1.
    if (amalgamation.endsWith("IMUM") && !values.isEmpty() && random.nextInt(10) > 0) {
      return;
    }
    descriptions.append("<desc name='x%d' %s>%s</desc>".formatted(values.size(), type, content));
    values.add(value);
    weights.add(score() * (amalgamation.equals("MAXIMUM") ? 1 : 4));
  }

  private void add(
      boolean multiple,
      String type,
      String symbols,
      String function,
      String content,
      Supplier<String> member) {
    String match =
        any(List.of("PARTNER_QUERY", "PARTNER_CASE", "PARTNER_MAX", "BEST_MATCH", "WORST_MATCH"));
    String reuse = any(List.of("REUSE", "ZERO_SIM", "IGNORE"));
    add(
        "%s mult='%s'".formatted(type, multiple),
        symbols
            + "<fct name='f' %s mt='%s' r='%s' t='%s'>%s</fct>"
                .formatted(
                    function, match, reuse, any(List.of("AVG", "AVG", "MIN", "MAX")), content),
        () -> {
          Stream<String> members =
              Stream.generate(member).limit(multiple ? 1 + random.nextInt(4) : 1).distinct();
          return (reuse.equals("REUSE") ? members : members.sorted())
              .collect(Collectors.joining(";"));
        });
  }

  private void addSymbols(boolean multiple, String function, String content, List<String> used) {
    String symbols =
        SYMBOLS.stream().map("<symbol value='%s'/>"::formatted).collect(Collectors.joining());
    add(multiple, "type='Symbol'", symbols, function, content, () -> any(used));
  }

  private void addNumbers(boolean multiple, String type) {
    int sign = random.nextInt(4) == 0 ? -1 : 1;
    Supplier<String> number =
        () ->
            type.equals("Integer")
                ? "" + sign * (2 + random.nextInt(38))
                : "" + sign * (8 + random.nextInt(149)) / 4.0;
    String range =
        "type='%s' min='%d' max='%d'".formatted(type, sign < 0 ? -42 : 2, sign < 0 ? -2 : 42);
    String simple = "type='%s' symm='false' ".formatted(type);
    String drawn = "type='Advanced%s' symm='false' ".formatted(type);
    add(multiple, range, "", simple + sides(random.nextInt(5) > 0 ? 40 : 160), "", number);
    add(multiple, range, "", drawn + "mode='DIFFERENCE'", points(), number);
    // To the left, myCBR's polynomial of the quotient has no score.
    String quotient =
        sides(40)
            .replace("DIFFERENCE", "QUOTIENT")
            .replace("ltype='POLYNOMIAL_WITH'", "ltype='SMOOTH_STEP_AT'");
    add(multiple, range, "", simple + quotient, "", number);
  }

  private void addOthers(boolean multiple) {
    add(
        multiple,
        "type='Date' format='yyyy-MM-dd' min='1900-01-01' max='2100-01-01'",
        "",
        "type='Date'",
        "",
        () -> (1950 + random.nextInt(90)) + any(List.of("-01-01", "-06-15", "-12-31")));
    add(
        multiple,
        "type='Interval' min='0' max='9'",
        "",
        "type='Interval'",
        "",
        () -> "(%d,%d)".formatted(random.nextInt(3), 3 + random.nextInt(2)));
    for (String config : List.of("EQUALITY", "NGRAM", "LEVENSHTEIN")) {
      add(
          multiple,
          "type='String'",
          "",
          "type='String' config='%s' n='3' symm='true'".formatted(config),
          "",
          () ->
              any(List.of("rye", "Rye", "Spelt", "sp\u00e9lt", "wheat"))
                  + any(List.of("loaf", "roll", "bread")));
    }
  }

  private void addTaxonomy(boolean multiple) {
    String top = "x" + values.size();
    String config =
        any(
            List.of(
                "NO_INNERNODES",
                "INNER_NODES_ANY",
                "INNER_NODES_AVERAGE",
                "INNER_NODES_OPTIMISTIC",
                "INNER_NODES_PESSIMISTIC"));
    StringBuilder nodes = new StringBuilder();
    for (int at = 0; at < SYMBOLS.size(); at++) {
      nodes.append(
          "<node name='%s' sim='%s' parent='%s'/>"
              .formatted(
                  SYMBOLS.get(at),
                  at < 2 ? score() : 1,
                  PARENTS.get(at).isEmpty() ? top : PARENTS.get(at)));
    }
    addSymbols(
        multiple,
        "type='Taxonomy' qconfig='%s' cconfig='%1$s' top='%s' sim='%s' symm='true'"
            .formatted(config, top, score()),
        nodes.toString(),
        SYMBOLS.subList(config.equals("NO_INNERNODES") ? 2 : 0, SYMBOLS.size()));
  }

  private void addOrder(boolean multiple) {
    StringBuilder order =
        new StringBuilder("<intfct name='i' type='Integer' %s symm='false'/>".formatted(sides(4)));
    int unit = 1 + random.nextInt(2);
    for (int at = 0; at < SYMBOLS.size(); at++) {
      order.append("<order name='%s' index='%d'/>".formatted(SYMBOLS.get(at), 1 + unit * at));
    }
    addSymbols(
        multiple,
        "type='OrderedSymbol' symm='false' cyclic='%s'".formatted(random.nextInt(3) == 0),
        order.toString(),
        SYMBOLS);
  }

  private String sides(int range) {
    StringBuilder sides = new StringBuilder("mode='DIFFERENCE'");
    for (String side : List.of("l", "r")) {
      String type = any(List.of("CONSTANT", "STEP_AT", "SMOOTH_STEP_AT", "POLYNOMIAL_WITH"));
      double parameter =
          switch (type) {
            case "CONSTANT" -> score();
            case "POLYNOMIAL_WITH" -> 4 * score();
            default -> (side.equals("l") ? -1 : 1) * (1 + random.nextInt(range / 2));
          };
      sides.append(" %stype='%s' %1$sparam='%s'".formatted(side, type, parameter));
    }
    return sides.toString();
  }

  private String points() {
    // myCBR loses the ends of a curve of fractions on loading, so these points enclose all values.
    return IntStream.concat(IntStream.of(-39, random.nextInt(2), 39), random.ints(4, -38, 39))
        .mapToObj(this::point)
        .collect(Collectors.joining());
  }

  private String point(int at) {
    return "<point x='%d' y='%s'/>".formatted(at, score());
  }

  private String table(List<String> symbols) {
    StringBuilder table = new StringBuilder();
    for (String query : symbols) {
      table.append("<qsym name='%s'>".formatted(query));
      symbols.stream()
          .filter(source -> random.nextInt(source.equals(query) ? 5 : 2) == 0)
          .forEach(source -> table.append("<csym name='%s' sim='%s'/>".formatted(source, score())));
      table.append("</qsym>");
    }
    return table.toString();
  }

  private double score() {
    return (1 + random.nextInt(7)) / 8.0;
  }

  private <T> T any(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
