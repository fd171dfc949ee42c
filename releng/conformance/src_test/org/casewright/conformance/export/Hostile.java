package org.casewright.conformance.export;

import java.util.List;

/** Names and texts that would break out of a careless template, or collide as identifiers. */
final class Hostile {
  static final List<String> NAMES =
      List.of(
          "say \"hi\"",
          "it's",
          "two\nlines",
          "tab\there",
          "back\\slash\\",
          "\\u000a",
          "*/ end /*",
          "// note",
          "# hash",
          "<script>alert(1)</script>",
          "a&amp;b",
          "class",
          "end",
          "when",
          "None",
          "größe",
          "温度",
          "Привет",
          "\ud83d\ude00",
          "a b",
          "a_b",
          "aB",
          "A-B",
          "1st",
          "?",
          "{{package}}",
          "${x} $y",
          "%s %n",
          "a;b",
          "a|b",
          "{}",
          "[1,2)",
          "_unknown_",
          " lead",
          "insert(x)",
          "modify($a) {",
          "drools.halt()",
          "\"\"\"",
          "@{x}",
          "]]>",
          "\u202eover\u0001",
          "query",
          "general");

  static final String TEXT = String.join(" ", NAMES) + "\r\nend\nrule \"x\"\n\\";

  private Hostile() {}
}
