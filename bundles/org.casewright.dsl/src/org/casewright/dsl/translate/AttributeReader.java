package org.casewright.dsl.translate;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.casewright.dsl.ast.AttributeDecl;
import org.casewright.dsl.ast.Member;
import org.casewright.dsl.ast.Type;
import org.casewright.dsl.ast.Word;
import org.casewright.dsl.names.Declaring;
import org.casewright.dsl.names.Report;
import org.casewright.dsl.names.Resolver;
import org.casewright.dsl.names.Scope.AllowedSymbols;
import org.casewright.dsl.names.Symbol;
import org.casewright.dsl.print.Printer;
import org.casewright.dsl.syntax.Parsed;
import org.casewright.runtime.Severity;
import org.casewright.runtime.Spelling;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Notation;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.runtime.vocabulary.Vocabulary;

/** Reads what attributes are, which must be known before any table can be read. */
final class AttributeReader {
  private static final Map<String, Kind> TYPES =
      Map.of(
          "number",
          Kind.NUMBER,
          "time",
          Kind.NUMBER,
          "timestamp",
          Kind.NUMBER,
          "date",
          Kind.DATE,
          "symbol",
          Kind.SYMBOL,
          "text",
          Kind.SYMBOL,
          "set",
          Kind.SET);
  private static final Map<String, Notation> NOTATIONS =
      Map.of("time", Notation.TIME, "timestamp", Notation.TIMESTAMP, "text", Notation.TEXT);
  private static final Map<String, Kind> LISTED_TYPES =
      Map.of("one", Kind.SYMBOL, "set", Kind.SET, "order", Kind.ORDERED);

  /** An attribute's declaration, with the path of the groups around it in its name. */
  record DeclaredAttribute(String name, Member member, Optional<Side> side) {}

  private final Report report;
  private final List<DeclaredAttribute> declared = new ArrayList<>();
  private final Map<String, Attribute> typed = new LinkedHashMap<>();
  private final Map<String, AllowedSymbols> bounds = new HashMap<>();

  /**
   * @param sides those that {@code cases from} gives to columns
   */
  AttributeReader(Report report, Map<String, Side> sides) {
    this.report = report;
    for (Parsed file : report.files().files()) {
      Set<String> inFile = new HashSet<>();
      for (AttributeDecl declaration : file.declarations(AttributeDecl.class)) {
        collect(
            "",
            declaration.getMember(),
            Optional.ofNullable(declaration.getSide()).map(SourceReader::side),
            inFile);
      }
    }
    report.each(
        declared,
        one -> {
          if (one.member().getType() != null) {
            declare(one, one.side().orElseGet(() -> sides.getOrDefault(one.name(), Side.PROBLEM)));
          }
        });
  }

  List<DeclaredAttribute> declared() {
    return declared;
  }

  /** Those that have a type, without their options. */
  Vocabulary typed() {
    return new Vocabulary(List.copyOf(typed.values()), Taxonomy.EMPTY);
  }

  Map<String, AllowedSymbols> bounds() {
    return bounds;
  }

  /** Checks and records the words of each type, once the concepts are known. */
  void resolveTypes(Resolver resolver) {
    for (DeclaredAttribute one : declared) {
      Type type = one.member().getType();
      Attribute attribute = typed.get(one.name());
      if (type != null && attribute != null) {
        levels(type).forEach(level -> resolver.mentionValue(level, attribute, true));
        concept(type).ifPresent(concept -> resolveConcept(concept, resolver));
      }
    }
  }

  private void resolveConcept(Word word, Resolver resolver) {
    String name = Report.text(word);
    report.mention(new Symbol(Symbol.Sort.CONCEPT, name), word, false);
    if (resolver.scope().isConcept(name) || resolver.strictness() != Resolver.Strictness.FULL) {
      return;
    }
    List<String> known =
        new ArrayList<>(List.of("number", "date", "time", "timestamp", "symbol", "text", "set"));
    known.addAll(resolver.scope().taxonomy().concepts());
    // In lower case it is more likely a type of some other language than a concept.
    boolean looksLikeType =
        Character.isLowerCase(word.getText().charAt(0))
            || Spelling.closest(name, TYPES.keySet()).isPresent();
    report.unknown(
        looksLikeType ? Severity.ERROR : Severity.WARNING,
        word,
        "unknown-type",
        "\"" + name + "\" is neither a type nor a concept.",
        known,
        () -> List.of(Declaring.concept(report.files().fileOf(word), word, Optional.empty())));
  }

