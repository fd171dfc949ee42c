package org.casewright.dsl;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.casewright.dsl.syntax.Token;
import org.junit.jupiter.api.Test;

class LayoutTest {
  @Test
  void laysOutAndKeepsComments() {
    assertEquals(
        """
        // Head
        domain d

        attribute tumor { // nested
          size: number cut at 4, 5
          // last
        }

        // About r
        rule r {
          // first
          when both have age in [1, 2), Patient
           and size goes from < 4 to /* large */ >= 4
          then remove A,
               increase x by 5%
          because "  spaces  stay "
          priority 1 learned
        }

        partition p {
          findings  "a b"*, c*,
                    d
        }
        /* Foot */
        """,
        SampleFiles.format(
            """


          // Head
        domain   d attribute tumor{   // nested
        size :number cut at 4 ,5
        // last


        }
        // About r
        rule r
        {

        // first
        when
        both have age in[ 1,2 ) ,Patient and size goes from<4 to/* large */>=4 then remove A,increase x by 5 %
        because"  spaces  stay "priority 1
        learned}partition p{findings "a b" * ,c*,
        d}
              /* Foot */"""));
  }

  @Test
  void keepsLineEndingsAndTheByteOrderMark() {
    assertEquals(
        "\ufeffconcept A // a\r\n\r\ncase c {\r\n}\r\n",
        SampleFiles.format("\ufeff concept A// a\r\ncase c{}"));
    assertEquals("", SampleFiles.format(" \n"));
  }

  @Test
  void changesOnlyWhiteSpaceAndSettlesAtOnce() {
    List<String> gaps =
        List.of(
            " ",
            " ",
            " ",
            " ",
            "\t  ",
            "\n",
            "\n\n\n  ",
            " // note\n",
            "\n// own\n",
            " /* a */ ",
            "\n/* a\n b */ ");
    List<Token> tokens =
        Token.all(SampleFiles.ONCOLOGY).stream().filter(token -> !token.isComment()).toList();
    Random random = new Random(7);
    for (int round = 0; round < 100; round++) {
      String untidy =
          tokens.stream()
              .map(token -> gaps.get(random.nextInt(gaps.size())) + token.text())
              .collect(Collectors.joining());
      String tidy = SampleFiles.format(untidy);
      assertEquals(
          Token.all(untidy).stream().map(Token::text).toList(),
          Token.all(tidy).stream().map(Token::text).toList());
      assertEquals(tidy, SampleFiles.format(tidy));
    }
  }
}
