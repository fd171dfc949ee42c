package org.casewright.conformance;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;

/** A search for a class's name finds that class alone. Generated classes are not ours to name. */
class ClassNamesTest {
  private static final Path ROOT = Path.of("../..");

  private final Map<String, List<String>> ownersByName = new TreeMap<>();

  @Test
  void noClassNameStandsTwice() throws IOException {
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    try (StandardJavaFileManager files =
        compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8)) {
      JavacTask task =
          (JavacTask)
              compiler.getTask(
                  null, files, null, null, null, files.getJavaFileObjectsFromPaths(sources()));
      for (CompilationUnitTree unit : task.parse()) {
        collect(String.valueOf(unit.getPackageName()), unit.getTypeDecls());
      }
    }
    assertTrue(ownersByName.containsKey("ClassNamesTest") && ownersByName.containsKey("Main"));
    ownersByName.values().removeIf(owners -> owners.size() == 1);
    assertEquals(Map.of(), ownersByName);
  }

  private void collect(String owner, List<? extends Tree> members) {
    for (Tree member : members) {
      if (member instanceof ClassTree type) {
        String name = type.getSimpleName().toString();
        ownersByName.computeIfAbsent(name, first -> new ArrayList<>()).add(owner);
        collect(owner + "." + name, type.getMembers());
      }
    }
  }

  private static List<Path> sources() throws IOException {
    PathMatcher written = ROOT.getFileSystem().getPathMatcher("glob:*/{src,src_test}/**.java");
    List<Path> sources = new ArrayList<>();
    for (Path folder : List.of(ROOT.resolve("bundles"), ROOT.resolve("releng"))) {
      try (Stream<Path> paths = Files.walk(folder)) {
        paths.filter(path -> written.matches(folder.relativize(path))).forEach(sources::add);
      }
    }
    return sources;
  }
}