  private void collect(String prefix, Member member, Optional<Side> side, Set<String> inFile) {
    String name = prefix + Report.text(member.getWord());
    report.mention(
        new Symbol(Symbol.Sort.ATTRIBUTE, name),
        member.getWord(),
        member.getType() != null || !member.getMembers().isEmpty());
    if (!member.getMembers().isEmpty()) {
      member.getMembers().forEach(inner -> collect(name + ".", inner, side, inFile));
    } else if (member.getType() == null || inFile.add(name)) {
      declared.add(new DeclaredAttribute(name, member, side));
    } else {
      report.error(
          member.getWord(),
          "duplicate-name",
          "The attribute \"" + name + "\" is declared twice.",
          "Rename or remove one of them.");
    }
  }

  private void declare(DeclaredAttribute one, Side side) {
    Type type = one.member().getType();
    List<String> levels = new ArrayList<>();
    for (Word level : levels(type)) {
      if (levels.contains(Report.text(level))) {
        throw report.error(
            level,
            "duplicate-name",
            "\"" + Report.text(level) + "\" is listed twice.",
            "Remove one of them.");
      }
      levels.add(Report.text(level));
    }
    Kind kind = kind(type, levels);
    Notation notation =
        kind == Kind.NUMBER || side == Side.PROBLEM && levels.isEmpty()
            ? NOTATIONS.getOrDefault(type.getHead().getText(), Notation.PLAIN)
            : Notation.PLAIN;
    Attribute attribute =
        Attribute.of(one.name(), kind, side)
            .withNotation(notation)
            .withLevels(kind == Kind.YES_NO ? List.of() : levels);
    Attribute earlier = typed.computeIfAbsent(one.name(), name -> attribute);
    if (earlier == attribute) {
      bounds.put(
          one.name(), new AllowedSymbols(attribute.levels(), concept(type).map(Report::text)));
    } else if (earlier.kind() != kind
        || kind == Kind.NUMBER && earlier.notation() != notation
        || kind == Kind.ORDERED && !earlier.levels().equals(levels)
        || one.side().isPresent() && earlier.side() != side) {
      throw report.error(
          type,
          "attribute-clash",
          "Another file declares \"" + one.name() + "\" as: " + Printer.attribute(earlier).strip(),
          "Declare it alike in both, or leave out the type here.");
    }
  }

  private Kind kind(Type type, List<String> levels) {
    if (!type.getHigher().isEmpty()) {
      return Kind.ORDERED;
    }
    if (!type.getAlternatives().isEmpty()) {
      return Set.copyOf(levels).equals(Set.of("yes", "no")) ? Kind.YES_NO : Kind.SYMBOL;
    }
    boolean hasOf = type.getListing() != null || type.getRange() != null;
    Optional<Kind> kind =
        Optional.ofNullable((hasOf ? LISTED_TYPES : TYPES).get(type.getHead().getText()));
    if (hasOf && (kind.isEmpty() || kind.get() == Kind.ORDERED && levels.isEmpty())) {
      throw report.error(
          type.getHead(),
          "unknown-type",
          "There is no such type.",
          "Write one of {a, b}, set of {a, b}, set of CONCEPT or order of {a, b}.");
    }
    if (kind.isEmpty()) {
      return Kind.SYMBOL;
    }
    report.mention(new Symbol(Symbol.Sort.TYPE, type.getHead().getText()), type.getHead(), false);
    return kind.get();
  }

  private static List<Word> levels(Type type) {
    if (type.getListing() != null) {
      return type.getListing().getMembers();
    }
    List<Word> further = type.getHigher().isEmpty() ? type.getAlternatives() : type.getHigher();
    return further.isEmpty()
        ? List.of()
        : Stream.concat(Stream.of(type.getHead()), further.stream()).toList();
  }

  private static Optional<Word> concept(Type type) {
    boolean isConcept =
        type.getListing() == null
            && levels(type).isEmpty()
            && !TYPES.containsKey(type.getHead().getText());
    return Optional.ofNullable(type.getRange())
        .or(() -> isConcept ? Optional.of(type.getHead()) : Optional.empty());
  }
}
