package org.casewright.conformance.export;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.apiguardian.api.API;
import org.junit.jupiter.api.Test;
import org.opentest4j.AssertionFailedError;

/** An exported Maven project, compiled without warnings and loaded. */
final class JavaProject implements AutoCloseable {
  private final URLClassLoader loader;

  /**
   * @param libraries its class path, besides JUnit
   */
  JavaProject(Path folder, String libraries) throws IOException {
    Path classes = folder.resolve("classes");
    String junit =
        Stream.of(Test.class, API.class, AssertionFailedError.class)
            .map(JavaProject::jarOf)
            .collect(Collectors.joining(File.pathSeparator));
    List<String> arguments =
        new ArrayList<>(
            List.of(
                "-Xlint:all,-path,-classfile",
                "-Werror",
                "-proc:none",
                "-encoding",
                "UTF-8",
                "-d",
                classes.toString(),
                "-cp",
                junit + File.pathSeparator + libraries));
    try (Stream<Path> files = Files.walk(folder.resolve("src"))) {
      files.map(Path::toString).filter(name -> name.endsWith(".java")).forEach(arguments::add);
    }
    ByteArrayOutputStream messages = new ByteArrayOutputStream();
    int status =
        ToolProvider.getSystemJavaCompiler()
            .run(null, messages, messages, arguments.toArray(String[]::new));
    assertEquals(0, status, messages.toString(StandardCharsets.UTF_8));
    List<URL> path =
        new ArrayList<>(
            List.of(classes.toUri().toURL(), folder.resolve("src/main/resources").toUri().toURL()));
    for (String library : libraries.split(File.pathSeparator)) {
      path.add(Path.of(library).toUri().toURL());
    }
    loader = new URLClassLoader(path.toArray(URL[]::new), JavaProject.class.getClassLoader());
  }

  /** Calls a static method. */
  String call(String type, String method, Object... arguments) throws ReflectiveOperationException {
    return String.valueOf(invoke(type, method, arguments));
  }

  Object invoke(String type, String method, Object... arguments)
      throws ReflectiveOperationException {
    Class<?>[] types = Stream.of(arguments).map(Object::getClass).toArray(Class<?>[]::new);
    return Objects.requireNonNull(
        loader.loadClass(type).getMethod(method, types).invoke(null, arguments));
  }

  /** Runs the methods of a generated test class, and counts them. */
  int runTests(String type) throws ReflectiveOperationException {
    Constructor<?> constructor = loader.loadClass(type).getDeclaredConstructor();
    constructor.setAccessible(true);
    int count = 0;
    for (Method method : constructor.getDeclaringClass().getDeclaredMethods()) {
      if (method.isAnnotationPresent(Test.class)) {
        method.setAccessible(true);
        method.invoke(constructor.newInstance());
        count++;
      }
    }
    return count;
  }

  @Override
  public void close() throws IOException {
    loader.close();
  }

  private static String jarOf(Class<?> type) {
    return Path.of(URI.create(type.getProtectionDomain().getCodeSource().getLocation().toString()))
        .toString();
  }
}
