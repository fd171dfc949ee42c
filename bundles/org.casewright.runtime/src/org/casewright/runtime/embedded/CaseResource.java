package org.casewright.runtime.embedded;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.DateTimeException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.Place;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.Column;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Value;
import org.casewright.runtime.vocabulary.Vocabulary;

/** Cases as a tab-separated resource, with a line for each. */
public final class CaseResource {
  public static final String NAME = "cases.tsv";

  /** The columns before those of the attributes: the case's name, and whether it is general. */
  private static final int LEADING = 2;

  private static final String HEADING = "id\tgeneral";

  private CaseResource() {}

  /** The problem's columns come first, then the solution's, then the extra information. */
  public static String text(CaseBase cases) {
    List<Attribute> attributes =
        cases.vocabulary().attributes().stream()
            .sorted(Comparator.comparing(Attribute::side))
            .toList();
    List<Column> columns = attributes.stream().map(one -> cases.column(one.name())).toList();
    StringBuilder text = new StringBuilder(HEADING);
    attributes.forEach(attribute -> text.append('\t').append(Tsv.cell(attribute.name())));
    for (int row = 0; row < cases.size(); row++) {
      text.append('\n')
          .append(Tsv.cell(cases.id(row)))
          .append(cases.isGeneral(row) ? "\tyes" : "\tno");
      for (int at = 0; at < columns.size(); at++) {
        Attribute attribute = attributes.get(at);
        text.append('\t')
            .append(columns.get(at).value(row).map(value -> Tsv.cell(attribute, value)).orElse(""));
      }
    }
    return text.append('\n').toString();
  }

  /** Reads the resource beside the class. Its problems already hold all that they entail. */
  public static CaseBase read(Class<?> neighbour, String name, Vocabulary vocabulary) {
    return parsed(Tsv.read(neighbour, name), name, vocabulary);
  }

  /** Replaces the file whole, or leaves it as it was. */
  static void save(CaseBase cases, Path file) {
    try {
      Path real = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
      Path draft = Files.createTempFile(real.getParent(), ".cases", ".tmp");
      try {
        Files.writeString(draft, text(cases), StandardOpenOption.WRITE, StandardOpenOption.DSYNC);
        Files.move(draft, real, StandardCopyOption.ATOMIC_MOVE);
      } finally {
        Files.deleteIfExists(draft);
      }
    } catch (IOException e) {
      throw InputException.unwritable(file, e);
    }
  }

  /** Reads what an application has saved. */
  public static CaseBase load(Path file, Vocabulary vocabulary) {
    try {
      String text = Files.readString(file);
      if (!text.startsWith(HEADING)) {
        throw new IllegalArgumentException("Its heading does not start with id and general.");
      }
      return parsed(Tsv.lines(text), file.toString(), vocabulary);
    } catch (IOException e) {
      throw InputException.unreadable(file, e);
    } catch (IllegalArgumentException | DateTimeException | IndexOutOfBoundsException e) {
      throw new InputException(
          "not-saved-cases",
          Place.of(file),
          "These are not cases of this export. " + e.getMessage(),
          "Load a file that it has saved, or correct this one.");
    }
  }

  private static CaseBase parsed(List<String[]> lines, String name, Vocabulary vocabulary) {
    String[] heading = lines.get(0);
    List<String[]> rows = lines.subList(1, lines.size());
    List<String> ids = new ArrayList<>();
    BitSet general = new BitSet();
    for (String[] cells : rows) {
      if (cells.length != heading.length) {
        throw new InputException(
            "ragged-row",
            new Place(name, 0, 0),
            "The case "
                + cells[0]
                + " has "
                + Numbers.count(cells.length, "cell")
                + ", but the heading has "
                + heading.length
                + ".",
            "Give it a cell for each column; an empty one is unknown.");
      }
      general.set(ids.size(), cells[1].equals("yes"));
      ids.add(Tsv.name(cells[0]));
    }
    List<Attribute> attributes = new ArrayList<>();
    List<Column> columns = new ArrayList<>();
    for (int at = LEADING; at < heading.length; at++) {
      attributes.add(vocabulary.attribute(Tsv.name(heading[at])));
      columns.add(column(attributes.get(at - LEADING), rows, at));
    }
    return new CaseBase(new Vocabulary(attributes, vocabulary.taxonomy()), ids, columns, general)
        .withVocabulary(vocabulary);
  }

  private static Column column(Attribute attribute, List<String[]> rows, int at) {
    Map<String, Optional<Value>> read = new HashMap<>(Map.of("", Optional.empty()));
    List<Optional<Value>> values = new ArrayList<>(rows.size());
    for (String[] cells : rows) {
      values.add(read.computeIfAbsent(cells[at], cell -> Optional.of(Tsv.value(attribute, cell))));
    }
    return Column.of(attribute.kind(), values);
  }
}
