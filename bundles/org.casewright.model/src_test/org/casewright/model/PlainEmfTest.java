package org.casewright.model;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.casewright.discovery.itemsets.ItemsetTable;
import org.casewright.discovery.mine.MiningPipeline;
import org.casewright.discovery.mine.MiningRun;
import org.casewright.discovery.settings.MinSupport;
import org.casewright.discovery.settings.MiningSettings;
import org.casewright.domain.CaseSource;
import org.casewright.domain.open.Opener;
import org.casewright.mining.Items;
import org.casewright.model.run.Decision;
import org.casewright.model.run.Run;
import org.casewright.runtime.Progress;
import org.eclipse.emf.common.util.Enumerator;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EPackage;
import org.eclipse.emf.ecore.impl.DynamicEObjectImpl;
import org.eclipse.emf.ecore.resource.Resource;
import org.eclipse.emf.ecore.resource.ResourceSet;
import org.eclipse.emf.ecore.resource.impl.ResourceSetImpl;
import org.eclipse.emf.ecore.util.Diagnostician;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.emf.ecore.xmi.impl.EcoreResourceFactoryImpl;
import org.eclipse.emf.ecore.xmi.impl.XMIResourceFactoryImpl;
import org.eclipse.emf.ecore.xmi.impl.XMIResourceImpl;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What other EMF programs, and a line diff, make of a run's file. */
class PlainEmfTest {
  private static final Path HOME = Path.of(System.getProperty("casewright.home"));

  /** With the shipped Ecore model and EMF's stock resources, and no class of Casewright's. */
  private static EObject loadPlainly(Path file) {
    ResourceSet resources = new ResourceSetImpl();
    Map<String, Object> factories =
        resources.getResourceFactoryRegistry().getExtensionToFactoryMap();
    factories.put("ecore", new EcoreResourceFactoryImpl());
    factories.put("fci", new XMIResourceFactoryImpl());
    EPackage ecore =
        (EPackage) root(resources, HOME.resolve("bundles/org.casewright.model/model/Run.ecore"));
    assertEquals(List.of(), Diagnostician.INSTANCE.validate(ecore).getChildren());
    resources.getPackageRegistry().put(ecore.getNsURI(), ecore);
    return root(resources, file);
  }

  private static EObject root(ResourceSet resources, Path file) {
    return resources.getResource(URI.createFileURI(file.toString()), true).getContents().get(0);
  }

  private static Object get(EObject object, String feature) {
    return object.eGet(object.eClass().getEStructuralFeature(feature));
  }

  private static List<EObject> all(EObject object, String feature) {
    return ((List<?>) get(object, feature)).stream().map(EObject.class::cast).toList();
  }

  private static MiningRun mine(String example, MiningSettings settings) {
    return new MiningPipeline(
            Opener.open(CaseSource.of(HOME.resolve(example)), Progress.NONE), settings)
        .run(Progress.NONE);
  }

  @Test
  void aDefaultRunLoadsWithTheEcoreModelAlone(@TempDir Path folder) {
    for (String example : List.of("examples/bread/loaves.csv", "examples/cabins/bookings.csv")) {
      MiningRun run = mine(example, MiningSettings.DEFAULT);
      ItemsetTable table = run.table();
      Path file = folder.resolve("run.fci");
      RunFile.write(run, file);

      EObject loaded = loadPlainly(file);
      assertInstanceOf(DynamicEObjectImpl.class, loaded);
      assertEquals(List.of(), Diagnostician.INSTANCE.validate(loaded).getChildren());
      List<EObject> itemsets = all(loaded, "itemsets");
      assertEquals(table.size(), itemsets.size());
      for (int row : table.rows()) {
        assertEquals(table.support(row), get(itemsets.get(row), "pairs"));
        assertEquals(table.foundRule(row).isPresent(), get(itemsets.get(row), "foundRule") != null);
        assertEquals(
            Arrays.stream(table.items(row))
                .mapToObj(
                    item ->
                        List.of(
                            table.catalogue().property(item).label(),
                            table.catalogue().property(item).side().name(),
                            Items.mark(item).name()))
                .toList(),
            all(itemsets.get(row), "items").stream().map(PlainEmfTest::read).toList());
      }
      ItemsetTable read = RunFile.read(file).table();
      table
          .foundRules()
          .forEach(
              (row, rule) -> {
                assertEquals(rule.conditions(), read.foundRule(row).orElseThrow().conditions());
                assertEquals(rule.changes(), read.foundRule(row).orElseThrow().changes());
              });
    }
  }

  private static List<Object> read(EObject item) {
    EObject property = (EObject) get(item, "property");
    return List.of(
        get(property, "label"),
        ((Enumerator) get(property.eContainer(), "side")).getName(),
        ((Enumerator) get(item, "mark")).getName());
  }

  @Test
  void aHigherSupportOnlyTakesWholeRowsOutOfTheFile(@TempDir Path folder) throws IOException {
    Path table = Seedlings.write(folder, 30);
    List<Set<String>> rows = new ArrayList<>();
    for (String support : List.of("2%", "6%")) {
      RunFile.write(Seedlings.mine(table, support), folder.resolve("run.fci"));
      rows.add(
          Pattern.compile("(?s)<itemsets sentence=\"If .*?</itemsets>")
              .matcher(Files.readString(folder.resolve("run.fci")))
              .results()
              .map(MatchResult::group)
              .collect(Collectors.toSet()));
    }
    assertTrue(rows.get(1).size() > 2 && rows.get(0).size() > rows.get(1).size());
    assertTrue(rows.get(0).containsAll(rows.get(1)));
    assertTrue(
        rows.get(0).toString().contains("<items mark=\"gained\" property=\"care_is_water\"/>"));
  }

  @Test
  void theRegisteredFactoryPresentsPackedRowsAsItemsets(@TempDir Path folder) throws IOException {
    MiningRun run =
        mine("examples/bread/loaves.csv", MiningSettings.DEFAULT.with(MinSupport.parse("1%")));
    int last = run.table().size() - 1;
    Path file = folder.resolve("run.fci");
    RunFile.write(run, file);
    String text = Files.readString(file);
    assertTrue(all(loadPlainly(file), "itemsets").size() < last);

    ResourceSet resources = new ResourceSetImpl();
    RunResourceFactory.register(resources);
    Run loaded = (Run) root(resources, file);
    assertEquals(run.table().key(last), loaded.getItemsets().get(last).getKey());
    assertSame(loaded, loaded.getItemsets().get(last).eContainer());
    assertEquals(
        "//@itemsets." + last, EcoreUtil.getURI(loaded.getItemsets().get(last)).fragment());
    loaded.eResource().save(Map.of());
    assertEquals(text, Files.readString(file));

    // Any other resource writes every row out, and that is the same run.
    Path unpacked = folder.resolve("unpacked.fci");
    Resource copy = new XMIResourceImpl(URI.createFileURI(unpacked.toString()));
    copy.getContents().add(EcoreUtil.copy(loaded));
    copy.save(Map.of());
    assertEquals(last + 1, all(loadPlainly(unpacked), "itemsets").size());
    assertTrue(EcoreUtil.equals(loaded, Review.open(unpacked).model()));

    Review review = Review.open(file);
    review.decide(new int[] {last}, Decision.REJECTED, "").execute();
    assertSame(review.itemset(last), review.verdicts().get(0).getItemset());
  }
}
