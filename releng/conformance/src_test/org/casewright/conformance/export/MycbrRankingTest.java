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
import org.casewright.domain.open.Opener;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.similarity.Measure;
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

  private static CaseBase written(Path file, int seed) throws IOException {
    new RandomMycbrProject(seed, AMALGAMATIONS.get(seed % AMALGAMATIONS.size())).write(file);
    return Opener.open(CaseSource.of(file, "answer"), Progress.NONE).casesToRank();
  }

  @Test
  void everyFunctionIsKept(@TempDir Path folder) throws IOException {
    for (int seed = 0; seed < PROJECTS; seed++) {
      Similarity similarity = new Similarity(written(folder.resolve("p.prj"), seed));
      assertTrue(
          similarity.measures().stream()
              .noneMatch(one -> one.attribute().similarity().equals(LocalSimilarity.DEFAULT)));
    }
  }

  /** The variable holds the class path of the myCBR SDK, which no registry has. */
  @Test
  @EnabledIfEnvironmentVariable(named = "CASEWRIGHT_MYCBR", matches = ".+")
  void casesScoreAsInTheSdk(@TempDir Path folder) throws Exception {
    List<URL> path = new ArrayList<>();
    for (String library :
        Objects.requireNonNull(System.getenv("CASEWRIGHT_MYCBR")).split(File.pathSeparator)) {
      path.add(Path.of(library).toUri().toURL());
    }
    try (URLClassLoader sdk = new URLClassLoader(path.toArray(URL[]::new))) {
      for (int seed = 0; seed < PROJECTS; seed++) {
        Path file = folder.resolve("p" + seed + ".prj");
        CaseBase cases = written(file, seed);
        Object project =
            sdk.loadClass("no.ntnu.mycbr.core.Project")
                .getConstructor(String.class)
                .newInstance(file.toString());
        while (call(project, "isImporting").equals(true)) {
          Thread.sleep(10);
        }
        compare(cases, call(project, "getConceptByID", "Case"), seed);
      }
    }
  }

  private static void compare(CaseBase cases, Object concept, int seed)
      throws ReflectiveOperationException {
    Object amalgamation = call(concept, "getActiveAmalgamFct");
    Similarity similarity = new Similarity(cases);
    double weights = similarity.measures().stream().mapToDouble(Measure::weight).sum();
    for (int query = 0; query < RandomMycbrProject.QUERIES; query++) {
      for (int row = RandomMycbrProject.QUERIES; row < cases.size(); row++) {
        Object score =
            call(
                amalgamation,
                "calculateSimilarity",
                call(concept, "getInstance", cases.id(query)),
                call(concept, "getInstance", cases.id(row)));
        double theirs = (Double) call(score, "getValue");
        // myCBR divides by all weights, that of the answer too, except in a weighted sum.
        double expected =
            switch (AMALGAMATIONS.get(seed % AMALGAMATIONS.size())) {
              case "WEIGHTED_SUM" -> theirs;
              case "EUCLIDEAN" -> theirs * theirs * (weights + 1) / weights;
              default -> theirs * (weights + 1);
            };
        assertEquals(
            expected,
            similarity.between(row, cases.problem(query)),
            TOLERANCE,
            "seed " + seed + ", query " + query + ", row " + row);
      }
    }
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
