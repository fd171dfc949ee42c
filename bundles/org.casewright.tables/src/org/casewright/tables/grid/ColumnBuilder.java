package org.casewright.tables.grid;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Collects one column, making a string only of a text that it has not met before. */
final class ColumnBuilder {
  private static final int BYTES_FOR_A_TEXT = 64;
  // Keeps a typed number apart from a text that looks the same. No text holds this character.
  private static final char TYPED = '\uFDD0';

  private final List<String> texts = new ArrayList<>();
  private char[] letters = new char[32];
  // Text n lies in letters from starts[n] to starts[n + 1].
  private int[] starts = new int[8];
  // Open addressing: a slot holds a code plus one, or 0 while it is free.
  private int[] slots = new int[16];
  private int[] codes = new int[0];
  private double[] numbers = new double[0];

  /** A row that is never set has the text {@code absent}. */
  ColumnBuilder(String absent) {
    code(absent.toCharArray(), 0, absent.length());
  }

  void set(int row, char[] buffer, int from, int to) {
    if (row >= codes.length) {
      codes = Arrays.copyOf(codes, row + row / 2 + 16);
    }
    codes[row] = code(buffer, from, to);
  }

  void set(int row, String text, double number) {
    int fresh = texts.size();
    set(row, (text + TYPED).toCharArray(), 0, text.length() + 1);
    if (codes[row] == fresh) {
      texts.set(fresh, text);
      int known = numbers.length;
      if (fresh >= known) {
        numbers = Arrays.copyOf(numbers, 2 * fresh);
        Arrays.fill(numbers, known, numbers.length, Double.NaN);
      }
      numbers[fresh] = number;
    }
  }

  void clear(int row) {
    if (row < codes.length) {
      codes[row] = 0;
    }
  }

  String text(int row) {
    return texts.get(row < codes.length ? codes[row] : 0);
  }

  long bytesForTexts() {
    return (long) texts.size() * BYTES_FOR_A_TEXT + 3L * starts[texts.size()];
  }

  RawColumn build(String name, int rows) {
    codes = Arrays.copyOf(codes, rows);
    return new RawColumn(name, codes, texts, numbers, Optional.empty());
  }

  private int code(char[] buffer, int from, int to) {
    int slot = slot(buffer, from, to);
    return slots[slot] != 0 ? slots[slot] - 1 : add(slot, buffer, from, to);
  }

  private int slot(char[] buffer, int from, int to) {
    int hash = 0;
    for (int at = from; at < to; at++) {
      hash = (hash + buffer[at]) * 0x9E3779B1;
    }
    int mask = slots.length - 1;
    int slot = (hash ^ hash >>> 15) & mask;
    while (slots[slot] != 0 && !holds(slots[slot] - 1, buffer, from, to)) {
      slot = slot + 1 & mask;
    }
    return slot;
  }

  private boolean holds(int code, char[] buffer, int from, int to) {
    int at = starts[code];
    if (starts[code + 1] - at != to - from) {
      return false;
    }
    for (int other = from; other < to; other++) {
      if (letters[at++] != buffer[other]) {
        return false;
      }
    }
    return true;
  }

  private int add(int slot, char[] buffer, int from, int to) {
    int code = texts.size();
    int end = starts[code] + to - from;
    if (code + 2 > starts.length) {
      starts = Arrays.copyOf(starts, 2 * starts.length);
    }
    if (end > letters.length) {
      letters = Arrays.copyOf(letters, end + end / 2);
    }
    System.arraycopy(buffer, from, letters, starts[code], to - from);
    starts[code + 1] = end;
    texts.add(new String(buffer, from, to - from));
    slots[slot] = code + 1;
    if (2 * texts.size() > slots.length) {
      slots = new int[2 * slots.length];
      for (int known = 0; known <= code; known++) {
        slots[slot(letters, starts[known], starts[known + 1])] = known + 1;
      }
    }
    return code;
  }
}
