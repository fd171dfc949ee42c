package org.casewright.model;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.casewright.discovery.itemsets.ItemsetTable;
import org.casewright.discovery.mine.MiningRun;
import org.casewright.model.run.Run;
import org.casewright.model.run.RunPackage;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.EClassifier;
import org.eclipse.emf.ecore.EDataType;
import org.eclipse.emf.ecore.EFactory;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EPackage;
import org.eclipse.emf.ecore.resource.ResourceSet;
import org.eclipse.emf.ecore.resource.impl.ResourceSetImpl;
import org.eclipse.emf.ecore.xmi.XMLHelper;
import org.eclipse.emf.ecore.xmi.impl.XMIHelperImpl;
import org.eclipse.emf.ecore.xmi.impl.XMIResourceImpl;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** A {@link Run} as XMI, which also opens format 1 and the packed rows of a huge run. */
@NonNullByDefault({})
final class RunResource extends XMIResourceImpl {
  private ItemsetTable table;

  RunResource(URI uri) {
    super(uri);
    setEncoding("UTF-8");
    getDefaultSaveOptions().put(OPTION_LINE_DELIMITER, "\n");
    EPackage.Registry.INSTANCE.putIfAbsent(FormatOne.NAMESPACE, RunPackage.eINSTANCE);
  }

  /** A resource of its own for the file, which fetches none of the addresses that it may name. */
  static RunResource at(Path file) {
    RunResource resource = new RunResource(URI.createFileURI(file.toAbsolutePath().toString()));
    ResourceSet resources = new ResourceSetImpl();
    resources.getURIConverter().getURIHandlers().clear();
    resources.getResources().add(resource);
    return resource;
  }

  static RunResource of(MiningRun run, Path file) {
    RunResource resource = at(file);
    PackedRun model = ToModel.of(run, file);
    // In this order, since a resource visits every object that it is given.
    resource.getContents().add(model);
    model.present(run.table());
    resource.table = run.table();
    return resource;
  }

  Run model() {
    return (Run) getContents().get(0);
  }

  /** The same rows, as the algorithms take them. */
  ItemsetTable table() {
    return table;
  }

  @Override
  public void doLoad(InputStream in, Map<?, ?> options) throws IOException {
    // Every item names its property. Later, the map would unpack a huge run to index it.
    setIntrinsicIDToEObjectMap(new HashMap<>());
    try {
      super.doLoad(in, options);
    } finally {
      setIntrinsicIDToEObjectMap(null);
    }
    if (!getErrors().isEmpty()) {
      return;
    }
    FormatOne.migrate(model());
    table = FromModel.table(model());
    ((PackedRun) model()).present(table);
  }

  @Override
  public void doSave(OutputStream out, Map<?, ?> options) throws IOException {
    if (model() instanceof PackedRun run) {
      run.whilePacked(() -> super.doSave(out, options));
    } else {
      super.doSave(out, options);
    }
  }

  @Override
  protected XMLHelper createXMLHelper() {
    return new RunHelper();
  }

  /**
   * Also lets texts hold what XML cannot, such as control characters. Each is stored as U+FDD0,
   * which Unicode keeps for a program's own use, and four hexadecimal digits.
   */
  private final class RunHelper extends XMIHelperImpl {
    private static final Pattern ILLEGAL =
        Pattern.compile(
            "[\\x00-\\x08\\x0B\\x0C\\x0E-\\x1F\\x{D800}-\\x{DFFF}\\uFDD0\\uFFFE\\uFFFF]");
    private static final Pattern ESCAPED = Pattern.compile("\\uFDD0([0-9a-f]{4})");

    RunHelper() {
      super(RunResource.this);
    }

    @Override
    public EObject createObject(EFactory factory, EClassifier type) {
      return type == RunPackage.Literals.RUN ? new PackedRun() : super.createObject(factory, type);
    }

    @Override
    public String convertToString(EFactory factory, EDataType type, Object value) {
      return value instanceof String text
          ? ILLEGAL
              .matcher(text)
              .replaceAll(found -> "\uFDD0" + HexFormat.of().toHexDigits(found.group().charAt(0)))
          : super.convertToString(factory, type, value);
    }

    @Override
    protected Object createFromString(EFactory factory, EDataType type, String stored) {
      Object value = super.createFromString(factory, type, stored);
      return value instanceof String text && text.indexOf('\uFDD0') >= 0
          ? ESCAPED
              .matcher(text)
              .replaceAll(
                  found ->
                      Matcher.quoteReplacement(
                          Character.toString(HexFormat.fromHexDigits(found.group(1)))))
          : value;
    }
  }
}
