package org.casewright.model;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.casewright.core.AtomicFile;
import org.casewright.core.OutputKind;
import org.casewright.core.Version;
import org.casewright.discovery.mine.MiningRun;
import org.casewright.model.run.Run;
import org.casewright.model.run.RunPackage;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Place;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.resource.Resource;
import org.eclipse.emf.ecore.resource.ResourceSet;
import org.eclipse.emf.ecore.resource.impl.ResourceSetImpl;
import org.eclipse.emf.ecore.xmi.XMLResource;
import org.eclipse.emf.ecore.xmi.impl.XMIResourceImpl;

/** Reads and writes {@code .fci} files: a {@link Run} as XMI. */
public final class RunFile {
  /** A constant, so that asking for it loads no EMF. */
  public static final String EXTENSION = ".fci";

  public static final OutputKind KIND =
      OutputKind.startingWith("a mining run", ".*?<\\w+:Run\\s[^>]*\"urn:casewright:run\"");

  static final int FORMAT_VERSION = 1;
  private static final URI LOCATION = URI.createURI("run.fci");

  private RunFile() {}

  public static void write(MiningRun run, Path file) {
    Resource resource = new XMIResourceImpl(LOCATION);
    Run model = ToModel.of(run, file);
    XmlCharacters.escape(model);
    resource.getContents().add(model);
    AtomicFile.write(
        file,
        out ->
            resource.save(
                out,
                Map.of(
                    XMLResource.OPTION_ENCODING, "UTF-8", Resource.OPTION_LINE_DELIMITER, "\n")));
  }

  public static MiningRun read(Path file) {
    checkVersion(file);
    try (InputStream in = Files.newInputStream(file)) {
      return FromModel.of(load(in), file);
    } catch (IOException | RuntimeException e) {
      // XMI lets any part be missing, or hold anything.
      throw damaged(file);
    }
  }

  private static Run load(InputStream in) throws IOException {
    ResourceSet resources = new ResourceSetImpl();
    // Whatever addresses the file names, none is fetched.
    resources.getURIConverter().getURIHandlers().clear();
    resources.getPackageRegistry().put(RunPackage.eNS_URI, RunPackage.eINSTANCE);
    Resource resource = new XMIResourceImpl(LOCATION);
    resources.getResources().add(resource);
    resource.load(in, Map.of());
    Run model = (Run) resource.getContents().get(0);
    XmlCharacters.unescape(model);
    return model;
  }

  /** Before EMF reads on, which would stumble over whatever a later format has added. */
  private static void checkVersion(Path file) {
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
