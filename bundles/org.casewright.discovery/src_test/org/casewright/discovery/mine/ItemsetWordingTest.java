package org.casewright.discovery.mine;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.stream.IntStream;
import org.casewright.core.properties.Property;
import org.casewright.discovery.itemsets.Catalogue;
import org.casewright.discovery.itemsets.ItemsetWording;
import org.casewright.mining.Items;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
import org.junit.jupiter.api.Test;

class ItemsetWordingTest {
  private static final Attribute AGE = Attribute.of("age", Kind.NUMBER, Side.PROBLEM);
  private static final Attribute KIND = Attribute.of("kind", Kind.SYMBOL, Side.PROBLEM);
  private static final Catalogue CATALOGUE =
      new Catalogue(
          List.of(
              new Property(AGE, Range.below(30)),
              new Property(AGE, Range.atLeast(30)),
              new Property(AGE, Range.below(45)),
              new Property(AGE, Range.atLeast(45)),
              new Property(KIND, Symbols.of("plant")),
              new Property(KIND, Symbols.of("rose")),
              new Property(KIND, Symbols.of("shrub")),
              new Property(Gardens.CARE, Symbols.of("stake")),
              new Property(Gardens.CARE, Symbols.of("water"))),
          Gardens.TAXONOMY);
  private static final ItemsetWording WORDING = new ItemsetWording(CATALOGUE);

  @Test
  void aKeptPropertyHidesOnlyTheKeptOnesThatItImplies() {
    assertArrayEquals(items("   = =   "), CATALOGUE.simplified(items(" = ====  ")));
    assertArrayEquals(items("    =--  "), CATALOGUE.simplified(items("    =--  ")));
  }

  @Test
  void anItemsetReadsAsASentence() {
    assertEquals(
        "If age goes from < 30 to >= 45 and both problems have kind = rose, then the solution loses stake and gains water.",
        WORDING.sentence(items("-+-+===-+")));
    assertEquals(
        "If both have kind = plant and only the target has kind = shrub, then only the source has stake.",
        WORDING.fullSentence(items("    = +- ")));
  }

  @Test
  void noStatedChangeIsLostInMerging() {
    assertEquals("age from [30, 45) to >= 45", WORDING.side(items(" =-+     "), Side.PROBLEM));
    assertEquals(
        "age from < 30 to >= 30 & not < 45", WORDING.side(items("-+-      "), Side.PROBLEM));
    assertEquals(
        "kind from rose & shrub to not rose & not shrub; both have kind = plant",
        WORDING.side(items("    =--  "), Side.PROBLEM));
  }

  /** One mark, or a space, for each property. */
  private static int[] items(String marks) {
    return IntStream.range(0, marks.length())
        .filter(at -> marks.charAt(at) != ' ')
        .map(at -> Items.MARKS * at + "-=+".indexOf(marks.charAt(at)))
        .toArray();
  }
}
