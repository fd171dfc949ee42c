package org.casewright.tables;

import static org.casewright.tables.Samples.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.casewright.runtime.cases.Case;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Notation;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Value;
import org.casewright.runtime.vocabulary.Vocabulary;
import org.junit.jupiter.api.Test;

class TimesTest extends SampleTest {
  @Test
  void timesOfDayAndDurationsAreReadInEveryUsualSpelling() {
    for (String cells :
        List.of(
            "06:15|21:00",
            "6:15|21:00:00",
            "6:15 AM|9 pm",
            "6:15 a.m.|9:00PM",
            "6h15|21:00 Uhr",
            "6h 15m|21h",
            "PT6H15M|PT21H",
            "0 days 06:15:00|21:00:00.000")) {
      assertEquals("NUMBER 06:15|21:00", files.cells("x", cells), cells);
    }
    assertEquals(
        "NUMBER 50:03:04|-00:30|00:01:23.450|00:05|?",
        files.cells("x", "2 days, 2:03:04|-0:30|1:23.45|12:05 am|n/a"));
  }

  @Test
  void whatOnlyLooksLikeATimeIsNone() {
    for (String cells : List.of("1:10|1:20|1:40", "2:1|0:3", "3d|2d", "P1D|P2D")) {
      assertEquals("SYMBOL " + cells, files.cells("x", cells));
    }
    assertEquals("NUMBER 5|12", files.cells("x", "5m|12m"));
    assertRefused(
        "mixed-column", 4, "not a time", () -> files.cells("x", "6:15|7:40|8:75|9:10|9:30"));
  }

  @Test
  void aTimeWithAPointIsNoNumber() {
    assertRefused("ambiguous-time", 3, "x=number", () -> files.cells("x", "14.15|08.30|21.00"));
    assertRefused("ambiguous-time", 3, "x=symbol", () -> files.cells("x", "8.30|09.15|21.00"));
    assertEquals("SYMBOL 01.24|13.41", files.cells("procedure code", "01.24|13.41"));
    assertEquals("NUMBER 0.25|1.5", files.cells("x", "0.25|1.50"));
    assertEquals("NUMBER 14.15|8.3", files.cells("x", "14.15|8.30"));
  }

  @Test
  void aDurationOfTwoPartsIsSettledByItsNameOrByTheUser() {
    for (String cells : List.of("3:45|4:02", "59:30|1:02:10", "22:10|31:02", "19:30|1:02:10")) {
      assertRefused("ambiguous-time", 2, "--short-times minutes", () -> files.cells("x", cells));
    }
    assertRefused(
        "ambiguous-time", 2, "--short-times hours", () -> files.cells("Lap", "3:45|4:02"));
    assertEquals(
        "NUMBER 00:59:30|01:02:10", files.cells("x", "59:30|1:02:10", "short-times", "minutes"));
    assertEquals("NUMBER 03:45|04:02", files.cells("Lap", "3:45|4:02", "short-times", "hours"));
    assertEquals(
        "NUMBER 06:15|21:00", files.cells("start", "6:15|21:00", "short-times", "minutes"));
    assertEquals("NUMBER 00:03:45|00:04:02", files.cells("Lap (mm:ss)", "3:45|4:02"));
    assertEquals("NUMBER 37:30|40:00", files.cells("hours worked", "37:30|40:00"));
  }

  @Test
  void durationsInSeveralUnitsAreTimes() {
    assertEquals("NUMBER 00:45|01:30|48:00", files.cells("x", "45 min|1.5 h|2 days"));
    assertEquals("NUMBER 45|90", files.cells("x", "45 min|90 mins"));
  }

