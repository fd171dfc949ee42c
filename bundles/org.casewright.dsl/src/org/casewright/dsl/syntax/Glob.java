package org.casewright.dsl.syntax;

import java.util.ArrayList;
import java.util.List;
import org.casewright.dsl.ast.Wildcard;
import org.casewright.dsl.print.Quoting;

/** A pattern of names in which each star stands for any text. */
public record Glob(List<String> parts) {
  public static Glob of(Wildcard wildcard) {
    List<String> parts = new ArrayList<>(List.of(wildcard.getGlob().split("\\*", -1)));
    if (wildcard.getPrefix() != null) {
      parts.set(0, Quoting.read(wildcard.getPrefix().getText()).orElse("") + parts.get(0));
    }
    return new Glob(parts);
  }

  /** Looks for the parts in turn, since a regular expression with many stars could take ages. */
  public boolean fits(String name) {
    int from = parts.get(0).length();
    for (String part : parts.subList(1, parts.size() - 1)) {
      int at = name.indexOf(part, from);
      if (at < 0) {
        return false;
      }
      from = at + part.length();
    }
    String last = parts.get(parts.size() - 1);
    return name.startsWith(parts.get(0))
        && name.endsWith(last)
        && name.length() - last.length() >= from;
  }
}
