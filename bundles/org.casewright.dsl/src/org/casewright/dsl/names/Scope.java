package org.casewright.dsl.names;

import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;
import org.casewright.runtime.cases.SymbolColumn;
import org.casewright.runtime.text.TimeSpelling;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Notation;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.runtime.vocabulary.Vocabulary;

/** The attributes and symbols that a file can name, wherever they come from. */
public final class Scope {
  /** A problem's own classes come first, as people say them. */
  public static final Comparator<Attribute> CLASSES_FIRST =
      Comparator.comparing(attribute -> !attribute.isBare() || attribute.side() != Side.PROBLEM);

  private final Map<String, Attribute> attributes = new LinkedHashMap<>();
  private final Taxonomy taxonomy;
  private final Map<String, Set<String>> fromSources;
  private final Map<String, Set<String>> fromCases = new HashMap<>();
  private final Map<String, AllowedSymbols> bounds;
  private final BiPredicate<Attribute, String> hourTimes;
  private Function<String, Optional<Attribute>> inference = name -> Optional.empty();

  /**
   * What a declaration allows as an attribute's symbols.
   *
   * @param listed the symbols, if it lists them
   * @param concept what each of them is, if it says that
   */
  public record AllowedSymbols(List<String> listed, Optional<String> concept) {
    public static final AllowedSymbols OPEN = new AllowedSymbols(List.of(), Optional.empty());
  }

  /**
   * @param fromSources by attribute, the symbols that tables and ontologies give their cases
   * @param hourTimes whether a time of two parts can only start with hours
   */
  public Scope(
      Vocabulary vocabulary,
      Map<String, Set<String>> fromSources,
      Map<String, AllowedSymbols> bounds,
      BiPredicate<Attribute, String> hourTimes) {
    vocabulary.attributes().forEach(attribute -> attributes.put(attribute.name(), attribute));
    this.taxonomy = vocabulary.taxonomy();
    this.fromSources = fromSources;
    this.bounds = bounds;
    this.hourTimes = hourTimes;
  }

  /** The symbols that some row of the column has. */
  public static Set<String> usedIn(SymbolColumn column) {
    Set<String> used = new LinkedHashSet<>();
    int[] counts = column.counts();
    for (int code = 0; code < counts.length; code++) {
      if (counts[code] > 0) {
        used.addAll(column.dictionary().get(code).names());
      }
    }
    return used;
  }

  public Taxonomy taxonomy() {
    return taxonomy;
  }

  public Vocabulary vocabulary() {
    return new Vocabulary(List.copyOf(attributes.values()), taxonomy);
  }

  public Optional<Attribute> find(String name) {
    return Optional.ofNullable(attributes.get(name));
  }

  /** Says how to look for an attribute that only reasoning about the written cases brings. */
  public void inferBy(Function<String, Optional<Attribute>> lookUp) {
    inference = lookUp;
  }

  /** Such an attribute, which is in scope from then on. Looking may be slow. */
  Optional<Attribute> infer(String name) {
    return inference.apply(name).map(this::put);
  }

  public List<Attribute> attributes(Set<Side> sides) {
    return attributes.values().stream()
        .filter(attribute -> sides.contains(attribute.side()))
        .toList();
  }

  /** Adds an attribute, or replaces the one of its name. */
  public Attribute put(Attribute attribute) {
    attributes.put(attribute.name(), attribute);
    return attribute;
  }

  public AllowedSymbols bounds(String attribute) {
    return bounds.getOrDefault(attribute, AllowedSymbols.OPEN);
  }

  /** Notes that a written case has this symbol. */
  public void use(String attribute, String symbol) {
    fromCases.computeIfAbsent(attribute, name -> new LinkedHashSet<>()).add(symbol);
  }

  /** Whether a time like 12:30 might be meant as minutes and seconds of this attribute. */
  public boolean mayStartWithMinutes(Attribute attribute, String time) {
    return attribute.notation() == Notation.TIME
        && TimeSpelling.hasTwoParts(time)
        && !hourTimes.test(attribute, time);
  }

  public boolean isConcept(String name) {
    return taxonomy.concepts().contains(name);
  }

  public boolean isInSources(String attribute, String symbol) {
    return fromSources.getOrDefault(attribute, Set.of()).contains(symbol);
  }

  /** Whether a table's column is filled with the names of concepts. */
  public boolean sourcesUseConcepts(String attribute) {
    Set<String> symbols = fromSources.getOrDefault(attribute, Set.of());
    return !symbols.isEmpty() && taxonomy.concepts().containsAll(symbols);
  }

  /** Whether a case has the symbol, or the attribute lists it. */
  public boolean isValue(Attribute attribute, String symbol) {
    return isInSources(attribute.name(), symbol)
        || fromCases.getOrDefault(attribute.name(), Set.of()).contains(symbol)
        || attribute.levels().contains(symbol);
  }

  /** The symbols that suit the attribute: its own, then the concepts that are related to them. */
  public Set<String> values(Attribute attribute) {
    if (attribute.kind() == Kind.YES_NO) {
      return new LinkedHashSet<>(List.of("yes", "no"));
    }
    Set<String> values = new LinkedHashSet<>(attribute.levels());
    if (attribute.kind().isRanged()) {
      return values;
    }
    values.addAll(fromSources.getOrDefault(attribute.name(), Set.of()));
    values.addAll(fromCases.getOrDefault(attribute.name(), Set.of()));
    AllowedSymbols allowed = bounds(attribute.name());
    if (allowed.concept().isPresent()) {
      values.addAll(taxonomy.descendants(allowed.concept().get()));
    } else {
      values.addAll(taxonomy.closure(new Symbols(List.copyOf(values))));
      allowed.listed().forEach(listed -> values.addAll(taxonomy.descendants(listed)));
      if (allowed.listed().isEmpty()
          && (attribute.isBare()
              || values.isEmpty()
              || values.stream().anyMatch(this::isConcept))) {
        values.addAll(taxonomy.concepts());
      }
    }
    return values;
  }

  /**
   * The attributes that a concept may belong to when it is written alone; more than one is rare.
   */
  public List<Attribute> holders(Side side) {
    String own = side == Side.SOLUTION ? Attribute.DECISIONS : Attribute.CLASSES;
    Optional<Attribute> declared =
        find(own).filter(attribute -> attribute.side() == side && attribute.isBare());
    if (declared.isPresent()) {
      return List.of(declared.get());
    }
    List<Attribute> symbolic =
        side != Side.SOLUTION
            ? List.of()
            : attributes(Set.of(side)).stream()
                .filter(
                    attribute -> attribute.kind() != Kind.NUMBER && attribute.kind() != Kind.DATE)
                .toList();
    return symbolic.isEmpty() && side != Side.INFO && !attributes.containsKey(own)
        ? List.of(Attribute.of(own, Kind.SET, side))
        : symbolic;
  }
}
