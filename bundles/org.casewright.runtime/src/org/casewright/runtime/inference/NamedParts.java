package org.casewright.runtime.inference;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.casewright.runtime.text.CellWords;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Value;

/**
 * The individuals that belong to one case alone. A case holds what is said of such a part, and not
 * its name; so a query that names it is given the same.
 */
public final class NamedParts {
  private final Map<List<String>, Description> byAttributeAndName = new LinkedHashMap<>();

  public void add(String attribute, String name, Description said) {
    byAttributeAndName.put(List.of(attribute, CellWords.conceptKey(name)), said);
  }

  public void addAll(NamedParts others) {
    byAttributeAndName.putAll(others.byAttributeAndName);
  }

  /** By attribute and by the key of its name, what is said of each part. */
  public Map<List<String>, Description> all() {
    return Collections.unmodifiableMap(byAttributeAndName);
  }

  public boolean isEmpty() {
    return byAttributeAndName.isEmpty();
  }

  /** The problem with each part's values in place of its name. A number that it states stays. */
  public Description describe(Description problem) {
    Map<String, Value> values = new LinkedHashMap<>(problem.values());
    for (String attribute : problem.values().keySet()) {
      for (String name : problem.symbols(attribute).orElse(Symbols.NONE).names()) {
        Description said =
            byAttributeAndName.getOrDefault(
                List.of(attribute, CellWords.conceptKey(name)), Description.EMPTY);
        if (!said.values().isEmpty()) {
          List<String> rest =
              ((Symbols) values.getOrDefault(attribute, Symbols.NONE))
                  .names().stream().filter(other -> !other.equals(name)).toList();
          if (rest.isEmpty()) {
            values.remove(attribute);
          } else {
            values.put(attribute, new Symbols(rest));
          }
          said.values().forEach((inner, value) -> values.merge(inner, value, NamedParts::both));
        }
      }
    }
    return new Description(values);
  }

  private static Value both(Value stated, Value added) {
    return stated instanceof Symbols first && added instanceof Symbols second
        ? first.with(second.names())
        : stated;
  }
}
