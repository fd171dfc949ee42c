package org.casewright.tables;

import static org.casewright.tables.Samples.assertRefused;
import static org.casewright.tables.Samples.codes;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.casewright.runtime.InputException;
import org.junit.jupiter.api.Test;

class ValuesTest extends SampleTest {
  private String read(String cells, String... options) {
    return files.cells("x", cells, options);
  }

  @Test
  void numbersAreReadInEveryUsualSpelling() {
    assertEquals("NUMBER 1234.5|-2|-3|-4|500|0.5|7", read("1,234.5|\u22122|(3)|4-|5e2|.5|７"));
    assertEquals("NUMBER 1234.5|1200|2.25|1000000", read("1.234,5|1.200|2,25|1 000 000"));
    assertEquals("NUMBER 12|7.5", read("12 kg|7.5kg"));
    assertEquals("NUMBER 1200.5|-3", read("$1,200.50|-$3"));
    assertEquals("NUMBER 2|3|4|5|6|7|< 0.5", read("2|3|4|5|6|7|<0.5"));
  }

  @Test
  void aUnitAmongBareNumbersMustFitThem() {
    assertEquals("NUMBER 12|7|0|9", read("12 kg|7|0|9"));
    InputException refusal = assertThrows(InputException.class, () -> read("1.2|0.8|500 g|2"));
    assertTrue(refusal.getMessage().contains("seem to be in another unit"), refusal.getMessage());
  }

  @Test
  void codesAndScalesStaySymbolsInTheirOwnSpelling() {
    for (String cells :
        List.of(
            "v1|v2|v1",
            "vyes|vno",
            "v10-19|v20-29",
            "10-19|20-29",
            "007|123",
            "2|3|4|5more|2|3|4|5more",
            "AA|Aa|aa",
            "+|-",
            "f|f",
            "2 kg|3 lb")) {
      assertEquals("SYMBOL " + cells, read(cells));
    }
  }

  @Test
  void aNumberWithTwoReadingsIsSettledOrRefused() {
    assertRefused("ambiguous-number", 2, "--decimal comma", () -> read("1,234|2,500"));
    assertEquals("NUMBER 1.234|2.5", read("1,234|2,500", "decimal", "comma"));
    assertRefused(
        "ambiguous-number", 2, "--decimal point", () -> files.csv("x;y\n1.234;a\n2.500;b\n"));
    assertEquals("NUMBER 1234|2500", Samples.column(files.csv("x;y\n1.234;0,5\n2.500;2\n"), "x"));
  }

  @Test
  void missingMarksGiveNoValue() {
    assertEquals("NUMBER 2|?|?|?|?|?|?|?|3", read("2||?|NA|n/a|-|#DIV/0!|unknown|3"));
    assertEquals("SYMBOL none|?|?|unknown", read("none|NA|-|unknown"));
    assertEquals("SYMBOL EU|NA", read("EU|NA", "not-missing", "NA"));
    assertEquals("NUMBER 5|?", read("5|-999", "missing", "-999"));
  }

  @Test
  void aTypoAmongNumbersIsRefusedWithItsLine() {
    assertRefused("mixed-column", 4, "--types x=symbol", () -> read("12|15|l7|19|22"));
    assertEquals("SYMBOL 12|15|l7|19|22", read("12|15|l7|19|22", "types", "x=symbol"));
  }

  @Test
  void datesAreReadInEveryUsualSpelling() {
    for (String cells :
        List.of(
            "2031-02-03|2031-12-24T00:00:00+01:00",
            "03/02/2031|24/12/2031",
            "2/3/2031|12/24/31 12:00 AM",
            "03.02.2031|24.12.2031",
            "2031/02/03|2031/12/24",
            "3 Feb 2031|24-Dec-31",
            "February 3rd, 2031|Dec 24, 2031")) {
      assertEquals("DATE 2031-02-03|2031-12-24", read(cells));
    }
    assertEquals("DATE 2031-02-03|2024-01-15", read("20310203|45306", "types", "x=date"));
  }

