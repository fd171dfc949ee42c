package org.casewright.export.python;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.casewright.export.ExportVersion;
import org.casewright.export.GeneratedFile;
import org.casewright.export.IdentifierScope;
import org.casewright.export.LoweredDomain;
import org.casewright.export.SourceText;
import org.casewright.export.SymbolConstants;
import org.casewright.export.Template;
import org.casewright.export.documents.JsonRules;
import org.casewright.export.documents.JsonValues;
import org.casewright.reports.Json;
import org.casewright.rules.RuleTest;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.embedded.SpellingResource;
import org.casewright.runtime.similarity.Measure;
import org.casewright.runtime.text.DateSpelling;
import org.casewright.runtime.text.ListedMembers;
import org.casewright.runtime.text.MissingMarks;
import org.casewright.runtime.text.NumberSpelling;
import org.casewright.runtime.text.QuerySpelling;
import org.casewright.runtime.text.TimeSpelling;
import org.casewright.runtime.text.YesNoSpelling;
import org.casewright.runtime.vocabulary.Attribute;

/** A typed package with a reuse function and a similarity function for CBRkit. */
public final class PythonPackage {
  /**
   * The package's name among our resources, where its fixed modules are linted and type-checked.
   */
  private static final String SOURCE_PACKAGE = "exported_rules";

  private static final List<String> FIXED_MODULES =
      List.of(
          "__init__",
          "_values",
          "_words",
          "_spellings",
          "_quantities",
          "_reading",
          "_clauses",
          "_individuals",
          "_inference",
          "_firing",
          "_scores",
          "_similarity",
          "_chaining",
          "_demands",
          "_limits",
          "_solving",
          "_scales",
          "_reasoner",
          "_testing");

  private final LoweredDomain lowered;
  private final String name;
  private final PythonText text;
  private final List<GeneratedFile> files = new ArrayList<>();

  /** The key that marks a general case, unlike that of any attribute. */
  private String general = "general";

  private PythonPackage(LoweredDomain lowered) {
    this.lowered = lowered;
    this.name = SourceText.slug(lowered.name()) + "_rules";
    this.text = new PythonText(lowered);
    while (lowered.vocabulary().indexOf(general) >= 0) {
      general += "_";
    }
  }

  public static List<GeneratedFile> generate(LoweredDomain lowered) {
    return new PythonPackage(lowered).write();
  }

  private List<GeneratedFile> write() {
    add("", "README.md", Map.of());
    add("", "pyproject.toml", Map.of());
    List<String> rules =
        lowered.rules().stream().map(rule -> text.rule(rule, lowered.viaValuesOf(rule))).toList();
    String names = String.join(", ", text.used);
    String imports = "from ._firing import ";
    add(
        name + "/",
        "rules.py",
        Map.of(
            "imports",
            SourceText.call(imports, List.copyOf(text.used), "").contains("\n")
                ? PythonText.group(imports + "(", List.copyOf(text.used), ")")
                : imports + names,
            "rules",
            PythonText.group("RULES: list[Rule] = [", rules, "]")));
    add(name + "/", "_case.py", Map.of("fields", fields(), "general", SourceText.quoted(general)));
    add(name + "/", "_version.py", Map.of());
    add(name + "/", "terms.py", Map.of("constants", constants()));
    files.add(new GeneratedFile(name + "/scales.json", JsonValues.bytes(scales())));
    files.add(GeneratedFile.of("example.py", example()));
    if (!lowered.tests().isEmpty()) {
      addTests();
    }

    files.add(
        new GeneratedFile(
            name + "/vocabulary.json", JsonValues.bytes(new JsonRules(lowered).vocabulary())));
    files.add(new GeneratedFile(name + "/spellings.json", JsonValues.bytes(spellings())));
    files.add(new GeneratedFile(name + "/cases.json", JsonValues.bytes(cases())));
    files.add(GeneratedFile.of(name + "/py.typed", ""));
    for (String module : FIXED_MODULES) {
      String file = "/" + module + ".py";
      files.add(GeneratedFile.of(name + file, Template.read("python/" + SOURCE_PACKAGE + file)));
    }
    return ExportVersion.stamped(files);
  }

  private String example() {
    return Template.read("python/example.py")
        .replace(SOURCE_PACKAGE, name)
        .replace("query: Case = {}", "query: Case = " + text.description(lowered.example()));
  }

  private void add(String folder, String file, Map<String, String> fillings) {
    Map<String, String> all = new HashMap<>(fillings);
    all.put("package", name);
    all.put("version", ExportVersion.PYTHON_DRAFT);
    files.add(GeneratedFile.of(folder + file, Template.fill("python/" + file, all)));
  }

