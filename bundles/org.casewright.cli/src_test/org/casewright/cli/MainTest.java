package org.casewright.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

class MainTest {
  @Test
  void everyCommandHasHelpWithAnExample() {
    for (String name : Commands.NAMES) {
      Call help = Call.of(name, "--help");
      assertEquals(0, help.status(), help.err());
      assertTrue(help.out().contains("Example:\n  casewright " + name), help.out());
      assertTrue(Call.of("--help").out().contains("  " + name + " "));
      assertTrue(Call.of("completion").out().contains("casewright_" + name));
    }
  }

  @Test
  void aWrongCallExitsWithTwoAndSaysWhatWasMeant() {
    Call misspelt = Call.of("complition");
    assertEquals(2, misspelt.status());
    assertTrue(misspelt.err().contains("Did you mean \"completion\"?"));
    assertEquals(2, Call.of("completion", "--colour").status());
  }
}
