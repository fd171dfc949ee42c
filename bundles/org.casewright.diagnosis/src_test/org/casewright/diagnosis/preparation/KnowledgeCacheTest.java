package org.casewright.diagnosis.preparation;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Stream;
import org.casewright.core.FilePaths;
import org.casewright.diagnosis.DiagnosisOptions;
import org.casewright.diagnosis.ExampleClinics;
import org.casewright.diagnosis.cases.ContentOrder;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.demands.StatedQuery;
import org.casewright.runtime.diagnosis.Strategy;
import org.casewright.runtime.diagnosis.cases.DiagnosedCases;
import org.casewright.runtime.diagnosis.prepared.PreparedKnowledge;
import org.casewright.runtime.diagnosis.reasoning.Diagnoser;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Entailment;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KnowledgeCacheTest {
  private static final List<String> LINES = ExampleClinics.organs(60, 1);
  private int prepared;

  @Test
  void theSerialFormAnswersAndAsksAsTheOriginalDoes() {
    DiagnosedCases cases = ExampleClinics.cases(LINES);
    CaseBase queries = ExampleClinics.cases(ExampleClinics.organs(10, 2)).cases();
    for (Strategy strategy : Strategy.values()) {
      DiagnosisOptions options = DiagnosisOptions.DEFAULT.with(strategy);
      Preparation preparation =
          new Preparation(ContentOrder.of(cases), List.of(), List.of(options), Progress.NONE);
      Diagnoser original = preparation.diagnoser(options);
      Diagnoser read =
          Diagnoser.of(
              PreparedKnowledge.of(preparation.knowledge(options, cases.cases()).toBytes()),
              cases.cases());
      for (int row = 0; row < queries.size(); row++) {
        Description query =
            row % 2 == 0
                ? queries.problem(row)
                : queries.problem(row).without("sign0").without("level0");
        assertEquals(original.answer(query), read.answer(query));
        assertEquals(
            original.ask(StatedQuery.of(query), 3, Entailment.STRUCTURAL, Progress.NONE),
            read.ask(StatedQuery.of(query), 3, Entailment.STRUCTURAL, Progress.NONE));
      }
    }
  }

  /** A component of another type would fail only in the domains that use it. */
  @Test
  void keyAndKnowledgeHoldOnlyWhatTheCodecWrites() {
    Set<Type> seen =
        new HashSet<>(
            List.of(
                int.class,
                Integer.class,
                double.class,
                Double.class,
                boolean.class,
                String.class,
                BitSet.class,
                OptionalDouble.class,
                float[].class));
    assertWritable(KnowledgeKey.class, seen);
    assertWritable(PreparedKnowledge.class, seen);
  }

  private static void assertWritable(Type type, Set<Type> seen) {
    if (type instanceof ParameterizedType generic) {
      assertTrue(
          List.of(List.class, Set.class, Map.class, Optional.class).contains(generic.getRawType()),
          type.toString());
      Stream.of(generic.getActualTypeArguments()).forEach(one -> assertWritable(one, seen));
    } else if (type instanceof Class<?> plain && seen.add(plain) && !plain.isEnum()) {
      if (plain.isArray()) {
        assertWritable(plain.getComponentType(), seen);
      } else if (plain.isInterface() && plain.isSealed()) {
        Stream.of(plain.getPermittedSubclasses()).forEach(one -> assertWritable(one, seen));
      } else {
        assertTrue(plain.isRecord() && Modifier.isPublic(plain.getModifiers()), plain.getName());
        Stream.of(plain.getRecordComponents())
            .forEach(one -> assertWritable(one.getGenericType(), seen));
      }
    }
  }

  @Test
  void preparesAgainOnlyWhenACaseOrAnOptionChanges(@TempDir Path folder) {
    KnowledgeCache cache = KnowledgeCache.in(folder);
    get(cache, LINES, DiagnosisOptions.DEFAULT);
    get(cache, LINES, DiagnosisOptions.DEFAULT);
    assertEquals(1, prepared);
    get(cache, LINES, DiagnosisOptions.DEFAULT.withThreshold(0.3));
    assertEquals(2, prepared);
    List<String> more = new ArrayList<>(LINES);
    more.add("sign0=s9 > Novel");
    assertTrue(get(cache, more, DiagnosisOptions.DEFAULT).model().names().contains("Novel"));
  }

  @Test
  void aDamagedOrMisplacedEntryIsNeverUsed(@TempDir Path folder) throws IOException {
    KnowledgeCache cache = KnowledgeCache.in(folder);
    get(cache, LINES, DiagnosisOptions.DEFAULT.withThreshold(0.3));
    byte[] other = Files.readAllBytes(entries(folder).get(0));
    Files.delete(entries(folder).get(0));
    byte[] expected = get(cache, LINES, DiagnosisOptions.DEFAULT).toBytes();
    Path entry = entries(folder).get(0);
    byte[] flipped = Files.readAllBytes(entry);
    flipped[flipped.length / 2] ^= 1;
    for (byte[] damaged : List.of(flipped, Arrays.copyOf(flipped, 100), new byte[0], other)) {
      Files.write(entry, damaged);
      int before = prepared;
      assertArrayEquals(expected, get(cache, LINES, DiagnosisOptions.DEFAULT).toBytes());
      assertEquals(before + 1, prepared);
    }
  }

  @Test
  void onlyItsOwnerCanReadIt(@TempDir Path folder) throws IOException {
    assumeTrue(FilePaths.isUnix(folder));
    get(KnowledgeCache.in(folder), LINES, DiagnosisOptions.DEFAULT);
    assertEquals(
        "rwx------",
        PosixFilePermissions.toString(
            Files.getPosixFilePermissions(folder.resolve("prepared-diagnoses"))));
    assertEquals(
        "rw-------",
        PosixFilePermissions.toString(Files.getPosixFilePermissions(entries(folder).get(0))));
  }

  @Test
  void olderEntriesMakeRoomButNoOtherFileDoes(@TempDir Path folder) throws IOException {
    Path notes = Files.createDirectory(folder.resolve("prepared-diagnoses")).resolve("notes.txt");
    Files.writeString(notes, "kept");
    int size = get(KnowledgeCache.NONE, LINES, DiagnosisOptions.DEFAULT).toBytes().length;
    KnowledgeCache cache =
        new KnowledgeCache(Optional.of(folder.resolve("prepared-diagnoses")), size * 5L / 2);
    for (double threshold : new double[] {0.1, 0.2, 0.3, 0.4, 0.4}) {
      get(cache, LINES, DiagnosisOptions.DEFAULT.withThreshold(threshold));
    }
    assertEquals(3, entries(folder).size());
    assertEquals("kept", Files.readString(notes));
    assertEquals(5, prepared);
  }

  @Test
  void aFolderThatCannotBeMadeOnlyCostsTime(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("file"), "kept");
    assertEquals(
        LINES.size(), get(KnowledgeCache.in(file), LINES, DiagnosisOptions.DEFAULT).cases());
    assertEquals("kept", Files.readString(file));
  }

  private PreparedKnowledge get(
      KnowledgeCache cache, List<String> lines, DiagnosisOptions options) {
    DiagnosedCases cases = ExampleClinics.cases(lines);
    return cache.get(
        KnowledgeKey.of(cases.cases(), List.of(), List.of(), options),
        () -> {
          prepared++;
          return new Preparation(cases, List.of(), List.of(options), Progress.NONE)
              .knowledge(options, cases.cases());
        });
  }

  private static List<Path> entries(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder.resolve("prepared-diagnoses"))) {
      return files.toList();
    }
  }
}
