package org.casewright.owl.terms;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Notation;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Vocabulary;
import org.semanticweb.owlapi.model.OWLProperty;

/**
 * Ties attributes to properties: to the ontology's where the name and the kind of values agree,
 * else to properties of our own.
 */
public final class ObjectRoles {
  private static final String SINGLE_OBJECT = "attribute";
  private static final String SET_OBJECT = "set";

  private final Lexicon lexicon;
  private final DataUses data;
  private final Vocabulary vocabulary;
  private final Map<String, List<OWLProperty>> paths = new HashMap<>();
  private final Map<List<OWLProperty>, String> names = new HashMap<>();

  public ObjectRoles(Lexicon lexicon, DataUses data, Vocabulary vocabulary) {
    this.lexicon = lexicon;
    this.data = data;
    this.vocabulary = vocabulary;
    names.put(List.of(), Attribute.CLASSES);
    for (Attribute attribute : vocabulary.attributes()) {
      // Two columns may spell one property; only the first, or the exact one, is tied to it.
      List<OWLProperty> path = resolve(attribute, true);
      if (!path.isEmpty() && (names.containsKey(path) || isAnothersName(path, attribute))) {
        path = resolve(attribute, false);
      }
      paths.put(attribute.name(), path);
      names.put(path, attribute.name());
    }
    for (Attribute attribute : vocabulary.attributes()) {
      List<OWLProperty> path = pathOf(attribute);
      for (int length = 1; length < path.size(); length++) {
        names.putIfAbsent(path.subList(0, length), prefix(attribute.name(), length));
      }
    }
  }

  public static boolean isOwnAndSingle(OWLProperty role) {
    return Owl.isOwn(role) && !role.getIRI().toString().startsWith(Owl.OWN + SET_OBJECT + "#");
  }

  public Vocabulary vocabulary() {
    return vocabulary;
  }

  /** Empty for the problem's own classes. */
  public List<OWLProperty> pathOf(Attribute attribute) {
    return paths.containsKey(attribute.name())
        ? paths.get(attribute.name())
        : resolve(attribute, true);
  }

  /** The attribute's name that a path has, or would have. */
  public String nameOf(List<OWLProperty> path) {
    if (names.containsKey(path)) {
      return names.get(path);
    }
    String last = lexicon.name(path.get(path.size() - 1));
    return path.size() == 1 ? last : nameOf(path.subList(0, path.size() - 1)) + "." + last;
  }

  /** How a data property's literals are written for the attribute. */
  public Kind literalKind(Attribute attribute, OWLProperty last) {
    return Owl.isOwn(last) || attribute.kind() == Kind.YES_NO
        ? attribute.kind()
        : data.of(last).kind().orElse(attribute.kind());
  }

  /** The members that a set attribute on a property of numbers can have. */
  public Map<String, Range> sidesOf(OWLProperty last) {
    return last.isOWLDataProperty() ? CutSides.of(data.of(last)) : Map.of();
  }

  /** Whether the path's values are the members of a declared set. */
  public boolean isSet(List<OWLProperty> path) {
    return isSet(nameOf(path));
  }

  private boolean isSet(String name) {
    return vocabulary.find(name).filter(attribute -> attribute.kind() == Kind.SET).isPresent();
  }

  private boolean isAnothersName(List<OWLProperty> path, Attribute attribute) {
    String exact = path.stream().map(lexicon::name).collect(Collectors.joining("."));
    return !exact.equals(attribute.name()) && vocabulary.indexOf(exact) >= 0;
  }

  private List<OWLProperty> resolve(Attribute attribute, boolean imported) {
    if (attribute.name().equals(Attribute.CLASSES) && attribute.isBare()) {
      return List.of();
    }
    String[] steps = attribute.name().split("\\.", -1);
    Optional<OWLProperty> whole = find(attribute.name(), role -> imported && fits(role, attribute));
    if (whole.isPresent()
        && (steps.length == 1 || find(steps[0], OWLProperty::isOWLObjectProperty).isEmpty())) {
      return List.of(whole.get());
    }
    List<OWLProperty> path = new ArrayList<>();
    for (int step = 0; step < steps.length - 1; step++) {
      OWLProperty own =
          own(steps[step], isSet(prefix(attribute.name(), step + 1)) ? Kind.SET : Kind.SYMBOL);
      path.add(find(steps[step], OWLProperty::isOWLObjectProperty).orElse(own));
    }
    String last = steps[steps.length - 1];
    path.add(
        find(last, role -> imported && fits(role, attribute)).orElse(own(last, attribute.kind())));
    return List.copyOf(path);
  }

  private Optional<OWLProperty> find(String name, Predicate<OWLProperty> suits) {
    return lexicon.propertiesSpelt(name).stream().filter(suits).findFirst();
  }

  private boolean fits(OWLProperty role, Attribute attribute) {
    Kind kind = attribute.kind();
    boolean symbolic = kind == Kind.SYMBOL || kind == Kind.SET;
    if (role.isOWLObjectProperty()) {
      return symbolic || kind == Kind.ORDERED;
    }
    return data.of(role)
        .kind()
        .map(
            used ->
                used == kind
                    || used == Kind.DATE && attribute.notation() == Notation.TIMESTAMP
                    || kind == Kind.SET && (!used.isRanged() || !sidesOf(role).isEmpty())
                    || kind == Kind.ORDERED && used == Kind.SYMBOL)
        .orElse(kind != Kind.ORDERED);
  }

  /** The property of our own for an attribute, or a step of one, of this kind. */
  public static OWLProperty own(String name, Kind kind) {
    return switch (kind) {
      case SYMBOL -> Owl.DATA.getOWLObjectProperty(Owl.own(SINGLE_OBJECT, name));
      case SET -> Owl.DATA.getOWLObjectProperty(Owl.own(SET_OBJECT, name));
      default -> Owl.DATA.getOWLDataProperty(Owl.own(kind.name().toLowerCase(Locale.ROOT), name));
    };
  }

  private static String prefix(String name, int steps) {
    return String.join(".", Arrays.asList(name.split("\\.", -1)).subList(0, steps));
  }
}
