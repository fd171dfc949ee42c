package org.casewright.dsl;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.casewright.core.AtomicFile;
import org.casewright.core.ContentHash;
import org.casewright.domain.CaseSource;
import org.casewright.domain.Domain;
import org.casewright.dsl.edit.Relocation;
import org.casewright.dsl.print.DomainText;
import org.casewright.dsl.syntax.Parsed;
import org.casewright.dsl.syntax.Replacement;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Progress;
import org.eclipse.jdt.annotation.NonNullByDefault;

/**
 * Keeps copies of all the files of a domain, so that it can be opened later as it was. A file is
 * kept once, under the hash of its content, however many versions share it.
 */
@NonNullByDefault
public final class DomainVersions {
  private final Path folder;

  public DomainVersions(Path folder) {
    this.folder = folder;
  }

  /**
   * The name under which the domain would be kept. It is the same for as long as its files are.
   *
   * @param texts gives the text of each {@code .cw} file, saved or not
   */
  public static String nameOf(Domain domain, Function<Path, String> texts) {
    return store(domain, texts, ContentHash::of);
  }

  /** Keeps the domain, and gives the version's name. */
  public String keep(Domain domain, Function<Path, String> texts) {
    return store(domain, texts, this::keep);
  }

  /** The domain as it was. Nothing of it is read from the user's files. */
  public Domain open(String version, Progress progress) {
    try {
      Path copies = Files.createTempDirectory(folder, "opened");
      try {
        List<KeptFile> files = filesOf(version);
        for (KeptFile file : files) {
          restore(file, copies);
        }
        return Domains.open(CaseSource.of(copyOf(files.get(0).path(), copies)), progress);
      } finally {
        MoreFiles.deleteRecursively(copies, RecursiveDeleteOption.ALLOW_INSECURE);
      }
    } catch (IOException e) {
      throw InputException.unreadable(folder.resolve(version), e);
    }
  }

  /** Deletes all that none of these versions needs. */
  public void retainOnly(Set<String> versions) {
    try (Stream<Path> kept = Files.list(folder)) {
      Set<String> needed = new HashSet<>(versions);
      for (String version : versions) {
        filesOf(version).forEach(file -> needed.add(file.hash()));
      }
      for (Path file : kept.filter(Files::isRegularFile).toList()) {
        if (!needed.contains(file.getFileName().toString())) {
          Files.delete(file);
        }
      }
    } catch (IOException e) {
      throw InputException.unwritable(folder, e);
    }
  }

  private record KeptFile(String hash, Path path) {}

  /** A version is a list of its files, the source first, which is stored as they are. */
  private static String store(
      Domain domain, Function<Path, String> texts, Function<byte[], String> stored) {
    StringBuilder list = new StringBuilder();
    for (Path file : domain.inputs().stream().distinct().toList()) {
      if (!DomainText.isDomainFile(file) && !Files.isRegularFile(file)) {
        continue;
      }
      try {
        byte[] content =
            DomainText.isDomainFile(file) ? utf8(texts.apply(file)) : Files.readAllBytes(file);
        list.append(stored.apply(content)).append(' ').append(file.toUri()).append('\n');
      } catch (IOException e) {
        throw InputException.unreadable(file, e);
      }
    }
    return stored.apply(utf8(list.toString()));
  }

  private String keep(byte[] content) {
    String hash = ContentHash.of(content);
    if (!Files.exists(folder.resolve(hash))) {
      AtomicFile.write(folder.resolve(hash), out -> out.write(content));
    }
    return hash;
  }

  private List<KeptFile> filesOf(String version) throws IOException {
    return Files.readAllLines(folder.resolve(version)).stream()
        .map(line -> line.split(" "))
        .map(parts -> new KeptFile(parts[0], Path.of(URI.create(parts[1]))))
        .toList();
  }

  private void restore(KeptFile file, Path copies) throws IOException {
    Path copy = copyOf(file.path(), copies);
    Files.createDirectories(copy.getParent());
    if (DomainText.isDomainFile(copy)) {
      Parsed text = Parsed.of(file.path(), Files.readString(folder.resolve(file.hash())));
      Files.writeString(
          copy,
          Replacement.apply(
              text.text(), Relocation.paths(text, named -> copyOf(named, copies), copy)));
    } else {
      Files.copy(folder.resolve(file.hash()), copy, StandardCopyOption.REPLACE_EXISTING);
    }
  }

  /** The copies lie to each other as the files do, which an ontology's imports rely on. */
  private static Path copyOf(Path file, Path copies) {
    Path whole = file.toAbsolutePath().normalize();
    return copies.resolve(whole.getRoot().relativize(whole));
  }

  private static byte[] utf8(String text) {
    return text.getBytes(StandardCharsets.UTF_8);
  }
}
