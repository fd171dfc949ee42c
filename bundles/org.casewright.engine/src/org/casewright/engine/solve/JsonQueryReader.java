package org.casewright.engine.solve;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.casewright.domain.Domain;
import org.casewright.domain.open.Queries;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.Place;
import org.casewright.runtime.demands.DemandReader;
import org.casewright.runtime.demands.StatedQuery;
import org.casewright.runtime.embedded.QueryValues;
import org.casewright.runtime.text.CellWords;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Value;
import org.casewright.runtime.vocabulary.Vocabulary;
import org.casewright.tables.QueryKeys;

/**
 * Reads one JSON object as a query file's would be read, but without touching a file. Safe for any
 * thread.
 */
public final class JsonQueryReader {
  private final Vocabulary vocabulary;
  private final QueryKeys keys;
  private final QueryValues values;
  private final DemandReader demands;

  public JsonQueryReader(Domain domain) {
    vocabulary = domain.vocabulary();
    keys = new QueryKeys(vocabulary);
    values = new QueryValues(vocabulary, Queries.spelling(domain));
    demands = Queries.demandReader(domain);
  }

  /**
   * @param object of maps, lists, texts, numbers, truth values and nulls
   * @throws InputException for a value, a demand or a misspelt key that cannot be read
   */
  public JsonQuery read(Map<?, ?> object) {
    Map<String, List<Object>> fields = new LinkedHashMap<>();
    flatten("", object, fields);
    Map<String, Value> stated = new LinkedHashMap<>();
    List<String> given = new ArrayList<>();
    List<String> written = new ArrayList<>();
    List<String> strangers = new ArrayList<>();
    Optional<String> name = Optional.empty();
    for (Map.Entry<String, List<Object>> field : fields.entrySet()) {
      String key = field.getKey();
      Optional<Attribute> attribute =
          keys.attribute(key).filter(one -> !given.contains(one.name()));
      if (attribute.isPresent()) {
        given.add(attribute.get().name());
        field.getValue().forEach(plain -> put(attribute.get(), plain, stated));
      } else if (keys.holdsDemands(key)) {
        field.getValue().forEach(plain -> written.addAll(texts(plain)));
      } else if (QueryKeys.isName(key) && name.isEmpty()) {
        name = field.getValue().stream().findFirst().map(JsonQueryReader::text);
      } else if (!field.getValue().isEmpty()) {
        strangers.add(key);
      }
    }
    List<Diagnostic> diagnostics =
        keys.objection(strangers, given, Place.NOWHERE).stream().toList();
    if (diagnostics.stream().anyMatch(Diagnostic::isError)) {
      throw new InputException(diagnostics);
    }
    written.removeIf(values::isMissing);
    return new JsonQuery(
        name,
        new StatedQuery(
            new Description(stated).only(Side.PROBLEM, vocabulary),
            demands.read(written, Place.NOWHERE)),
        new Description(stated),
        diagnostics);
  }

  /** Nested keys become dotted names, each with its value, or with none for a null. */
  private static void flatten(String prefix, Map<?, ?> object, Map<String, List<Object>> fields) {
    for (Map.Entry<?, ?> field : object.entrySet()) {
      String key = prefix + CellWords.clean(String.valueOf(field.getKey()));
      Object value = field.getValue();
      if (value instanceof Map<?, ?> nested) {
        flatten(key + ".", nested, fields);
      } else {
        fields.put(key, value == null ? List.of() : List.of(value));
      }
    }
  }

  private void put(Attribute attribute, Object plain, Map<String, Value> stated) {
    Object cell =
        plain instanceof Collection<?>
            ? texts(plain)
            : plain instanceof Number && attribute.isPlainNumber() ? plain : text(plain);
    try {
      values.read(attribute, cell).ifPresent(value -> stated.put(attribute.name(), value));
    } catch (IllegalArgumentException e) {
      throw new InputException("bad-value", Place.NOWHERE, String.valueOf(e.getMessage()), "");
    }
  }

  private static List<String> texts(Object plain) {
    List<String> texts = new ArrayList<>();
    for (Object item : plain instanceof Collection<?> items ? items : List.of(plain)) {
      if (item != null) {
        texts.add(text(item));
      }
    }
    return texts;
  }

  private static String text(Object plain) {
    return plain instanceof Double number ? Numbers.exact(number) : plain.toString();
  }
}
