package org.casewright.conformance.export;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.casewright.domain.CaseSource;
import org.casewright.domain.Domain;
import org.casewright.domain.open.Opener;
import org.casewright.engine.export.Exporter;
import org.casewright.export.ExportOptions;
import org.casewright.export.Target;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.similarity.LocalScore;
import org.casewright.runtime.similarity.Measure;
import org.casewright.runtime.similarity.Neighbour;
import org.casewright.runtime.similarity.Neighbours;
import org.casewright.runtime.similarity.Similarity;
import org.casewright.runtime.vocabulary.LocalSimilarity;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;

/** A myCBR project gives the scores that the SDK gives. */
class MycbrRankingTest {
  private static final List<String> AMALGAMATIONS =
      List.of("WEIGHTED_SUM", "EUCLIDEAN", "MINIMUM", "MAXIMUM");
  private static final int PROJECTS = 40;

  /** myCBR works some scores out in single precision. */
  private static final double TOLERANCE = 1e-6;

  private static String amalgamation(int seed) {
    return AMALGAMATIONS.get(seed % AMALGAMATIONS.size());
  }

  private static Domain written(RandomMycbrProject project, Path file) throws IOException {
    project.write(file);
    return Opener.open(CaseSource.of(file, "answer"), Progress.NONE);
  }

  @Test
  void everyFunctionIsKept(@TempDir Path folder) throws IOException {
    for (int seed = 0; seed < 2 * AMALGAMATIONS.size(); seed++) {
      RandomMycbrProject project = new RandomMycbrProject(seed, amalgamation(seed), true);
      Similarity similarity =
          new Similarity(written(project, folder.resolve("p.prj")).casesToRank());
      assertTrue(
          similarity.measures().stream()
              .noneMatch(one -> one.attribute().similarity().equals(LocalSimilarity.DEFAULT)));
    }
  }

  /** The variable holds the class path of the myCBR SDK, which no registry has. */
  @Test
  @EnabledIfEnvironmentVariable(named = "CASEWRIGHT_MYCBR", matches = ".+")
  void casesScoreAsInTheSdk(@TempDir Path folder) throws Exception {
    try (URLClassLoader sdk = sdk()) {
      for (int seed = 0; seed < PROJECTS; seed++) {
        Path file = folder.resolve("p" + seed + ".prj");
        RandomMycbrProject project = new RandomMycbrProject(seed, amalgamation(seed), true);
        CaseBase cases = written(project, file).casesToRank();
        compare(cases, concept(sdk, file), project.weight(), seed);
      }
    }
  }

  @Test
  @EnabledIfEnvironmentVariable(named = "CASEWRIGHT_MYCBR", matches = ".+")
  void exportedSetsTablesAndAmalgamationsScoreAsHere(@TempDir Path folder) throws Exception {
    try (URLClassLoader sdk = sdk()) {
      for (int seed = 0; seed < PROJECTS / 4; seed++) {
        Domain domain =
            written(
                new RandomMycbrProject(seed, amalgamation(seed), false), folder.resolve("p.prj"));
        Path exported = folder.resolve("export" + seed);
        Exporter.plan(domain, ExportOptions.of(Target.MYCBR), exported, Progress.NONE)
            .write(false, Progress.NONE);
        Object concept = concept(sdk, exported.resolve("p.prj"));
        CaseBase cases = domain.casesToRank();
        for (int query = 0; query < RandomMycbrProject.QUERIES; query++) {
          call(
              call(concept, "getInstance", cases.id(query)), "addAttribute", "answer", "_unknown_");
        }
        double answer = amalgamation(seed).equals("MINIMUM") ? 1 : 0;
        compare(cases, concept, answer + weight(new Similarity(cases)), seed);
      }
    }
  }

  private static URLClassLoader sdk() throws IOException {
    List<URL> path = new ArrayList<>();
    for (String library :
        Objects.requireNonNull(System.getenv("CASEWRIGHT_MYCBR")).split(File.pathSeparator)) {
      path.add(Path.of(library).toUri().toURL());
    }
    return new URLClassLoader(path.toArray(URL[]::new));
  }

  private static Object concept(ClassLoader sdk, Path file) throws Exception {
    Object project =
        sdk.loadClass("no.ntnu.mycbr.core.Project")
            .getConstructor(String.class)
            .newInstance(file.toString());
    while (call(project, "isImporting").equals(true)) {
      Thread.sleep(10);
    }
    return call(project, "getConceptByID", "Case");
  }

  private static double weight(Similarity similarity) {
    return similarity.measures().stream().mapToDouble(Measure::weight).sum();
  }

  /**
   * @param divisor all weights of the project, by which myCBR divides except in a weighted sum
   */
  private static void compare(CaseBase cases, Object concept, double divisor, int seed)
      throws ReflectiveOperationException {
    Object amalgamation = call(concept, "getActiveAmalgamFct");
    Similarity similarity = new Similarity(cases);
    Neighbours index = new Neighbours(cases);
    for (int query = 0; query < RandomMycbrProject.QUERIES; query++) {
      for (Neighbour found :
          index.nearest(
              cases.problem(query), cases.size(), row -> row >= RandomMycbrProject.QUERIES)) {
        int row = found.row();
        Object asked = call(concept, "getInstance", cases.id(query));
        Object stored = call(concept, "getInstance", cases.id(row));
        String place = "seed " + seed + ", query " + query + ", row " + row;
        for (LocalScore local : similarity.scores(row, cases.problem(query))) {
          Object description = call(concept, "getAttributeDesc", local.attribute().name());
          double theirs =
              score(
                  call(amalgamation, "getActiveFct", description),
                  call(asked, "getAttForDesc", description),
                  call(stored, "getAttForDesc", description));
          double expected = amalgamation(seed).equals("EUCLIDEAN") ? theirs * theirs : theirs;
          assertEquals(expected, local.similarity(), TOLERANCE, () -> place + ", " + local);
        }
        double theirs = score(amalgamation, asked, stored);
        double expected =
            switch (amalgamation(seed)) {
              case "WEIGHTED_SUM" -> theirs;
              case "EUCLIDEAN" -> theirs * theirs * divisor / weight(similarity);
              default -> theirs * divisor;
            };
        assertEquals(expected, similarity.between(row, cases.problem(query)), TOLERANCE, place);
        assertEquals(expected, found.similarity(), TOLERANCE, place);
      }
    }
  }

  private static double score(Object function, Object query, Object source)
      throws ReflectiveOperationException {
    return (Double) call(call(function, "calculateSimilarity", query, source), "getValue");
  }

  private static Object call(Object receiver, String name, Object... arguments)
      throws ReflectiveOperationException {
    for (Method method : receiver.getClass().getMethods()) {
      Class<?>[] types = method.getParameterTypes();
      if (method.getName().equals(name)
          && types.length == arguments.length
          && IntStream.range(0, types.length).allMatch(at -> types[at].isInstance(arguments[at]))) {
        return Objects.requireNonNull(method.invoke(receiver, arguments));
      }
    }
    throw new NoSuchMethodException(name);
  }
}
