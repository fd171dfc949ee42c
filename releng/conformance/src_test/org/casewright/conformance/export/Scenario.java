package org.casewright.conformance.export;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.casewright.checking.gain.Calibrator;
import org.casewright.domain.Domain;
import org.casewright.domain.Knowledge;
import org.casewright.domain.open.Queries;
import org.casewright.domain.solve.Solving;
import org.casewright.engine.export.Exporter;
import org.casewright.export.ExportOptions;
import org.casewright.export.Target;
import org.casewright.rules.RuleTest;
import org.casewright.runtime.Place;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.Case;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.demands.Demand;
import org.casewright.runtime.demands.StatedQuery;
import org.casewright.runtime.embedded.PlainValues;
import org.casewright.runtime.embedded.QueryValues;
import org.casewright.runtime.limits.QualifiedAnswer;
import org.casewright.runtime.limits.Qualifier;
import org.casewright.runtime.solve.Answer;
import org.casewright.runtime.solve.RankedCase;
import org.casewright.runtime.solve.Source;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Value;

/** A domain, questions to it, and the engine's answers, which every target must repeat. */
record Scenario(
    Domain domain,
    List<Case> questions,
    List<QualifiedAnswer> qualified,
    List<List<RankedCase>> nearest) {
  /** In place of a source's name: the question is to be solved, with retrieval. */
  static final String SOLVE = "(solve)";

  /** Follows {@link #SOLVE} before each demand. Such a question also lists its nearest cases. */
  static final String WHERE = "(where)";

  private static final int LISTED = 3;

  /** Powers and means may differ in their last bit, which can tip the rounding to 12 digits. */
  private static final double TOLERANCE = 2e-11;

  private static final int TESTS = 3;

  /** The domain gets some of the questions as its tests. */
  static Scenario of(Domain domain, RandomDomain random, int pairs, int queries) {
    Solving solving = new Solving(domain, true);
    QueryValues values = new QueryValues(domain.vocabulary(), Queries.spelling(domain));
    List<String> ids = domain.cases().ids();
    List<Case> questions = new ArrayList<>();
    List<RuleTest> tests = new ArrayList<>();
    for (int number = 0; number < pairs + queries; number++) {
      String id = number < pairs ? random.any(ids) : SOLVE;
      Description source =
          number < pairs ? domain.stated().problem(ids.indexOf(id)) : Description.EMPTY;
      boolean isTest = number < TESTS || number >= pairs + queries - TESTS;
      Description target =
          read(isTest ? source.with(random.problem()) : random.query(), domain, values);
      questions.add(new Case(id, false, target));
      if (isTest) {
        String name = tests.isEmpty() ? Hostile.TEXT : Hostile.NAMES.get(tests.size() + 18);
        tests.add(
            new RuleTest(
                name,
                Optional.of(id).filter(one -> !one.equals(SOLVE)),
                target,
                expected(answer(solving, questions.get(number)))));
      }
    }
    Random drawing = new Random(queries);
    for (int number = 0; number < queries; number++) {
      StringBuilder id = new StringBuilder(SOLVE);
      for (int count = drawing.nextInt(3); count >= 0; count--) {
        id.append(WHERE).append(demand(domain.cases(), drawing));
      }
      questions.add(new Case(id.toString(), false, questions.get(pairs + number).values()));
    }
    questions.stream()
        .skip(pairs + queries)
        .filter(one -> !answer(solving, one).sources().isEmpty())
        .limit(1)
        .forEach(
            one ->
                tests.add(
                    new RuleTest(
                        "under demands",
                        Optional.empty(),
                        one.values(),
                        stated(solving, one).demands().stream().map(Demand::text).toList(),
                        expected(answer(solving, one)))));
    Domain tested = withTests(domain, tests);
    Solving whole = new Solving(tested, true);
    Qualifier qualifier =
        new Qualifier(
            whole.solver(),
            Calibrator.calibrate(whole.solver(), Progress.NONE),
            OptionalDouble.empty());
    return new Scenario(
        tested,
        questions,
        questions.stream()
            .map(
                question ->
                    question.id().startsWith(SOLVE)
                        ? qualifier.qualify(question.values(), answer(whole, question))
                        : QualifiedAnswer.asItIs(answer(whole, question)))
            .toList(),
        questions.stream()
            .map(
                question ->
                    question.id().startsWith(SOLVE + WHERE)
                        ? whole
                            .solver()
                            .ranked(
                                whole.complete(question.values(), Progress.NONE),
                                stated(whole, question).demands(),
                                LISTED)
                        : List.<RankedCase>of())
            .toList());
  }

  private static Domain withTests(Domain domain, List<RuleTest> tests) {
    Knowledge known = domain.knowledge();
    return domain.with(
        new Knowledge(
            known.rules(), List.of(), tests, List.of(), List.of(), known.retrieval(), Map.of()));
  }

  /** On a value that some case has, unless that is spelt so that no text can name it. */
  private static String demand(CaseBase cases, Random random) {
    List<Attribute> attributes = cases.vocabulary().attributes();
    Attribute attribute = attributes.get(random.nextInt(attributes.size()));
    List<String> texts =
        cases
            .column(attribute.name())
            .value(random.nextInt(cases.size()))
            .map(
                value ->
                    value instanceof Symbols symbols
                        ? symbols.names()
                        : ((Range) value).isPoint()
                            ? List.of(attribute.show(value))
                            : List.<String>of())
            .orElse(List.of());
    if (texts.isEmpty()
        || attribute.side() == Side.INFO
        || Stream.of(texts.get(0), attribute.name())
            .anyMatch(text -> text.isEmpty() || !text.strip().equals(text))) {
      return demand(cases, random);
    }
    List<String> operators =
        attribute.kind().isRanged()
            ? List.of("<", "<=", ">", ">=", "=", "!=")
            : List.of("has", "lacks", "=", "!=");
    return attribute.name()
        + " "
        + operators.get(random.nextInt(operators.size()))
        + " "
        + texts.get(0);
  }

  private static StatedQuery stated(Solving solving, Case question) {
    List<String> texts = Stream.of(question.id().split(Pattern.quote(WHERE))).skip(1).toList();
    return new StatedQuery(
        question.values(), Queries.demandReader(solving.domain()).read(texts, Place.NOWHERE));
  }

  /** Without what is bounded, since a bound may give way to another test. */
  private static Description expected(Answer answer) {
    Map<String, Value> values = new LinkedHashMap<>(answer.solution().values());
    answer.bounded().forEach(values::remove);
    return new Description(values);
  }

  private static Answer answer(Solving solving, Case question) {
    return question.id().startsWith(SOLVE)
        ? solving.solve(stated(solving, question), Progress.NONE)
        : solving.adapt(
            solving.domain().cases().ids().indexOf(question.id()),
            question.values(),
            Progress.NONE);
  }

  List<Answer> answers() {
    return qualified.stream()
        .map(QualifiedAnswer::proposal)
        .filter(answer -> !answer.sources().isEmpty())
        .toList();
  }

  /** A name that no case has may be a mark for an unknown value, or spell another name. */
  private static Description read(Description problem, Domain domain, QueryValues values) {
    Description read = problem;
    for (Attribute attribute : domain.vocabulary().attributes(Side.PROBLEM)) {
      Optional<Value> value = problem.get(attribute.name());
      if (value.isPresent()) {
        read =
            values.with(read, Side.PROBLEM, attribute, PlainValues.toPlain(attribute, value.get()));
      }
    }
    return read;
  }

  void export(Target target, Path folder) {
    Exporter.plan(domain, new ExportOptions(target, Optional.of("sample")), folder, Progress.NONE)
        .write(false, Progress.NONE);
  }

  /**
   * Each line has the solution's values and limits, the rules with their reasons, and the sources.
   */
  void assertAnswers(List<String> lines) {
    assertEquals(qualified.size(), lines.size());
    for (int at = 0; at < lines.size(); at++) {
      List<String> expected = words(qualified.get(at));
      for (RankedCase one : nearest.get(at)) {
        expected.addAll(List.of(word(one.id()), "=" + one.similarity()));
        one.scores()
            .forEach(
                score -> expected.addAll(List.of("=" + score.similarity(), "=" + score.share())));
      }
      List<String> actual = List.of(lines.get(at).split(" "));
      Case question = questions.get(at);
      assertTrue(
          expected.size() == actual.size()
              && IntStream.range(0, actual.size())
                  .allMatch(word -> agree(expected.get(word), actual.get(word))),
          () -> question + "\nexpected " + expected + "\n but got " + actual);
    }
  }

  private List<String> words(QualifiedAnswer answer) {
    List<String> words = new ArrayList<>(List.of(word(answer.declined().orElse(""))));
    answer.outside().forEach(name -> words.add(word(name)));
    for (Attribute attribute : domain.vocabulary().attributes(Side.SOLUTION)) {
      words.add(answer.solution().get(attribute.name()).isPresent() ? "known" : "unknown");
      answer
          .solution()
          .symbols(attribute.name())
          .ifPresent(value -> value.names().forEach(name -> words.add(word(name))));
      answer
          .solution()
          .range(attribute.name())
          .ifPresent(
              range ->
                  words.addAll(
                      List.of(
                          range.lowClosed() ? "[" : "(",
                          "=" + range.low(),
                          "=" + range.high(),
                          range.highClosed() ? "]" : ")")));
      String name = attribute.name();
      words.add(
          (answer.bounded().contains(name) ? "bounded" : "free")
              + answer.ties().getOrDefault(name, List.of()).size());
      Optional.ofNullable(answer.intervals().get(name))
          .ifPresent(
              ends -> words.addAll(List.of("=" + (ends.high() - ends.low()), "=" + ends.high())));
      Optional.ofNullable(answer.chances().get(name)).ifPresent(chance -> words.add("=" + chance));
    }
    addSources(answer.proposal(), words);
    return words;
  }

  private static void addSources(Answer answer, List<String> words) {
    answer.rules().forEach(rule -> words.add(word(rule.name() + rule.explanation())));
    if (answer.sources().size() > 1 || answer.covered()) {
      answer.sources().stream().map(Source::id).sorted().forEach(id -> words.add(word(id)));
    }
    answer.sources().stream().limit(1).forEach(best -> words.add("=" + best.similarity()));
  }

  private static String word(String text) {
    return "'" + Base64.getEncoder().encodeToString(text.getBytes(StandardCharsets.UTF_8));
  }

  private static boolean agree(String expected, String actual) {
    if (!expected.startsWith("=") || !actual.startsWith("=")) {
      return expected.equals(actual);
    }
    double wanted = Double.parseDouble(expected.substring(1));
    double got = Double.parseDouble(actual.substring(1));
    return wanted == got
        || Double.isFinite(wanted)
            && Math.abs(wanted - got) <= TOLERANCE * Math.max(1, Math.abs(wanted));
  }
}
