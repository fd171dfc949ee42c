package org.casewright.core;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.Spelling;
import org.junit.jupiter.api.Test;

class NumbersAndSpellingTest {
  @Test
  void numbersReadBackExactly() {
    Random random = new Random(1);
    for (int i = 0; i < 2_000; i++) {
      double number = random.nextGaussian() * Math.pow(10, random.nextInt(40) - 20);
      assertEquals(number, Double.parseDouble(Numbers.exact(number)));
    }
    assertEquals("45", Numbers.exact(45));
    assertEquals("0.00001", Numbers.exact(1e-5));
    assertEquals("-123,456", Numbers.grouped(-123_456));
    assertEquals("1,728 cases", Numbers.count(1728, "case"));
  }

  @Test
  void suggestsTheNameMeantOrListsTheChoices() {
    List<String> names = List.of("price", "persons");
    assertEquals("Did you mean \"price\"?", Spelling.suggest("Prize", names));
    assertEquals(Optional.of("age"), Spelling.closest("aeg", List.of("age")));
    assertEquals("Choose from: price, persons.", Spelling.suggest("hotel", names));
  }
}
