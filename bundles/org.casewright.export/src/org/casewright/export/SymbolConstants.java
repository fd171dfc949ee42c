package org.casewright.export;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Symbols;

/** Names a domain's symbols and concepts, alike in every language. */
public final class SymbolConstants {
  /** A Java class holds about twice as many. */
  private static final int MOST = 10_000;

  /** An attribute whose cases have more symbols holds names or codes, which no program spells. */
  private static final int MOST_UNDECLARED = 100;

  private final IdentifierScope scope = new IdentifierScope(List.of());
  private final Map<String, String> symbols = new LinkedHashMap<>();

  private SymbolConstants() {}

  /** By identifier. What is declared comes first, so that no change of the cases renames it. */
  public static Map<String, String> of(LoweredDomain lowered) {
    SymbolConstants constants = new SymbolConstants();
    List<Attribute> attributes = lowered.vocabulary().attributes();
    attributes.forEach(attribute -> constants.add(attribute.name(), attribute.levels()));
    constants.add("", new TreeSet<>(lowered.vocabulary().taxonomy().concepts()));
    for (Attribute attribute : attributes) {
      boolean isSymbolic = attribute.kind() == Kind.SYMBOL || attribute.kind() == Kind.SET;
      if (isSymbolic && !attribute.isText() && attribute.levels().isEmpty()) {
        Set<String> used = new TreeSet<>();
        lowered.valuesOf(attribute).forEach(value -> used.addAll(((Symbols) value).names()));
        constants.add(attribute.name(), used.size() <= MOST_UNDECLARED ? used : Set.of());
      }
    }
    return constants.symbols;
  }

  private void add(String prefix, Collection<String> names) {
    for (String name : names.stream().limit(MOST - symbols.size()).toList()) {
      symbols.put(scope.next(prefix + " " + name, IdentifierScope.Style.CONSTANT, "value"), name);
    }
  }
}
