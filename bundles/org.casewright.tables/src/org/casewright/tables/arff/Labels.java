package org.casewright.tables.arff;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.Spelling;
import org.casewright.runtime.text.CellWords;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.tables.grid.Hints;
import org.casewright.tables.grid.ReadingContext;
import org.casewright.tables.text.Xml;
import org.w3c.dom.Element;

/**
 * Finds the diagnoses of a multi-label file: by Mulan's XML file beside it, or else by MEKA's
 * {@code -C}.
 */
final class Labels {
  private Labels() {}

  static Hints of(ArffHeader header, ReadingContext reading) {
    List<String> names = header.names();
    Optional<Path> file = labelFile(reading);
    if (file.isPresent()) {
      Element root = Xml.root(file.get());
      if (Xml.is(root, "labels")) {
        return mulan(root, names, reading.in(file.get()));
      }
    }
    return Hints.NONE.withSolution(meka(header.relation(), names, reading));
  }

  /** Mulan's training and test files share one label file. */
  private static Optional<Path> labelFile(ReadingContext reading) {
    Path own = reading.sibling("xml");
    Path shared =
        own.resolveSibling(
            String.valueOf(own.getFileName()).replace("-train.", ".").replace("-test.", "."));
    for (Path file : List.of(own, shared)) {
      if (Files.isRegularFile(file)) {
        return Optional.of(file);
      }
    }
    return Optional.empty();
  }

  private static Hints mulan(Element root, List<String> names, ReadingContext reading) {
    Set<String> known = new HashSet<>(names);
    Map<String, List<String>> parents = new HashMap<>();
    Set<String> labels = new HashSet<>();
    for (Element label : Xml.descendants(root, "label")) {
      String name = CellWords.clean(label.getAttribute("name"));
      if (!known.contains(name)) {
        throw reading.error(
            "unknown-label",
            0,
            "The label " + CellWords.quote(name) + " is not an attribute of the ARFF file.",
            Spelling.suggest(name, names));
      }
      labels.add(name);
      if (label.getParentNode() instanceof Element parent && Xml.is(parent, "label")) {
        parents.put(name, List.of(CellWords.clean(parent.getAttribute("name"))));
      }
    }
    List<String> ordered = new ArrayList<>(names);
    ordered.retainAll(labels);
    return Hints.NONE
        .withSolution(ordered)
        .with(new Taxonomy(parents, List.of()))
        .withCompanions(List.of(reading.file()));
  }

  private static List<String> meka(String relation, List<String> names, ReadingContext reading) {
    List<String> words =
        CellWords.split(
            relation.replace('\'', ' ').replace('"', ' ').replace(':', ' ').replace('\t', ' '),
            ' ');
    int at = words.indexOf("-C") + 1;
    String count = at > 0 && at < words.size() ? words.get(at) : "";
    String digits = count.startsWith("-") ? count.substring(1) : count;
    // Weka's filters leave their own options, a -C among them, in the relation's name.
    if (!CellWords.isDigits(digits)
        || digits.length() > "999999".length()
        || !relation.contains(":") && relation.contains("weka.")) {
      return List.of();
    }
    int labels = Integer.parseInt(digits);
    if (labels >= names.size()) {
      reading.warn(
          "label-count",
          0,
          "The relation's name gives "
              + Numbers.count(labels, "label")
              + ", but there are only "
              + Numbers.count(names.size(), "attribute")
              + ", so it is passed over.",
          "Correct its -C.");
      return List.of();
    }
    return count.startsWith("-")
        ? names.subList(names.size() - labels, names.size())
        : names.subList(0, labels);
  }
}
