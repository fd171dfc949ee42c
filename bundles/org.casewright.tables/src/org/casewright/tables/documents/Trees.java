package org.casewright.tables.documents;

import java.io.IOException;
import java.io.Reader;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.casewright.runtime.text.CellWords;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.tables.grid.ReadingContext;

/**
 * Reads a hierarchy: CBRkit's nodes with {@code name} and {@code children}, or names nested under
 * names.
 */
public final class Trees {
  private final Map<String, Set<String>> parents = new HashMap<>();
  private final ReadingContext reading;

  private Trees(ReadingContext reading) {
    this.reading = reading;
  }

  public static Taxonomy read(Reader text, boolean isJson, ReadingContext reading)
      throws IOException {
    Trees trees = new Trees(reading);
    Consumer<Node> roots = root -> trees.add(root, Optional.empty());
    if (isJson) {
      JsonNodes.read(text, roots, reading).ifPresent(roots);
    } else {
      YamlNodes.read(text, reading).forEach(roots);
    }
    if (trees.parents.values().stream().allMatch(Set::isEmpty)) {
      throw reading.error(
          "empty-taxonomy",
          0,
          "The file places no concept under another.",
          "Give each concept a name, and list those below it as its children.");
    }
    return new Taxonomy(trees.parents, List.of());
  }

  private void add(Node node, Optional<String> parent) {
    if (node instanceof Node.Sequence array) {
      array.items().forEach(item -> add(item, parent));
    } else if (node instanceof Node.Scalar leaf) {
      if (!leaf.text().equals(Node.UNKNOWN)) {
        link(leaf.text(), parent);
      }
    } else {
      addFields((Node.Fields) node, parent);
    }
  }

  private void addFields(Node.Fields object, Optional<String> parent) {
    if (object.get("name").or(() -> object.get("key")).orElse(object) instanceof Node.Scalar name) {
      Optional<String> concept = link(name.text(), parent);
      object.get("children").ifPresent(children -> add(children, concept));
    } else if (object.get("children").isPresent()) {
      throw reading.error(
          "unnamed-concept",
          object.line(),
          "This concept has children, but no name.",
          "Give it a name.");
    } else {
      object.fields().forEach((name, children) -> add(children, link(name, parent)));
    }
  }

  private Optional<String> link(String written, Optional<String> parent) {
    String name = CellWords.clean(written);
    Set<String> above = parents.computeIfAbsent(name, fresh -> new HashSet<>());
    parent.filter(other -> !other.equals(name)).ifPresent(above::add);
    return Optional.of(name);
  }
}
