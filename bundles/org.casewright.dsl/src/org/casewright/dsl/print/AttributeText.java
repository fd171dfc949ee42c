package org.casewright.dsl.print;

import java.util.List;
import java.util.Locale;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.vocabulary.Abnormality;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Direction;
import org.casewright.runtime.vocabulary.LocalSimilarity;
import org.casewright.runtime.vocabulary.Scoring;
import org.casewright.runtime.vocabulary.Side;

/** Spells an attribute's declaration, whole or in parts. */
public final class AttributeText {
  static final int OVERFLOW = 4;

  private final Attribute attribute;
  private final ValueText values;

  public AttributeText(Attribute attribute) {
    this.attribute = attribute;
    this.values = new ValueText(attribute);
  }

  /** The whole declaration. */
  public String declaration() {
    String side = attribute.side() == Side.PROBLEM ? "" : attribute.side().word() + " ";
    Lines lines =
        new Lines().line(side + "attribute " + Quoting.name(attribute.name()) + ": ", OVERFLOW);
    type(lines);
    return options(lines).toString();
  }

  /** A declaration without a type, for an attribute that comes from elsewhere. */
  public String refinement() {
    return options(new Lines().line("attribute " + Quoting.name(attribute.name()), OVERFLOW))
        .toString();
  }

  /** The option on one line; empty for the default. */
  public static String similarity(LocalSimilarity similarity) {
    return String.join(" ", SimilarityText.pieces(similarity)).replace(SimilarityText.NEW_LINE, "");
  }

  /** The type alone. */
  public String type() {
    Lines lines = new Lines().line("", OVERFLOW);
    type(lines);
    return lines.toString().strip();
  }

  /** The options, each after a space; empty if it has none. */
  public String options() {
    return options(new Lines().line("", OVERFLOW)).toString().stripTrailing();
  }

  private void type(Lines lines) {
    List<String> levels = attribute.levels().stream().map(Quoting::name).toList();
    switch (attribute.kind()) {
      case NUMBER ->
          lines.append(
              switch (attribute.notation()) {
                case PLAIN, TEXT -> "number";
                case TIME -> "time";
                case TIMESTAMP -> "timestamp";
              });
      case DATE -> lines.append("date");
      case YES_NO -> lines.append("yes or no");
      case SYMBOL ->
          listed(
              lines,
              attribute.side() == Side.INFO || attribute.isText() ? "text" : "symbol",
              "one of ",
              levels);
      case SET -> listed(lines, "set", "set of ", levels);
      case ORDERED -> {
        if (levels.size() < 2) {
          lines.append("order of ").braced(levels);
        } else {
          lines.list(levels, " <");
        }
      }
    }
  }

  private static void listed(Lines lines, String open, String closed, List<String> levels) {
    if (levels.isEmpty()) {
      lines.append(open);
    } else {
      lines.append(closed).braced(levels);
    }
  }

  private Lines options(Lines lines) {
    if (!attribute.cuts().isEmpty()) {
      boolean isWhole = attribute.kind().isWhole();
      lines
          .wrap("cut at ")
          .list(
              attribute.cuts().stream()
                  .map(cut -> values.point(isWhole ? Math.ceil(cut) : cut))
                  .toList());
    }
    attribute
        .weight()
        .ifPresent(
            weight ->
                lines.wrap("weight " + Numbers.exact(weight) + mark(attribute.learnedWeight())));
    List<String> pieces = SimilarityText.pieces(attribute.similarity());
    for (int at = 0; at < pieces.size(); at++) {
      lines.wrap(pieces.get(at) + mark(at == pieces.size() - 1 && attribute.learnedSimilarity()));
    }
    Scoring scoring = attribute.scoring();
    if (scoring.missing() != Scoring.DEFAULT.missing()) {
      lines.wrap("missing " + Numbers.exact(scoring.missing()));
    }
    if (scoring.contribution() != Scoring.DEFAULT.contribution()) {
      lines.wrap("counts " + scoring.contribution().name().toLowerCase(Locale.ROOT));
    }
    attribute.abnormalities().forEach(abnormality -> lines.wrap(abnormality(abnormality)));
    attribute.cost().ifPresent(cost -> lines.wrap("cost " + Numbers.exact(cost)));
    attribute.bounds().ifPresent(bounds -> lines.wrap("bounds " + values.operand(bounds)));
    for (Direction direction : Direction.values()) {
      List<String> causes =
          attribute.directions().entrySet().stream()
              .filter(entry -> entry.getValue() == direction)
              .map(entry -> Quoting.name(entry.getKey()))
              .toList();
      if (!causes.isEmpty()) {
        lines.wrap(direction.word() + " with ").list(causes);
      }
    }
    attribute
        .widening()
        .ifPresent(factor -> lines.wrap("widening " + Numbers.exact(factor) + mark(true)));
    return lines;
  }

  static String mark(boolean learned) {
    return learned ? " learned" : "";
  }

  private String abnormality(Abnormality abnormality) {
    String operand = values.operand(abnormality.value());
    String value = operand.startsWith("{") ? "= " + operand : operand;
    if (abnormality.degree() == 0) {
      return "normal " + value;
    }
    return "abnormal "
        + value
        + (abnormality.degree() == 1 ? "" : " degree " + Numbers.exact(abnormality.degree()));
  }
}
