package org.casewright.dsl;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.casewright.core.axioms.Axiom;
import org.casewright.domain.Domain;
import org.casewright.domain.Knowledge;
import org.casewright.dsl.ide.CasewrightIdeSetup;
import org.casewright.dsl.print.Printer;
import org.casewright.dsl.print.Quoting;
import org.casewright.dsl.syntax.Parsed;
import org.casewright.runtime.cases.Case;
import org.casewright.runtime.rules.Rule;
import org.eclipse.xtext.GrammarUtil;
import org.eclipse.xtext.IGrammarAccess;
import org.junit.jupiter.api.Test;

class PrinterTest {
  @Test
  void whatIsPrintedIsFormattedAndReadsBackTheSame() {
    for (long seed = 0; seed < 150; seed++) {
      RandomDomainText random = new RandomDomainText(seed);
      Printer printer = new Printer(random.vocabulary());
      List<Case> cases = IntStream.range(0, 3).mapToObj(random::singleCase).toList();
      List<Rule> rules = IntStream.range(0, 4).mapToObj(random::rule).toList();
      Knowledge knowledge =
          new Knowledge(
              rules,
              List.of(random.pattern()),
              List.of(random.test(cases.get(0).id())),
              List.of(random.partition()),
              List.of(),
              random.retrieval(),
              Map.of());
      String text =
          String.join(
              "\n",
              preamble(random),
              Printer.retrieval(knowledge.retrieval()),
              printer.cases(cases),
              printer.rules(rules),
              printer.pattern(knowledge.patterns().get(0)),
              printer.test(knowledge.tests().get(0)),
              printer.partitions(knowledge.partitions()));
      assertEquals(text, SampleFiles.format(text));

      Domain read = SampleFiles.analyse(text).requireDomain();
      assertEquals(random.vocabulary().attributes(), read.vocabulary().attributes(), text);
      assertEquals(cases, read.stated().cases(), text);
      assertEquals(comparable(knowledge), comparable(read.knowledge()), text);
    }
  }

  @Test
  void axiomsReadBackTheSame() {
    for (long seed = 0; seed < 60; seed++) {
      RandomDomainText random = new RandomDomainText(seed);
      Axiom axiom = random.axiom();
      String text = preamble(random) + new Printer(random.vocabulary()).axiom(axiom);
      assertEquals(text, SampleFiles.format(text));
      List<Axiom> read = SampleFiles.analyse(text).declarations().axioms();
      assertEquals(
          Stream.concat(random.declarations().stream(), Stream.of(axiom)).toList(), read, text);
    }
  }

  @Test
  void exactlyTheKeywordsThatCannotBeNamesAreQuoted() {
    for (String keyword :
        GrammarUtil.getAllKeywords(
            new CasewrightIdeSetup()
                .createInjectorAndDoEMFRegistration()
                .getInstance(IGrammarAccess.class)
                .getGrammar())) {
      boolean parses =
          Parsed.of(Path.of("sample.cw"), "domain " + keyword).syntaxErrors().isEmpty();
      assertEquals(parses, Quoting.name(keyword).equals(keyword), keyword);
    }
  }

  private static String preamble(RandomDomainText random) {
    Printer printer = new Printer(random.vocabulary());
    return Stream.concat(
            random.declarations().stream().map(printer::axiom),
            random.vocabulary().attributes().stream().map(Printer::attribute))
        .collect(Collectors.joining());
  }

  /** The printer pairs conditions up, and their order means nothing. */
  private static List<Object> comparable(Knowledge knowledge) {
    return List.of(
        knowledge.rules().stream()
            .map(
                rule ->
                    List.of(
                        rule.name(),
                        Set.copyOf(rule.conditions()),
                        rule.changes(),
                        rule.explanation(),
                        rule.priority(),
                        rule.evidence(),
                        rule.learned()))
            .toList(),
        knowledge.patterns(),
        knowledge.tests(),
        knowledge.partitions(),
        knowledge.retrieval());
  }
}