  @Test
  void aDateWithTwoReadingsIsSettledOrRefused() {
    assertRefused("ambiguous-date", 2, "--date-order dmy", () -> read("03/02/2031|04/05/2031"));
    assertEquals("DATE 2031-03-02|2031-04-05", read("03/02/2031|04/05/2031", "date-order", "mdy"));
    assertRefused("ambiguous-date", 2, "--date-order", () -> read("13/02/2031|02/13/2031"));
  }

  @Test
  void yesAndNoHaveManySpellings() {
    for (String cells : List.of("Yes|no", "TRUE|false", "1|0", "1.0|0.0", "y|n")) {
      assertEquals("YES_NO yes|no", read(cells));
    }
  }

  @Test
  void typosOfLetterCaseAreOneValue() {
    assertEquals("SYMBOL rest|rest|rest|rest", read("rest|Rest|rest|REST."));
    assertEquals("SYMBOL rest|Rest", read("rest|Rest", "spellings", "keep"));
  }

  @Test
  void listsAreSetsButPhrasesAreNot() {
    assertEquals("SET cough, fever|fever|cough, rash", read("fever; cough|fever|cough;rash"));
    assertEquals(
        "SYMBOL Inn, Cairo|Lodge, Cairo|Inn, Rome", read("Inn, Cairo|Lodge, Cairo|Inn, Rome"));
    assertEquals("SET a, b|c", read("a+b|c", "list-separator", "+"));
  }

  @Test
  void levelsMakeAColumnOrdered() {
    assertEquals("ORDERED high|none|>= low", read("High|none|>= low", "types", "x=none<low<high"));
    assertRefused(
        "unfit-cell", 3, "Did you mean \"high\"", () -> read("low|hig", "types", "x=low<high"));
  }

  @Test
  void aWrongOptionListsTheChoices() {
    assertRefused("unknown-option", 0, "separator", () -> read("a", "seperator", ";"));
    assertRefused("bad-option", 0, "point, comma", () -> read("a", "decimal", "full stop"));
  }

  @Test
  void amountsAreReadWithAnyCurrencyOrUnit() {
    for (String cells :
        List.of(
            "EUR 12|EUR 7.5",
            "₹12|₹7.5",
            "12,- €|7,50 €",
            "12 m²|7.5 m²",
            "12 day|7.5 Days",
            "=\"12\"|=\"7.5\"")) {
      assertEquals("NUMBER 12|7.5", read(cells), cells);
    }
    assertEquals("NUMBER -1200.5|123456", read("($1,200.50)|$1,23,456"));
    assertEquals("SYMBOL 2 mW|3 MW", read("2 mW|3 MW"));
    assertTrue(codes(files.csv("x,class\n2 kg,a\n3 lb,b\n")).contains("mixed-units"));
  }

  @Test
  void datesMayHaveAWeekdayOrNoMarks() {
    for (String cells :
        List.of(
            "Mon, 03 Feb 2031|Wednesday, December 24, 2031",
            "03FEB2031|24DEC2031",
            "20310203|20311224",
            "03-02-2031|24-12-31")) {
      assertEquals("DATE 2031-02-03|2031-12-24", read(cells), cells);
    }
    assertEquals("NUMBER 20310203|20319999", read("20310203|20319999"));
  }

  @Test
  void missingMarksMayHaveAnyLetterCase() {
    assertEquals("SYMBOL Na|?|?|?|?", read("Na|n/A|#n/a|(Blank)|??"));
    assertEquals("YES_NO yes|?|no", read("1|unknown|0"));
    assertEquals("SYMBOL yes|unknown|no", read("yes|unknown|no"));
  }

  @Test
  void shortCodesAreOneValueUnlessTheirCaseMeansSomething() {
    assertEquals("SYMBOL m|f|m|f", read("m|f|M|F"));
    assertEquals("SYMBOL A|a", read("A|a"));
    assertEquals("SYMBOL CO|Co|Fe", read("CO|Co|Fe"));
    assertEquals("SYMBOL bed rest|bed rest", read("bed rest|\"bed\r\nrest\""));
  }
}