  @Test
  void timestampsKeepTheirTimeInEveryFormat() {
    String expected = "NUMBER 2024-12-24T21:30|2024-12-25T00:00";
    for (String cells :
        List.of(
            "2024-12-24 21:30|2024-12-25",
            "2024-12-24T22:30:00+01:00|2024-12-25T00:00:00.000Z",
            "12/24/24 9:30 PM|12/25/24 12:00 AM",
            "Tue, 24 Dec 2024 16:30:00 -0500|25 Dec 2024 01:00 CET",
            "Tue Dec 24 22:30:00 CET 2024|Wed Dec 25 00:00:00 UTC 2024",
            "December 24, 2024 at 9:30 PM|December 25, 2024 at 12:00 AM",
            "20241224T213000Z|20241225T000000Z",
            "24DEC2024:21:30:00|25DEC2024:00:00:00")) {
      assertEquals(expected, files.cells("x", cells), cells);
    }
    Map.of(
            "a.arff",
            "@relation r\n@attribute x date 'dd.MM.yyyy HH:mm'\n@attribute y {a}\n@data\n'24.12.2024 21:30',a\n'25.12.2024 00:00',a",
            "a.yaml",
            "- {x: 2024-12-24 21:30:00, y: a}\n- {x: 2024-12-25, y: a}")
        .forEach(
            (name, text) ->
                assertEquals(
                    expected, Samples.column(Samples.read(files.write(name, text)), "x"), name));
    assertEquals("DATE 2024-12-24", files.cells("x", "2024-12-24 23:30 -05:00", "types", "x=date"));
    assertRefused("unfit-cell", 2, "21:15+01:00", () -> files.cells("x", "2024-12-24 21:30 XYZ"));
  }

  @Test
  void everyTimeIsReadBackAsItIsShown() {
    Random random = new Random(7);
    for (Notation notation : List.of(Notation.TIME, Notation.TIMESTAMP)) {
      for (int round = 0; round < 2000; round++) {
        double time = notation.ofMillis((double) random.nextInt() * (round % 2 == 0 ? 1000 : 7));
        assertEquals(time, notation.read(notation.show(time)));
      }
    }
  }

  @Test
  void aShortYearIsSettledByItsColumnOrRefused() {
    assertEquals(
        "DATE 1945-01-13|1952-03-15|2001-05-17", files.cells("x", "01/13/45|03/15/52|05/17/01"));
    assertEquals("DATE 1995-01-13|2029-01-13", files.cells("x", "01/13/95|01/13/29"));
    assertRefused(
        "ambiguous-year", 2, "--last-year 2029", () -> files.cells("x", "01/13/31|01/13/34"));
    assertEquals("DATE 1944-01-13", files.cells("DateOfBirth", "01/13/44"));
    assertEquals("DATE 2024-01-13|2033-01-13", files.cells("due", "01/13/24|01/13/33"));
    assertRefused(
        "ambiguous-year", 3, "--last-year 2049", () -> files.cells("x", "01/13/99|01/13/49"));
    assertEquals(
        "DATE 1999-01-13|2055-01-13", files.cells("x", "01/13/99|01/13/55", "last-year", "2060"));
  }

  @Test
  void anAddedTimeFollowsItsColumnWhereThatLosesNothing() throws IOException {
    assertEquals("9:05 PM", appended("6:15 AM", "21:05"));
    assertEquals("21:05:30", appended("06:15", "21:05:30"));
    assertEquals("36:00:00", appended("1:15:10", "36:00"));
    assertEquals("25.12.2024 21:05", appended("24.12.2024 06:15", "2024-12-25T21:05"));
    assertEquals("2024-12-25T21:05", appended("2024-12-24T06:15+02:00", "2024-12-25T21:05"));
  }

  private String appended(String cell, String time) throws IOException {
    Path file = files.write("a.csv", "x,fix\n" + cell + ",a\n");
    Vocabulary vocabulary = Samples.read(file).cases().vocabulary();
    Value value = Range.point(vocabulary.attribute("x").read(time));
    Tables.append(
        TableSource.of(file),
        vocabulary,
        List.of(new Case("", false, new Description(Map.of("x", value, "fix", Symbols.of("a"))))));
    assertEquals(value, Samples.read(file).cases().column("x").value(1).orElseThrow());
    return Files.readAllLines(file).get(2).replace(",a", "");
  }
}
