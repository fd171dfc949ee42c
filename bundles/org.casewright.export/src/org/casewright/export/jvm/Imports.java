package org.casewright.export.jvm;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Gives a generated class the imports that its text needs, and drops those that it does not. */
final class Imports {
  static final List<String> RUNTIME =
      List.of(
          """
          Adaptation Answer Attribute Ballot Case Condition Description Edit Firing Guide Inference
          Match Measure Range Retrieval Retriever Rule Shift Solver Symbols Taxonomy Tsv Value
          Vocabulary"""
              .split("\\s"));

  private static final List<String> JDK =
      List.of(
          "java.time.LocalDate",
          "java.util.List",
          "java.util.Optional",
          "java.util.Set",
          "java.util.stream.Stream");
  private static final Pattern TEXT =
      Pattern.compile("\"(?:[^\"\\\\\n]++|\\\\.)*+\"|//[^\n]*|/\\*(?s:.*?)\\*/");
  private static final Pattern IMPORT = Pattern.compile("(?m)^import ([^\n]*);\n+");

  private Imports() {}

  static String completed(String source, String packageName) {
    int header = source.indexOf("\n\n") + 2;
    String body = IMPORT.matcher(source.substring(header)).replaceAll("");
    String code = TEXT.matcher(body).replaceAll("");
    Set<String> words =
        Pattern.compile("(?U)(?<![\\w.])\\w+\\(?")
            .matcher(code)
            .results()
            .map(word -> word.group())
            .collect(Collectors.toSet());
    SortedSet<String> imports = new TreeSet<>();
    IMPORT.matcher(source).results().forEach(line -> imports.add(line.group(1)));
    JDK.forEach(imports::add);
    for (String type : RUNTIME) {
      if (imports.stream().noneMatch(name -> name.endsWith("." + type))) {
        imports.add(packageName + ".runtime." + type);
      }
    }
    Stream.of("above", "any", "atLeast", "atMost", "below", "day", "exactly")
        .forEach(method -> imports.add("static " + packageName + ".runtime.Range." + method));
    Stream.of("knot", "row")
        .forEach(method -> imports.add("static " + packageName + ".runtime.Shift." + method));
    imports.removeIf(
        name -> {
          String last = name.substring(name.lastIndexOf('.') + 1);
          return last.equals("*")
              ? words.stream()
                  .noneMatch(
                      word ->
                          word.equals(word.toUpperCase(Locale.ROOT))
                              && Character.isLetter(word.charAt(0)))
              : !words.contains(last + "(")
                  && (name.startsWith("static ") || !words.contains(last));
        });
    StringBuilder text = new StringBuilder(source.substring(0, header));
    for (boolean isStatic : List.of(true, false)) {
      List<String> group =
          imports.stream().filter(name -> name.startsWith("static ") == isStatic).toList();
      group.forEach(name -> text.append("import ").append(name).append(";\n"));
      text.append(group.isEmpty() ? "" : "\n");
    }
    return text + body;
  }
}
