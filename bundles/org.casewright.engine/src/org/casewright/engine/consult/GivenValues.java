package org.casewright.engine.consult;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.casewright.domain.Domain;
import org.casewright.engine.solve.JsonQueryReader;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Place;
import org.casewright.runtime.vocabulary.Value;

/** Reads values that a user gives one by one, as the cells of a query file are read. */
public final class GivenValues {
  private GivenValues() {}

  /**
   * @param texts by attribute; a question mark or nothing stands for an unknown value
   * @throws InputException for a name that is no attribute, or a text that is no value of it
   */
  public static Map<String, Optional<Value>> read(Domain domain, Map<String, String> texts) {
    Map<String, Optional<Value>> values = new LinkedHashMap<>();
    texts.forEach(
        (name, text) -> {
          domain.vocabulary().attribute(name);
          values.put(
              name,
              text.isBlank() || text.equals("?")
                  ? Optional.empty()
                  : Optional.of(known(domain, name, text)));
        });
    return values;
  }

  private static Value known(Domain domain, String name, String text) {
    return new JsonQueryReader(domain)
        .read(Map.of(name, text))
        .values()
        .get(name)
        .orElseThrow(
            () ->
                new InputException(
                    "not-a-value",
                    Place.NOWHERE,
                    "\"" + text + "\" is no value of " + name + ".",
                    "Write it as the cases do, or write ? if it is unknown."));
  }
}
