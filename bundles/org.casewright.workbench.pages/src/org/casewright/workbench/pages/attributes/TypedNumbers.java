package org.casewright.workbench.pages.attributes;

import org.casewright.runtime.InputException;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.Place;
import org.casewright.runtime.vocabulary.Notation;

/** Reads the numbers that are typed into the page, or says what is wrong with them. */
final class TypedNumbers {
  private TypedNumbers() {}

  static double any(String typed, String what) {
    return within(typed, -Numbers.LARGEST, Numbers.LARGEST, what + " is a number, as in -2.5.");
  }

  static double atLeastZero(String typed, String what) {
    return within(typed, 0, Numbers.LARGEST, what + " is a number from 0 up, as in 2.5.");
  }

  static double score(String typed) {
    return within(typed, 0, 1, "A similarity is a number from 0 to 1, as in 0.7.");
  }

  private static double within(String typed, double low, double high, String rule) {
    double number = Notation.PLAIN.read(typed);
    if (!(number >= low && number <= high)) {
      throw new InputException(
          "bad-number", Place.NOWHERE, "\"" + typed + "\" does not fit here.", rule);
    }
    return number;
  }
}
