package org.casewright.model;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.casewright.core.AtomicFile;
import org.casewright.core.EditLock;
import org.casewright.core.FileMoves;
import org.casewright.core.OutputKind;
import org.casewright.core.Version;
import org.casewright.discovery.mine.MiningRun;
import org.casewright.model.run.Input;
import org.casewright.model.run.Run;
import org.casewright.model.run.Source;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Place;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;

/** Reads and writes {@code .fci} files: a {@link Run} as XMI. */
public final class RunFile {
  /** A constant, so that asking for it loads no EMF. */
  public static final String EXTENSION = ".fci";

  public static final OutputKind KIND =
      OutputKind.startingWith("a mining run", ".*?<\\w+:Run\\s[^>]*\"urn:casewright:run[\":]");

  static final int FORMAT_VERSION = 2;

  private RunFile() {}

  public static void write(MiningRun run, Path file) {
    save(RunResource.of(run, file), file);
  }

  public static MiningRun read(Path file) {
    return read(load(file), file);
  }

  /**
   * Lets the run hold for an input that has changed in nothing but accepted rules, which change no
   * itemset. All other text stays, so the file keeps its format.
   *
   * @param before the input's hash before that change; a run that has another stays stale
   */
  public static void followInput(Path file, String before, String after) {
    EditLock.run(
        file,
        () -> {
          try {
            String text = Files.readString(file);
            String followed = text.replace(hash(before), hash(after));
            if (!followed.equals(text)) {
              AtomicFile.write(file, out -> out.write(followed.getBytes(StandardCharsets.UTF_8)));
            }
          } catch (IOException e) {
            throw InputException.unreadable(file, e);
          }
        });
  }

  private static String hash(String value) {
    return "sha256=\"" + value + "\"";
  }

  static void save(RunResource resource, Path file) {
    AtomicFile.write(file, out -> resource.save(out, Map.of()));
  }

  /**
   * Lets a run name its files where they lie after some moves.
   *
   * @param former the run's path before them
   * @param hashes by their old hashes, the new ones of files in which only paths have changed
   * @return whether the file has changed
   */
  public static boolean follow(Path former, FileMoves moves, Map<String, String> hashes) {
    Path file = moves.after(former);
    List<Boolean> changes = new ArrayList<>();
    RunResource resource = load(file, run -> changes.add(follow(run, former, moves, hashes)));
    if (changes.contains(true)) {
      save(resource, file);
    }
    return changes.contains(true);
  }

  private static boolean follow(Run run, Path former, FileMoves moves, Map<String, String> hashes) {
    Source source = run.getSource();
    List<EObject> parts = new ArrayList<>(run.getInputs());
    parts.add(source);
    List<EObject> before = List.copyOf(EcoreUtil.copyAll(parts));
    source.setPath(moves.follow(source.getPath(), former));
    if (source.getOntology() != null) {
      source.setOntology(moves.follow(source.getOntology(), former));
    }
    for (Input input : run.getInputs()) {
      input.setPath(moves.follow(input.getPath(), former));
      input.setSha256(hashes.getOrDefault(input.getSha256(), input.getSha256()));
    }
    return !EcoreUtil.equals(before, parts);
  }

  static RunResource load(Path file) {
    return load(file, run -> {});
  }

  /**
   * @param repair comes before anything that reads the run's own files
   */
  private static RunResource load(Path file, Consumer<Run> repair) {
    int version = checkVersion(file);
    RunResource resource = RunResource.at(file);
    try (InputStream in = Files.newInputStream(file)) {
      resource.load(in, Map.of());
      repair.accept(resource.model());
      if (version == 1) {
        FormatOne.keepColumnTypes(resource.model(), file);
      }
      return resource;
    } catch (IOException | RuntimeException e) {
      // XMI lets any part be missing, or hold anything.
      throw damaged(file);
    }
  }

  static MiningRun read(RunResource resource, Path file) {
    try {
      return FromModel.of(resource.model(), resource.table(), file);
    } catch (RuntimeException e) {
      throw damaged(file);
    }
  }

  /** Before EMF reads on, which would stumble over whatever a later format has added. */
  private static int checkVersion(Path file) {
    XMLInputFactory parsers = XMLInputFactory.newDefaultFactory();
    parsers.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    try (Reader in = Files.newBufferedReader(file)) {
      in.mark(1);
      if (in.read() != '\uFEFF') {
        in.reset();
      }
      XMLStreamReader root = parsers.createXMLStreamReader(in);
      root.nextTag();
      int version = Integer.parseInt(root.getAttributeValue(null, "formatVersion"));
      if (version > FORMAT_VERSION) {
        throw new InputException(
            "newer-format",
            Place.of(file),
            "This run has format version "
                + version
                + ", and Casewright "
                + Version.NUMBER
                + " reads up to version "
                + FORMAT_VERSION
                + ".",
            "Open it with a newer Casewright.");
      }
      return version;
    } catch (XMLStreamException | NumberFormatException | CharacterCodingException e) {
      throw damaged(file);
    } catch (IOException e) {
      throw InputException.unreadable(file, e);
    }
  }

  private static InputException damaged(Path file) {
    return new InputException(
        "damaged-run",
        Place.of(file),
        "This is not a mining run, or a damaged one.",
        "Restore it, or remove it and mine the cases again: verdicts are kept in a file of their own.");
  }
}