  private String fields() {
    StringBuilder fields = new StringBuilder();
    for (Attribute attribute : lowered.vocabulary().attributes()) {
      String type =
          switch (attribute.kind()) {
            case NUMBER -> "float | str | Interval";
            case DATE, ORDERED -> "str | Interval";
            case YES_NO -> "bool | str";
            case SET -> "list[str] | str";
            case SYMBOL -> lowered.isAlwaysPlain(attribute) ? "str" : "str | list[str]";
          };
      fields.append(SourceText.quoted(attribute.name()) + ": " + type + " | None,\n");
    }
    return fields + SourceText.quoted(general) + ": bool,";
  }

  private String constants() {
    return SymbolConstants.of(lowered).entrySet().stream()
        .map(one -> one.getKey() + ": Final = " + SourceText.quoted(one.getValue()))
        .collect(Collectors.joining("\n"));
  }

  /** What it takes to find spans and bounds anew when the cases have changed. */
  private Map<String, Object> scales() {
    return Json.object(
        "spannedByCases",
        lowered.measures().values().stream()
            .filter(Measure::takesSpanFromCases)
            .map(measure -> measure.attribute().name())
            .sorted()
            .toList(),
        "expected",
        lowered.bounds().included().stream()
            .map(solution -> JsonValues.values(solution, lowered.vocabulary()))
            .toList());
  }

  private Map<String, Object> cases() {
    CaseBase cases = lowered.cases();
    Map<String, Object> byId = new LinkedHashMap<>();
    for (int row = 0; row < cases.size(); row++) {
      Map<String, Object> values = JsonValues.values(cases.get(row).values(), cases.vocabulary());
      if (cases.isGeneral(row)) {
        values.put(general, true);
      }
      byId.put(cases.id(row), values);
    }
    return byId;
  }

  private Map<String, Object> spellings() {
    QuerySpelling spelling = lowered.spelling();
    Set<String> asWritten = new TreeSet<>(MissingMarks.AS_WRITTEN);
    spelling.notMissing().forEach(asWritten::remove);
    asWritten.addAll(spelling.missing());
    Map<String, List<String>> notations = new LinkedHashMap<>();
    spelling
        .notations()
        .forEach((name, one) -> notations.put(name, SpellingResource.settings(one)));
    return Json.object(
        "symbols",
        spelling.symbols(),
        "concepts",
        lowered.vocabulary().taxonomy().concepts(),
        "synonyms",
        spelling.synonyms(),
        "kept",
        spelling.isKept(),
        "notations",
        notations,
        "months",
        DateSpelling.MONTHS,
        "weekdays",
        DateSpelling.WEEKDAYS,
        "zones",
        new TreeMap<>(TimeSpelling.ZONES),
        "currencies",
        new TreeSet<>(NumberSpelling.CURRENCY_CODES),
        "attachedUnits",
        new TreeSet<>(NumberSpelling.ATTACHED_UNITS),
        "separators",
        spelling.separators(),
        "emptySets",
        new TreeSet<>(ListedMembers.NOTHING),
        "yes",
        Stream.concat(YesNoSpelling.YES.stream(), YesNoSpelling.TICKS.stream()).toList(),
        "no",
        YesNoSpelling.NO,
        "missingAsWritten",
        asWritten,
        "missing",
        new TreeSet<>(MissingMarks.ANYWHERE),
        "dashes",
        new TreeSet<>(MissingMarks.DASHES),
        "missingQuantities",
        new TreeSet<>(MissingMarks.AMONG_QUANTITIES),
        "notMissing",
        spelling.notMissing());
  }

  private void addTests() {
    IdentifierScope methods = new IdentifierScope(List.of());
    SortedSet<String> imports = new TreeSet<>(List.of("Case"));
    StringJoiner tests = new StringJoiner("\n");
    for (RuleTest test : lowered.tests()) {
      imports.addAll(test.source().isPresent() ? List.of("adapt", "load_cases") : List.of("solve"));
      tests.add(
          Template.fill(
              "python/test",
              Map.of(
                  "method",
                  methods.next("test " + test.name(), IdentifierScope.Style.SNAKE, "again"),
                  "title",
                  "\"\"" + SourceText.quoted(test.name()) + "\"\"",
                  "problem",
                  Template.continued(text.description(test.target()), 4),
                  "expected",
                  Template.continued(text.description(test.expected()), 4),
                  "where",
                  test.demands().isEmpty()
                      ? ""
                      : test.demands().stream()
                          .map(SourceText::quoted)
                          .collect(Collectors.joining(", ", ", where=[", "]")),
                  "call",
                  test.source()
                      .map(id -> "adapt(load_cases()[" + SourceText.quoted(id) + "], ")
                      .orElse("solve("))));
    }
    add(
        "",
        "test_rules.py",
        Map.of("imports", String.join(", ", imports), "tests", tests.toString()));
  }
}
