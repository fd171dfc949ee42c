package org.casewright.tables.arff;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.casewright.runtime.text.CellWords;
import org.casewright.tables.grid.Limits;
import org.casewright.tables.grid.ReadingContext;

/** What stands before {@code @data}. */
record ArffHeader(String relation, List<ArffAttribute> attributes) {
  static ArffHeader read(ArffLines lines, ReadingContext reading) throws IOException {
    String relation = "";
    List<ArffAttribute> attributes = new ArrayList<>();
    for (Optional<ArffLine> next = lines.next(); next.isPresent(); next = lines.next()) {
      ArffLine line = next.get();
      String keyword = line.word();
      switch (CellWords.lower(keyword)) {
        case "@relation" -> relation = line.rest();
        case "@attribute" -> attributes.add(ArffAttribute.parse(line));
        case "@data" -> {
          if (!line.isAtEnd()) {
            throw line.error(
                "Something follows @data on its line.", "Start the rows on the next line.");
          }
          return new ArffHeader(relation, attributes);
        }
        default ->
            throw line.error(
                "This line starts with " + CellWords.quote(keyword) + ".",
                "Before @data, lines start with @relation, @attribute or %.");
      }
      if (attributes.size() > Limits.COLUMNS) {
        throw reading.pastLimit(line.number(), Limits.COLUMNS, "columns");
      }
    }
    throw reading.error(
        "malformed-arff",
        0,
        "The file has no @data line.",
        "Check that it was saved or exported completely.");
  }

  List<String> names() {
    List<String> names = new ArrayList<>();
    for (ArffAttribute attribute : attributes) {
      names.add(attribute.name());
    }
    return names;
  }
}
