package org.casewright.runtime.vocabulary;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.TreeSet;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Concept names, sorted and distinct. Of a set attribute they are its members, and may be none. Of
 * any other attribute there is one, or several if the one value is all of these at once.
 */
public record Symbols(List<String> names) implements Value {
  public static final Symbols NONE = new Symbols(List.of());
  public static final Symbols YES = of("yes");
  public static final Symbols NO = of("no");

  public Symbols(List<String> names) {
    this.names = List.copyOf(names.size() < 2 ? names : new TreeSet<>(names));
  }

  public static Symbols of(String... names) {
    return new Symbols(List.of(names));
  }

  public Symbols with(Collection<String> more) {
    List<String> all = new ArrayList<>(names);
    all.addAll(more);
    return new Symbols(all);
  }

  // Spelt out because the methods that records derive cost a short run 30 ms when first called.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Symbols symbols && names.equals(symbols.names);
  }

  @Override
  public int hashCode() {
    return names.hashCode();
  }

  @Override
  public String toString() {
    return String.join(", ", names);
  }
}
