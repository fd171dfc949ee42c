package org.casewright.export.jvm;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.casewright.export.ExportJob;
import org.casewright.export.IdentifierScope;
import org.casewright.export.SourceText;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Place;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Vocabulary;

/** The identifiers of a domain's attributes in Java. */
public final class JavaNames {
  static final List<String> KEYWORDS =
      List.of(
          """
          _ abstract assert boolean break byte case catch char class const continue default do double
          else enum extends false final finally float for goto if implements import instanceof int
          interface long native new null package private protected public return short static strictfp
          super switch synchronized this throw throws transient true try void volatile while yield"""
              .split("\\s"));

  /** The methods that every object has. */
  private static final List<String> INHERITED =
      List.of(
          "clone",
          "equals",
          "finalize",
          "getClass",
          "hashCode",
          "notify",
          "notifyAll",
          "toString",
          "wait");

  private final Map<String, String> constants = new HashMap<>();
  private final Map<String, String> members = new HashMap<>();

  JavaNames(Vocabulary vocabulary) {
    IdentifierScope upper =
        new IdentifierScope(List.of("VOCABULARY", "QUERY_VALUES", "SOLVER", "TOLERANCE"));
    IdentifierScope lower =
        methods("values", "empty", "caseId", "generalCase", "idAttribute", "es");
    for (Attribute attribute : vocabulary.attributes()) {
      String member = lower.next(attribute.name(), IdentifierScope.Style.CAMEL, "value");
      // In a script without letter case, a field would hide the constant.
      boolean caseless = member.equals(member.toUpperCase(Locale.ROOT));
      members.put(attribute.name(), member);
      constants.put(
          attribute.name(),
          upper.next(
              attribute.name() + (caseless ? " attribute" : ""),
              IdentifierScope.Style.CONSTANT,
              "value"));
    }
  }

  public static String defaultPackage(String domain) {
    String slug = SourceText.slug(domain);
    return "cbr." + (KEYWORDS.contains(slug) ? slug + "_rules" : slug);
  }

  /** The package that the user has chosen, or else the default. */
  static String packageOf(ExportJob job) {
    String name = job.options().packageName().orElseGet(() -> defaultPackage(job.domain().name()));
    if (!isPackage(name)) {
      throw new InputException(
          "bad-package",
          Place.NOWHERE,
          "\"" + name + "\" cannot be the name of a Java package.",
          "Choose one such as org.example.rules.");
    }
    return name;
  }

  private static boolean isPackage(String name) {
    return !name.matches("java(\\..*)?")
        && Arrays.stream(name.split("\\.", -1))
            .allMatch(part -> part.matches("[a-zA-Z]\\w*") && !KEYWORDS.contains(part));
  }

  /** For the methods of a class that already has these. */
  static IdentifierScope methods(String... own) {
    return new IdentifierScope(
        Stream.of(KEYWORDS, INHERITED, List.of(own)).flatMap(List::stream).toList());
  }

  String constant(String attribute) {
    return Objects.requireNonNull(constants.get(attribute));
  }

  /** As in {@code withCrust} and {@code getCrust}. */
  String prefixed(String verb, Attribute attribute) {
    return verb + IdentifierScope.capitalised(member(attribute));
  }

  String member(Attribute attribute) {
    return Objects.requireNonNull(members.get(attribute.name()));
  }
}
