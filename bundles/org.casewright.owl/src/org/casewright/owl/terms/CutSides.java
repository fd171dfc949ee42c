package org.casewright.owl.terms;

import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.casewright.core.axioms.Cuts;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Side;

/**
 * The sides of a property's cuts, as symbols. A patient with two tumors can have both a size below
 * 4 and one from 4, which no interval can say, but a set of such symbols can.
 */
public final class CutSides {
  private CutSides() {}

  /** By its symbol, as {@code < 4}, each side of each cut that the axioms make. */
  public static Map<String, Range> of(DataUse use) {
    Attribute scale = Attribute.of("", use.kind().orElse(Kind.NUMBER), Side.PROBLEM);
    return use.bounds().stream()
        .flatMap(bound -> Cuts.around(bound, scale.kind()).stream())
        .distinct()
        .flatMap(cut -> Stream.of(Cuts.below(cut), Cuts.above(cut)))
        .collect(Collectors.toMap(scale::show, side -> side));
  }
}
